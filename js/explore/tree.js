// The canvas of the search tree: it keeps the scene and the camera, and answers the pointer.

import { pointers, select } from "d3-selection";
import { zoom, zoomIdentity } from "d3-zoom";
import { h, onMutation, onResize, prefersStillness } from "../host/dom.js";
import { Camera } from "./camera.js";
import { readPalette } from "./marks.js";
import { lastLabelRoom, paint } from "./paint.js";
import { Scene } from "./scene.js";

const GLIDE = 220;
const MOST_GLIDING = 600;
const REACH = 14;

/**
 * @param {Host} host
 * @param {Trace} trace
 * @param {{select(node: number): void, describe(node: number): string, painted(crowded: number): void}} on
 */
export function createTree(host, trace, on) {
  const canvas = h("canvas", { tabindex: 0, role: "img" });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const scene = new Scene(trace);
  const camera = new Camera();
  const xs = new Float32Array(scene.node.length);
  const ys = new Float32Array(scene.node.length);
  /** What the user has folded or unfolded. @type {Map<number, boolean>} */
  const choices = new Map();
  let onlyPath = false;
  let shown = { step: 0, selected: 0 };
  let places = { current: -1, selected: -1 };
  let size = { width: 0, height: 0 };
  /** @type {{from: number[][], began: number} | null} */
  let glide = null;
  let frame = 0;
  /** @type {import("./marks.js").Palette | null} */
  let palette = null;

  /** Lay the tree out again, and let a small one glide from where it was. */
  function arrange(smooth = true) {
    const glides = smooth && size.width && scene.size <= MOST_GLIDING && !prefersStillness();
    const before = new Map();
    for (let at = 0; glides && at < scene.size; at++) before.set(scene.node[at], [xs[at], ys[at]]);
    const path = new Set(onlyPath ? trace.path(shown.selected) : []);
    /** @param {number} node */
    const isFolded = (node) => choices.get(node) ?? (onlyPath && !path.has(node));
    scene.arrange(shown.step, onlyPath || choices.size ? isFolded : null);
    places = {
      current: shown.step ? scene.find(trace.steps.node[shown.step]) : -1,
      selected: scene.findOrAncestor(shown.selected),
    };
    camera.labelRoom = lastLabelRoom(pen, scene, shown.step);
    glide = null;
    if (before.has(scene.node[0]) && scene.size <= MOST_GLIDING) {
      glide = { from: [], began: performance.now() };
      for (let at = 0; at < scene.size; at++) {
        glide.from.push(before.get(scene.node[at]) ?? glide.from[Math.max(0, scene.up[at])]);
      }
    }
    if (!camera.fitted && places.selected >= 0) {
      camera.x.reveal(scene.level[places.selected]);
      camera.y.reveal(scene.row[places.selected]);
    }
    draw();
  }

  function draw() {
    cancelAnimationFrame(frame);
    if (!size.width || !size.height || !scene.size) return;
    const { x, y } = camera;
    camera.frame(size.width, size.height, scene);
    const left = glide ? Math.max(0, 1 - (performance.now() - glide.began) / GLIDE) ** 3 : 0;
    x.project(scene.level, xs, scene.size);
    y.project(scene.row, ys, scene.size);
    for (let at = 0; glide && at < scene.size; at++) {
      xs[at] += (glide.from[at][0] - xs[at]) * left;
      ys[at] += (glide.from[at][1] - ys[at]) * left;
    }
    if (left) frame = requestAnimationFrame(draw);
    else glide = null;
    const ratio = devicePixelRatio;
    const [width, height] = [size.width, size.height].map((side) => Math.round(side * ratio));
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    pen.setTransform(ratio, 0, 0, ratio, 0, 0);
    palette ??= readPalette(host.root);
    on.painted(paint({ pen, palette, scene, camera, xs, ys, step: shown.step, ...places }));
  }

  /** The node nearest to the pointer, if one is within reach. @param {MouseEvent} event */
  function nodeAt({ offsetX, offsetY }) {
    let [found, nearest] = [-1, REACH ** 2];
    for (let at = 0; at < scene.size; at++) {
      const distance = (xs[at] - offsetX) ** 2 + (ys[at] - offsetY) ** 2;
      if (distance < nearest) [found, nearest] = [scene.node[at], distance];
    }
    return found;
  }

  /** @param {number} ratio @param {number[]} from @param {number[]} to */
  function move(ratio, from, to) {
    camera.move(ratio, from, to);
    glide = null;
    draw();
  }

  // d3 reads the wheel, the drag and the pinch, and the camera applies each change to its two axes.
  let transform = zoomIdentity;
  const gestures = /** @type {import("d3-zoom").ZoomBehavior<HTMLCanvasElement, unknown>} */ (
    zoom()
  )
    .clickDistance(4)
    // Until the tree is clicked, the wheel and a single finger still scroll the notebook.
    .filter((event) => {
      if (event.type === "mousedown") return !event.button;
      return canvas.matches(":focus") || event.ctrlKey || event.touches?.length > 1;
    })
    .on("zoom", ({ transform: next, sourceEvent }) => {
      const points = pointers(sourceEvent, canvas);
      const to = [0, 1].map((i) => points.reduce((sum, p) => sum + p[i], 0) / points.length);
      const from = transform.apply(next.invert([to[0], to[1]]));
      const ratio = next.k / transform.k;
      transform = next;
      if (points.length) move(ratio, from, to);
    });
  select(canvas).call(gestures).on("dblclick.zoom", null);

  let pressed = -1;
  canvas.addEventListener("click", (event) => {
    // The first click of two may move the tree, so the second keeps to the same node.
    if (event.detail > 1) return;
    pressed = nodeAt(event);
    canvas.focus({ preventScroll: true });
    if (pressed >= 0) on.select(pressed);
  });
  canvas.addEventListener("dblclick", () => pressed >= 0 && tree.fold(pressed));
  canvas.addEventListener("mousemove", (event) => {
    const node = event.buttons ? -1 : nodeAt(event);
    canvas.title = node < 0 ? "" : on.describe(node);
    canvas.style.cursor = node < 0 ? "" : "pointer";
  });

  onResize(canvas, host.signal, (given) => {
    size = given;
    draw();
  });
  onMutation(host.root, { attributeFilter: ["data-theme"] }, host.signal, () => {
    palette = null;
    draw();
  });
  host.signal.addEventListener("abort", () => cancelAnimationFrame(frame));

  const tree = {
    canvas,
    scene,

    /** @param {number} step @param {number} selected @param {boolean} smooth */
    show(step, selected, smooth) {
      if (scene.size && step === shown.step && selected === shown.selected) return;
      // A node that was chosen from the frontier list or by key must not stay hidden in a fold.
      if (step === shown.step) {
        for (const node of trace.path(selected).slice(0, -1)) {
          if (choices.get(node)) choices.delete(node);
        }
      }
      shown = { step, selected };
      arrange(smooth);
    },

    /** Whether a node is folded, or null if it has nothing to fold. @param {number} node */
    isFolded(node) {
      const place = scene.find(node);
      if (place < 0 || !(scene.folded[place] || scene.children[place])) return null;
      return Boolean(scene.folded[place]);
    },

    /** Fold a node, or unfold it. @param {number} node */
    fold(node) {
      const folded = tree.isFolded(node);
      if (folded === null) return;
      choices.set(node, !folded);
      arrange();
    },

    /** Fold every branch that does not lead to the selected node, or unfold all. @param {boolean} only */
    keepToPath(only) {
      onlyPath = only;
      choices.clear();
      camera.fitted = true;
      arrange();
    },

    /** Zoom about the selected node, if it is in sight. @param {number} ratio */
    zoom(ratio) {
      const [x, y] = [xs[places.selected], ys[places.selected]];
      const seen = x >= 0 && x <= size.width && y >= 0 && y <= size.height;
      const about = seen ? [x, y] : [size.width / 2, size.height / 2];
      move(ratio, about, about);
    },

    fit() {
      camera.fitted = true;
      arrange();
    },

    closeIn() {
      const place = Math.max(0, places.selected);
      camera.closeIn(scene.level[place], scene.row[place]);
      arrange();
    },

    /** The node above (-1) or below (1) the selected one, at the same depth. @param {number} way */
    neighbour(way) {
      const depth = trace.depth[shown.selected];
      for (let at = places.selected + way; at >= 0 && at < scene.size; at += way) {
        if (scene.level[at] === depth) return scene.node[at];
      }
      return -1;
    },
  };
  return tree;
}

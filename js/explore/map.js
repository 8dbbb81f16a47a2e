// The problem's own graph or grid, with each place coloured by what the search has done to it.

import { max } from "d3-array";
import { symbol } from "d3-shape";
import { h, onMutation, onResize, picture } from "../host/dom.js";
import { number } from "../host/words.js";
import { unpack } from "./columns.js";
import { paintGraph, paintGrid } from "./map_paint.js";
import { KINDS, readPalette } from "./marks.js";
import { EXPANDED, FRONTIER } from "./trace.js";

/**
 * @typedef {object} MapData as `widgets/explore/maps.py` packs it
 * @property {import("./columns.js").Packed} places x and y of each node or open cell, and a cell's cost
 * @property {import("./columns.js").Packed} nodes the place of each node of the tree
 * @property {number} start
 * @property {number[]} goals
 * @property {[number, number]} [grid] its columns and rows
 * @property {string[]} [names]
 * @property {[number, number, string, boolean][]} [edges] from, to, cost, and whether one way
 * @property {boolean} [weighted]
 */

const REACH = 16;

/**
 * @param {Host} host
 * @param {Trace} trace
 * @param {MapData} data
 * @param {{select(node: number): void, describe(node: number): string}} on
 */
export function createMap(host, trace, data, on) {
  const canvas = h("canvas", { role: "img" });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const { x, y, cost } = unpack(data.places);
  const { place } = unpack(data.nodes);
  const [xs, ys] = [new Float32Array(x.length), new Float32Array(x.length)];
  /** The node of the tree that speaks for each place, or -1. */
  const nodeAt = new Int32Array(x.length);
  const kinds = new Int8Array(x.length);
  /** 1 if the search from the start has come to a place, 2 for the one from the goal, 3 for both. */
  const sides = new Uint8Array(x.length);
  let size = { width: 0, height: 0 };
  let shown = { step: -1, selected: 0 };
  let cell = 0;
  let palette = readPalette(host.root);

  /** A grid keeps its cells square. A graph fills the panel, with room for its names. */
  function fit() {
    const [across, down] = data.grid ?? [max(x) || 0, max(y) || 0];
    const margin = data.grid ? [8, 8] : [Math.min(44, size.width / 10), 26];
    const room = [size.width - 2 * margin[0], size.height - 2 * margin[1]];
    let scale = [room[0] / (across || 1), room[1] / (down || 1)];
    if (data.grid) {
      cell = Math.min(56, ...scale);
      scale = [cell, cell];
    }
    const left = (size.width - across * scale[0] + cell) / 2;
    const top = (size.height - down * scale[1] + cell) / 2;
    for (let at = 0; at < x.length; at++) {
      xs[at] = left + x[at] * scale[0];
      ys[at] = top + y[at] * scale[1];
    }
  }

  /** A place that waits to be expanded again, by a cheaper way, shows as on the frontier. */
  function survey() {
    const { step } = shown;
    const pass = trace.passAt(step);
    const [{ root }, end] = [trace.data.passes[pass], trace.endOf(pass)];
    const { made, expanded, g, backward, parent } = trace.nodes;
    nodeAt.fill(-1);
    kinds.fill(-1);
    sides.fill(0);
    for (let node = root; node < end && made[node] <= step; node++) {
      const at = place[node];
      const kind = trace.status(node, step);
      if (at < 0) continue;
      sides[at] |= 1 + backward[node];
      const [held, rival] = [kinds[at], nodeAt[at]];
      let speaks = held < 0 || kind < held;
      if (kind === EXPANDED && held === EXPANDED) speaks = expanded[node] > expanded[rival];
      else if (kind === EXPANDED && held === FRONTIER) speaks = g[node] <= g[rival];
      else if (kind === FRONTIER && held >= 0 && held <= FRONTIER) {
        // A forgotten node waits again as a copy, with the same parent.
        speaks = g[node] < g[rival] || (parent[node] === parent[rival] && g[node] === g[rival]);
      }
      if (speaks) {
        nodeAt[at] = node;
        kinds[at] = kind;
      }
    }
    const count = (/** @type {number} */ kind) => number(kinds.filter((k) => k === kind).length);
    canvas.ariaLabel = `${title}: ${count(EXPANDED)} expanded, ${count(FRONTIER)} on the frontier.`;
  }

  function draw() {
    if (!size.width || shown.step < 0) return;
    const { step, selected } = shown;
    canvas.width = Math.round(size.width * devicePixelRatio);
    canvas.height = Math.round(size.height * devicePixelRatio);
    pen.scale(devicePixelRatio, devicePixelRatio);
    const way = trace.path(selected);
    (data.grid ? paintGrid : paintGraph)({
      pen,
      palette,
      data,
      xs,
      ys,
      cell,
      kinds,
      sides,
      cost,
      size,
      line: step === trace.last ? trace.data.solution.map((node) => place[node]) : [],
      way: way.map((node) => place[node]),
      guessed: way.map((node) => trace.isGuessed(node)),
    });
  }

  /** @param {MouseEvent} event */
  function nodeUnder({ offsetX, offsetY }) {
    let [found, nearest] = [-1, (cell ? cell * 0.7 : REACH) ** 2];
    for (let at = 0; at < xs.length; at++) {
      const distance = (xs[at] - offsetX) ** 2 + (ys[at] - offsetY) ** 2;
      if (distance < nearest) [found, nearest] = [nodeAt[at], distance];
    }
    return found;
  }

  canvas.addEventListener("click", (event) => {
    const node = nodeUnder(event);
    if (node >= 0) on.select(node);
  });
  canvas.addEventListener("mousemove", (event) => {
    const node = nodeUnder(event);
    canvas.title = node < 0 ? "" : on.describe(node);
    canvas.style.cursor = node < 0 ? "default" : "pointer";
  });
  onResize(canvas, host.signal, (given) => {
    size = given;
    palette = readPalette(host.root);
    fit();
    draw();
  });
  onMutation(host.root, { attributeFilter: ["data-theme"] }, host.signal, () => {
    palette = readPalette(host.root);
    draw();
  });

  const title = data.grid ? "Grid" : "Graph";
  return {
    element: h(
      "section",
      { class: "panel map" },
      h("header", {}, h("h3", {}, title)),
      h("div", { class: "stage" }, canvas),
      h("footer", {}, legend(trace)),
    ),

    /** @param {number} step @param {number} selected */
    show(step, selected) {
      if (step === shown.step && selected === shown.selected) return;
      shown = { step, selected };
      survey();
      draw();
    },
  };
}

/** @param {Trace} trace */
function legend(trace) {
  /** @type {(name: string, path: string, style: string) => HTMLElement} */
  const entry = (name, path, style) =>
    h("li", {}, picture("-9 -9 18 18", `<path d="${path}" style="${style}"/>`), name);
  const shape = (/** @type {number} */ kind) => `${symbol(KINDS[kind].symbol, 64)()}`;
  const waiting = trace.frontierIsInferred ? "frontier (inferred)" : "frontier";
  return h(
    "ul",
    { class: "legend" },
    entry(trace.kind === "line" ? "expanded" : "visited", shape(EXPANDED), "fill:var(--expanded)"),
    trace.kind === "line" && entry(waiting, shape(FRONTIER), "fill:none;stroke:var(--frontier)"),
    trace.isTwoSided && entry("from the goal", shape(EXPANDED), "fill:var(--backward)"),
    trace.isTwoSided &&
      entry("reached by both", "M-6-6H6V6H-6Z", "fill:none;stroke:var(--solution)"),
    trace.data.map?.grid &&
      trace.data.map.weighted &&
      entry("more shade costs more", "M-6-6H6V6H-6Z", "fill:var(--wall);opacity:.35"),
    entry("way to the selected node", "M-8 0H8", "stroke:var(--ink)"),
    trace.goal >= 0 && entry("solution", "M-9-3H9V3H-9Z", "fill:var(--solution);opacity:.6"),
  );
}

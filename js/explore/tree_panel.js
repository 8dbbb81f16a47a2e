// The search tree with its tools, its keys, its legend and the notes on what is not drawn.

import { symbol } from "d3-shape";
import { button, dress, enable } from "../host/buttons.js";
import { h, picture, write } from "../host/dom.js";
import { counted, number } from "../host/words.js";
import { say } from "./captions.js";
import { BACKWARD, FOLDED, FOLDED_GAME, GOAL, KINDS, markOf, PLAYERS } from "./marks.js";
import { FRONTIER } from "./trace.js";
import { createTree } from "./tree.js";

/**
 * @param {Host} host
 * @param {Trace} trace
 * @param {{select(node: number): void, describe(node: number): string}} on
 */
export function createTreePanel(host, trace, on) {
  let shown = { step: 0, selected: 0 };
  const notes = h("p", { class: "notes" });
  const tree = createTree(host, trace, { ...on, painted });

  /** @param {number} crowded */
  function painted(crowded) {
    const { cut } = trace.data.passes[trace.passAt(shown.step)];
    const remarks = [
      crowded &&
        `${counted(crowded, "node")} too close to draw one by one show as bars: zoom in or fold.`,
      shown.step >= cut &&
        `The tree and the frontier list leave out nodes made from step ${number(cut)} on. ` +
          "The counts and charts cover them all.",
      ...trace.data.notes.map(say),
    ];
    write(notes, remarks.filter(Boolean).join(" "));
    tree.canvas.ariaLabel =
      `Search tree of ${counted(tree.scene.size, "node")}. ` +
      "Shift and the arrow keys move the selection.";
    const folded = tree.isFolded(shown.selected);
    const label = folded ? "Unfold" : "Fold";
    if (fold.ariaLabel !== label) dress(fold, { label, keys: "X, or double-click" });
    enable(fold, folded !== null);
  }

  /** @param {number} node */
  const walk = (node) => node >= 0 && on.select(node);
  const actions = {
    x: () => tree.fold(shown.selected),
    o() {
      path.ariaPressed = String(path.ariaPressed !== "true");
      tree.keepToPath(path.ariaPressed === "true");
    },
    z: tree.closeIn,
    0: tree.fit,
    "+": () => tree.zoom(2),
    "=": () => tree.zoom(2),
    "-": () => tree.zoom(0.5),
    "Shift+ArrowLeft": () => walk(trace.nodes.parent[shown.selected]),
    "Shift+ArrowRight": () => walk(trace.firstChild(shown.selected, shown.step)),
    "Shift+ArrowUp": () => walk(tree.neighbour(-1)),
    "Shift+ArrowDown": () => walk(tree.neighbour(1)),
  };
  host.onKeys(actions);
  const stepping = { iconOnly: true, repeats: true };
  const fold = button({ label: "Fold", keys: "X, or double-click" }, actions.x);
  const path = button({ label: "Fold the rest", keys: "O" }, actions.o);
  path.ariaPressed = "false";

  const element = h(
    "section",
    { class: "panel tree" },
    h(
      "header",
      {},
      h("h3", {}, trace.kind === "game" ? "Game tree" : "Search tree"),
      fold,
      path,
      button({ label: "Close up", keys: "Z" }, actions.z),
      button({ label: "Fit", keys: "0" }, actions[0]),
      h(
        "div",
        { class: "group" },
        button({ label: "Zoom out", icon: "minus", keys: "−", ...stepping }, actions["-"]),
        button({ label: "Zoom in", icon: "plus", keys: "+", ...stepping }, actions["+"]),
      ),
    ),
    h("div", { class: "stage" }, tree.canvas),
    h("footer", {}, legend(trace), notes),
  );

  return {
    element,
    /** @param {number} step @param {number} selected @param {boolean} smooth */
    show(step, selected, smooth) {
      shown = { step, selected };
      tree.show(step, selected, smooth);
    },
  };
}

/** @param {Trace} trace */
function legend(trace) {
  /** @type {(name: string, markup: string) => HTMLElement} */
  const entry = (name, markup) => h("li", {}, picture("-9 -9 18 18", markup), name);
  /** @param {import("./marks.js").Mark} mark */
  const marked = ({ name, colour, symbol: shape, area, hollow }) => {
    const paint = hollow ? `fill:none;stroke:var(--${colour})` : `fill:var(--${colour})`;
    return entry(name, `<path d="${symbol(shape, area * 20)()}" style="${paint}"/>`);
  };
  const band = '<path d="M-9-3H9V3H-9Z" style="fill:var(--solution);opacity:.45"/>';
  const ring = '<circle r="7" style="fill:none;stroke:var(--ink)"/>';
  if (trace.kind === "game") {
    const used = new Set(Array.from({ length: trace.size }, (_, node) => markOf(trace, node, 0)));
    return h(
      "ul",
      { class: "legend" },
      ...Object.values(PLAYERS)
        .filter((mark) => used.has(mark))
        .map(marked),
      marked(FOLDED_GAME),
      entry("this step", ring),
      trace.data.solution.length > 0 && entry("move chosen", band),
    );
  }
  const solved = trace.goal >= 0;
  return h(
    "ul",
    { class: "legend" },
    ...KINDS.map((mark, kind) =>
      marked(
        kind === FRONTIER && trace.frontierIsInferred
          ? { ...mark, name: "frontier (inferred)" }
          : mark,
      ),
    ),
    ...(trace.isTwoSided ? BACKWARD.map(marked) : []),
    marked(FOLDED),
    entry("just expanded", ring),
    solved && entry("solution", band),
    trace.data.meeting.length > 0 &&
      entry(
        "the two sides meet",
        '<path d="M-7 0H9" style="stroke:var(--solution);stroke-width:4;stroke-dasharray:3"/>',
      ),
    solved && marked(GOAL),
    trace.nodes.doubt.some(Boolean) &&
      entry(
        "parent not known (≈ below it)",
        '<path d="M-9 0H9" style="stroke:var(--muted);stroke-dasharray:3"/>',
      ),
  );
}

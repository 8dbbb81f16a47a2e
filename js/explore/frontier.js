// The nodes that are waiting, in the order in which they will leave.

import { h, write } from "../host/dom.js";
import { createList } from "../host/list.js";
import { fitted } from "../host/player.js";
import { number } from "../host/words.js";
import { say } from "./captions.js";
import { figureOf } from "./words.js";

const HEADS = ["#", "move", "g", "h", "f"];
const MOVE = 1;
const DIGIT_PX = 9;

/** @param {Host} host @param {Trace} trace @param {(node: number) => void} select */
export function createFrontier(host, trace, select) {
  /** @type {Int32Array} */
  let nodes = new Int32Array();
  let chosen = -1;
  const widths = HEADS.map(() => 0);
  const title = h("h3");
  const body = h("tbody");
  const heads = HEADS.map((name) => h("th", {}, name));
  const element = h(
    "div",
    { class: "list", tabindex: 0, role: "group", "aria-label": "Frontier", keydown },
    h("table", {}, h("thead", {}, h("tr", {}, ...heads)), body),
  );
  const list = createList(element, body, host.signal, {
    rowPx: 21,
    spareRows: 0,
    make: (place) => h("tr", { click: () => select(nodes[place]) }, ...HEADS.map(() => h("td"))),
    update(row, place) {
      const node = nodes[place];
      const figures = ["g", "h", "f"].map((column) => figureOf(trace, node, column));
      [
        number(place + 1),
        (trace.isTwoSided ? `${"→←"[trace.nodes.backward[node]]} ` : "") + trace.label(node),
        ...figures,
      ].forEach((text, column) => {
        write(row.cells[column], text);
        if (column !== MOVE && text.length > widths[column]) widen(column, text.length);
      });
      row.ariaCurrent = node === chosen ? "true" : null;
      row.classList.toggle("on-solution", Boolean(trace.onSolution[node]));
    },
  });

  /** A figure is never cut short: its column grows, and the move gives way. */
  function widen(/** @type {number} */ column, /** @type {number} */ characters) {
    widths[column] = characters;
    const tracks = widths.map((n, at) =>
      at === MOVE ? "minmax(0, 1fr)" : `${n * DIGIT_PX + 12}px`,
    );
    element.style.setProperty("--columns", tracks.join(" "));
  }

  /** @param {KeyboardEvent} event */
  function keydown(event) {
    const way = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!way || event.shiftKey || !nodes.length) return;
    event.preventDefault();
    const at = nodes.indexOf(chosen);
    const place = at < 0 ? Math.min(...list.drawn.keys()) : fitted(at + way, nodes.length - 1);
    list.reveal(place);
    select(nodes[place]);
  }

  const { name, order } = trace.data.frontier;
  return {
    element: h(
      "section",
      { class: "panel frontier" },
      h("header", {}, title, h("span", { class: "tag" }, name)),
      h("p", { class: "order" }, say(order)),
      element,
    ),

    /** @param {number} step @param {number} selected */
    show(step, selected) {
      nodes = trace.frontier(step);
      chosen = selected;
      write(title, `Frontier: ${number(trace.steps.frontier[step])}`);
      list.show(nodes.length);
    },
  };
}

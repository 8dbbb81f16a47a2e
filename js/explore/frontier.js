// The nodes that are waiting, in the order in which they will leave.

import { h, onResize, write } from "../host/dom.js";
import { number } from "../host/words.js";
import { amount } from "./words.js";

/** As in the style sheet. Only the rows in sight exist, and scrolling refills them. */
const ROW_HEIGHT = 21;
const COLUMNS = ["#", "move", "g", "h", "f"];

/**
 * @param {import("../host/host.js").Host} host
 * @param {import("./trace.js").Trace} trace
 * @param {(node: number) => void} select
 */
export function createFrontier(host, trace, select) {
  /** @type {Int32Array} */
  let nodes = new Int32Array();
  let [chosen, first, rows] = [-1, 0, 0];
  const title = h("h3");
  const body = h("tbody");
  const heads = COLUMNS.map((name) => h("th", {}, name));
  const sheet = h("div", {}, h("table", {}, h("thead", {}, h("tr", {}, ...heads)), body));
  const list = h(
    "div",
    { class: "list", tabindex: 0, role: "group", "aria-label": "Frontier", keydown, scroll },
    sheet,
  );

  function fill() {
    sheet.style.height = `max(100%, ${(nodes.length + 2) * ROW_HEIGHT}px)`;
    first = Math.max(0, Math.min(first, nodes.length - rows));
    while (body.rows.length > Math.min(rows, nodes.length)) body.deleteRow(-1);
    while (body.rows.length < Math.min(rows, nodes.length)) {
      const index = body.rows.length;
      const click = () => select(nodes[first + index]);
      body.append(h("tr", { click }, ...COLUMNS.map(() => h("td"))));
    }
    for (const row of body.rows) {
      const place = first + row.sectionRowIndex;
      const node = nodes[place];
      const figures = ["g", "h", "f"].map((column) => amount(trace.nodes[column][node]));
      [number(place + 1), trace.move(node), ...figures].forEach((text, column) => {
        write(row.cells[column], text);
      });
      row.ariaCurrent = node === chosen ? "true" : null;
      row.classList.toggle("on-solution", Boolean(trace.onSolution[node]));
    }
  }

  function scroll() {
    first = Math.round(list.scrollTop / ROW_HEIGHT);
    fill();
  }

  /** @param {KeyboardEvent} event */
  function keydown(event) {
    const way = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!way || event.shiftKey || !nodes.length) return;
    event.preventDefault();
    const at = nodes.indexOf(chosen);
    const index = at < 0 ? first : Math.max(0, Math.min(nodes.length - 1, at + way));
    first = Math.max(index - rows + 1, Math.min(first, index));
    list.scrollTop = first * ROW_HEIGHT;
    select(nodes[index]);
  }

  onResize(list, host.signal, ({ height }) => {
    rows = Math.max(1, Math.floor(height / ROW_HEIGHT) - 1);
    fill();
  });
  const { name, order } = trace.data.frontier;
  return {
    element: h(
      "section",
      { class: "panel frontier" },
      h("header", {}, title, h("span", { class: "tag" }, name)),
      h("p", { class: "order" }, order),
      list,
    ),

    /** @param {number} step @param {number} selected */
    show(step, selected) {
      nodes = trace.frontier(step);
      chosen = selected;
      write(title, `Frontier: ${number(trace.steps.frontier[step])}`);
      fill();
    },
  };
}

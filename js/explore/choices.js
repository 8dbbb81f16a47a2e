// In a game tree, the moves from the selected node, each with what is known of it at the step.

import { h, write } from "../host/dom.js";
import { createList } from "../host/list.js";
import { amount, ROLES, tellValue } from "./words.js";

/** @param {Host} host @param {Trace} trace @param {(node: number) => void} select */
export function createChoices(host, trace, select) {
  /** @type {number[]} */
  let nodes = [];
  let shown = { step: 0, selected: 0 };
  const { probability } = trace.nodes;
  const hasChance = probability.some(Number.isFinite);
  const counts = trace.notes.figures.map(([name]) => name);
  const heads = ["move", ...(hasChance ? ["chance"] : []), ...counts, "value"];
  const [title, body] = [h("h3"), h("tbody")];
  const element = h(
    "div",
    { class: "list choices", tabindex: 0, role: "group", "aria-label": "Moves" },
    h("table", {}, h("thead", {}, h("tr", {}, ...heads.map((name) => h("th", {}, name)))), body),
  );
  element.style.setProperty(
    "--columns",
    `minmax(0, 1.3fr) repeat(${heads.length - 1}, minmax(0, 1fr))`,
  );
  const list = createList(element, body, host.signal, {
    rowPx: 21,
    spareRows: 0,
    make: (place) => h("tr", { click: () => select(nodes[place]) }, ...heads.map(() => h("td"))),
    update(row, place) {
      const node = nodes[place];
      const figures = new Map(trace.notes.of(node, shown.step)?.figures);
      const numbers = counts.map((name) => figures.get(name) ?? NaN);
      if (hasChance) numbers.unshift(probability[node]);
      const value = trace.isPassedOver(node) ? "pruned" : tellValue(trace, node, shown.step) || "–";
      [trace.move(node), ...numbers.map(amount), value].forEach((text, column) => {
        write(row.cells[column], text);
      });
      row.ariaCurrent = node === shown.selected ? "true" : null;
    },
  });

  return {
    element: h("section", { class: "panel frontier" }, h("header", {}, title), element),

    /** A node with no children yet shows among its siblings. @param {number} step @param {number} selected */
    show(step, selected) {
      shown = { step, selected };
      let node = Math.max(0, selected);
      // At the end, the moves to compare are those that the search chose among.
      if (step === trace.last && node === trace.steps.node[step]) node = 0;
      if (node && trace.firstChild(node, step) < 0) node = trace.nodes.parent[node];
      nodes = trace.children(node, step);
      const role = trace.role(node);
      const what = role === "chance" ? "Outcomes" : `Moves of ${ROLES[role] ?? "the player"}`;
      write(title, `${what} ${node ? `after ${trace.move(node)}` : "at the start"}`);
      list.show(nodes.length);
    },
  };
}

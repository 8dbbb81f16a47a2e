// The move list: the line on show, and at each fork a row for every other line. Only the rows in
// sight exist, so its cost does not grow with the line.

import { h, onResize } from "../host/dom.js";
import { counted, number } from "../host/words.js";
import { markWords, moveWords, suited } from "./words.js";

/** @typedef {import("./tree.js").Node} Node */
/** @typedef {{ node: Node, end?: Node }} Row A row with an `end` leads into another line. */

const ROW_PX = 28;
const SPARE_ROWS = 6;

/**
 * @param {import("./session.js").Session} session
 * @param {AbortSignal} signal
 * @param {(step: number, end?: Node) => void} go
 */
export function createMoveList(session, signal, go) {
  const sheet = h("div", { class: "sheet" });
  const element = h("div", { class: "moves", role: "group", "aria-label": "Moves" }, sheet);
  /** @type {Row[]} */
  let rows = [];
  /** @type {number[]} The row of each step. */
  let places = [];
  /** @type {Map<number, HTMLElement>} */
  const drawn = new Map();
  /** @type {unknown[]} */
  let basis = [];
  /** @type {Node | undefined} */
  let followed;

  function arrange() {
    const { line, tree } = session;
    rows = [];
    places = line.map((node, step) => {
      const place = rows.push({ node }) - 1;
      const forks = (node.parent?.children ?? []).filter((other) => other !== node);
      if (step === line.length - 1) forks.push(...node.children);
      for (const other of forks) rows.push({ node: other, end: tree.endOf(other) });
      return place;
    });
    sheet.style.height = `${rows.length * ROW_PX}px`;
    sheet.replaceChildren();
    drawn.clear();
  }

  /** @param {Node} node */
  function moveRow(node) {
    const before = node.parent && session.verdict(node.parent);
    const loses = before === "winnable" && session.verdict(node) === "lost";
    const label = node.parent ? `${node.depth}. ${moveWords(node)}` : node.words;
    return h(
      "button",
      {
        class: `row move${node.main ? "" : " varied"}${node.move === "deal" ? " deal" : ""}`,
        "data-step": node.depth,
        "data-verdict": session.verdict(node),
        "aria-label": loses ? `${label}, throws the win away` : label,
        title: node.move,
        click: () => go(node.depth),
      },
      h("span", { class: "number" }, node.parent && number(node.depth)),
      h("span", { class: "words" }, ...suited(node.words)),
      loses && h("span", { class: "tag loses", title: "Throws the win away" }, "??"),
      ...node.marks.map((mark) =>
        h("span", { class: `tag ${mark.split(" ")[0]}`, title: markWords(mark) }, mark),
      ),
    );
  }

  /** @type {(node: Node, end: Node) => HTMLElement} */
  function forkRow(node, end) {
    const [name, length] = [
      session.nameOf(node.parent, end),
      counted(end.depth - node.depth + 1, "move"),
    ];
    const label = `${name} at move ${node.depth}: ${node.words}, ${length}`;
    return h(
      "button",
      { class: "row fork", "aria-label": label, title: label, click: () => go(node.depth, end) },
      h("span", { class: "name" }, `↳ ${name}`),
      h("span", { class: "words" }, ...suited(node.words)),
      end !== node && h("span", { class: "more" }, `+${number(end.depth - node.depth)}`),
    );
  }

  function fill() {
    const top = Math.floor(element.scrollTop / ROW_PX);
    const first = Math.max(0, top - SPARE_ROWS);
    const last = Math.min(rows.length - 1, top + element.clientHeight / ROW_PX + SPARE_ROWS);
    for (const [place, row] of drawn) {
      if (place < first || place > last) {
        row.remove();
        drawn.delete(place);
      }
    }
    const current = places[session.step];
    /** @type {HTMLElement | undefined} */
    let above;
    for (let place = first; place <= last; place++) {
      const { node, end } = rows[place];
      let row = drawn.get(place);
      if (!row) {
        row = end ? forkRow(node, end) : moveRow(node);
        row.style.top = `${place * ROW_PX}px`;
        drawn.set(place, row);
        if (above) above.after(row);
        else sheet.prepend(row);
      }
      row.ariaCurrent = place === current ? "step" : null;
      // Arrow keys walk the moves, so Tab stops only at the present one and at the forks.
      row.tabIndex = end || place === current ? 0 : -1;
      above = row;
    }
  }

  function reveal() {
    const y = places[session.step] * ROW_PX;
    const { scrollTop, clientHeight } = element;
    const margin = Math.min(2 * ROW_PX, (clientHeight - ROW_PX) / 2);
    const [low, high] = [y + ROW_PX + margin - clientHeight, y - margin];
    element.scrollTop = Math.min(high, Math.max(low, scrollTop));
    fill();
  }

  element.addEventListener("scroll", fill, { passive: true });
  onResize(element, signal, reveal);

  return {
    element,
    draw() {
      const hadFocus = element.matches(":focus-within");
      const now = [session.line, session.tree.nodes.length, session.model.get("_found")];
      const changed = now.some((part, i) => part !== basis[i]);
      if (changed) arrange();
      basis = now;
      if (followed !== session.node) reveal();
      else if (changed) fill();
      else return;
      followed = session.node;
      if (hadFocus) drawn.get(places[session.step])?.focus({ preventScroll: true });
    },
  };
}

// The move list: the line on show, and at each fork a row for every other line.

import { h, onResize } from "../host/dom.js";
import { createList } from "../host/list.js";
import { gradeOf, NOTABLE } from "./coach/reports.js";
import { noteTag } from "./notes.js";
import { suited } from "./words.js";

/** @typedef {import("./tree.js").Node} Node */
/** @typedef {{ node: Node, end?: Node, better?: Move }} Row
 * A row with an `end` leads into another line. One with `better` has the coach's move for a mistake.
 */

/** @param {Board} board */
export function createMoveList({ session, host, go }) {
  const { strings: s, words } = session;
  const sheet = h("div", {});
  const element = h("div", { class: "moves", role: "group", "aria-label": s.moves }, sheet);
  /** @type {Row[]} */
  let rows = [];
  /** @type {number[]} The row of each step. */
  let places = [];
  /** @type {unknown[]} */
  let basis = [];
  /** @type {Node | undefined} */
  let followed;

  function arrange() {
    const { line, tree } = session;
    rows = [];
    places = line.map((node, step) => {
      const place = rows.push({ node }) - 1;
      const better = gradeOf(session.report, node)?.mistake?.better;
      if (better) rows.push({ node, better });
      const forks = (node.parent?.children ?? []).filter((other) => other !== node);
      if (step === line.length - 1) forks.push(...node.children);
      for (const other of forks) rows.push({ node: other, end: tree.endOf(other) });
      return place;
    });
    list.show(rows.length, true);
  }

  /** @param {["flip" | "home", string]} mark */
  const tag = ([kind, what]) =>
    h("span", { class: `tag ${kind}`, title: s.marks[kind](what) }, s.tags[kind](what));

  /** @param {Node} node */
  function moveRow(node) {
    const { coach } = s;
    const loses = session.loses(node);
    const { cost = 0, luck = 0, hinted, mistake } = gradeOf(session.report, node) ?? {};
    const isLucky = !hinted && Math.abs(luck) >= NOTABLE;
    const label = [
      node.parent ? `${node.depth}. ${words.whole(node)}` : s.start,
      loses && s.loses.toLowerCase(),
      loses === "unlucky" && coach.tags.unlucky,
      mistake && coach.tags.mistake(cost),
      hinted && coach.tags.hinted,
      isLucky && coach.tags.luck(luck),
    ];
    return h(
      "button",
      {
        class: `row move${node.main ? "" : " varied"}${node.move === "deal" ? " deal" : ""}`,
        "data-step": node.depth,
        "data-verdict": session.verdict(node),
        "aria-label": label.filter(Boolean).join(", "),
        title: node.move,
        click: () => go(node.depth),
      },
      h("span", { class: "number" }, node.parent && s.number(node.depth)),
      h("span", { class: "words" }, ...suited(words.move(node, node.parent))),
      noteTag(session.model, node),
      loses === "loses" && h("span", { class: "tag loses", title: s.loses }, "??"),
      loses === "unlucky" &&
        h("span", { class: "tag unlucky", title: coach.badLuck }, coach.tags.unlucky),
      mistake &&
        h(
          "span",
          { class: "tag mistake", title: coach.tags.mistake(cost) },
          `? ${coach.change(-cost)}`,
        ),
      hinted && h("span", { class: "more", title: coach.notJudged }, coach.tags.hinted),
      ...words.marks(node).map(tag),
      isLucky && h("span", { class: "tag luck", title: coach.luck(luck) }, coach.change(luck)),
    );
  }

  /** @type {(node: Node, better: Move) => HTMLElement} */
  const betterRow = (node, better) =>
    h(
      "button",
      { class: "row better", click: () => go(node.depth - 1) },
      h("span", { class: "name" }, s.coach.betterRow),
      h("span", { class: "words" }, ...suited(words.move(better, node.parent))),
    );

  /** @type {(node: Node, end: Node) => HTMLElement} */
  function forkRow(node, end) {
    const [name, said] = [session.nameOf(node.parent, end), words.move(node, node.parent)];
    const label = s.fork(name, node.depth, said, end.depth - node.depth + 1);
    return h(
      "button",
      { class: "row fork", "aria-label": label, title: label, click: () => go(node.depth, end) },
      h("span", { class: "name" }, `↳ ${name}`),
      h("span", { class: "words" }, ...suited(said)),
      end !== node && h("span", { class: "more" }, `+${s.number(end.depth - node.depth)}`),
    );
  }

  const list = createList(element, sheet, host.signal, {
    rowPx: 28,
    spareRows: 6,
    make(place) {
      const { node, end, better } = rows[place];
      if (better) return betterRow(node, better);
      return end ? forkRow(node, end) : moveRow(node);
    },
    update(row, place) {
      const isCurrent = place === places[session.step];
      row.ariaCurrent = isCurrent ? "step" : null;
      // Arrow keys walk the moves, so Tab stops only at the present one and at the forks.
      row.tabIndex = rows[place].end || isCurrent ? 0 : -1;
    },
  });
  const reveal = () => list.reveal(places[session.step]);
  onResize(element, host.signal, reveal);

  return {
    element,
    draw() {
      const hadFocus = element.matches(":focus-within");
      const now = [
        session.line,
        session.tree.nodes.length,
        session.model.get("_found"),
        session.model.get("_notes"),
        session.report,
      ];
      const changed = now.some((part, i) => part !== basis[i]);
      const was = places[session.step];
      const wasNear = list.drawn.has(was);
      if (changed) arrange();
      basis = now;
      // New rows above the present move must not push it out of sight.
      if (followed !== session.node || (wasNear && was !== places[session.step])) reveal();
      else if (!changed) return;
      followed = session.node;
      if (hadFocus) list.drawn.get(places[session.step])?.focus({ preventScroll: true });
    },
  };
}

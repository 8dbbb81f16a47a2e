// The move list: the line on show, folded into its chapters, and a row for every other line.

import { button } from "../host/buttons.js";
import { h, onResize } from "../host/dom.js";
import { createList } from "../host/list.js";
import { capitalised } from "../host/words.js";
import { aimWords, prose } from "../story/sentences.js";
import { gradeOf, NOTABLE } from "./coach/reports.js";
import { noteTag } from "./notes.js";
import { chapterAt, winOf } from "./story/told.js";
import { suited } from "./words.js";

/** @typedef {import("./tree.js").Node} Node */
/** @typedef {import("./story/told.js").Chapter} Chapter */
/** @typedef {{ node: Node, end?: Node, better?: Move, chapter?: Chapter, isSpare?: boolean }} Row
 * A row with an `end` leads into another line. One with `better` has the coach's move for a mistake.
 * The row of a `chapter` is so tall that it covers a spare one.
 */

/** @param {Board} board */
export function createMoveList({ session, host, go, refresh }) {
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

  /** @type {number[]} The chapters that are open, by their first moves. */
  let open = [];
  let showsAll = false;
  /** @type {Node | undefined} */
  let clicked;
  const unfold = button({ label: s.story.unfold }, () => {
    showsAll = !showsAll;
    refresh();
  });
  unfold.classList.add("unfold");

  /** A click on the last move of a chapter does not fold that move away. */
  function openChapters() {
    const [win, { step }] = [winOf(session), session];
    const next = win && chapterAt(win, step);
    if (clicked !== session.node) clicked = undefined;
    /** @param {Chapter} chapter */
    const stays = ({ last }) => last === clicked?.depth;
    const wanted = win?.chapters.filter((one) => showsAll || one === next || stays(one));
    return wanted?.map(({ first }) => first) ?? [];
  }

  function arrange() {
    const { line, tree } = session;
    const chapters = new Map(winOf(session)?.chapters.map((chapter) => [chapter.first, chapter]));
    let isFolded = false;
    rows = [];
    places = line.map((node, step) => {
      const chapter = chapters.get(step);
      if (chapter) {
        rows.push({ node, chapter }, { node, isSpare: true });
        isFolded = !open.includes(step);
      }
      const place = isFolded ? -1 : rows.push({ node }) - 1;
      const better = !isFolded && gradeOf(session.report, node)?.mistake?.better;
      if (better) rows.push({ node, better });
      const forks = (node.parent?.children ?? []).filter((other) => other !== node);
      if (step === line.length - 1) forks.push(...node.children);
      for (const other of forks) rows.push({ node: other, end: tree.endOf(other) });
      return place;
    });
    // Where a folded chapter ends, the next one's own row stands for the step.
    for (const [place, { chapter }] of rows.entries()) {
      if (chapter && places[chapter.first - 1] < 0) places[chapter.first - 1] = place;
    }
    list.show(rows.length, true);
  }

  /** @param {Chapter} chapter */
  function chapterRow(chapter) {
    const { chapters = [], keys = {} } = winOf(session) ?? {};
    const [number, { first, last }] = [chapters.indexOf(chapter) + 1, chapter];
    const aim = capitalised(aimWords(s.code, chapter.clauses));
    const label = `${s.story.chapter(number, chapters.length, chapter)}: ${aim}`;
    const hasKey = Object.keys(keys).some((key) => first <= +key && +key <= last);
    return h(
      "button",
      {
        class: "row chapter",
        "aria-label": label,
        "aria-expanded": String(open.includes(first)),
        title: label,
        click: () => go(first - 1),
      },
      h("span", { class: "number" }, `${number}`),
      h("span", { class: "words" }, ...suited(aim)),
      hasKey && !open.includes(first) && h("span", { class: "tag key-move" }, s.story.key),
    );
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
    const win = winOf(session);
    const [purpose, key] = [win?.purposes[node.depth], win?.keys[node.depth]];
    const [madeFor, isKey] = [
      purpose && prose(s.code, [purpose]),
      key && s.story.keyMove(node.depth, ...key),
    ];
    const label = [
      node.parent ? `${node.depth}. ${words.whole(node)}` : s.start,
      loses && s.loses.toLowerCase(),
      loses === "unlucky" && coach.tags.unlucky,
      mistake && coach.tags.mistake(cost),
      hinted && coach.tags.hinted,
      isLucky && coach.tags.luck(luck),
      madeFor,
      isKey,
    ];
    return h(
      "button",
      {
        class: `row move${node.main ? "" : " varied"}${node.move === "deal" ? " deal" : ""}`,
        "data-step": node.depth,
        "data-verdict": session.verdict(node),
        "aria-label": label.filter(Boolean).join(", "),
        title: node.move,
        click() {
          clicked = node;
          go(node.depth);
        },
      },
      h("span", { class: "number" }, node.parent && s.number(node.depth)),
      h("span", { class: "words" }, ...suited(words.move(node, node.parent, true))),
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
      purpose && h("span", { class: "tag for", title: madeFor }, s.story.madeFor(purpose[1].other)),
      isKey && h("span", { class: "tag key-move", title: isKey }, s.story.key),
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
      const { node, end, better, chapter, isSpare } = rows[place];
      if (isSpare) return h("div");
      if (chapter) return chapterRow(chapter);
      if (better) return betterRow(node, better);
      return end ? forkRow(node, end) : moveRow(node);
    },
    update(row, place) {
      if (rows[place].isSpare) return;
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
    unfold,
    draw() {
      open = openChapters();
      unfold.hidden = element.hidden || !winOf(session);
      unfold.ariaPressed = String(showsAll);
      const hadFocus = element.matches(":focus-within");
      const now = [
        session.line,
        session.tree.nodes.length,
        session.model.get("_found"),
        session.model.get("_notes"),
        session.report,
        winOf(session),
        `${open}`,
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

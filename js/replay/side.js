// Beside the table: the explanation leads, and the two lists are one click away.

import { button } from "../host/buttons.js";
import { h } from "../host/dom.js";

/** @typedef {"why" | "moves" | "choices"} Tab */

/**
 * @param {Board} board
 * @param {HTMLElement[]} explanations
 * @param {{ moves: HTMLElement, choices: HTMLElement, unfold: HTMLElement }} lists
 */
export function createSide(board, explanations, { moves, choices, unfold }) {
  const { session, visiting, refresh } = board;
  const s = session.strings;
  /** @type {Tab | null} */
  let chosen = null;
  /** @type {unknown[]} What there was to explain when the tab was chosen. */
  let news = [];
  const names = /** @type {Tab[]} */ (["why", "moves", "choices"]);
  const tabs = names.map((name) =>
    button({ label: s.tabs[name] }, () => {
      chosen = name;
      refresh();
    }),
  );
  const why = h("div", { class: "why", tabindex: 0, role: "group", "aria-label": s.explanation });
  why.append(...explanations);
  const strip = h("div", { class: "tabs" }, ...tabs, unfold);
  const element = h("div", { class: "side" }, strip, why, moves, choices);

  return {
    element,
    /** The explanation has all the room. */
    get isWhy() {
      return element.dataset.tab === "why";
    },
    /** Choose the tab. A knot that opens, and a game's first assessment, come to the front. */
    follow() {
      const { report, tree, opening } = session;
      const now = [Boolean(report), board.cause.isOpen()];
      if (now.some((is, i) => is && !news[i])) chosen = null;
      news = now;
      const isBare = tree.nodes.length === 1;
      const leads = visiting || now.includes(true) || (isBare && opening.result);
      const usual = leads ? "why" : isBare ? "choices" : "moves";
      element.dataset.tab = board.retry.isOn ? "why" : (chosen ?? usual);
    },
    /** Call it after the explanations have been drawn. */
    draw() {
      const { tab } = element.dataset;
      for (const [i, name] of names.entries()) tabs[i].ariaPressed = String(name === tab);
      // A line that is lost somewhere keeps the room throughout, so that stepping moves no list.
      const hasWords = explanations.some((part) => !part.hidden);
      why.hidden = !(hasWords || tab === "why" || session.turn().lost <= session.last);
      tabs[0].hidden = why.hidden;
      tabs[1].hidden = session.tree.nodes.length === 1;
      moves.hidden = tab !== "moves";
      choices.hidden = tab !== "choices";
    },
  };
}

// Why a position is lost, in words and as a knot for the table. `widgets/losses.py` sends it.

import { h } from "../host/dom.js";
import { prose } from "./sentences.js";

export { default as lossStyles } from "./loss.css";

/** @typedef {import("./sentences.js").Sentence} Sentence */
/** @typedef {import("../table/knot.js").Knot} Knot */
/**
 * @typedef {object} Loss
 * @property {number[]} stuck for each column, how many of its deepest cards no line moves
 * @property {Knot["waits"]} waits the plainest first
 * @property {Sentence[][]} paragraphs the finding, the waits in their order, and the furthest line
 * @property {Sentence | null} locked_in for a move that led here from a winnable position
 * @property {number} furthest how many moves that line has
 */

/** @type {Record<string, string>} */
const LEGENDS = {
  en: "Stuck cards are framed in orange. Arrows lead from a stuck card to cards that it needs and cannot get.",
  ru: "Застрявшие карты обведены оранжевым. Стрелки ведут от такой карты к нужным ей, до которых не добраться.",
};

/**
 * The table's `knot` option. Draw it with the x-ray, since the cards may be face down.
 * @type {(loss: Loss, leading?: number) => Knot}
 */
export const knotOf = ({ stuck, waits }, leading = 0) => ({ stuck, waits, leading });

/**
 * All that there is to say of a loss. A press on what a card waits for asks for its arrows.
 * @param {string} language
 * @param {Loss} loss
 * @param {(knot: Knot) => void} onKnot
 */
export function lossView(language, loss, onKnot) {
  const [finding, ...texts] = loss.paragraphs.map((sentences) => prose(language, sentences));
  const reach = texts.pop();
  const waits = texts.map((text, index) => {
    const attributes = { class: "wait", "aria-pressed": `${!index}`, click: () => lead(index) };
    return h("button", attributes, text);
  });

  /** @param {number} index */
  function lead(index) {
    for (const [other, wait] of waits.entries()) wait.ariaPressed = `${other === index}`;
    onKnot(knotOf(loss, index));
  }

  const legend = waits.length > 0 && h("p", { class: "legend" }, LEGENDS[language]);
  const heading = h("p", { class: "finding" }, finding);
  return h("div", { class: "loss" }, heading, legend, ...waits, h("p", {}, reach));
}

// Moves in words.

import { h } from "../host/dom.js";

/** @typedef {import("./tree.js").Node} Node */

/** A mark such as "flip 9♠" or "home ♠", as a phrase. @param {string} mark */
export function markWords(mark) {
  const [kind, what] = mark.split(" ");
  return kind === "flip" ? `turns up ${what}` : `a ${what} run goes home`;
}

/** A node's move, with all that it did. @param {Node} node */
export const moveWords = (node) => [node.words, ...node.marks.map(markWords)].join(", ");

/** Card words with the red cards in red. @param {string} words */
export const suited = (words) =>
  words.split(/(\w+[♥♦])/).map((part, i) => (i % 2 ? h("span", { class: "red" }, part) : part));

/** @typedef {import("./tree.js").Node} Node */

/** @param {number} value */
export const number = (value) => value.toLocaleString("en");

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

/** A mark such as "flip 9♠" or "home ♠", as a phrase. @param {string} mark */
export function markWords(mark) {
  const [kind, what] = mark.split(" ");
  return kind === "flip" ? `turns up ${what}` : `a ${what} run goes home`;
}

/** A node's move, with all that it did. @param {Node} node */
export const moveWords = (node) => [node.words, ...node.marks.map(markWords)].join(", ");

/**
 * The size of a game's table.
 * @typedef {object} Shape
 * @property {number} columns
 * @property {number} homes the runs that win
 * @property {number} deals in a full stock
 * @property {number} laid the cards in the columns at the start
 */

/**
 * What the table draws, as `widgets/views.py` builds it. A card is an id, counted from 0.
 * @typedef {object} View
 * @property {Shape} shape
 * @property {number[][]} columns buried card first
 * @property {number[]} down how many cards of each column are face down
 * @property {number[]} stock next card first
 * @property {number[][]} homes each from king to ace
 * @property {string[]} faces by id, such as "TH", or "" where it is secret
 * @property {number[]} [last] the cards that the last move took or dealt
 * @property {Record<number, number[]>} [targets] for each card that can be lifted, the columns
 *   (from 1) that it can go to, best first; absent when they are not known
 */

/**
 * @typedef {{ type: "click", card: number }
 *   | { type: "drop", card: number, column: number }
 *   | { type: "deal" }} TableGesture
 */

/**
 * A move's notation, which names it, and its columns (from 1) and count, which a deal lacks.
 * @typedef {{ move: string, source: number, target: number, count: number }} Move
 */

/** @param {View} view */
export const dealsLeft = (view) => Math.ceil(view.stock.length / view.shape.columns);

/**
 * A card's column (from 0), and the cards from it up. Null if it is in no column.
 * @param {View} view
 * @param {number} card
 */
export function locate(view, card) {
  const column = view.columns.findIndex((cards) => cards.includes(card));
  if (column < 0) return null;
  const index = view.columns[column].indexOf(card);
  return { column, index, run: view.columns[column].slice(index) };
}

/**
 * The view after a gesture, if `view` itself allows it. Flips and deals are left to Python.
 * @param {View} view
 * @param {TableGesture} gesture
 * @returns {View | null}
 */
export function foresee(view, gesture) {
  if (gesture.type === "deal") return null;
  const targets = view.targets?.[gesture.card] ?? [];
  const target = gesture.type === "drop" ? gesture.column : targets[0];
  const from = locate(view, gesture.card);
  if (!from || !targets.includes(target)) return null;
  const columns = view.columns
    .with(from.column, view.columns[from.column].slice(0, from.index))
    .with(target - 1, [...view.columns[target - 1], ...from.run]);
  return { ...view, columns, last: from.run, targets: undefined };
}

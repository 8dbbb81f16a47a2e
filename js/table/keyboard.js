// Play by keys: a cursor on a run, which Enter sends to its best place and Space picks up.

import { keyName } from "../host/keys.js";
import { dealsLeft, locate } from "./view.js";

/** @typedef {import("./table.js").Scene} Scene */
/**
 * @typedef {object} Cursor
 * @property {number} column
 * @property {number} depth counts the cards left behind
 * @property {boolean} onStock where only an arrow that points at the stock puts it
 */

/** The key of each column, as they lie along the keyboard. @param {Shape} shape */
export const columnKeys = (shape) => [..."1234567890"].slice(0, shape.columns);

/**
 * The card under the cursor: at depth 0, the whole run on top of the column.
 * @param {View} view
 * @param {Cursor} cursor
 * @returns {number | undefined}
 */
export function cardAtCursor(view, { column, depth }) {
  const run = liftable(view, column);
  return run[Math.min(depth, run.length - 1)];
}

/** @type {(view: View, column: number) => number[]} */
const liftable = ({ columns, down, targets }, column) =>
  targets
    ? columns[column].filter((card) => card in targets)
    : columns[column].slice(down[column]).slice(-1);

/**
 * @param {HTMLElement} element
 * @param {Scene} scene
 * @param {AbortSignal} signal
 */
export function listenToKeys(element, scene, signal) {
  const { cursor } = scene;

  /** @type {(card: number) => string} */
  const nameOf = (card) => scene.strings.card(scene.view.faces[card]);

  function choice() {
    const card = cardAtCursor(scene.view, cursor);
    if (card === undefined || scene.held || !scene.view.targets) return "";
    return scene.strings.choice(nameOf(card), scene.view.targets[card]);
  }

  /** @param {number} column */
  function goTo(column) {
    cursor.onStock = false;
    const { columns } = scene.view.shape;
    cursor.column = (column + columns) % columns;
    // Begin at the longest part of the run that has somewhere to go.
    const run = liftable(scene.view, cursor.column);
    const movable = run.findIndex((card) => scene.view.targets?.[card].length);
    cursor.depth = Math.max(0, movable);
    scene.speak([scene.describe(cursor.column), choice()].filter(Boolean).join(". "));
  }

  /** @param {number} step */
  function climb(step) {
    cursor.onStock = false;
    const top = liftable(scene.view, cursor.column).length - 1;
    cursor.depth = Math.max(0, Math.min(top, Math.min(top, cursor.depth) + step));
    scene.speak(choice());
  }

  function putBack() {
    scene.hold(null);
    scene.speak(scene.strings.released);
  }

  function liftOrDrop() {
    const card = scene.held?.card ?? cardAtCursor(scene.view, cursor);
    if (card === undefined) return;
    if (!scene.held) {
      scene.hold({ card, by: null, over: null });
      scene.speak(scene.strings.lifted(nameOf(card)));
    } else if (locate(scene.view, card)?.column === cursor.column) putBack();
    else scene.report({ type: "drop", card, column: cursor.column + 1 });
  }

  function send() {
    const card = cardAtCursor(scene.view, cursor);
    if (scene.held) liftOrDrop();
    else if (card !== undefined) scene.report({ type: "click", card });
  }

  /** @param {number} column */
  function jump(column) {
    const from = scene.held && locate(scene.view, scene.held.card);
    goTo(column);
    // Two digits are a move as the notation has it: whichever part of the run fits.
    const fits = (/** @type {number} */ card) => scene.view.targets?.[card]?.includes(column + 1);
    const card = from && [...from.run, ...liftable(scene.view, from.column)].find(fits);
    if (typeof card === "number") scene.report({ type: "drop", card, column: column + 1 });
    else liftOrDrop();
  }

  function readOut() {
    const { view, strings } = scene;
    const piles = [strings.stock(dealsLeft(view)), strings.homes(view)];
    scene.speak([...piles, ...view.columns.map((_, column) => scene.describe(column))].join(". "));
  }

  const deal = () => scene.report({ type: "deal" });
  /** @type {Record<string, () => void>} */
  const actions = {
    ArrowLeft: () => goTo(cursor.column - 1),
    ArrowRight: () => goTo(cursor.column + 1),
    ArrowUp: () => climb(-1),
    ArrowDown: () => climb(1),
    Enter: () => (cursor.onStock ? deal() : send()),
    r: readOut,
    Space: () => (cursor.onStock ? deal() : liftOrDrop()),
    d: deal,
  };

  /** @param {string} name */
  function actionOf(name) {
    if (name === "Escape" && scene.held) return putBack;
    const column = columnKeys(scene.view.shape).indexOf(name);
    return column < 0 ? actions[name] : () => jump(column);
  }

  element.addEventListener(
    "keydown",
    (event) => {
      const name = keyName(event);
      const action = actionOf(name);
      if (!action || !scene.isInteractive()) return;
      event.preventDefault();
      if (event.repeat && !name.startsWith("Arrow")) return;
      if (name !== "d") element.classList.add("keyed");
      action();
      scene.redraw();
    },
    { signal },
  );
  element.addEventListener("pointerdown", () => element.classList.remove("keyed"), { signal });
  element.addEventListener("keyup", ({ key }) => key === "Tab" && element.classList.add("keyed"), {
    signal,
  });
}

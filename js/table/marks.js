// What is drawn over the cards: the arrow, and frames round a run or a target.

import { h } from "../host/dom.js";
import { boxOf } from "./layout.js";

/** @typedef {import("./layout.js").Box} Box */
/** @typedef {[column: number, height: number]} Place from 1, and from 0 */

/** @type {(element: HTMLElement, box: Box) => HTMLElement} */
export function fit(element, { x, y, w, h: height }) {
  element.style.cssText = `left:${x}px;top:${y}px;width:${w}px;height:${height}px`;
  return element;
}

/** @type {(kind: string, box: Box) => HTMLElement} */
export const frame = (kind, box) => fit(h("div", { class: `mark ${kind}` }), box);

/** @type {(view: View, layout: Layout, column: number) => Box} */
export const topOf = (view, layout, column) =>
  boxOf(layout, column, view.columns[column].slice(-1));

/**
 * A frame round each group of neighbouring places. Of a covered card it takes only what shows.
 * @type {(view: View, layout: Layout, places: Place[]) => HTMLElement[]}
 */
export function placeFrames(view, layout, places) {
  /** @type {(column: number, height: number) => boolean} */
  const has = (column, height) => places.some(([c, at]) => c === column && at === height);
  return places.flatMap(([column, height]) => {
    if (has(column, height - 1)) return [];
    let end = height + 1;
    while (has(column, end)) end++;
    const cards = view.columns[column - 1];
    const box = boxOf(layout, column - 1, cards.slice(height, end));
    const cover = layout.spots[cards[end]];
    return frame("marked", cover ? { ...box, h: cover.y - box.y } : box);
  });
}

/**
 * The frame round what a move takes, and the markup of its arrow.
 * @param {View} view
 * @param {Layout} layout
 * @param {Move} move
 */
export function arrowFor(view, layout, move) {
  const { w, h: tall, stock } = layout;
  if (!move.source) {
    const to = layout.beside
      ? { x: stock.x + w / 2, y: stock.y + stock.h + 0.1 * w }
      : { x: stock.x + stock.w + 0.1 * w, y: stock.y + tall / 2 };
    const from = layout.beside ? { ...to, y: to.y + w } : { ...to, x: to.x + w };
    return { box: stock, markup: arrow(from, to, 0, w) };
  }
  const box = boxOf(layout, move.source - 1, view.columns[move.source - 1].slice(-move.count));
  const target = topOf(view, layout, move.target - 1);
  const side = Math.sign(target.x - box.x) * w;
  // It starts at the run's edge, so that the run's own indexes stay in sight.
  const from = { x: box.x + w / 2 + 0.42 * side, y: box.y + box.h / 2 };
  const to = { x: target.x + w / 2 - 0.1 * side, y: target.y + 0.6 * tall };
  return { box, markup: arrow(from, to, 0.16, w) };
}

/** @type {(from: Point, to: Point, bend: number, w: number) => string} */
function arrow(from, to, bend, w) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const bow = bend * Math.sign(dx);
  const via = { x: from.x + dx / 2 + dy * bow, y: from.y + dy / 2 - dx * bow };
  const angle = Math.atan2(to.y - via.y, to.x - via.x);
  const thick = Math.max(3, 0.07 * w);
  const head = 3.4 * thick;
  /** @type {(back: number, aside: number) => string} */
  const at = (back, aside) =>
    `${to.x - back * Math.cos(angle) - aside * Math.sin(angle)} ${to.y - back * Math.sin(angle) + aside * Math.cos(angle)}`;
  const shaft = `M${from.x} ${from.y}Q${via.x} ${via.y} ${at(head, 0)}`;
  const tip = `M${at(0, 0)}L${at(head, 0.55 * head)} ${at(head, -0.55 * head)}Z`;
  /** @type {(kind: string, extra: number) => string} */
  const layer = (kind, extra) =>
    `<g class="${kind}"><path fill="none" stroke-width="${thick + extra}" d="${shaft}"/><path stroke-width="${1 + extra}" d="${tip}"/></g>`;
  return layer("edge", 3) + layer("body", 0);
}

// The knot of a lost table: frames round the stuck cards, and threads to the cards that one needs.

/** @typedef {[column: number, place: number]} Place The column counts from 1, the place from 0. */
/**
 * @typedef {object} Knot
 * @property {number[]} stuck for each column, how many of its deepest cards no line moves
 * @property {{ spot: Place, needed: Place[] }[]} waits
 * @property {number} leading the wait whose threads are drawn
 */

/**
 * Markup for the table's layer of arrows.
 * @param {View} view
 * @param {Layout} layout
 * @param {Knot} knot
 */
export function knotMarkup(view, layout, { stuck, waits, leading }) {
  const { w, h, band, spots } = layout;
  /** The part of a card that shows. @param {Place} place */
  function stripOf([column, place]) {
    const [at, above] = view.columns[column - 1].slice(place).map((card) => spots[card]);
    return { x: at.x, y: at.y, bottom: above ? above.y : at.y + h };
  }
  /** @type {(kind: string, from: Place, to: Place) => string} */
  function outline(kind, from, to) {
    const [{ x, y }, { bottom }] = [stripOf(from), stripOf(to)];
    return `<rect class="${kind}" x="${x}" y="${y}" width="${w}" height="${bottom - y}" rx="${0.075 * w}"/>`;
  }
  /** It bends, so that one within a column can be seen. @type {(from: Place, to: Place) => string} */
  function thread(from, to) {
    const [a, b] = [from, to].map(stripOf).map(({ x, y }) => ({ x: x + 0.7 * w, y: y + band / 2 }));
    const bow = (0.45 * w) / Math.hypot(b.x - a.x, b.y - a.y);
    const via = { x: (a.x + b.x) / 2 - bow * (b.y - a.y), y: (a.y + b.y) / 2 + bow * (b.x - a.x) };
    const angle = Math.atan2(b.y - via.y, b.x - via.x);
    const [left, right] = [angle - 0.5, angle + 0.5].map(
      (side) => `${b.x - 9 * Math.cos(side)} ${b.y - 9 * Math.sin(side)}`,
    );
    const d = `M${a.x} ${a.y}Q${via.x} ${via.y} ${b.x} ${b.y}M${left}L${b.x} ${b.y} ${right}`;
    return `<path class="halo" d="${d}"/><path class="thread" d="${d}"/>`;
  }
  const { spot, needed = [] } = waits[leading] ?? {};
  const parts = [
    ...stuck.map((count, c) => (count ? outline("stuck", [c + 1, 0], [c + 1, count - 1]) : "")),
    spot ? outline("waiting", spot, spot) : "",
    ...needed.map((place) => outline("needed", place, place)),
    ...needed.map((place) => thread(spot, place)),
  ];
  return `<g class="knot">${parts.join("")}</g>`;
}

// The shape and colour of each kind of node, for the tree and for its legend.

import {
  symbolCircle,
  symbolDiamond2,
  symbolSquare2,
  symbolStar,
  symbolTimes,
  symbolTriangle,
  symbolWye,
} from "d3-shape";

/** @typedef {Record<(typeof COLOURS)[number], string>} Palette */
/** @typedef {{name: string, colour: keyof Palette, symbol: import("d3-shape").SymbolType, area: number, hollow?: boolean}} Mark */

const COLOURS = /** @type {const} */ ([
  "paper",
  "ink",
  "muted",
  "edge",
  "expanded",
  "frontier",
  "duplicate",
  "solution",
  "wall",
  "backward",
]);

/** In the order of the kinds in trace.js. `area` is in units of the radius squared. @type {Mark[]} */
export const KINDS = [
  { name: "expanded", colour: "expanded", symbol: symbolCircle, area: 3.1 },
  { name: "frontier", colour: "frontier", symbol: symbolDiamond2, area: 3.2, hollow: true },
  { name: "duplicate", colour: "duplicate", symbol: symbolTimes, area: 3.6, hollow: true },
  { name: "dropped", colour: "muted", symbol: symbolSquare2, area: 2.6, hollow: true },
];
/** @type {Mark} */
export const GOAL = { name: "goal", colour: "solution", symbol: symbolStar, area: 6 };
/** @type {Mark} */
export const FOLDED = { name: "folded", colour: "expanded", symbol: symbolTriangle, area: 3.6 };

/** @type {(way: number) => import("d3-shape").SymbolType} */
const pointing = (way) => ({
  draw(path, area) {
    const size = Math.sqrt(area) * 0.75;
    path.moveTo(0, way * size);
    path.lineTo(size, -way * size * 0.75);
    path.lineTo(-size, -way * size * 0.75);
    path.closePath();
  },
});

/** The nodes of a game, by role. @type {Record<string, Mark>} */
export const PLAYERS = {
  max: { name: "MAX", colour: "expanded", symbol: pointing(-1), area: 3.2 },
  min: { name: "MIN", colour: "frontier", symbol: pointing(1), area: 3.2 },
  chance: { name: "chance", colour: "backward", symbol: symbolCircle, area: 3.1 },
  leaf: { name: "end", colour: "muted", symbol: symbolSquare2, area: 2.6 },
  pruned: { ...KINDS[2], name: "pruned (never tried)" },
};
/** A triangle is a player there. @type {Mark} */
export const FOLDED_GAME = { ...FOLDED, symbol: symbolWye };
/** The first two kinds, in the tree that grows from the goal. @type {Mark[]} */
export const BACKWARD = KINDS.slice(0, 2).map((mark) => ({
  ...mark,
  name: `${mark.name}, from the goal`,
  colour: "backward",
}));

/** @param {Trace} trace @param {number} node @param {number} status */
export function markOf(trace, node, status) {
  if (trace.kind !== "game")
    return (trace.nodes.backward[node] && BACKWARD[status]) || KINDS[status];
  const role = trace.isPassedOver(node) ? "pruned" : trace.role(node);
  return PLAYERS[role === "roll" ? "chance" : role] ?? KINDS[0];
}

/** @param {Element} element @returns {Palette} */
export function readPalette(element) {
  const style = getComputedStyle(element);
  const entries = COLOURS.map((name) => [name, style.getPropertyValue(`--${name}`)]);
  return Object.fromEntries(entries);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Palette} palette
 * @param {Mark} mark
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 */
export function drawMark(pen, palette, mark, x, y, radius) {
  pen.translate(x, y);
  pen.beginPath();
  mark.symbol.draw(pen, mark.area * radius ** 2);
  pen.translate(-x, -y);
  pen.fillStyle = mark.hollow ? palette.paper : palette[mark.colour];
  pen.fill();
  if (!mark.hollow) return;
  pen.strokeStyle = palette[mark.colour];
  pen.lineWidth = radius > 4 ? 1.8 : 1.2;
  pen.stroke();
}

// Draws a graph or a grid in the marks and colours of the tree.

import { least, sum } from "d3-array";
import { BACKWARD, drawMark, KINDS } from "./marks.js";
import { along, bendOf } from "./roads.js";
import { EXPANDED, FRONTIER } from "./trace.js";

const MOST_NAMED = 80;
const MOST_PRICED = 250;
const MOST_BENT = 400;
const ROOM = 13;
const ARROW = 7;

/**
 * @typedef {object} MapFrame
 * @property {CanvasRenderingContext2D} pen
 * @property {import("./marks.js").Palette} palette
 * @property {import("./map.js").MapData} data
 * @property {Float32Array} xs where each place is on the screen
 * @property {Float32Array} ys
 * @property {number} cell the side of a grid's cell
 * @property {Int8Array} kinds of each place, or -1 if the search has not come to it
 * @property {Uint8Array} sides a bit for each of two searches that has come to a place
 * @property {ArrayLike<number>} [cost] of entering each cell
 * @property {{width: number, height: number}} size
 * @property {number[]} line the places of the solution, once it is found
 * @property {number[]} way the places from the start to the selected node
 * @property {boolean[]} guessed for each of those, whether the step to it is not known
 */

/** @type {(frame: MapFrame, at: number) => import("./marks.js").Mark} */
const markAt = ({ kinds, sides }, at) => (sides[at] === 2 ? BACKWARD : KINDS)[kinds[at]];

/** A square round each place that both sides have reached. @type {(frame: MapFrame, half: number) => void} */
function drawMeetings({ pen, palette, xs, ys, sides }, half) {
  Object.assign(pen, { strokeStyle: palette.solution, lineWidth: 2 });
  for (let at = 0; at < xs.length; at++) {
    if (sides[at] === 3) pen.strokeRect(xs[at] - half, ys[at] - half, 2 * half, 2 * half);
  }
}

/** @param {MapFrame} frame */
export function paintGrid(frame) {
  const { pen, palette, data, xs, ys, cell, kinds, size, cost = [] } = frame;
  const [width, height] = (data.grid ?? []).map((cells) => cells * cell);
  const gap = cell >= 6 ? 1 : 0;
  /** @type {(at: number, colour: string, inset: number) => void} */
  const fill = (at, colour, inset) => {
    const side = cell - 2 * inset;
    pen.fillStyle = colour;
    pen.fillRect(xs[at] - side / 2, ys[at] - side / 2, side, side);
  };
  pen.fillStyle = palette.wall;
  pen.fillRect((size.width - width) / 2, (size.height - height) / 2, width, height);
  // Cells overlap a little, or the wall would show through the seams.
  for (let at = 0; at < xs.length; at++) fill(at, gap ? palette.edge : palette.paper, -0.3);
  for (let at = 0; gap && at < xs.length; at++) fill(at, palette.paper, gap / 2);
  pen.font = "10px system-ui, sans-serif";
  for (let at = 0; at < cost.length; at++) {
    if (cost[at] === 1) continue;
    pen.globalAlpha = 0.06 + cost[at] * 0.045;
    fill(at, palette.wall, gap / 2);
    Object.assign(pen, { globalAlpha: 1, fillStyle: palette.ink });
    if (cell >= 22) pen.fillText(`${cost[at]}`, xs[at] - cell / 2 + 2, ys[at] - cell / 2 + 10);
  }
  const marked = cell >= 12;
  for (let at = 0; at < xs.length; at++) {
    if (kinds[at] !== EXPANDED && kinds[at] !== FRONTIER) continue;
    pen.globalAlpha = marked ? 0.25 : kinds[at] === EXPANDED ? 0.5 : 1;
    fill(at, palette[markAt(frame, at).colour], gap / 2);
    pen.globalAlpha = 1;
    if (marked) drawMark(pen, palette, markAt(frame, at), xs[at], ys[at], Math.min(5, cell / 7));
  }
  drawMeetings(frame, Math.max(2, cell / 2 - 2));
  const radius = Math.max(6, Math.min(11, cell * 0.42));
  drawWays(frame, Math.max(3, Math.min(10, cell / 2.2)), radius + 2);
  pen.font = `600 ${Math.round(radius * 1.3)}px system-ui, sans-serif`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  for (const at of [data.start, ...data.goals]) {
    disc(pen, xs[at], ys[at], radius);
    pen.fillStyle = at === data.start ? palette.ink : palette.solution;
    pen.fill();
    pen.fillStyle = palette.paper;
    pen.fillText(at === data.start ? "S" : "G", xs[at], ys[at] + 0.5);
  }
}

/** @param {MapFrame} frame */
export function paintGraph(frame) {
  const { pen, palette, data, xs, ys, kinds, size } = frame;
  const radius = Math.max(1.5, Math.min(6, Math.sqrt((size.width * size.height) / xs.length) / 7));
  pen.strokeStyle = pen.fillStyle = palette.edge;
  pen.lineWidth = 1.2;
  for (const [from, to, , oneWay] of data.edges ?? []) {
    pen.beginPath();
    pen.moveTo(xs[from], ys[from]);
    roadTo(frame, from, to);
    pen.stroke();
    if (oneWay && radius > 3) drawArrowhead(frame, from, to, radius + 4);
  }
  drawWays(frame, radius + 3, radius + 5);
  for (let at = 0; at < xs.length; at++) {
    if (kinds[at] === EXPANDED || kinds[at] === FRONTIER) {
      drawMark(pen, palette, markAt(frame, at), xs[at], ys[at], radius);
    } else {
      disc(pen, xs[at], ys[at], radius * 0.6);
      pen.fillStyle = palette.duplicate;
      pen.fill();
    }
  }
  pen.strokeStyle = palette.solution;
  pen.lineWidth = 2;
  for (const at of data.goals) {
    disc(pen, xs[at], ys[at], radius + 4);
    pen.stroke();
  }
  drawMeetings(frame, radius + 4);
  drawWords(frame, radius);
}

/** @type {WeakMap<object, {size: object, known: Map<number, number[]>}>} by graph, at one size */
const bends = new WeakMap();

/** A road's control point. @type {(frame: MapFrame, from: number, to: number) => number[]} */
function bend({ data, xs, ys, size }, from, to) {
  if (data.grid || xs.length > MOST_BENT) return [(xs[from] + xs[to]) / 2, (ys[from] + ys[to]) / 2];
  let kept = bends.get(xs);
  if (kept?.size !== size) kept = { size, known: new Map() };
  bends.set(xs, kept);
  const key = from * xs.length + to;
  const room = Math.min(ROOM, Math.sqrt((size.width * size.height) / xs.length) / 6);
  const point = kept.known.get(key) ?? bendOf(xs, ys, from, to, room);
  kept.known.set(key, point);
  return point;
}

/** @type {(frame: MapFrame, from: number, to: number) => void} */
function roadTo(frame, from, to) {
  const [x, y] = bend(frame, from, to);
  frame.pen.quadraticCurveTo(x, y, frame.xs[to], frame.ys[to]);
}

/** @type {(pen: CanvasRenderingContext2D, x: number, y: number, radius: number) => void} */
function disc(pen, x, y, radius) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

/** @type {(frame: MapFrame, from: number, to: number, short: number) => void} */
function drawArrowhead(frame, from, to, short) {
  const { pen, xs, ys } = frame;
  const [x, y] = bend(frame, from, to);
  pen.save();
  pen.translate(xs[to], ys[to]);
  pen.rotate(Math.atan2(y - ys[to], x - xs[to]));
  pen.beginPath();
  pen.moveTo(short, 0);
  pen.lineTo(short + ARROW, ARROW / 2);
  pen.lineTo(short + ARROW, -ARROW / 2);
  pen.fill();
  pen.restore();
}

/**
 * The solution as a broad band, and the way to the selected node as a thin line with a ring.
 * @param {MapFrame} frame @param {number} band @param {number} ring
 */
function drawWays(frame, band, ring) {
  const { pen, palette, xs, ys, line, way, guessed } = frame;
  pen.save();
  pen.lineJoin = "round";
  pen.beginPath();
  pen.moveTo(xs[line[0]], ys[line[0]]);
  for (let index = 1; index < line.length; index++) roadTo(frame, line[index - 1], line[index]);
  Object.assign(pen, { strokeStyle: palette.solution, lineWidth: band, globalAlpha: 0.6 });
  pen.stroke();
  Object.assign(pen, { strokeStyle: palette.ink, lineWidth: 1.5, globalAlpha: 1 });
  for (let index = 1; index < way.length; index++) {
    pen.setLineDash(guessed[index] ? [3, 3] : []);
    pen.beginPath();
    pen.moveTo(xs[way[index - 1]], ys[way[index - 1]]);
    roadTo(frame, way[index - 1], way[index]);
    pen.stroke();
  }
  pen.setLineDash([]);
  const end = way[way.length - 1];
  disc(pen, xs[end], ys[end], ring);
  pen.stroke();
  pen.restore();
}

/** Names, then costs. Each takes the first of its spots that is free, or else the least crowded. */
function drawWords(/** @type {MapFrame} */ frame, /** @type {number} */ radius) {
  const { pen, palette, data, xs, ys, size } = frame;
  const { names = [], edges = [], start, goals } = data;
  const few = names.length <= MOST_NAMED;
  const taken = few ? names.map((_, at) => [xs[at], ys[at], radius + 1, radius + 1]) : [];
  /** @type {(words: string, colour: string, spots: (half: number) => number[][]) => void} */
  const write = (words, colour, spots) => {
    const half = pen.measureText(words).width / 2 + 1;
    const placed = spots(half).map(([x, y]) => [Math.max(half, Math.min(size.width - half, x)), y]);
    /** @param {number[]} spot */
    const overlap = ([x, y]) =>
      sum(
        taken,
        ([a, b, w, h]) =>
          Math.max(0, w + half - Math.abs(a - x)) * Math.max(0, h + 6 - Math.abs(b - y)),
      );
    const [x, y] = placed.find((spot) => !overlap(spot)) ?? least(placed, overlap) ?? placed[0];
    taken.push([x, y, half, 6]);
    Object.assign(pen, { fillStyle: palette.paper, globalAlpha: 0.85 });
    pen.fillRect(x - half, y - 6, 2 * half, 12);
    Object.assign(pen, { fillStyle: colour, globalAlpha: 1 });
    pen.fillText(words, x, y);
  };
  Object.assign(pen, { textAlign: "center", textBaseline: "middle" });
  const far = radius + 11;
  for (const at of new Set([start, ...goals, ...(few ? names.keys() : [])])) {
    pen.font = `${at === start || goals.includes(at) ? 700 : 400} 11.5px system-ui, sans-serif`;
    const [x, y] = [xs[at], ys[at]];
    write(names[at], palette.ink, (half) => [
      [x, y + far],
      [x, y - far],
      [x + half + radius + 6, y],
      [x - half - radius - 6, y],
    ]);
  }
  pen.font = "10px system-ui, sans-serif";
  for (const [from, to, cost, oneWay] of few && data.weighted && edges.length <= MOST_PRICED
    ? edges
    : []) {
    // The cost of an edge that goes one way stands nearer to its head.
    const shares = oneWay ? [0.62, 0.72, 0.55] : [0.5, 0.38, 0.62, 0.28, 0.72];
    const [x, y] = bend(frame, from, to);
    const spots = shares.map((t) => [along(xs[from], x, xs[to], t), along(ys[from], y, ys[to], t)]);
    const [a, b] = spots[0];
    write(cost, palette.muted, (half) => [
      ...spots,
      [a, b - 9],
      [a, b + 9],
      [a - half - 2, b],
      [a + half + 2, b],
    ]);
  }
}

// Draws a scene. A node with room gets its own shape, and words if they fit. Crowded nodes share a
// bar, and crowded edges a fan, so that the work depends on the pixels and not on the nodes.

import { ticks } from "d3-array";
import { number } from "../host/words.js";
import { BACKWARD, drawMark, FOLDED, FOLDED_GAME, GOAL, KINDS, markOf } from "./marks.js";
import { DUPLICATE } from "./trace.js";
import { tagOf } from "./words.js";

const SHAPE_ROOM = 6;
export const LABEL_ROOM = { x: 70, y: 12.5 };
const MOST_MEASURED = 2000;
const CELL = 2;
const RULER = 22;
const DASHES = [3, 4];
const FONT = "11px system-ui, sans-serif";
/** From a node to its words, and from those to the edge of the canvas. */
const LABEL_MARGINS = 16;

/**
 * @typedef {object} Frame
 * @property {CanvasRenderingContext2D} pen
 * @property {import("./marks.js").Palette} palette
 * @property {import("./scene.js").Scene} scene
 * @property {import("./camera.js").Camera} camera
 * @property {Float32Array} xs where each place of the scene is on the screen
 * @property {Float32Array} ys
 * @property {number} step
 * @property {number} current the place of the node that this step expands, or -1
 * @property {number} selected
 */

/** @param {Frame} frame @returns {number} how many nodes had to share a bar */
export function paint(frame) {
  const { pen, camera } = frame;
  const { x, y } = camera;
  pen.clearRect(0, 0, x.size, y.size);
  pen.font = FONT;
  pen.textBaseline = "middle";
  pen.lineCap = pen.lineJoin = "round";
  const { roomy, cells, crowded } = survey(frame);
  drawEdges(frame);
  drawLines(frame);
  drawBars(frame, cells);
  for (const place of roomy) drawNode(frame, place);
  if (x.scale >= LABEL_ROOM.x) for (const place of roomy) drawLabel(frame, place);
  drawHighlights(frame);
  drawRuler(frame);
  return crowded;
}

/** The room that the words of the last column need. @param {CanvasRenderingContext2D} pen @param {import("./scene.js").Scene} scene @param {number} step */
export function lastLabelRoom(pen, { trace, size, level, depth, node }, step) {
  let longest = "";
  for (let place = 0; place < size && size <= MOST_MEASURED; place++) {
    if (level[place] !== depth) continue;
    const words = `${nameOf(trace, node[place])}  ${tagOf(trace, node[place], step)}`;
    if (words.length > longest.length) longest = words;
  }
  pen.font = FONT;
  return pen.measureText(longest).width * 1.1 + LABEL_MARGINS;
}

/** The cell of a grid shows on the map, and would crowd the tree. @type {(trace: Trace, node: number) => string} */
const nameOf = (trace, node) => (trace.data.map?.grid ? trace.move(node) : trace.label(node));

/** The cells that cover an axis. @param {{size: number}} axis */
const cellsOn = ({ size }) => Math.floor(size / CELL) + 1;

/**
 * The nodes in sight that have room. The others are counted, and set their kind's bit in a cell.
 * @param {Frame} frame
 */
function survey({ scene, camera: { x, y }, xs, ys, step }) {
  const { trace, room, node, size } = scene;
  const down = cellsOn(y);
  const cells = new Uint8Array(cellsOn(x) * down);
  const needed = x.scale < SHAPE_ROOM ? Number.NaN : SHAPE_ROOM / y.scale;
  const [width, height] = [x.size, y.size];
  const [{ backward }, { isTwoSided }] = [trace.nodes, trace];
  const roomy = [];
  let crowded = 0;
  for (let place = 0; place < size; place++) {
    const left = xs[place];
    const top = ys[place];
    if (left < -130 || left > width || top < 0 || top > height) continue;
    if (room[place] >= needed) roomy.push(place);
    else if (left >= 0) {
      crowded++;
      const cell = (((left | 0) / CELL) | 0) * down + (((top | 0) / CELL) | 0);
      const status = trace.status(node[place], step);
      cells[cell] |=
        1 <<
        (isTwoSided && status < DUPLICATE && backward[node[place]]
          ? KINDS.length + status
          : status);
    }
  }
  return { roomy, cells, crowded };
}

/** One edge. It leaves late, to keep clear of its parent's words. */
function traceEdge(/** @type {Frame} */ { pen, xs, ys, scene }, /** @type {number} */ place) {
  const up = scene.up[place];
  const bend = xs[up] + (xs[place] - xs[up]) * 0.6;
  pen.moveTo(xs[up], ys[up]);
  pen.bezierCurveTo(bend, ys[up], bend, ys[place], xs[place], ys[place]);
}

/** @param {Frame} frame */
function drawEdges(frame) {
  const { pen, scene, camera, xs, ys, palette } = frame;
  const { children, lastChild, up, size } = scene;
  const { x, y } = camera;
  const down = cellsOn(y);
  const drawn = new Uint8Array(cellsOn(x) * down);
  const isFan = new Uint8Array(size);
  // Between depths this close, the bars alone show a narrow branch.
  const thinnest = x.scale < 3 ? 8 * CELL : x.scale < 16 ? CELL : 0;
  pen.strokeStyle = pen.fillStyle = palette.edge;
  pen.lineWidth = 1;
  for (let place = 0; place < size; place++) {
    if (up[place] >= 0 && !isFan[up[place]] && xs[place] > 0 && xs[up[place]] < x.size) {
      const from = ys[up[place]];
      if (Math.max(from, ys[place]) > 0 && Math.min(from, ys[place]) < y.size) {
        const node = scene.node[place];
        const guessed = scene.trace.isGuessed(node) || scene.trace.isPassedOver(node);
        if (guessed) pen.setLineDash(DASHES);
        pen.beginPath();
        traceEdge(frame, place);
        pen.stroke();
        if (guessed) pen.setLineDash([]);
      }
    }
    if (!children[place]) continue;
    const top = ys[place + 1];
    const height = ys[lastChild[place]] - top;
    const pitch = children[place] > 1 ? height / (children[place] - 1) : y.scale;
    if (pitch >= 3 && x.scale >= 3) continue;
    isFan[place] = 1;
    if (height < thinnest || top + height < 0 || top > y.size) continue;
    if (xs[place + 1] < 0 || xs[place] > x.size) continue;
    if (height < CELL || x.scale < 3) {
      const cell = ((Math.max(0, xs[place]) / CELL) | 0) * down + ((Math.max(0, top) / CELL) | 0);
      if (drawn[cell]) continue;
      drawn[cell] = 1;
      pen.globalAlpha = x.scale < 3 ? 0.2 : 0.55;
      pen.fillRect(xs[place] | 0, top | 0, Math.ceil(x.scale), Math.max(1, height | 0));
    } else {
      pen.globalAlpha = 0.5;
      pen.beginPath();
      pen.moveTo(xs[place], ys[place]);
      pen.lineTo(xs[place + 1], top - 0.4);
      pen.lineTo(xs[place + 1], top + height + 0.4);
      pen.fill();
    }
    pen.globalAlpha = 1;
  }
}

/** The solution as a broad band, and the way to the selected node as a thin line. */
function drawLines(/** @type {Frame} */ frame) {
  const { pen, scene, palette, xs, ys, camera } = frame;
  /** @type {(places: number[], colour: string, width: number) => void} */
  const stroke = (places, colour, width) => {
    pen.beginPath();
    let end = -1;
    for (const place of places) {
      if (camera.x.scale >= 3) {
        if (xs[place] > 0 && xs[scene.up[place]] < camera.x.size) traceEdge(frame, place);
      } else if (end < 0 || Math.abs(xs[place] - xs[end]) + Math.abs(ys[place] - ys[end]) >= 3) {
        pen.lineTo(xs[place], ys[place]);
        end = place;
      }
    }
    pen.strokeStyle = colour;
    pen.lineWidth = width;
    pen.stroke();
  };
  pen.globalAlpha = 0.45;
  stroke(scene.solution, palette.solution, 7);
  const [ahead, behind] = scene.trace.data.meeting.map((node) => scene.find(node));
  if (ahead >= 0 && behind >= 0) {
    pen.beginPath();
    pen.moveTo(xs[ahead], ys[ahead]);
    const beyond = Math.max(xs[ahead], xs[behind]) + 60;
    pen.bezierCurveTo(beyond, ys[ahead], beyond, ys[behind], xs[behind], ys[behind]);
    pen.setLineDash([1, 11]);
    pen.stroke();
    pen.setLineDash([]);
  }
  pen.globalAlpha = 1;
  const way = [];
  for (let place = frame.selected; scene.up[place] >= 0; place = scene.up[place]) way.push(place);
  const isGuessed = (/** @type {number} */ place) => scene.trace.isGuessed(scene.node[place]);
  const apart = camera.x.scale >= 3;
  stroke(apart ? way.filter((place) => !isGuessed(place)) : way, palette.ink, 1);
  pen.setLineDash(DASHES);
  if (apart) stroke(way.filter(isGuessed), palette.ink, 1);
  pen.setLineDash([]);
}

/** Each kind has its own lane within a bar, where the depths are far enough apart for that. */
function drawBars(/** @type {Frame} */ { pen, camera, palette }, /** @type {Uint8Array} */ cells) {
  const down = cellsOn(camera.y);
  const lane = Math.min(5, camera.x.scale / 4.5);
  const used = [];
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell]) used.push(cell);
  const marks = [...KINDS, ...BACKWARD];
  for (let kind = marks.length - 1; kind >= 0; kind--) {
    const bit = 1 << kind;
    pen.fillStyle = palette[marks[kind].colour];
    let cell = -1;
    for (const first of used) {
      if (first <= cell || !(cells[first] & bit)) continue;
      cell = first;
      while ((cell + 1) % down && cells[cell + 1] & bit) cell++;
      const left = Math.round(
        Math.floor(first / down) * CELL + 1 + ((kind % KINDS.length) - 0.5) * lane,
      );
      const width = Math.round(Math.max(CELL, lane));
      pen.fillRect(left, (first % down) * CELL, width, (cell - first + 1) * CELL);
    }
  }
}

/** @param {Frame} frame @param {number} place */
const radiusOf = ({ scene, camera }, place) =>
  Math.max(2.4, Math.min(5.5, Math.min(scene.room[place] * camera.y.scale, camera.x.scale) / 2.9));

/** @param {Frame} frame @param {number} place */
function drawNode(frame, place) {
  const { pen, palette, scene, xs, ys } = frame;
  const node = scene.node[place];
  const kind = scene.trace.status(node, frame.step);
  const radius = radiusOf(frame, place);
  const folded = scene.trace.kind === "game" ? FOLDED_GAME : FOLDED;
  drawMark(
    pen,
    palette,
    scene.folded[place] ? folded : markOf(scene.trace, node, kind),
    xs[place],
    ys[place],
    radius,
  );
  // A duplicate that was taken up again all the same wears a small cross.
  if (kind !== DUPLICATE && scene.trace.nodes.repeat[node] && radius > 3) {
    drawMark(pen, palette, KINDS[DUPLICATE], xs[place] - 2.1 * radius, ys[place], radius * 0.65);
  }
}

/** @param {Frame} frame @param {number} place */
function drawLabel({ pen, palette, scene, camera, xs, ys, step }, place) {
  if (scene.room[place] * camera.y.scale < LABEL_ROOM.y) return;
  const { trace } = scene;
  const node = scene.node[place];
  const toEdge = camera.x.size - xs[place] - LABEL_MARGINS;
  const room = Math.min(
    toEdge,
    scene.level[place] === scene.depth ? Infinity : camera.x.scale - 20,
  );
  if (room < 10) return;
  const move = nameOf(trace, node);
  const figure = scene.folded[place]
    ? `+${number(trace.descendants(node, step))}`
    : tagOf(trace, node, step);
  const isGame = trace.kind === "game";
  const forms = [`${move}${isGame && figure ? ":" : " "} ${figure}`];
  // Short of room, the visits or the value that was backed up are the last to go.
  const chief = /[×→].*/.exec(figure)?.[0];
  if (chief) forms.push(`${move}${isGame ? ":" : ""} ${chief}`);
  forms.push(scene.folded[place] || (isGame && figure) ? figure : move);
  let words = forms.find((form) => pen.measureText(form).width <= room) ?? forms[forms.length - 1];
  const isTooWide = () => pen.measureText(words).width > room;
  while (isTooWide() && words.length > 2) words = `${words.slice(0, -2)}…`;
  pen.fillStyle = palette.paper;
  pen.globalAlpha = 0.88;
  pen.fillRect(xs[place] + 10, ys[place] - 6, pen.measureText(words).width + 4, 12);
  pen.globalAlpha = 1;
  pen.fillStyle = trace.status(node, step) < DUPLICATE ? palette.ink : palette.muted;
  pen.fillText(words, xs[place] + 12, ys[place] + 0.5);
}

/** The goal, the node in hand and the selected one always show, however crowded they are. */
function drawHighlights(/** @type {Frame} */ frame) {
  const { pen, palette, scene, xs, ys, current, selected } = frame;
  for (const place of [current, selected]) if (place >= 0) drawNode(frame, place);
  const goal = scene.find(scene.trace.goal);
  if (goal >= 0) drawMark(pen, palette, GOAL, xs[goal], ys[goal], 5.5);
  pen.lineWidth = 1.8;
  pen.strokeStyle = palette.ink;
  pen.beginPath();
  if (current >= 0) pen.arc(xs[current], ys[current], 9, 0, 2 * Math.PI);
  if (selected >= 0 && selected !== current) pen.rect(xs[selected] - 9, ys[selected] - 9, 18, 18);
  pen.stroke();
}

/** @param {Frame} frame */
function drawRuler({ pen, palette, scene, camera: { x } }) {
  pen.fillStyle = palette.paper;
  pen.fillRect(0, 0, x.size, RULER);
  pen.fillStyle = palette.muted;
  pen.textAlign = "center";
  const from = Math.max(0, -x.shift / x.scale);
  const to = Math.min(scene.depth, (x.size - x.shift) / x.scale);
  const depths = ticks(from, to, Math.max(1, ((to - from) * x.scale) / 64));
  depths
    .filter((depth) => Number.isInteger(depth) && x.at(depth) > 20)
    .forEach((depth, index) => {
      pen.fillText(`${index ? "" : "depth "}${number(depth)}`, x.at(depth), 12);
    });
  pen.textAlign = "left";
}

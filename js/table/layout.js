// Where everything lies, in pixels. A pure function of the view and the table's size.

import { INDEX_HEIGHT } from "./art.js";
import { dealsLeft } from "./view.js";

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {Point & { w: number, h: number }} Box */
/**
 * @typedef {Point & { z: number, pile: string, up: boolean, buried: boolean, folded?: boolean }} Spot
 * `pile` is "stock", "home" or a column's number. A `buried` card lies squarely under another, and a
 * `folded` one shows too little for its index.
 */
/** @typedef {ReturnType<typeof layOut>} Layout */
/** @typedef {{ width: number, height: number, xray: boolean }} Space */
/**
 * What a card that is covered shows. One "within" a run is known from the run's two ends.
 * @typedef {"down" | "up" | "within"} Kind
 */
/** @typedef {Record<Kind, number>} Steps how much shows of each kind */

// Lengths are in card widths.
const TALL = 1.4;
const GAP = 0.12;
const LOOSE = { up: 0.36, down: 0.15 };
const TIGHT_DOWN = 0.05;
const FOLDED = 0.15;
const COLUMN_ROOM = 5;
const ROOM_PER_LAID_CARD = 1.25;
const FLANKS = 2.3;
const PACKET_STEP = 0.26;

const SMALL_BELOW_PX = 56;
const FOLD_SMALL_BELOW_PX = 36;
const LOW_BELOW_PX = 450;
const LABEL_PX = 20;
const NUMBER_PX = 13;

/** The share of an index that must show for it to be read. */
const LEGIBLE = 0.75;
const RANKS = "A23456789TJQK";

/** @type {(under?: string, over?: string) => boolean} */
const isJoined = (under, over) =>
  Boolean(under && over && under[1] === over[1] && RANKS.includes(over[0] + under[0]));

/**
 * For each column, the kinds of all its cards but the top one.
 * @param {View} view
 * @param {boolean} xray
 * @returns {Kind[][]}
 */
const kindsOf = ({ columns, down, faces }, xray) =>
  columns.map((cards, c) =>
    cards.slice(0, -1).map((card, i) => {
      if (i <= down[c]) return i < down[c] && !xray ? "down" : "up";
      const [under, face, over] = [cards[i - 1], card, cards[i + 1]].map((id) => faces[id]);
      return isJoined(under, face) && isJoined(face, over) ? "within" : "up";
    }),
  );

/** @type {(kinds: Kind[], steps: Steps) => number} */
const lengthOf = (kinds, steps) => kinds.reduce((sum, kind) => sum + steps[kind], 0);

/**
 * The widest card that leaves the columns a given length.
 * @param {Shape} shape
 * @param {Space} space
 * @param {{ beside: boolean, index: number, room: number }} plan
 */
function fittingWidth(shape, { width, height, xray }, { beside, index, room }) {
  const head = beside ? 0 : TALL + 2 * GAP;
  const tray = xray ? shape.deals * index : 0;
  const labels = NUMBER_PX + (xray ? LABEL_PX : 0);
  const across = shape.columns + (beside ? FLANKS : 0);
  return Math.min(
    width / (across + (across + 1) * GAP * (width < 480 ? 0.6 : 1)),
    (height - labels) / (head + Math.max(COLUMN_ROOM, room) + tray + 3 * GAP),
  );
}

/**
 * Whether the stock and the homes flank the columns, and do not head them. That leaves more height
 * for a low table, or for a game of long columns. It does not change as the game goes on.
 * @param {Shape} shape
 * @param {Space} space
 */
function isBeside(shape, space) {
  if (space.height < LOW_BELOW_PX && space.width > 1.5 * space.height) return true;
  const room = (ROOM_PER_LAID_CARD * shape.laid) / shape.columns;
  const fit = (/** @type {boolean} */ beside) =>
    fittingWidth(shape, { ...space, xray: false }, { beside, index: 0, room });
  return room > COLUMN_ROOM && fit(true) > 0.9 * fit(false);
}

/**
 * Cards shrink until the tallest column shows every index. Before they become hard to read, the
 * runs of that column fold instead.
 * @param {Shape} shape
 * @param {Space} space
 * @param {boolean} beside
 * @param {Kind[][]} kinds
 */
function cardSize(shape, space, beside, kinds) {
  /** @type {(index: number, foldBelow: number) => number} */
  function widest(index, foldBelow) {
    const [open, folded] = [index, FOLDED].map((within) => {
      const steps = { down: TIGHT_DOWN, up: index, within };
      const room = TALL + Math.max(0, ...kinds.map((column) => lengthOf(column, steps)));
      return fittingWidth(shape, space, { beside, index, room });
    });
    return Math.max(8, Math.floor(Math.max(open, Math.min(foldBelow, folded))));
  }
  const full = widest(INDEX_HEIGHT.full, SMALL_BELOW_PX);
  return full >= SMALL_BELOW_PX
    ? { w: full, small: false, index: INDEX_HEIGHT.full }
    : {
        w: widest(INDEX_HEIGHT.small, FOLD_SMALL_BELOW_PX),
        small: true,
        index: INDEX_HEIGHT.small,
      };
}

/**
 * @param {View} view
 * @param {Space} space
 */
export function layOut(view, space) {
  const { width, height, xray } = space;
  const { shape } = view;
  const beside = isBeside(shape, space);
  const kinds = kindsOf(view, xray);
  const { w, small, index } = cardSize(shape, space, beside, kinds);
  const h = Math.round(w * TALL);
  const across = shape.columns + (beside ? FLANKS : 0);
  // Cards that have shrunk leave their columns where they were, within reach of a finger.
  const usual = cardSize(shape, space, beside, []).w;
  const usualPitch = usual + Math.min((width - across * usual) / (across + 1), 0.3 * usual);
  const pitch = Math.min(usualPitch, 2 * w);
  const gap = pitch - w;
  const margin = Math.round(1.5 * GAP * w);
  /** @type {(column: number) => number} */
  const xOf = (column) => Math.round((width - shape.columns * pitch + gap) / 2 + column * pitch);
  const top = Math.round((beside ? 0 : margin + h) + Math.max(NUMBER_PX, 2 * GAP * w));
  const trayTop = height - dealsLeft(view) * index * w - 2;
  const isLaidOut = xray && (!view.stock.length || view.stock.some((card) => view.faces[card]));
  const tray = isLaidOut && view.stock.length ? trayTop - LABEL_PX : null;
  const bottom = (tray ?? height) - margin;

  /** @type {Spot[]} */
  const spots = [];
  const columns = view.columns.map((cards, c) => {
    const steps = tighten(kinds[c], (bottom - top - h) / w, index);
    let y = top;
    cards.forEach((card, i) => {
      const up = i >= view.down[c];
      const folded = kinds[c][i] === "within" && steps.within < LEGIBLE * index;
      const place = { x: xOf(c), y: Math.round(y), z: i + 1 };
      spots[card] = { ...place, pile: `${c + 1}`, up, buried: false, folded };
      y += w * (steps[kinds[c][i]] ?? 0);
    });
    return { x: xOf(c), y: top, w, h };
  });

  const fan = Math.round(PACKET_STEP * w);
  const spread = Math.max(0, dealsLeft(view) - 1) * fan;
  const stock = beside
    ? { x: xOf(-1.15), y: margin, w, h: h + (isLaidOut ? 0 : spread) }
    : { x: xOf(0), y: margin, w: w + (isLaidOut ? 0 : spread), h };
  view.stock.forEach((card, i) => {
    const deal = Math.floor(i / shape.columns);
    const offset = spread - deal * fan;
    const z = view.stock.length - i;
    const place = isLaidOut
      ? { x: xOf(i % shape.columns), y: Math.round(trayTop + deal * index * w), z: 60 + i }
      : { x: stock.x + (beside ? 0 : offset), y: stock.y + (beside ? offset : 0), z };
    spots[card] = {
      ...place,
      pile: "stock",
      up: false,
      buried: !isLaidOut && i % shape.columns > 0,
    };
  });

  const homeStep = Math.min(h + gap, (bottom - margin - h) / (shape.homes - 1));
  const homes = Array.from({ length: shape.homes }, (_, i) =>
    beside
      ? {
          x: xOf(shape.columns + 0.15),
          y: Math.round(margin + i * homeStep),
          w,
          h: Math.min(h, homeStep - 3),
        }
      : { x: xOf(shape.columns - shape.homes + i), y: margin, w, h },
  );
  view.homes.forEach((cards, home) => {
    const { x, y } = homes[home];
    cards.forEach((card, i) => {
      spots[card] = {
        x,
        y,
        z: cards.length * (home + 1) - i,
        pile: "home",
        up: true,
        buried: i > 0,
      };
    });
  });
  return { w, h, pitch, small, beside, band: index * w, spots, columns, stock, homes, tray };
}

/**
 * The steps between a column's cards. Face-down cards give way first, since they show nothing, and
 * the cards within a run are the only others to lose their index.
 * @param {Kind[]} kinds
 * @param {number} room
 * @param {number} index
 * @returns {Steps}
 */
function tighten(kinds, room, index) {
  const loose = Math.max(LOOSE.up, index + 0.08);
  const stages = [
    [LOOSE.down, loose, loose],
    [LOOSE.down, index + 0.05, index + 0.05],
    [TIGHT_DOWN, index + 0.05, index + 0.05],
    [TIGHT_DOWN, index, index],
    [TIGHT_DOWN, index, FOLDED],
    [0, 0, 0],
  ].map(([down, up, within]) => ({ down, up, within }));
  const fitting = stages.findIndex((steps) => lengthOf(kinds, steps) <= Math.max(0, room));
  if (!fitting) return stages[0];
  const [over, under] = stages.slice(fitting - 1);
  const share = (room - lengthOf(kinds, under)) / (lengthOf(kinds, over) - lengthOf(kinds, under));
  const step = (/** @type {Kind} */ kind) => under[kind] + share * (over[kind] - under[kind]);
  return { down: step("down"), up: step("up"), within: step("within") };
}

/**
 * The box round some cards of one column, or the column's slot if there are none.
 * @param {Layout} layout
 * @param {number} column
 * @param {number[]} cards
 * @returns {Box}
 */
export function boxOf({ spots, columns, w, h }, column, cards) {
  if (!cards.length) return columns[column];
  const { x, y } = spots[cards[0]];
  return { x, y, w, h: spots[cards[cards.length - 1]].y - y + h };
}

/** @type {(box: Box, point: Point, slack?: number) => boolean} */
export const holds = (box, { x, y }, slack = 0) =>
  x >= box.x - slack && x <= box.x + box.w + slack && y >= box.y && y <= box.y + box.h;

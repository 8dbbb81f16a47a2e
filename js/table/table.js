// The card table of all three widgets. It draws views and reports gestures, and knows no rule.

import { h, onResize, picture, prefersStillness, write } from "../host/dom.js";
import { createCards } from "./cards.js";
import { cardAtCursor, listenToKeys } from "./keyboard.js";
import { knotMarkup } from "./knot.js";
import { boxOf, layOut } from "./layout.js";
import { arrowFor, fit, frame, placeFrames, topOf } from "./marks.js";
import { listenToPointer } from "./pointer.js";
import { ENGLISH } from "./strings.js";
import { dealsLeft, locate } from "./view.js";

export { default as tableStyles } from "./table.css";

/** @typedef {{ card: number, by: Point | null, over: number | null }} Held `by` is null for keys. */
/** @typedef {ReturnType<typeof createTable>} Table */

/**
 * @typedef {object} DrawOptions
 * @property {boolean} [animate] false while scrubbing
 * @property {boolean} [opening] deal the cards out, as for a new game
 * @property {Move | null} [arrow] a move to point out
 * @property {Move | null} [better] another, in the coach's colour
 * @property {import("./knot.js").Knot | null} [knot] why the position is lost
 * @property {import("./marks.js").Place[]} [marked] cards or empty columns that a sentence names
 * @property {Move[]} [noted] the arrows of a note
 * @property {boolean} [xray] show every face that the view holds, and the order of the stock
 * @property {boolean} [interactive] report gestures
 * @property {TableGesture[]} [queued] gestures to mark as not yet answered
 * @property {import("./strings.js").TableStrings} [strings]
 */

/**
 * What the pointer and the keyboard work on.
 * @typedef {object} Scene
 * @property {View} view
 * @property {Layout} layout
 * @property {import("./strings.js").TableStrings} strings
 * @property {import("./keyboard.js").Cursor} cursor
 * @property {Held | null} held
 * @property {() => boolean} isInteractive
 * @property {(held: Held | null) => void} hold
 * @property {(gesture: TableGesture) => void} report
 * @property {(column: number) => string} describe
 * @property {(text: string) => void} speak
 * @property {() => void} redraw
 */

/** @type {View} */
const BARE = {
  shape: { columns: 1, homes: 0, deals: 0, laid: 0 },
  columns: [[]],
  down: [0],
  stock: [],
  homes: [],
  faces: [],
};

/** @type {(parent: HTMLElement, count: number, make: () => HTMLElement) => HTMLElement[]} */
function childrenOf(parent, count, make) {
  if (parent.children.length !== count)
    parent.replaceChildren(...Array.from({ length: count }, make));
  return /** @type {HTMLElement[]} */ ([...parent.children]);
}

/**
 * The table fills its parent's width. Its height is `--table-height`, or else suits the width.
 * @param {Pick<Host, "signal" | "announce">} host
 * @param {(gesture: TableGesture) => void} [onGesture]
 */
export function createTable({ signal, announce }, onGesture) {
  const cards = createCards();
  /** @type {(kind: string) => HTMLElement} */
  const slot = (kind) => h("div", { class: `slot ${kind}`, role: "img" });
  const stock = slot("stock");
  const columns = h("div");
  const home = h("div", { role: "img" });
  const tray = h("div", { class: "tray", hidden: true });
  const marks = h("div", { class: "marks" });
  const arrow = picture("", "", "arrow");
  const element = h(
    "div",
    { class: "table" },
    stock,
    home,
    columns,
    tray,
    cards.pack,
    marks,
    arrow,
  );

  /** @type {DrawOptions} */
  let options = {};
  let size = { width: 0, height: 0 };
  let placed = "";
  /** @type {number | null} The card that the cursor stays on when it moves. */
  let followed = null;

  /** @type {Scene} */
  const scene = {
    view: BARE,
    layout: layOut(BARE, { ...size, xray: false }),
    strings: ENGLISH,
    cursor: { column: 0, depth: 0, onStock: false },
    held: null,
    isInteractive: () => Boolean(options.interactive && placed),
    hold(held) {
      const carrying = held?.by && held.card === scene.held?.card;
      if (!held && !scene.held) return;
      scene.held = held;
      if (carrying) drawHand();
      else render(true);
    },
    report(gesture) {
      scene.held = null;
      followed = gesture.type === "deal" ? null : gesture.card;
      onGesture?.(gesture);
      render(true);
    },
    describe(column) {
      const { view, strings } = scene;
      const names = view.columns[column]
        .filter((id, place) => place >= view.down[column] || (options.xray && view.faces[id]))
        .map((id) => (view.faces[id] ? strings.card(view.faces[id]) : "?"));
      return strings.column(column + 1, view.down[column], names);
    },
    speak: announce,
    redraw: drawHand,
  };

  /** @param {boolean} animate */
  function render(animate, opening = false) {
    if (!size.width || !size.height || scene.view === BARE) return;
    const { view, held } = scene;
    const xray = Boolean(options.xray);
    const carried = (held?.by && locate(view, held.card)?.run) || [];
    // Most redraws, such as those for a hint or an acknowledgement, leave every card where it is.
    const piles = [view.columns, view.down, view.stock, view.homes, view.faces];
    const arrangement = JSON.stringify([piles, size, xray, carried, scene.strings.table]);
    if (arrangement !== placed || opening) {
      const moving = animate && (placed !== "" || opening) && !prefersStillness();
      scene.layout = layOut(view, { ...size, xray });
      placed = arrangement;
      element.style.setProperty("--w", `${scene.layout.w}px`);
      element.style.setProperty("--h", `${scene.layout.h}px`);
      element.classList.toggle("still", !moving);
      element.classList.toggle("xray", xray);
      const motion = moving ? (opening ? "opening" : "move") : "none";
      cards.place(view, scene.layout, { motion, xray, held: carried });
      drawSlots();
    }
    const { layout } = scene;
    const queued = (options.queued ?? []).map((gesture) => "card" in gesture && gesture.card);
    cards.elements().forEach((card, id) => {
      card.classList.toggle("movable", view.targets?.[id] !== undefined);
      card.classList.toggle("last", Boolean(view.last?.includes(id) && +layout.spots[id].pile));
      card.classList.toggle("queued", queued.includes(id));
    });
    drawHand();
  }

  function drawSlots() {
    const { view, layout, strings } = scene;
    fit(stock, layout.stock).ariaLabel = strings.stock(dealsLeft(view));
    stock.dataset.deals = `${dealsLeft(view)}`;
    home.ariaLabel = strings.homes(view);
    const homes = childrenOf(home, view.shape.homes, () => h("div", { class: "slot home" }));
    const slots = childrenOf(columns, view.shape.columns, () => slot("column"));
    for (const [i, box] of layout.homes.entries()) fit(homes[i], box);
    for (const [i, box] of layout.columns.entries()) {
      fit(slots[i], box).ariaLabel = scene.describe(i);
      slots[i].dataset.column = `${i + 1}`;
    }
    tray.hidden = layout.tray === null;
    write(tray, strings.stockOrder);
    tray.style.cssText = `top:${layout.tray}px;padding-left:${layout.columns[0].x}px`;
  }

  /** Everything that follows the hand or the cursor, and so changes without a new view. */
  function drawHand() {
    const { view, layout, held, cursor } = scene;
    const frames = [];
    const from = held && locate(view, held.card);
    const pointed = options.arrow && !held?.by ? arrowFor(view, layout, options.arrow) : null;
    const better = options.better && !held?.by ? arrowFor(view, layout, options.better) : null;
    const noted = (held?.by ? [] : (options.noted ?? [])).map((m) => arrowFor(view, layout, m));
    arrow.innerHTML = `${pointed?.markup ?? ""}<g class="better">${better?.markup ?? ""}</g>
      <g class="noted">${noted.map(({ markup }) => markup).join("")}</g>`;
    if (options.knot)
      arrow.insertAdjacentHTML("afterbegin", knotMarkup(view, layout, options.knot));
    frames.push(...placeFrames(view, layout, options.marked ?? []));
    if (better) frames.push(frame("pointed better", better.box));
    if (pointed) frames.push(frame("pointed", pointed.box));
    frames.push(...noted.map(({ box }) => frame("pointed noted", box)));
    if (held && from) {
      if (held.by) cards.carry(from.run, layout, held.by);
      else frames.push(frame("lifted", boxOf(layout, from.column, from.run)));
      for (const column of view.targets?.[held.card] ?? []) {
        const kind = column === held.over ? "target over" : "target";
        frames.push(frame(kind, topOf(view, layout, column - 1)));
      }
    }
    if (options.queued?.some((gesture) => gesture.type === "deal")) {
      frames.push(frame("queued", layout.stock));
    }
    if (options.interactive && view.homes.length < view.shape.homes) {
      const run = locate(view, cardAtCursor(view, cursor) ?? -1)?.run ?? [];
      frames.push(
        frame("cursor", cursor.onStock ? layout.stock : boxOf(layout, cursor.column, run)),
      );
    }
    marks.replaceChildren(...frames);
  }

  /** @param {number | null | undefined} card */
  function moveCursorTo(card) {
    const { view, cursor } = scene;
    const at = locate(view, card ?? -1);
    if (!at || !view.targets) return;
    cursor.column = at.column;
    const under = view.columns[at.column].slice(0, at.index);
    cursor.depth = under.filter((id) => view.targets?.[id]).length;
  }

  onResize(element, signal, (given) => {
    size = given;
    render(!placed && Boolean(options.opening), !placed);
  });
  listenToPointer(element, scene, signal);
  listenToKeys(element, scene, signal);

  return {
    element,
    cards: cards.elements,

    /**
     * Show a view. Options that are left out are off, except `animate`.
     * @param {View} view
     * @param {DrawOptions} [given]
     */
    draw(view, given = {}) {
      const isNew = given.arrow?.move !== options.arrow?.move;
      const hinted = isNew && given.arrow?.source ? given.arrow : null;
      const pileOf = (/** @type {View} */ v) => `${locate(v, scene.held?.card ?? -1)?.run}`;
      if (!given.interactive || pileOf(view) !== pileOf(scene.view)) scene.held = null;
      if (isNew) scene.cursor.onStock = given.arrow?.move === "deal" && !scene.held;
      if (given.opening) Object.assign(scene.cursor, { column: 0, depth: 0 });
      options = given;
      scene.view = view;
      scene.cursor.column = Math.min(scene.cursor.column, view.shape.columns - 1);
      scene.strings = given.strings ?? ENGLISH;
      moveCursorTo(hinted ? view.columns[hinted.source - 1].at(-hinted.count) : followed);
      if (view.targets) followed = null;
      const { table, keys } = scene.strings;
      element.role = given.interactive ? "application" : "group";
      element.ariaLabel = given.interactive ? `${table}. ${keys}` : table;
      element.classList.toggle("interactive", Boolean(given.interactive));
      if (given.interactive) element.tabIndex = 0;
      else element.removeAttribute("tabindex");
      if (given.arrow) element.dataset.arrow = given.arrow.move;
      else delete element.dataset.arrow;
      render(given.animate ?? true, given.opening);
    },
  };
}

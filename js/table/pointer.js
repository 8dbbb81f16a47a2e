// Mouse, pen and finger. Hits are tested against the layout, so a card in flight is no moving target.

import { watchSecondPresses } from "../host/clicks.js";
import { boxOf, holds } from "./layout.js";
import { locate } from "./view.js";

/** @typedef {import("./table.js").Scene} Scene */

const DRAG_PX = { mouse: 5, other: 9 };
const MODIFIERS = ["Shift", "Control", "Alt", "Meta"];

/**
 * @param {HTMLElement} element
 * @param {Scene} scene
 * @param {AbortSignal} signal
 */
export function listenToPointer(element, scene, signal) {
  /** @type {{ pointer: number, start: Point, card: number | "stock", dragged: boolean, lifted?: boolean } | null} */
  let press = null;
  const isSecondPress = watchSecondPresses(signal);

  /** Put the cards back. The button is still down, but letting go will play nothing. */
  function abandon() {
    if (!press) return;
    press = null;
    scene.hold(null);
  }

  /** A new position takes the cards out of the hand too. @param {PointerEvent} event */
  function pressOf(event) {
    if (!scene.isInteractive() || (press?.lifted && !scene.held?.by)) abandon();
    return press?.pointer === event.pointerId ? press : null;
  }

  /** @param {PointerEvent} event */
  function pointOf(event) {
    const box = element.getBoundingClientRect();
    const zoom = element.offsetWidth / box.width;
    return { x: (event.clientX - box.left) * zoom, y: (event.clientY - box.top) * zoom };
  }

  /** @param {Point} point */
  function cardAt(point) {
    const { view, layout } = scene;
    const slack = (layout.pitch - layout.w) / 2;
    if (holds(layout.stock, point, slack)) return "stock";
    for (const [column, cards] of view.columns.entries()) {
      const card = cards.findLast((id) => holds(boxOf(layout, column, [id]), point, slack));
      if (card !== undefined) return card;
    }
    return null;
  }

  /**
   * The column under a carried card. A legal one wins as soon as the card overlaps it.
   * @param {number} card
   * @param {Point} by
   */
  function columnUnder(card, by) {
    const { view, layout } = scene;
    const { x, y } = layout.spots[card];
    if (y + by.y + layout.h < layout.columns[0].y) return null;
    const near = layout.columns
      .map((slot, c) => ({ column: c + 1, distance: Math.abs(slot.x - x - by.x) }))
      .filter(({ distance }) => distance < layout.w)
      .sort((a, b) => a.distance - b.distance)
      .map(({ column }) => column);
    if (near[0] === +layout.spots[card].pile) return null;
    return near.find((column) => view.targets?.[card]?.includes(column)) ?? near[0] ?? null;
  }

  /** @type {(type: "pointerdown" | "pointermove" | "pointerup" | "pointercancel", listener: (event: PointerEvent) => void) => void} */
  const on = (type, listener) => element.addEventListener(type, listener, { signal });
  /** @type {(event: PointerEvent, start: Point) => Point} */
  const travel = (event, start) => {
    const { x, y } = pointOf(event);
    return { x: x - start.x, y: y - start.y };
  };

  on("pointerdown", (event) => {
    if (!scene.isInteractive() || event.button !== 0 || !event.isPrimary) return;
    element.focus({ preventScroll: true });
    const start = pointOf(event);
    const card = cardAt(start);
    press = card === null ? null : { pointer: event.pointerId, start, card, dragged: false };
    if (press) element.setPointerCapture(event.pointerId);
    scene.hold(null);
  });

  on("pointermove", (event) => {
    const press = pressOf(event);
    if (!press || press.card === "stock") return;
    const { card } = press;
    const by = travel(event, press.start);
    press.dragged ||=
      Math.hypot(by.x, by.y) > DRAG_PX[event.pointerType === "mouse" ? "mouse" : "other"];
    const { view, layout } = scene;
    const liftable = view.targets ? card in view.targets : layout.spots[card].up;
    if (press.dragged && liftable && locate(view, card)) {
      press.lifted = true;
      scene.hold({ card, by, over: columnUnder(card, by) });
    }
  });

  on("pointerup", (event) => {
    const ended = pressOf(event);
    if (!ended) return;
    const { card, start, dragged } = ended;
    press = null;
    const by = travel(event, start);
    if (card === "stock") {
      if (cardAt(pointOf(event)) === "stock" && !isSecondPress()) scene.report({ type: "deal" });
    } else if (!dragged || Math.hypot(by.x, by.y) < DRAG_PX.other) {
      if (isSecondPress()) scene.hold(null);
      else scene.report({ type: "click", card });
    } else {
      const column = columnUnder(card, by);
      if (column) scene.report({ type: "drop", card, column });
      else scene.hold(null);
    }
  });

  // `touch-action` goes by where a card is drawn, so the page would scroll under one in flight.
  const keepPageStill = (/** @type {Event} */ event) => {
    if (press && event.cancelable) event.preventDefault();
  };
  element.addEventListener("touchmove", keepPageStill, { passive: false, signal });

  // A finger that rests on a card before it drags would open the page's menu.
  const keepMenuShut = (/** @type {Event} */ event) => {
    if (!press) return;
    event.preventDefault();
    event.stopPropagation();
  };
  element.addEventListener("contextmenu", keepMenuShut, { signal });

  /** @param {KeyboardEvent} event */
  function yieldToKey(event) {
    if (!press || MODIFIERS.includes(event.key)) return;
    abandon();
    if (event.key !== "Escape") return;
    event.preventDefault();
    scene.speak(scene.strings.released);
  }

  on("pointercancel", (event) => pressOf(event) && abandon());
  element.addEventListener("keydown", yieldToKey, { signal });
  element.addEventListener("blur", abandon, { signal });
  // In full screen the browser keeps Escape for itself.
  document.addEventListener("fullscreenchange", abandon, { signal });
}

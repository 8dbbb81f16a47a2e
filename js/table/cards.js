// The card elements. Each is kept from view to view, and moved by the difference of layouts.

import { h, picture } from "../host/dom.js";
import { faceMarkup } from "./art.js";

const MOVE_MS = 190;
const DEAL_STEP_MS = 40;
const HOME_STEP_MS = 28;
const OPENING_STEP_MS = 16;
const EASE = "cubic-bezier(.2,.7,.3,1)";
const IN_FLIGHT = 120;
const IN_HAND = 300;

/** @type {(point: Point) => string} */
const translate = ({ x, y }) => `translate(${x}px,${y}px)`;

/** @typedef {ReturnType<typeof createCard>} Card */

/** @param {number} id */
function createCard(id) {
  const front = picture("0 0 100 140", "", "front");
  const element = h("div", { class: "card", "data-id": id }, h("div", { class: "back" }), front);
  return {
    element,
    front,
    art: "",
    flight: /** @type {Animation[]} */ ([]),
    at: /** @type {Layout["spots"][0] | null} */ (null),
  };
}

export function createCards() {
  const pack = h("div", { "aria-hidden": "true" });
  /** @type {Card[]} */
  let cards = [];

  /** @type {(card: Card, face: string, small: boolean) => void} */
  function paint(card, face, small) {
    if (!face) delete card.element.dataset.face;
    else if (card.element.dataset.face !== face) card.element.dataset.face = face;
    // A card that turns face down keeps its picture, or the flip would show a blank.
    if (!face || card.art === face + small) return;
    card.art = face + small;
    card.front.dataset.suit = face[1];
    card.front.innerHTML = faceMarkup(face, small);
  }

  /**
   * Flights are kept by hand, since `getAnimations` would make the browser compute styles anew.
   * @param {Card} card
   */
  function land({ flight }) {
    for (const animation of flight.splice(0)) animation.cancel();
  }

  /**
   * Fly to where the card's style already puts it, after resting at `via` for `wait` ms.
   * @param {Card} card
   * @param {{ from: string, via?: Point, wait: number, before: number, during: number }} plan
   */
  function fly({ element, flight }, { from, via, wait, before, during }) {
    const duration = wait + MOVE_MS;
    const rest = via ? translate(via) : from;
    const offset = wait / duration;
    flight[0] = element.animate(
      [
        { transform: from, easing: EASE },
        { transform: rest, offset: Math.min(offset, MOVE_MS / duration) },
        { transform: rest, offset, easing: EASE },
        { transform: element.style.transform },
      ],
      duration,
    );
    flight[1] = element.animate(
      [{ zIndex: before, easing: "step-end" }, { zIndex: during, offset }, { zIndex: during }],
      duration,
    );
  }

  return {
    pack,
    elements: () => cards.map((card) => card.element),

    /**
     * @param {View} view
     * @param {Layout} layout
     * @param {{ motion: "none" | "move" | "opening", xray: boolean, held: number[] }} options
     */
    place(view, layout, { motion, xray, held }) {
      const { spots } = layout;
      if (cards.length !== spots.length) {
        cards = spots.map((_, id) => createCard(id));
        pack.replaceChildren(...cards.map((card) => card.element));
      }
      const was = cards.map((card) => card.at);
      const moved = spots.map((to, id) => to.x !== was[id]?.x || to.y !== was[id]?.y);
      // All reads come before all writes, so that the browser computes styles once.
      const origins = cards.map(({ element, flight }, id) => {
        const isAloft = motion === "move" && moved[id] && flight[0]?.playState === "running";
        return (isAloft ? getComputedStyle(element) : element.style).transform;
      });
      cards.forEach((card, id) => {
        const { element } = card;
        const to = spots[id];
        const from = was[id];
        const shown = (to.up || xray) && view.faces[id] !== "";
        paint(card, shown ? view.faces[id] : "", layout.small);
        if (element.dataset.pile !== to.pile) element.dataset.pile = to.pile;
        element.classList.toggle("up", shown);
        element.classList.toggle("seen-through", shown && !to.up);
        element.classList.toggle("buried", to.buried);
        element.classList.toggle("folded", Boolean(to.folded));
        if (held.includes(id)) return;
        element.classList.remove("held");
        card.at = to;
        element.style.transform = translate(to);
        element.style.zIndex = `${to.z}`;
        if (moved[id] || motion !== "move") land(card);
        let wait = 0;
        if (motion === "opening" && +to.pile) {
          wait = (to.z * 4 + +to.pile) * OPENING_STEP_MS;
          fly(card, { from: translate(layout.stock), wait, before: 0, during: IN_FLIGHT + to.z });
        } else if (motion === "move" && moved[id] && from) {
          const run = view.homes.find((home) => home.includes(id));
          const king = run && was[run[0]];
          const during = to.pile === from.pile && from.z < IN_HAND ? to.z : IN_FLIGHT + to.z;
          if (run && king && from.pile !== "home") {
            // A finished run is seen whole in its column before it leaves, ace first.
            const i = run.indexOf(id);
            const via = from.pile === king.pile ? from : { x: king.x, y: restingY(run, i) };
            wait = MOVE_MS + (run.length - i) * HOME_STEP_MS;
            fly(card, { from: origins[id], via, wait, before: IN_FLIGHT - run.length + i, during });
          } else {
            if (from.pile === "stock" && +to.pile) wait = (+to.pile - 1) * DEAL_STEP_MS;
            fly(card, { from: origins[id], wait, before: from.z, during });
          }
        }
        element.style.setProperty("--wait", `${wait}ms`);
      });

      /** @type {(run: number[], i: number) => number} */
      function restingY(run, i) {
        const base = run.findLastIndex((id) => was[id]?.pile === was[run[0]]?.pile);
        return (was[run[base]]?.y ?? 0) + (i - base) * layout.band;
      }
    },

    /**
     * Carry cards by hand, `by` pixels from where they lie.
     * @param {number[]} run
     * @param {Layout} layout
     * @param {Point} by
     */
    carry(run, layout, by) {
      run.forEach((id, i) => {
        const card = cards[id];
        const spot = layout.spots[id];
        land(card);
        card.at = { ...spot, x: spot.x + by.x, y: spot.y + by.y, z: IN_HAND + i };
        card.element.classList.add("held");
        card.element.style.transform = translate(card.at);
        card.element.style.zIndex = `${card.at.z}`;
      });
    },
  };
}

// The win: the cards leave home for a turning ring round the result, and then go back.

import { button } from "../host/buttons.js";
import { h, prefersStillness } from "../host/dom.js";
import { clockText } from "./clock.js";

const LAST_RUN_MS = 800;
const DANCE_MS = 5200;
const STEPS = 24;

/**
 * @param {import("../table/table.js").Table} table
 * @param {number[]} order the cards, as they follow each other round the ring
 */
function dance(table, order) {
  const cards = table.cards();
  if (!cards.length) return [];
  const { offsetWidth: w, offsetHeight: tall } = cards[0];
  const { clientWidth, clientHeight } = table.element;
  const scale = 0.72;
  const reach = (/** @type {number} */ size) => (size - scale * tall) / 2 - 6;
  const [ry, rx] = [reach(clientHeight), Math.min(reach(clientWidth), 1.5 * reach(clientHeight))];
  return order.map((id, i) => {
    const ring = Array.from({ length: STEPS + 1 }, (_, step) => {
      const turn = i / order.length - 0.75 + (0.5 * step) / STEPS;
      const x = (clientWidth - w) / 2 + rx * Math.sin(2 * Math.PI * turn);
      const y = (clientHeight - tall) / 2 - ry * Math.cos(2 * Math.PI * turn);
      return {
        transform: `translate(${x}px,${y}px) rotate(${turn}turn) scale(${scale})`,
        zIndex: 100 + i,
        offset: 0.1 + (0.8 * step) / STEPS,
      };
    });
    return cards[id].animate(ring, { duration: DANCE_MS, delay: LAST_RUN_MS + 6 * i });
  });
}

/** @param {App} app @param {import("../table/table.js").Table} table */
export function createVictory(app, table) {
  const element = h("div", { class: "victory", hidden: true });
  /** @type {Animation[]} */
  let animations = [];
  let shown = "";

  return {
    element,

    /** @param {boolean} justNow whether the winning move was made before the player's eyes */
    update(justNow) {
      const { won, moves, seconds, view, visit } = app.session.state();
      const s = app.strings;
      const key = won ? `${visit} ${moves} ${s.code}` : "";
      if (key === shown) return;
      shown = key;
      element.hidden = !won;
      for (const animation of animations.splice(0)) animation.cancel();
      if (!won) return;
      element.replaceChildren(
        h("strong", {}, s.won),
        h("p", {}, s.moves(moves), seconds >= 1 && ` · ${clockText(seconds)}`),
        button({ label: s.newGame, primary: true }, () => app.open("new")),
        button({ label: s.review, icon: "review", about: s.aboutReview }, () => app.review()),
      );
      if (justNow && !prefersStillness()) {
        const entrance = { opacity: [0, 1], scale: [0.8, 1] };
        const timing = { duration: 300, delay: LAST_RUN_MS, fill: /** @type {const} */ ("both") };
        animations = [...dance(table, view.homes.flat()), element.animate(entrance, timing)];
      }
    },
  };
}

// The coach's chance to win, as a bar and a percentage.

import { percent } from "../coach/points.js";
import { h, write } from "../host/dom.js";

/** @param {App} app */
export function createMeter(app) {
  const [name, figure, fill] = [h("span"), h("strong"), h("span")];
  const bar = h("span", { class: "gauge" }, fill);
  const range = { "aria-valuemin": 0, "aria-valuemax": 1 };
  const element = h("div", { class: "meter", role: "meter", ...range }, name, bar, figure);
  /** @type {{ visit: number, chance: number | null }} */
  let shown = { visit: 0, chance: null };

  return {
    element,

    update() {
      const { session, strings: s } = app;
      const { chance, visit, won } = session.state();
      element.hidden = won || !session.settings().chance_meter;
      if (element.hidden) return;
      // The last figure stays, dimmed, until the next is known: a blank would flicker at each move.
      if (chance !== null || visit !== shown.visit) shown = { visit, chance };
      element.ariaBusy = String(chance === null);
      element.ariaLabel = s.chance;
      element.title = s.aboutChance;
      element.ariaValueNow = String(shown.chance ?? 0);
      element.ariaValueText = shown.chance === null ? "…" : percent(shown.chance);
      fill.style.width = `${100 * (shown.chance ?? 0)}%`;
      write(name, s.chance);
      write(figure, element.ariaValueText);
    },
  };
}

import { button, dress } from "../../host/buttons.js";
import { h } from "../../host/dom.js";
import { note } from "./controls.js";

/** The player's own date, as YYYY-MM-DD. @param {Date} now */
const dateOf = (now) =>
  new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);

/**
 * A button for each of a game's deals of the day, with a tick once it is won.
 * @param {App} app
 * @param {string} variant
 * @param {() => void} close
 */
export function dealsOfTheDay(app, variant, close) {
  const s = app.strings;
  const now = new Date();
  const date = dateOf(now);
  const buttons = new Map(
    [1, 2, 4].map((suits) => {
      const element = button({ label: s.suitCount(suits) }, () => {
        close();
        app.send({ type: "daily", variant, suits, date });
      });
      element.title = element.ariaLabel = `${s.daily}: ${s.suitCount(suits)}`;
      return [suits, element];
    }),
  );

  /** @param {{ deals: { suits: number, won: boolean }[] }} answer */
  function mark({ deals }) {
    for (const { suits, won } of deals) {
      const element = buttons.get(suits);
      if (!won || !element) continue;
      dress(element, { label: s.suitCount(suits), icon: "tick" });
      element.title = element.ariaLabel = `${s.daily}: ${s.suitCount(suits)}. ${s.outcomes.won}`;
      element.classList.add("won");
    }
  }

  app.send({ type: "dailies", variant, date }, mark);
  const day = now.toLocaleDateString(s.code, { day: "numeric", month: "long" });
  return [
    note(s.dailyNote(s.table.games[variant], day)),
    h("div", { class: "daily" }, ...buttons.values()),
  ];
}

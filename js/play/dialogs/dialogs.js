// A dialog covers the table and nothing else, so the rest of the notebook stays usable.

import { button } from "../../host/buttons.js";
import { h } from "../../host/dom.js";
import { insightsPage } from "../practice/insights.js";
import { helpPage } from "./help.js";
import { newGamePage } from "./new-game.js";
import { settingsPage } from "./settings.js";
import { statisticsPage } from "./statistics.js";
import { whyNotPage } from "./why-not.js";

/** @typedef {keyof typeof PAGES} DialogName */
/** @typedef {{ signal: AbortSignal, onUpdate: (listener: () => void) => void }} Life of an open page */

const PAGES = {
  new: newGamePage,
  settings: settingsPage,
  statistics: statisticsPage,
  insights: insightsPage,
  help: helpPage,
  whyNot: whyNotPage,
};
const TABS = /** @type {const} */ (["settings", "statistics", "insights", "help"]);

/**
 * @param {App} app
 * @param {HTMLElement[]} behind
 */
export function createDialogs(app, behind) {
  const panel = h("div", { class: "dialog", role: "dialog", tabindex: -1 });
  const element = h("div", { class: "veil", hidden: true }, panel);
  /** @type {DialogName | null} */
  let current = null;
  let language = "";
  let opening = new AbortController();
  const updates = new EventTarget();
  app.host.signal.addEventListener("abort", () => opening.abort());

  function close() {
    current = null;
    opening.abort();
    for (const each of behind) each.inert = false;
    app.focusTable();
    element.hidden = true;
    panel.replaceChildren();
  }

  /** @param {DialogName} name */
  function open(name) {
    const s = app.strings;
    const wasOpen = current !== null;
    current = name;
    language = s.code;
    opening.abort();
    opening = new AbortController();
    const { signal } = opening;
    /** @type {Life} */
    const life = {
      signal,
      onUpdate: (listener) => updates.addEventListener("update", listener, { signal }),
    };
    const titles = { ...s, ...s.practice, new: s.newGame, whyNot: s.teaching.whyNot };
    const title = titles[name];
    panel.ariaLabel = title;
    panel.dataset.page = name;
    const tabs = TABS.map((tab) => {
      const element = button({ label: titles[tab] }, () => open(tab));
      element.ariaCurrent = String(tab === name);
      return element;
    });
    const heading = TABS.some((tab) => tab === name)
      ? h("div", { class: "tabs" }, ...tabs)
      : h("h2", {}, title);
    const leave = button({ label: s.close, icon: "close", iconOnly: true }, close);
    const page = h(
      "div",
      { class: "page", tabindex: (name === "help" || name === "whyNot") && 0 },
      ...PAGES[name](app, close, life),
    );
    panel.replaceChildren(h("div", { class: "head" }, heading, leave), page);
    element.hidden = false;
    /** @type {HTMLElement | null} */
    const first = panel.querySelector("[aria-current=true], [type=submit]");
    (first ?? leave).focus({ preventScroll: true });
    for (const each of behind) each.inert = true;
    if (!wasOpen) app.session.rest();
  }

  element.addEventListener("click", ({ target }) => target === element && close());
  element.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    event.preventDefault();
    close();
  });

  return {
    element,
    open,
    close,
    isOpen: () => current !== null,

    update() {
      updates.dispatchEvent(new Event("update"));
      if (!current || language === app.strings.code) return;
      open(current);
      /** @type {HTMLElement | null} */ (panel.querySelector("[name=language]:checked"))?.focus();
    },
  };
}

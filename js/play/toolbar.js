// The bar above the table: the buttons, and the facts of the game.

import { button, dress, enable, icon } from "../host/buttons.js";
import { h, write } from "../host/dom.js";
import { clockText } from "./clock.js";
import { tags, title } from "./words.js";

/** @typedef {import("../host/buttons.js").Look} Look */

const MOD = /Mac|iPhone|iPad/.test(navigator.userAgent) ? "Cmd" : "Ctrl";

/** @param {App} app */
function looks({ strings: s, screen }) {
  const full = screen.isFull();
  return /** @satisfies {Record<string, Look>} */ ({
    new: { label: s.newGame, icon: "plus", keys: "N" },
    restart: { label: s.restart, icon: "restart" },
    undo: { label: s.undo, icon: "undo", keys: `${MOD}+Z` },
    redo: { label: s.redo, icon: "redo", keys: `${MOD}+Shift+Z` },
    coach: { label: s.coach, about: s.aboutCoach, icon: "coach", keys: "C" },
    hint: { label: s.hint, about: s.aboutHint, icon: "hint", keys: "H" },
    practise: { label: s.practice.practise, about: s.practice.about, icon: "target", keys: "P" },
    help: { label: s.help, icon: "help", iconOnly: true },
    settings: { label: s.menu, icon: "menu", iconOnly: true },
    screen: {
      label: full ? s.leaveFullScreen : s.fullScreen,
      icon: full ? "shrink" : "expand",
      iconOnly: true,
      keys: "F",
    },
  });
}

/** @param {App} app */
export function createToolbar(app) {
  /** @type {(type: string) => () => void} */
  const sends = (type) => () => app.send({ type });
  const actions = {
    new: () => app.open("new"),
    restart: sends("restart"),
    undo: sends("undo"),
    redo: sends("redo"),
    coach: sends("coach"),
    hint: sends("hint"),
    practise: sends("practise"),
    help: () => app.open("help"),
    settings: () => app.open("settings"),
    screen: () => app.screen.toggle(),
  };
  const buttons = Object.fromEntries(
    Object.entries(actions).map(([name, action]) => {
      const element = button({ label: "", repeats: name === "undo" || name === "redo" }, action);
      element.dataset.action = name;
      return [name, element];
    }),
  );

  async function copyDeal() {
    const { deal } = app.session.state().origin;
    if (!deal) return;
    try {
      await navigator.clipboard.writeText(deal);
      app.notify({ text: app.strings.copied });
    } catch {
      app.notify({ text: app.strings.notCopied(deal) });
    }
  }

  const deal = button({ label: "" }, copyDeal);
  deal.classList.add("deal");
  const kind = h("span", { class: "kind" });
  const moves = h("span", { class: "moves" });
  const time = h("span", { class: "time", role: "timer" });
  const { help, settings, screen, ...main } = buttons;
  const element = h(
    "div",
    // After a click the keys should reach the cards; a keyboard user keeps their place.
    { class: "bar", click: (/** @type {MouseEvent} */ { detail }) => detail && app.focusTable() },
    h("div", { class: "actions" }, ...Object.values(main)),
    h("div", { class: "facts" }, deal, kind, h("span", { class: "score" }, moves, time)),
    h("div", { class: "actions more" }, help, settings, screen),
  );
  let dressed = "";

  function tick() {
    const running = app.session.isTiming();
    write(time, clockText(app.session.seconds()));
    time.title = running ? app.strings.time : app.strings.paused;
    time.classList.toggle("paused", !running);
  }
  const timer = setInterval(tick, 500);
  app.host.signal.addEventListener("abort", () => clearInterval(timer));

  return {
    element,

    update() {
      const { session, strings: s } = app;
      const state = session.state();
      const outfit = `${s.code} ${app.screen.isFull()} ${state.visit}`;
      if (outfit !== dressed) {
        dressed = outfit;
        for (const [name, look] of Object.entries(looks(app))) dress(buttons[name], look);
        const numbered = state.origin.deal !== null;
        deal.replaceChildren(title(s, state.origin), numbered ? icon("copy") : "");
        deal.ariaLabel = null;
        deal.title = numbered ? s.copyDeal : "";
        enable(deal, numbered);
        kind.textContent = tags(s, state.origin).join(" · ");
      }
      // Until Python has answered, the queued gestures may make any of these possible.
      const unsure = !session.isSettled();
      enable(buttons.undo, state.can_undo || unsure);
      enable(buttons.restart, state.can_undo || unsure);
      enable(buttons.redo, state.can_redo || unsure);
      enable(buttons.coach, !state.won || unsure);
      enable(buttons.hint, !state.won || unsure);
      write(moves, s.moves(state.moves));
      if (!unsure) tick();
    },
  };
}

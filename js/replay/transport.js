// First, back, play, forward and last, and the speed of play.

import { button, dress, enable } from "../host/buttons.js";
import { h } from "../host/dom.js";
import { number } from "./words.js";

const SPEEDS = [0.5, 1, 2, 4, 8, 16];
const USUAL_SPEED = 2;

/**
 * @param {import("./session.js").Session} session
 * @param {AbortSignal} signal
 * @param {(step: number) => void} go Stops the play.
 */
export function createTransport(session, signal, go) {
  let timer = 0;
  const last = () => session.line.length - 1;
  /** @type {Record<string, () => void>} */
  const keys = {
    Home: () => go(0),
    ArrowLeft: () => go(session.step - 1),
    Space: () => (timer ? pause() : play()),
    ArrowRight: () => go(session.step + 1),
    End: () => go(last()),
  };
  /** @type {(label: string, icon: import("../host/buttons.js").IconName, key: string) => HTMLElement} */
  const control = (label, icon, key) =>
    button({ label, icon, iconOnly: true, keys: key.replace("Arrow", "") }, keys[key]);
  const before = [control("First", "first", "Home"), control("Back", "back", "ArrowLeft")];
  const toggle = control("Play", "play", "Space");
  const after = [control("Forward", "forward", "ArrowRight"), control("Last", "last", "End")];
  const speed = h(
    "select",
    { "aria-label": "Moves a second", title: "Moves a second", change: () => timer && schedule() },
    ...SPEEDS.map((value) => h("option", { value, selected: value === USUAL_SPEED }, `${value}/s`)),
  );
  const counter = h("span", { class: "counter" });
  toggle.classList.add("primary");

  function schedule() {
    clearInterval(timer);
    timer = setInterval(advance, 1000 / Number(speed.value));
  }

  function advance() {
    session.go(session.step + 1);
    if (session.step >= last()) pause();
  }

  function play() {
    if (!last()) return;
    dress(toggle, { label: "Pause", icon: "pause", iconOnly: true, keys: "Space" });
    schedule();
    if (session.step === last()) session.go(0);
    else advance();
  }

  function pause() {
    if (!timer) return;
    clearInterval(timer);
    timer = 0;
    dress(toggle, { label: "Play", icon: "play", iconOnly: true, keys: "Space" });
  }

  signal.addEventListener("abort", pause);
  return {
    element: h("div", { class: "transport" }, ...before, toggle, ...after, speed, counter),
    keys: { ...keys, ArrowUp: keys.ArrowLeft, ArrowDown: keys.ArrowRight },
    pause,
    draw() {
      for (const control of before) enable(control, session.step > 0);
      for (const control of after) enable(control, session.step < last());
      counter.textContent = `Step ${number(session.step)} of ${number(last())}`;
    },
  };
}

// The buttons, sliders and keys that drive a player.

import { button, dress, enable } from "../host/buttons.js";
import { h } from "../host/dom.js";
import { count } from "./words.js";

const SPEEDS = [0.5, 1, 2, 5, 10, 20, 50, 100, 200, 500, 1e3, 2e3, 5e3, 1e4, 2e4, 5e4, 1e5];

/**
 * @param {import("../host/host.js").Host} host
 * @param {import("./player.js").Player} player
 */
export function createTransport(host, player) {
  /** @typedef {import("../host/buttons.js").IconName} IconName */
  /** @type {(label: string, icon: IconName, keys: string, act: () => void) => HTMLElement} */
  const key = (label, icon, keys, act) => button({ label, icon, keys, iconOnly: true }, act);
  const actions = {
    Home: () => player.go(0),
    ArrowLeft: () => player.go(player.step - 1),
    "Shift+Space": () => player.toggle(-1),
    Space: () => player.toggle(1),
    ArrowRight: () => player.go(player.step + 1),
    End: () => player.go(player.last),
  };
  const first = key("First step", "first", "Home", actions.Home);
  const back = key("Step back", "back", "←", actions.ArrowLeft);
  const rewind = key("Play backwards", "play", "Shift+Space", actions["Shift+Space"]);
  const play = key("Play", "play", "Space", actions.Space);
  const forward = key("Step forward", "forward", "→", actions.ArrowRight);
  const last = key("Last step", "last", "End", actions.End);
  rewind.classList.add("mirrored");
  play.classList.add("primary");
  host.onKeys(actions);

  const slider = h("input", {
    type: "range",
    class: "scrubber",
    "aria-label": "Step",
    input: () => player.go(slider.valueAsNumber),
  });
  const typed = h("input", {
    type: "number",
    min: 0,
    "aria-label": "Step number",
    change: () => {
      player.go(typed.value ? typed.valueAsNumber : player.step);
      typed.valueAsNumber = player.step;
    },
  });
  const total = h("span");
  const speed = h("select", {
    "aria-label": "Speed",
    change: () => {
      player.speed = Number(speed.value);
    },
  });
  const element = h(
    "div",
    { class: "transport" },
    h("div", { class: "group" }, first, back, rewind, play, forward, last),
    slider,
    h("div", { class: "group" }, typed, total, speed),
  );
  let shown = { step: -1, last: -1, direction: 0 };

  function update() {
    const { step, direction } = player;
    if (player.last !== shown.last) {
      slider.max = typed.max = `${player.last}`;
      typed.style.width = `calc(${typed.max.length}ch + 36px)`;
      total.textContent = `of ${count(player.last)}`;
      const speeds = SPEEDS.filter((value) => value <= Math.max(50, player.last));
      speed.replaceChildren(
        ...speeds.map((value) => h("option", { value }, `${value < 1 ? "½" : count(value)} /s`)),
      );
    }
    if (step !== shown.step) typed.valueAsNumber = slider.valueAsNumber = step;
    if (direction !== shown.direction) {
      /** @type {(on: boolean, label: string) => {label: string, icon: IconName}} */
      const look = (on, label) =>
        on ? { label: "Pause", icon: "pause" } : { label, icon: "play" };
      dress(play, { ...look(direction > 0, "Play"), keys: "Space", iconOnly: true });
      const backwards = look(direction < 0, "Play backwards");
      dress(rewind, { ...backwards, keys: "Shift+Space", iconOnly: true });
    }
    speed.value = `${player.speed}`;
    for (const control of [first, back]) enable(control, step > 0);
    for (const control of [forward, last]) enable(control, step < player.last);
    for (const control of [rewind, play]) enable(control, player.last > 0);
    shown = { step, last: player.last, direction };
  }

  return { element, update };
}

/** The slowest speed on offer, from 2 a second, that plays so many steps in so many seconds. */
export const speedFor = (/** @type {number} */ steps, /** @type {number} */ seconds) =>
  SPEEDS.find((speed) => speed >= Math.max(2, steps / seconds)) ?? 1e5;

// The buttons and keys that step through a line or a search, and play it.

import { button, dress, enable } from "./buttons.js";
import { h } from "./dom.js";
import { number } from "./words.js";

/**
 * @typedef {object} Playable
 * @property {number} step
 * @property {number} last
 * @property {number} direction 1 or -1 while playing, else 0
 * @property {(step: number) => void} go also stops the play
 * @property {(direction: 1 | -1) => void} toggle play that way, or pause if it is playing that way
 */

/**
 * @typedef {object} Control
 * @property {string} key its `keyName`
 * @property {string} label
 * @property {import("./buttons.js").IconName} icon
 * @property {1 | -1} way
 * @property {(player: Playable) => number} [to] the step that it goes to; without one, it plays
 */

/** @type {Control[]} */
const CONTROLS = [
  { key: "Home", label: "First step", icon: "first", way: -1, to: () => 0 },
  { key: "ArrowLeft", label: "Step back", icon: "back", way: -1, to: ({ step }) => step - 1 },
  { key: "Shift+Space", label: "Play backwards", icon: "rewind", way: -1 },
  { key: "Space", label: "Play", icon: "play", way: 1 },
  { key: "ArrowRight", label: "Step forward", icon: "forward", way: 1, to: ({ step }) => step + 1 },
  { key: "End", label: "Last step", icon: "last", way: 1, to: ({ last }) => last },
];

/** @type {Record<string, string>} */
const ARROWS = { ArrowLeft: "←", ArrowRight: "→" };
const PAUSE = /** @type {const} */ ({ label: "Pause", icon: "pause" });

/**
 * Give `keys` to the host, and call `update` whenever the player changes.
 * @param {Playable} player
 */
export function createPlayback(player, { rewinds = false } = {}) {
  const offered = CONTROLS.filter(({ icon }) => rewinds || icon !== "rewind");
  const controls = offered.map(({ key, label, icon, way, to }) => {
    const act = () => (to ? player.go(to(player)) : player.toggle(way));
    const look = { label, icon, keys: ARROWS[key] ?? key, iconOnly: true };
    const element = button({ ...look, primary: icon === "play" }, act);

    function update() {
      const { step, last, direction } = player;
      // At an end, a play starts again from the other one.
      enable(element, to ? step !== (way > 0 ? last : 0) : last > 0);
      const wanted = !to && direction === way ? { ...look, ...PAUSE } : look;
      if (element.ariaLabel !== wanted.label) dress(element, wanted);
    }

    return { key, act, element, update };
  });
  return {
    element: h("div", { class: "playback" }, ...controls.map(({ element }) => element)),
    keys: Object.fromEntries(controls.map(({ key, act }) => [key, act])),
    update() {
      for (const control of controls) control.update();
    },
  };
}

/**
 * The menu of speeds. Fill it with `speedOptions`.
 * @param {(speed: number) => void} onChoose
 */
export function createSpeedMenu(onChoose) {
  const change = () => onChoose(Number(menu.value));
  const menu = h("select", { "aria-label": "Speed", title: "Steps a second", change });
  return menu;
}

/** @param {number[]} speeds in steps a second */
export const speedOptions = (speeds) =>
  speeds.map((value) => h("option", { value }, `${number(value)}/s`));

// What stands above every search: how it ended, the playback bar, and the counters at the step.

import { button } from "../host/buttons.js";
import { h, write } from "../host/dom.js";
import { createScreen } from "../host/screen.js";
import { number } from "../host/words.js";
import { say } from "./captions.js";
import { createTransport } from "./transport.js";
import { duration } from "./words.js";

/**
 * @typedef {object} Heading as `widgets/explore/packing.py` makes it
 * @property {{tone: string, badge: string, ending: import("./captions.js").Caption}} outcome
 * @property {Record<"peak_frontier" | "depth" | "branching_factor" | "seconds", number>} totals
 * @property {string[]} inferred the names of those totals that could not be observed
 */

/** A row of named figures. */
export function createCounters(attributes = {}) {
  const element = h("dl", attributes);
  return {
    element,
    /** @param {Record<string, string>} figures */
    show(figures) {
      Object.entries(figures).forEach(([name, figure], index) => {
        const entry =
          element.children[index] ?? element.appendChild(h("div", {}, h("dt", {}, name), h("dd")));
        write(entry.children[1], figure);
      });
    },
  };
}

/** How a search ended. */
export function createEnding() {
  const [badge, words] = [h("span", { class: "badge" }), h("span")];
  const element = h("p", { class: "outcome", role: "status" }, badge, " ", words);
  return {
    element,
    /** @param {Heading["outcome"]} outcome */
    load(outcome) {
      write(badge, say({ key: outcome.badge }));
      write(words, say(outcome.ending));
      element.dataset.tone = outcome.tone;
    },
  };
}

/**
 * A heading with the button for the full screen, and then the playback bar, which is returned.
 * @param {Host} host @param {import("../host/player.js").Player} player @param {HTMLElement[]} parts
 */
export function addBar(host, player, ...parts) {
  const { toggle } = createScreen(host);
  const screen = button({ label: "Full screen", icon: "expand", iconOnly: true }, toggle);
  const transport = createTransport(host, player);
  host.root.append(h("div", { class: "heading" }, ...parts, screen), transport.element);
  return transport;
}

/**
 * @param {Host} host
 * @param {import("../host/player.js").Player} player
 * @param {HTMLElement} tools
 */
export function addTop(host, player, tools) {
  const ending = createEnding();
  const transport = addBar(host, player, ending.element, tools);
  const story = h("p", { class: "story" });
  const [now, whole] = [createCounters(), createCounters({ class: "whole" })];
  const counters = h("div", { class: "counters" }, now.element, whole.element);
  host.root.append(h("div", { class: "status" }, story, counters));

  return {
    /** Show what holds for the whole search. @param {Heading & {kind?: string}} heading */
    load({ outcome, totals, inferred, kind = "line" }) {
      /** @type {(name: string, words: string) => string} */
      const said = (name, words) => (inferred.includes(name) ? `${words} (inferred)` : words);
      ending.load(outcome);
      transport.element.hidden = outcome.tone === "running";
      whole.show({
        ...(kind === "line" && {
          [said("peak_frontier", "peak frontier")]: number(totals.peak_frontier),
          [said("depth", "greatest depth")]: number(totals.depth),
          [said("branching_factor", "eff. branching")]: totals.branching_factor.toFixed(2),
        }),
        "total time": duration(totals.seconds),
      });
    },

    /** @param {number} step @param {string} told @param {Record<string, string>} counts */
    show(step, told, counts) {
      host.root.dataset.step = `${step}`;
      transport.update();
      write(story, told);
      now.show(counts);
    },
  };
}

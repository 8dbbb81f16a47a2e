import { ignoreSecondClicks } from "./clicks.js";
import { h } from "./dom.js";
import hostStyles from "./host.css";
import { belongsToControl, guardKeys, keepFocus, keyName } from "./keys.js";
import { followTheme } from "./theme.js";

/** @typedef {import("@anywidget/types").AnyModel<any>} Model */
/** @typedef {ReturnType<typeof createHost>} Host */

/**
 * A widget's own corner of the page: styles and keys neither leak in nor out.
 * Put the widget in `root`, and return `close` from `render`.
 * @param {HTMLElement} el
 * @param {{ styles: string[], label: string, isPage?: boolean }} options `isPage` if it covers all
 */
export function createHost(el, { styles, label, isPage = false }) {
  const controller = new AbortController();
  const { signal } = controller;
  const element = h("div", { class: "spiderette" });
  const speech = h("div", { class: "spoken speech", "aria-live": "polite" });
  const root = h("div", { class: "root", tabindex: -1, role: "group", "aria-label": label });
  element
    .attachShadow({ mode: "open" })
    .append(h("style", {}, [hostStyles, ...styles].join("")), root, speech);
  el.append(element);
  const isStandalone = el.hasAttribute("data-standalone");
  root.classList.toggle("standalone", isStandalone);
  guardKeys(element, signal);
  keepFocus(root, signal);
  ignoreSecondClicks(root);
  followTheme(root, signal, isPage || isStandalone);

  return {
    element,
    root,
    signal,
    /** Whether this is an exported page, which has no Python behind it. */
    isStandalone,

    close() {
      controller.abort();
      element.remove();
    },

    /**
     * Shortcuts by `keyName`. Keys that a control or the table has used are left alone.
     * @param {Record<string, (event: KeyboardEvent) => void>} actions
     */
    onKeys(actions) {
      root.addEventListener("keydown", (event) => {
        const action = actions[keyName(event)];
        if (!action || event.defaultPrevented || belongsToControl(event)) return;
        event.preventDefault();
        action(event);
      });
    },

    /**
     * Call `listener` whenever a trait changes, until the view closes.
     * @param {Model} model
     * @param {string} trait
     * @param {() => void} listener
     */
    watch(model, trait, listener) {
      model.on(`change:${trait}`, listener);
      signal.addEventListener("abort", () => model.off(`change:${trait}`, listener));
    },

    /**
     * Say something to a screen reader. Each text is a new node, so a repeat is heard too.
     * @param {string} text
     */
    announce(text) {
      speech.append(h("div", {}, text));
      if (speech.childElementCount > 4) speech.firstElementChild?.remove();
    },
  };
}

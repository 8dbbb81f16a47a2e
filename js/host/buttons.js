import { h, picture } from "./dom.js";

const ICONS = {
  undo: "M9 14 4 9l5-5M4 9h10.5a5.5 5.5 0 0 1 0 11H11",
  redo: "m15 14 5-5-5-5M20 9H9.5a5.5 5.5 0 0 0 0 11H13",
  restart: "M4 12a8 8 0 1 0 2.6-5.9L4 8.5M4 3.5v5h5",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  hint: "M9.5 21h5M9 17.5c0-3.5-3-4.5-3-8.5a6 6 0 0 1 12 0c0 4-3 5-3 8.5Z",
  coach: "M2 9.5 12 5l10 4.5L12 14ZM6 11.5V16c3 3 9 3 12 0v-4.5M22 9.5V15",
  target: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M7.5 12a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0M12 12v.1",
  review: "M4 4v16h16M8 15l4-6 3 3 5-6",
  menu: "M4 7h16M4 12h16M4 17h16",
  help: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M9.5 9.5c0-3.2 5-3.2 5 0 0 2-2.5 1.8-2.5 4M12 16.7v.1",
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  shrink: "M9 4v5H4M20 9h-5V4M15 20v-5h5M4 15h5v5",
  close: "m6 6 12 12M18 6 6 18",
  tick: "m5 12.5 5 5L19 7",
  copy: "M9 9h11v11H9ZM5 15H4V4h11v1",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  download: "M12 4v11m-4.5-4 4.5 4.5 4.5-4.5M5 20h14",
  save: "M4 4h13l3 3v13H4ZM8 4v5h7V4M8 20v-6h8v6",
  pencil: "m4 20 1-5L16 4l4 4L9 19ZM13.5 6.5l4 4",
  share: "M12 15V4M7.5 8.5 12 4l4.5 4.5M5 13v7h14v-7",
  open: "M3 19V5h6l2 3h10v11Z",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0Zm7 0a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
  first: "M6 5v14M18 5l-8 7 8 7",
  back: "m15 5-8 7 8 7",
  play: "M7 5v14l12-7Z",
  rewind: "M17 5v14L5 12Z",
  pause: "M8 5v14M16 5v14",
  stop: "M6 6h12v12H6Z",
  forward: "m9 5 8 7-8 7",
  last: "M18 5v14M6 5l8 7-8 7",
};

/** @typedef {keyof typeof ICONS} IconName */

/** @param {IconName} name */
export const icon = (name) => picture("0 0 24 24", `<path d="${ICONS[name]}"/>`, "icon");

/**
 * @typedef {object} Look
 * @property {string} label
 * @property {IconName} [icon]
 * @property {boolean} [iconOnly] the label is then only spoken, and shown as a tooltip
 * @property {string} [about] what the tooltip says in place of the label
 * @property {string} [keys] the shortcut, for the tooltip
 */

/**
 * @param {Look & { primary?: boolean, repeats?: boolean, needsPython?: boolean }} look one that
 *   `repeats` takes a double click as two, and an exported page hides one that `needsPython`
 * @param {() => void} onPress
 */
export function button(look, onPress) {
  const element = h("button", {
    type: "button",
    class: look.primary ? "button primary" : "button",
    "data-repeats": look.repeats,
    "data-needs-python": look.needsPython,
    click: () => element.ariaDisabled === "true" || onPress(),
  });
  dress(element, look);
  return element;
}

/**
 * Give a button another label or icon.
 * @param {HTMLElement} element
 * @param {Look} look
 */
export function dress(element, look) {
  element.ariaLabel = look.label;
  element.title = (look.about ?? look.label) + (look.keys ? ` (${look.keys})` : "");
  element.replaceChildren(
    ...(look.icon ? [icon(look.icon)] : []),
    ...(look.iconOnly ? [] : [h("span", { class: "label" }, look.label)]),
  );
}

/**
 * A truly disabled button would drop the focus, and the next key would go to the notebook.
 * @param {HTMLElement} element
 * @param {boolean} enabled
 */
export function enable(element, enabled) {
  element.ariaDisabled = String(!enabled);
}

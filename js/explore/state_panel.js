// One state, as Python pictures it: a card table, or the state's own SVG or text.

import { button } from "../host/buttons.js";
import { h } from "../host/dom.js";
import { createTable } from "../table/table.js";
import { say } from "./captions.js";

const PATIENCE = 700;

/**
 * @typedef {object} Picture
 * @property {number} step
 * @property {number} node -1 for the one that belongs to the step
 * @property {import("./captions.js").Caption | null} caption
 * @property {string} text
 * @property {import("./captions.js").Caption} [instead] why there is no picture
 * @property {string} [svg]
 * @property {View} [view]
 */

/**
 * @param {Host} host
 * @param {Model} model
 * @param {string} title
 * @param {HTMLElement[]} facts what is known of the state without asking Python
 */
export function createStatePanel(host, model, title, ...facts) {
  const table = createTable(host);
  const text = h("pre", { tabindex: 0 });
  // In an image, a student's SVG can run no script, load nothing and restyle nothing.
  const image = h("img", {
    error() {
      image.hidden = true;
      text.hidden = false;
    },
  });
  const words = h("span", { class: "words" });
  const xray = button({ label: "Show face-down cards", icon: "eye", iconOnly: true }, () => {
    xray.ariaPressed = String(xray.ariaPressed !== "true");
    draw();
  });
  xray.ariaPressed = "false";
  const frame = h("div", { class: "picture" }, table.element, image, text);
  let wanted = { step: 0, node: -1 };
  let patience = 0;

  function draw() {
    /** @type {Picture} */
    const picture = model.get("_picture");
    table.element.hidden = xray.hidden = !picture.view;
    image.hidden = !picture.svg;
    text.hidden = Boolean(picture.view || picture.svg);
    text.textContent = image.alt = picture.instead ? say(picture.instead) : picture.text;
    words.textContent = words.title = say(picture.caption);
    if (picture.svg) image.src = `data:image/svg+xml,${encodeURIComponent(picture.svg)}`;
    if (picture.view)
      table.draw(picture.view, { animate: false, xray: xray.ariaPressed === "true" });
    clearTimeout(patience);
    patience = 0;
    frame.classList.remove("late");
    markIfBehind();
  }

  /** While the kernel is busy or gone, the picture is of another state, and must not pass for it. */
  function markIfBehind() {
    const { step, node } = model.get("_picture");
    const behind = step !== wanted.step || node !== wanted.node;
    frame.ariaBusy = String(behind);
    if (behind) patience ||= setTimeout(() => frame.classList.add("late"), PATIENCE);
  }

  host.watch(model, "_picture", draw);
  host.signal.addEventListener("abort", () => clearTimeout(patience));
  draw();
  return {
    element: h(
      "section",
      { class: "panel state" },
      h("header", {}, h("h3", {}, title), words, xray),
      ...facts,
      frame,
    ),

    /** @param {number} step @param {number} node */
    expect(step, node) {
      wanted = { step, node };
      markIfBehind();
    },
  };
}

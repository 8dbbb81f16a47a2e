import { h } from "../../host/dom.js";

/** @param {string} text */
export const note = (text) => h("p", { class: "note" }, text);

/**
 * Radio buttons that look like one segmented control, or like swatches.
 * @template {string | number} Value
 * @param {{ name: string, legend: string, values: Value[], chosen: Value,
 *   label: (value: Value) => string, swatch?: boolean }} group
 * @param {(value: Value) => void} onChoose
 */
export function choices({ name, legend, values, chosen, label, swatch }, onChoose) {
  const options = values.map((value) =>
    h(
      "label",
      { title: swatch && label(value) },
      h("input", {
        type: "radio",
        name,
        value,
        checked: value === chosen,
        change: () => onChoose(value),
      }),
      swatch
        ? h("span", { [`data-${name}`]: value }, h("span", { class: "spoken" }, label(value)))
        : h("span", {}, label(value)),
    ),
  );
  const row = h("div", { class: swatch ? "swatches" : "segments" }, ...options);
  return h("fieldset", {}, h("legend", {}, legend), row);
}

/**
 * A choice among games, by name.
 * @param {import("../strings/en.js").Strings} s
 * @param {string[]} values
 * @param {string} chosen
 * @param {(variant: string) => void} onChoose
 */
export const gameChoices = (s, values, chosen, onChoose) =>
  choices(
    { name: "variant", legend: s.game, values, chosen, label: (name) => s.table.games[name] },
    onChoose,
  );

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} onChange
 */
export function checkbox(label, checked, onChange) {
  const box = h("input", { type: "checkbox", checked, change: () => onChange(box.checked) });
  return h("label", { class: "check" }, box, label);
}

/**
 * A table of figures whose first column names the rows. It scrolls sideways on a phone.
 * @param {string} label
 * @param {string[]} heads
 * @param {string[][]} rows
 */
export function figures(label, heads, rows) {
  const head = h("tr", {}, ...heads.map((text) => h("th", { scope: "col" }, text)));
  const body = rows.map(([name, ...cells]) =>
    h("tr", {}, h("th", { scope: "row" }, name), ...cells.map((text) => h("td", {}, text))),
  );
  const table = h("table", {}, h("thead", {}, head), h("tbody", {}, ...body));
  return h("div", { class: "figures", tabindex: 0, role: "group", "aria-label": label }, table);
}

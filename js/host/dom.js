/** @typedef {Node | string | null | undefined | false} Child */

/**
 * An element. Strings among the children become text, never markup.
 * An attribute whose value is a function is a listener: `{ click: () => … }`.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | undefined | ((event: any) => void)>} attributes
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== undefined) element.setAttribute(name, String(value));
  }
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * A decorative picture. `markup` must be our own artwork, never a user's text.
 * @param {string} viewBox
 * @param {string} markup
 * @param {string} className
 */
export function picture(viewBox, markup, className = "") {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  if (viewBox) svg.setAttribute("viewBox", viewBox);
  svg.setAttribute("aria-hidden", "true");
  svg.setAttribute("class", className);
  svg.innerHTML = markup;
  return svg;
}

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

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

/**
 * Set an element's text. Writing the same again would cost a layout.
 * @param {Element} element
 * @param {string} text
 */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Call `listener` with an element's size, at first and on every change, until the view closes.
 * @param {Element} element
 * @param {AbortSignal} signal
 * @param {(size: { width: number, height: number }) => void} listener
 */
export function onResize(element, signal, listener) {
  const observer = new ResizeObserver(([{ contentRect }]) =>
    listener({ width: contentRect.width, height: contentRect.height }),
  );
  observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());
}

/**
 * Call `listener` whenever a node changes as `options` describes, until the view closes.
 * @param {Node} node
 * @param {MutationObserverInit} options
 * @param {AbortSignal} signal
 * @param {() => void} listener
 */
export function onMutation(node, options, signal, listener) {
  const observer = new MutationObserver(listener);
  observer.observe(node, options);
  signal.addEventListener("abort", () => observer.disconnect());
}

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

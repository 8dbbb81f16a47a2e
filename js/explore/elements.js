/** Set an element's text. Writing the same again would cost a layout. */
export function write(/** @type {Element} */ element, /** @type {string} */ text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Call `listener` with an element's size, at first and on every change, until the view closes.
 * @param {import("../host/host.js").Host} host
 * @param {Element} element
 * @param {(size: {width: number, height: number}) => void} listener
 */
export function onResize({ signal }, element, listener) {
  const observer = new ResizeObserver(([{ contentRect }]) => listener(contentRect));
  observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());
}

// A list in which only the rows in sight exist, so that its cost does not grow with its length.

import { onResize } from "./dom.js";

/**
 * @template {HTMLElement} Row
 * @param {HTMLElement} element what scrolls
 * @param {HTMLElement} sheet what holds the rows, each of which the style sheet makes `rowPx` high
 * @param {AbortSignal} signal
 * @param {{ rowPx: number, spareRows: number, make: (place: number) => Row,
 *   update: (row: Row, place: number) => void }} rows
 */
export function createList(element, sheet, signal, { rowPx, spareRows, make, update }) {
  /** @type {Map<number, Row>} */
  const drawn = new Map();
  // The sizes are kept, since reading them at every step would force a layout.
  let [count, top, height] = [0, 0, 0];

  function fill() {
    const seen = Math.floor(Math.min(top, count * rowPx - height) / rowPx);
    const first = Math.max(0, seen - spareRows);
    const last = Math.min(count - 1, Math.max(0, seen) + height / rowPx + spareRows);
    for (const [place, row] of drawn) {
      if (place >= first && place <= last) continue;
      row.remove();
      drawn.delete(place);
    }
    for (let place = first; place <= last; place++) {
      const row = drawn.get(place) ?? make(place);
      if (!drawn.has(place)) {
        row.style.cssText = `position:absolute;top:${place * rowPx}px`;
        if (place > first) drawn.get(place - 1)?.after(row);
        else sheet.prepend(row);
        drawn.set(place, row);
      }
      update(row, place);
    }
  }

  function measure() {
    [top, height] = [element.scrollTop, element.clientHeight];
    fill();
  }

  sheet.style.position = "relative";
  element.addEventListener("scroll", measure, { passive: true });
  onResize(element, signal, measure);

  return {
    drawn,

    /** Update the rows in sight, or make them `anew`. @param {number} length */
    show(length, anew = false) {
      count = length;
      sheet.style.height = `${count * rowPx}px`;
      if (anew) {
        sheet.replaceChildren();
        drawn.clear();
      }
      fill();
    },

    /** Scroll as little as brings a row and its neighbours into sight. @param {number} place */
    reveal(place) {
      const margin = Math.min(2 * rowPx, (height - rowPx) / 2);
      const [low, high] = [(place + 1) * rowPx + margin - height, place * rowPx - margin];
      top = Math.max(0, Math.min(high, Math.max(low, top), count * rowPx - height));
      // Scrolling forces a layout, so it comes after the last change.
      fill();
      element.scrollTop = top;
    },
  };
}

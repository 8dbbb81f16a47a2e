// An exported page. `widgets/standalone.py` writes the file that this runs in.

import { createStandIn } from "./stand_in.js";

/** @param {string} id */
const textOf = (id) => document.getElementById(id)?.textContent ?? "";
/** @param {string} text */
const bytesOf = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));

const packed = new Blob([bytesOf(textOf("recording"))]).stream();
const text = await new Response(packed.pipeThrough(new DecompressionStream("gzip"))).text();
const recording = JSON.parse(text, (_, value) =>
  value?.$bytes === undefined ? value : new DataView(bytesOf(value.$bytes).buffer),
);
const script = encodeURIComponent(JSON.parse(textOf("widget")));
const widget = (await import(`data:text/javascript;charset=utf-8,${script}`)).default();
const model = createStandIn(recording);
const el = /** @type {HTMLElement} */ (document.querySelector("main"));
widget.initialize({ model });
widget.render({ model, el });

// The arrow keys work at once, but a frame must not take the focus from the page around it.
if (window === window.top) {
  const root = el.querySelector(".spiderette")?.shadowRoot?.querySelector(".root");
  if (root instanceof HTMLElement) root.focus({ preventScroll: true });
}

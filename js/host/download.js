import { h } from "./dom.js";

/** Hand a saved game or a page to the browser. @param {{ name: string, text: string }} file */
export function download({ name, text }) {
  const type = name.endsWith(".html") ? "text/html" : "application/json";
  const href = URL.createObjectURL(new Blob([text], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

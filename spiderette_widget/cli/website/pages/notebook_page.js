// Adds "Download everything" to the top of JupyterLite's pages, with a warning where it is needed.

import { askToKeep, downloadEverything } from "./keeping.js";

const AT_RISK = "This browser may delete your notebooks and games.";

const warning = Object.assign(document.createElement("span"), { textContent: AT_RISK });
warning.style.cssText = "overflow: hidden; text-overflow: ellipsis; color: var(--jp-warn-color0)";
const button = Object.assign(document.createElement("button"), {
  textContent: "Download everything",
  className: "jp-mod-styled jp-mod-reject",
});
button.style.cssText = "flex: none; height: 24px; line-height: 24px; cursor: pointer";
const bar = document.createElement("div");
bar.style.cssText = `display: flex; flex: 0 1000 auto; align-items: center; gap: 8px; min-width: 0;
  margin: 0 8px 0 auto; white-space: nowrap; font: var(--jp-ui-font-size1) var(--jp-ui-font-family)`;
bar.append(warning, button);

button.addEventListener("click", async () => {
  // The copy must hold what is on the screen, and not only the last autosave.
  const context = /** @type {any} */ (window).jupyterapp.shell.currentWidget?.context;
  if (context?.model.dirty) await context.save().catch(console.error);
  await downloadEverything();
});

askToKeep().then((isKept) => warning.toggleAttribute("hidden", isKept));

const observer = new MutationObserver(() => {
  const top = document.querySelector("#top-panel");
  if (!top) return;
  observer.disconnect();
  top.append(bar);
});
observer.observe(document.body, { childList: true });

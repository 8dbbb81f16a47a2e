// Shows the table of `sp.Play`, which runs in a worker. The notebook application would take longer
// to load than the table itself, so this stands in for the little of it that one widget needs.

import { DATA_FOLDER } from "./data_folder.js";
import { askToKeep, downloadEverything } from "./keeping.js";

const worker = new Worker(new URL("table_worker.js", import.meta.url), { type: "module" });
const loading = /** @type {HTMLElement} */ (document.querySelector("#loading"));
/** @type {(cause: unknown) => void} index.html defines it, so that it works with no module. */
const fail = /** @type {any} */ (window).fail;

/** @type {Record<string, any>} */
const traits = {};
/** @type {Record<string, any>} */
let unsent = {};
/** @type {{ event: string, listener: (...news: any[]) => void }[]} */
let listeners = [];

/** anywidget's interface between a widget's script and its host. */
const model = {
  /** @param {string} name */
  get: (name) => traits[name],
  /** @type {(name: string, value: unknown) => void} */
  set(name, value) {
    unsent[name] = value;
    update({ [name]: value });
  },
  save_changes() {
    worker.postMessage(JSON.stringify({ method: "update", state: unsent }));
    unsent = {};
  },
  /** @param {unknown} content */
  send: (content) => worker.postMessage(JSON.stringify({ method: "custom", content })),
  /** @type {(event: string, listener: () => void) => void} */
  on(event, listener) {
    listeners = [...listeners, { event, listener }];
  },
  /** @type {(event: string, listener: () => void) => void} */
  off(event, listener) {
    listeners = listeners.filter((one) => one.event !== event || one.listener !== listener);
  },
};

/** @type {(event: string, ...news: unknown[]) => void} */
function emit(event, ...news) {
  for (const one of listeners) if (one.event === event) one.listener(...news);
}

/** @param {Record<string, unknown>} state */
function update(state) {
  const changed = Object.keys(state).filter(
    (name) => JSON.stringify(state[name]) !== JSON.stringify(traits[name]),
  );
  Object.assign(traits, state);
  for (const name of changed) emit(`change:${name}`);
}

async function show() {
  const script = new Blob([traits._esm], { type: "text/javascript" });
  const widget = (await import(URL.createObjectURL(script))).default();
  const el = document.createElement("div");
  await widget.initialize({ model });
  loading.after(el);
  await widget.render({ model, el });
  loading.hidden = true;
  followLanguage(/** @type {HTMLElement} */ (el.querySelector(".spiderette")));
}

/** @param {HTMLElement} table */
function followLanguage(table) {
  const follow = () => document.documentElement.setAttribute("lang", table.lang);
  new MutationObserver(follow).observe(table, { attributeFilter: ["lang"] });
  follow();
}

/** An open Review or Practise is one step in the browser's history, so that Back closes it. */
function followPanes() {
  /** @type {(() => void) | null} */
  let close = null;
  if (history.state?.pane) history.back(); // A reload shows the table again.
  addEventListener("spiderette-pane", (event) => {
    close = /** @type {CustomEvent} */ (event).detail;
    if (close && !history.state?.pane) history.pushState({ pane: true }, "");
    if (!close && history.state?.pane) history.back();
  });
  addEventListener("popstate", () => history.state?.pane || close?.());
}

/** Firefox puts the question to the player, so it waits until there is something to keep. */
function keepGames() {
  const warning = /** @type {HTMLElement} */ (document.querySelector("#at-risk"));
  async function ask() {
    warning.hidden = Boolean(await navigator.storage?.persisted?.());
    warning.hidden = await askToKeep();
  }
  new BroadcastChannel(DATA_FOLDER).addEventListener("message", ask, { once: true });
  document.querySelector("#everything")?.addEventListener("click", downloadEverything);
}

// The table then copies links in place of bare codes, and opens the code in this page's address.
document.documentElement.dataset.spideretteSite = "";
followPanes();
keepGames();
worker.addEventListener("error", (event) => fail(event.message ?? "a script did not load"));
worker.addEventListener("message", ({ data }) => {
  const { method, state, content } = JSON.parse(data);
  if (method === "open" || method === "update") update(state);
  if (method === "open") show().catch(fail);
  if (method === "custom") emit("msg:custom", content, []);
  if (method === "progress") loading.querySelector("progress")?.setAttribute("value", content);
  if (method === "failed") fail(content);
  if (method === "unsaved") document.querySelector("#unsaved")?.removeAttribute("hidden");
});

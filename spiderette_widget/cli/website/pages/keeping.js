// A browser may delete what a site has stored. This asks it not to, and lets a visitor take a copy.

import { answer, DATA_FOLDER } from "./data_folder.js";
import { zip } from "./zip.js";

/** The name that JupyterLite gives its database. */
const NOTEBOOKS = `JupyterLite Storage - ${new URL("../jupyter/", import.meta.url).pathname}`;

/** Whether the browser promises. Firefox asks the visitor, who may never answer. */
export function askToKeep() {
  return navigator.storage?.persist?.().catch(() => false) ?? Promise.resolve(false);
}

/** The rows of a database's store of files. To look must not create it. @param {string} name */
async function filesIn(name) {
  const opening = indexedDB.open(name);
  opening.onupgradeneeded = () => opening.transaction?.abort();
  const database = await answer(opening).catch((error) => {
    if (error?.name !== "AbortError") throw error;
  });
  try {
    if (!database?.objectStoreNames.contains("files")) return [];
    return await answer(database.transaction("files").objectStore("files").getAll());
  } finally {
    database?.close();
  }
}

/** @param {{ format: string, content: any }} file as JupyterLite stores it */
function contentsOf({ format, content }) {
  if (format === "base64") return Uint8Array.from(atob(content), (byte) => byte.charCodeAt(0));
  return format === "json" ? JSON.stringify(content, null, 1) : content;
}

export async function downloadEverything() {
  /** @type {[string, BlobPart][]} */
  const files = [];
  for (const { path, bytes } of await filesIn(DATA_FOLDER)) {
    files.push([path.replace("/home/", ""), bytes]);
  }
  for (const file of await filesIn(NOTEBOOKS)) {
    if (file.type !== "directory") files.push([`notebooks/${file.path}`, contentsOf(file)]);
  }
  const href = URL.createObjectURL(await zip(files));
  const download = `spiderette-${new Date().toLocaleDateString("sv")}.zip`;
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

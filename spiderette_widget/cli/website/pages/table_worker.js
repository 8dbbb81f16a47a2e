// The first page's Python. It loads only what the table needs, and NumPy is no part of that.

import { readScript, startPython } from "./python.js";

const TABLE = ["anywidget", "fsrs", "platformdirs"];

/** @type {(method: string, cause: unknown) => void} */
const report = (method, cause) => postMessage(JSON.stringify({ method, content: String(cause) }));

/** @param {Record<string, any>} packages the lock's */
function tableOnly(packages) {
  report("progress", 0.3);
  packages["spiderette-widget"].depends = TABLE;
  return { packages: ["spiderette-widget"] };
}

try {
  const [pyodide, script] = await Promise.all([
    startPython(tableOnly, ["table"], (error) => report("unsaved", error)),
    readScript("table.py"),
  ]);
  report("progress", 0.8);
  const post = (/** @type {string} */ text) => postMessage(text);
  const receive = pyodide.runPython(`${script}\nopen_table`)(post);
  addEventListener("message", ({ data }) => receive(data));
} catch (error) {
  report("failed", error);
}

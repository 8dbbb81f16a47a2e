// The first page's Python. It starts with no more than it needs to show the cards.

import { PYTHON, readScript, startPython } from "./python.js";

const TABLE = ["anywidget", "platformdirs"];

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
  const numpy = PYTHON + pyodide.lockfile.packages.numpy.file_name;
  /** @type {ArrayBuffer | undefined} */
  let wheel;
  /** An import cannot await. So if the wheel has yet to come, this blocks until it does. */
  function installNumpy(/** @type {string} */ extractDir) {
    if (!wheel) {
      const request = new XMLHttpRequest();
      request.open("GET", numpy, false);
      request.responseType = "arraybuffer";
      request.send();
      if (request.status !== 200) throw new Error(`NumPy did not load (${request.status})`);
      wheel = request.response;
    }
    pyodide.unpackArchive(wheel, "zip", { extractDir });
  }
  const post = (/** @type {string} */ text) => postMessage(text);
  const receive = pyodide.runPython(`${script}\nopen_table`)(post, installNumpy);
  addEventListener("message", ({ data }) => receive(data));
  const reply = await fetch(numpy).catch(() => null);
  if (reply?.ok) wheel = await reply.arrayBuffer().catch(() => undefined);
} catch (error) {
  report("failed", error);
}

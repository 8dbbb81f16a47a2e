// Starts Pyodide, for the first page and for notebooks alike.

import { keepFolder } from "./data_folder.js";

export const PYTHON = new URL("../python/", import.meta.url).href;
const HOME = "/home/spiderette";
const CACHE = "/bytecode";

/**
 * @param {(packages: Record<string, any>) => object} options for `loadPyodide`, given the lock's
 * @param {string[]} bytecode the archives to unpack, of those that `rehearsal.py` makes
 * @param {(error: unknown) => void} onUnsaved
 */
export async function startPython(options, bytecode, onUnsaved) {
  const archives = Promise.all(
    bytecode.map(async (name) => (await get(`${PYTHON}${name}-bytecode.zip`)).arrayBuffer()),
  );
  const [{ loadPyodide }, lock] = await Promise.all([
    import(`${PYTHON}pyodide.mjs`),
    get(`${PYTHON}pyodide-lock.json`).then((reply) => reply.json()),
  ]);
  const starting = loadPyodide({
    ...options(lock.packages),
    indexURL: PYTHON,
    packageBaseUrl: PYTHON,
    lockFileContents: lock,
    env: { SPIDERETTE_HOME: HOME, PYTHONPYCACHEPREFIX: CACHE },
  });
  const pyodide = await Promise.race([starting, watchWasm()]);
  for (const bytes of await archives) pyodide.unpackArchive(bytes, "zip", { extractDir: CACHE });
  await keepFolder(pyodide.FS, HOME, onUnsaved);
  return pyodide;
}

/**
 * Rejects if the interpreter's WebAssembly does not load. Pyodide would only log that, and wait for
 * ever. This also takes the file from a host that does not know its type.
 * @returns {Promise<never>}
 */
const watchWasm = () =>
  new Promise((_, reject) => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (source, imports) => {
      try {
        const reply = checked(await source);
        const headers = { "Content-Type": "application/wasm" };
        // Only the reply itself lets the browser cache the compiled code.
        const isTyped = reply.headers.get("Content-Type") === headers["Content-Type"];
        return await instantiate(isTyped ? reply : new Response(reply.body, { headers }), imports);
      } catch (error) {
        reject(error);
        throw error;
      }
    };
  });

/** @param {Response} reply */
function checked(reply) {
  if (!reply.ok) throw new Error(`${reply.url} did not load (${reply.status})`);
  return reply;
}

/** The browser must not use the file of an earlier build. @param {string | URL} url */
const get = async (url) => checked(await fetch(url, { cache: "no-cache" }));

/** @param {string} name a file beside this one */
export const readScript = async (name) => (await get(new URL(name, import.meta.url))).text();

// Keeps Python's data folder, which is in memory, in the browser's IndexedDB.
//
// Emscripten's own IDBFS makes the database match one worker's whole folder, so two tabs would
// delete each other's games. This stores only the files that change, and tells the other tabs.

/** @typedef {[path: string, bytes: Uint8Array | null]} Change */

/** The name of the database, and of the channel on which its changes are told. */
export const DATA_FOLDER = `spiderette ${new URL("..", import.meta.url)}`;

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
export const answer = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * @param {any} FS Emscripten's file system
 * @param {string} root
 * @param {(error: unknown) => void} onUnsaved
 */
export async function keepFolder(FS, root, onUnsaved) {
  /** @type {Set<string>} */
  const changed = new Set();
  const tabs = new BroadcastChannel(DATA_FOLDER);
  /** @type {IDBDatabase} */
  let database;
  let isCopying = false;

  /** @param {Change[]} changes */
  function copyIn(changes) {
    isCopying = true;
    for (const [path, bytes] of changes) {
      FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      if (bytes) FS.writeFile(path, bytes);
      else if (FS.analyzePath(path).exists) FS.unlink(path);
    }
    isCopying = false;
  }

  /** Drafts and locks are hidden files, and gone in a moment. @param {string} path */
  function note(path) {
    if (isCopying || !path.startsWith(`${root}/`) || path.includes("/.")) return;
    if (!changed.size) queueMicrotask(store);
    changed.add(path);
  }

  function store() {
    /** @type {Change[]} */
    const changes = [...changed].map((path) => {
      const { exists, object } = FS.analyzePath(path);
      return [path, exists && FS.isFile(object.mode) ? FS.readFile(path) : null];
    });
    changed.clear();
    tabs.postMessage(changes);
    const transaction = database.transaction("files", "readwrite");
    transaction.onabort = () => onUnsaved(transaction.error);
    for (const [path, bytes] of changes) {
      if (bytes) transaction.objectStore("files").put({ path, bytes });
      else transaction.objectStore("files").delete(path);
    }
    transaction.commit();
  }

  FS.mkdirTree(root);
  tabs.onmessage = ({ data }) => copyIn(data);
  try {
    const opening = indexedDB.open(DATA_FOLDER);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files", { keyPath: "path" });
    database = await answer(opening);
    const files = await answer(database.transaction("files").objectStore("files").getAll());
    copyIn(files.map(({ path, bytes }) => [path, bytes]));
  } catch (error) {
    return onUnsaved(error);
  }
  Object.assign(FS.trackingDelegate, {
    onWriteToFile: (/** @type {string | undefined} */ path) => note(path ?? ""),
    onDeletePath: note,
    onMovePath: (/** @type {string[]} */ ...paths) => paths.forEach(note),
  });
}

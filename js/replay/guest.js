// A board inside another widget, whose comm carries its messages. `replay/guests.py` is Python's
// side. The board's script comes with its state, so this is all that the other's bundle needs.

import { shareKernel } from "../host/kernel.js";
import { importOnce } from "../loader/modules.js";

/** @typedef {{ board: string, state: Record<string, any> }} Invitation */

/**
 * @param {Model} carrier
 * @param {Invitation} invitation what `Boards.open` returned
 * @param {HTMLElement} el
 * @param {{ language: string, look?: object, isPage?: boolean, onBack: () => void }} options
 * @returns {Promise<{ close: () => void }>}
 */
export async function openBoard(carrier, { board, state }, el, { language, look, ...options }) {
  // The tunnel comes first, since Python may have news before the script has loaded.
  const tunnel = createTunnel(carrier, {
    board,
    state: { ...state, _look: { ...look, language } },
  });
  const { visit } = await importOnce(state._script);
  const leave = visit(tunnel.model, el, options);
  return {
    close() {
      leave();
      tunnel.close();
    },
  };
}

/**
 * As much of a model as a board uses.
 * @param {Model} carrier
 * @param {Invitation} invitation
 */
export function createTunnel(carrier, { board, state }) {
  /** @type {Map<string, Set<(content?: any) => void>>} */
  const listeners = new Map();
  /** @type {Record<string, number>} The last message that held each trait. */
  const sentIn = {};
  /** @type {Record<string, unknown>} */
  let unsent = {};
  let number = 0;

  /** @type {(event: string, content?: unknown) => void} */
  function emit(event, content) {
    for (const listener of [...(listeners.get(event) ?? [])]) listener(content);
  }

  /** @param {[string, unknown][]} traits */
  function apply(traits) {
    const changed = traits.filter(([name, value]) => state[name] !== value);
    Object.assign(state, Object.fromEntries(changed));
    for (const [name] of changed) emit(`change:${name}`);
  }

  /** @param {any} message */
  function hear({ board: name, method, content, state: traits, heard }) {
    if (name !== board || !method) return;
    if (method === "custom") emit("msg:custom", content);
    // What Python sent before it heard the latest write would pull the page back.
    else apply(Object.entries(traits).filter(([name]) => !(sentIn[name] > heard)));
  }

  const model = {
    get: (/** @type {string} */ name) => state[name],
    /** @type {(name: string, value: unknown) => void} */
    set(name, value) {
      unsent[name] = value;
      apply([[name, value]]);
    },
    save_changes() {
      number++;
      for (const name of Object.keys(unsent)) sentIn[name] = number;
      carrier.send({ board, method: "update", state: unsent, number });
      unsent = {};
    },
    send: (/** @type {object} */ content) =>
      carrier.send({ board, method: "custom", content, number }),
    /** @type {(event: string, listener: () => void) => void} */
    on: (event, listener) =>
      listeners.set(event, (listeners.get(event) ?? new Set()).add(listener)),
    /** @type {(event: string, listener: () => void) => void} */
    off: (event, listener) => listeners.get(event)?.delete(listener),
  };
  carrier.on("msg:custom", hear);
  shareKernel(model, carrier);

  return {
    model,
    close() {
      carrier.off("msg:custom", hear);
      try {
        carrier.send({ board, method: "close" });
      } catch {
        // The kernel has gone, and the board with it.
      }
    },
  };
}

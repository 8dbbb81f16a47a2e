// As much of a model as a widget uses, with a recording where Python would be.

/**
 * `Recording` of `widgets/base.py`.
 * @typedef {object} Recording
 * @property {Record<string, any>} traits
 * @property {Record<string, Record<string, any>>} frames
 * @property {number[] | null} parents
 */

const NEEDS_PYTHON = {
  message: "that needs Python, which this page does without",
  reason: "needs_python",
  details: {},
};

/** @param {Recording} recording */
export function createStandIn({ traits, frames, parents }) {
  /** @type {Map<string, Set<(content?: any) => void>>} */
  const listeners = new Map();

  /** @type {(event: string, content?: unknown) => void} */
  function emit(event, content) {
    for (const listener of [...(listeners.get(event) ?? [])]) listener(content);
  }

  /** @param {Record<string, unknown>} given */
  function apply(given) {
    const changed = Object.keys(given).filter((name) => traits[name] !== given[name]);
    Object.assign(traits, given);
    for (const name of changed) emit(`change:${name}`);
  }

  /** On a board, the frame of the node that lies `step` moves along the line to `_end`. */
  function alongLine(parentOf = parents ?? []) {
    const line = [];
    for (let node = traits._end; node >= 0; node = parentOf[node]) line.push(node);
    return frames[line[Math.max(0, line.length - 1 - traits.step)]];
  }

  /** In a search, the frame of the node that was chosen at this step, or else the step's own. */
  function inSearch() {
    const { step, _selected: chosen } = traits;
    const node = chosen?.step === step ? chosen.node : -1;
    const frame = frames[node < 0 ? step : `node ${node}`] ?? frames.other;
    return { ...frame, _picture: { ...frame._picture, step, node } };
  }

  const arrive = () => apply(parents ? alongLine() : inSearch());

  function answer() {
    arrive();
    const { client, items = [] } = traits._outbox ?? {};
    for (const { type, seq } of items) {
      if (type !== "write") emit("msg:custom", { client, seq, trouble: NEEDS_PYTHON });
    }
    if (items.length) apply({ _acks: { [client]: items.at(-1).seq } });
  }

  arrive();
  return {
    get: (/** @type {string} */ name) => traits[name],
    /** @type {(name: string, value: unknown) => void} */
    set: (name, value) => apply({ [name]: value }),
    save_changes: () => queueMicrotask(answer),
    send: () => queueMicrotask(answer),
    /** @type {(event: string, listener: () => void) => void} */
    on: (event, listener) =>
      listeners.set(event, (listeners.get(event) ?? new Set()).add(listener)),
    /** @type {(event: string, listener: () => void) => void} */
    off: (event, listener) => listeners.get(event)?.delete(listener),
  };
}

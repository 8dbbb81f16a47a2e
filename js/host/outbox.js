import { hasCells, kernelOf } from "./kernel.js";

/** @typedef {{ type: string, [field: string]: unknown }} Gesture */
/** @typedef {{ message: string, reason: string, details: Record<string, any> }} Trouble */
/** @typedef {ReturnType<typeof createOutbox>} Outbox */

const PATIENCE_MS = 400;
const LONGEST_PATIENCE_MS = 12_800;
/** A Jupyter server drops the connection at a message of 10 MiB. */
const MOST_BYTES = 8e6;
const TOO_LARGE = {
  message: `that is larger than the limit of ${MOST_BYTES / 1e6} MB`,
  reason: "too_large",
  details: { megabytes: MOST_BYTES / 1e6 },
};
export const KERNEL_GONE = {
  message: "that needs the kernel, so run the cell again",
  reason: "kernel_gone",
  details: {},
};

/** @param {object} item */
const bytesOf = (item) => new TextEncoder().encode(JSON.stringify(item)).length + 1;

/**
 * Gestures on their way to Python. A trait keeps only its latest value while the kernel is busy,
 * so every write holds all that Python has not yet acknowledged, or as much as fits. Once a broken
 * connection has swallowed a write, ipywidgets holds back every later one, so what waits is
 * repeated as a message.
 * Make one in `initialize`, for all the views of a model, and `close` it with the model.
 * @param {Model} model
 */
export function createOutbox(model) {
  const client = crypto.getRandomValues(new Uint32Array(2)).join("-");
  const kernel = kernelOf(model);
  const life = new AbortController();
  const changes = new EventTarget();
  const changed = () => changes.dispatchEvent(new Event("change"));
  /** @type {Map<number, (answer: any) => void>} */
  const askers = new Map();
  /** @type {(Gesture & { seq: number, traits?: object })[]} */
  let items = [];
  /** @type {WeakMap<object, number>} */
  const sizes = new WeakMap();
  let [seq, done, written, timer] = [0, 0, 0, 0];

  const outbox = {
    /** The gestures that wait, without the writes, whose effect the page already shows. */
    pending: items,
    /** Whether the kernel has kept a gesture long enough for the user to be told. */
    waiting: false,
    /** Aborted once the kernel has gone. Gestures are then refused, and writes stay in the page. */
    gone: kernel.signal,

    /** The number that the next gesture will have. */
    nextSeq: () => seq + 1,

    /**
     * @param {Gesture} gesture
     * @param {(answer: any) => void} [onAnswer] gets `{ trouble }` if Python refuses
     */
    send(gesture, onAnswer) {
      if (outbox.gone.aborted) {
        onAnswer?.({ trouble: KERNEL_GONE });
        return void changed();
      }
      if (bytesOf({ ...gesture, seq: seq + 1 }) > MOST_BYTES)
        return onAnswer?.({ trouble: TOO_LARGE });
      if (!outbox.pending.length) startClock();
      if (onAnswer) askers.set(seq + 1, onAnswer);
      outbox.pending = [...outbox.pending, { ...gesture, seq: seq + 1 }];
      changed();
      post(gesture);
    },

    /** Set traits at once, and in their place among the gestures. @param {object} traits */
    write(traits) {
      for (const [name, value] of Object.entries(traits)) model.set(name, value);
      if (outbox.gone.aborted) return;
      if (!items.length) startClock();
      const before = items.at(-1)?.traits;
      if (before) items = items.slice(0, -1);
      post({ type: "write", traits: { ...before, ...traits } });
    },

    /** Follow `pending` and `waiting`. @type {(listener: () => void, signal: AbortSignal) => void} */
    watch: (listener, signal) => changes.addEventListener("change", listener, { signal }),

    /** Hear of the kernel's going, until the outbox closes. @type {(listener: () => void) => void} */
    whenGone: (listener) =>
      kernel.signal.addEventListener("abort", listener, { signal: life.signal }),

    /** JupyterLab keeps a closed model, and with it whatever its listeners and askers hold. */
    close() {
      life.abort();
      askers.clear();
      clearTimeout(timer);
    },
  };

  /** @param {Gesture} gesture */
  function post(gesture) {
    const item = { ...gesture, seq: ++seq };
    sizes.set(item, bytesOf(item));
    items = [...items, item];
    flush();
  }

  /** The oldest of what waits, as far as one message holds. The rest follows its acknowledgement. */
  function message() {
    let room = MOST_BYTES;
    const fitting = items.filter((item) => {
      room -= sizes.get(item) ?? 0;
      return room >= 0;
    });
    return { client, items: fitting };
  }

  function flush() {
    const next = message();
    const last = next.items.at(-1)?.seq ?? 0;
    if (last <= written) return;
    written = last;
    model.set("_outbox", next);
    model.save_changes();
  }

  function startClock(patience = PATIENCE_MS) {
    clearTimeout(timer);
    timer = setTimeout(() => {
      outbox.waiting = outbox.pending.length > 0;
      changed();
      try {
        model.send(message());
        startClock(Math.min(2 * patience, LONGEST_PATIENCE_MS));
      } catch {
        // The kernel has restarted, so nothing is left to hear it.
        if (hasCells()) kernel.abort();
      }
    }, patience);
  }

  outbox.whenGone(() => {
    clearTimeout(timer);
    Object.assign(outbox, { pending: [], waiting: false });
    for (const asker of askers.values()) asker({ trouble: KERNEL_GONE });
    askers.clear();
    changed();
  });
  model.on("msg:custom", (answer) => {
    if (answer.client !== client) return;
    askers.get(answer.seq)?.(answer);
    askers.delete(answer.seq);
  });
  model.on("change:_acks", () => {
    if (!(model.get("_acks")[client] > done)) return;
    done = model.get("_acks")[client];
    // An answer is sent before its acknowledgement, so by now no more can come.
    for (const asked of askers.keys()) if (asked <= done) askers.delete(asked);
    items = items.filter((item) => item.seq > done);
    if (items.length) startClock();
    else clearTimeout(timer);
    flush();
    if (!outbox.pending.length) return;
    outbox.pending = items.filter((item) => !item.traits);
    outbox.waiting = false;
    changed();
  });
  return outbox;
}

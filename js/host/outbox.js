/** @typedef {import("./host.js").Model} Model */
/** @typedef {{ type: string, [field: string]: unknown }} Gesture */

const PATIENCE_MS = 400;
const LONGEST_PATIENCE_MS = 12_800;

/**
 * Gestures on their way to Python. A trait keeps only its latest value while the kernel is busy,
 * so every write holds all that Python has not yet acknowledged.
 * Make one in `initialize`, for all the views of a model, and `close` it with the model.
 *
 * Once a broken connection has swallowed a write, ipywidgets holds back every later one. With
 * `repeats`, what waits is sent again as a message. That can overtake writes, so it suits only a
 * widget whose page sets no other trait.
 * @param {Model} model
 */
export function createOutbox(model, { repeats = false } = {}) {
  const client = crypto.getRandomValues(new Uint32Array(2)).join("-");
  const changes = new EventTarget();
  const changed = () => changes.dispatchEvent(new Event("change"));
  let seq = 0;
  let timer = 0;

  const outbox = {
    client,
    /** @type {(Gesture & { seq: number })[]} */
    pending: [],
    /** Whether the kernel has kept a gesture long enough for the user to be told. */
    waiting: false,

    /** The number that the next gesture will have. */
    nextSeq: () => seq + 1,

    /** @param {Gesture} gesture */
    send(gesture) {
      if (!outbox.pending.length) startClock();
      outbox.pending = [...outbox.pending, { ...gesture, seq: ++seq }];
      changed();
      model.set("_outbox", { client, items: outbox.pending });
      model.save_changes();
    },

    /**
     * Call `listener` whenever `pending` or `waiting` changes.
     * @param {() => void} listener
     * @param {AbortSignal} signal
     */
    watch(listener, signal) {
      changes.addEventListener("change", listener, { signal });
    },

    close: () => clearTimeout(timer),
  };

  function startClock(patience = PATIENCE_MS) {
    timer = setTimeout(() => {
      outbox.waiting = true;
      changed();
      if (!repeats) return;
      try {
        model.send({ client, items: outbox.pending });
        startClock(Math.min(2 * patience, LONGEST_PATIENCE_MS));
      } catch {
        // The kernel has restarted, so nothing is left to hear it.
      }
    }, patience);
  }

  model.on("change:_acks", () => {
    const done = model.get("_acks")[client] ?? 0;
    if (!outbox.pending.some((item) => item.seq <= done)) return;
    outbox.pending = outbox.pending.filter((item) => item.seq > done);
    outbox.waiting = false;
    clearTimeout(timer);
    if (outbox.pending.length) startClock();
    changed();
  });
  return outbox;
}

/** @typedef {import("./host.js").Model} Model */
/** @typedef {{ type: string, [field: string]: unknown }} Gesture */

const PATIENCE_MS = 400;

/**
 * Gestures on their way to Python. A trait keeps only its latest value while the kernel is busy,
 * so every write holds all that Python has not yet acknowledged.
 * Make one in `initialize`, for all the views of a model.
 * @param {Model} model
 */
export function createOutbox(model) {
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
  };

  function startClock() {
    timer = setTimeout(() => {
      outbox.waiting = true;
      changed();
    }, PATIENCE_MS);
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

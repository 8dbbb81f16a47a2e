// The page's line to Python, shared by every view of one table.

import { createOutbox } from "../host/outbox.js";
import { foresee } from "../table/view.js";
import { createClock } from "./clock.js";
import { watchCommand } from "./command.js";

/** @typedef {ReturnType<typeof createSession>} Session */

const ON_CARDS = ["click", "drop", "deal"];
const IN_GAME = [...ON_CARDS, "undo", "redo", "restart", "back", "finish", "show", "correct"];
const HINTS = ["hint", "coach"];
const UNSETTLING = [...IN_GAME, "new", "daily", "resume", "open", "follow", "paste"];
/** The player did not make these, and is not waiting for them. */
const QUIET = ["clock", "return", "themes"];
const CLOCK_MS = 1000;

/** @param {Model} model */
export function createSession(model) {
  const outbox = createOutbox(model);
  const clock = createClock(() => session.rest());
  /** @type {{ seq: number, at: string, view: View } | null} */
  let foreseen = null;
  let timed = 0;

  /** @type {() => State} */
  const state = () => model.get("_state");
  const command = state().command ? watchCommand(clock.pause) : null;
  const at = () => `${state().visit}.${state().changes}`;
  /** @type {(types: string[]) => typeof outbox.pending} */
  const pending = (types) => outbox.pending.filter(({ type }) => types.includes(type));
  const isForeseen = () =>
    foreseen?.at === at() && outbox.pending.some((item) => item.seq === foreseen?.seq);

  outbox.whenGone(clock.pause);
  model.on("change:_state", () => {
    if (state().won || state().visit !== timed) {
      clock.pause();
      clock.take();
    }
  });

  // Only Python keeps the time across a reload, and tells it to other tables of the game.
  const ticker = setInterval(() => {
    if (clock.isRunning() && !outbox.pending.length) {
      session.send({ type: "clock" });
    }
  }, CLOCK_MS);
  const onReturn = () => pending(["return"]).length || session.send({ type: "return" });
  window.addEventListener("focus", onReturn);

  const session = {
    state,
    /** @type {typeof outbox.watch} */
    watch(listener, signal) {
      outbox.watch(listener, signal);
      command?.changes.addEventListener("change", listener, { signal });
    },
    hasStopped: () => command?.hasStopped === true,
    isSettled: () => pending(UNSETTLING).length === 0,
    isWaiting: () => outbox.waiting && session.queueLength() > 0,
    queueLength: () => outbox.pending.length - pending(QUIET).length,
    queued: () => /** @type {TableGesture[]} */ (/** @type {unknown} */ (pending(ON_CARDS))),
    isTiming: clock.isRunning,
    seconds: () =>
      state().seconds +
      outbox.pending.reduce((ms, item) => ms + Number(item.ms), clock.peek()) / 1000,

    /** The view to draw: Python's, or the one that a gesture on a settled table leads to. */
    view() {
      if (foreseen && isForeseen()) return foreseen.view;
      return session.isSettled() ? state().view : { ...state().view, targets: undefined };
    },

    /** @returns {import("./state.js").Settings} with the choices that Python has yet to hear of */
    settings: () =>
      Object.assign(
        { ...state().settings },
        ...pending(["set"]).map(({ name, value }) => ({ [String(name)]: value })),
      ),

    /**
     * @param {Gesture} gesture
     * @param {(answer: any) => void} [onAnswer] gets `{ trouble }` if Python refuses
     */
    send(gesture, onAnswer) {
      if (session.hasStopped()) return;
      const { visit, view } = state();
      if (ON_CARDS.includes(gesture.type) && session.isSettled()) {
        const next = foresee(view, /** @type {TableGesture} */ (gesture));
        foreseen = next && { seq: outbox.nextSeq(), at: at(), view: next };
      }
      if (IN_GAME.includes(gesture.type) || HINTS.includes(gesture.type)) {
        timed = visit;
        session.wake();
      }
      outbox.send({ ...gesture, visit, ms: clock.take() }, onAnswer);
    },

    /** The player is at the table. The clock runs only once they have played in this visit of the game. */
    wake() {
      if (outbox.gone.aborted) return;
      if (timed === state().visit && !state().won && !session.hasStopped()) clock.run();
    },

    /** The player has left the table. */
    rest() {
      clock.pause();
      if (clock.peek() > 0) session.send({ type: "clock" });
    },

    close() {
      clearInterval(ticker);
      window.removeEventListener("focus", onReturn);
      clock.pause();
      outbox.close();
      command?.close();
    },
  };
  return session;
}

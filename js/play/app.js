// One view of the game: it puts the parts together and keeps them in step with Python.

import { coachStyles } from "../coach/views.js";
import { h, prefersStillness } from "../host/dom.js";
import { createHost } from "../host/host.js";
import { createScreen } from "../host/screen.js";
import { lossStyles } from "../story/loss.js";
import { createTable, tableStyles } from "../table/table.js";
import { locate } from "../table/view.js";
import { createCause } from "./cause.js";
import dialogStyles from "./dialogs/dialogs.css";
import { createDialogs } from "./dialogs/dialogs.js";
import { openLinks } from "./dialogs/share.js";
import followStyles from "./follow/follow.css";
import { createPicker } from "./follow/picker.js";
import { createMessages } from "./messages.js";
import playStyles from "./play.css";
import { createPractice, practiceStyles } from "./practice/practice.js";
import { askAbout, askForMove } from "./question.js";
import { createReview } from "./review.js";
import themeStyles from "./themes.css";
import { createToolbar } from "./toolbar.js";
import { createVictory } from "./victory.js";
import { changeWords, nameTab, spoken, stringsFor } from "./words.js";

/** @typedef {import("./messages.js").Message} Message */

/**
 * What the parts share.
 * @typedef {object} App
 * @property {Host} host
 * @property {import("./session.js").Session} session
 * @property {ReturnType<typeof createScreen>} screen
 * @property {import("./strings/en.js").Strings} strings
 * @property {Message | null} notice a passing message, such as a refusal
 * @property {(gesture: Gesture, onAnswer?: (answer: any) => void) => void} send
 * @property {(notice: Message) => void} notify
 * @property {(text: string) => void} say to a screen reader
 * @property {(name: import("./dialogs/dialogs.js").DialogName) => void} open
 * @property {() => void} closeDialog
 * @property {(id?: string, isWarned?: boolean) => void} review a saved game, or else the one on the table
 * @property {(invitation: import("../replay/guest.js").Invitation) => void} showBoard
 * @property {() => void} focusTable
 */

const NOTICE_MS = 6000;

/**
 * @param {import("./session.js").Session} session
 * @param {HTMLElement} el
 * @param {Model} model
 */
export function createApp(session, el, model) {
  const styles = [
    tableStyles,
    themeStyles,
    playStyles,
    dialogStyles,
    followStyles,
    coachStyles,
    lossStyles,
    practiceStyles,
  ];
  const fillsWindow = session.state().full_window;
  const host = createHost(el, { styles, label: "", isPage: fillsWindow });
  const { root, signal } = host;
  const table = createTable(host, (gesture) => play(gesture));
  let noticeTimer = 0;
  let frame = 0;
  /** @type {State | null} */
  let seen = null;

  /** @type {App} */
  const app = {
    host,
    session,
    screen: createScreen(host, {
      fillsWindow,
      onCover: () => app.focusTable(),
      onChange: update,
      onRefusal: () => app.notify({ text: app.strings.noFullScreen }),
    }),
    strings: stringsFor(session.settings().language),
    notice: null,
    send(gesture, onAnswer) {
      app.notice = null;
      session.send(gesture, (answer) => {
        if (answer.at_stake) {
          const { unaidedAtStake, reviewAnyway, askAnyway, playOn } = app.strings;
          const label = gesture.type === "review" ? reviewAnyway : askAnyway;
          return app.notify({
            text: unaidedAtStake,
            offers: [
              [label, { ...gesture, careful: false }],
              [playOn, { type: "clock" }],
            ],
          });
        }
        if (!answer.trouble) return onAnswer?.(answer);
        app.notify({ text: app.strings.trouble(answer.trouble), tone: "bad" });
        shake(Number(gesture.card));
      });
    },
    notify(notice) {
      if (signal.aborted) return;
      app.notice = notice;
      app.say(notice.text);
      clearTimeout(noticeTimer);
      if (notice.offers) return update(); // A question stays until the next gesture.
      noticeTimer = setTimeout(
        () => {
          app.notice = null;
          update();
        },
        NOTICE_MS + 50 * notice.text.length,
      );
      update();
    },
    say: (text) => host.announce(spoken(app.strings, text)),
    open: (name) => dialogs.open(name),
    closeDialog: () => dialogs.close(),
    review: (id, isWarned) => review.open(id, isWarned),
    showBoard: (invitation) => review.show(invitation),
    focusTable() {
      if (!isCovered()) table.element.focus({ preventScroll: true });
      else if (!dialogs.isOpen()) practice.focus();
    },
  };

  const toolbar = createToolbar(app);
  const messages = createMessages(app);
  const victory = createVictory(app, table);
  const picker = createPicker(app, table.cards);
  const stage = h("div", { class: "stage" }, table.element, victory.element);
  const cause = createCause(app, update);
  const game = h(
    "div",
    { class: "game" },
    toolbar.element,
    h("div", { class: "scene" }, stage, cause.element),
    picker.element,
    messages.element,
  );
  const practice = createPractice(app, game);
  const dialogs = createDialogs(app, [game, practice.element]);
  const review = createReview(app, model, game);
  const isCovered = () => dialogs.isOpen() || review.isOpen() || practice.isOpen();
  root.append(game, practice.element, review.element, dialogs.element);

  /** @type {(gesture: TableGesture) => void} */
  const play = (gesture) => {
    if (app.notice?.takesMove) askAbout(app, gesture);
    else if (!picker.takeGesture(gesture)) app.send(gesture);
  };

  /** @param {number} card */
  function shake(card) {
    if (prefersStillness()) return;
    for (const id of locate(session.view(), card)?.run ?? []) {
      table.cards()[id]?.animate({ translate: ["0", "-4px", "4px", "-2px", "0"] }, 240);
    }
  }

  function update() {
    cancelAnimationFrame(frame);
    const state = session.state();
    const settings = session.settings();
    app.strings = stringsFor(settings.language);
    const s = app.strings;
    if (host.element.lang !== s.code) host.element.lang = s.code;
    root.ariaLabel = s.name;
    if (fillsWindow) nameTab(s);
    root.dataset.felt = settings.felt;
    root.dataset.back = settings.back;
    root.classList.toggle("four-colours", settings.four_colours);
    root.dataset.settled = String(session.isSettled());
    root.dataset.visit = String(state.visit);

    const before = seen;
    seen = state;
    const arrived = before?.visit !== state.visit;
    const changed = arrived || before?.changes !== state.changes;
    const hint = state.coach ?? state.advice;
    const hinted = hint?.kind === "move" && session.isSettled();
    game.dataset.adviser = state.coach || app.notice?.takesMove ? "coach" : "solver";
    const { view, ...knot } = cause.update(session.view());
    table.draw(view, {
      ...knot,
      interactive: !session.hasStopped(),
      animate: !arrived || state.moves === 0,
      opening: arrived && state.moves === 0,
      arrow: hinted ? hint : null,
      queued: session.isWaiting() || session.queueLength() > 1 ? session.queued() : [],
      strings: s.table,
    });
    if (before && changed) app.say(changeWords(s, state));
    toolbar.update();
    messages.update();
    picker.update();
    victory.update(changed && !arrived);
    practice.update();
    dialogs.update();
    review.update();
  }

  /** @type {(action: () => void) => () => void} */
  const onTable = (action) => () => isCovered() || action();
  /** @type {(type: string) => () => void} */
  const sends = (type) => onTable(() => app.send({ type }));
  /** @type {(action: () => void) => (event: KeyboardEvent) => void} */
  const once = (action) => (event) => event.repeat || action();
  host.onKeys({
    h: once(sends("hint")),
    c: once(sends("coach")),
    d: once(onTable(() => play({ type: "deal" }))),
    p: once(sends("practise")),
    w: once(onTable(() => askForMove(app))),
    v: once(onTable(() => session.state().moves && app.review())),
    "Mod+z": sends("undo"),
    "Mod+Shift+z": sends("redo"),
    "Mod+y": sends("redo"),
    n: onTable(() => app.open("new")),
    "?": onTable(() => app.open("help")),
    f: once(app.screen.toggle),
  });

  game.addEventListener("keydown", picker.takeKey, { capture: true });
  game.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || event.defaultPrevented) return;
    // Esc answers a question or closes Why, before it gives the keys back to the notebook.
    if (!(app.notice?.offers || session.state().cause)) return;
    event.preventDefault();
    app.send({ type: app.notice?.offers ? "clock" : "hide_cause" });
  });
  for (const type of ["pointerdown", "keydown"]) game.addEventListener(type, session.wake);
  root.addEventListener("focusout", ({ relatedTarget }) => {
    if (!root.contains(/** @type {Node | null} */ (relatedTarget))) session.rest();
  });
  document.addEventListener("visibilitychange", session.rest, { signal });
  signal.addEventListener("abort", () => clearTimeout(noticeTimer));

  // Positions from a cell can come faster than frames. A gesture's answer is drawn at once, by
  // its acknowledgement.
  host.watch(model, "_state", () => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => signal.aborted || update());
  });
  session.watch(update, signal);
  update();
  openLinks(app);
  return host.close;
}

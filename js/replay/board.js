// The analysis board. Stepping along a line needs no kernel; new moves and searches ask Python.

import { h, write } from "../host/dom.js";
import { belongsToControl, keyName } from "../host/keys.js";
import { createPlayback } from "../host/playback.js";
import { createPlayer } from "../host/player.js";
import { createTable } from "../table/table.js";
import { foresee } from "../table/view.js";
import { createChoices } from "./choices.js";
import { createAccount } from "./coach/account.js";
import { createLesson } from "./coach/lesson.js";
import { createRemark } from "./coach/remark.js";
import { gradeOf } from "./coach/reports.js";
import { createRetry } from "./coach/retry.js";
import { createFrame, SPEEDS } from "./frame.js";
import { createMoveList } from "./moves.js";
import { createNotes } from "./notes.js";
import { createNotice } from "./notice.js";
import { createSide } from "./side.js";
import { createCause } from "./story/cause.js";
import { createWin } from "./story/win.js";
import { createTimeline } from "./timeline.js";
import { createToolbar } from "./toolbar.js";
import { viewOf } from "./tree.js";

/** @typedef {import("./tree.js").Node} Node */
/** @typedef {{ isPage?: boolean, onBack: () => void }} Visiting Given inside another widget. */
/**
 * What the parts share.
 * @typedef {{ session: import("./session.js").Session, host: Host, isTrying: boolean,
 *   visiting?: Visiting, retry: import("./coach/retry.js").Retry,
 *   cause: ReturnType<typeof createCause>, refresh: () => void,
 *   go: (step: number, end?: Node, how?: { quietly?: boolean }) => void,
 *   send: (gesture: Gesture) => void }} Board
 */

const TRAITS = [
  "step",
  "xray",
  "_end",
  "_added",
  "_late_scores",
  "_found",
  "_coach",
  "_lessons",
  "_rollouts",
  "_wins",
  "_losses",
  "_here",
  "_options",
  "_notice",
  "_notes",
];
const ANIMATE_AFTER_MS = 100;

/**
 * @param {import("./session.js").Session} session
 * @param {HTMLElement} el
 * @param {{ visiting?: Visiting, before?: Board }} [how] A try goes on from the board `before`.
 */
export function createBoard(session, el, { visiting, before } = {}) {
  const { model, opening, outbox, words, strings: s } = session;
  const host = createFrame(session, el, visiting?.isPage);
  /** @type {Board} */
  const board = {
    session,
    host,
    visiting,
    isTrying: before?.isTrying ?? false,
    go,
    send,
    refresh,
    get cause() {
      return cause;
    },
    get retry() {
      return retry;
    },
  };
  let scheduled = false;
  /** @type {Move | null} A legal move under the pointer, which takes over the arrow. */
  let pointed = null;
  let shown = { node: session.node, at: 0, look: "" };

  const table = createTable(host, send);
  const moves = createMoveList(board);
  const choices = createChoices(board, (move) => {
    if (move?.move !== pointed?.move) refresh();
    pointed = move;
  });
  const player = createPlayer(session, host.signal, refresh);
  const playback = createPlayback(player, { go, s: s.playback });
  const counter = h("span", { class: "counter" });
  const transport = h("div", { class: "transport" }, playback.element, playback.menu, counter);
  const timeline = createTimeline(board, player.go);
  const [account, remark] = [createAccount(board), createRemark(board)];
  const [lesson, win, cause] = [createLesson(board), createWin(board), createCause(board)];
  const retry = createRetry(board, setTrying, before?.retry.trial ?? null);
  const notice = createNotice(board);
  const onOpen = () => setTrying(false);
  const notes = createNotes(board, table.element, { refresh, hear: notice.hear, onOpen });
  const toolbar = createToolbar(board, setTrying, notice.say, notes);
  const figures = h("dl", { class: "figures" });
  const { result } = opening;
  if (result) {
    const verdict = s.verdicts[/** @type {"lost"} */ (result.verdict)];
    const counts = Object.entries(s.figures).map(([key, name]) => [name, s.number(result[key])]);
    const all = [[s.verdict, verdict], ...counts, [s.time, s.seconds(result.seconds)]];
    for (const [name, value] of all) figures.append(h("dt", {}, name), h("dd", {}, value));
  }
  const explanations = [retry, remark, lesson, cause, account, win].map((part) => part.element);
  const lists = { moves: moves.element, choices: choices.element, unfold: moves.unfold };
  const side = createSide(board, [...explanations, figures], lists);
  const controls = h("div", { class: "controls" }, transport, notice.element);
  const caption = h("p", { class: "foreseen" });
  const stage = h("div", { class: "stage" }, table.element, caption);
  const below = [controls, toolbar.variation, notes.element, timeline.element];
  const element = h("div", { class: "replay" }, toolbar.element, stage, side.element, ...below);
  host.root.append(element);
  const { ArrowLeft: back, ArrowRight: forward } = playback.keys;
  host.root.addEventListener("keydown", (event) => {
    if (!retry.isOn || event.defaultPrevented || belongsToControl(event)) return;
    // Playback would give away what came next.
    if (!["Escape", "Space"].includes(keyName(event))) return;
    event.preventDefault();
    if (keyName(event) === "Escape") retry.leave();
  });
  host.onKeys({ ...playback.keys, ...toolbar.keys, ...remark.keys, ...notes.keys });
  host.onKeys({ ...lesson.keys, ...win.keys });
  host.onKeys({ ArrowUp: back, ArrowDown: forward });
  host.onKeys({ "Mod+z": back, "Mod+Shift+z": forward, "Mod+y": forward });
  if (visiting) host.onKeys({ Escape: visiting.onBack });
  // Left to themselves, a slider goes forward on ↑, and the present move's row takes Space.
  for (const [part, keys] of /** @type {[HTMLElement, Record<string, () => void>][]} */ ([
    [timeline.element, { ArrowUp: back, ArrowDown: forward }],
    [moves.element, { Space: playback.keys.Space }],
  ])) {
    part.addEventListener("keydown", (event) => {
      if (!(keyName(event) in keys)) return;
      event.preventDefault();
      keys[keyName(event)]();
    });
  }

  /** @type {Board["go"]} */
  function go(step, end, { quietly = false } = {}) {
    if (!retry.allows(step)) return;
    player.pause();
    session.go(step, end);
    if (quietly) return;
    host.announce(`${s.step} ${session.step}: ${words.whole(session.node)}`);
    for (const part of retry.isOn ? [] : [remark, win, notes]) {
      if (part.spoken()) host.announce(part.spoken());
    }
  }

  /** @param {Gesture} gesture */
  function send(gesture) {
    player.pause();
    if (["solve", "shorten"].includes(gesture.type)) notice.expect();
    session.send(gesture, notice.hear);
    drawTable();
  }

  /** @param {boolean} wanted */
  function setTrying(wanted) {
    board.isTrying = wanted;
    player.pause();
    draw();
    if (wanted) table.element.focus({ preventScroll: true });
  }

  function drawTable() {
    const { node, line, step, targets } = session;
    const queued = /** @type {TableGesture[]} */ (/** @type {unknown} */ (session.queued));
    const { view: foreseen, side: whose, ...taught } = (!queued.length && lesson.scene()) || {};
    const knot = retry.isOn ? null : cause.knot();
    const [now, trying] = [performance.now(), board.isTrying && retry.isOpen && !foreseen];
    const stepped = node !== shown.node;
    if (stepped) pointed = null;
    const isPlain = retry.isOn || queued.length > 0 || foreseen;
    const next = isPlain || knot ? undefined : line[step + 1];
    const marks = {
      arrow: isPlain ? null : (pointed ?? next),
      better: gradeOf(session.report, next)?.mistake?.better,
      noted: isPlain ? [] : notes.arrows(),
      ...taught,
    };
    const xray = Boolean(knot || model.get("xray")) && !retry.isOn && !foreseen;
    const drawn = [marks.arrow?.move, marks.better?.move, marks.noted, taught, knot, foreseen];
    const look = JSON.stringify([node.index, drawn, xray, trying && [targets], queued]);
    write(caption, lesson.caption());
    stage.dataset.side = whose ?? "";
    if (look === shown.look) return;
    const view = { ...viewOf(node, opening.faces), targets: trying ? targets : undefined };
    const first = session.queued[0]?.node === node.index && foresee(view, queued[0]);
    const near = node.parent === shown.node || shown.node.parent === node;
    const animate = !stepped || (near && now - shown.at > ANIMATE_AFTER_MS);
    if (stepped && trying && outbox.pending.length) host.announce(words.whole(node));
    shown = { node, at: stepped ? now : shown.at, look };
    const options = {
      ...marks,
      animate,
      knot,
      xray,
      queued,
      interactive: trying,
      strings: s.table,
    };
    // A table that takes no more moves would drop the focus, and keys would reach the notebook.
    if (!trying && table.element.matches(":focus")) host.root.focus({ preventScroll: true });
    table.draw(foreseen ?? (first || view), options);
  }

  function draw() {
    scheduled = false;
    if (host.signal.aborted) return;
    retry.follow();
    element.classList.toggle("retrying", retry.isOn);
    element.classList.toggle("assessed", Boolean(session.report || visiting));
    side.follow();
    const isKnotted = cause.isOpen() && !retry.isOn;
    lesson.follow(retry.isOn ? retry.lesson : side.isWhy && !isKnotted ? remark.lesson() : null);
    element.classList.toggle("knotted", isKnotted);
    const bare = session.tree.nodes.length === 1;
    transport.hidden = timeline.element.hidden = bare;
    figures.hidden = !result || session.tree.main.depth > 0 || !bare;
    playback.update(SPEEDS);
    write(counter, s.stepOf(session.step, session.last));
    for (const part of [toolbar, notes, account, remark, lesson, win, cause, retry, side])
      part.draw();
    for (const part of [notice, timeline, choices, moves]) part.draw();
    drawTable();
  }

  /** Traits that change together are drawn together. */
  function refresh() {
    if (!scheduled) queueMicrotask(draw);
    scheduled = true;
  }

  for (const trait of TRAITS) host.watch(model, trait, refresh);
  outbox.watch(refresh, host.signal);
  draw();
  return board;
}

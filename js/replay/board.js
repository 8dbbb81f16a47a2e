// The analysis board. Stepping along a line needs no kernel; new moves and searches ask Python.

import { keepSpaceAfterClicks } from "../host/clicks.js";
import { h, write } from "../host/dom.js";
import { createHost } from "../host/host.js";
import { belongsToControl, keyName } from "../host/keys.js";
import { createPlayback } from "../host/playback.js";
import { createPlayer } from "../host/player.js";
import themeStyles from "../play/themes.css";
import { createTable, tableStyles } from "../table/table.js";
import { foresee } from "../table/view.js";
import { createChoices } from "./choices.js";
import { createAccount } from "./coach/account.js";
import coachStyles from "./coach/coach.css";
import { createRemark } from "./coach/remark.js";
import { gradeOf } from "./coach/reports.js";
import { createRetry } from "./coach/retry.js";
import { createMoveList } from "./moves.js";
import { createNotes, noteStyles } from "./notes.js";
import { createNotice } from "./notice.js";
import styles from "./replay.css";
import { createTimeline } from "./timeline.js";
import { createToolbar } from "./toolbar.js";
import { viewOf } from "./tree.js";

/** @typedef {import("./tree.js").Node} Node */
/** @typedef {{ isPage?: boolean, onBack: () => void }} Visiting Given inside another widget. */
/**
 * What the parts share.
 * @typedef {{ session: import("./session.js").Session, host: Host, isTrying: boolean,
 *   visiting?: Visiting, retry: import("./coach/retry.js").Retry,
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
  "_here",
  "_options",
  "_notice",
  "_notes",
];
const SPEEDS = [0.5, 1, 2, 4, 8, 16];
const ANIMATE_AFTER_MS = 100;

/**
 * @param {import("./session.js").Session} session
 * @param {HTMLElement} el
 * @param {{ visiting?: Visiting, before?: Board }} [how] A try goes on from the board `before`.
 */
export function createBoard(session, el, { visiting, before } = {}) {
  const { model, opening, outbox, words, strings: s } = session;
  const sheets = [tableStyles, themeStyles, styles, coachStyles, noteStyles];
  const host = createHost(el, { styles: sheets, label: s.name, isPage: visiting?.isPage });
  const { felt, back: cardBack, four_colours } = model.get("_look");
  host.element.lang = s.code;
  Object.assign(host.root.dataset, { felt, back: cardBack });
  host.root.classList.toggle("four-colours", Boolean(four_colours));
  keepSpaceAfterClicks(host.root);
  /** @type {Board} */
  const board = {
    session,
    host,
    visiting,
    isTrying: before?.isTrying ?? false,
    go,
    send,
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
  const retry = createRetry(board, setTrying, before?.retry.trial ?? null);
  const notice = createNotice(board);
  const onOpen = () => setTrying(false);
  const notes = createNotes(board, table.element, { refresh, hear: notice.hear, onOpen });
  const toolbar = createToolbar(board, setTrying, notice.say, notes.opener);
  const figures = h("dl", { class: "figures" });
  const { result } = opening;
  if (result) {
    const verdict = s.verdicts[/** @type {"lost"} */ (result.verdict)];
    const counts = Object.entries(s.figures).map(([key, name]) => [name, s.number(result[key])]);
    const all = [[s.verdict, verdict], ...counts, [s.time, s.seconds(result.seconds)]];
    for (const [name, value] of all) figures.append(h("dt", {}, name), h("dd", {}, value));
  }
  const side = h("div", { class: "side" }, figures, moves.element, choices.element);
  const controls = h("div", { class: "controls" }, transport, notice.element);
  const stage = h("div", { class: "stage" }, table.element);
  const above = [toolbar.element, account.element, stage, retry.element, side];
  const below = [toolbar.variation, controls, notes.element, remark.element, timeline.element];
  const element = h("div", { class: "replay" }, ...above, ...below);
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
    if (!retry.isOn && remark.spoken()) host.announce(remark.spoken());
    if (!retry.isOn && notes.spoken()) host.announce(notes.spoken());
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
    const [now, trying] = [performance.now(), board.isTrying && retry.isOpen];
    const stepped = node !== shown.node;
    if (stepped) pointed = null;
    const next = retry.isOn || queued.length ? undefined : line[step + 1];
    const arrow = queued.length || retry.isOn ? null : (pointed ?? next);
    const better = retry.told ?? gradeOf(session.report, next)?.mistake?.better;
    const xray = Boolean(model.get("xray")) && !retry.isOn;
    const noted = retry.isOn || queued.length ? [] : notes.arrows();
    const arrows = [arrow?.move, better?.move, noted];
    const look = JSON.stringify([node.index, arrows, xray, trying && [targets], queued]);
    if (look === shown.look) return;
    const view = { ...viewOf(node, opening.faces), targets: trying ? targets : undefined };
    const first = session.queued[0]?.node === node.index && foresee(view, queued[0]);
    const near = node.parent === shown.node || shown.node.parent === node;
    const animate = !stepped || (near && now - shown.at > ANIMATE_AFTER_MS);
    if (stepped && trying && outbox.pending.length) host.announce(words.whole(node));
    shown = { node, at: stepped ? now : shown.at, look };
    const options = { animate, arrow, better, xray, queued, interactive: trying, strings: s.table };
    // A table that takes no more moves would drop the focus, and keys would reach the notebook.
    if (!trying && table.element.matches(":focus")) host.root.focus({ preventScroll: true });
    table.draw(first || view, { ...options, noted });
  }

  function draw() {
    scheduled = false;
    if (host.signal.aborted) return;
    retry.follow();
    element.classList.toggle("retrying", retry.isOn);
    element.classList.toggle("assessed", Boolean(session.report || visiting));
    drawTable();
    const bare = session.tree.nodes.length === 1;
    transport.hidden = timeline.element.hidden = moves.element.hidden = bare;
    figures.hidden = !result || session.tree.main.depth > 0 || !bare;
    playback.update(SPEEDS);
    write(counter, s.stepOf(session.step, session.last));
    for (const part of [toolbar, notes, account, remark, retry, notice, timeline, choices, moves])
      part.draw();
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

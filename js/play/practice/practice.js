// Practise: a puzzle in the table's place, until Back. `widgets/play/sitting.py` sends its state.

import { whole } from "../../coach/points.js";
import { reasonWords } from "../../coach/reasons.js";
import { contrastView, planView, themeView } from "../../coach/views.js";
import { movesWords } from "../../coach/words.js";
import { button, enable } from "../../host/buttons.js";
import { h, write } from "../../host/dom.js";
import { belongsToControl, keyName } from "../../host/keys.js";
import { createTable } from "../../table/table.js";
import { foresee } from "../../table/view.js";
import { offerBack } from "../back.js";

export { default as practiceStyles } from "./practice.css";

/** @typedef {import("../strings/en.js").Strings} Strings */
/** @typedef {import("../../coach/views.js").Step} Step */
/**
 * @typedef {object} Sitting
 * @property {number} sitting changes with each puzzle
 * @property {string} task
 * @property {string | null} grade null for the player's own mistake
 * @property {string} variant
 * @property {number} due how many puzzles are due today, this one included
 * @property {View} view
 * @property {number} moves
 * @property {"open" | "judging" | "right" | "wrong"} outcome
 * @property {string | null} failure
 * @property {boolean} comes_back
 * @property {number | null} length of the solution, as the first hint
 * @property {import("../../coach/views.js").Diagram | null} theme
 * @property {Step | null} step the solution's next move, of which only the card shows without `has_arrow`
 * @property {boolean} has_arrow
 * @property {import("../../coach/views.js").Part[] | null} plan the solution
 * @property {import("../../coach/views.js").Contrast | null} contrast
 * @property {import("../../coach/reasons.js").Reason[]} reasons why a try with no contrast is wrong
 * @property {{ step: Step, cost: number } | null} played the mistake of the game
 */

/** @type {(s: Strings, sitting: Sitting) => import("../messages.js").Message} */
function messageOf(s, { task, outcome, failure, contrast, comes_back, step, has_arrow, length }) {
  const p = s.practice;
  if (failure) return { text: s.failed(failure), tone: "bad" };
  if (outcome === "judging") return { text: "", note: s.coachThinking, tone: "busy" };
  if (outcome === "wrong") return { text: p.wrong[task], tone: "bad" };
  if (outcome === "right") {
    const notes = [contrast?.differences.length && p.nearly, comes_back && p.comesBack];
    return { text: p.right, note: notes.filter(Boolean).join(" "), tone: "good" };
  }
  const text = p.questions[task];
  if (step && has_arrow) return { text, note: p.nextMove(movesWords(s.code, [step])) };
  if (step) return { text, note: step.cards ? p.markedCard : p.thinkOfStock };
  return { text, note: length ? p.length(length) : "" };
}

/** @type {(setting: import("../../coach/views.js").Setting, s: Strings, sitting: Sitting) => HTMLElement[]} */
function explanationOf(setting, s, { outcome, contrast, reasons, theme, plan, played }) {
  const p = s.practice;
  const move = played && movesWords(s.code, [played.step]);
  const past = played && h("p", {}, p.played(`${move}`, s.points(whole(played.cost))));
  const why = reasons.map((reason) => reasonWords(s.code, [reason])).join(" ");
  const parts =
    outcome === "wrong" && contrast
      ? [contrastView(setting, contrast)]
      : [
          why ? h("p", {}, why) : null,
          plan && h("div", {}, h("b", {}, p.solution), planView(s.code, plan)),
          theme && themeView(setting, theme),
        ];
  return [...parts, past].filter((part) => part !== null);
}

/** The pane in one language. @type {(app: App, signal: AbortSignal) => { element: HTMLElement, focus: () => void, update: (sitting: Sitting) => void }} */
function createPane(app, signal) {
  const { strings: s, session } = app;
  const p = s.practice;
  /** @type {Sitting} */
  let now;
  /** @type {{ at: string, view: View | null } | null} */
  let foreseen = null;
  let explaining = new AbortController();
  const shown = { sitting: 0, explanation: "", words: "" };
  const at = () => `${now.sitting}.${now.moves}`;
  const focus = () => table.element.focus({ preventScroll: true });
  signal.addEventListener("abort", () => explaining.abort());

  /** @param {Gesture} gesture */
  const send = ({ type, ...details }) =>
    app.send({ ...details, type: "puzzle", do: type, sitting: now.sitting });
  const table = createTable({ signal, announce: app.host.announce }, (gesture) => {
    if (!session.queueLength()) foreseen = { at: at(), view: foresee(now.view, gesture) };
    send(gesture);
  });
  /** @type {(type: string, look: Parameters<typeof button>[0]) => HTMLElement} */
  function action(type, look) {
    const element = button(look, () => {
      send({ type });
      focus();
    });
    element.dataset.do = type;
    return element;
  }

  const restart = action("restart", {
    label: s.restart,
    icon: "restart",
    iconOnly: true,
    keys: "A",
  });
  const undo = action("undo", { label: s.undo, icon: "undo", iconOnly: true, repeats: true });
  const hint = action("hint", { label: s.hint, about: p.aboutHint, icon: "hint", keys: "H" });
  const solution = action("solution", { label: p.solution, icon: "eye", keys: "S" });
  const again = action("restart", { label: p.again, primary: true, keys: "A" });
  const next = action("next", { label: p.next, primary: true, keys: "N" });
  const skip = action("next", { label: p.skip, keys: "N" });
  const insights = button({ label: p.insights, icon: "review", keys: "I" }, () =>
    app.open("insights"),
  );
  const facts = h("div", { class: "facts" });
  const words = h("p", { class: "words" });
  const strip = h(
    "div",
    { class: "message" },
    words,
    h("div", { class: "offers" }, again, next, skip),
  );
  const explanation = h("div", { class: "explanation", tabindex: 0, hidden: true });
  const warning = h("p", { class: "warning", hidden: true });
  const element = h(
    "div",
    { class: "game" },
    h(
      "div",
      { class: "bar" },
      action("leave", { label: p.back, icon: "back", keys: "Esc" }),
      h("div", { class: "actions" }, restart, undo, hint, solution),
      facts,
      h("div", { class: "actions more" }, insights),
    ),
    h("div", { class: "scene" }, h("div", { class: "stage" }, table.element), explanation),
    strip,
    warning,
  );

  /** @type {Record<string, string>} */
  const keys = { h: "hint", s: "solution", n: "next", a: "restart", d: "deal", "Mod+z": "undo" };
  element.addEventListener("keydown", (event) => {
    const name = keyName(event);
    const type = name === "Escape" ? "leave" : keys[name];
    if (!(type || name === "i") || event.defaultPrevented || belongsToControl(event)) return;
    event.preventDefault();
    if (!event.repeat) type ? send({ type }) : app.open("insights");
  });

  function drawTable() {
    const { view, step, has_arrow, sitting } = now;
    if (!session.queueLength() || foreseen?.at !== at()) foreseen = null;
    const card = step?.cards && !has_arrow && !foreseen ? step : null;
    table.draw(foreseen?.view ?? view, {
      interactive: !session.hasStopped(),
      animate: sitting === shown.sitting,
      arrow: has_arrow && !foreseen ? step : null,
      marked: card ? [[card.source, view.columns[card.source - 1].length - card.count]] : [],
      strings: s.table,
    });
  }

  function explain() {
    const { outcome, contrast, reasons, theme, plan, played } = now;
    const wrong = outcome === "wrong" && [contrast, reasons];
    const key = JSON.stringify([wrong, theme?.key, plan, played]);
    if (key === shown.explanation) return;
    shown.explanation = key;
    explaining.abort();
    explaining = new AbortController();
    const setting = { language: s.code, table: s.table, signal: explaining.signal };
    explanation.replaceChildren(...explanationOf(setting, s, now));
    explanation.hidden = !explanation.childElementCount;
    explanation.scrollTop = 0;
  }

  function say() {
    const trouble = session.state().warning;
    const waiting = session.isWaiting() && { text: s.waiting(session.queueLength()) };
    const stopped = session.hasStopped() && { text: s.stopped };
    /** @type {import("../messages.js").Message} */
    const {
      text,
      note = "",
      tone = "quiet",
    } = stopped || waiting || app.notice || messageOf(s, now);
    strip.dataset.tone = tone;
    words.replaceChildren(h("strong", {}, text), " ", note);
    const said = `${now.sitting} ${text} ${note}`;
    if (text && said !== shown.words && !app.notice) {
      app.say(`${text} ${note}`);
      if (element.matches(":focus-within")) strip.scrollIntoView({ block: "nearest" });
    }
    shown.words = said;
    warning.hidden = !trouble;
    write(warning, trouble ? s.trouble(trouble) : "");
  }

  return {
    element,
    focus,
    update(sitting) {
      now = sitting;
      const { outcome, grade, variant, due, moves } = sitting;
      element.dataset.outcome = outcome;
      element.dataset.sitting = `${sitting.sitting}.${moves}`;
      const kind = [grade ? p.grades[grade] : p.own, s.table.games[variant], due && p.due(due)];
      write(facts, kind.filter(Boolean).join(" · "));
      for (const each of [restart, undo]) enable(each, moves > 0);
      enable(hint, outcome !== "right");
      again.hidden = outcome !== "wrong";
      next.hidden = outcome !== "right";
      skip.hidden = outcome === "right";
      drawTable();
      explain();
      say();
      shown.sitting = sitting.sitting;
    },
  };
}

/**
 * @param {App} app
 * @param {HTMLElement} game what the puzzle takes the place of
 */
export function createPractice(app, game) {
  const element = h("div", { class: "practice", hidden: true });
  /** @type {ReturnType<typeof createPane> | null} */
  let pane = null;
  let life = new AbortController();
  let language = "";
  app.host.signal.addEventListener("abort", () => life.abort());

  function leave() {
    app.closeDialog();
    app.send({ type: "puzzle", do: "leave", sitting: app.session.state().practice?.sitting });
  }

  return {
    element,
    isOpen: () => pane !== null,
    focus: () => pane?.focus(),

    update() {
      const sitting = app.session.state().practice;
      const changes = Boolean(sitting) !== Boolean(pane);
      const hadFocus = app.host.root.matches(":focus-within");
      if (changes || (pane && language !== app.strings.code)) {
        life.abort();
        life = new AbortController();
        language = app.strings.code;
        pane = sitting ? createPane(app, life.signal) : null;
        element.replaceChildren(pane?.element ?? "");
        element.hidden = !pane;
        game.hidden = Boolean(pane);
      }
      if (sitting) pane?.update(sitting);
      if (!changes) return;
      offerBack(app, sitting ? leave : null);
      if (hadFocus) app.focusTable();
      if (sitting) queueMicrotask(app.session.rest);
    },
  };
}

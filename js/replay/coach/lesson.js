// Why a move was a mistake: the contrast in words, the two tables, the coach's line arrow after
// arrow, and a rollout. `replay/teaching.py` sends them. None of it depends on a hidden card.

import { contrastView, createRollout } from "../../coach/views.js";
import { movesWords, WORDS } from "../../coach/words.js";
import { button, enable } from "../../host/buttons.js";
import { h } from "../../host/dom.js";
import { foreseenView } from "../tree.js";

/** @typedef {import("../tree.js").Node} Node */
/** @typedef {{ heights: number[][] }} Heights Of the columns, after each move. */
/** @typedef {import("../../coach/views.js").Contrast & { yours: Heights, coachs: Heights }} Lesson */
/** @typedef {{ name: string, node: Node, isTry?: boolean }} Subject `node` is before the move. */
/** @typedef {"yours" | "coachs"} Side */

/** @param {Board} board */
export function createLesson(board) {
  const { session, host, refresh } = board;
  const { model, strings } = session;
  const [s, w] = [strings.coach, WORDS[strings.code]];
  /** @type {(Subject & { lesson: Lesson }) | null} */
  let shown = null;
  /** @type {{ side: Side, at: number } | null} A line in the board's place, after `at` moves. */
  let walk = null;
  let [stood, dropped] = [session.node, new AbortController()];
  /** @type {unknown} */
  let rolled;
  host.signal.addEventListener("abort", () => dropped.abort());

  const before = button({ label: s.sides.before }, () => {
    walk = null;
    if (shown && session.node !== shown.node) board.go(shown.node.depth);
    refresh();
  });
  const [yours, coachs] = /** @type {Side[]} */ (["yours", "coachs"]).map((side) =>
    button({ label: s.sides[side], keys: "F" }, () => show(side, Infinity)),
  );
  const arrows = { iconOnly: true, repeats: true };
  const back = button({ ...arrows, label: s.lastArrow, icon: "back", keys: "Shift+L" }, () =>
    advance(-1),
  );
  const onward = button({ ...arrows, label: s.nextArrow, icon: "forward", keys: "L" }, () =>
    advance(1),
  );
  const sides = h(
    "div",
    { class: "segments", role: "group", "aria-label": s.tables },
    before,
    yours,
    coachs,
  );
  const words = h("div");
  const rollout = createRollout(strings.code, {
    onStart: () => session.send({ type: "play_out", name: shown?.name }),
    onStop: () => session.send({ type: "stop_playing_out" }),
  });
  rollout.element.toggleAttribute("data-needs-python", true);
  const flip = h("div", { class: "flip" }, sides, back, onward);
  const element = h("div", { class: "lesson" }, flip, words);

  /** A deal is not made, since nobody knew its cards. @param {Side} side */
  const lengthOf = (side) => shown?.lesson[side].steps.filter((step) => step.source).length ?? 0;
  const reached = () => (walk?.side === "coachs" ? walk.at : followed());

  /** How many of the coach's moves have been made on the board, if no others have. */
  function followed() {
    const made = session.line.slice((shown?.node.depth ?? 0) + 1, session.step + 1);
    const steps = shown?.lesson.coachs.steps;
    return made.every(({ move }, i) => move === steps?.[i]?.move) ? made.length : 0;
  }

  /** @type {(side: Side, at: number) => void} */
  function show(side, at) {
    if (!shown) return;
    walk = { side, at: Math.min(at, lengthOf(side)) };
    host.announce(caption());
    refresh();
  }

  /** @param {1 | -1} way */
  function advance(way) {
    const at = reached() + way;
    if (at > 0) show("coachs", at);
    else if (walk) before.click();
  }

  function caption() {
    if (!(shown && walk)) return "";
    const { side, at } = walk;
    const { steps } = shown.lesson[side];
    if (at < lengthOf(side)) {
      return s.walking(at + 1, steps.length, movesWords(strings.code, [steps[at]]));
    }
    const own = steps.length > shown.lesson.played ? w.playedOn : w.yours;
    return (side === "yours" ? own : w.coachs) + (steps[at] ? w.beforeDeal : "");
  }

  /** @param {Lesson} lesson */
  function fill(lesson) {
    dropped.abort();
    dropped = new AbortController();
    const setting = { language: strings.code, table: strings.table, signal: dropped.signal };
    const view = contrastView(setting, lesson, { tables: false });
    // A long line would push the button out of sight.
    view.insertBefore(rollout.element, view.querySelector("div:has(> .plan-parts)"));
    words.replaceChildren(view);
    element.parentElement?.scrollTo(0, 0);
  }

  return {
    element,
    caption,
    keys: {
      f: () => show(walk?.side === "yours" ? "coachs" : "yours", Infinity),
      l: () => advance(1),
      "Shift+l": () => advance(-1),
    },

    /** @param {Subject | null} subject */
    follow(subject) {
      const lesson = subject && model.get("_lessons")[subject.name];
      const isNew = !lesson || subject.name !== shown?.name;
      if (isNew || session.node !== stood) walk = null;
      if (lesson && isNew) fill(lesson);
      [shown, stood] = [lesson ? { ...subject, lesson } : null, session.node];
    },

    /** What the table shows of it. With a `view`, that takes the place of the board's own. */
    scene() {
      if (!shown) return null;
      const { lesson, node } = shown;
      if (!walk) {
        const isOnLine = session.node === node || followed() > 0;
        const better = isOnLine ? lesson.coachs.steps[followed()] : undefined;
        return { better, marked: session.node === node ? lesson.places : [] };
      }
      const { side, at } = walk;
      const { steps, heights, marks } = lesson[side];
      return {
        side,
        view: foreseenView(node, session.opening.faces, steps.slice(0, at), heights),
        [side === "yours" ? "arrow" : "better"]: steps[at],
        marked: at === lengthOf(side) ? marks : [],
      };
    },

    draw() {
      element.hidden = !shown;
      if (!shown) return;
      const isAtEnd = walk?.side === "coachs" && walk.at === lengthOf("coachs");
      element.classList.toggle("of-try", Boolean(shown.isTry));
      before.ariaPressed = String(!walk && session.node === shown.node);
      yours.ariaPressed = String(walk?.side === "yours");
      coachs.ariaPressed = String(walk?.side === "coachs");
      enable(back, walk?.side === "coachs");
      enable(onward, !isAtEnd);
      let first = 0;
      for (const [i, part] of words.querySelectorAll(".plan-parts li").entries()) {
        const [from, at] = [first, reached()];
        first += shown.lesson.plan[i].steps.length;
        part.ariaCurrent = walk?.side !== "yours" && from <= at && at < first ? "true" : null;
      }
      const found = model.get("_rollouts")[shown.name] ?? null;
      // A rollout ends with its kernel, and nobody is left to say so.
      const isCutOff = found?.running && session.outbox.gone.aborted;
      if (found === rolled && !isCutOff) return;
      rollout.update(isCutOff ? { ...found, running: false } : found);
      if (found?.running && !found.games) rollout.element.scrollIntoView({ block: "nearest" });
      rolled = found;
    },
  };
}

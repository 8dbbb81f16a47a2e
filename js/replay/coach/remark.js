// What the coach and the solver say of the move at hand.

import { button, enable } from "../../host/buttons.js";
import { h } from "../../host/dom.js";
import { prose } from "../../story/sentences.js";
import { lossAt } from "../story/told.js";
import { suited } from "../words.js";
import { gradeOf, NOTABLE } from "./reports.js";

/** @typedef {import("../tree.js").Node} Node */

/** @param {Board} board */
export function createRemark(board) {
  const { session, go, send } = board;
  const s = session.strings.coach;
  const text = h("div", { class: "text" });
  const retry = button(
    { label: s.retry, icon: "restart", keys: "T", primary: true, needsPython: true },
    tryAgain,
  );
  const show = button({ label: s.showBetter, about: s.showBetterNote, needsPython: true }, () =>
    send({ type: "better", end: session.report?.end, number: subject().depth }),
  );
  const onward = button({ label: s.nextMistake, keys: "M", repeats: true }, () => visit(1));
  const knot = button({ label: session.strings.story.showKnot }, () => board.cause.open(subject()));
  const locks = h("p", { class: "locks" });
  const blame = h("div", { class: "blame" }, locks, knot);
  const actions = h("div", { class: "actions" }, retry, show, onward);
  const element = h("div", { class: "remark" }, text, blame, actions);
  let basis = "";

  /** The move that the arrow shows, if it is to blame for anything, and else the last one. */
  function subject() {
    const next = session.line[session.step + 1];
    const isMarked = next && (gradeOf(session.report, next)?.mistake || session.loses(next));
    return isMarked ? next : session.node;
  }

  function tryAgain() {
    if (board.host.isStandalone) return;
    const { report } = session;
    const mistake = gradeOf(report, subject())?.mistake;
    if (report && mistake) board.retry.start(report, mistake);
    else if (session.loses(subject())) board.retry.startAtLoss(subject());
  }

  /** Go to just before the next mistake or the previous one, round the ends. @param {1 | -1} way */
  function visit(way) {
    const { report, step } = session;
    if (!report?.mistakes.length) return;
    const steps = report.mistakes.map(({ number }) => number - 1);
    if (way < 0) steps.reverse();
    go(steps.find((other) => way * (other - step) > 0) ?? steps[0], report.line.at(-1));
  }

  /** @type {(node: Node, report?: import("./reports.js").Report) => [string, string, string]} */
  function remarkOn(node, report) {
    const grade = gradeOf(report, node);
    const words = session.words.move(node, node.parent);
    const loses = session.loses(node);
    if (loses === "unlucky") return ["luck", s.unlucky(node.depth, words), s.badLuck];
    if (!grade && loses) return ["loses", s.unlucky(node.depth, words), s.notAssessed];
    if (!grade) {
      return ["", node.parent || !report ? s.notAssessed : s.atStart(report.chances[0]), ""];
    }
    const { cost, luck, hinted, mistake } = grade;
    if (hinted) return ["", s.hinted(node.depth, words), s.notJudged];
    const said = (mistake ? s.mistake : s.sound)(node.depth, words, cost);
    const lucky = node === session.node && Math.abs(luck) >= NOTABLE ? s.luck(luck) : "";
    if (!mistake) return [lucky && "luck", said, lucky];
    const better = s.better(session.words.move(mistake.better, node.parent));
    return ["mistake", `${said} ${lucky}`.trim(), better];
  }

  /** What the solver has proven of a losing move, beyond the `first` words. @param {string} first */
  function blamed(first) {
    const [node, { code }] = [subject(), session.strings];
    if (!session.loses(node)) return "";
    const isSaid = first === s.unlucky(node.depth, session.words.move(node, node.parent));
    const locked = lossAt(session, node)?.locked_in;
    return [!isSaid && s.loses, locked && prose(code, [locked])].filter(Boolean).join(" ");
  }

  return {
    element,
    /** The mistake at hand, as the subject of a lesson. */
    lesson() {
      const [{ report }, node] = [session, subject()];
      if (!(node.parent && gradeOf(report, node)?.mistake)) return null;
      return { name: `${report?.end} ${node.depth}`, node: node.parent };
    },
    keys: { t: tryAgain, m: () => visit(1), "Shift+m": () => visit(-1) },
    draw() {
      const { report } = session;
      const { won, lost } = session.turn();
      element.hidden = !(report || (won >= 0 && lost === won + 1 && lost <= session.last));
      if (element.hidden) return;
      const [kind, first, second] = remarkOn(subject(), report);
      const mistakes = report?.mistakes.length ?? 0;
      show.hidden = kind !== "mistake";
      retry.hidden = show.hidden && !session.loses(subject());
      onward.hidden = !mistakes;
      enable(onward, mistakes > 1 || subject() === session.node);
      const proven = blamed(first);
      blame.hidden = !proven;
      knot.hidden = !lossAt(session, subject())?.waits.length;
      actions.hidden = retry.hidden && onward.hidden;
      if (basis === first + second + proven) return;
      basis = first + second + proven;
      locks.replaceChildren(...suited(proven));
      element.dataset.kind = kind;
      text.replaceChildren(h("p", {}, ...suited(first)), h("p", {}, ...suited(second)));
    },
    /** For a screen reader, after a step. */
    spoken() {
      const [kind, ...said] = session.report ? remarkOn(subject(), session.report) : [];
      return kind ? said.join(" ") : "";
    },
  };
}

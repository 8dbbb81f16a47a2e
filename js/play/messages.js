// The strip under the table: one message at a time, with what can be done about it.

import { reasonWords } from "../coach/reasons.js";
import { planView } from "../coach/views.js";
import { button } from "../host/buttons.js";
import { h, prefersStillness } from "../host/dom.js";
import { hasCells } from "../host/kernel.js";
import { capitalised } from "../host/words.js";
import { createMeter } from "./meter.js";
import { askForMove, whyNot } from "./question.js";

/** @typedef {import("./strings/en.js").Strings} Strings */
/** @typedef {[label: string, gesture: Gesture]} Offer */
/**
 * @typedef {object} Message
 * @property {string} text
 * @property {string} [from] whose hint it is
 * @property {string} [note]
 * @property {"quiet" | "busy" | "bad" | "good"} [tone]
 * @property {Offer[]} [offers]
 * @property {boolean} [isLoss] Why and Review are then offered too
 * @property {string} [caution] the solver's, about the coach's plan
 * @property {boolean} [takesMove] the next move on the table is a question, and is not played
 * @property {boolean} [standing] it comes back after every move
 */

const WRITE_FAILURES = ["disk_full", "read_only", "busy", "unwritable"];

/** @type {(s: Strings) => Offer[]} */
const finishOffer = (s) => [[s.finish, { type: "finish", at_once: prefersStillness() }]];

/** @type {(s: Strings) => Offer} */
const wayBackOffer = (s) => [s.findWayBack, { type: "hint", careful: true }];

/** @type {(s: Strings, state: State) => Message | undefined} */
function adviceMessage(s, { advice, obstacle, finish }) {
  if (!advice) return;
  /** @type {Offer[]} */
  const stop = [[s.stop, { type: "stop" }]];
  /** @type {Offer[]} */
  const longer = advice.longer ? [[s.searchLonger, { type: "hint", longer: true }]] : [];
  const why = obstacle ? s.obstacles[obstacle] : "";
  switch (advice.kind) {
    case "move":
      return {
        from: s.solver,
        text: `${s.move(advice)}.`,
        note: s.winsIn(advice.left),
        tone: "good",
        offers: finish ? finishOffer(s) : [],
      };
    case "searching":
      return { text: "", note: s.searching(advice.states), tone: "busy", offers: stop };
    case "way_back":
      return { text: s.seekingWayBack, tone: "busy", offers: stop };
    case "finishing":
      return { text: s.finishing, tone: "busy", offers: stop };
    case "undecided":
      return { text: s.undecided, offers: longer };
    case "no_longer_winnable": {
      /** @type {Offer[]} */
      const offers = [[s.goBack(advice.back), { type: "back" }], ...longer];
      return {
        text: s.noLonger,
        note: s.wasWinnable(advice.back),
        tone: "bad",
        offers,
        isLoss: true,
      };
    }
    case "never_winnable": {
      /** @type {Offer[]} */
      const offers = [[s.newGame, { type: "dialog" }]];
      return { text: s.never, note: why, tone: "bad", offers, isLoss: true };
    }
    case "lost":
      return { text: s.lost, note: why, tone: "bad", offers: longer, isLoss: true };
    case "failed":
      return { text: s.failed(advice.cause), tone: "bad" };
  }
}

/** @type {(s: Strings, state: State, showsPlan: boolean) => Message | undefined} */
function coachMessage(s, { coach, plan_loses }, showsPlan) {
  switch (coach?.kind) {
    case "move": {
      const { teaching: t } = s;
      const { parts, parts_done: done } = coach;
      const aim = t.aim(parts[0].steps.length - 1, reasonWords(s.code, parts[0].reasons));
      const count = done + parts.length;
      /** @type {Offer[]} */
      const offers = [
        plan_loses ? [t.askSolver, { type: "hint" }] : [t.whyNot, { type: "question" }],
      ];
      if (coach.left > 1) offers.push([showsPlan ? t.hidePlan : t.wholePlan, { type: "plan" }]);
      return {
        from: s.coach,
        text: `${s.move(coach)}.`,
        note: count > 1 ? `${t.part(done + 1, count)} ${aim}` : capitalised(aim),
        caution: plan_loses ? t.planLoses : "",
        tone: plan_loses ? "good" : "quiet",
        offers,
      };
    }
    case "stuck": {
      const text = `${capitalised(reasonWords(s.code, coach.reasons))}.`;
      return { from: s.coach, text, tone: "bad", offers: [wayBackOffer(s)], isLoss: true };
    }
    case "thinking":
      return { text: "", note: s.coachThinking, tone: "busy" };
    case "failed":
      return { text: s.failed(coach.cause), tone: "bad" };
  }
}

/** @type {(s: Strings, state: State) => Message} */
function positionMessage(s, { obstacle, verdict, finish, moves, change, follow, left_plan }) {
  if (obstacle || verdict === "lost") {
    const text = obstacle ? s.obstacles[obstacle] : "";
    return { text, tone: "bad", offers: [wayBackOffer(s)], isLoss: true };
  }
  if (finish) return { text: s.canFinish, tone: "good", offers: finishOffer(s), standing: true };
  if (left_plan) {
    const { leftPlan: note, whyNot: label } = s.teaching;
    return { text: "", note, tone: "quiet", offers: [[label, { type: "why_not" }]] };
  }
  if (change.kind === "restart") return { text: "", note: s.restarted, tone: "quiet" };
  return { text: "", note: moves || follow?.asks.length ? "" : s.welcome, tone: "quiet" };
}

/** A loss, with what can be asked about it. @type {(s: Strings, state: State, message: Message) => Message} */
function lossMessage(s, { cause, moves, follow, coach, obstacle }, message) {
  const { teaching: t } = s;
  const offers = [...(message.offers ?? [])];
  if (cause?.kind === "searching")
    return { text: t.seekingCause, tone: "busy", offers: [[s.stop, { type: "hide_cause" }]] };
  if (cause?.loss) {
    if (cause.loss.furthest) offers.push([t.furthest, { type: "furthest" }]);
    return { ...message, offers: [...offers, [s.close, { type: "hide_cause" }]] };
  }
  const isProven = obstacle || coach?.kind !== "stuck";
  if (isProven && !follow?.unknown) offers.push([t.why, { type: "why_lost", careful: true }]);
  if (moves) offers.push([s.review, { type: "review", careful: true }]);
  return { ...message, offers, note: cause ? s.failed(cause.cause ?? "") : message.note };
}

/** @param {App} app */
export function createMessages(app) {
  const words = h("p", { class: "words" });
  const offers = h("div", { class: "offers" });
  const verdict = h("span", { class: "verdict", hidden: true });
  const meter = createMeter(app);
  const strip = h("div", { class: "message" }, meter.element, verdict, words, offers);
  const warning = h("div", { class: "warning", hidden: true });
  const plan = h("div", { class: "whole-plan", hidden: true });
  let showsPlan = false;
  const shown = { text: "", offers: "", warning: "", standing: 0 };

  /** @type {() => Message} */
  function current() {
    const { session, strings: s, notice } = app;
    const state = session.state();
    if (session.hasStopped()) return { text: s.stopped, note: s.runAgain, tone: "bad" };
    if (session.isWaiting()) {
      // A reload drops what is queued. Only Voila can lose its kernel and so leave no other way.
      const [waiting, note] = state.full_window
        ? [s.waitingOnPage, hasCells() ? "" : s.restartedServer]
        : [s.waiting, s.restartedKernel];
      return { text: waiting(session.queueLength()), note, tone: "busy" };
    }
    const message =
      notice ??
      coachMessage(s, state, showsPlan) ??
      adviceMessage(s, state) ??
      positionMessage(s, state);
    return message.isLoss ? lossMessage(s, state, message) : message;
  }

  /** @param {Gesture} gesture */
  function take(gesture) {
    app.focusTable();
    switch (gesture.type) {
      case "dialog":
        return app.open("new");
      case "review":
        return app.review(/** @type {string} */ (gesture.id), !gesture.careful);
      case "question":
        return askForMove(app);
      case "why_not":
        return whyNot(app);
      case "furthest":
        return app.send(gesture, app.showBoard);
      case "plan":
        showsPlan = app.host.root.classList.toggle("shows-plan");
        messages.update();
        return plan.scrollIntoView({ block: "nearest" });
      default:
        return app.send(gesture);
    }
  }

  function updatePlan() {
    const { session, strings: s } = app;
    const { coach } = session.state();
    plan.hidden = !(showsPlan && coach?.kind === "move");
    if (!coach || plan.hidden) return;
    const parts = planView(s.code, coach.parts);
    parts.setAttribute("start", `${coach.parts_done + 1}`);
    plan.replaceChildren(h("p", {}, s.plan(coach.left, reasonWords(s.code, coach.reasons))), parts);
  }

  function updateVerdict() {
    const state = app.session.state();
    const text = state.verdict && !state.won ? app.strings.verdicts[state.verdict] : "";
    if (text && text !== verdict.textContent && state.verdict !== "pending") app.say(text);
    verdict.hidden = !text;
    verdict.dataset.verdict = state.verdict ?? "";
    verdict.textContent = text;
  }

  function updateWarning() {
    const s = app.strings;
    const trouble = app.session.state().warning;
    const lead = WRITE_FAILURES.includes(trouble?.reason ?? "") ? `${s.notSaved} ` : "";
    const text = trouble ? lead + s.trouble(trouble) : "";
    if (text === shown.warning) return;
    shown.warning = text;
    warning.hidden = !text;
    const look = { label: s.dismiss, icon: /** @type {const} */ ("close"), iconOnly: true };
    const dismiss = button(look, () => app.send({ type: "dismiss" }));
    warning.replaceChildren(h("p", {}, text), dismiss);
    if (text) app.say(text);
  }

  const messages = {
    element: h("div", { class: "messages" }, strip, plan, warning),

    update() {
      const { from, text, note = "", tone = "", offers: list = [], standing, caution } = current();
      strip.dataset.tone = tone;
      const speaker = from ? [h("span", { class: "speaker" }, from), " "] : [];
      words.replaceChildren(...speaker, h("strong", {}, text), " ", note);
      if (caution) words.append(h("strong", { class: "caution" }, caution));
      // A notice has been spoken already, and a note alone is not worth an interruption.
      // A standing offer comes back after every move, so it is spoken once in a game.
      const { visit } = app.session.state();
      const said = [from && `${from}:`, text, caution].filter(Boolean).join(" ");
      const isNews = said !== shown.text && !(standing && shown.standing === visit);
      if (text && isNews && !app.notice) {
        app.say([said, note, ...list.map(([label]) => app.strings.tabTo(label))].join(" "));
      }
      // In a short window the strip may lie below the edge, where an answer would go unread.
      if (text && isNews && tone !== "busy" && app.host.root.matches(":focus-within")) {
        strip.scrollIntoView({
          block: "nearest",
          behavior: prefersStillness() ? "auto" : "smooth",
        });
      }
      if (standing) shown.standing = visit;
      shown.text = said;
      if (JSON.stringify(list) !== shown.offers) {
        shown.offers = JSON.stringify(list);
        const buttons = list.map(([label, gesture], i) =>
          button({ label, primary: i === 0 && !["busy", "quiet"].includes(tone) }, () =>
            take(gesture),
          ),
        );
        offers.replaceChildren(...buttons);
      }
      meter.update();
      updateVerdict();
      updatePlan();
      updateWarning();
    },
  };
  return messages;
}

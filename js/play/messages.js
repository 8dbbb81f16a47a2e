// The strip under the table: one message at a time, with what can be done about it.

import { reasonWords } from "../coach/reasons.js";
import { button } from "../host/buttons.js";
import { h, prefersStillness } from "../host/dom.js";
import { hasCells } from "../host/kernel.js";
import { capitalised } from "../host/words.js";
import { createMeter } from "./meter.js";

/** @typedef {import("./strings/en.js").Strings} Strings */
/** @typedef {[label: string, gesture: Gesture]} Offer */
/**
 * @typedef {object} Message
 * @property {string} text
 * @property {string} [from] whose hint it is
 * @property {string} [note]
 * @property {"quiet" | "busy" | "bad" | "good"} [tone]
 * @property {Offer[]} [offers]
 * @property {boolean} [isLoss] Review is then offered too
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

/** @type {(s: Strings, state: State) => Message | undefined} */
function coachMessage(s, { coach }) {
  switch (coach?.kind) {
    case "move": {
      const note = s.plan(coach.left, reasonWords(s.code, coach.reasons));
      return { from: s.coach, text: `${s.move(coach)}.`, note, tone: "good" };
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
function positionMessage(s, { obstacle, verdict, finish, moves, change, follow }) {
  if (obstacle || verdict === "lost") {
    const text = obstacle ? s.obstacles[obstacle] : "";
    return { text, tone: "bad", offers: [wayBackOffer(s)], isLoss: true };
  }
  if (finish) return { text: s.canFinish, tone: "good", offers: finishOffer(s), standing: true };
  if (change.kind === "restart") return { text: "", note: s.restarted, tone: "quiet" };
  return { text: "", note: moves || follow?.asks.length ? "" : s.welcome, tone: "quiet" };
}

/** @param {App} app */
export function createMessages(app) {
  const words = h("p", { class: "words" });
  const offers = h("div", { class: "offers" });
  const verdict = h("span", { class: "verdict", hidden: true });
  const meter = createMeter(app);
  const strip = h("div", { class: "message" }, meter.element, verdict, words, offers);
  const warning = h("div", { class: "warning", hidden: true });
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
      notice ?? coachMessage(s, state) ?? adviceMessage(s, state) ?? positionMessage(s, state);
    if (message.isLoss && state.moves)
      message.offers?.push([s.review, { type: "review", careful: true }]);
    return message;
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

  return {
    element: h("div", { class: "messages" }, strip, warning),

    update() {
      const { from, text, note = "", tone = "", offers: list = [], standing } = current();
      strip.dataset.tone = tone;
      const speaker = from ? [h("span", { class: "speaker" }, from), " "] : [];
      words.replaceChildren(...speaker, h("strong", {}, text), " ", note);
      // A notice has been spoken already, and a note alone is not worth an interruption.
      // A standing offer comes back after every move, so it is spoken once in a game.
      const { visit } = app.session.state();
      const said = from ? `${from}: ${text}` : text;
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
          button({ label, primary: i === 0 && tone !== "busy" }, () => {
            app.focusTable();
            if (gesture.type === "dialog") app.open("new");
            else if (gesture.type === "review")
              app.review(/** @type {string} */ (gesture.id), !gesture.careful);
            else app.send(gesture);
          }),
        );
        offers.replaceChildren(...buttons);
      }
      meter.update();
      updateVerdict();
      updateWarning();
    },
  };
}

// A second try at a mistake. While it lasts, the board shows nothing that the player did not see.

import { whole } from "../../coach/points.js";
import { button, enable } from "../../host/buttons.js";
import { h } from "../../host/dom.js";
import { suited } from "../words.js";

/** @typedef {import("./reports.js").Report} Report */
/** @typedef {import("./reports.js").Mistake} Mistake */
/** @typedef {import("./reports.js").Try} Try */
/** @typedef {{ report: Report, mistake: Mistake, isTold: boolean, asked?: object }} Trial */
/** @typedef {ReturnType<typeof createRetry>} Retry */

/**
 * @param {Board} board
 * @param {(trying: boolean) => void} setTrying
 * @param {Trial | null} trial One that is under way.
 */
export function createRetry(board, setTrying, trial) {
  const { session, host, go } = board;
  const s = session.strings.coach;
  let basis = "";
  const heading = h("h3", {});
  const task = h("p", {});
  const answer = h("div", { class: "answer" });
  const again = button({ label: s.another, icon: "restart" }, () => rewind(false));
  const tell = button({ label: s.tell }, () => rewind(true));
  const onward = button({ label: s.nextMistake }, () => trial && start(trial.report, next()));
  const playOn = button({ label: s.playOn }, () => {
    trial = null;
    setTrying(true);
  });
  const done = button({ label: s.done, keys: "Esc" }, leave);
  const actions = h("div", { class: "actions" }, again, tell, playOn, onward, done);
  const attributes = { class: "retry", role: "group", "aria-label": s.retry };
  const element = h("div", attributes, heading, task, answer, actions);

  /** @type {(report: Report, mistake?: Mistake, isTold?: boolean) => void} */
  function start(report, mistake, isTold = false) {
    if (!mistake) return;
    trial = null;
    go(mistake.number - 1, report.line.at(-1), { quietly: true });
    trial = { report, mistake, isTold };
    basis = "";
    setTrying(true);
    // The board has just become shorter, and the button may have been far below the table.
    host.root.scrollIntoView({ block: "nearest" });
  }

  /** @param {boolean} isTold */
  const rewind = (isTold) => trial && start(trial.report, trial.mistake, isTold);
  const next = () => trial?.report.mistakes.find((m) => m.number > (trial?.mistake.number ?? 0));
  const tried = () => trial && session.tried(trial.report, trial.mistake, session.node);

  function leave() {
    if (!trial) return;
    const { report, mistake } = trial;
    trial = null;
    go(mistake.number - 1, report.line.at(-1));
    setTrying(false);
    host.root.focus({ preventScroll: true });
  }

  /** The chance that each move leaves, as bars. @type {(rows: [string, number][]) => HTMLElement} */
  function bars(rows) {
    const most = Math.max(...rows.map(([, chance]) => chance)) || 1;
    const cells = rows.flatMap(([kind, chance]) => [
      h("dt", {}, s.compared[/** @type {"played"} */ (kind)]),
      h(
        "dd",
        { class: kind },
        h("i", { style: `width:${(75 * chance) / most}%` }),
        s.percent(chance),
      ),
    ]);
    return h("dl", { class: "bars" }, ...cells);
  }

  /** @type {(trial: Trial, verdict?: Try) => (HTMLElement | false)[]} */
  function answered({ report, mistake, isTold }, verdict) {
    const step = mistake.number - 1;
    if (session.step === step) {
      const better = s.better(session.words.move(mistake.better, report.line[step]), mistake);
      return [isTold && h("p", { class: "told" }, ...suited(better))];
    }
    if (!verdict) {
      const { waiting } = session.outbox;
      return [h("p", { class: "late" }, waiting ? session.strings.waiting : s.judging)];
    }
    const [title, more] = s.grades[verdict.grade];
    const best = report.chances[step];
    /** In whole points, so that it agrees with the cost as that is written. */
    const less = (cost = 0) => (whole(best) - whole(cost)) / 100 || best - cost;
    return [
      h("p", { class: "grade", "data-grade": verdict.grade }, h("b", {}, title), ` ${more}`),
      h("p", { class: "caveat" }, s.compared.title),
      bars([
        ["played", less(report.costs[step])],
        ["now", less(best - verdict.chance)],
        ["best", less(0)],
      ]),
    ];
  }

  return {
    element,
    start,
    leave,
    get trial() {
      return trial;
    },
    get isOn() {
      return trial !== null;
    },
    /** Whether the cards may be moved. Once a new one shows, the try is over. */
    get isOpen() {
      return !tried()?.is_over;
    },
    /** The coach's move, once the player has asked for it. */
    get told() {
      return trial?.isTold && session.step < trial.mistake.number ? trial.mistake.better : null;
    },
    /** Whether the player may step there: only back, and not past the position of the mistake. */
    allows: (/** @type {number} */ step) =>
      !trial || (step >= trial.mistake.number - 1 && step < session.step),

    /** A cell or another view may have taken the board elsewhere. */
    follow() {
      const from = trial?.report.line[trial.mistake.number - 1];
      if (!from || (session.line[from.depth] === from && session.step >= from.depth)) return;
      trial = null;
      board.isTrying = false;
    },

    draw() {
      element.hidden = !trial;
      if (!trial) return;
      const { report, mistake } = trial;
      const [{ node }, { number }, verdict] = [session, mistake, tried() ?? undefined];
      const hasMoved = node.depth >= number;
      if (hasMoved && !verdict && trial.asked !== node) {
        trial.asked = node;
        session.send({ type: "judge", end: report.end, number, node: node.index });
      }
      const now = JSON.stringify([node.index, verdict, !verdict && session.outbox.waiting]);
      if (now === basis) return;
      basis = now;
      const played = session.words.move(report.line[number], report.line[number - 1]);
      heading.textContent = s.retrying(
        report.mistakes.indexOf(mistake) + 1,
        report.mistakes.length,
      );
      task.replaceChildren(...suited(s.task(number, played, report.costs[number - 1])));
      answer.replaceChildren(...answered(trial, verdict).filter((part) => part !== false));
      const isSolved = verdict?.grade === "best";
      enable(again, hasMoved);
      enable(tell, hasMoved || !trial.isTold);
      playOn.hidden = !verdict?.is_over;
      onward.hidden = !next();
      again.classList.toggle(
        "primary",
        Boolean(verdict && !isSolved && !["open", "advised"].includes(verdict.grade)),
      );
      for (const each of [onward, done]) {
        each.classList.toggle("primary", isSolved && each === (next() ? onward : done));
      }
      const said = verdict ? s.grades[verdict.grade].join(" ") : answer.textContent;
      if (verdict || !hasMoved) host.announce(said || `${task.textContent}`);
    },
  };
}

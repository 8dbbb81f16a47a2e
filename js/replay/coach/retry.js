// A second try at a mistake. While it lasts, the board shows nothing that the player did not see.

import { whole } from "../../coach/points.js";
import { THEMES } from "../../coach/themes.js";
import { button, dress } from "../../host/buttons.js";
import { h } from "../../host/dom.js";
import { suited } from "../words.js";

/** @typedef {import("./reports.js").Report} Report */
/** @typedef {import("./reports.js").Mistake} Mistake */
/** @typedef {import("./reports.js").Try} Try */
/** @typedef {import("../tree.js").Node} Node */
/**
 * A try at move `number` of `line`. The coach judges one at its own mistakes, and the solver one at
 * any other move that loses. Once the answer `isTold`, it is set against the move of the game, or
 * against the try that is `explained`.
 * @typedef {{ line: Node[], number: number, coach?: { report: Report, mistake: Mistake },
 *   isTold: boolean, explained?: string, asked?: object }} Trial
 */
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
  const onward = button(
    { label: s.nextMistake },
    () => trial?.coach && start(trial.coach.report, next()),
  );
  const playOn = button({ label: s.playOn }, () => {
    trial = null;
    setTrying(true);
  });
  const done = button({ label: s.done, keys: "Esc" }, leave);
  const actions = h("div", { class: "actions" }, again, tell, playOn, onward, done);
  const attributes = { class: "retry", role: "group", "aria-label": s.retry };
  const element = h("div", attributes, heading, task, answer, actions);

  /** @type {(report: Report, mistake?: Mistake) => void} */
  function start(report, mistake) {
    if (!mistake) return;
    begin({ line: report.line, number: mistake.number, coach: { report, mistake }, isTold: false });
  }

  /** @param {Trial} fresh */
  function begin(fresh) {
    trial = null;
    go(fresh.number - 1, fresh.line.at(-1), { quietly: true });
    trial = fresh;
    basis = "";
    setTrying(true);
    // The board has just become shorter, and the button may have been far below the table.
    host.root.scrollIntoView({ block: "nearest" });
  }

  /** @param {boolean} isTold */
  const rewind = (isTold) =>
    trial && begin({ ...trial, isTold, explained: ownLesson(), asked: undefined });
  const lessons = () => session.model.get("_lessons");
  const gameLesson = (/** @type {Trial} */ trial) => `${endOf(trial)} ${trial.number}`;
  /** The name of the lesson on the try that is on the table, if that cost anything. */
  function ownLesson() {
    const name = `${trial && gameLesson(trial)} ${session.node.index}`;
    return lessons()[name]?.differences.length ? name : undefined;
  }
  const next = () => trial?.coach?.report.mistakes.find((m) => m.number > (trial?.number ?? 0));
  const endOf = (/** @type {Trial} */ { line }) => line[line.length - 1].index;
  const tried = () => trial && session.tried(endOf(trial), trial.number, session.node);

  function leave() {
    if (!trial) return;
    const { line, number } = trial;
    trial = null;
    go(number - 1, line.at(-1));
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
  function answered(trial, verdict) {
    const { line, number, coach, isTold } = trial;
    const step = number - 1;
    if (session.step === step) {
      if (!(coach && isTold)) return [];
      const better = s.better(session.words.move(coach.mistake.better, line[step]));
      return [h("p", { class: "told" }, ...suited(better))];
    }
    if (!verdict) {
      const { waiting } = session.outbox;
      return [
        h(
          "p",
          { class: "late" },
          waiting ? session.strings.waiting : coach ? s.judging : s.proving,
        ),
      ];
    }
    const [title, more] = s.grades[verdict.grade];
    const grade = h(
      "p",
      { class: "grade", "data-grade": verdict.grade },
      h("b", {}, title),
      ` ${more}`,
    );
    if (!coach) return [grade];
    const { report } = coach;
    const best = report.chances[step];
    /** In whole points, so that it agrees with the cost as that is written. */
    const less = (cost = 0) => (whole(best) - whole(cost)) / 100 || best - cost;
    const name = verdict.grade === "same" ? gameLesson(trial) : ownLesson();
    const theme = THEMES[session.strings.code][lessons()[name ?? ""]?.theme?.key];
    return [
      grade,
      Boolean(theme) && h("p", {}, h("b", {}, `${theme.name}. `), theme.rule),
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
    startAtLoss: (/** @type {Node} */ node) =>
      begin({ line: session.line, number: node.depth, isTold: false }),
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
    /** The subject of the lesson, once the player has asked for the coach's line. */
    get lesson() {
      if (!trial?.isTold) return null;
      const { explained, line, number } = trial;
      return {
        name: explained ?? gameLesson(trial),
        node: line[number - 1],
        isTry: Boolean(explained),
      };
    },
    /** Whether the player may step there: only back, and not past the position of the mistake. */
    allows: (/** @type {number} */ step) =>
      !trial || (step >= trial.number - 1 && step < session.step),

    /** A cell or another view may have taken the board elsewhere. */
    follow() {
      const from = trial?.line[trial.number - 1];
      if (!from || (session.line[from.depth] === from && session.step >= from.depth)) return;
      trial = null;
      board.isTrying = false;
    },

    draw() {
      element.hidden = !trial;
      if (!trial) return;
      const { line, number, coach } = trial;
      const [{ node }, verdict] = [session, tried() ?? undefined];
      const hasMoved = node.depth >= number;
      if (hasMoved && !verdict && trial.asked !== node) {
        trial.asked = node;
        session.send({ type: "judge", end: endOf(trial), number, loses: !coach, node: node.index });
      }
      const now = JSON.stringify([node.index, verdict, !verdict && session.outbox.waiting]);
      if (now === basis) return;
      basis = now;
      const played = session.words.move(line[number], line[number - 1]);
      const { mistakes = [], costs = [] } = coach?.report ?? {};
      heading.textContent = coach
        ? s.retrying(mistakes.indexOf(coach.mistake) + 1, mistakes.length)
        : s.losingMove;
      const asked = coach
        ? s.task(number, played, costs[number - 1])
        : `${s.unlucky(number, played)} ${s.keepTheWin}`;
      task.replaceChildren(...suited(asked));
      answer.replaceChildren(...answered(trial, verdict).filter((part) => part !== false));
      const isSolved = verdict?.grade === "best" || verdict?.grade === "winnable";
      tell.hidden = !coach || (trial.isTold && !hasMoved);
      dress(tell, { label: ownLesson() ? s.whyNotMine : s.tell });
      again.hidden = !hasMoved;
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

// The legal moves of the position on show, with their scores and, once checked, their verdicts.
// Once the coach has judged the game, its chances take the place of the scores.

import { button, enable } from "../host/buttons.js";
import { h, onResize } from "../host/dom.js";
import { KERNEL_GONE } from "../host/outbox.js";
import { suited } from "./words.js";

/** @param {Board} board @param {(move: Move | null) => void} point */
export function createChoices({ session, host, go, send }, point) {
  const s = session.strings;
  const heading = h("span", { class: "heading" });
  const check = button({ label: s.check, needsPython: true }, () =>
    session.send({ type: "check" }),
  );
  const list = h("div", { class: "list" });
  const element = h(
    "div",
    { class: "choices", role: "group", "aria-label": s.legalMoves },
    h("div", { class: "head" }, heading, check),
    list,
  );
  /** An exported page has no coach to ask, so it keeps to the scores. */
  const isCoached = () => Boolean(session.report) && !host.isStandalone;
  let basis = "";
  /** @type {import("./tree.js").Node | undefined} Whose moves are in the list. */
  let listed;

  /** A blunder scores badly, so the move that was played may lie far down the list. */
  function revealNext() {
    const next = /** @type {HTMLElement | null} */ (list.querySelector(".next"));
    list.scrollTop = next ? next.offsetTop + next.offsetHeight - list.clientHeight : 0;
  }

  onResize(list, host.signal, revealNext);

  /** @param {string} move */
  function play(move) {
    const { node, line, step, tree } = session;
    const child = node.children.find((child) => child.move === move);
    if (child) go(child.depth, line[step + 1] === child ? undefined : tree.endOf(child));
    else if (!host.isStandalone) send({ type: "line", text: move, node: node.index });
  }

  /** @type {(choice: import("./session.js").Choice, next: boolean) => HTMLElement} */
  function row([move, source, target, count, score], next) {
    const shift = { move, source, target, count };
    const words = session.words.move(shift, session.node, true);
    const verdict = session.verdictAfter(session.node, move);
    const said = verdict && s.verdicts[verdict];
    const chance = session.chances?.[move];
    const percent = chance === undefined ? "" : s.coach.percent(chance);
    const figure = isCoached()
      ? percent && s.coach.option(percent)
      : score === null
        ? ""
        : s.score(score);
    const label = [words, source && move, figure, said, next && s.next.toLowerCase()];
    return h(
      "button",
      {
        class: next ? "row choice next" : "row choice",
        "data-move": move,
        "aria-label": label.filter(Boolean).join(", "),
        title: next && s.next,
        click: () => play(move),
        pointermove: () => point(shift),
        pointerleave: () => point(null),
        focus: () => point(shift),
        blur: () => point(null),
      },
      h("span", { class: "words" }, ...suited(words)),
      h("span", { class: "more" }, source ? move : ""),
      verdict && h("span", { class: "tag verdict", "data-verdict": verdict }, said),
      h("span", { class: "score" }, isCoached() ? percent || "…" : `${score ?? ""}`),
    );
  }

  /** Of equal chances, the coach's own move is first, as it is in `session.chances`. */
  function ordered() {
    const { choices, chances } = session;
    if (!chances) return choices;
    const order = Object.keys(chances).sort((a, b) => chances[b] - chances[a]);
    return choices?.toSorted(([a], [b]) => order.indexOf(a) - order.indexOf(b));
  }

  return {
    element,
    draw() {
      const { chances, node, line, step } = session;
      const report = isCoached();
      const choices = ordered();
      const next = line[step + 1]?.move;
      const verdicts = choices?.map(([move]) => session.verdictAfter(node, move));
      const late = session.outbox.gone.aborted ? s.notices.trouble(KERNEL_GONE) : s.waiting;
      const now = JSON.stringify([node.index, next, verdicts, late, chances, !report]);
      if (now === basis) return;
      const moved = listed !== node;
      basis = now;
      listed = choices && (chances || !report) ? node : undefined;
      const sortedBy = report ? s.coach.byChance : s.byScore;
      heading.textContent = choices?.length ? sortedBy(choices.length) : s.legalMoves;
      enable(check, Boolean(choices?.length));
      const won = session.verdict(node) === "winnable";
      const none = won ? s.noneAsWon : s.none;
      list.replaceChildren(
        ...(choices?.length
          ? choices.map((choice) => row(choice, choice[0] === next))
          : [h("p", { class: choices ? "" : "late" }, choices ? none : late)]),
      );
      if (moved && choices) revealNext();
    },
  };
}

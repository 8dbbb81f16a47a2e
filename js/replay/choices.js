// The legal moves of the position on show, with their scores and, once checked, their verdicts.

import { button, enable } from "../host/buttons.js";
import { h, onResize } from "../host/dom.js";
import { counted } from "../host/words.js";
import { suited } from "./words.js";

/**
 * @param {import("./session.js").Session} session
 * @param {AbortSignal} signal
 * @param {(move: string) => void} play
 * @param {(move: string | null) => void} point
 */
export function createChoices(session, signal, play, point) {
  const heading = h("span", { class: "heading" });
  const check = button({ label: "Get verdicts" }, () => session.send({ type: "check" }));
  const list = h("div", { class: "list" });
  const element = h(
    "div",
    { class: "choices", role: "group", "aria-label": "Legal moves" },
    h("div", { class: "head" }, heading, check),
    list,
  );
  let basis = "";
  /** @type {import("./tree.js").Node | undefined} Whose moves are in the list. */
  let listed;

  /** A blunder scores badly, so the move that was played may lie far down the list. */
  function revealNext() {
    const next = /** @type {HTMLElement | null} */ (list.querySelector(".next"));
    list.scrollTop = next ? next.offsetTop + next.offsetHeight - list.clientHeight : 0;
  }

  onResize(list, signal, revealNext);

  /** @type {(choice: import("./session.js").Choice, next: boolean) => HTMLElement} */
  function row([move, words, score], next) {
    const verdict = session.verdictAfter(session.node, move);
    const label = [
      words,
      move !== "deal" && move,
      `score ${score}`,
      verdict,
      next && "next on this line",
    ].filter(Boolean);
    return h(
      "button",
      {
        class: next ? "row choice next" : "row choice",
        "data-move": move,
        "aria-label": label.join(", "),
        title: next && "Next on this line",
        click: () => play(move),
        pointermove: () => point(move),
        pointerleave: () => point(null),
        focus: () => point(move),
        blur: () => point(null),
      },
      h("span", { class: "words" }, ...suited(words)),
      h("span", { class: "more" }, move !== "deal" && move),
      verdict && h("span", { class: "tag verdict", "data-verdict": verdict }, verdict),
      h("span", { class: "score" }, `${score}`),
    );
  }

  return {
    element,
    draw() {
      const { choices, node, line, step } = session;
      const next = line[step + 1]?.move;
      const verdicts = choices?.map(([move]) => session.verdictAfter(node, move));
      const now = JSON.stringify([node.index, next, verdicts]);
      if (now === basis) return;
      const moved = listed !== node;
      basis = now;
      listed = choices && node;
      heading.textContent = choices?.length
        ? `${counted(choices.length, "legal move")}, by score`
        : "Legal moves";
      enable(check, Boolean(choices?.length));
      const won = session.verdict(node) === "winnable";
      const none = won ? "None: the game is won." : "None.";
      list.replaceChildren(
        ...(choices?.length
          ? choices.map((choice) => row(choice, choice[0] === next))
          : [h("p", { class: choices ? "" : "late" }, choices ? none : "Waiting for the kernel…")]),
      );
      if (moved) revealNext();
    },
  };
}

// The buttons above the table, and the bar that shows while the user tries moves of their own.

import { button, enable } from "../host/buttons.js";
import { h } from "../host/dom.js";
import { counted } from "../host/words.js";

/**
 * @param {import("./session.js").Session} session
 * @param {object} board
 * @param {() => boolean} board.isTrying
 * @param {(trying: boolean) => void} board.setTrying
 * @param {(step: number, end?: import("./tree.js").Node) => void} board.go
 * @param {(gesture: import("../host/outbox.js").Gesture) => void} board.send
 * @param {(text: string) => void} board.say
 */
export function createToolbar(session, { isTrying, setTrying, go, send, say }) {
  const { model, tree, opening } = session;
  const toggleXray = () => {
    model.set("xray", !model.get("xray"));
    model.save_changes();
  };
  const end = () => session.line[session.line.length - 1];
  const xray = button({ label: "X-ray", icon: "eye", keys: "X" }, toggleXray);
  const trying = button({ label: "Play from here" }, () => setTrying(!isTrying()));
  const solve = button({ label: "Ask the solver", icon: "hint" }, () => send({ type: "solve" }));
  const review = button({ label: "Review" }, () => send({ type: "review", node: end().index }));
  const shorten = button({ label: "Shorten" }, () => send({ type: "shorten" }));
  const copy = button({ label: "Copy line", icon: "copy" }, copyLine);
  const back = button({ label: "Back to main line", icon: "undo" }, () => {
    const fork = session.line.findLastIndex((node) => node.main);
    setTrying(false);
    go(Math.min(session.step, fork), tree.main);
  });
  const keep = button({ label: "Send to game" }, () => send({ type: "keep" }));
  keep.title = "Add this line to the game, and make this position its current one";
  const where = h("b", { class: "where" });
  const field = h("input", {
    type: "text",
    "aria-label": "Moves in notation",
    placeholder: "Type or paste moves: 3>4 deal",
    spellcheck: "false",
    keydown: (event) => event.key === "Enter" && playText({}),
  });
  const entry = h(
    "div",
    { class: "entry" },
    field,
    button({ label: "From here" }, () => playText({})),
    button({ label: "From start" }, () => playText({ node: 0 })),
  );
  const variation = h("div", { class: "variation" }, where, back, keep, entry);

  /** The text stays, selected, so that a refused line can be mended. @param {object} from */
  function playText(from) {
    send({ type: "line", text: field.value, ...from });
    field.select();
  }

  async function copyLine() {
    const moves = session.line.slice(1).map((node) => node.move);
    try {
      await navigator.clipboard.writeText(moves.join(" "));
      say(`Copied ${counted(moves.length, "move")}.`);
    } catch {
      // A page that is not served securely has no clipboard.
      setTrying(true);
      field.value = moves.join(" ");
      field.focus();
      field.select();
      say("This page may not use the clipboard. Copy the line from the box.");
    }
  }

  return {
    element: h(
      "div",
      { class: "toolbar" },
      h("span", { class: "title" }, opening.title),
      h("div", { class: "tools" }, xray, trying, solve, review, shorten, copy),
    ),
    variation,
    keys: { x: toggleXray },
    draw() {
      const { line } = session;
      const { won, lost } = session.turn();
      const varied = end() !== tree.main;
      xray.ariaPressed = String(Boolean(model.get("xray")));
      trying.ariaPressed = String(isTrying());
      const fromSolver = opening.figures.length > 0;
      shorten.hidden = !(fromSolver && tree.main.depth);
      review.hidden = fromSolver && tree.nodes.length === opening.rows.length;
      enable(review, line.length > 1 && (lost > won + 1 || (won >= 0 && lost < line.length)));
      copy.hidden = tree.nodes.length === 1;
      variation.hidden = !(varied || isTrying());
      const fork = line.findLastIndex((node) => node.main);
      where.textContent = varied
        ? `${session.nameOf(line[fork], end())} from step ${fork}`
        : "Move a card";
      back.hidden = !varied;
      keep.hidden = !(opening.keeps && varied);
      entry.hidden = !isTrying();
    },
  };
}

// The buttons above the table, and the bar that shows while the user tries moves of their own.

import { button, enable } from "../host/buttons.js";
import { h } from "../host/dom.js";
import { keyName } from "../host/keys.js";
import { isWon } from "./tree.js";

/**
 * @param {Board} board
 * @param {(trying: boolean) => void} setTrying
 * @param {(text: string) => void} say
 * @param {{ opener: HTMLElement, keep: () => void }} notes
 */
export function createToolbar(board, setTrying, say, notes) {
  const { session, visiting, go, send } = board;
  const { model, tree, opening, strings: s } = session;
  const toggleXray = () => board.retry.isOn || session.outbox.write({ xray: !model.get("xray") });
  const end = () => session.line[session.line.length - 1];
  const xray = button({ label: s.xray, icon: "eye", keys: "X" }, toggleXray);
  const trying = button({ label: s.tryMoves }, () => setTrying(!board.isTrying));
  const solve = button({ label: s.solve, icon: "hint" }, () => send({ type: "solve" }));
  const review = button({ label: s.review }, () => send({ type: "review", node: end().index }));
  const shorten = button({ label: s.shorten }, () => send({ type: "shorten", node: end().index }));
  review.title = s.reviewNote;
  const copy = button({ label: s.copy, icon: "copy" }, copyLine);
  const [save, download] = /** @type {const} */ (["save", "download"]).map((type) =>
    button({ label: s[type], icon: type }, () => write(type)),
  );
  const page = button({ label: s.notes.page, icon: "share" }, () => write("export"));
  /** A note that is still being typed goes into the file too. @param {string} type */
  function write(type) {
    notes.keep();
    send({ type });
  }
  save.title = s.saveNote;
  save.hidden = Boolean(visiting);
  const leave = visiting && button({ label: s.leave, icon: "back", keys: "Esc" }, visiting.onBack);
  leave?.classList.add("leave");
  const paired =
    opening.pair &&
    button({ label: s.story.sideBySide, icon: "back" }, () => {
      const fork = session.line.findLastIndex((node) => node.main);
      session.study(Math.min(session.step, fork));
    });
  paired?.classList.add("leave");
  const more = button({ label: s.more, icon: "menu", iconOnly: true }, () =>
    unfold(more.ariaExpanded !== "true"),
  );
  // A narrow board has no room for the questions, so its menu holds them too.
  const questions = h("div", { class: "questions" }, trying, solve, review, shorten);
  const files = h("div", { class: "files" }, notes.opener, copy, save, download, page);
  const menu = h("div", { class: "menu" }, questions, files);
  const tools = h("div", { class: "tools" }, xray, more, menu);
  unfold(false);
  menu.addEventListener("click", () => more.ariaExpanded === "true" && shut(), { capture: true });
  tools.addEventListener("keydown", (event) => {
    if (keyName(event) !== "Escape" || more.ariaExpanded !== "true") return;
    event.preventDefault();
    shut();
  });
  board.host.root.addEventListener("pointerdown", (event) => {
    if (!event.composedPath().includes(tools)) unfold(false);
  });

  /** @param {boolean} isOpen */
  function unfold(isOpen) {
    more.ariaExpanded = String(isOpen);
  }

  function shut() {
    unfold(false);
    more.focus({ preventScroll: true });
  }

  const back = button({ label: s.back, icon: "undo" }, () => {
    const fork = session.line.findLastIndex((node) => node.main);
    setTrying(false);
    go(Math.min(session.step, fork), tree.main);
  });
  const keep = button({ label: s.keep }, () => send({ type: "keep" }));
  keep.title = s.keepNote;
  for (const control of [trying, solve, review, shorten, save, download, page, keep])
    control.toggleAttribute("data-needs-python", true);
  const title = s.title(opening, tree.main.depth);
  const where = h("b", { class: "where" });
  // A box of one line would join pasted lines, and a comment would swallow all that follow it.
  const field = h("textarea", {
    rows: 1,
    "aria-label": s.notation,
    placeholder: s.notationNote,
    spellcheck: "false",
    keydown(event) {
      if (event.key !== "Enter" || event.shiftKey) return;
      event.preventDefault();
      if (!event.repeat) playText({});
    },
  });
  const entry = h(
    "div",
    { class: "entry" },
    field,
    button({ label: s.fromHere }, () => playText({})),
    button({ label: s.fromStart }, () => playText({ node: 0 })),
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
      say(s.copied(moves.length));
    } catch {
      // A page that is not served securely has no clipboard.
      if (board.host.isStandalone) return say(moves.join(" "));
      setTrying(true);
      field.value = moves.join(" ");
      field.focus();
      field.select();
      say(s.notCopied);
    }
  }

  return {
    element: h(
      "div",
      { class: "toolbar" },
      leave,
      paired,
      h("span", { class: "title", title }, title),
      tools,
    ),
    variation,
    keys: { x: toggleXray },
    draw() {
      const { line } = session;
      const { won, lost } = session.turn();
      const varied = end() !== tree.main;
      xray.ariaPressed = String(Boolean(model.get("xray")));
      trying.ariaPressed = String(board.isTrying);
      const fromSolver = opening.result !== null;
      shorten.hidden = !(line.length > 1 && isWon(end()));
      review.hidden = fromSolver && tree.nodes.length === opening.rows.length;
      const isOpen = lost > won + 1 || (won >= 0 && lost < line.length);
      enable(review, line.length > 1 && (isOpen || session.report?.end !== end().index));
      copy.hidden = tree.nodes.length === 1;
      variation.hidden = !(varied || board.isTrying);
      const fork = line.findLastIndex((node) => node.main);
      where.textContent = varied
        ? s.fromStep(session.nameOf(line[fork], end()), fork)
        : s.moveACard;
      back.hidden = !varied;
      keep.hidden = !(opening.keeps && varied);
      entry.hidden = !board.isTrying;
    },
  };
}

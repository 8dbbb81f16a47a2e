// The note on the position on show, and its editor. `widgets/replay/notes.py` is Python's side.

import { button } from "../host/buttons.js";
import { h, write } from "../host/dom.js";
import { keyName } from "../host/keys.js";

export { default as noteStyles } from "./notes.css";

/** @typedef {import("./tree.js").Node} Node */
/** @typedef {[move: string, source: number, target: number, count: number]} Arrow */
/** @typedef {{ text: string, mark: string, typed: string, arrows: Arrow[] }} Note */
/** @typedef {{ text: string, mark: string, arrows: string }} Draft */

const MARKS = ["!!", "!", "!?", "?!", "?", "??"];
const MOST_CHARACTERS = 2000;

/** @type {(model: Model, node: Node) => Note | undefined} */
const noteOn = (model, node) => model.get("_notes")[node.index];

/** What a row of the move list shows of its note. @param {Model} model @param {Node} node */
export function noteTag(model, node) {
  const note = noteOn(model, node);
  if (!note) return null;
  const sign = [note.mark, (note.text || !note.mark) && "✎"].filter(Boolean).join(" ");
  return h("span", { class: "tag noted", title: note.text }, sign);
}

/**
 * @param {Board} board
 * @param {HTMLElement} table
 * @param {{ refresh: () => void, hear: (answer: any) => void, onOpen: () => void }} hooks
 */
export function createNotes(board, table, { refresh, hear, onOpen }) {
  const { session, host } = board;
  const { model, opening } = session;
  const s = session.strings.notes;
  /** @type {Node | null} Whose note is in the editor. */
  let edited = null;
  let mark = "";
  /** The column that an arrow is being drawn from. */
  let from = 0;

  const [lead, words] = [h("b"), h("span")];
  const shown = h("p", { class: "shown", dir: "auto" }, lead, words);
  const text = h("textarea", { rows: 2, maxlength: MOST_CHARACTERS, dir: "auto" });
  const arrows = h("input", { type: "text", "aria-label": s.arrows, input: refresh });
  arrows.placeholder = arrows.title = s.arrowsNote;
  const marks = MARKS.map((sign, i) =>
    button({ label: sign, about: s.marks[i] }, () => {
      mark = mark === sign ? "" : sign;
      refresh();
    }),
  );
  const done = button({ label: s.done, primary: true, keys: "Ctrl+Enter" }, save);
  const cancel = button({ label: s.cancel, keys: "Esc" }, close);
  const editor = h("div", { class: "editor" }, text, h("div", {}, ...marks), arrows, done, cancel);
  const element = h("div", { class: "note" }, shown, editor);
  const look = { label: s.name, keys: "N", needsPython: true };
  const opener = button({ ...look, icon: "pencil" }, toggle);

  /** @returns {Draft} */
  function stored(node = session.node) {
    const note = noteOn(model, node);
    return { text: note?.text ?? "", mark: note?.mark ?? "", arrows: note?.typed ?? "" };
  }

  function toggle() {
    if (edited) save();
    else if (!host.isStandalone && !board.retry.isOn) open(stored());
  }

  /** @param {Draft} draft */
  function open(draft) {
    [edited, from] = [session.node, 0];
    [text.value, mark, arrows.value] = [draft.text, draft.mark, draft.arrows];
    text.placeholder = text.ariaLabel = s.on(edited.depth);
    onOpen();
    text.focus();
  }

  function close() {
    edited = null;
    refresh();
  }

  /** A note that is refused comes back to the editor, so that no words are lost. */
  function save() {
    const [node, draft] = [edited, { text: text.value, mark, arrows: arrows.value }];
    close();
    if (!node || JSON.stringify(draft) === JSON.stringify(stored(node))) return;
    session.send({ type: "note", node: node.index, ...draft }, (answer) => {
      if (answer.trouble && !edited) {
        board.go(node.depth, session.line.includes(node) ? undefined : session.tree.endOf(node));
        open(draft);
      }
      hear(answer);
    });
  }

  editor.addEventListener("keydown", (event) => {
    const name = keyName(event);
    if (name === "Escape") close();
    else if (name === "Mod+Enter" || (name === "Enter" && event.target === arrows)) save();
    else return;
    event.preventDefault();
  });

  /** An arrow is a drag from column to column, or a tap on each. @param {PointerEvent} event */
  function point({ type, x, y }) {
    if (!edited) return;
    /** @param {Element} slot */
    const spans = (slot, box = slot.getBoundingClientRect()) =>
      box.left <= x && x <= box.right && box.top <= y;
    const column = [...table.querySelectorAll(".slot.column")].findIndex((s) => spans(s)) + 1;
    const stock = /** @type {Element} */ (table.querySelector(".slot.stock"));
    if (from && column && column !== from) flip(`${from}>${column}`);
    else if (type === "pointerup") return;
    else if (!column && spans(stock)) flip("deal");
    else from = column;
  }

  /** Add an arrow, or take it away. @param {string} move */
  function flip(move) {
    const all = arrows.value.split(/\s+/).filter(Boolean);
    const others = all.filter((other) => other.replace(/x\d+$/, "") !== move);
    arrows.value = (others.length < all.length ? others : [...all, move]).join(" ");
    // The press that ends an arrow must not begin another.
    from = 0;
    refresh();
  }

  table.addEventListener("pointerdown", point);
  table.addEventListener("pointerup", point);

  /** The arrows in the editor, as far as the page can read them. @returns {Arrow[]} */
  function drafted() {
    const found = [...arrows.value.matchAll(/deal|(\d+) ?> ?(\d+)(?:x(\d+))?/gi)];
    return found.flatMap(([move, one, other, count]) => {
      if (!one) return [["deal", 0, 0, 0]];
      const ends = [+one, +other];
      if (+one === +other || ends.some((end) => end < 1 || end > opening.shape.columns)) return [];
      const legal = (session.choices ?? []).filter(([, a, b]) => a === +one && b === +other);
      const cards = +count || Math.max(1, ...legal.map((choice) => choice[3]));
      return [/** @type {Arrow} */ ([move, +one, +other, cards])];
    });
  }

  return {
    element,
    opener,
    keep: () => void (edited && save()),
    keys: { n: toggle },
    spoken: () => [stored().mark, stored().text].join(" ").trim(),
    /** @returns {Move[]} */
    arrows() {
      const all = edited === session.node ? drafted() : noteOn(model, session.node)?.arrows;
      return (all ?? []).map(([move, source, target, count]) => ({ move, source, target, count }));
    },
    draw() {
      if (edited && (edited !== session.node || board.isTrying)) save();
      const { node } = session;
      const note = stored();
      opener.ariaPressed = String(Boolean(edited));
      table.classList.toggle("drawing", Boolean(edited));
      editor.hidden = !edited;
      shown.hidden = Boolean(edited);
      // Once a game has notes their place stays, so that stepping moves nothing below it.
      element.hidden = board.retry.isOn || !(edited || Object.keys(model.get("_notes")).length);
      const move = node.parent ? `${node.depth}. ${session.words.move(node, node.parent)}` : "";
      write(lead, note.text || note.mark ? `${move} ${note.mark}`.trim() : "");
      write(words, note.text);
      for (const [i, sign] of MARKS.entries()) marks[i].ariaPressed = String(sign === mark);
    },
  };
}

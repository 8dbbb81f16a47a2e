// Moves in words.

import { WORDS } from "../coach/words.js";
import { h } from "../host/dom.js";
import { cardName, SIGNS } from "../table/strings.js";

/** @typedef {import("./tree.js").Node} Node */

const RANKS = "A23456789TJQK";

/** @param {import("./strings/en.js").Strings} s @param {string[]} faces by a card's id */
export function createWords(s, faces) {
  /** @param {number | undefined} id */
  const name = (id) => (id === undefined ? "" : cardName(faces[id]));

  /**
   * @param {Move} move
   * @param {Node | undefined} from
   * @param {boolean} [isBrief] name no column, even where the cards alone would not tell it
   */
  function move(move, from, isBrief) {
    const { source, target, count } = move;
    if (!from || !source) return from ? s.deal : s.start;
    const ids = from.piles[source - 1].ids.slice(-count);
    const [rank, suit] = faces[ids[0]];
    const isRun = ids.every((id, i) => faces[id] === RANKS[RANKS.indexOf(rank) - i] + suit);
    const rest = isRun ? `–${name(ids.at(-1))}` : `+${count - 1}`;
    const cards = name(ids[0]) + (count > 1 ? rest : "");
    /** @type {(column: number, size: number) => boolean} */
    const hasTwin = (column, size) => {
      const columns = isBrief ? [] : from.piles.slice(0, from.shape.columns);
      const ends = columns.map(({ ids, down }) => name(ids.slice(down).at(-size)));
      return ends.filter((end) => end === ends[column - 1]).length > 1;
    };
    const onto = name(from.piles[target - 1].ids.at(-1));
    const twins = { twin_cards: hasTwin(source, count), twin_onto: hasTwin(target, 1) };
    return WORDS[s.code].step({ ...move, cards, onto, ...twins });
  }

  /** The cards that a move turned up, and the suits that it sent home. @param {Node} node */
  function marks({ piles, parent, shape }) {
    const before = parent?.piles ?? piles;
    const turned = piles.slice(0, shape.columns).filter((pile, c) => pile.down < before[c].down);
    return /** @type {["flip" | "home", string][]} */ ([
      ...turned.map(({ ids, down }) => ["flip", name(ids[down])]),
      ...piles.slice(before.length).map(({ ids }) => ["home", SIGNS[faces[ids[0]][1]]]),
    ]);
  }

  /** A node's move, with all that it did. @param {Node} node */
  const whole = (node) =>
    [move(node, node.parent), ...marks(node).map(([kind, what]) => s.marks[kind](what))].join(", ");

  return { move, marks, whole };
}

/** Our own words for a move, with the red cards in red. @param {string} words */
export const suited = (words) =>
  words.split(/(\w+[♥♦])/).map((part, i) => (i % 2 ? h("span", { class: "red" }, part) : part));

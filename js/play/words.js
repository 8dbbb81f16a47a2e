// The choice of language, and sentences that are put together from its strings.

import { inLanguage } from "../host/language.js";
import { gameTag, SIGNS } from "../table/strings.js";
import { dealsLeft } from "../table/view.js";
import { en } from "./strings/en.js";
import { ru } from "./strings/ru.js";

/** @typedef {import("./strings/en.js").Strings} Strings */

const SUIT_LETTERS = Object.fromEntries(Object.entries(SIGNS).map(([suit, sign]) => [sign, suit]));

/** @param {string} setting */
export const stringsFor = (setting) => inLanguage(setting, [en, ru]);

/** A tab that bears the game's name bears it in the table's language. @param {Strings} s */
export function nameTab(s) {
  const isOther = [en, ru].some(({ name }) => name === document.title && name !== s.name);
  if (isOther) document.title = s.name;
}

/**
 * A sentence for the ear: "7♥–5♥" becomes "7 of hearts to 5 of hearts".
 * @param {Strings} s
 * @param {string} text
 */
export const spoken = (s, text) =>
  text
    .replace(/([♣♦♥♠])–/g, `$1${s.through}`)
    .replace(/(10|[2-9AJQK])([♣♦♥♠])/g, (_, rank, sign) =>
      s.table.card((rank === "10" ? "T" : rank) + SUIT_LETTERS[sign]),
    );

/**
 * The name, suits, level and rule of a game, such as ["Spider", "2 suits", "Easy"].
 * @param {Strings} s
 * @param {import("./state.js").Origin} origin
 */
export const tags = (s, { variant, suits, level, relaxed }) =>
  [
    gameTag(s.table, variant),
    suits && s.suitCount(suits),
    level && s.levels[level],
    relaxed && s.relaxedTag,
  ].filter(Boolean);

/** @type {(s: Strings, origin: import("./state.js").Origin) => string} */
export const title = (s, { deal, followed }) =>
  deal ? s.deal(deal) : followed ? s.follow.title : s.customStart;

/**
 * What has just happened on the table.
 * @param {Strings} s
 * @param {State} state
 */
export function changeWords(s, { change, origin, moves, view, won }) {
  if (change.kind === "game") return [title(s, origin), ...tags(s, origin)].join(", ");
  if (change.kind === "undo") return s.undone(s.move(change));
  if (change.kind === "restart") return s.restarted;
  const parts =
    change.kind === "jump"
      ? [s.jumped(moves)]
      : [
          change.dealt.length ? s.dealt(change.dealt) : s.move(change),
          change.dealt.length && s.table.stock(dealsLeft(view)),
          change.homes && s.table.homes(view),
          change.turned.length && s.turned(change.turned),
        ];
  return [...parts, won && s.won].filter(Boolean).join(". ");
}

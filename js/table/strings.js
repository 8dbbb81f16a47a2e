import { counted } from "../host/words.js";

const RANKS = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };
const SUITS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };

/** @type {Record<string, string>} */
export const SIGNS = { C: "♣", D: "♦", H: "♥", S: "♠" };

/** A face as a person writes it, such as "10♥". @type {(face: string) => string} */
export const cardName = ([rank, suit]) => (rank ? (rank === "T" ? "10" : rank) + SIGNS[suit] : "?");

/** @typedef {typeof ENGLISH} TableStrings */

/**
 * A game's name among its other facts. As in the notation, Spiderette goes without saying.
 * @type {(strings: TableStrings, variant: string) => string}
 */
export const gameTag = ({ games }, variant) => (variant === "spiderette" ? "" : games[variant]);

/** Everything that the table shows or speaks. A caller may supply another language. */
export const ENGLISH = {
  /** @type {Record<string, string>} */
  games: { spiderette: "Spiderette", spider: "Spider", scorpion: "Scorpion" },
  table: "Card table",
  keys: "Arrow keys choose a card, Enter moves it, D deals, R reads out the table.",
  /** @type {(face: string) => string} */
  card: ([rank, suit]) =>
    `${RANKS[/** @type {"A"} */ (rank)] ?? rank} of ${SUITS[/** @type {"C"} */ (suit)]}`,
  /** @type {(number: number, down: number, cards: string[]) => string} */
  column: (number, down, cards) =>
    `Column ${number}: ${[...(down ? [`${down} face down`] : []), ...cards].join(", ") || "empty"}`,
  /** @type {(deals: number) => string} */
  stock: (deals) => `Stock: ${counted(deals, "deal")} left`,
  /** @type {(view: View) => string} */
  homes: ({ homes, shape }) => `Runs home: ${homes.length} of ${shape.homes}`,
  /** @type {(card: string, targets: number[]) => string} */
  choice: (card, targets) =>
    targets.length ? `${card}, can go to column ${targets.join(" or ")}` : `${card}, no move`,
  /** @type {(card: string) => string} */
  lifted: (card) => `Holding ${card}. Choose a column.`,
  released: "Put back",
  stockOrder: "Stock, next deal first",
};

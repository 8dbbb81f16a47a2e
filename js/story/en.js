// The solver's sentences in English. The keys and the words are those of `stories/sentences.py`.

import { capitalised, number } from "../host/words.js";

/** @type {Record<string, string>} */
const SUITS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };
const RANKS = "ace two three four five six seven eight nine ten jack queen king".split(" ");
const ORDINALS = ["first", "second", "third", "fourth", "fifth"];

const listed = new Intl.ListFormat("en-GB");
/** @type {(items: (string | number)[]) => string} */
const list = (items) => listed.format(items.map(String));
/** @type {(numbers: number[]) => string} */
const columns = (numbers) => `column${numbers.length > 1 ? "s" : ""} ${list(numbers)}`;
/** @type {(noun: string) => (count: number) => string} */
const counter = (noun) => (count) => `${count || "no"} ${noun}${count > 1 ? "s" : ""}`;
const [moves, deals, runs, cards] = ["move", "deal", "run", "card"].map(counter);
const nth = (place = 1) => ORDINALS[place - 1];
/** A rank from 1, or a card's name. @type {(kind: number | string) => string} */
const kind = (kind) => (typeof kind === "number" ? RANKS[kind - 1] : kind);
/** @type {(kind: number | string) => string} */
const kinds = (of) =>
  typeof of === "string" ? `copies of ${of}` : `${kind(of)}${of === 6 ? "es" : "s"}`;

/** @type {import("./sentences.js").Sentences} */
export const ENGLISH = {
  dig_out: (d) => `dig out ${columns(d.columns)}`,
  turn_up: (d) => `turn up ${list(d.cards)} in ${columns(d.columns)}`,
  turn_up_many: (d) => `turn up ${d.count} cards`,
  empty: (d) => `empty ${columns(d.columns)}`,
  build: (d) => `build ${d.run}`,
  build_by_space: (d) => `use a space to build ${d.run}`,
  make_space_and_build: (d) => `make a space in ${columns(d.columns)} and use it to build ${d.run}`,
  rearrange: () => "rearrange the cards",
  fill: () => "fill every column",
  complete: (d) => `send a run of ${SUITS[d.suit]} home`,
  complete_by_space: (d) => `use a space to send a run of ${SUITS[d.suit]} home`,
  complete_many: (d) => `send ${d.count} runs home`,
  win: () => "send the last run home",
  win_many: (d) => `send the last ${d.count} runs home`,
  deal: (d) => `take the ${nth(d.nth)} deal`,
  deal_many: (d) => `take ${d.count} deals in a row`,
  prepare: (d) => `take the ${nth(d.nth)} deal, having prepared for ${list(d.cards)}`,

  place_for_hidden: (d) =>
    `uncovers ${d.card} for ${d.other}, which is still face down in column ${d.column}`,
  place_for_stock: (d) =>
    `uncovers ${d.card} for ${d.other}, which comes with the ${nth(d.nth)} deal`,
  frees_for_hidden: (d) =>
    `frees ${d.card} to go on ${d.other}, still face down in column ${d.column}`,
  frees_for_stock: (d) =>
    `frees ${d.card} to go on ${d.other}, which comes with the ${nth(d.nth)} deal`,
  catches: (d) =>
    `leaves ${d.card} on top of column ${d.column}, where the ${nth(d.nth)} deal puts ${d.other}`,

  won: () => "The game is already won.",
  wins: (d) => `This line wins in ${moves(d.moves)}.`,
  first_space: (d) => `The first space comes at move ${number(d.move)}, in column ${d.column}.`,
  first_run: (d) =>
    `The first run, of ${SUITS[d.suit]}, goes home at move ${number(d.move)}, with ${deals(d.deals)} to come.`,
  first_run_late: (d) =>
    `No run goes home until the stock is dealt: the first is at move ${number(d.move)}.`,
  all_shown: (d) => `The last face-down card turns up at move ${number(d.move)}.`,
  foresees: (d) => `The line makes ${moves(d.moves)} for cards that do not show yet.`,
  undecided: () => "The search proved neither a win nor a loss, so there is nothing to explain.",

  no_move: () => "No move is legal.",
  dead_end: () =>
    "Too few cards are left on the table to fill every column, so no deal is possible.",
  all_stuck: (d) =>
    `No line wins, because ${d.count} cards are stuck: they can never move. Every column has one, so there is never a space.`,
  some_stuck: (d) =>
    `No line wins, because ${d.count} cards are stuck: they lie deepest in ${columns(d.columns)}, and can never move.`,
  one_stuck: (d) =>
    `No line wins, because ${d.card}, the deepest card of column ${d.column}, can never move.`,
  none_stuck: () => "No line wins, though every card on the table moves in some line.",
  none_proven: () => "No line wins, but no single card is proven to be stuck.",
  needs_rank: (d) =>
    `${d.card}, stuck in column ${d.column}, needs ${d.kind === 8 ? "an" : "a"} ${kind(d.kind)} or a space.`,
  needs_card: (d) => `${d.card}, stuck in column ${d.column}, needs ${d.other}.`,
  needs_space: (d) =>
    `${d.card}, stuck in column ${d.column}, needs a space or a whole run on it, and never gets either in time.`,
  kings_wait: (d) =>
    `The kings that are stuck in ${columns(d.columns)} each need a space or a whole run on them, and never get either in time.`,
  all_buried: (d) => `Every ${kind(d.kind)} lies under a stuck card, in ${columns(d.columns)}.`,
  only_buried: (d) => `That card lies under a stuck card, in ${columns(d.columns)}.`,
  some_buried: (d) =>
    `${capitalised(kind(d.several))} ${kinds(d.kind)} lie under stuck cards, in ${columns(d.columns)}.`,
  one_buried: (d) => `One ${kind(d.kind)} lies under a stuck card, in ${columns(d.columns)}.`,
  rest_late: (d) => `No other is ever on top of another column when ${d.card} can be picked up.`,
  all_late: (d) =>
    `No ${kind(d.kind)} is ever on top of another column when ${d.card} can be picked up.`,
  only_late: (d) =>
    `That card, now in column ${d.column}, is never on top of another column when ${d.card} can be picked up.`,
  furthest: (d) =>
    `The furthest line seen takes ${moves(d.moves)}, sends ${runs(d.runs)} home and leaves ${cards(d.hidden)} face down.`,
  no_further: () => "No line seen turns up a card or sends a run home.",
  locks: (d) => `That move locks in ${list(d.cards)}: no line moves it again.`,
  locks_more: (d) =>
    `That move locks in ${d.count} cards, among them ${list(d.cards)}: no line moves them again.`,

  same_lines: () => "The two lines are the same.",
  goes_on: (d) => `The lines agree for ${moves(d.moves)}, and only the ${nth(d.nth)} goes on.`,
  part: (d) => `The lines part at move ${number(d.move)}.`,
  only_turns_up: (d) =>
    `Only the ${nth(d.nth)} has turned up ${list(d.cards)} in ${columns(d.columns)}.`,
  turns_up_more: (d) => `The ${nth(d.nth)} has turned up ${d.count} cards that the other has not.`,
  more_home: (d) => `The ${nth(d.nth)} has ${runs(d.runs)} more at home.`,
  only_space: (d) => `Only the ${nth(d.nth)} makes a space, in ${columns(d.columns)}.`,
  more_linked: (d) =>
    `The ${nth(d.nth)} has more cards on their own suit: ${d.count} against ${d.other}.`,
  arranged: () => "Both have turned up the same cards, and have arranged them differently.",
  shorter: (d) => `In this part the ${nth(d.nth)} takes ${moves(d.moves)} fewer.`,
  meet: () => "Both reach the same position.",
  only_wins: (d) => `Only the ${nth(d.nth)} wins.`,
  stops: (d) => `The ${nth(d.nth)} has ended.`,
};

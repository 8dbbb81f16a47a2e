// Everything that a Replay shows or speaks. Another language is another table of this shape.

import { PLAYBACK } from "../../host/playback.js";
import { counted, number, troubleWords } from "../../host/words.js";
import { ENGLISH, gameTag } from "../../table/strings.js";
import { coach } from "./coach-en.js";
import { english as notes } from "./notes.js";
import { english as story } from "./story.js";

/** @typedef {typeof en} Strings */

const moves = (n = 0) => counted(n, "move");
const states = (n = 0) => counted(n, "state");
const step = (n = 0) => `Step ${number(n)}`;
const aside = (text = "") => text && ` (${text})`;

/** @type {Record<string, string>} */
const STOPS = {
  states: "the state budget ran out",
  seconds: "the time ran out",
  memory: "the memory ran out",
  cancel: "the search was stopped",
};

/** A win's length, and how far it may be from the shortest. @type {(details: any) => string} */
const measured = (d) =>
  `${moves(d.moves)}; ${d.bound < d.moves ? `none is shorter than ${number(d.bound)}` : "that is the shortest"}`;

/** @type {(details: any) => string} */
function shortened(d) {
  const what = d.step ? `The win from step ${number(d.step)}` : "The win";
  return `${what} ${d.moves < d.before ? `is cut from ${number(d.before)} to` : "takes"} ${measured(d)}.`;
}

/** By the keys that `widgets/replay/` sends. @type {Record<string, (details: any) => string>} */
const notices = {
  trouble: troubleWords,
  searching: (d) => (d.states ? `Searching: ${states(d.states)}…` : "Searching…"),
  stopped: () => "Stopped.",
  saved: (d) => `Saved as ${d.path}`,
  kept: (d) => `The game is now at step ${number(d.step)} of this line.`,
  won: () => "The game is won.",
  lost: (d) => `${step(d.step)} is lost: no line wins${aside(d.states ? states(d.states) : "")}.`,
  winnable: (d) => `${step(d.step)} is winnable, in ${measured(d)} (${states(d.states)}).`,
  no_new_line: (d) => `${step(d.step)} is winnable, but ${states(d.states)} gave no new line.`,
  undecided: (d) => `${step(d.step)} is undecided after ${states(d.states)}.`,
  checking: (d) =>
    `Checking move ${d.number} of ${d.total}${d.states ? `: ${states(d.states)}` : ""}…`,
  no_move: (d) => `${step(d.step)} has no legal move.`,
  only_move: (d) => `At step ${number(d.step)} only one move keeps the win.`,
  checked(d) {
    const tally = Object.entries(d.tally).map(([verdict, count]) => `${count} ${verdict}`);
    const again = d.again ? " Ask again for a longer search." : "";
    return `${moves(d.moves)} at step ${number(d.step)}: ${tally.join(", ")}.${again}`;
  },
  assessing: (d) => `The coach is going through the game: ${number(d.done)} of ${moves(d.total)}…`,
  reviewing: (d) =>
    `Reviewing: ${number(d.decided)} of ${number(d.total)} positions decided${d.states ? `; ${states(d.states)} at step ${number(d.step)}` : ""}…`,
  still_winnable: (d) => `The game can still be won, in ${moves(d.moves)}.`,
  never_winnable: () => "The game was lost from the start: no move is to blame.",
  losing_move: (d) => `${coach.unlucky(d.lost, d.words)}${d.bad_luck ? ` ${coach.badLuck}` : ""}`,
  losing_moves: (d) =>
    `One of moves ${number(d.won + 1)} to ${number(d.lost)} threw the win away. The search left the positions between them undecided.`,
  winnable_at: (d) => `The game was winnable at step ${number(d.won)}. What follows is undecided.`,
  lost_from: (d) =>
    `The game is lost from step ${number(d.lost)}. Whether it was ever winnable is undecided.`,
  nothing_decided: () => "The search decided no position of this game.",
  no_win: () => "Only a line that wins can be shortened.",
  shortening: (d) => `${shortened(d)} Still looking…`,
  shortened,
};

export const en = {
  code: "en",
  name: "Spiderette replay",
  table: ENGLISH,
  playback: PLAYBACK,
  coach,
  notes,
  story,
  notices,
  number,
  verdicts: { winnable: "winnable", lost: "lost", unknown: "unknown" },
  waiting: "Waiting for an answer…",

  /** @param {import("../session.js").Opening} opening */
  title({ game, result }, length = 0) {
    const name = gameTag(ENGLISH, game.variant);
    if (!result) {
      const start = game.deal
        ? `Game of deal ${game.deal}`
        : game.followed
          ? "Followed game"
          : "Game from a position";
      const facts = [name, game.suits && counted(game.suits, "suit"), game.relaxed && "relaxed"];
      return [start, ...facts, moves(length), game.won && "won"].filter(Boolean).join(", ");
    }
    const effort = aside(`${states(result.states)}, ${en.seconds(result.seconds)}`);
    const { deal, suits, played } = result.origin ?? {};
    const facts = [
      name,
      counted(suits, "suit"),
      game.relaxed && "relaxed",
      played && `after ${moves(played)}`,
    ];
    const start = deal ? `Deal ${deal}, ${facts.filter(Boolean).join(", ")}. ` : "";
    if (result.verdict === "winnable") return `${start}Winnable in ${moves(length)}${effort}`;
    return `${start}${result.stopped_by ? `Unknown: ${STOPS[result.stopped_by]}` : "Lost: no line wins"}${effort}`;
  },
  figures: {
    states: "States made",
    max_states: "State budget",
    expansions: "Expansions",
    duplicates: "Duplicates",
    peak_frontier: "Largest frontier",
    depth: "Greatest depth",
  },
  time: "Time",
  seconds: (seconds = 0) => `${seconds.toFixed(3)} s`,

  xray: "X-ray",
  tryMoves: "Play from here",
  solve: "Ask the solver",
  review: "Review",
  reviewNote: "Find the mistakes, the luck and the move that lost the game",
  shorten: "Shorten",
  more: "More",
  explanation: "Explanation",
  tabs: { why: "Why", moves: "Moves", choices: "Legal moves" },
  charts: "Charts",
  copy: "Copy line",
  copied: (n = 0) => `Copied ${moves(n)}.`,
  notCopied: "This page may not use the clipboard. Copy the line from the box.",
  save: "Save",
  saveNote: "Save the game and its variations beside the notebook",
  download: "Download",
  leave: "Back",
  answered: (at = 0) => `The solver has answered for step ${number(at)}.`,
  showAnswer: "Show the answer",
  back: "Back to main line",
  keep: "Send to game",
  keepNote: "Add this line to the game, and make this position its current one",
  notation: "Moves in notation",
  notationNote: "Type or paste moves: 3>4 deal",
  fromHere: "From here",
  fromStart: "From start",
  moveACard: "Move a card",
  lines: {
    main: "Main line",
    solver: "Solver’s win",
    coach: "Coach’s line",
    variation: "Variation",
  },
  fromStep: (line = "", at = 0) => `${line} from step ${at}`,
  stop: "Stop",
  showWin: "Show the win",
  goToLoss: (from = 0, to = 0) =>
    from === to ? `Go to losing move ${number(to)}` : `Go to moves ${number(from)}–${number(to)}`,

  moves: "Moves",
  start: "Start",
  deal: "Deal",
  tags: { flip: (card = "") => `flip ${card}`, home: (suit = "") => `home ${suit}` },
  marks: {
    flip: (card = "") => `turns up ${card}`,
    home: (suit = "") => `a ${suit} run goes home`,
  },
  loses: "Throws the win away",
  fork: (line = "", at = 0, words = "", length = 0) =>
    `${line} at move ${at}: ${words}, ${moves(length)}`,

  legalMoves: "Legal moves",
  byScore: (n = 0) => `${counted(n, "legal move")}, by score`,
  check: "Get verdicts",
  score: (score = 0) => `score ${score}`,
  next: "Next on this line",
  none: "None.",
  noneAsWon: "None: the game is won.",

  step: "Step",
  stepOf: (at = 0, last = 0) => `${step(at)} of ${number(last)}`,
  verdict: "Verdict",
  series: { down: "Face-down cards", empty: "Empty columns", score: "Score (lower is better)" },
  course: (title = "", first = 0, /** @type {number | undefined} */ last) =>
    `${title}: ${first} at the start, ${last ?? "not yet known"} at the end`,
  stretch: (from = 0, to = 0, verdict = "") => `Steps ${from} to ${to}: ${verdict}`,
};

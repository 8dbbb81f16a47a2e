// What the coach says on a Replay, in English.

import { change, percent, whole } from "../../coach/points.js";
import { counted, number } from "../../host/words.js";

const points = (amount = 0) => counted(whole(amount), "point");
const mistakes = (n = 0) => (n ? counted(n, "mistake") : "no mistake");
const move = (at = 0, words = "") => `Move ${number(at)} (${words})`;
const luckInAll = (luck = 0) => `Luck ${luck < 0 ? "took" : "gave"} ${points(luck)}.`;

export const coach = {
  change,
  percent,
  account: "Skill and luck",
  totals: { chance: "Coach’s chance", cost: "Choices", luck: "Luck" },
  luckAndHints: "Luck and hints",
  explained: {
    chance: "How often the coach would win from the first position, and from the last",
    cost: "What the moves gave away, judged only by the cards that showed",
    luck: "What the cards gave or took as they turned up",
  },
  caveat:
    "Points are percentage points of the coach’s chance to win. It sees no hidden card, and is not perfect.",
  unit: (amount = 0) => points(amount).replace(/.* /, ""),
  mistakes,
  /** @type {(report: import("../coach/reports.js").Sent) => string} */
  summary: ({ chances, costs: { length }, totals: { cost, luck }, mistakes: made }) =>
    length
      ? `The coach's chance went from ${percent(chances[0])} to ${percent(chances[length])} in ${counted(length, "move")}. The choices cost ${points(cost / 100)}, with ${mistakes(made.length)}. ${luckInAll(luck / 100)}`
      : `No move has been made. The coach's chance is ${percent(chances[0])}.`,
  luckInAll,

  atStart: (chance = 0) => `From this start the coach wins ${percent(chance)} of games.`,
  notAssessed: "The coach has not judged this move. Review does so for the line on show.",
  mistake: (at = 0, words = "", cost = 0) =>
    `${move(at, words)} was a mistake: it cost ${points(cost)}.`,
  sound: (at = 0, words = "", cost = 0) =>
    `${move(at, words)} cost ${whole(cost) ? `only ${points(cost)}` : cost ? "under a point" : "nothing"}.`,
  loses: "The solver proves that the last win went with it.",
  unlucky: (at = 0, words = "") => `${move(at, words)} threw the win away.`,
  badLuck: "That was bad luck: given what showed, the coach finds no better move.",
  luck: (luck = 0) =>
    `${luck < 0 ? "Bad" : "Good"} luck: the new cards ${luck < 0 ? "took" : "gave"} ${points(luck)}.`,
  better: (words = "") => `The coach begins with ${words}.`,
  hinted: (at = 0, words = "") => `${move(at, words)} came from the solver.`,
  notJudged: "The solver sees the hidden cards, so its move is neither skill nor a mistake.",
  byChance: (n = 0) => `${counted(n, "move")}, by the coach’s chance`,
  option: (percent = "") => `coach’s chance ${percent}`,
  betterRow: "Better",
  tags: {
    mistake: (cost = 0) => `a mistake of ${points(cost)}`,
    luck: (luck = 0) => `luck ${change(luck)}`,
    unlucky: "bad luck",
    hinted: "hint",
  },
  tables: "Which table to show",
  sides: { before: "Before", yours: "Mine", coachs: "Coach’s" },
  lastArrow: "Back along the coach’s line",
  nextArrow: "Next move of the coach’s line",
  walking: (at = 0, all = 0, words = "") => `The coach’s move ${at} of ${all}: ${words}`,
  showBetter: "Add line",
  showBetterNote: "Add the coach’s line as a variation, with the cards that it turns up",
  nextMistake: "Next mistake",

  retry: "Try again",
  practise: "Try your mistakes again",
  retrying: (at = 0, count = 0) => `Mistake ${at} of ${count}`,
  task: (at = 0, words = "", cost = 0) =>
    `${move(at, words)} cost ${points(cost)}. Find a better move.`,
  judging: "The coach is thinking…",
  losingMove: "The losing move",
  keepTheWin: "Find one that keeps it. The solver judges, and it sees the hidden cards.",
  proving: "The solver is searching…",
  grades: {
    winnable: ["Still winnable!", "The solver finds a win from here."],
    lost: ["That loses too.", "The solver proves that no line wins from here."],
    unknown: ["Undecided.", "The solver found no win, and could not prove a loss."],
    same: ["The same move.", "That is what you played in the game."],
    open: ["Nothing lost so far.", "That can be taken back. Play on until a new card shows."],
    advised: ["Better!", "That is how the coach begins. Play on until a new card shows."],
    best: ["Better!", "The coach finds nothing stronger."],
    better: ["Better,", "but there is a stronger move still."],
    equal: ["No better.", "That costs about as much as your move in the game."],
    worse: ["Worse.", "That costs more than your move in the game."],
  },
  compared: {
    title: "The coach’s chance after each, before any new card shows",
    played: "In the game",
    now: "This try",
    best: "The coach",
  },
  another: "Try another",
  tell: "Show the coach’s line",
  whyNotMine: "Why not mine?",
  playOn: "Play on",
  done: "Done",
};

import { capitalised, counted, troubleWords } from "../../host/words.js";
import { ENGLISH } from "../../table/strings.js";
import { followEn } from "./follow.js";
import { practiceEn } from "./practice.js";
import { teachingEn } from "./teaching.js";

/** @typedef {import("../state.js").Planned} Planned */
/** @typedef {typeof en} Strings */

/** @type {(n: number) => string} */
const moves = (n) => counted(n, "move");

export const en = {
  code: "en",
  name: "Spiderette",
  table: ENGLISH,

  newGame: "New game",
  restart: "Restart",
  undo: "Undo",
  redo: "Redo",
  coach: "Coach",
  aboutCoach: "The coach's hint. It sees only what you see",
  hint: "Hint",
  aboutHint: "The solver's hint. It looks at the hidden cards",
  review: "Review",
  aboutReview: "Go through this game with the coach and the solver.",
  reviewHelps: "That counts as a hint from the solver.",
  unaidedAtStake: "That uses the solver, so a win would no longer count under “No undo or solver”.",
  reviewAnyway: "Review anyway",
  askAnyway: "Ask anyway",
  playOn: "Play on",
  nothingToReview: "Play some moves, and then go through them with the coach and the solver.",
  menu: "Settings and statistics",
  help: "Help",
  fullScreen: "Full screen",
  leaveFullScreen: "Leave full screen",
  noFullScreen: "This browser does not allow full screen here.",
  close: "Close",
  dismiss: "Dismiss",

  moves,
  /** @type {(deal: string) => string} */
  deal: (deal) => `Deal ${deal}`,
  customStart: "From a position",
  copyDeal: "Copy the deal number",
  copied: "Deal number copied",
  /** @type {(deal: string) => string} */
  notCopied: (deal) => `The browser would not copy it. The deal number is ${deal}`,
  /** @type {(n: number) => string} */
  suitCount: (n) => counted(n, "suit"),
  /** @type {Record<string, string>} */
  levels: { easy: "Easy", medium: "Medium", hard: "Hard", any: "Any", daily: "Deal of the day" },
  relaxedTag: "Relaxed",
  time: "Time",
  paused: "Time, paused",
  verdicts: { pending: "Checking…", winnable: "Winnable", lost: "Lost", unknown: "Undecided" },

  welcome: "Click a card to move it, or drag it. Click the stock to deal.",
  /** @type {(n: number) => string} */
  waiting: (n) => `Waiting for the kernel… ${counted(n, "action")} queued.`,
  /** @type {(n: number) => string} */
  waitingOnPage: (n) => `The game is slow to answer… ${counted(n, "action")} queued.`,
  restartedKernel: "If it has restarted, run the cell again.",
  /** @type {(label: string) => string} */
  tabTo: (label) => `Tab reaches the button ${label}.`,
  stopped: "The command “spiderette play” has stopped.",
  runAgain: "Run it again to go on from your last saved move. You can close this tab.",
  restartedServer: "If it never does, reload the page and repeat them.",
  /** @type {(move: Planned) => string} */
  move: ({ cards, onto, target: column }) => {
    if (!cards) return "Deal from the stock";
    return onto
      ? `${cards} onto ${onto} in column ${column}`
      : `${cards} to empty column ${column}`;
  },
  /** @type {(n: number) => string} */
  winsIn: (n) => `A win in ${moves(n)}. The solver sees the face-down cards.`,
  solver: "Solver",
  /** @type {(n: number, reason: string) => string} */
  plan: (n, reason) => (n === 1 ? `This ${reason}.` : `Its plan of ${moves(n)} ${reason}.`),
  coachThinking: "The coach is thinking…",
  chance: "Coach's chance",
  aboutChance:
    "How often the coach wins from here, with no undo and no look at hidden cards. Better play can win more.",
  /** @type {(states: number) => string} */
  searching: (states) => `Looking for a win… ${states ? counted(states, "position") : ""}`,
  seekingWayBack: "This position is lost. Looking for the way back…",
  noLonger: "This game can no longer be won.",
  /** @type {(n: number) => string} */
  wasWinnable: (n) => `It was winnable ${moves(n)} ago.`,
  never: "This game never could be won, whatever you played.",
  lost: "This position is lost. Whether an earlier one could be won is undecided.",
  undecided: "Undecided: the solver found no win, and no proof that there is none.",
  /** @type {(cause: string) => string} */
  failed: (cause) => `The search failed: ${cause}`,
  obstacles: {
    no_moves: "No moves left.",
    no_way: "No way on: the moves that are left lead nowhere.",
    dead_end:
      "Dead end: a deal needs a card in every column, and too few cards are left to fill them.",
  },
  /** @type {(n: number) => string} */
  goBack: (n) => `Go back ${moves(n)}`,
  findWayBack: "Find the way back",
  searchLonger: "Search longer",
  stop: "Stop",
  canFinish: "Nothing is hidden, and the solver has a win.",
  finish: "Finish the game",
  finishing: "Finishing…",
  won: "You won!",

  /** @type {(cards: string[]) => string} */
  dealt: (cards) => `Dealt ${cards.join(", ")}`,
  /** @type {(cards: string[]) => string} */
  turned: (cards) => `Turned up ${cards.join(", ")}`,
  /** @type {(move: string) => string} */
  undone: (move) => `Undone: ${move}`,
  restarted: "Back at the start. Redo plays your moves again.",
  /** @type {(n: number) => string} */
  jumped: (n) => `Now at move ${n}`,
  through: " to ",

  game: "Game",
  /** @type {Record<string, string>} */
  gameNotes: {
    spiderette: "One deck and seven columns. A short game.",
    spider: "Two decks and ten columns. A long game.",
    scorpion: "One deck. You build in suit, and any face-up card moves with all that lies on it.",
  },
  suits: "Suits",
  level: "Level",
  /** @type {Record<string, string>} */
  levelNotes: {
    easy: "Can be won. It is among the deals that the coach wins most often.",
    medium: "Can be won. The coach wins it less often than an easy one.",
    hard: "Can be won, but the coach, who sees only what you see, seldom wins it.",
    any: "A plain random deal. It may be hopeless.",
  },
  dealNumber: "Deal number",
  optional: "optional",
  typedNote: "A typed deal has no level. It may be hopeless.",
  /** @type {(cause: string) => string} */
  badDeal: (cause) => `${capitalised(cause)}. Type a whole number, such as 42.`,
  relaxed: "Relaxed rule: deal even when a column is empty",
  start: "Start",
  daily: "Deal of the day",
  /** @type {(game: string, day: string) => string} */
  dailyNote: (game, day) => `${game}, ${day}. It can be won, and is the same for everyone.`,
  recent: "Recent games",
  /** @type {(page: number, pages: number) => string} */
  page: (page, pages) => `Page ${page} of ${pages}`,
  newest: "Newest games",
  newer: "Newer games",
  older: "Older games",
  oldest: "Oldest games",
  loading: "Loading…",
  noGames: "A game appears here once you have begun it.",
  notSaving: "This table saves no games and keeps no statistics.",
  onTable: "On the table",
  /** @type {Record<string, string>} */
  outcomes: {
    won: "Won",
    won_elsewhere: "Won, but not by hand",
    lost: "Lost",
    damaged: "Cannot be opened",
  },
  remove: "Delete",
  confirmRemove: "Delete for good",
  download: "Download this game",
  open: "Open a file",
  /** @type {(name: string) => string} */
  notAGame: (name) => `${name}: the file is too large to be a saved game`,
  /** @type {(name: string) => string} */
  unreadable: (name) => `${name}: the browser cannot read the file`,

  settings: "Settings",
  felt: "Felt",
  back: "Card back",
  /** @type {Record<string, string>} */
  colours: {
    green: "Green",
    blue: "Blue",
    wine: "Wine",
    slate: "Slate",
    red: "Red",
    teal: "Teal",
    plum: "Plum",
  },
  fourColours: "Four-colour deck",
  liveVerdict: "Show after each move whether the game can be won (looks at hidden cards)",
  chanceMeter: "Show the coach's chance to win",
  language: "Language",
  automatic: "Automatic",

  statistics: "Statistics",
  noStatistics: "No games yet.",
  byNumber: "By number",
  tallyHeads: ["Won", "Fewest moves", "Best time"],
  /** @type {(games: number, streak: number, best: number) => string} */
  played: (games, streak, best) => `${games} played, streak ${streak} (best ${best})`,
  unaided: "No undo or solver",
  otherWins: "Other wins",
  talliesNote:
    "A win counts only if you made its moves at the table. The coach’s hints are allowed in both rows.",
  givenAway: "Chance given away",
  givenAwayNote:
    "What your choices cost in each game, luck aside. It is in percentage points of the coach’s own chance to win. Lower is better.",
  /** @type {(n: number) => string} */
  points: (n) => counted(n, "point"),
  pointsAxis: "points a game",
  gamesAxis: "games in order",
  /** @type {(games: number) => string} */
  chartKey: (games) => `● won, ○ not won. The line is the average of the last ${games}.`,
  /** @type {(points: string, games: number) => string} */
  averageGivenAway: (points, games) =>
    games > 1
      ? `${points} on average in your last ${games} games.`
      : `${points} in your last game.`,
  /** @type {(n: number) => string} */
  assessing: (n) => `The coach is going through your games: ${n} to go…`,
  noneAssessed: "No saved game has a move of yours to assess.",
  reset: "Reset the statistics",
  resetNote: "Every figure starts again from zero. Saved games and won deals of the day stay.",
  confirmReset: "Reset for good",
  keep: "Keep them",

  follow: followEn,
  teaching: teachingEn,
  practice: practiceEn,
  trouble: troubleWords,
  notSaved: "The game is not being saved, but you can play on.",
};

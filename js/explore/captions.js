// The words for what Python sends as a key and its details.

import { capitalised, counted, number } from "../host/words.js";
import { gameTag, ENGLISH as TABLE } from "../table/strings.js";

/** @typedef {{key: string} & Record<string, any>} Caption */

/** @type {Record<string, string>} */
const STOPS = {
  states: "the state budget ran out",
  seconds: "the time ran out",
  memory: "the memory ran out",
  cancel: "the search was stopped",
};

/** What the solver found, and for which deal. @param {any} d */
function finding(d) {
  let verdict = d.stopped_by ? `Unknown: ${STOPS[d.stopped_by]}` : "Lost: no line wins";
  if (d.verdict === "winnable") verdict = `Winnable in ${counted(d.moves, "move")}`;
  const found = `${verdict} (${counted(d.states, "state")}, ${d.seconds.toFixed(3)} s)`;
  if (!d.deal) return found;
  const facts = [
    capitalised(`${gameTag(TABLE, d.variant)} deal ${d.deal}`.trim()),
    counted(d.suits, "suit"),
    d.relaxed && "relaxed",
    d.played && `after ${counted(d.played, "move")}`,
  ];
  return `${facts.filter(Boolean).join(", ")}. ${found}`;
}

/** @type {Record<string, (details: any) => string>} */
const CAPTIONS = {
  solved: () => "Solved",
  lost: () => "No solution",
  undecided: () => "Undecided",
  finished: () => "Finished",
  failed: () => "Failed",
  running: () => "Solving",
  stopped: () => "Stopped",
  memory: () => "Out of memory",
  budget: () => "Over budget",

  reached: (d) =>
    `${d.name} reached the goal in ${counted(d.moves, "move")}` +
    (d.cost ? `, at a cost of ${d.cost}` : "") +
    (d.renumbered
      ? " (its moves came from different orders of the merged columns, and were renumbered)."
      : "."),
  found: (d) =>
    `${d.name} found ${d.state || "a goal"}, of value ${d.value}, in ${counted(d.steps, "step")}` +
    (d.restarts ? `, with ${counted(d.restarts, "restart")}.` : "."),
  chose: (d) =>
    `${d.name} chose the move ${d.move}` +
    (d.rollouts ? ` after ${counted(d.rollouts, "rollout")}` : "") +
    (d.value ? `, with a value of ${d.value}.` : "."),
  game_over: (d) => `${d.name} had no move to choose, since the game is over.`,
  exhausted: (d) =>
    `${d.name} proved that there is no goal, by expanding all ${counted(d.states, "state")}.`,
  exhausted_forward: (d) => `${d.name} proved that there is no goal, by running out of states.`,
  exhausted_backward: (d) => `${d.name} proved that no goal can be reached, by searching back.`,
  gave_up: (d) =>
    `${d.name} gave up with ${d.states ? counted(d.states, "state") : "states"} not fully expanded: no proof.`,
  spent_states: (d) => `${d.name} was stopped by its budget of ${counted(d.limit, "state")}.`,
  spent_nodes: (d) =>
    `${d.name} was stopped by its budget of ${number(d.limit)} nodes, repeats included (max_nodes).`,
  spent_seconds: (d) => `${d.name} was stopped by its budget of ${d.limit} s.`,
  // Python words a fault in a student's code, as it does its own errors.
  diagnosis: (d) => d.message,
  searching: () => "The solver is searching.",
  solver_failed: (d) => `The solver failed: ${d.message}`,
  finding,

  start: () => "the start",
  restart: () => "a new start",
  goal: () => "a goal",
  after: (d) => `after ${d.move}`,
  before: (d) => `before ${d.move}`,
  untried: (d) => `before ${d.move}, which was never tried`,
  played: (d) => {
    if (!d.cards) return "Deal";
    const cards = d.twin_cards ? `${d.cards} from column ${d.source}` : d.cards;
    if (!d.onto) return `${cards} to empty column ${d.target}`;
    return `${cards} onto ${d.onto}${d.twin_onto ? ` in column ${d.target}` : ""}`;
  },
  along: (d) => `${counted(d.moves, "move")} from the start`,

  queue: () => "Oldest first.",
  stack: () => "Newest first.",
  priority: (d) => `Lowest f first${d.by_h ? ", then lowest h" : ""}, where f = ${d.f}.`,
  inferred: () =>
    "Made and not yet expanded, in the order of later expansion. The real one may hold more.",
  unread: () => "In the order of later expansion, since its priorities are no numbers.",

  left_out: (d) => `Counted but not drawn: ${counted(d.count, "duplicate")}.`,
  added: (d) => `Returned, but never made by the search: ${counted(d.count, "node")}.`,
  strays: (d) => `Hung from the start for want of a parent: ${counted(d.count, "node")}.`,
  large_grid: (d) => `A grid of over ${number(d.count)} cells is not drawn.`,
  large_graph: (d) => `A graph of over ${number(d.count)} nodes is not drawn.`,
  not_exported: (d) =>
    `This page has pictures of ${number(d.count)} states, and this is not one of them.`,
  unnoted: () => "Backed-up values and rollouts show only if the algorithm calls search.note.",
};

/** @param {Caption | null} caption */
export const say = (caption) => (caption ? CAPTIONS[caption.key](caption) : "");

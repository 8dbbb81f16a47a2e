// The words for what Python sends as a key and its details.

import { counted, number } from "../host/words.js";

/** @typedef {{key: string} & Record<string, any>} Caption */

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

  start: () => "the start",
  restart: () => "a new start",
  goal: () => "a goal",
  after: (d) => `after ${d.move}`,
  before: (d) => `before ${d.move}`,
  untried: (d) => `before ${d.move}, which was never tried`,
  played: (d) => d.words,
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
  unnoted: () => "Backed-up values and rollouts show only if the algorithm calls search.note.",
};

/** @param {Caption | null} caption */
export const say = (caption) => (caption ? CAPTIONS[caption.key](caption) : "");

// A recorded search, and what it looked like at any step. Step s is the moment after s expansions.

import { bisectLeft } from "d3-array";
import { unpack } from "./columns.js";
import { Notes } from "./notes.js";

export const EXPANDED = 0;
export const FRONTIER = 1;
export const DUPLICATE = 2;
const DROPPED = 3;

/**
 * @typedef {object} Pass
 * @property {number} root
 * @property {number} first its first step
 * @property {number} last
 * @property {number} cut the first step that made a node which was not sent
 * @property {string} label
 *
 * @typedef {object} TraceData
 * @property {import("./columns.js").Packed} nodes as `widgets/explore/trees.py` packs them
 * @property {import("./columns.js").Packed} steps
 * @property {string[]} moves the words that `nodes.move` indexes
 * @property {Pass[]} passes
 * @property {number[]} solution the nodes from a root to the goal
 * @property {{name: string, order: import("./captions.js").Caption}} frontier
 * @property {string} f what f stands for
 * @property {import("./captions.js").Caption[]} notes what was left out
 * @property {"line" | "local" | "game"} kind
 * @property {number[]} meeting the two nodes of the solution at which two trees meet, if they do
 * @property {import("./notes.js").NotesData} noted
 * @property {string[]} roles what `nodes.role` indexes
 * @property {import("./columns.js").Packed} [walk] the columns of a local search, by step
 * @property {import("./map.js").MapData} [map]
 */

export class Trace {
  /** @param {TraceData} data */
  constructor(data) {
    this.data = data;
    this.nodes = unpack(data.nodes);
    this.steps = unpack(data.steps);
    this.size = this.nodes.parent.length;
    this.last = this.steps.node.length - 1;
    this.onSolution = new Uint8Array(this.size);
    for (const node of data.solution) this.onSolution[node] = 1;
    this.kind = data.kind;
    this.notes = new Notes(data.noted);
    this.goal = data.kind === "line" ? (data.solution.at(-1) ?? -1) : -1;
    this.isTwoSided = this.nodes.backward.includes(1);
    this.spots = data.map && { ...unpack(data.map.places), ...unpack(data.map.nodes) };
    this.frontierIsInferred = data.frontier.name === "inferred";
    /** What parts the moves of a line. A space will not do if a name has one of its own. */
    this.separator = data.moves.some((name) => name.includes(" ")) ? ", " : " ";
    this.passEnds = data.passes.map((pass) => pass.last);

    const { parent } = this.nodes;
    this.depth = new Int32Array(this.size);
    /** How many nodes each subtree holds in the end. */
    this.span = new Int32Array(this.size).fill(1);
    for (let node = this.size - 1; node >= 0; node--) {
      if (parent[node] >= 0) this.span[parent[node]] += this.span[node];
    }
    /** The nodes in depth-first order, where a subtree is the `span` places from its root. */
    this.preorder = new Int32Array(this.size);
    this.place = new Int32Array(this.size);
    const free = new Int32Array(this.size);
    for (let node = 0, freeForRoots = 0; node < this.size; node++) {
      const up = parent[node];
      const place = up < 0 ? freeForRoots : free[up];
      if (up < 0) freeForRoots += this.span[node];
      else free[up] += this.span[node];
      this.depth[node] = up < 0 ? 0 : this.depth[up] + 1;
      this.place[node] = place;
      this.preorder[place] = node;
      free[node] = place + 1;
    }
    /** @param {ArrayLike<number>} column */
    const ordered = (column) => this.preorder.map((node) => column[node]);
    this.inPreorder = {
      made: ordered(this.nodes.made),
      span: ordered(this.span),
      depth: ordered(this.depth),
    };
    this.newValues = firstSightings(this.steps.f);
  }

  /** @param {number} step */
  passAt(step) {
    return Math.min(bisectLeft(this.passEnds, step), this.passEnds.length - 1);
  }

  /** @param {number} node @param {number} step */
  status(node, step) {
    const { expanded, left, repeat } = this.nodes;
    if (expanded[node] <= step) return EXPANDED;
    if (left[node] > step) return FRONTIER;
    return repeat[node] ? DUPLICATE : DROPPED;
  }

  /** The node after the last of a pass. Its nodes fill the same range in `preorder`. @param {number} pass */
  endOf(pass) {
    return this.data.passes[pass + 1]?.root ?? this.size;
  }

  /** In a game: "max", "min", "chance", "roll" or "leaf". @param {number} node */
  role(node) {
    return this.nodes.role ? this.data.roles[this.nodes.role[node]] : "";
  }

  /** Whether it is a pruned move or a rejected state. @param {number} node */
  isPassedOver(node) {
    return this.kind !== "line" && this.nodes.expanded[node] > this.last;
  }

  /** A node's move, with its cell on a grid. On a graph, its place. @param {number} node */
  label(node) {
    const at = this.spots?.place[node] ?? -1;
    if (!this.spots || at < 0) return this.move(node);
    const name = this.data.map?.names?.[at];
    if (name === undefined) return `(${this.spots.y[at]}, ${this.spots.x[at]}) ${this.move(node)}`;
    return this.nodes.backward[node] ? name : this.move(node);
  }

  /** @param {number} node @param {number} step */
  children(node, step) {
    const nodes = [];
    for (let at = this.place[node] + 1; at < this.place[node] + this.span[node]; ) {
      const child = this.preorder[at];
      if (this.nodes.made[child] <= step) nodes.push(child);
      at += this.span[child];
    }
    return nodes;
  }

  /** Whether a node's parent is not known. @param {number} node */
  isGuessed(node) {
    return Boolean(this.nodes.doubt[node] & 1);
  }

  /** Whether a node's value rests on an inferred parent. @param {number} node @param {string} name */
  isInferred(node, name) {
    return Boolean(this.nodes.doubt[node] & 2) && (name === "f" ? this.data.f : name) !== "h";
  }

  /** The nodes from the root down to this one. @param {number} node */
  path(node) {
    const nodes = [];
    for (; node >= 0; node = this.nodes.parent[node]) nodes.push(node);
    return nodes.reverse();
  }

  /** @param {number} node */
  move(node) {
    if (this.nodes.parent[node] < 0) return this.nodes.backward[node] ? "goal" : "start";
    return this.data.moves[this.nodes.move[node]];
  }

  /** The node that first made the state of a duplicate, or -1. @param {number} node */
  firstOf(node) {
    return this.nodes.repeat[node] - 1;
  }

  /** @param {number} node @param {number} step */
  firstChild(node, step) {
    const child = this.preorder[this.place[node] + 1];
    return this.span[node] > 1 && this.nodes.made[child] <= step ? child : -1;
  }

  /** The drawn nodes on the frontier, in the order of leaving. @param {number} step */
  frontier(step) {
    const { made, left, leaving } = this.nodes;
    const nodes = new Int32Array(Math.min(this.size, this.steps.frontier[step]));
    let found = 0;
    for (let rank = 0; rank < leaving.length && found < nodes.length; rank++) {
      const node = leaving[rank];
      if (made[node] <= step && step < left[node]) nodes[found++] = node;
    }
    return nodes.subarray(0, found);
  }

  /** How many nodes lie beneath this one. @param {number} node @param {number} step */
  descendants(node, step) {
    let total = 0;
    for (let place = this.place[node] + 1; place < this.place[node] + this.span[node]; place++) {
      if (this.nodes.made[this.preorder[place]] <= step) total++;
    }
    return total;
  }
}

/** The steps at which a value turns up for the first time. @param {ArrayLike<number>} values */
function firstSightings(values) {
  const seen = new Set([NaN]);
  const steps = [];
  for (let step = 0; step < values.length; step++) {
    if (!seen.has(values[step])) steps.push(step);
    seen.add(values[step]);
  }
  return steps;
}

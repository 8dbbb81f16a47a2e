// Which nodes are in view at a step, and the row of each. The tree grows from left to right, so
// that a node's words fit beside it however many siblings it has.

import { bisector } from "d3-array";
import { hierarchy, tree } from "d3-hierarchy";

/** A tidy layout takes too long for one frame above this many nodes. */
const MOST_TIDY = 1000;

/** Everything is indexed by a node's place in the scene, which is in depth-first order. */
export class Scene {
  size = 0;
  rows = 1;
  depth = 0;
  /** The latest place at each depth. */
  #open;
  #byPlace = bisector((/** @type {number} */ node) => this.trace.place[node]);

  /** @param {Trace} trace */
  constructor(trace) {
    this.trace = trace;
    const most = trace.data.passes.reduce(
      (n, pass, at) => Math.max(n, trace.endOf(at) - pass.root),
      1,
    );
    this.#open = new Int32Array(most);
    this.node = new Int32Array(most);
    this.level = new Int32Array(most);
    this.up = new Int32Array(most);
    this.children = new Int32Array(most);
    /** The first child, when there is one, is at the next place. */
    this.lastChild = new Int32Array(most);
    this.folded = new Uint8Array(most);
    this.row = new Float32Array(most);
    /** The rows to the nearest node of the same depth. */
    this.room = new Float32Array(most);
    /** The places of the nodes on the solution. @type {number[]} */
    this.solution = [];
  }

  /** @param {number} step @param {((node: number) => boolean) | null} isFolded */
  arrange(step, isFolded) {
    const { data } = this.trace;
    const pass = this.trace.passAt(step);
    this.#gather(data.passes[pass].root, this.trace.endOf(pass), step, isFolded);
    this.solution = data.solution
      .map((node) => this.find(node))
      .filter((at) => at > 0 && this.up[at] >= 0);
    if (this.trace.kind === "game" && step < this.trace.last) this.solution = [];
    if (this.size <= MOST_TIDY) this.#packRows();
    else this.#centreParents();
    this.#measureRoom();
  }

  /**
   * List the nodes in view, with a row for each leaf and each parent on the row of its first leaf.
   * This runs over every node at every step, so it reads each array in order, and calls nothing.
   * @param {number} from @param {number} to
   * @param {number} step @param {((node: number) => boolean) | null} isFolded
   */
  #gather(from, to, step, isFolded) {
    const { preorder } = this.trace;
    const { made, span, depth } = this.trace.inPreorder;
    const { node, level, up, children, lastChild, folded, row } = this;
    const open = this.#open;
    let size = 0;
    let rows = 0;
    let previous = 0;
    let deepest = 0;
    children.fill(0);
    folded.fill(0);
    for (let at = from; at < to; ) {
      if (made[at] > step) {
        at += span[at];
        continue;
      }
      const place = size++;
      const here = depth[at];
      if (here <= previous) rows++;
      if (here > deepest) deepest = here;
      previous = level[place] = here;
      open[here] = place;
      node[place] = preorder[at];
      row[place] = rows - 1;
      if (here) {
        const parent = open[here - 1];
        up[place] = parent;
        children[parent]++;
        lastChild[parent] = place;
      } else up[place] = -1;
      if (isFolded !== null && span[at] > 1 && made[at + 1] <= step && isFolded(preorder[at])) {
        folded[place] = 1;
        at += span[at];
      } else at++;
    }
    this.size = size;
    this.rows = rows;
    this.depth = deepest;
  }

  /** The place of a node, or -1 when it is not in view. @param {number} node */
  find(node) {
    const place = node < 0 ? -1 : this.findOrAncestor(node);
    return this.node[place] === node ? place : -1;
  }

  /** The place of the node or of its nearest ancestor in view. @param {number} node */
  findOrAncestor(node) {
    const { place, span } = this.trace;
    // Both are in depth-first order, so the last place up to the node is a relative of it.
    let at = this.#byPlace.right(this.node, place[node], 0, this.size) - 1;
    while (at >= 0 && place[node] >= place[this.node[at]] + span[this.node[at]]) at = this.up[at];
    return at;
  }

  #packRows() {
    /** @type {number[][]} */
    const children = Array.from({ length: this.size + 1 }, () => []);
    for (let place = 0; place < this.size; place++) children[this.up[place] + 1].push(place);
    const tidy = /** @type {import("d3-hierarchy").TreeLayout<number>} */ (tree())
      .nodeSize([1, 1])
      .separation((one, other) => (one.parent === other.parent ? 1 : 1.4));
    // A search from both ends has several roots, so all hang from a place that is not drawn.
    const placed = tidy(hierarchy(-1, (place) => children[place + 1]))
      .descendants()
      .slice(1);
    const top = Math.min(...placed.map(({ x }) => x));
    for (const { data, x } of placed) this.row[data] = x - top;
    this.rows = Math.max(...placed.map(({ x }) => x)) - top + 1;
  }

  /** A parent moves from the first row of its subtree to the middle one. */
  #centreParents() {
    const { row, children, lastChild, size, room: lastRow } = this;
    for (let place = size - 1; place >= 0; place--) {
      lastRow[place] = children[place] ? lastRow[lastChild[place]] : row[place];
      row[place] = (row[place] + lastRow[place]) / 2;
    }
  }

  #measureRoom() {
    const { row, room, level, size } = this;
    const above = new Int32Array(this.depth + 1).fill(-1);
    for (let place = 0; place < size; place++) {
      const depth = level[place];
      const other = above[depth];
      room[place] = other < 0 ? Infinity : row[place] - row[other];
      if (other >= 0 && room[place] < room[other]) room[other] = room[place];
      above[depth] = place;
    }
  }
}

// The tree of positions, rebuilt from the differences that Python sends. No rule is known here.

/**
 * One pile after a move: its index, how many cards it kept, how many lie face down, the ids added.
 * @typedef {[number, number, number, ...number[]]} Change
 * @typedef {[parent: number, move: string, source: number, target: number, count: number,
 *   score: number | null, changes: Change[]]} Row
 * @typedef {{ids: number[], down: number}} Pile
 * @typedef {Move & Place} Node
 * @typedef {object} Place
 * @property {number} index
 * @property {number} depth
 * @property {Node | undefined} parent
 * @property {Node[]} children
 * @property {number | null} score Null until Python has sent it.
 * @property {Pile[]} piles The columns, the stock (next card last), then the homes.
 * @property {Shape} shape
 * @property {boolean} main Whether it lies on the source's own line.
 */

const RUN = 13;

export class Tree {
  /** @param {Row[]} rows @param {number} main The end of the main line. @param {Shape} shape */
  constructor(rows, main, shape) {
    this.shape = shape;
    /** @type {Node[]} */
    this.nodes = [];
    this.grow(rows);
    this.main = this.nodes[main];
    for (const node of this.lineTo(this.main)) node.main = true;
  }

  /** @param {Row[]} rows New nodes, each after its parent. */
  grow(rows) {
    for (const [above, move, source, target, count, score, changes] of rows) {
      /** @type {Node | undefined} */
      const parent = this.nodes[above];
      const piles = parent ? [...parent.piles] : [];
      for (const [pile, kept, down, ...ids] of changes) {
        piles[pile] = { ids: [...(piles[pile]?.ids.slice(0, kept) ?? []), ...ids], down };
      }
      const place = { index: this.nodes.length, depth: parent ? parent.depth + 1 : 0, parent };
      const node = {
        move,
        source,
        target,
        count,
        score,
        piles,
        shape: this.shape,
        children: [],
        main: false,
        ...place,
      };
      parent?.children.push(node);
      this.nodes.push(node);
    }
  }

  /** The nodes from the start to `end`. @param {Node} end */
  lineTo(end) {
    /** @type {Node[]} */
    const line = Array(end.depth + 1);
    for (let node = /** @type {Node | undefined} */ (end); node; node = node.parent) {
      line[node.depth] = node;
    }
    return line;
  }

  /** Where the line through `node` ends: the main line, or else the oldest. @param {Node} node */
  endOf(node) {
    if (node.main) return this.main;
    let end = node;
    while (end.children.length) end = end.children[0];
    return end;
  }
}

/** @param {Node} node */
const columnsOf = ({ piles, shape }) => piles.slice(0, shape.columns);

/** @param {Node} node */
export const faceDown = (node) => columnsOf(node).reduce((sum, pile) => sum + pile.down, 0);

/** @param {Node} node */
export const isWon = (node) =>
  node.piles.slice(0, node.shape.columns + 1).every((pile) => !pile.ids.length);

/** @param {Node} node */
export const emptyColumns = (node) => columnsOf(node).filter((pile) => !pile.ids.length).length;

/**
 * @param {Node} node
 * @param {string[]} faces
 * @returns {View}
 */
export function viewOf({ piles, parent, shape }, faces) {
  const columns = piles.slice(0, shape.columns);
  return {
    shape,
    columns: columns.map((pile) => pile.ids),
    down: columns.map((pile) => pile.down),
    stock: piles[shape.columns].ids.toReversed(),
    homes: piles.slice(shape.columns + 1).map((pile) => pile.ids),
    faces,
    last: parent ? columns.flatMap((pile, c) => pile.ids.slice(parent.piles[c].ids.length)) : [],
  };
}

/**
 * The view after some moves from `node`, before any card turns up or is dealt.
 * @param {Node} node
 * @param {string[]} faces
 * @param {Move[]} moves
 * @param {number[][]} heights Of the columns after each move. The cards above them have gone home.
 * @returns {View}
 */
export function foreseenView(node, faces, moves, heights) {
  const view = viewOf(node, faces);
  const columns = view.columns.map((cards) => [...cards]);
  for (const [step, { source, target, count }] of moves.entries()) {
    columns[target - 1].push(...columns[source - 1].splice(-count));
    for (const [c, cards] of columns.entries()) {
      while (cards.length > heights[step][c]) view.homes.push(cards.splice(-RUN));
    }
  }
  return { ...view, columns, last: [] };
}

import assert from "node:assert/strict";
import { test } from "node:test";
import { emptyColumns, faceDown, Tree, viewOf } from "../../js/replay/tree.js";

const row = (parent, move, ...changes) => [parent, move, null, null, null, null, changes];
const empty = [2, 3, 4, 5, 6].map((column) => [column, 0, 0]);
const ROWS = [
  row(-1, "", [0, 0, 1, 0, 1], [1, 0, 0, 2], ...empty, [7, 0, 0, 4, 3]),
  row(0, "1>3x1", [0, 1, 0], [2, 0, 0, 1]),
  row(0, "1>2x1", [0, 1, 0], [1, 1, 0, 1]),
  row(2, "deal", [0, 1, 0, 3], [1, 2, 0, 4], [7, 0, 0]),
];
const indexes = (nodes) => nodes.map((node) => node.index);

test("a position is its parent's with the changes, and the parent stays as it was", () => {
  const [start, , moved, dealt] = new Tree(ROWS, 3, { columns: 7 }).nodes.map((node) =>
    viewOf(node, []),
  );
  assert.deepEqual(start.columns.slice(0, 2), [[0, 1], [2]]);
  assert.deepEqual([start.stock, start.last], [[3, 4], []]);
  assert.deepEqual([moved.columns[1], moved.last], [[2, 1], [1]]);
  assert.deepEqual([dealt.columns[1], dealt.stock, dealt.last], [[2, 1, 4], [], [3, 4]]);
});

test("the charts count face-down cards and empty columns, and not the stock", () => {
  const { nodes } = new Tree(ROWS, 3, { columns: 7 });
  assert.deepEqual(nodes.map(faceDown), [1, 0, 0, 0]);
  assert.deepEqual(nodes.map(emptyColumns), [5, 4, 5, 5]);
});

test("a line ends where the main line does, or else by the oldest branch", () => {
  const tree = new Tree(ROWS, 3, { columns: 7 });
  tree.grow([row(1, "3>4x1"), row(1, "3>5x1"), row(3, "1>3x1")]);
  assert.deepEqual(indexes(tree.nodes.filter((node) => node.main)), [0, 2, 3]);
  assert.deepEqual(indexes(tree.nodes.map((node) => tree.endOf(node))), [3, 4, 3, 3, 4, 5, 6]);
  assert.deepEqual(indexes(tree.lineTo(tree.nodes[5])), [0, 1, 5]);
});

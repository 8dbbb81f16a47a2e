import assert from "node:assert/strict";
import { test } from "node:test";
import { along, bendOf } from "../../js/explore/roads.js";

const [xs, ys] = [
  [0, 100, 200],
  [50, 50, 50],
];

test("a road bends round a town that lies in its way, alike in both directions", () => {
  const [x, y] = bendOf(xs, ys, 0, 2, 12);
  assert.equal(along(0, x, 200, 0.5), 100);
  assert.ok(Math.abs(along(50, y, 50, 0.5) - 50) >= 12);
  assert.deepEqual(bendOf(xs, ys, 2, 0, 12), [x, y]);
});

test("a road with nothing in its way is straight", () => {
  assert.deepEqual(bendOf(xs, ys, 0, 1, 12), [50, 50]);
});

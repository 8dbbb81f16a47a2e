import assert from "node:assert/strict";
import { test } from "node:test";
import { boxOf, holds, layOut } from "../../js/table/layout.js";

const SPIDERETTE = { columns: 7, homes: 4, deals: 4, laid: 28 };
const SPIDER = { columns: 10, homes: 8, deals: 5, laid: 54 };

/** A view with columns of these lengths, and the rest of the deck in the stock. */
function viewOf(lengths, down, shape = SPIDERETTE, faces = []) {
  const stock = Array.from({ length: 13 * shape.homes }, (_, id) => id);
  return { shape, columns: lengths.map((n) => stock.splice(0, n)), down, stock, homes: [], faces };
}

const START = viewOf([1, 2, 3, 4, 5, 6, 7], [0, 1, 2, 3, 4, 5, 6]);
const TALL = viewOf([1, 1, 1, 1, 1, 1, 29], [0, 0, 0, 0, 0, 0, 6]);
const SPACES = [
  { width: 1000, height: 640 },
  { width: 320, height: 480 },
  { width: 800, height: 330 },
].flatMap((size) => [false, true].map((xray) => ({ ...size, xray })));

for (const space of SPACES) {
  test(`every card lies on the table and shows its index: ${JSON.stringify(space)}`, () => {
    for (const view of [START, TALL]) {
      const { spots, w, h, band } = layOut(view, space);
      assert.equal(spots.filter(Boolean).length, 52);
      const outside = ({ x, y }) => x < 0 || y < 0 || x + w > space.width || y > space.height;
      assert.deepEqual(spots.filter(outside), []);
      const column = view.columns[6].slice(-(view === TALL ? 23 : 1)).map((id) => spots[id].y);
      assert.ok(column.at(-1) + h <= space.height);
      assert.ok(column.at(-1) - column[0] >= (column.length - 1) * band - 1);
    }
  });
}

test("on a low, wide table the stock and the homes flank the columns", () => {
  const { stock, homes, columns, w } = layOut(START, { width: 800, height: 330, xray: false });
  assert.ok(stock.x + w <= columns[0].x && columns[6].x + w <= homes[0].x);
});

test("the stock shows one packet for each deal, and with X-ray every card that has a face", () => {
  const faces = Array(52).fill("AS");
  const shown = (xray, faces) =>
    layOut({ ...START, faces }, { ...SPACES[0], xray }).spots.filter(
      (s) => s.pile === "stock" && !s.buried,
    );
  assert.deepEqual(
    [shown(false, faces).length, shown(true, faces).length, shown(true, []).length],
    [4, 24, 4],
  );
});

test("the box of a run holds its cards and not the one under it", () => {
  const layout = layOut(TALL, SPACES[0]);
  const [under, ...run] = TALL.columns[6].slice(-3);
  const inside = (id) => holds(boxOf(layout, 6, run), layout.spots[id]);
  assert.deepEqual([under, ...run].map(inside), [false, true, true]);
});

/** Its first column has 40 cards: five face down, and then five runs of seven. */
const LONG = viewOf([40, 6, 6, 6, 6, 6, 6, 6, 6, 6], Array(10).fill(5), SPIDER, [
  ...Array(5).fill(""),
  ...[..."9876543".repeat(5)].map((rank) => `${rank}S`),
]);

for (const space of SPACES) {
  test(`a column of 40 shows both ends of every run: ${JSON.stringify(space)}`, () => {
    const { spots, w, h, band, homes } = layOut(LONG, space);
    const outside = ({ x, y }) => x < 0 || y < 0 || x + w > space.width || y + h > space.height;
    assert.equal(homes.length, 8);
    assert.deepEqual([...spots.slice(0, 94), ...homes].filter(outside), []);
    const ends = LONG.columns[0].slice(0, -1).filter((id) => /[93]/.test(LONG.faces[id]));
    assert.equal(ends.length, 9);
    for (const id of ends) assert.ok(spots[id + 1].y - spots[id].y >= band - 1);
  });
}

test("runs fold before the cards become small, and cards out of order never do", () => {
  const space = { width: 1000, height: 500, xray: false };
  const folded = layOut(LONG, space);
  const mixed = layOut({ ...LONG, faces: [] }, space);
  assert.deepEqual([folded.small, mixed.small], [false, true]);
  const blank = ({ spots }) => new Set(LONG.faces.filter((_, id) => spots[id].folded));
  assert.deepEqual(blank(folded), new Set(["8S", "7S", "6S", "5S", "4S"]));
  assert.equal(blank(mixed).size, 0);
  for (let id = 5; id < 39; id++)
    assert.ok(mixed.spots[id + 1].y - mixed.spots[id].y >= mixed.band - 1);
});

test("every card of a large stock lies above the table", () => {
  const start = viewOf([6, 5, 5, 6, 5, 5, 6, 5, 5, 6], Array(10).fill(4), SPIDER);
  const stock = layOut(start, SPACES[0]).spots.filter(({ pile }) => pile === "stock");
  assert.ok(stock.every(({ z }) => z > 0));
  assert.equal(stock.filter(({ buried }) => !buried).length, 5);
});

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { percent, whole } from "../../js/coach/points.js";
import { coach as en } from "../../js/replay/strings/coach-en.js";
import { coach as ru } from "../../js/replay/strings/coach-ru.js";

test("the page rounds a chance as Python does", () => {
  const rows = JSON.parse(readFileSync(new URL("../data/points.json", import.meta.url), "utf8"));
  const written = rows.map(([chance]) => [chance, whole(-chance), percent(chance)]);
  assert.deepEqual(written, rows);
});

test("a game's summary calls no open game sure", () => {
  const totals = { cost: 0, luck: -100 };
  const report = { chances: [0.998, 0.003], costs: [0], totals, mistakes: [] };
  assert.match(en.summary(report), /from >99% to <1% in 1 move/);
  assert.match(ru.summary(report), /с >99% до <1%/);
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { createEntry } from "../../js/play/follow/entry.js";

const typed = (left, keys) => {
  const entry = createEntry(() => left);
  for (const key of keys) entry.type(key);
  return entry;
};

test("a card is taken only while one is left", () => {
  const entry = typed({ AS: 1, AH: 0, TS: 1, TH: 2 }, "10hthas0h");
  assert.deepEqual([entry.faces, entry.refused], [["TH", "TH", "AS"], "TH"]);
});

test("with one suit the rank is enough, and Backspace erases", () => {
  const entry = typed({ AS: 2, TS: 2 }, [..."10asa", "Backspace"]);
  assert.deepEqual(entry.faces, ["TS", "AS"]);
});

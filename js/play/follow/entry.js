// The cards that have been typed or picked for one question, and which are still possible.

export const RANKS = [..."A23456789TJQK"];

/** @param {() => Record<string, number>} left how many of each face are possible, before these */
export function createEntry(left) {
  const entry = {
    /** @type {string[]} */
    faces: [],
    /** It waits for its suit. */
    rank: "",
    /** The face that was last typed, if none of it is left. */
    refused: "",
    suits: () => [..."SHDC"].filter((suit) => `A${suit}` in left()),
    /** @param {string} face */
    isPossible: (face) => left()[face] > entry.faces.filter((other) => other === face).length,

    /** @param {string} face */
    add(face) {
      entry.rank = "";
      entry.refused = entry.isPossible(face) ? "" : face;
      if (!entry.refused) entry.faces.push(face);
    },

    /** A ten is T, 0 or 10. With one suit, the rank is enough. @param {string} key */
    type(key) {
      const sign = key === "0" ? "T" : key.toUpperCase();
      const suits = entry.suits();
      if (key === "Backspace") {
        if (!entry.rank && !entry.refused) entry.faces.pop();
        entry.rank = entry.refused = "";
      } else if (RANKS.includes(sign)) {
        if (suits.length === 1) entry.add(sign + suits[0]);
        else entry.rank = sign;
      } else if (entry.rank && /^[SHDC]$/.test(sign)) entry.add(entry.rank + sign);
    },
  };
  return entry;
}

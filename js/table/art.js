// The card faces, on a 100 by 140 sheet. Ranks are strokes and suits are paths, so no font matters.

/** @type {Record<string, string>} Each fills a box of 100 around the origin. */
const SUITS = {
  C: "M-22-27a22 22 0 1 1 44 0a22 22 0 1 1-44 0ZM-49 11a22 22 0 1 1 44 0a22 22 0 1 1-44 0ZM5 11a22 22 0 1 1 44 0a22 22 0 1 1-44 0ZM-7-10H7L12 8H3C4 30 8 42 17 49H-17C-8 42-4 30-3 8H-12Z",
  D: "M0-51Q18-23 41 0Q18 23 0 51Q-18 23-41 0Q-18-23 0-51Z",
  H: "M0 48C-14 28-48 6-48-20C-48-36-37-46-24-46C-13-46-4-39 0-28C4-39 13-46 24-46C37-46 48-36 48-20C48 6 14 28 0 48Z",
  S: "M0-50C12-30 45-12 45 11C45 25 35 33 24 33C15 33 8 29 4 22C5 35 9 43 17 49H-17C-9 43-5 35-4 22C-8 29-15 33-24 33C-35 33-45 25-45 11C-45-12-12-30 0-50Z",
};

/** @type {Record<string, string>} Each is 18 high and about 12 wide; the ten is 18 wide. */
const RANKS = {
  A: "M0 18 6.5 0 13 18M2.4 12.8h8.2",
  2: "M.8 4.6C1 1.6 3.2 0 6 0s5.2 1.9 5.2 4.8C11.2 9.5 3 12.5.6 18h11.2",
  3: "M1 0h10L5 7.2c4-.4 6.6 1.8 6.6 5.2S9.2 18 5.9 18C3.4 18 1.4 16.9.4 14.8",
  4: "M9.4 18V0L0 13h12.8",
  5: "M10.8 0H2.3l-1 8c1.3-1 2.9-1.5 4.6-1.5 3.4 0 5.7 2.3 5.7 5.7S9.2 18 5.8 18C3.4 18 1.5 17 .5 15",
  6: "M9.8.4C4-1.3.4 3.5.4 12.4a5.6 5.6 0 1 0 11.2 0 5.6 5.6 0 1 0-11.2 0",
  7: "M.4 0h11.2C7.5 5.5 5 11 4.4 18",
  8: "M6 8.2a4.7 4.1 0 1 1 0-8.2 4.7 4.1 0 1 1 0 8.2 5.6 4.9 0 1 0 0 9.8 5.6 4.9 0 1 0 0-9.8",
  9: "M2.2 17.6C8 19.3 11.6 14.5 11.6 5.6A5.6 5.6 0 1 0 .4 5.6a5.6 5.6 0 1 0 11.2 0",
  T: "M-.5 2.4 2.5 0v18M8.2 6c0-8 9.6-8 9.6 0v6c0 8-9.6 8-9.6 0Z",
  J: "M5 0h5.5v12.8c0 3.4-2 5.2-5 5.2C2.8 18 .9 16.5.6 13.8",
  Q: "M0 7C0-2.3 13-2.3 13 7v4C13 20.3 0 20.3 0 11ZM7.5 13l6 6",
  K: "M1 0v18M11.8 0 1 11m4-3.5L12.4 18",
};

/** @type {(row: number) => number[][]} */
const pair = (row) => [
  [-1, row],
  [1, row],
];
const corners = [...pair(-1), ...pair(1)];
const six = [...corners, ...pair(0)];
const eight = [...corners, ...pair(-1 / 3), ...pair(1 / 3)];

/** @type {Record<string, number[][]>} Where the pips go, from -1 to 1 each way. */
const PIPS = {
  2: [-1, 1].map((row) => [0, row]),
  3: [-1, 0, 1].map((row) => [0, row]),
  4: corners,
  5: [...corners, [0, 0]],
  6: six,
  7: [...six, [0, -0.5]],
  8: [...six, [0, -0.5], [0, 0.5]],
  9: [...eight, [0, 0]],
  T: [...eight, [0, -2 / 3], [0, 2 / 3]],
};

const FACE =
  '<path class="skin" d="M-4.5 46h9v10L0 61l-4.5-5Z"/><path class="skin" d="M-11 25h22v12c0 8-5 13-11 13s-11-5-11-13Z"/>' +
  '<path class="line" d="M-7.5 32.5q2.5-1.5 5 0m5 0q2.5-1.5 5 0M.3 36l1 4.5h-2"/><path class="dot" d="M-4.8 35.3v.3m9.6-.3v.3"/>';
const ROBE = '<path d="M-31 82c0-17 8-25 22-28h18c14 3 22 11 22 28Z"/>';

/** @type {Record<string, string>} Busts in a frame 72 wide and 82 high, with its top middle at 0. */
const COURTS = {
  J:
    `<path class="hair" d="M-13 24h26c3 8 1 14 4 20-2 4-8 4-11 2H-6c-3 2-9 2-11-2 3-6 1-12 4-20Z"/>${ROBE}` +
    `<path class="gold" d="m-23 60 5-3 5 25h-6Zm46 0-5-3-5 25h6Z"/>${FACE}` +
    '<path class="white" d="M-6 51 0 59l-8 4-5-8Zm12 0L0 59l8 4 5-8Z"/><path class="line" d="M-3 44q3 2 6 0"/>' +
    '<path class="gold" d="M5 19C8 8 18 3 29 5c-2 9-11 15-24 14Z"/><path d="M-13 26C-26 20-16 11-2 11c12 0 21 6 15 15Z"/>' +
    '<path class="gold" d="M-13.5 23h27v4.5h-27Z"/>',
  Q:
    `<path class="hair" d="M-12 22h24c8 9 3 19 9 29 2 5-2 9-8 9h-26c-6 0-10-4-8-9 6-10 1-20 9-29Z"/>${ROBE}` +
    `<path class="gold" d="M-17 56c3 14 31 14 34 0l-5-1.5h-24Z"/><path class="skin" d="M-11 54.5c3 9 19 9 22 0L4 52h-8Z"/>${FACE}` +
    '<path class="hair" d="M-12 23h24v13C9 30 3 29 0 25c-3 4-9 5-12 11Z"/><path class="lips" d="M-3.2 44Q0 42.5 3.2 44 0 48-3.2 44Z"/>' +
    '<path class="gold" d="m-12 24-4-12q6 7 9 5 4-1 7-9 3 8 7 9 3 2 9-5l-4 12q-12-3-24 0Z"/>' +
    '<circle cy="7" r="2.3"/><circle cx="-16.5" cy="11" r="2"/><circle cx="16.5" cy="11" r="2"/>',
  K:
    `<path class="grey" d="M-13 24h26c4 8 2 14 5 22-2 4-7 5-11 4H-7c-4 1-9 0-11-4 3-8 1-14 5-22Z"/>${ROBE}` +
    `<path class="white" d="M-27 64c4-6 10-9 18-10l-2 28h-10c1-8-1-14-6-18Zm54 0c-4-6-10-9-18-10l2 28h10c-1-8 1-14 6-18Z"/><path class="dot" d="M-17 63v1.5m1 8v1.5M17 63v1.5m-1 8v1.5"/>${FACE}` +
    '<path class="grey" d="M-11 38c2 5 6 4 11 3 5 1 9 2 11-3 2 11-3 19-11 24-8-5-13-13-11-24Z"/><path class="line" d="M-7 46q5 0 7-3 2 3 7 3M-2 47.5h4"/>' +
    '<path class="gold" d="m-14 27-4-18 10 8 8-12 8 12 10-8-4 18Z"/><path d="M-14.3 22.5h28.6l-.6 2.5h-27.4ZM0 12l2.5 4L0 20l-2.5-4Z"/>',
};

/** @type {(suit: string, x: number, y: number, size: number, extra?: string) => string} */
const pip = (suit, x, y, size, extra = "") =>
  `<path transform="translate(${x} ${y})scale(${size / 100})${extra}" d="${SUITS[suit]}"/>`;

/** @type {(rank: string, x: number, y: number, scale: number) => string} */
const numeral = (rank, x, y, scale) =>
  `<path class="rank" transform="translate(${x} ${y})scale(${scale})" d="${RANKS[rank]}"/>`;

/** @type {(rank: string, suit: string) => string} */
const bust = (rank, suit) =>
  `<g class="court">${COURTS[rank]}</g><g class="emblem">${pip(suit, 0, 74, 11)}</g>`;

/** @type {(rank: string, suit: string) => string} */
function middle(rank, suit) {
  if (rank === "A") return pip(suit, 50, 70, 50);
  if (rank in COURTS) {
    const frame = 'x="-36" width="72" height="82" rx="4"';
    return `<g transform="translate(50 29)"><rect class="wash" ${frame}/>${bust(rank, suit)}<rect class="frame" ${frame}/></g>`;
  }
  const size = PIPS[rank].length > 8 ? 19 : 22;
  return PIPS[rank]
    .map(([x, y]) => pip(suit, 50 + 23 * x, 70 + 32 * y, size, y > 0 ? "rotate(180)" : ""))
    .join("");
}

/** How much of a card, as a share of its width, must show for its index to be read. */
export const INDEX_HEIGHT = { full: 0.27, small: 0.38 };

/**
 * The markup of a face such as "TH". A small card gives up its pips for a larger index.
 * @param {string} face
 * @param {boolean} small
 */
export function faceMarkup([rank, suit], small) {
  if (!(rank in RANKS && suit in SUITS)) return "";
  if (small) {
    const figure =
      rank in COURTS
        ? `<g transform="translate(50 38)scale(1.17)">${bust(rank, suit)}</g>`
        : pip(suit, 50, 89, 66);
    return numeral(rank, 11, 7.5, 1.45) + pip(suit, 76, 20.5, 31) + figure;
  }
  const index = numeral(rank, 8.5, 7, 0.9) + pip(suit, rank === "T" ? 37 : 33, 15, 17);
  return `${index}<g transform="rotate(180 50 70)">${index}</g>${middle(rank, suit)}`;
}

// Measured figures for the help panel. docs/solver.md and docs/levels.md have their methods.

/** Deals 1 to `deals` at the solver's default budget: how many it won, and proved lost. */
export const WINNABLE = [
  { variant: "spiderette", suits: 1, deals: 1000, won: 996, lost: 4 },
  { variant: "spiderette", suits: 2, deals: 3000, won: 2946, lost: 54 },
  { variant: "spiderette", suits: 4, deals: 1000, won: 953, lost: 44 },
  { variant: "spider", suits: 1, deals: 1000, won: 1000, lost: 0 },
  { variant: "spider", suits: 2, deals: 1000, won: 1000, lost: 0 },
  { variant: "spider", suits: 4, deals: 1000, won: 999, lost: 0 },
  { variant: "scorpion", suits: 1, deals: 1000, won: 997, lost: 0 },
  { variant: "scorpion", suits: 2, deals: 1000, won: 946, lost: 36 },
  { variant: "scorpion", suits: 4, deals: 1000, won: 113, lost: 887 },
];

/** The percentage of each level's deals that a simple player wins without seeing hidden cards. */
export const SIMPLE_PLAYER = [
  { variant: "spiderette", suits: 1, easy: 62.7, medium: 34.0, hard: 15.0 },
  { variant: "spiderette", suits: 2, easy: 32.0, medium: 11.4, hard: 3.0 },
  { variant: "spiderette", suits: 4, easy: 9.4, medium: 3.4, hard: 0.6 },
];

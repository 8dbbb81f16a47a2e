// The solver's explanations, as `replay/telling.py` sends them.

/** @typedef {import("../../story/sentences.js").Sentence} Sentence */
/** @typedef {import("../session.js").Session} Session */
/** @typedef {{ first: number, last: number, clauses: Sentence[] }} Chapter By move numbers. */
/**
 * `purposes` and `keys` are by the number of a move. `keys` fill in until it `is_settled`.
 * @typedef {{ sentences: Sentence[], chapters: Chapter[], purposes: Record<number, Sentence>,
 *   keys: Record<number, [losing: number, choices: number]>, is_settled: boolean }} Win
 */

/** The story of the line on show, if that wins. @type {(session: Session) => Win | undefined} */
export const winOf = ({ model, line }) => model.get("_wins")[line[line.length - 1].index];

/** @type {(session: Session, node: import("../tree.js").Node) => import("../../story/loss.js").Loss | undefined} */
export const lossAt = ({ model }, node) => model.get("_losses")[node.index];

/** The chapter of the move that leaves a step, or at the end the last. @type {(win: Win, step: number) => Chapter | undefined} */
export const chapterAt = ({ chapters }, step) =>
  chapters.findLast(({ first }) => first <= step + 1);

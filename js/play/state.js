// The shapes that `widgets/play/messages.py` and `widgets/play/live_game.py` send.

/** @typedef {{ variant: string, deal: string | null, suits: number | null, level: string | null, relaxed: boolean, followed?: boolean }} Origin */
/** @typedef {{ usual_suits: number, can_relax: boolean }} Variant */
/** @typedef {Move & { cards: string, onto: string | null }} Planned */

/**
 * @typedef {Planned & { kind: "game" | "move" | "undo" | "jump" | "restart",
 *   dealt: string[], turned: string[], homes: number }} Change
 */

/**
 * @typedef {Planned & { kind: string, longer?: boolean, left: number, back: number,
 *   states: number, cause: string }} Advice
 */

/**
 * @typedef {Planned & { kind: "move" | "stuck" | "thinking" | "failed", left: number,
 *   reasons: import("../coach/reasons.js").Reason[], cause: string,
 *   parts: import("../coach/views.js").Part[], parts_done: number }} CoachHint
 */

/**
 * @typedef {{ kind: "thinking" | "contrast" | "failed", contrast?: import("../coach/views.js").Contrast,
 *   cause?: string, rollout: import("../coach/views.js").Rollout | null }} WhyNot
 */

/**
 * `faces` are those of the stuck cards, by id.
 * @typedef {{ kind: "searching" | "loss" | "failed", loss?: import("../story/loss.js").Loss,
 *   faces?: Record<number, string>, cause?: string }} Cause
 */

/**
 * @typedef {object} Settings
 * @property {string} felt
 * @property {string} back
 * @property {boolean} four_colours
 * @property {string} language
 * @property {boolean} live_verdict
 * @property {boolean} chance_meter
 * @property {string} variant
 * @property {number} suits
 * @property {string} level
 * @property {boolean} relaxed
 */

/**
 * @typedef {object} State
 * @property {number} visit changes when another game comes to the table
 * @property {number} changes counts the changes of position in this visit of the game
 * @property {Change} change
 * @property {Origin} origin
 * @property {View} view
 * @property {{ asks: { card: number, column: number }[], left: Record<string, number>, unknown: number } | null} follow
 *   of a followed game: the cards that wait to be named, and how many of each face are still possible
 * @property {number} moves
 * @property {number} seconds
 * @property {boolean} won
 * @property {boolean} can_undo
 * @property {boolean} can_redo
 * @property {Advice | null} advice the solver's hint
 * @property {CoachHint | null} coach
 * @property {boolean} left_plan whether the last move was not the one that the coach showed
 * @property {boolean} plan_loses the solver's warning, on the way that led to a loss before
 * @property {WhyNot | null} why_not
 * @property {Cause | null} cause of the loss
 * @property {number | null} chance the coach's, if the meter is on and the search has ended
 * @property {"dead_end" | "no_moves" | "no_way" | null} obstacle
 * @property {"pending" | "winnable" | "lost" | "unknown" | null} verdict
 * @property {boolean} finish whether the solver offers to finish the game
 * @property {import("./practice/practice.js").Sitting | null} practice the puzzle that lies over the game
 * @property {Settings} settings
 * @property {Record<string, Variant>} variants the games that can be chosen, by name
 * @property {import("../host/outbox.js").Trouble | null} warning
 * @property {boolean} autosave
 * @property {boolean} full_window
 * @property {boolean} [command] whether `spiderette play` serves this page
 */

/**
 * @typedef {Origin & { id: string, moves: number, seconds: number, outcome: string | null,
 *   updated: number, current: boolean }} SavedGame
 */

/** @typedef {{ games: SavedGame[], page: number, pages: number }} Library */

/** @typedef {{ won: number, best_moves: number | null, best_seconds: number | null }} Wins */

/**
 * @typedef {{ variant: string, suits: number | null, level: string | null, played: number, streak: number,
 *   best_streak: number, unaided: Wins, others: Wins }} Tally
 */

/** @typedef {{ variant: string, suits: number | null, won: boolean, assessed: number, given_away: number }} Graded */
/** @typedef {{ tallies: Tally[], given_away: Graded[], pending: number }} Statistics */

export {};

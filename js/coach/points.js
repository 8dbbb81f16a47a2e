// Chances as both languages write them, rounded as in `coach/points.py`. A point is 0.01.

/** Chances have four places, and a half goes up. @param {number} chance */
export const whole = (chance) => Math.round(Math.round(10_000 * Math.abs(chance)) / 100);

/** A gain or a loss in points, with its sign. @param {number} amount */
export const change = (amount) =>
  `${whole(amount) ? (amount < 0 ? "−" : "+") : ""}${whole(amount)}`;

/** Only what is sure is written as 0% or 100%. @param {number} chance */
export function percent(chance) {
  if (chance > 1e-6 && chance < 0.005) return "<1%";
  return chance >= 0.995 && chance < 1 ? ">99%" : `${whole(chance)}%`;
}

import { format } from "d3-format";

const significant = format(",.7~r");

/** A cost or an estimate, which may be missing or infinite. @param {number} value */
export function amount(value) {
  if (Number.isNaN(value)) return "–";
  if (!Number.isFinite(value)) return value > 0 ? "∞" : "−∞";
  return Math.abs(value) >= 1e9 ? value.toExponential(1) : significant(value);
}

/** @param {number} seconds */
export const duration = (seconds) =>
  seconds >= 1
    ? `${seconds.toFixed(2)} s`
    : `${(seconds * 1000).toFixed(seconds < 0.1 ? 1 : 0)} ms`;

// A search in words: its figures, what a step did, and what became of a node.

import { format } from "d3-format";
import { counted, number } from "../host/words.js";
import { DUPLICATE, EXPANDED, FRONTIER } from "./trace.js";

const significant = format(",.5~r");
const exponential = format(".2~e");

/** A cost or an estimate, which may be missing or infinite. @param {number} value */
export function amount(value) {
  if (Number.isNaN(value)) return "–";
  if (!Number.isFinite(value)) return value > 0 ? "∞" : "−∞";
  const size = Math.abs(value);
  if (size >= 1e9 || (size && size < 1e-3)) return exponential(value);
  return size >= 1e4 ? number(Math.round(value)) : significant(value);
}

/** A node's g, h or f, marked if it is inferred. @param {Trace} trace @param {number} node @param {string} name */
export const figureOf = (trace, node, name) =>
  (trace.isInferred(node, name) ? "≈" : "") + amount(trace.nodes[name][node]);

/** @param {number} seconds */
export const duration = (seconds) =>
  seconds >= 1
    ? `${seconds.toFixed(2)} s`
    : `${(seconds * 1000).toFixed(seconds < 0.1 ? 1 : 0)} ms`;

/** @param {Trace} trace @param {number} step */
export function tellStep(trace, step) {
  const { steps, last } = trace;
  if (!step) return last ? "Only the start is known. Press Play, or → for one expansion." : "";
  const states = steps.states[step] - steps.states[step - 1];
  const duplicates = steps.duplicates[step] - steps.duplicates[step - 1];
  // The tree crosses out only what its own pass has made before, but the counters span all passes.
  const again = trace.passAt(step)
    ? `${counted(duplicates, "state")} seen in this pass or before`
    : counted(duplicates, "duplicate");
  const made = [states && counted(states, "new state"), duplicates && again];
  return (
    `Step ${number(step)} expanded a node at depth ${number(steps.depth[step])} with ` +
    `f = ${amount(steps.f[step])}, and made ${made.filter(Boolean).join(" and ") || "nothing"}.` +
    (steps.doubt[step] ? " Its depth and g are inferred." : "")
  );
}

/** @param {Trace} trace @param {number} node */
export const tellCosts = (trace, node) =>
  ["g", "h", "f"]
    .map(
      (name) =>
        `${name} ${trace.isInferred(node, name) ? "≈" : "="} ${amount(trace.nodes[name][node])}`,
    )
    .join(", ");

/** @param {Trace} trace @param {number} node @param {number} step */
export function tellFate(trace, node, step) {
  const { expanded, made, left, repeat } = trace.nodes;
  const kind = trace.kind(node, step);
  const remarks = [];
  if (node === trace.goal) remarks.push("the goal");
  else if (kind === EXPANDED) remarks.push(`expanded at step ${number(expanded[node])}`);
  else if (trace.frontierIsInferred)
    remarks.push(`made at step ${number(made[node])}, not expanded`);
  else if (kind === FRONTIER) remarks.push(`on the frontier since step ${number(made[node])}`);
  else if (kind !== DUPLICATE) remarks.push(`dropped unexpanded at step ${number(left[node])}`);
  if (repeat[node]) remarks.push("a duplicate");
  if (trace.onSolution[node] && node !== trace.goal) remarks.push("on the solution");
  if (trace.isGuessed(node)) remarks.push("parent not known");
  else if (trace.isInferred(node, "g")) remarks.push("g inferred");
  return remarks.join(", ");
}

/** The last few moves that lead to a node. @param {Trace} trace @param {number} node */
export function tellLine(trace, node, most = 40) {
  const moves = trace.path(node).slice(1);
  const line = moves.slice(-most).map((each) => trace.move(each));
  if (moves.length > most) line.unshift(`(${counted(moves.length - most, "earlier move")})`);
  return line.join(trace.separator);
}

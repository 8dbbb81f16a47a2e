// A search in words: its figures, what a step did, and what became of a node.

import { format } from "d3-format";
import { counted, number } from "../host/words.js";
import { DUPLICATE, EXPANDED, FRONTIER } from "./trace.js";

const significant = format(",.5~r");
const brief = format(".3~r");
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

/** @type {Record<string, string>} */
export const ROLES = { max: "MAX", min: "MIN", chance: "chance", roll: "chance" };
/** @type {Record<string, string>} */
const SIGNS = { alpha: "α", beta: "β" };

/** @param {import("./notes.js").Note} note */
const worth = ({ bound, value }) => `${bound && `${bound} `}${amount(value)}`;

/** @param {import("./notes.js").Note} note */
const figuresOf = ({ figures }) =>
  figures.map(
    ([name, figure]) => `${Object.hasOwn(SIGNS, name) ? SIGNS[name] : name} ${amount(figure)}`,
  );

/** The value that a node has by a step, if any. @param {Trace} trace @param {number} node @param {number} step */
export function tellValue(trace, node, step) {
  const note = trace.notes.of(node, step);
  return note ? worth(note) : "";
}

/** What stands beside a node in the tree. @param {Trace} trace @param {number} node @param {number} step */
export function tagOf(trace, node, step) {
  const note = trace.notes.of(node, step);
  if (trace.kind === "line") {
    // A heuristic estimates the way to the goal, so a node that was reached from there may have no f.
    const name = Number.isNaN(trace.nodes.f[node]) ? "g" : "f";
    return `${name} ${figureOf(trace, node, name)}${note ? ` → ${worth(note)}` : ""}`;
  }
  if (trace.kind === "game" && trace.isPassedOver(node)) return "pruned";
  const chance = trace.nodes.probability[node];
  const visits = note?.figures.find(([name]) => name === "visits");
  return [
    chance >= 0 && `(${brief(100 * chance)}%)`,
    note &&
      `${note.bound ? `${note.bound} ` : ""}${Math.abs(note.value) < 100 ? brief(note.value) : amount(note.value)}`,
    visits && `×${amount(visits[1])}`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** @type {(states: number, expansions: number, duplicates: number) => Record<string, string>} */
export const tellWork = (states, expansions, duplicates) => ({
  "states made": number(states),
  expansions: number(expansions),
  duplicates: number(duplicates),
});

/** @param {Trace} trace @param {number} step @returns {Record<string, string>} */
export function tellCounts(trace, step) {
  const { states, duplicates } = trace.steps;
  if (trace.kind === "line") return tellWork(states[step], step, duplicates[step]);
  if (trace.kind === "game") return { nodes: number(states[step]) };
  return { restarts: number(trace.passAt(step)) };
}

/** @type {Record<string, string>} */
const MOVES = {
  start: "started again, from a state of value",
  accept: "moved to a state of value",
  worse: "took a worse move, to a state of value",
  reject: "tried and rejected a state of value",
  stay: "stayed at a state of value",
  generation: "bred a generation whose fittest has the value",
};

/** @param {Trace} trace @param {number} step */
function tellEvent(trace, step) {
  const notes = trace.notes.at(step);
  const [first, node] = [notes[0], trace.steps.node[step]];
  const opening = `Step ${number(step)}`;
  if (trace.kind === "local") {
    return step
      ? `${opening} ${MOVES[first.event]} ${worth(first)}.`
      : `The first value is ${worth(first)}.`;
  }
  if (!step) return trace.last ? "Only the start is known. Press Play, or → for one step." : "";
  const where =
    node > 0
      ? `the node after ${trace.move(node)} (depth ${trace.depth[node]})`
      : node
        ? "a node"
        : "the start";
  if (!first) return `${opening} went to ${where}.`;
  if (first.event === "rollout") {
    const backed = notes.filter(({ event }) => event === "back_up").length;
    return `${opening} played a rollout from ${where}, and backed its result up through ${counted(backed, "node")}.`;
  }
  const pruned =
    node < 0 ? 0 : trace.children(node, step).filter((n) => trace.isPassedOver(n)).length;
  const deed =
    first.event === "leaf"
      ? `gave ${where} the value ${worth(first)}`
      : `backed up ${worth(notes.at(-1) ?? first)} to ${where}`;
  return `${opening} ${deed}${pruned ? `, and pruned ${counted(pruned, "move")}` : ""}.`;
}

/** All that is known of a node at a step. @param {Trace} trace @param {number} node @param {number} step */
export function tellNode(trace, node, step) {
  const note = trace.notes.of(node, step);
  if (trace.kind === "line") {
    const kept = note ? `; backed up to ${worth(note)}` : "";
    return `${tellCosts(trace, node)}; ${tellFate(trace, node, step)}${kept}`;
  }
  const [role, chance] = [ROLES[trace.role(node)], trace.nodes.probability?.[node]];
  const passed = trace.kind === "game" ? "pruned" : "rejected";
  return [
    trace.isPassedOver(node) ? passed : role && `${role} node`,
    chance >= 0 && `probability ${amount(chance)}`,
    note ? `value ${worth(note)}` : !trace.isPassedOver(node) && "no value yet",
    ...(note ? figuresOf(note) : []),
  ]
    .filter(Boolean)
    .join(", ");
}

/** @param {Trace} trace @param {number} step */
export function tellStep(trace, step) {
  if (trace.kind !== "line") return tellEvent(trace, step);
  const { steps, last } = trace;
  if (!step) return last ? "Only the start is known. Press Play, or → for one expansion." : "";
  const states = steps.states[step] - steps.states[step - 1];
  const duplicates = steps.duplicates[step] - steps.duplicates[step - 1];
  // The tree crosses out only what its own pass has made before, but the counters span all passes.
  const again = trace.passAt(step)
    ? `${counted(duplicates, "state")} seen in this pass or before`
    : counted(duplicates, "duplicate");
  const made = [states && counted(states, "new state"), duplicates && again];
  const depth = steps.depth[step];
  const where = trace.nodes.backward[steps.node[step]]
    ? `${counted(depth, "move")} back from the goal`
    : `at depth ${number(depth)}`;
  const { meeting } = trace.data;
  const meets = meeting.length && trace.nodes.made[Math.max(...meeting)] === step;
  return (
    `Step ${number(step)} expanded a node ${where}` +
    (Number.isNaN(steps.f[step]) ? "" : ` with f = ${amount(steps.f[step])}`) +
    `, and made ${made.filter(Boolean).join(" and ") || "nothing"}.` +
    (steps.doubt[step] ? " Its depth and g are inferred." : "") +
    (meets ? " The two sides meet here, on the line that is returned." : "")
  );
}

/** @param {Trace} trace @param {number} node */
const tellCosts = (trace, node) =>
  ["g", "h", "f"]
    .map(
      (name) =>
        `${name} ${trace.isInferred(node, name) ? "≈" : "="} ${amount(trace.nodes[name][node])}`,
    )
    .join(", ");

/** @param {Trace} trace @param {number} node @param {number} step */
function tellFate(trace, node, step) {
  const { expanded, made, left, repeat } = trace.nodes;
  const kind = trace.status(node, step);
  const remarks = [];
  if (node === trace.goal) remarks.push("the goal");
  else if (kind === EXPANDED) remarks.push(`expanded at step ${number(expanded[node])}`);
  else if (trace.frontierIsInferred)
    remarks.push(`made at step ${number(made[node])}, not expanded`);
  else if (kind === FRONTIER) remarks.push(`on the frontier since step ${number(made[node])}`);
  else if (kind !== DUPLICATE) remarks.push(`dropped unexpanded at step ${number(left[node])}`);
  if (trace.nodes.backward[node] && node !== trace.goal) remarks.push("reached from the goal");
  if (trace.data.meeting.includes(node)) remarks.push("where the two sides meet");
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
  if (trace.nodes.backward[node]) line.reverse();
  return line.join(trace.separator);
}

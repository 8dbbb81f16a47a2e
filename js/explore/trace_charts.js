// The charts of a trace: four for a search for a line, and the values of a local search.

import { range } from "d3-array";
import { h, picture } from "../host/dom.js";
import { capitalised } from "../host/words.js";
import { createChart } from "./chart.js";
import { unpack } from "./columns.js";

const CHARTS = [
  { column: "frontier", title: "Frontier size", unit: "nodes" },
  { column: "best", title: "Best h", unit: "cost" },
  { column: "depth", title: "Depth", unit: "moves" },
  { column: "f", title: "f", unit: "cost", fromZero: false },
];

/** @param {Trace} trace */
const axisOf = (trace) => ({
  expansions: range(trace.last + 1),
  breaks: trace.data.passes.slice(1).map((pass) => pass.first),
});

/** @param {Host} host @param {Trace} trace @param {(step: number) => void} go */
export function createLineCharts(host, trace, go) {
  const { f } = trace.data;
  const doubted = trace.steps.doubt.includes(1);
  const axis = axisOf(trace);
  return CHARTS.map(({ column, ...words }) => {
    if (column === "f") words.title = `f = ${f}`;
    const inferred = {
      frontier: trace.frontierIsInferred,
      depth: doubted,
      f: doubted && f !== "h",
    };
    if (Object.entries(inferred).some(([name, is]) => is && name === column)) {
      words.title += " (inferred)";
    }
    const chart = createChart(host, words, go);
    chart.plot({ ...axis, series: [trace.steps[column]] });
    return chart;
  });
}

/**
 * The value held comes first, then the best so far and each figure that the algorithm noted.
 * @param {Host} host @param {Trace} trace @param {(step: number) => void} go
 */
export function createValueCharts(host, trace, go) {
  const axis = axisOf(trace);
  const { value, best, ...figures } = unpack(trace.data.walk ?? {});
  const marks = trace.notes.stepsOf("worse");
  /** @type {(title: string, unit: string, values: ArrayLike<number>, marks?: number[]) => ReturnType<typeof createChart>} */
  const chart = (title, unit, values, marks) => {
    const made = createChart(host, { title, unit, across: "steps", fromZero: false }, go);
    made.plot({ ...axis, series: [values], marks });
    return made;
  };
  const main = chart("Value held", "value (higher is better)", value, marks);
  /** @type {(name: string, path: string, style: string) => HTMLElement} */
  const entry = (name, path, style) =>
    h("li", {}, picture("-9 -9 18 18", `<path d="${path}" style="${style}"/>`), name);
  const legend = h(
    "ul",
    { class: "legend" },
    entry("value", "M-8 0H8", "stroke:var(--expanded)"),
    marks.length > 0 && entry("a worse move taken", "M-4-3H4L0 4Z", "fill:var(--frontier)"),
    axis.breaks.length > 0 &&
      entry("restart", "M0-8V8", "stroke:var(--muted);stroke-dasharray:2 3"),
  );
  main.element.append(h("footer", {}, legend));
  main.element.classList.add("values");
  const others = Object.entries(figures).map(([name, own]) => chart(capitalised(name), name, own));
  return [main, chart("Best value so far", "value", best), ...others];
}

// The slider, and under it the chapters, the verdicts and the charts, all on one axis of steps.

import { extent, ticks } from "d3-array";
import { button } from "../host/buttons.js";
import { h, picture } from "../host/dom.js";
import { createCoachCharts } from "./coach/charts.js";
import { createChapterBand } from "./story/band.js";
import { winOf } from "./story/told.js";
import { emptyColumns, faceDown } from "./tree.js";

/** @typedef {import("./tree.js").Node} Node */

/**
 * A count is drawn from zero. A score has no natural zero, so its chart is `fitted` to the line.
 * @type {{ key: "down" | "empty" | "score", read: (node: Node) => number | null, fitted?: boolean }[]}
 */
const SERIES = [
  { key: "down", read: faceDown },
  { key: "empty", read: emptyColumns },
  { key: "score", read: (node) => node.score, fitted: true },
];
const MOST_POINTS = 1000;
const TICKS = 4;

/**
 * @param {Board} board
 * @param {(step: number) => void} scrub
 */
export function createTimeline(board, scrub) {
  const { session } = board;
  const s = session.strings;
  const slider = h("input", {
    type: "range",
    min: 0,
    "aria-label": s.step,
    input: () => scrub(slider.valueAsNumber),
  });
  const band = h("div", { class: "plot band", role: "img" });
  const verdict = h("b", {});
  const charts = SERIES.map((series) => {
    const [plot, value] = [h("div", { class: "plot", role: "img" }), h("b", {})];
    const scale = h("span", { class: "scale", "aria-hidden": "true" });
    return {
      ...series,
      plot,
      value,
      scale,
      track: track(s.series[series.key], value, plot, scale),
    };
  });
  const coach = createCoachCharts(board);
  const assessed = coach.tracks.map(({ title, value, plot, scale }) =>
    track(title, value, plot, scale),
  );
  const chapters = createChapterBand(session);
  const told = track(chapters.title, chapters.value, chapters.plot);
  const verdicts = track(s.verdict, verdict, band);
  let showsAll = false;
  const more = button({ label: s.charts }, () => {
    showsAll = !showsAll;
    fold();
  });
  const axis = h("div", { class: "axis", "aria-hidden": "true" });
  const steps = h("div", { class: "track" }, h("span", { class: "caption steps" }, s.step), axis);
  const tracks = [told, ...assessed, verdicts, ...charts.map((chart) => chart.track), steps];
  const element = h("div", { class: "timeline" }, more, slider, ...tracks);
  /** @type {Node[] | undefined} */
  let charted;
  let banded = "";

  for (const plot of [band, ...[...charts, ...coach.tracks, chapters].map((chart) => chart.plot)]) {
    /** @param {PointerEvent} event */
    const follow = (event) => {
      const { left, width } = plot.getBoundingClientRect();
      scrub(((event.clientX - left) / width) * (session.line.length - 1));
    };
    plot.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      plot.setPointerCapture(event.pointerId);
      follow(event);
    });
    plot.addEventListener("pointermove", (e) => plot.hasPointerCapture(e.pointerId) && follow(e));
  }

  /** Until all are asked for, only the tracks show that say where to look. */
  function fold() {
    const { won, lost } = session.turn();
    const [chance, luck] = assessed;
    told.hidden = !winOf(session);
    chance.hidden = !session.report;
    luck.hidden = !(session.report && showsAll);
    verdicts.hidden = !showsAll && (!told.hidden || (won < 0 && lost > session.last));
    steps.hidden = !showsAll;
    for (const chart of charts)
      chart.track.hidden = !showsAll || chart.read(session.line[0]) === null;
    more.ariaExpanded = String(showsAll);
  }

  /** @param {Node[]} line */
  function drawCharts(line) {
    const last = line.length - 1;
    const deals = line.filter((node) => node.move === "deal").map((node) => node.depth);
    for (const { key, read, fitted, plot, scale } of charts) {
      const missing = line.findIndex((node) => read(node) === null);
      const values = line.slice(0, missing < 0 ? undefined : missing).map((n) => read(n) ?? 0);
      if (!values.length) continue; // A followed game has no score.
      const [least = 0, most = 0] = extent(values);
      const low = fitted ? least : 0;
      const top = Math.max(most, low + 1);
      /** @param {number} value */
      const y = (value) => (97 - (94 * (value - low)) / (top - low)).toFixed(1);
      const path = thinned(values).map(([step, value]) => `H${step}V${y(value)}`);
      const curve = `M0 ${y(values[0])}${path.join("")}H${values.length - 1}`;
      const rules = deals.map((step) => `M${step} 0V100`).join("");
      const markup = `<path class="area" d="${curve}V100H0Z"/><path class="deals" d="${rules}"/><path class="curve" d="${curve}"/>`;
      const svg = picture(`0 0 ${last || 1} 100`, markup);
      svg.setAttribute("preserveAspectRatio", "none");
      plot.replaceChildren(svg);
      scale.replaceChildren(h("span", {}, s.number(top)), h("span", {}, s.number(low)));
      plot.ariaLabel = s.course(s.series[key], values[0], values[last]);
    }
    axis.replaceChildren(
      ...ticks(0, last, Math.min(last, TICKS)).map((step) =>
        h("span", { style: `left:${(100 * step) / (last || 1)}%` }, s.number(step)),
      ),
    );
  }

  /** @param {Node[]} line */
  function drawBand(line) {
    const { won, lost } = session.turn();
    const last = line.length - 1;
    const now = `${won} ${lost} ${last}`;
    if (now === banded) return;
    banded = now;
    /** @type {[import("./session.js").Verdict, number, number][]} */
    const all = [
      ["winnable", 0, won],
      ["unknown", won + 1, lost - 1],
      ["lost", lost, last],
    ];
    const stretches = all.filter(([, from, to]) => from <= to);
    band.replaceChildren(
      ...stretches.map(([name, from, to]) => {
        const share = Math.min(last, to + 0.5) - Math.max(0, from - 0.5) || 1;
        const label = share > last / 5 && s.verdicts[name];
        return h("span", { "data-verdict": name, style: `flex-grow:${2 * share}` }, label);
      }),
    );
    band.ariaLabel = stretches.map(([name, a, b]) => s.stretch(a, b, s.verdicts[name])).join(". ");
  }

  return {
    element,
    draw() {
      const { line, step, node } = session;
      const last = line.length - 1;
      if (line !== charted) drawCharts(line);
      charted = line;
      drawBand(line);
      coach.draw();
      chapters.draw();
      fold();
      slider.max = `${last}`;
      slider.value = `${step}`;
      slider.ariaValueText = `${s.stepOf(step, last)}: ${session.words.whole(node)}`;
      element.style.setProperty("--at", `${(100 * step) / (last || 1)}%`);
      verdict.textContent = s.verdicts[session.verdict(node)];
      for (const { read, value } of charts) {
        const amount = read(node);
        value.textContent = amount === null ? "…" : s.number(amount);
      }
    },
  };
}

/** @type {(title: string, value: HTMLElement, ...plot: HTMLElement[]) => HTMLElement} */
const track = (title, value, ...plot) =>
  h("div", { class: "track" }, h("span", { class: "caption" }, title, value), ...plot);

/**
 * Steps and values to draw. Where many steps share a pixel, their extremes stand for them.
 * @param {number[]} values
 * @returns {[number, number][]}
 */
function thinned(values) {
  const stride = Math.ceil(values.length / MOST_POINTS);
  /** @type {[number, number][]} */
  const points = [];
  for (let step = 0; step < values.length; step += stride) {
    const group = values.slice(step, step + stride);
    const extremes = stride > 1 ? [Math.min(...group), Math.max(...group)] : [];
    for (const value of [...extremes, group[group.length - 1]]) points.push([step, value]);
  }
  return points;
}

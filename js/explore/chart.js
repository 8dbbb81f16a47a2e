// A chart over the whole search, in full colour up to the step. Pressing on it goes to that step.

import { bisectCenter, extent, range } from "d3-array";
import { axisBottom, axisLeft } from "d3-axis";
import { format } from "d3-format";
import { scaleLinear } from "d3-scale";
import { pointer, select } from "d3-selection";
import { area, line } from "d3-shape";
import { h, onResize, write } from "../host/dom.js";
import { amount } from "./words.js";

/** The last band stands out, however many there are. @type {(band: number, bands: number) => string} */
export const bandColour = (band, bands) => `var(--band-${band === bands - 1 ? "last" : band})`;

const MARGIN = { top: 8, right: 14, bottom: 32, left: 52 };
const MOST_BREAKS = 200;

/**
 * @typedef {object} Plotted
 * @property {ArrayLike<number>} expansions at each step
 * @property {ArrayLike<number>[]} series one is a line; several are cumulative bands, lowest first
 * @property {number[]} [marks] steps to mark on the line
 * @property {number[]} [breaks] steps to mark with a rule
 */

/**
 * @param {Host} host
 * @param {{title: string, unit: string, across?: string, fromZero?: boolean}} words
 * @param {(step: number) => void} seek
 */
export function createChart(
  host,
  { title, unit, across: counted = "expansions", fromZero = true },
  seek,
) {
  const value = h("span", { class: "value" });
  const box = h("div", { class: "plot" });
  const svg = select(box).append("svg").attr("role", "img");
  svg.attr("aria-label", `${title}: ${unit} against ${counted}`);
  const [below, beside, rules, curves] = range(4).map(() => svg.append("g"));
  const marked = svg.append("path").attr("class", "marks");
  const [veil, dot] = [h("div", { class: "veil" }), h("div", { class: "now" })];
  veil.style.inset = `0 0 ${MARGIN.bottom}px`;
  box.append(veil, dot);
  const xName = svg.append("text").attr("class", "name").text(counted);
  const yName = svg.append("text").attr("class", "name").text(unit);
  const [x, y] = [scaleLinear(), scaleLinear()];
  /** @type {Plotted} */
  let data = { expansions: [0], series: [[NaN]] };
  let size = { width: 0, height: 0 };
  let step = 0;

  function draw() {
    const { width, height } = size;
    if (!width) return;
    const { expansions, series, breaks = [], marks = [] } = data;
    const top = series[series.length - 1];
    const steps = outline(top, width);
    const [low = 0, high = 1] = extent(steps.map((at) => top[at]).filter(Number.isFinite));
    const floor = fromZero ? Math.min(0, low) : low;
    x.domain([0, Math.max(1, expansions[expansions.length - 1])]);
    x.range([MARGIN.left, width - MARGIN.right]);
    const rows = Math.max(2, height / 55);
    y.domain([floor, high > floor ? high : floor + 1]).nice(rows);
    y.range([height - MARGIN.bottom, MARGIN.top]);
    below.attr("transform", `translate(0 ${y.range()[0]})`);
    below.call(ticked(axisBottom(x), x.ticks(width / 80)));
    beside.attr("transform", `translate(${MARGIN.left} 0)`);
    beside.call(
      ticked(axisLeft(y), y.ticks(rows)).tickSizeInner(MARGIN.left + MARGIN.right - width),
    );
    xName.attr("transform", `translate(${(MARGIN.left + x.range()[1]) / 2} ${height - 4})`);
    yName.attr("transform", `translate(13 ${(MARGIN.top + y.range()[0]) / 2}) rotate(-90)`);
    rules
      .selectAll("path")
      .data(breaks.length <= MOST_BREAKS ? breaks : [])
      .join("path")
      .attr("class", "break")
      .attr("d", (at) => `M${x(expansions[at])} ${MARGIN.top}V${y.range()[0]}`);
    const paths = series.map((values, band) => {
      const known = steps.filter((at) => Number.isFinite(values[at]));
      /** @type {(at: number) => number} */
      const across = (at) => x(expansions[at]);
      if (series.length === 1) return line(across, (at) => y(values[at]))(known);
      const base = (/** @type {number} */ at) => y(band ? series[band - 1][at] : 0);
      return area(across, base, (at) => y(values[at]))(known);
    });
    curves
      .selectAll("path")
      .data(paths)
      .join("path")
      .classed("curve", series.length === 1)
      .style("fill", (_, band) => (series.length === 1 ? null : bandColour(band, series.length)))
      .attr("d", (path) => path);
    const spots = marks.map((at) => `M${Math.round(x(expansions[at]))} ${Math.round(y(top[at]))}`);
    marked.attr("d", [...new Set(spots)].map((spot) => `${spot}m-3-2h6l-3 5z`).join(""));
    follow();
  }

  function follow() {
    const now = data.series[data.series.length - 1][step];
    write(value, amount(now));
    if (!size.width) return;
    const at = x(data.expansions[step]);
    // Only transforms change from step to step, so the curves are never painted again.
    veil.style.translate = `${Math.round(at)}px`;
    dot.style.translate = `${Math.round(at)}px ${Number.isFinite(now) ? y(now) : -99}px`;
  }

  svg.on("pointerdown pointermove", (/** @type {PointerEvent} */ event) => {
    const target = /** @type {Element} */ (event.currentTarget);
    if (event.type === "pointerdown" && !event.button) target.setPointerCapture(event.pointerId);
    if (!target.hasPointerCapture(event.pointerId)) return;
    seek(bisectCenter(data.expansions, x.invert(pointer(event)[0])));
  });
  onResize(box, host.signal, (given) => {
    size = given;
    draw();
  });

  return {
    element: h(
      "section",
      { class: "panel chart" },
      h("header", {}, h("h3", {}, title), value),
      box,
    ),

    /** @param {Plotted} plotted */
    plot(plotted) {
      data = plotted;
      step = Math.min(step, plotted.expansions.length - 1);
      draw();
    },

    /** @param {number} at */
    show(at) {
      step = at;
      follow();
    },
  };
}

/**
 * Whole numbers only, unless the range holds too few of them.
 * @param {import("d3-axis").Axis<import("d3-scale").NumberValue>} axis
 * @param {number[]} ticks
 */
function ticked(axis, ticks) {
  const whole = ticks.filter(Number.isInteger);
  return axis
    .tickValues(whole.length > 1 ? whole : ticks)
    .tickFormat((tick) => format(Math.abs(+tick) < 1000 ? "~g" : "~s")(tick))
    .tickSizeOuter(0);
}

/**
 * The steps that give a curve its look at this width: the ends, and each pixel's lowest and highest.
 * @param {ArrayLike<number>} values
 * @param {number} width
 */
function outline(values, width) {
  const stride = Math.ceil(values.length / width);
  if (stride <= 2) return range(values.length);
  const steps = [0];
  for (let first = 0; first < values.length; first += stride) {
    let [low, high] = [first, first];
    for (let at = first; at < Math.min(first + stride, values.length); at++) {
      if (!(values[at] >= values[low])) low = at;
      if (!(values[at] <= values[high])) high = at;
    }
    steps.push(Math.min(low, high), Math.max(low, high));
  }
  return [...steps, values.length - 1];
}

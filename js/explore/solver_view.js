// The explorer of the compiled solver: live while it runs, and afterwards sample by sample.

import { max, range } from "d3-array";
import { button, dress, enable } from "../host/buttons.js";
import { h, prefersStillness, write } from "../host/dom.js";
import { createPlayer } from "../host/player.js";
import { counted, number } from "../host/words.js";
import { bandColour, createChart } from "./chart.js";
import { unpack } from "./columns.js";
import { createStatePanel } from "./state_panel.js";
import { followStep } from "./steps.js";
import { addTop } from "./top.js";
import { speedFor } from "./transport.js";
import { duration, tellWork } from "./words.js";

const CHARTS = [
  { column: "frontier", title: "Frontier size", unit: "states" },
  { column: "best", title: "Best score", unit: "points", fromZero: false },
  { column: "depth", title: "Depth", unit: "moves" },
  { column: "duplicates", title: "Duplicates", unit: "count" },
];
/** A solve of fewer seconds than this was over before it could be watched. */
const BLINK = 1;

/** @param {Host} host @param {Model} model @param {Outbox} outbox */
export function showSolver(host, model, outbox) {
  /** @type {Record<string, import("./columns.js").Column>} */
  let course = {};
  const isRunning = () => model.get("_data").outcome.tone === "running";
  const at = followStep(host, model, outbox, draw);
  const player = createPlayer(at, host.signal, draw);
  const stop = button({ label: "Stop", icon: "stop", primary: true }, () => {
    // Python hears nothing while a cell runs, so the page answers at once.
    const about = "If a cell is running, the solve stops when that cell ends";
    dress(stop, { label: "Stopping…", icon: "stop", about });
    enable(stop, false);
    outbox.send({ type: "stop" });
  });
  const top = addTop(host, player, stop);
  const state = createStatePanel(host, model, "Best position");
  const dealsLeft = range(model.get("_data").deals, -1, -1);
  const stages = createStages(dealsLeft);
  const byStage = createChart(
    host,
    { title: "States by stage of the stock", unit: "states" },
    player.go,
  );
  const charts = CHARTS.map((words) => createChart(host, words, player.go));
  byStage.element.append(stages.element);
  byStage.element.classList.add("by-stage");

  function load() {
    const data = model.get("_data");
    course = unpack(data.course);
    const { expansions } = course;
    let below = new Float64Array(expansions.length);
    const series = dealsLeft.map((left) => {
      below = below.map((sum, step) => sum + course[`stage${left}`][step]);
      return below;
    });
    byStage.plot({ expansions, series });
    CHARTS.forEach(({ column }, index) => {
      charts[index].plot({ expansions, series: [course[column]] });
    });
    top.load(data);
    stop.hidden = !isRunning();
    player.speed = speedFor(expansions.length, 10);
    at.load(expansions.length - 1);
  }

  function draw() {
    const step = isRunning() ? at.last : at.step;
    const reached = dealsLeft.findLast((left) => course[`stage${left}`][step]);
    const story =
      reached === undefined
        ? ""
        : `After ${duration(course.seconds[step])}, the furthest states have ${counted(reached, "deal")} left.`;
    top.show(
      step,
      story,
      tellWork(course.states[step], course.expansions[step], course.duplicates[step]),
    );
    stages.show(course, step, model.get("_data").stages);
    state.expect(isRunning() ? model.get("_picture").step : step, -1);
    for (const chart of [byStage, ...charts]) chart.show(step);
  }

  host.root.append(
    h("div", { class: "main solver" }, byStage.element, state.element),
    h("div", { class: "charts" }, ...charts.map((chart) => chart.element)),
  );
  host.watch(model, "_data", load);
  host.watch(model, "_picture", draw);
  load();

  function playBackIfMissed() {
    if (!model.get("_unwatched")) return;
    outbox.write({ _unwatched: false });
    if (model.get("_data").totals.seconds < BLINK && !prefersStillness()) player.toggle(1);
  }
  host.watch(model, "_unwatched", playBackIfMissed);
  playBackIfMissed();
}

/** The key to the bands of the chart, with each stage's figures. @param {number[]} dealsLeft */
function createStages(dealsLeft) {
  const rows = dealsLeft.map((left, band) => {
    const bar = h("span", {
      class: "bar",
      style: `background:${bandColour(band, dealsLeft.length)}`,
    });
    const cells = range(3).map(() => h("td"));
    const row = h("tr", {}, h("th", { scope: "row" }, `${left}`), h("td", {}, bar), ...cells);
    return { row, bar, cells };
  });
  const names = ["deals left", "", "states", "expansions in all", "duplicates in all"];
  const head = h("thead", {}, h("tr", {}, ...names.map((name) => h(name ? "th" : "td", {}, name))));
  return {
    element: h("table", { class: "stages" }, head, h("tbody", {}, ...rows.map(({ row }) => row))),

    /**
     * @param {Record<string, import("./columns.js").Column>} course
     * @param {number} step
     * @param {Record<number, {expansions: number, duplicates: number}>} totals
     */
    show(course, step, totals) {
      const most = max(dealsLeft, (left) => course[`stage${left}`].at(-1)) || 1;
      dealsLeft.forEach((left, band) => {
        const states = course[`stage${left}`][step];
        const { expansions = 0, duplicates = 0 } = totals[left] ?? {};
        rows[band].bar.style.width = `${(100 * states) / most}%`;
        [states, expansions, duplicates].forEach((figure, column) => {
          write(rows[band].cells[column], number(figure));
        });
      });
    },
  };
}

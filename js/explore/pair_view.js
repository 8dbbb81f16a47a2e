// Two traces that step together. One that has ended stays at its last step.

import { h, write } from "../host/dom.js";
import { createPlayer } from "../host/player.js";
import { createMap } from "./map.js";
import { followStep } from "./steps.js";
import { addBar, createCounters, createEnding } from "./top.js";
import { Trace } from "./trace.js";
import { createValueCharts } from "./trace_charts.js";
import { speedFor } from "./transport.js";
import { createTreePanel } from "./tree_panel.js";
import { tellCounts, tellNode, tellStep } from "./words.js";

/** @param {Host} host @param {Model} model @param {Outbox} outbox */
export function showPair(host, model, outbox) {
  const at = followStep(host, model, outbox, draw);
  const player = createPlayer(at, host.signal, draw);
  const transport = addBar(host, player, h("p", { class: "outcome" }, "Two runs, side by side"));
  /** @type {ReturnType<typeof createSide>[]} */
  const sides = model
    .get("_data")
    .runs.map((/** @type {any} */ data) => createSide(host, data, player));
  const last = Math.max(...sides.map((side) => side.last));
  player.speed = speedFor(last, 60);

  function draw() {
    host.root.dataset.step = `${at.step}`;
    transport.update();
    for (const side of sides) side.show(at.step);
  }

  host.root.append(h("div", { class: "pair" }, ...sides.map((side) => side.element)));
  at.load(last);
}

/** @param {Host} host @param {any} data @param {import("../host/player.js").Player} player */
function createSide(host, data, player) {
  const trace = new Trace(data);
  let [step, chosen, shared] = [0, -1, -1];
  const on = {
    /** @param {number} node */
    select(node) {
      player.pause();
      chosen = node;
      draw();
    },
    describe: (/** @type {number} */ node) =>
      `${trace.label(node)}: ${tellNode(trace, node, step)}`,
  };
  const [ending, counters, story] = [createEnding(), createCounters(), h("p", { class: "story" })];
  ending.load(data.outcome);
  const isLocal = trace.kind === "local";
  const map = data.map && createMap(host, trace, data.map, on);
  const tree = isLocal ? null : createTreePanel(host, trace, on);
  const chart = isLocal ? createValueCharts(host, trace, player.go)[0] : null;

  function draw() {
    const own = chosen < 0 ? trace.steps.node[step] : chosen;
    const node = own < 0 ? data.passes[trace.passAt(step)].root : own;
    const told = shared > step ? "This run has ended." : tellStep(trace, step);
    write(story, chosen < 0 ? told : on.describe(chosen));
    counters.show(tellCounts(trace, step));
    map?.show(step, node);
    tree?.show(step, node, !player.direction || player.speed <= 5);
    chart?.show(step);
  }

  const head = h(
    "div",
    { class: "status" },
    story,
    h("div", { class: "counters" }, counters.element),
  );
  const panels = h("div", { class: "panels" }, map?.element, tree?.element, chart?.element);
  return {
    last: trace.last,
    element: h("div", { class: "side" }, ending.element, head, panels),
    /** @param {number} wanted */
    show(wanted) {
      if (wanted !== shared) chosen = -1;
      [shared, step] = [wanted, Math.min(wanted, trace.last)];
      draw();
    },
  };
}

// The explorer of a traced algorithm: tree, frontier, selected state and charts at one step.

import { bisectRight } from "d3-array";
import { button, enable } from "../host/buttons.js";
import { h } from "../host/dom.js";
import { createPlayer } from "../host/player.js";
import { createChoices } from "./choices.js";
import { createFrontier } from "./frontier.js";
import { createMap } from "./map.js";
import { createPasses } from "./passes.js";
import { createStatePanel } from "./state_panel.js";
import { followStep } from "./steps.js";
import { addTop } from "./top.js";
import { Trace } from "./trace.js";
import { createLineCharts, createValueCharts } from "./trace_charts.js";
import { speedFor } from "./transport.js";
import { createTreePanel } from "./tree_panel.js";
import { tellCounts, tellLine, tellNode, tellStep } from "./words.js";

/** @param {Host} host @param {Model} model @param {Outbox} outbox */
export function showTrace(host, model, outbox) {
  const data = model.get("_data");
  const trace = new Trace(data);
  const { passes } = trace.data;
  const [isLine, isLocal] = [trace.kind === "line", trace.kind === "local"];
  const at = followStep(host, model, outbox, draw);
  const player = createPlayer(at, host.signal, draw);
  player.speed = speedFor(trace.last, 60);

  /** A choice holds for the step at which it was made. Otherwise the step's own node is shown. */
  function chosen() {
    const choice = model.get("_selected");
    return choice?.step === at.step ? choice.node : -1;
  }

  /** @param {number} node */
  function select(node) {
    player.pause();
    outbox.write({ _selected: { step: at.step, node } });
  }

  /** @param {number} node */
  const describe = (node) => `${trace.label(node)}: ${tellNode(trace, node, at.step)}`;

  const nextValue = () => trace.newValues[bisectRight(trace.newValues, Math.max(1, at.step))];
  const nextPass = () => passes[trace.passAt(at.step) + 1]?.first;
  /** @param {number | undefined} step */
  const jump = (step) => step === undefined || player.go(step);
  const jumps = {
    f: () => jump(nextValue()),
    p: () => jump(nextPass()),
    g() {
      if (trace.goal < 0) return;
      player.go(trace.last);
      select(trace.goal);
    },
  };
  host.onKeys(jumps);
  const toValue = button({ label: "Next f", keys: "F", repeats: true }, jumps.f);
  const toPass = button(
    { label: isLocal ? "Next restart" : "Next pass", keys: "P", repeats: true },
    jumps.p,
  );
  const toGoal = button({ label: "Goal", keys: "G" }, jumps.g);
  toPass.hidden = passes.length < 2;
  toValue.hidden = toGoal.hidden = !isLine;
  enable(toGoal, trace.goal >= 0);

  const top = addTop(host, player, h("div", { class: "group jumps" }, toValue, toPass, toGoal));
  const passBar = isLocal ? null : createPasses(trace, player.go);
  const tree = isLocal ? null : createTreePanel(host, trace, { select, describe });
  const map = data.map && createMap(host, trace, data.map, { select, describe });
  const frontier = isLocal ? null : (isLine ? createFrontier : createChoices)(host, trace, select);
  const [facts, line] = [h("p", { class: "facts" }), h("p", { class: "moves" })];
  const original = button({ label: "Show the first" }, () => select(trace.firstOf(chosenOrOwn())));
  original.title = "Select the node that made this state first";
  const factsRow = h("div", { class: "about" }, facts, original);
  const state = createStatePanel(host, model, "Selected", factsRow, line);
  const charts = isLine
    ? createLineCharts(host, trace, player.go)
    : isLocal
      ? createValueCharts(host, trace, player.go)
      : [];

  const chosenOrOwn = () => (chosen() < 0 ? trace.steps.node[at.step] : chosen());
  let told = "";

  function draw() {
    const { step } = at;
    const { direction, speed } = player;
    const node = chosenOrOwn();
    const pass = trace.passAt(step);
    const story = tellStep(trace, step);
    top.show(step, story, tellCounts(trace, step));
    enable(toValue, nextValue() !== undefined);
    enable(toPass, nextPass() !== undefined);
    passBar?.show(pass);
    tree?.show(step, node < 0 ? passes[pass].root : node, !direction || speed <= 5);
    map?.show(step, node < 0 ? passes[pass].root : node);
    frontier?.show(step, node);
    facts.textContent =
      node < 0 ? "This node is not in the drawn tree." : tellNode(trace, node, step);
    line.textContent = line.title = node < 0 || isLocal ? "" : tellLine(trace, node);
    original.hidden = node < 0 || trace.firstOf(node) < 0;
    state.expect(step, chosen());
    for (const chart of charts) chart.show(step);
    const news = chosen() < 0 ? story : describe(node);
    if (!direction && told && news !== told) host.announce(news);
    told = direction ? "playing" : news;
  }

  top.load(data);
  const [first, ...rest] = charts.map((chart) => chart.element);
  const main = h(
    "div",
    { class: `main ${trace.kind}${map ? " mapped" : ""}` },
    tree?.element ?? first,
    map?.element,
    state.element,
    frontier?.element,
  );
  if (passBar) host.root.append(passBar.element);
  host.root.append(main);
  if (first)
    host.root.append(h("div", { class: `charts ${trace.kind}` }, isLine && first, ...rest));
  host.watch(model, "_selected", draw);
  at.load(trace.last);
}

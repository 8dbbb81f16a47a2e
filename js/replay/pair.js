// Two lines side by side, matched by how far each has come. Python's `step` follows the first.

import { button } from "../host/buttons.js";
import { h, write } from "../host/dom.js";
import { createPlayback } from "../host/playback.js";
import { createPlayer } from "../host/player.js";
import { prose } from "../story/sentences.js";
import { createTable } from "../table/table.js";
import { createFrame, SPEEDS } from "./frame.js";
import { isWon, viewOf } from "./tree.js";
import { suited } from "./words.js";

/** @typedef {import("../story/sentences.js").Sentence} Sentence */
/**
 * As `replay/telling.py` sends it. A stretch is what both lines do with some number of deals left.
 * @typedef {object} Pair
 * @property {number[]} ends
 * @property {boolean[]} solvers whether the solver gave each line
 * @property {number[][]} pairs the steps that are shown together
 * @property {number} shared how many moves the lines have in common
 * @property {Sentence} parting
 * @property {{ deals_left: number, steps: (number[] | null)[], differences: Sentence[] }[]} stretches
 */

/**
 * @param {import("./session.js").Session} session
 * @param {HTMLElement} el
 * @param {Pair} pair
 */
export function createPair(session, el, { ends, solvers, pairs, shared, parting, stretches }) {
  const { model, opening, tree, strings, words } = session;
  const { code, story: s } = strings;
  const host = createFrame(session, el);
  const lines = ends.map((end) => tree.lineTo(tree.nodes[end]));
  let [place, drawn] = [0, 0];
  const steps = {
    last: pairs.length - 1,
    /** The first line may wait for several places, and a cell or a link may have moved it. */
    get step() {
      if (pairs[place][0] !== session.step)
        place = pairs.findIndex(([step]) => step === session.step);
      place = Math.max(0, place);
      return place;
    },
    /** @param {number} wanted */
    go(wanted) {
      place = wanted;
      session.go(pairs[wanted][0], tree.main);
      draw();
    },
  };
  const player = createPlayer(steps, host.signal, draw);
  const playback = createPlayback(player, { s: strings.playback });
  const toggleXray = () => session.outbox.write({ xray: !model.get("xray") });
  const xray = button({ label: strings.xray, icon: "eye", keys: "X" }, toggleXray);
  const slider = h("input", { type: "range", min: 0, max: steps.last, "aria-label": strings.step });
  slider.addEventListener("input", () => player.go(slider.valueAsNumber));

  const halves = lines.map((line, side) => {
    const [table, status, end] = [
      createTable(host),
      h("p", { class: "status" }),
      line[line.length - 1],
    ];
    const alone = button({ label: s.alone }, () => session.study(pairs[steps.step][side], end));
    const name = h("b", {}, s.line(side, solvers[side], end.depth, isWon(end)));
    const element = h(
      "div",
      { class: "half" },
      h("div", { class: "head" }, name, alone),
      table.element,
      status,
    );
    return { table, status, element };
  });

  /** Where a stretch ends, and its differences can be seen. */
  const endings = stretches.map(({ steps: spans }) =>
    pairs.findIndex((both) => spans.every((span, side) => !span || both[side] >= span[1])),
  );
  const rows = stretches.map(({ deals_left, differences }, i) =>
    h(
      "button",
      { class: "stretch", click: () => player.go(endings[i]) },
      h("b", {}, s.stretch(deals_left ? opening.shape.deals - deals_left + 1 : 0)),
      h("span", {}, ...suited(prose(code, differences))),
    ),
  );
  const fork = button({ label: s.toParting }, () => player.go(shared));
  fork.hidden = parting[0] === "same_lines";
  host.root.append(
    h(
      "div",
      { class: "replay pair" },
      h(
        "div",
        { class: "toolbar" },
        h("span", { class: "title" }, prose(code, [parting])),
        fork,
        xray,
      ),
      ...halves.map(({ element }) => element),
      h("div", { class: "transport" }, playback.element, playback.menu, slider),
      h("div", { class: "stretches", role: "group", "aria-label": s.differences }, ...rows),
    ),
  );

  /** @param {1 | -1} way */
  function turn(way) {
    const stops = [0, shared, ...endings].sort((a, b) => way * (a - b));
    player.go(stops.find((stop) => way * (stop - steps.step) > 0) ?? steps.step);
  }
  host.onKeys({ ...playback.keys, x: toggleXray, c: () => turn(1), "Shift+c": () => turn(-1) });

  function draw() {
    if (host.signal.aborted || session.line.at(-1) !== tree.main) return;
    const at = steps.step;
    const options = { xray: Boolean(model.get("xray")), strings: strings.table };
    for (const [side, { table, status }] of halves.entries()) {
      const [line, step] = [lines[side], pairs[at][side]];
      const next = pairs[at + 1]?.[side] > step ? line[step + 1] : null;
      const animate = Math.abs(at - drawn) < 2;
      table.draw(viewOf(line[step], opening.faces), { ...options, arrow: next, animate });
      const doing = next ? words.move(next, line[step]) : line[step + 1] ? s.waits : s.ended;
      write(status, `${strings.stepOf(step, line.length - 1)}: ${doing}`);
    }
    drawn = at;
    const current = endings.findIndex((ending) => ending >= at);
    for (const [i, row] of rows.entries()) row.ariaCurrent = i === current ? "true" : null;
    xray.ariaPressed = String(options.xray);
    slider.value = `${at}`;
    slider.ariaValueText = halves.map(({ status }) => status.textContent).join("; ");
    playback.update(SPEEDS);
  }

  for (const trait of ["step", "xray"]) host.watch(model, trait, draw);
  draw();
  return host;
}

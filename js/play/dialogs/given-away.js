// The chart of the chance that the player gave away in each game.

import { whole } from "../../coach/points.js";
import { h, write } from "../../host/dom.js";
import { choices, note } from "./controls.js";

/** @typedef {import("../state.js").Graded} Graded */

const AVERAGED = 10;
const [HEIGHT, TOP, BOTTOM, LEFT, RIGHT] = [176, 24, 40, 34, 8];

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/** @param {number[]} values */
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** @type {(s: import("../strings/en.js").Strings, games: Graded[], width: number) => Element} */
function draw(s, games, width) {
  const points = games.map((game) => 100 * game.given_away);
  const most = Math.max(...points, 1);
  const step = [1, 2, 5, 10, 25, 50, 100].find((size) => 4 * size >= most) ?? Math.ceil(most / 4);
  const steps = Math.ceil(most / step);
  const x = (/** @type {number} */ i) => LEFT + ((i + 0.5) * (width - LEFT - RIGHT)) / games.length;
  const y = (/** @type {number} */ value) =>
    HEIGHT - BOTTOM - (value * (HEIGHT - BOTTOM - TOP)) / (steps * step);
  const day = (/** @type {number} */ i) =>
    new Date(1000 * games[i].assessed).toLocaleDateString(s.code, {
      day: "numeric",
      month: "short",
    });
  /** @type {(text: string, x: number, y: number, anchor: string) => Element} */
  const label = (text, x, y, anchor) => shape("text", { x, y, "text-anchor": anchor }, text);

  const grid = Array.from({ length: steps + 1 }, (_, n) => n * step).flatMap((value) => [
    shape("path", { class: "grid", d: `M${LEFT} ${y(value)}H${width - RIGHT}` }),
    label(`${value}`, LEFT - 6, y(value) + 4, "end"),
  ]);
  const averages = points.map((_, i) => mean(points.slice(Math.max(0, i + 1 - AVERAGED), i + 1)));
  const dots = games.map(({ won }, i) =>
    shape(
      "circle",
      { class: won ? "won" : "", cx: x(i), cy: y(points[i]), r: games.length > 25 ? 3 : 4 },
      shape("title", {}, `${day(i)}: ${s.points(whole(games[i].given_away))}`),
    ),
  );
  const last = games.length - 1;
  return shape(
    "svg",
    { viewBox: `0 0 ${width} ${HEIGHT}`, role: "img", "aria-label": s.givenAway },
    ...grid,
    label(s.pointsAxis, 0, 12, "start"),
    label(day(0), LEFT, y(0) + 18, "start"),
    label(s.gamesAxis, (LEFT + width - RIGHT) / 2, HEIGHT - 5, "middle"),
    label(day(last), width - RIGHT, y(0) + 18, "end"),
    shape("polyline", { points: averages.map((value, i) => `${x(i)},${y(value)}`).join(" ") }),
    ...dots,
  );
}

/** @param {App} app */
export function givenAway(app) {
  const s = app.strings;
  const picker = h("div");
  const plot = h("div", { class: "plot" });
  const [summary, progress] = [h("p"), note("")];
  /** @type {Graded[]} */
  let all = [];
  /** @type {number | undefined} */
  let chosen;
  let offered = "";

  function update() {
    // A game with four suits has far less chance to give away, so the kinds are not mixed.
    const suits = chosen ?? all.at(-1)?.suits ?? 0;
    const kinds = [1, 2, 4, 0].filter((n) => all.some((game) => (game.suits ?? 0) === n));
    if (offered !== `${kinds} ${suits}`) {
      offered = `${kinds} ${suits}`;
      const label = (/** @type {number} */ n) => (n ? s.suitCount(n) : s.customStart);
      const group = { name: "charted", legend: s.suits, values: kinds, chosen: suits, label };
      picker.replaceChildren(choices(group, choose));
      picker.hidden = kinds.length < 2;
    }
    const games = all.filter((game) => (game.suits ?? 0) === suits);
    plot.hidden = !games.length;
    if (!games.length) return write(summary, "");
    plot.replaceChildren(draw(s, games, plot.clientWidth || 480), note(s.chartKey(AVERAGED)));
    const latest = games.slice(-AVERAGED).map((game) => 100 * game.given_away);
    write(summary, s.averageGivenAway(s.points(Math.round(mean(latest))), latest.length));
  }

  /** @param {number} suits */
  function choose(suits) {
    chosen = suits;
    offered = offered.replace(/\d$/, `${suits}`);
    update();
  }

  return {
    elements: [h("h3", {}, s.givenAway), picker, summary, plot, progress, note(s.givenAwayNote)],

    /** @param {Graded[]} games @param {number} pending */
    show(games, pending) {
      all = games;
      if (!all.some((game) => (game.suits ?? 0) === chosen)) chosen = undefined;
      write(progress, pending ? s.assessing(pending) : all.length ? "" : s.noneAssessed);
      update();
    },
  };
}

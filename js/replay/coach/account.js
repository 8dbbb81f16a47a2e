// The game at a glance: the coach's chance, what the choices cost, what luck did, and the worst moves.

import { button } from "../../host/buttons.js";
import { h } from "../../host/dom.js";
import { suited } from "../words.js";

/** @typedef {import("./reports.js").Report} Report */

const WORST = 3;

/** @param {Board} board */
export function createAccount(board) {
  const { session, host, visiting, go } = board;
  const s = session.strings.coach;
  const element = h("div", { class: "account", role: "group", "aria-label": s.account });
  /** @type {number | undefined} */
  let drawn = -1;

  /** @type {(kind: "chance" | "cost" | "luck", value?: string, note?: string, name?: string) => HTMLElement} */
  const tile = (kind, value = "…", note = "", name = s.totals[kind]) =>
    h(
      "div",
      { class: `total ${kind}`, title: s.explained[kind] },
      h("span", { class: "name" }, name),
      h("span", {}, h("b", {}, value), note && ` ${note}`),
    );

  /** @type {(report: Report, number: number) => HTMLElement} */
  function chip({ line, costs }, number) {
    const words = session.words.move(line[number], line[number - 1], true);
    const cost = costs[number - 1];
    return h(
      "button",
      {
        class: "button chip",
        "aria-label": s.mistake(number, words, cost),
        click: () => go(number - 1, line.at(-1)),
      },
      h("span", {}, `${number}. `, ...suited(words)),
      h("span", { class: "tag mistake" }, s.change(-cost)),
    );
  }

  /** @param {Report} report */
  function parts(report) {
    const { totals, mistakes, chances, costs } = report;
    const worst = mistakes
      .map(({ number }) => number)
      .sort((a, b) => costs[b - 1] - costs[a - 1])
      .slice(0, WORST);
    const luckName = report.hinted.length ? s.luckAndHints : s.totals.luck;
    const practise = () => board.retry.start(report, mistakes[0]);
    return [
      tile("chance", `${s.percent(chances[0])} → ${s.percent(chances[costs.length])}`),
      tile(
        "cost",
        s.change(-totals.cost / 100),
        `${s.unit(totals.cost / 100)}, ${s.mistakes(mistakes.length).replace(" ", "\u00a0")}`,
      ),
      tile("luck", s.change(totals.luck / 100), s.unit(totals.luck / 100), luckName),
      h(
        "div",
        { class: "worst" },
        ...worst.map((number) => chip(report, number)),
        mistakes.length > 0 &&
          button({ label: s.practise, primary: true, needsPython: true }, practise),
      ),
    ];
  }

  return {
    element,
    draw() {
      const { report, tree } = session;
      // A board that reviews its game at once keeps the room, so that nothing jumps.
      element.hidden = !(report || (visiting && tree.main.depth));
      if (report?.end === drawn) return;
      if (report && drawn !== -1) host.announce(s.summary(report));
      drawn = report?.end;
      element.replaceChildren(
        ...(report ? parts(report) : [tile("chance"), tile("cost"), tile("luck")]),
        h("p", { class: "caveat" }, s.caveat),
      );
    },
  };
}

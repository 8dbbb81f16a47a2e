// Insights: what the player gives away across games, and the themes that cost them most.

import { percent } from "../../coach/points.js";
import { THEMES } from "../../coach/themes.js";
import { themeView } from "../../coach/views.js";
import { button } from "../../host/buttons.js";
import { h } from "../../host/dom.js";
import { note } from "../dialogs/controls.js";

/** @typedef {import("../strings/en.js").Strings} Strings */
/**
 * As `widgets/play/practice.py` sends them.
 * @typedef {{ theme: string, share: number, mistakes: number, games: number,
 *   diagram: import("../../coach/views.js").Diagram }} Row
 * @typedef {{ change: number, margin: number, games: number, variant: string, suits: number | null }} Trend
 * @typedef {{ games: number, decisions: number, cost: number | null, margin: number | null,
 *   weakness: string | null, rival: string | null, trend: Trend | null, themes: Row[],
 *   least_games: number, pending: number }} Insights
 */

const ASK_AGAIN_MS = 1000;
const SHOWN = 5;

/** @type {(s: Strings, value: number, margin: number | null, isChange?: boolean) => string} */
function points(s, value, margin, isChange) {
  const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  const signDisplay = isChange ? "exceptZero" : "auto";
  const figure = (100 * value).toLocaleString(s.code, { ...digits, signDisplay }).replace("-", "−");
  return margin === null ? figure : `${figure} ± ${(100 * margin).toLocaleString(s.code, digits)}`;
}

/** @type {(s: Strings, insights: Insights) => string} */
function verdict({ practice: p, code }, { games, least_games, weakness, rival }) {
  if (games < least_games) return p.tooFew(games, least_games);
  if (!weakness) return p.flawless;
  const names = THEMES[code];
  return `${p.weakness(names[weakness].name)} ${rival ? p.rival(names[rival].name) : ""}`;
}

/** @type {(s: Strings, insights: Insights) => string} */
function trendWords(s, { trend, least_games }) {
  const { practice: p } = s;
  if (!trend) return p.noTrend(2 * least_games);
  const { change, margin, games, variant, suits } = trend;
  const kind = [s.table.games[variant], suits && s.suitCount(suits)].filter(Boolean).join(", ");
  const call = Math.abs(change) <= margin ? "same" : change < 0 ? "better" : "worse";
  return `${p.trend(games, kind, points(s, change, margin, true))} ${p.calls[call]}`;
}

/**
 * @param {App} app
 * @param {() => void} close
 * @param {import("../dialogs/dialogs.js").Life} life
 */
export function insightsPage(app, close, { signal }) {
  const s = app.strings;
  const p = s.practice;
  if (!app.session.state().autosave) return [note(s.notSaving)];
  const element = h("div", { class: "insights" }, note(s.loading));
  const progress = note("");
  let shown = "";

  /** @param {Row} row */
  function rowView({ theme, share, mistakes, games, diagram }) {
    /** @type {(label: string, own: boolean) => HTMLElement} */
    const leadOn = (label, own) =>
      button({ label }, () => {
        close();
        app.send({ type: "practise", theme, own });
      });
    return h(
      "div",
      { class: "weakness", style: `--share:${100 * share}%` },
      themeView({ language: s.code, table: s.table, signal }, diagram),
      h(
        "div",
        { class: "leads" },
        h("span", {}, h("b", {}, percent(share)), ` · ${p.cases(mistakes, games)}`),
        h("span", {}, leadOn(p.examples, true), leadOn(p.puzzles, false)),
      ),
    );
  }

  /** @param {Insights} insights */
  function show(insights) {
    const { pending, ...figures } = insights;
    const { cost, margin, decisions, games, themes } = insights;
    progress.textContent = pending ? s.assessing(pending) : "";
    if (pending) setTimeout(() => signal.aborted || ask(), ASK_AGAIN_MS);
    if (JSON.stringify(figures) === shown) return;
    shown = JSON.stringify(figures);
    if (cost === null) return element.replaceChildren(note(p.noGames));
    const rest = themes.slice(0, SHOWN).reduce((left, { share }) => left - share, 1);
    const account = p.cost(points(s, cost, margin), decisions, games);
    element.replaceChildren(
      h("p", {}, h("b", {}, verdict(s, insights))),
      h("p", {}, `${account} ${trendWords(s, insights)}`),
      ...themes.slice(0, SHOWN).map(rowView),
      note(rest >= 0.005 && themes.length ? `${p.rest(percent(rest))} ${p.method}` : p.method),
    );
  }

  const ask = () => app.send({ type: "insights" }, show);
  ask();
  return [element, progress];
}

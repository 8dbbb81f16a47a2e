import { button } from "../../host/buttons.js";
import { h } from "../../host/dom.js";
import { clockText } from "../clock.js";
import { gameChoices, note } from "./controls.js";
import { givenAway } from "./given-away.js";

/** @typedef {import("../strings/en.js").Strings} Strings */

const ASK_AGAIN_MS = 1000;

/**
 * The rows for one kind of game.
 * @param {Strings} s
 * @param {import("../state.js").Tally} tally
 */
function group(s, { suits, level, played, streak, best_streak, unaided, others }) {
  /** @type {(name: string, wins: import("../state.js").Wins) => HTMLElement} */
  const row = (name, { won, best_moves, best_seconds }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      h("td", {}, `${won}`),
      h("td", {}, `${best_moves ?? "–"}`),
      h("td", {}, best_seconds === null ? "–" : clockText(best_seconds)),
    );
  const kind = suits ? `${s.suitCount(suits)} · ${level ? s.levels[level] : s.byNumber}` : "";
  const head = h(
    "th",
    { scope: "rowgroup", colspan: 4 },
    h("strong", {}, kind || s.customStart),
    " ",
    h("span", { class: "note" }, s.played(played, streak, best_streak)),
  );
  return h("tbody", {}, h("tr", {}, head), row(s.unaided, unaided), row(s.otherWins, others));
}

/** @type {(s: Strings, tallies: import("../state.js").Tally[]) => HTMLElement} */
function talliesTable(s, tallies) {
  const heads = s.tallyHeads.map((text) => h("th", { scope: "col" }, text));
  return h(
    "table",
    { class: "tallies", "aria-label": s.statistics },
    h("thead", {}, h("tr", {}, h("td"), ...heads)),
    ...tallies.map((tally) => group(s, tally)),
  );
}

/**
 * It asks first, and the answer "Keep" comes to lie under the pointer.
 * @param {Strings} s
 * @param {() => void} onReset
 */
function resetControl(s, onReset) {
  const element = h("div", { class: "reset" });
  const start = button({ label: s.reset }, () => {
    element.replaceChildren(keep, confirm, h("p", { class: "note", role: "alert" }, s.resetNote));
    keep.focus();
    element.scrollIntoView({ block: "nearest" });
  });
  const keep = button({ label: s.keep }, () => {
    element.replaceChildren(start);
    start.focus();
  });
  const confirm = button({ label: s.confirmReset }, onReset);
  confirm.classList.add("caution");
  element.append(start);
  return element;
}

/** @param {App} app */
export function statisticsPage(app) {
  const s = app.strings;
  if (!app.session.state().autosave) return [note(s.notSaving)];
  const figures = h("div", { class: "figures" });
  const picker = h("div");
  const chart = givenAway(app);
  let { variant } = app.session.state().origin;
  const element = h("div", { class: "statistics", tabindex: -1 }, note(s.loading));
  const reset = resetControl(s, () => {
    element.focus();
    app.send({ type: "reset" }, show);
  });

  /** @type {import("../state.js").Statistics} */
  let all;

  /** The figures are of one game at a time. @param {string} name */
  function draw(name) {
    variant = name;
    const isOfGame = (/** @type {{ variant: string }} */ row) => row.variant === name;
    figures.replaceChildren(talliesTable(s, all.tallies.filter(isOfGame)));
    chart.show(all.given_away.filter(isOfGame), all.pending);
  }

  /** @param {import("../state.js").Statistics} statistics */
  function show(statistics) {
    all = statistics;
    const played = Object.keys(app.session.state().variants).filter((name) =>
      all.tallies.some((tally) => tally.variant === name),
    );
    if (!played.length) return element.replaceChildren(note(s.noStatistics));
    if (!played.includes(variant)) variant = played[0];
    if (!element.contains(figures)) {
      picker.replaceChildren(
        played.length > 1
          ? gameChoices(s, played, variant, draw)
          : h("h3", {}, s.table.games[variant]),
      );
      element.replaceChildren(picker, figures, note(s.talliesNote), ...chart.elements, reset);
    }
    draw(variant);
    if (all.pending) setTimeout(() => element.isConnected && ask(), ASK_AGAIN_MS);
  }

  const ask = () => app.send({ type: "statistics" }, show);
  ask();
  return [element];
}

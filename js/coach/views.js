// The coach's explanations as elements, from the messages of `widgets/lessons.py`.

import { button } from "../host/buttons.js";
import { h } from "../host/dom.js";
import { capitalised } from "../host/words.js";
import { createTable } from "../table/table.js";
import { change, percent, whole } from "./points.js";
import { reasonWords } from "./reasons.js";
import { THEMES } from "./themes.js";
import { headline, movesWords, sentences, WORDS } from "./words.js";

export { default as coachStyles } from "./coach.css";

/** @typedef {import("./reasons.js").Reason} Reason */
/** @typedef {Move & { cards: string, onto: string | null, twin_cards?: boolean, twin_onto?: boolean }} Step */
/** @typedef {{ steps: Step[], reasons: Reason[] }} Part */
/** @typedef {import("../table/marks.js").Place} Place */
/** @typedef {{ steps: Step[], view: View, marks: Place[] }} Side */
/** @typedef {{ key: string, view: View, mistake: Step[], better: Step[] }} Diagram */
/**
 * `places` are on the table before the move.
 * @typedef {{ cost: number, played: number, theme: Diagram | null, fault: Reason[], places: Place[],
 *   differences: Reason[], yours: Side, coachs: Side, plan: Part[],
 *   tip: Reason[] }} Contrast
 */
/**
 * The rows are the coach's line and then the player's.
 * @typedef {{ games: number, wanted: number, running: boolean,
 *   rows: { rate: number, margin: number, difference: number, difference_margin: number }[] }} Rollout
 */
/**
 * Abort the `signal` when the element is dropped.
 * @typedef {{ language: string, table: import("../table/strings.js").TableStrings, signal: AbortSignal }} Setting
 */

/** @type {(setting: Setting, view: View, options: import("../table/table.js").DrawOptions) => HTMLElement} */
function smallTable({ signal, table: strings }, view, options) {
  const table = createTable({ signal, announce() {} });
  table.draw(view, { ...options, strings, animate: false });
  return table.element;
}

/** Text in which no line breaks inside a run, such as "Q♠–10♠". @type {(text: string) => (string | HTMLElement)[]} */
const unbroken = (text) =>
  text
    .split(/(\S+–\S+)/)
    .map((piece, i) => (i % 2 ? h("span", { class: "unbroken" }, piece) : piece));

/** Each part's aim, and its moves. @type {(language: string, parts: Part[]) => HTMLElement} */
export function planView(language, parts) {
  const items = parts.map(({ steps, reasons }) => {
    const aim = capitalised(reasonWords(language, reasons));
    const moves = steps[0].cards && movesWords(language, steps, Number.POSITIVE_INFINITY);
    return h(
      "li",
      {},
      ...unbroken(aim),
      moves && ": ",
      moves && h("span", { class: "steps" }, ...unbroken(moves)),
    );
  });
  return h("ol", { class: "plan-parts" }, ...items);
}

/** A theme's lesson, and its example played both ways. @type {(setting: Setting, diagram: Diagram) => HTMLElement} */
export function lessonView(setting, { key, view, mistake, better }) {
  const { language } = setting;
  const w = WORDS[language];
  /** @type {(kind: string, name: string, steps: Step[]) => HTMLElement} */
  const figure = (kind, name, steps) =>
    h(
      "figure",
      { class: `diagram ${kind}` },
      smallTable(setting, view, { arrow: steps[0] }),
      h(
        "figcaption",
        {},
        h("b", { class: `key ${kind}` }, `${name}: `),
        movesWords(language, steps),
      ),
    );
  const figures = [figure("own", w.mistake, mistake), figure("coachs", w.better, better)];
  const lesson = h("p", {}, THEMES[language][key].lesson);
  return h("div", { class: "theme-lesson" }, lesson, h("div", { class: "two-tables" }, ...figures));
}

/** A theme's name and rule, which open into its lesson. @type {(setting: Setting, diagram: Diagram) => HTMLElement} */
export function themeView(setting, diagram) {
  const { name, rule } = THEMES[setting.language][diagram.key];
  const summary = h("summary", {}, h("b", {}, `${name}. `), rule);
  const element = h("details", { class: "theme", "data-theme-key": diagram.key }, summary);
  element.addEventListener("toggle", () => element.append(lessonView(setting, diagram)), {
    once: true,
  });
  return element;
}

/** Both tables, with the cards marked that the sentences name. @type {(setting: Setting, contrast: Contrast) => HTMLElement} */
export function tablesView(setting, { yours, coachs, played }) {
  const w = WORDS[setting.language];
  /** @type {(kind: string, name: string, side: Side) => HTMLElement} */
  const figure = (kind, name, { steps, view, marks }) =>
    h(
      "figure",
      { class: `diagram ${kind}`, title: movesWords(setting.language, steps, steps.length) },
      h("figcaption", { class: `key ${kind}` }, name, steps.at(-1)?.cards === "" && w.beforeDeal),
      smallTable(setting, view, { marked: marks }),
    );
  return h(
    "div",
    { class: "two-tables" },
    figure("own", yours.steps.length > played ? w.playedOn : w.yours, yours),
    figure("coachs", w.coachs, coachs),
  );
}

/**
 * "Why not mine?", whole. Without `tables`, the caller shows the two sides itself.
 * @param {Setting} setting
 * @param {Contrast} contrast
 */
export function contrastView(setting, contrast, { tables = true } = {}) {
  const { language } = setting;
  const differs = contrast.differences.length > 0;
  const tip = reasonWords(language, contrast.tip);
  return h(
    "div",
    { class: "contrast" },
    h("h3", { class: "key own" }, headline(language, contrast)),
    h("p", {}, ...unbroken(sentences(language, contrast).join(" "))),
    contrast.theme && themeView(setting, contrast.theme),
    tip && h("p", {}, h("b", {}, `${WORDS[language].nextTime}. `), tip),
    differs && tables && tablesView(setting, contrast),
    differs &&
      h(
        "div",
        {},
        h("b", { class: "key coachs" }, WORDS[language].better),
        planView(language, contrast.plan),
      ),
  );
}

/**
 * The Play it out button, and the figures as they fill in.
 * @param {string} language
 * @param {{ onStart: () => void, onStop: () => void }} actions
 */
export function createRollout(language, { onStart, onStop }) {
  const w = WORDS[language];
  let isRunning = false;
  const control = button({ label: w.playOut, about: w.aboutPlayOut }, () =>
    isRunning ? onStop() : onStart(),
  );
  const figures = h("div", { class: "rates" });

  /** @param {Rollout} rollout */
  function rates({ games, wanted, rows }) {
    const bars = rows.flatMap(({ rate, margin }, i) => {
      const [low, high] = [Math.max(0, rate - margin), Math.min(1, rate + margin)];
      const style = `--rate:${100 * rate}%;--low:${100 * low}%;--high:${100 * high}%`;
      return [
        h("span", {}, w.names[i]),
        h("span", { class: `rate ${i ? "own" : "coachs"}`, style }),
        h("span", {}, `${percent(rate)} ± ${whole(margin)}`),
      ];
    });
    const caption = h("p", {}, w.games(games, wanted));
    if (!rows[1]) return [caption];
    const { difference: lead, difference_margin: margin } = rows[1];
    const call = lead < -margin ? "worse" : lead > margin ? "better" : "close";
    // A verdict that is read off again and again would be wrong more often than its margin says.
    const verdict = h("b", {}, !isRunning && w.calls[call]);
    const result = h("p", {}, `${w.lead(`${change(lead)} ± ${whole(margin)}`)} `, verdict);
    return [caption, ...bars, result, h("p", { class: "caveat" }, w.caveat)];
  }

  return {
    element: h("div", { class: "rollout" }, control, figures),
    /** @param {Rollout | null} rollout */
    update(rollout) {
      isRunning = Boolean(rollout?.running);
      control.textContent = control.ariaLabel = isRunning ? w.stop : w.playOut;
      control.ariaDisabled = String(Boolean(rollout && rollout.games === rollout.wanted));
      figures.replaceChildren(...(rollout ? rates(rollout) : []));
    },
  };
}

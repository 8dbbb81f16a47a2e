// The coach's two tracks of the timeline: the chance with its mistakes, and luck apart from it.

import { h, picture } from "../../host/dom.js";
import { gradeOf } from "./reports.js";

/** @typedef {import("./reports.js").Report} Report */

const TOPS = [0.1, 0.25, 0.5, 0.75, 1];
/** More would cover the curve. The costliest get them, and every cost is coloured in the curve. */
const MOST_PINS = 12;

/** @param {Board} board */
export function createCoachCharts({ session, go }) {
  const s = session.strings.coach;
  const [chance, luck] = /** @type {const} */ (["chance", "luck"]).map((key) => ({
    title: s.totals[key],
    plot: h("div", { class: `plot ${key}`, role: "group" }),
    value: h("b", {}),
    scale: h("span", { class: "scale", "aria-hidden": "true" }),
  }));
  /** @type {Report | undefined} */
  let charted;

  /** @type {(track: typeof chance, markup: string, top: string, low: string) => void} */
  function fill({ plot, scale }, markup, top, low) {
    const svg = picture(`0 0 ${session.last || 1} 100`, markup);
    svg.setAttribute("preserveAspectRatio", "none");
    plot.replaceChildren(svg);
    scale.replaceChildren(h("span", {}, top), h("span", {}, low));
  }

  /** @param {Report} report */
  function drawChance(report) {
    const { chances, costs, line, shared, mistakes } = report;
    const most = chances.reduce((a, b) => Math.max(a, b));
    const top = TOPS.find((top) => top >= most) ?? 1;
    /** @param {number} value */
    const y = (value) => (98 - (96 * value) / top).toFixed(1);
    let [curve, lost] = [`M0 ${y(chances[0])}`, ""];
    for (let step = 0; step < shared; step++) {
      // The choice comes first, and then whatever the cards bring.
      const chosen = `L${step + (report.luck[step] ? 0.5 : 1)} ${y(chances[step] - costs[step])}`;
      curve += `${costs[step] ? chosen : ""}L${step + 1} ${y(chances[step + 1])}`;
      if (costs[step]) lost += `M${step} ${y(chances[step])}${chosen}`;
    }
    const deals = line.slice(0, shared + 1).filter((node) => node.move === "deal");
    const rules = deals.map((node) => `M${node.depth} 0V100`).join("");
    const markup = `<path class="area" d="${curve}V100H0Z"/><path class="deals" d="${rules}"/><path class="curve" d="${curve}"/><path class="cost" d="${lost}"/>`;
    fill(chance, markup, s.percent(top), s.percent(0));
    chance.plot.ariaLabel = s.summary(report);
    const steps = mistakes.map(({ number }) => number - 1).filter((step) => step < shared);
    const costliest = steps.sort((a, b) => costs[b] - costs[a]).slice(0, MOST_PINS);
    // The costliest is added last, so that it lies on top.
    for (const step of costliest.reverse()) {
      const words = session.words.move(line[step + 1], line[step]);
      const label = s.mistake(step + 1, words, costs[step]);
      const pin = {
        class: chances[step] > 0.7 * top ? "pin under" : "pin",
        style: `left:${(100 * step) / session.last}%;top:${y(chances[step])}%`,
        tabindex: -1,
        title: label,
        "aria-label": label,
        pointerdown: (/** @type {Event} */ event) => event.stopPropagation(),
        click: () => go(step),
      };
      chance.plot.append(h("button", pin, "?"));
    }
  }

  /** @param {Report} report */
  function drawLuck(report) {
    const amounts = report.luck.slice(0, report.shared);
    const top = report.luck.reduce((most, amount) => Math.max(most, Math.abs(amount)), 0.05);
    const bars = (/** @type {1 | -1} */ sign) =>
      amounts
        .map((amount, step) => {
          const end = (50 - (48 * amount) / top).toFixed(1);
          return sign * amount > 0 ? `M${step + 1} 50V${end}` : "";
        })
        .join("");
    const markup = `<path class="zero" d="M0 50H${report.shared}"/><path class="gave" d="${bars(1)}"/><path class="took" d="${bars(-1)}"/>`;
    fill(luck, markup, s.change(top), s.change(-top));
    luck.plot.ariaLabel = s.luckInAll(report.totals.luck / 100);
  }

  return {
    tracks: [chance, luck],
    draw() {
      const { report, node, step } = session;
      if (!report) return;
      if (report !== charted) for (const draw of [drawChance, drawLuck]) draw(report);
      charted = report;
      const isAssessed = step <= report.shared;
      chance.value.textContent = isAssessed ? s.percent(report.chances[step]) : "–";
      luck.value.textContent = isAssessed ? s.change(gradeOf(report, node)?.luck ?? 0) : "–";
    },
  };
}

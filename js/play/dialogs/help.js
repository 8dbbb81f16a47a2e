import { h } from "../../host/dom.js";
import { columnKeys } from "../../table/keyboard.js";
import { SIMPLE_PLAYER, WINNABLE } from "../figures.js";
import { COLUMN_KEYS, HELP } from "../strings/help.js";
import { figures } from "./controls.js";

const GRADED = /** @type {const} */ (["easy", "medium", "hard"]);

/** @param {App} app */
export function helpPage({ strings: s, session }) {
  const { rules, controls, esc, tips, questions, answers, winnableHeads } = HELP[s.code];
  /** With no space before the sign, as everywhere else. @type {(share: number) => string} */
  const percent = (share) =>
    share.toLocaleString(s.code, { style: "percent", minimumFractionDigits: 1 }).replace(/\s/, "");
  /** @type {(items: string[]) => HTMLElement} */
  const list = (items) => h("ul", {}, ...items.map((item) => h("li", {}, item)));

  /** @type {Record<string, HTMLElement>} */
  const tables = {
    winnable: figures(
      answers.winnable[0],
      [s.suits, ...winnableHeads],
      WINNABLE.map(({ suits, deals, won, lost }) => [
        s.suitCount(suits),
        deals.toLocaleString(s.code),
        ...[won, lost, deals - won - lost].map((count) => percent(count / deals)),
      ]),
    ),
    levels: figures(
      answers.levels[0],
      [s.suits, ...GRADED.map((level) => s.levels[level])],
      SIMPLE_PLAYER.map((row) => [
        s.suitCount(row.suits),
        ...GRADED.map((level) => percent(row[level] / 100)),
      ]),
    ),
  };
  const all = [...controls[1], ["Esc", session.state().full_window ? esc.page : esc.notebook]];
  const digits = columnKeys(session.view().shape);
  const columns = `${COLUMN_KEYS} ${digits.slice(Math.min(8, digits.length - 1)).join(", ")}`;
  const keys = all.flatMap(([key, effect]) => [
    h("dt", {}, key === COLUMN_KEYS ? columns : key),
    h("dd", {}, effect),
  ]);
  return [
    h("h3", {}, `${s.name}: ${rules[0].toLowerCase()}`),
    list(rules[1]),
    h("h3", {}, controls[0]),
    h("dl", {}, ...keys),
    h("h3", {}, tips[0]),
    list(tips[1]),
    h("h3", {}, questions),
    ...Object.entries(answers).map(([name, [question, answer]]) =>
      h("section", {}, h("h4", {}, question), h("p", {}, answer), tables[name]),
    ),
  ];
}

import { themeView } from "../../coach/views.js";
import { h } from "../../host/dom.js";
import { columnKeys } from "../../table/keyboard.js";
import { SIMPLE_PLAYER, WINNABLE } from "../figures.js";
import { COLUMN_KEYS, HELP } from "../strings/help.js";
import { figures } from "./controls.js";

const GRADED = /** @type {const} */ (["easy", "medium", "hard"]);

/**
 * @param {App} app
 * @param {() => void} _close
 * @param {import("./dialogs.js").Life} life
 */
export function helpPage({ strings: s, session }, _close, { signal }) {
  const help = HELP[s.code];
  const { controls, esc, answers, winnableHeads } = help;
  const { variant } = session.state().origin;
  const isOfGame = (/** @type {{ variant: string }} */ row) => row.variant === variant;
  /** With no space before the sign, as everywhere else. @type {(share: number) => string} */
  const percent = (share) =>
    share.toLocaleString(s.code, { style: "percent", minimumFractionDigits: 1 }).replace(/\s/, "");
  /** @type {(items: string[]) => HTMLElement} */
  const list = (items) => h("ul", {}, ...items.map((item) => h("li", {}, item)));

  /** @type {Record<string, { caption: string, heads: string[], rows: string[][] }>} */
  const tables = {
    winnable: {
      caption: help.captions.winnable,
      heads: [s.suits, ...winnableHeads],
      rows: WINNABLE.filter(isOfGame).map(({ suits, deals, won, lost }) => [
        s.suitCount(suits),
        deals.toLocaleString(s.code),
        ...[won, lost, deals - won - lost].map((count) => percent(count / deals)),
      ]),
    },
    levels: {
      caption: help.captions.levels,
      heads: [s.suits, ...GRADED.map((level) => s.levels[level])],
      rows: SIMPLE_PLAYER.filter(isOfGame).map((row) => [
        s.suitCount(row.suits),
        ...GRADED.map((level) => percent(row[level] / 100)),
      ]),
    },
  };

  /** @param {[string, [string, string]]} entry */
  function section([name, [question, answer]]) {
    const table = tables[name]?.rows.length ? tables[name] : null;
    return h(
      "section",
      {},
      h("h4", {}, question),
      h(
        "p",
        {},
        name === "winnable" && `${help.games[variant].odds} `,
        answer,
        table && ` ${table.caption}`,
      ),
      table && figures(question, table.heads, table.rows),
    );
  }

  const themes = h("div", { class: "themes" }, s.loading);
  session.send({ type: "themes" }, (answer) => {
    /** @type {import("../../coach/views.js").Diagram[]} */
    const diagrams = answer.themes ?? [];
    const setting = { language: s.code, table: s.table, signal };
    themes.replaceChildren(...diagrams.map((diagram) => themeView(setting, diagram)));
  });

  const all = [...controls[1], ["Esc", session.state().full_window ? esc.page : esc.notebook]];
  const digits = columnKeys(session.view().shape);
  const columns = `${COLUMN_KEYS} ${digits.slice(Math.min(8, digits.length - 1)).join(", ")}`;
  const keys = all.flatMap(([key, effect]) => [
    h("dt", {}, key === COLUMN_KEYS ? columns : key),
    h("dd", {}, effect, key === COLUMN_KEYS && digits.includes("0") && ` ${help.tenth}`),
  ]);
  return [
    h("h3", {}, `${s.table.games[variant]}: ${help.rules}`),
    list(help.games[variant].rules),
    h("h3", {}, controls[0]),
    h("dl", {}, ...keys),
    h("h3", {}, help.tips),
    list(help.games[variant].tips),
    h("h3", {}, s.teaching.themes),
    themes,
    h("h3", {}, help.questions),
    ...Object.entries(answers).map(section),
  ];
}

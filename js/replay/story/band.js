// The chapters of a win as a track of the timeline, with its key moves.

import { h, write } from "../../host/dom.js";
import { capitalised } from "../../host/words.js";
import { aimWords } from "../../story/sentences.js";
import { chapterAt, winOf } from "./told.js";

/** @param {import("../session.js").Session} session */
export function createChapterBand(session) {
  const { code, story: s } = session.strings;
  const plot = h("div", { class: "plot chapters", role: "img" });
  const value = h("b", {});
  /** @type {import("./told.js").Win | undefined} */
  let drawn;

  /** @param {import("./told.js").Win} win */
  function fill({ chapters, keys }) {
    const share = (/** @type {number} */ steps) => `${(100 * steps) / session.last}%`;
    const spans = chapters.map(({ first, last, clauses }, i) => {
      const style = `left:${share(first - 1)};width:${share(last - first + 1)}`;
      return h("span", { style, title: capitalised(aimWords(code, clauses)) }, `${i + 1}`);
    });
    const marks = Object.entries(keys).map(([number, counts]) =>
      h("i", { style: `left:${share(+number - 1)}`, title: s.keyMove(+number, ...counts) }),
    );
    plot.replaceChildren(...spans, ...marks);
    plot.ariaLabel = `${s.chapters}: ${chapters.length}`;
  }

  return {
    title: s.chapters,
    plot,
    value,
    draw() {
      const win = winOf(session);
      if (!win) return;
      if (win !== drawn) fill(win);
      drawn = win;
      const chapter = chapterAt(win, session.step);
      const at = chapter ? win.chapters.indexOf(chapter) : -1;
      for (const [i, span] of [...plot.children].entries()) span.classList.toggle("now", i === at);
      write(value, chapter ? `${at + 1}` : "–");
    },
  };
}

// The plan of a win: the chapter in hand, and what the next move is for.

import { h } from "../../host/dom.js";
import { capitalised } from "../../host/words.js";
import { aimWords, prose } from "../../story/sentences.js";
import { suited } from "../words.js";
import { chapterAt, winOf } from "./told.js";

/** @param {Board} board */
export function createWin({ session, host, go }) {
  const { code, story: s } = session.strings;
  const element = h("div", { class: "win" });
  let basis = "";

  /** @returns {[kind: string, text: string][]} */
  function paragraphs() {
    const [win, { step, line }] = [winOf(session), session];
    if (!win) return [];
    const [chapter, next, keys] = [chapterAt(win, step), line[step + 1], Object.keys(win.keys)];
    const found = win.is_settled ? s.keyMoves(keys) : host.isStandalone ? "" : s.findingKeys;
    const whole = `${prose(code, win.sentences)} ${found}`;
    if (!(chapter && next)) return [["overview", whole]];
    const [purpose, key] = [win.purposes[next.depth], win.keys[next.depth]];
    const move = session.words.move(next, session.node);
    return [
      ["place", s.chapter(win.chapters.indexOf(chapter) + 1, win.chapters.length, chapter)],
      ["aim", capitalised(aimWords(code, chapter.clauses))],
      ["purpose", purpose ? s.purpose(next.depth, move, prose(code, [purpose])) : ""],
      ["key-move", key ? s.keyMove(next.depth, ...key) : ""],
      ["overview", whole],
    ];
  }

  /** Go to where the next chapter begins, or the previous one. @param {1 | -1} way */
  function turn(way) {
    const steps = winOf(session)?.chapters.map(({ first }) => first - 1);
    if (!steps) return;
    const found = (way > 0 ? [...steps, session.last] : steps.reverse()).find(
      (step) => way * (step - session.step) > 0,
    );
    if (found !== undefined) go(found);
  }

  return {
    element,
    keys: { c: () => turn(1), "Shift+c": () => turn(-1) },
    /** For a screen reader, after a step. */
    spoken() {
      const begins = winOf(session)?.chapters.some(({ first }) => first === session.step + 1);
      const kinds = ["purpose", "key-move", begins && "aim"];
      return paragraphs()
        .flatMap(([kind, text]) => (kinds.includes(kind) ? text : []))
        .join(" ")
        .trim();
    },
    draw() {
      const now = paragraphs().filter(([, text]) => text);
      element.hidden = !now.length;
      if (`${now}` === basis) return;
      basis = `${now}`;
      element.replaceChildren(
        ...now.map(([kind, text]) => h("p", { class: kind }, ...suited(text))),
      );
    },
  };
}

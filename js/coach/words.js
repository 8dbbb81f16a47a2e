// What the views of the coach's explanations say around its reasons.

import { capitalised, counted as english } from "../host/words.js";
import { whole } from "./points.js";
import { reasonWords } from "./reasons.js";
import { counted } from "./ru-reasons.js";

/** @typedef {import("./views.js").Step} Step */

const MOVES_TOLD = 4;

const en = {
  /** @type {(step: Step) => string} */
  step({ cards, onto, source, target, twin_cards, twin_onto }) {
    if (!cards) return "a deal";
    const lifted = twin_cards ? `${cards} from column ${source}` : cards;
    if (!onto) return `${lifted} to empty column ${target}`;
    return `${lifted} onto ${onto}${twin_onto ? ` in column ${target}` : ""}`;
  },
  and: " and ",
  /** @type {(n: number) => string} */
  more: (n) => `${n} more moves`,
  /** @type {(moves: string, cost: number) => string} */
  costs: (moves, cost) =>
    whole(cost)
      ? `${moves}: ${english(whole(cost), "point")} off your chance to win`
      : `${moves}: ${cost ? "less than a point" : "nothing"} lost`,
  yours: "Your table",
  playedOn: "Your table, at best",
  coachs: "The coach's table",
  beforeDeal: ", before the deal",
  better: "Better",
  nextTime: "Next time",
  mistake: "Mistake",
  playOut: "Play it out",
  aboutPlayOut: "Test it: the coach finishes the game both ways, on many shuffles of unseen cards",
  stop: "Stop",
  names: ["Coach's line", "Your move"],
  /** @type {(games: number, wanted: number) => string} */
  games: (games, wanted) => `Win rates, after ${games} of ${wanted} shuffles of the unseen cards`,
  /** @type {(lead: string) => string} */
  lead: (lead) => `Yours against the coach's: ${lead} points.`,
  calls: { worse: "Yours is worse.", better: "Yours is better.", close: "Too close to call." },
  caveat: "A quicker, weaker coach plays both on the same cards. Margins are at 95%.",
};

/** @type {typeof en} */
const ru = {
  step({ cards, onto, source, target, twin_cards, twin_onto }) {
    if (!cards) return "сдача";
    const lifted = twin_cards ? `${cards} из столбца ${source}` : cards;
    if (!onto) return `${lifted} в пустой столбец ${target}`;
    return `${lifted} на ${onto}${twin_onto ? ` в столбце ${target}` : ""}`;
  },
  and: " и ",
  more: (n) => `ещё ${counted(n, "ход", "хода", "ходов")}`,
  costs: (moves, cost) =>
    whole(cost)
      ? `${moves}: шанс на победу ниже на ${counted(whole(cost), "пункт", "пункта", "пунктов")}`
      : `${moves}: ${cost ? "потеряно меньше пункта" : "ничего не потеряно"}`,
  yours: "Ваш стол",
  playedOn: "Ваш стол, в лучшем случае",
  coachs: "Стол тренера",
  beforeDeal: ", до сдачи",
  better: "Лучше",
  nextTime: "В следующий раз",
  mistake: "Ошибка",
  playOut: "Проверить игрой",
  aboutPlayOut: "Тренер доиграет оба варианта, много раз перетасовав невидимые карты",
  stop: "Остановить",
  names: ["Вариант тренера", "Ваш ход"],
  games: (games, wanted) => `Доля побед. Сыграно раскладов невидимых карт: ${games} из ${wanted}`,
  lead: (lead) => `Ваш ход против варианта тренера, в пунктах: ${lead}.`,
  calls: { worse: "Ваш хуже.", better: "Ваш лучше.", close: "Разница в пределах погрешности." },
  caveat:
    "Оба варианта на одних и тех же картах доигрывает быстрый тренер, он слабее обычного. Погрешности даны для уровня 95%.",
};

/** @type {Record<string, typeof en>} */
export const WORDS = { en, ru };

/**
 * Such as "7♥–5♥ onto 8♥ and a deal". Of many moves, only the first `most` are named.
 * @param {string} language
 * @param {Step[]} steps
 */
export function movesWords(language, steps, most = MOVES_TOLD) {
  const w = WORDS[language];
  const words = steps.map(w.step);
  if (words.length > most) words.splice(most - 1, words.length, w.more(words.length - most + 1));
  return [words.slice(0, -1).join(", "), words.at(-1)].filter(Boolean).join(w.and);
}

/** @type {(language: string, contrast: import("./views.js").Contrast) => string} */
export const headline = (language, { yours, played, cost }) =>
  capitalised(WORDS[language].costs(movesWords(language, yours.steps.slice(0, played)), cost));

/**
 * What the move did, and how the two tables then differ.
 * @param {string} language
 * @param {import("./views.js").Contrast} contrast
 */
export function sentences(language, { fault, differences, yours, played }) {
  // One sentence names the moves that follow yours, and the message has them only in English.
  const moves = movesWords(language, yours.steps.slice(played));
  return [...fault, ...differences].map(([key, details, english]) =>
    reasonWords(language, [[key, { ...details, moves }, english]]),
  );
}

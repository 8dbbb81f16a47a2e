// What a Replay says around the solver's own sentences, which are in `js/story/`.

import { count } from "../../host/ru-troubles.js";
import { counted } from "../../host/words.js";

/** @type {(chapter: { first: number, last: number }) => string} */
const span = ({ first, last }) => (first < last ? `${first}–${last}` : `${first}`);
const MOST_KEYS_NAMED = 8;

export const english = {
  chapters: "Chapter",
  /** @type {(at: number, all: number, chapter: { first: number, last: number }) => string} */
  chapter: (at, all, chapter) =>
    `Chapter ${at} of ${all}, move${chapter.first < chapter.last ? "s" : ""} ${span(chapter)}`,
  unfold: "Unfold",
  purpose: (at = 0, words = "", purpose = "") => `Move ${at} (${words}) ${purpose}.`,
  madeFor: (card = "") => `for ${card}`,
  key: "key",
  keyMove: (at = 0, losing = 0, choices = 0) =>
    `Move ${at} is a key move: ${losing} of the ${counted(choices, "choice")} that cannot be taken back ${losing > 1 ? "are" : "is"} proven to lose.`,
  findingKeys: "Looking for key moves…",
  /** @type {(numbers: string[]) => string} */
  keyMoves: (numbers) =>
    numbers.length > MOST_KEYS_NAMED
      ? `It has ${numbers.length} key moves.`
      : `Key moves: ${numbers.join(", ") || "none is proven"}.`,

  isLost: "No line wins from here.",
  whyLost: "Why is it lost?",
  findingCause: "The solver is looking for the cause…",
  showKnot: "Show the knot",
  hideKnot: "Hide the knot",
  furthest: "Show the furthest line",

  sideBySide: "Side by side",
  line: (side = 0, isSolvers = false, moves = 0, won = false) =>
    `${side ? "Second" : "First"}: ${isSolvers ? "the solver’s line" : "a game"}, ${counted(moves, "move")}${won ? ", won" : ""}`,
  alone: "Study it",
  waits: "waits for the other",
  ended: "the end",
  toParting: "Go there",
  differences: "What each line does differently",
  stretch: (deal = 0) => (deal ? `Before deal ${deal}` : "With no deal left"),
};

/** @type {typeof english} */
export const russian = {
  chapters: "Глава",
  chapter: (at, all, chapter) =>
    `Глава ${at} из ${all}, ход${chapter.first < chapter.last ? "ы" : ""} ${span(chapter)}`,
  unfold: "Развернуть",
  purpose: (at = 0, words = "", purpose = "") => `Ход ${at} (${words}) ${purpose}.`,
  madeFor: (card = "") => `ради ${card}`,
  key: "ключ",
  keyMove: (at = 0, losing = 0, choices = 0) =>
    `Ход ${at} — ключевой: необратимых ходов здесь ${choices}, и для ${losing} из них доказан проигрыш.`,
  findingKeys: "Идёт поиск ключевых ходов…",
  keyMoves: (numbers) =>
    numbers.length > MOST_KEYS_NAMED
      ? `Ключевых ходов: ${numbers.length}.`
      : `Ключевые ходы: ${numbers.join(", ") || "не найдены"}.`,

  isLost: "Отсюда выигрыша нет.",
  whyLost: "Почему?",
  findingCause: "Решатель ищет причину…",
  showKnot: "Показать узел",
  hideKnot: "Скрыть узел",
  furthest: "Самый дальний вариант",

  sideBySide: "Сравнить рядом",
  line: (side = 0, isSolvers = false, moves = 0, won = false) =>
    `${side ? "Второй" : "Первый"}: ${isSolvers ? "вариант решателя" : "партия"}, ${count(moves, { one: "ход", few: "хода", other: "ходов" })}${won ? ", победа" : ""}`,
  alone: "Изучить",
  waits: "ждёт другой вариант",
  ended: "конец",
  toParting: "Перейти",
  differences: "Чем различаются варианты",
  stretch: (deal = 0) => (deal ? `Перед сдачей ${deal}` : "Колода роздана"),
};

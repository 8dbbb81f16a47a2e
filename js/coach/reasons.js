// The coach's reasons in words. The keys, and the English, are those of `coach/reasons.py`.

import { counted, ENGLISH, RUSSIAN } from "./contrasts.js";

/** @typedef {[key: string, details: Record<string, number | string>]} Reason */
/** @typedef {Record<string, (details: Record<string, any>) => string>} Clauses */

/** @type {Record<string, { and: string, clauses: Clauses }>} */
export const REASONS = {
  en: {
    and: ", and ",
    clauses: {
      wins: () => "wins the game",
      turns_up: (d) => `turns up a card in column ${d.column}`,
      turns_up_two: (d) => `turns up cards in columns ${d.column} and ${d.other}`,
      deals: () => "deals the next cards",
      deals_now: () => "brings new cards, as the coach sees nothing to gain first",
      completes_run: () => "completes a run",
      completes_runs: (d) => `completes ${d.count} runs`,
      empties: (d) => `empties column ${d.column}`,
      empties_several: (d) => `empties ${d.count} columns`,
      fills: () => "fills every column",
      builds: () => "puts more cards in order of rank",
      won: () => "the game is already won",
      no_way: () => "there is no way on, so the game cannot be won",
      none_found: () => "the coach sees no way on, though it could not try every line",
      suits_one: () => "puts a card on its own suit",
      suits_several: (d) => `puts ${d.count} cards on their own suit`,
      builds_run: (d) => `builds the run ${d.run}`,
      clears_place: (d) => `uncovers ${d.under}, as a place for ${d.card}`,
      frees_card: (d) => `uncovers ${d.under}, so that it can move`,
      parks: (d) => `parks ${d.card}, to move it on later`,
      makes_way: (d) => `makes way for a later move of ${d.card}`,
      unblocks: (d) => `frees ${d.under} from under ${d.card}`,
      opens_place: (d) => `uncovers ${d.card}, so that a new card one rank lower has a place`,
      opens_suit: (d) => `uncovers ${d.card}, since the next card of its suit is still to come`,
      bares_for_deal: (d) =>
        `uncovers ${d.card} before the deal, so that only the new card will lie on it`,
      lightens: (d) => `leaves fewer cards on the face-down ones in column ${d.column}`,
      fills_column: (d) => `fills column ${d.column}, since a deal needs every column filled`,
      fills_columns: () => "fills empty columns, since a deal needs every column filled",
      prepares: () => "sets up the table for the next cards",
      dodges_deal: (d) => `takes ${d.card} out of the way of the last deal`,
      shortens: (d) => `shortens column ${d.column} to make it easier to empty`,
      rated: (d) =>
        `uncovers ${d.card} in column ${d.column}, for a gain that the coach puts at ${d.points} points`,
      rated_slightly: (d) =>
        `uncovers ${d.card} in column ${d.column}, for a gain that the coach puts at a point or less`,
      proven: () => "keeps to a line that is proven to win",
      shifts: (d) => `moves ${d.card} to column ${d.column}`,
      ...ENGLISH,
    },
  },
  ru: {
    and: " и ",
    clauses: {
      wins: () => "выигрывает партию",
      turns_up: (d) => `открывает карту в столбце ${d.column}`,
      turns_up_two: (d) => `открывает карты в столбцах ${d.column} и ${d.other}`,
      deals: () => "сдаёт карты из колоды",
      deals_now: () => "приносит новые карты: до сдачи тренер не видит ничего полезного",
      completes_run: () => "собирает полный ряд",
      completes_runs: (d) =>
        `собирает ${counted(d.count, "полный ряд", "полных ряда", "полных рядов")}`,
      empties: (d) => `освобождает столбец ${d.column}`,
      empties_several: (d) => `освобождает ${counted(d.count, "столбец", "столбца", "столбцов")}`,
      fills: () => "заполняет все столбцы",
      builds: () => "выстраивает больше карт по старшинству",
      won: () => "партия уже выиграна",
      no_way: () => "пути дальше нет, поэтому партию не выиграть",
      none_found: () => "тренер не видит пути дальше, хотя проверил не все варианты",
      suits_one: () => "кладёт карту на свою масть",
      suits_several: (d) => `кладёт на свою масть ${counted(d.count, "карту", "карты", "карт")}`,
      builds_run: (d) => `строит ряд ${d.run}`,
      clears_place: (d) => `освобождает место на ${d.under} для ${d.card}`,
      frees_card: (d) => `освобождает ${d.under} для дальнейшего хода`,
      parks: (d) => `на время откладывает ${d.card}`,
      makes_way: (d) => `готовит дальнейший ход картой ${d.card}`,
      unblocks: (d) => `освобождает ${d.under} из-под ${d.card}`,
      opens_place: (d) =>
        `открывает доступ к ${d.card}, чтобы было куда положить новую карту на одну младше`,
      opens_suit: (d) =>
        `открывает доступ к ${d.card}, ведь следующая карта этой масти ещё впереди`,
      bares_for_deal: (d) =>
        `открывает доступ к ${d.card} до сдачи, чтобы сверху легла только новая карта`,
      lightens: (d) => `оставляет меньше карт поверх закрытых в столбце ${d.column}`,
      fills_column: (d) => `заполняет столбец ${d.column}, ведь иначе сдавать нельзя`,
      fills_columns: () => "заполняет пустые столбцы, ведь иначе сдавать нельзя",
      prepares: () => "готовит стол к новым картам",
      dodges_deal: (d) => `уводит ${d.card} из-под последней сдачи`,
      shortens: (d) => `укорачивает столбец ${d.column}, чтобы его было легче освободить`,
      rated: (d) =>
        `открывает доступ к ${d.card} в столбце ${d.column}, что по оценке тренера даёт ${counted(d.points, "пункт", "пункта", "пунктов")}`,
      rated_slightly: (d) =>
        `открывает доступ к ${d.card} в столбце ${d.column}, что по оценке тренера даёт не больше пункта`,
      proven: () => "следует варианту, который доказанно выигрывает",
      shifts: (d) => `переносит ${d.card} в столбец ${d.column}`,
      ...RUSSIAN,
    },
  },
};

/**
 * What a line does, in lower case, such as "turns up a card in column 4, and empties column 2".
 * @param {string} language "en" or "ru"
 * @param {Reason[]} reasons
 */
export function reasonWords(language, reasons) {
  const { and, clauses } = REASONS[language];
  return reasons.map(([key, details]) => clauses[key](details)).join(and);
}

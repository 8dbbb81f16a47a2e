// The coach's reasons in words. The keys, and the English, are those of `coach/reasons.py`.

/** @typedef {[key: string, details: Record<string, number>]} Reason */
/** @typedef {Record<string, (details: Record<string, number>) => string>} Clauses */

const RUSSIAN_PLURAL = new Intl.PluralRules("ru");

/** @type {(count: number, one: string, few: string, many: string) => string} */
const counted = (count, one, few, many) =>
  `${count} ${{ one, few }[/** @type {"one"} */ (RUSSIAN_PLURAL.select(count))] ?? many}`;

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
      joins: () => "joins two runs of one suit",
      joins_several: (d) => `makes ${d.count} joins in suit`,
      fills: () => "fills every column",
      builds: () => "puts more cards in order of rank",
      won: () => "the game is already won",
      no_way: () => "there is no way on, so the game cannot be won",
      none_found: () => "the coach sees no way on, though it could not try every line",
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
      joins: () => "соединяет два ряда одной масти",
      joins_several: (d) => `соединяет ряды одной масти ${counted(d.count, "раз", "раза", "раз")}`,
      fills: () => "заполняет все столбцы",
      builds: () => "выстраивает больше карт по старшинству",
      won: () => "партия уже выиграна",
      no_way: () => "пути дальше нет, поэтому партию не выиграть",
      none_found: () => "тренер не видит пути дальше, хотя проверил не все варианты",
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

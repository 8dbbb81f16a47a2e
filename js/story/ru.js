import { count } from "../host/ru-troubles.js";
import { capitalised } from "../host/words.js";

/** @type {Record<string, string>} */
const SUITS = { C: "треф", D: "бубен", H: "червей", S: "пик" };
const RANKS =
  "туз двойка тройка четвёрка пятёрка шестёрка семёрка восьмёрка девятка десятка валет дама король";
const PLURALS =
  "тузы двойки тройки четвёрки пятёрки шестёрки семёрки восьмёрки девятки десятки валеты дамы короли";
/** In the nominative and the accusative of a deal, and the nominative of a line. */
const ORDINALS = [
  ["первая", "первую", "первый"],
  ["вторая", "вторую", "второй"],
  ["третья", "третью"],
  ["четвёртая", "четвёртую"],
  ["пятая", "пятую"],
];

const listed = new Intl.ListFormat("ru");
/** @type {(items: (string | number)[]) => string} */
const list = (items) => listed.format(items.map(String));
/** @type {(numbers: number[]) => string} */
const columns = (numbers) => `${numbers.length > 1 ? "столбцы" : "столбец"} ${list(numbers)}`;
/** @type {(numbers: number[]) => string} */
const within = (numbers) => `в ${numbers.length > 1 ? "столбцах" : "столбце"} ${list(numbers)}`;
/** All are in the accusative. @type {(forms: string) => (n: number) => string} */
const counter = (forms) => (n) => {
  const [one, few, other] = forms.split(" ");
  return count(n, { one, few, other });
};
const [moves, deals, runs, cards] = [
  "ход хода ходов",
  "сдачу сдачи сдач",
  "ряд ряда рядов",
  "карту карты карт",
].map(counter);
const [deal, aDeal, line] = [0, 1, 2].map(
  (form) => (/** @type {number} */ nth) => ORDINALS[nth - 1][form],
);
/** A rank from 1, or a card's name. @type {(kind: number | string) => string} */
const kind = (of) => (typeof of === "number" ? RANKS.split(" ")[of - 1] : of);
/** @type {(kind: number | string) => string} */
const kinds = (of) => (typeof of === "number" ? PLURALS.split(" ")[of - 1] : `карты ${of}`);
/** @type {(details: Record<string, any>) => string} */
const stuck = (d) => `${d.card} застревает в столбце ${d.column}`;

/** @type {import("./sentences.js").Sentences} */
export const RUSSIAN = {
  dig_out: (d) => `раскопать ${columns(d.columns)}`,
  turn_up: (d) => `открыть ${list(d.cards)} ${within(d.columns)}`,
  turn_up_many: (d) => `открыть ${cards(d.count)}`,
  empty: (d) => `освободить ${columns(d.columns)}`,
  build: (d) => `собрать ${d.run}`,
  build_by_space: (d) => `с помощью пустого столбца собрать ${d.run}`,
  make_space_and_build: (d) => `освободить ${columns(d.columns)} и с его помощью собрать ${d.run}`,
  rearrange: () => "переложить карты",
  fill: () => "заполнить все столбцы",
  complete: (d) => `отправить в дом ряд ${SUITS[d.suit]}`,
  complete_by_space: (d) => `с помощью пустого столбца отправить в дом ряд ${SUITS[d.suit]}`,
  complete_many: (d) => `отправить в дом ${runs(d.count)}`,
  win: () => "отправить в дом последний ряд",
  win_many: (d) => `отправить в дом последние ${runs(d.count)}`,
  deal: (d) => `взять ${aDeal(d.nth)} сдачу`,
  deal_many: (d) => `взять ${deals(d.count)} подряд`,
  prepare: (d) => `взять ${aDeal(d.nth)} сдачу, приготовив место для ${list(d.cards)}`,

  place_for_hidden: (d) =>
    `освобождает ${d.card} для ${d.other}: эта карта ещё закрыта в столбце ${d.column}`,
  place_for_stock: (d) =>
    `освобождает ${d.card} для ${d.other}: эту карту принесёт ${deal(d.nth)} сдача`,
  frees_for_hidden: (d) =>
    `освобождает ${d.card} для хода на ${d.other}: эта карта ещё закрыта в столбце ${d.column}`,
  frees_for_stock: (d) =>
    `освобождает ${d.card} для хода на ${d.other}: эту карту принесёт ${deal(d.nth)} сдача`,
  catches: (d) =>
    `оставляет ${d.card} сверху в столбце ${d.column}, куда ${deal(d.nth)} сдача положит ${d.other}`,

  won: () => "Партия уже выиграна.",
  wins: (d) => `Этот вариант выигрывает за ${moves(d.moves)}.`,
  first_space: (d) => `Первым пустеет столбец ${d.column}, на ходу ${d.move}.`,
  first_run: (d) =>
    `Первым в дом уходит ряд ${SUITS[d.suit]}, на ходу ${d.move}, за ${deals(d.deals)} до конца колоды.`,
  first_run_late: (d) =>
    `Пока колода не роздана, ряды в дом не уходят: первый уходит на ходу ${d.move}.`,
  all_shown: (d) => `Последняя закрытая карта открывается на ходу ${d.move}.`,
  foresees: (d) => `Вариант делает ${moves(d.moves)} ради карт, которых ещё не видно.`,
  undecided: () => "Поиск не доказал ни выигрыша, ни проигрыша, так что объяснять нечего.",

  no_move: () => "Ходов нет.",
  dead_end: () => "Карт на столе не хватит на все столбцы, поэтому сдать нельзя.",
  all_stuck: (d) =>
    `Выигрыша нет. Ни один столбец не освободить: самые глубокие карты каждого не сдвинуть. Всего их ${d.count}.`,
  some_stuck: (d) =>
    `Выигрыша нет: самые глубокие карты ${within(d.columns)} не сдвинуть ни в одном варианте. Всего их ${d.count}.`,
  one_stuck: (d) =>
    `Выигрыша нет: ${d.card}, самую глубокую карту столбца ${d.column}, не сдвинуть ни в одном варианте.`,
  none_stuck: () => "Выигрыша нет, хотя каждую карту на столе в каком-то варианте можно сдвинуть.",
  none_proven: () => "Выигрыша нет, но ни про одну карту не доказано, что она застряла.",
  needs_rank: (d) =>
    `${stuck(d)}: ${[11, 13].includes(d.kind) ? "нужен" : "нужна"} ${kind(d.kind)} или пустой столбец.`,
  needs_card: (d) => `${stuck(d)}: нужна карта ${d.other}.`,
  needs_space: (d) =>
    `${stuck(d)}: нужен пустой столбец или полный ряд сверху, а вовремя не бывает ни того, ни другого.`,
  kings_wait: (d) =>
    `Короли застревают ${within(d.columns)}: каждому нужен пустой столбец или полный ряд сверху, а вовремя не бывает ни того, ни другого.`,
  all_buried: (d) => `Все ${kinds(d.kind)} лежат под застрявшими картами, ${within(d.columns)}.`,
  only_buried: (d) => `Эта карта лежит под застрявшей, ${within(d.columns)}.`,
  some_buried: (d) =>
    `${capitalised(kinds(d.kind))} (${d.several} из них) лежат под застрявшими картами, ${within(d.columns)}.`,
  one_buried: (d) => `Одна такая карта лежит под застрявшей, ${within(d.columns)}.`,
  rest_late: (d) => `Остальные не бывают сверху в другом столбце, когда можно взять ${d.card}.`,
  all_late: (d) =>
    `${capitalised(kind(d.kind))} не бывает сверху в другом столбце, когда можно взять ${d.card}.`,
  only_late: (d) =>
    `Эта карта сейчас в столбце ${d.column} и не бывает сверху в другом столбце, когда можно взять ${d.card}.`,
  furthest: (d) =>
    `Самый дальний из найденных вариантов занимает ${moves(d.moves)}, ${d.runs ? `отправляет в дом ${runs(d.runs)}` : "не собирает ни одного ряда"} и ${d.hidden ? `не открывает ${cards(d.hidden)}` : "открывает все карты"}.`,
  no_further: () => "Ни один из найденных вариантов не открывает карту и не собирает ряд.",
  locks: (d) => `Этот ход запирает ${list(d.cards)}: эту карту больше не сдвинуть.`,
  locks_more: (d) =>
    `Этот ход запирает ${cards(d.count)}, среди них ${list(d.cards)}: их больше не сдвинуть.`,

  same_lines: () => "Варианты совпадают.",
  goes_on: (d) => `Варианты совпадают ${moves(d.moves)}, а дальше идёт только ${line(d.nth)}.`,
  part: (d) => `Варианты расходятся на ходу ${d.move}.`,
  only_turns_up: (d) => `Только ${line(d.nth)} открыл ${list(d.cards)} ${within(d.columns)}.`,
  turns_up_more: (d) => `Только ${line(d.nth)} открыл ещё ${cards(d.count)}.`,
  more_home: (d) => `${capitalised(line(d.nth))} отправил в дом на ${runs(d.runs)} больше.`,
  only_space: (d) => `Только ${line(d.nth)} освобождает ${columns(d.columns)}.`,
  more_linked: (d) =>
    `${capitalised(line(d.nth))} положил больше карт на свою масть: ${d.count} против ${d.other}.`,
  arranged: () => "Оба открыли одни и те же карты, но разложили их по-разному.",
  shorter: (d) => `На этом участке ${line(d.nth)} короче на ${moves(d.moves)}.`,
  meet: () => "Оба приходят к одной позиции.",
  only_wins: (d) => `Выигрывает только ${line(d.nth)}.`,
  stops: (d) => `${capitalised(line(d.nth))} уже закончился.`,
};

import { count } from "../host/ru-troubles.js";

/** @type {Record<string, string>} */
const RANKS = {
  A: "туз",
  2: "двойка",
  3: "тройка",
  4: "четвёрка",
  5: "пятёрка",
  6: "шестёрка",
  7: "семёрка",
  8: "восьмёрка",
  9: "девятка",
  T: "десятка",
  J: "валет",
  Q: "дама",
  K: "король",
};
/** @type {Record<string, string>} */
const SUITS = { C: "треф", D: "бубен", H: "червей", S: "пик" };

/** @type {import("./strings.js").TableStrings} */
export const RUSSIAN = {
  games: { spiderette: "Паучиха", spider: "Паук", scorpion: "Скорпион" },
  table: "Карточный стол",
  keys: "Стрелки выбирают карту, Enter делает ход, D сдаёт карты, R читает весь стол.",
  card: ([rank, suit]) => `${RANKS[rank]} ${SUITS[suit]}`,
  column: (number, down, cards) => {
    const hidden = count(down, { one: "закрытая", few: "закрытые", other: "закрытых" });
    return `Столбец ${number}: ${[...(down ? [hidden] : []), ...cards].join(", ") || "пусто"}`;
  },
  stock: (deals) => `Колода: ${count(deals, { one: "сдача", few: "сдачи", other: "сдач" })}`,
  homes: ({ homes, shape }) => `Собрано в дом: ${homes.length} из ${shape.homes}`,
  choice: (card, targets) =>
    targets.length ? `${card}, можно в столбец ${targets.join(" или ")}` : `${card}, хода нет`,
  lifted: (card) => `В руке ${card}. Выберите столбец.`,
  released: "Карта на месте",
  stockOrder: "Колода, ближайшая сдача сверху",
};

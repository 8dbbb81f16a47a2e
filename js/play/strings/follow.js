// The words of the card picker and of codes, in both languages.

import { count } from "../../host/ru-troubles.js";
import { counted } from "../../host/words.js";
import { SIGNS } from "../../table/strings.js";

/** @type {(suits: string[]) => string} */
const examples = (suits) => `7${suits[1]}, Q${suits[0]}, 10${suits.at(-1)}`;

export const followEn = {
  title: "Followed game",
  start: "Follow a real game",
  about: "For real cards or another program, with the game and suits chosen above.",
  /** @type {(n: number) => string} */
  unknown: (n) => (n ? `${counted(n, "card")} not known yet` : "Every card is known"),
  /** @type {(column: number) => string} */
  ask: (column) => `Which card shows in column ${column}?`,
  /** @type {(column: number) => string} */
  column: (column) => `Column ${column}`,
  /** @type {(suits: string[]) => string} */
  keys: (suits) => `Type rank and suit, as in ${examples(suits)}.`,
  rankKeys: "Type the rank: A, 2 to 10, J, Q or K.",
  /** @type {(card: string) => string} */
  noneLeft: (card) => `No ${card} is left to come. Was an earlier card a slip?`,
  /** @type {(card: string) => string} */
  notInDeck: (card) => `This game's deck has no ${card}.`,
  erase: "Erase",
  correct: "Correct a card",
  cancel: "Cancel",
  wrong: "The wrong card",
  right: "Which card is it really?",
  share: "Send or open a game",
  copySeen: "Copy what shows",
  copyWhole: "Copy the whole game",
  copiedSeen: "Copied. It holds no hidden card and no deal number.",
  copiedWhole: "Copied. It holds the moves and every known card, hidden ones too.",
  notCopied: "The browser did not allow copying. Copy it from the box.",
  paste: "A code, a link or a typed position",
  /** @type {(cause: string) => string} */
  unread: (cause) => `This is no code or position that can be read (${cause}).`,
  look: "Look at it",
  play: "Play it",
  opened: "Play the game that you opened?",
  kept: "Your own game stays under Recent games.",
  notKept: "This table saves nothing, so download your own game first.",
  stay: "Stay with mine",
};

/** @type {typeof followEn} */
export const followRu = {
  title: "Партия со стороны",
  start: "Следить за настоящей партией",
  about: "Для настоящих карт или другой программы. Игра и масти выбираются выше.",
  unknown: (n) =>
    n
      ? `Пока не известно: ${count(n, { one: "карта", few: "карты", other: "карт" })}`
      : "Все карты известны",
  ask: (column) => `Какая карта открылась в столбце ${column}?`,
  column: (column) => `Столбец ${column}`,
  keys: (suits) =>
    `Наберите достоинство и масть: ${examples(suits)} (${suits.map((suit) => `${suit} ${SIGNS[suit]}`).join(", ")}).`,
  rankKeys: "Наберите достоинство: A, от 2 до 10, J, Q или K.",
  noneLeft: (card) => `Карт ${card} больше не осталось. Нет ли ошибки в прежних?`,
  notInDeck: (card) => `В колоде этой партии нет карты ${card}.`,
  erase: "Стереть",
  correct: "Исправить карту",
  cancel: "Отмена",
  wrong: "Ошибочная карта",
  right: "Какая это карта на самом деле?",
  share: "Отправить или открыть партию",
  copySeen: "Скопировать то, что видно",
  copyWhole: "Скопировать всю партию",
  copiedSeen: "Скопировано. Закрытых карт и номера расклада там нет.",
  copiedWhole: "Скопировано. Там ходы и все известные карты, в том числе закрытые.",
  notCopied: "Браузер не разрешил копирование. Скопируйте текст из поля.",
  paste: "Код, ссылка или запись позиции",
  unread: (cause) => `Не удалось прочитать код или позицию (${cause}).`,
  look: "Посмотреть",
  play: "Сыграть",
  opened: "Сыграть открытую партию?",
  kept: "Ваша партия останется среди недавних.",
  notKept: "Этот стол ничего не сохраняет, поэтому сначала скачайте свою партию.",
  stay: "Остаться в своей",
};

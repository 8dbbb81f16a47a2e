import { change, percent, whole } from "../../coach/points.js";
import { count } from "../../host/ru-troubles.js";

const points = (amount = 0) =>
  count(whole(amount), { one: "пункт", few: "пункта", other: "пунктов" });
const moves = (n = 0) => count(n, { one: "ход", few: "хода", other: "ходов" });
const move = (at = 0, words = "") => `Ход ${at.toLocaleString("ru")} (${words})`;
const luckInAll = (luck = 0) =>
  `${luck < 0 ? "Невезение отняло" : "Везение принесло"} ${points(luck)}.`;

/** @type {typeof import("./coach-en.js").coach} */
export const coach = {
  change,
  percent,
  account: "Умение и везение",
  totals: { chance: "Шанс тренера", cost: "Решения", luck: "Везение" },
  luckAndHints: "Везение и подсказки",
  explained: {
    chance: "Как часто тренер выигрывал бы из первой позиции и из последней",
    cost: "Сколько потеряно на ходах, если судить только по открытым картам",
    luck: "Сколько принесли или отняли открывшиеся карты",
  },
  caveat:
    "Это процентные пункты шанса тренера на победу. Он не видит закрытых карт и не безупречен.",
  unit: (amount = 0) => points(amount).replace(/.* /, ""),
  mistakes: (n = 0) =>
    n ? count(n, { one: "ошибка", few: "ошибки", other: "ошибок" }) : "без ошибок",
  summary: ({ chances, costs: { length }, totals: { cost, luck }, mistakes }) =>
    length
      ? `За ${moves(length)} шанс тренера изменился с ${percent(chances[0])} до ${percent(chances[length])}. Решения отняли ${points(cost / 100)}, ${coach.mistakes(mistakes.length)}. ${luckInAll(luck / 100)}`
      : `Ходов ещё не было. Шанс тренера — ${percent(chances[0])}.`,
  luckInAll,

  atStart: (chance = 0) => `Из этой позиции тренер выигрывает ${percent(chance)} партий.`,
  notAssessed: "Этот ход тренер не оценивал. Нажмите «Разобрать», чтобы оценить вариант.",
  mistake: (at = 0, words = "", cost = 0) =>
    `${move(at, words)} — ошибка: он отнял ${points(cost)}.`,
  sound: (at = 0, words = "", cost = 0) =>
    `${move(at, words)} ${whole(cost) ? `отнял всего ${points(cost)}` : cost ? "отнял меньше пункта" : "сделан без потерь"}.`,
  loses: "Решатель доказал, что после него выигрыша уже нет.",
  unlucky: (at = 0, words = "") => `${move(at, words)} упустил выигрыш.`,
  badLuck: "Это невезение: по открытым картам тренер не находит хода лучше.",
  luck: (luck = 0) =>
    `${luck < 0 ? "Не повезло: новые карты отняли" : "Повезло: новые карты принесли"} ${points(luck)}.`,
  better: (words = "") => `Тренер начинает так: ${words}.`,
  hinted: (at = 0, words = "") => `${move(at, words)} подсказал решатель.`,
  notJudged: "Решатель видит закрытые карты, поэтому его ход — не заслуга и не ошибка.",
  byChance: (n = 0) => `${moves(n)}, по шансу тренера`,
  option: (percent = "") => `шанс тренера ${percent}`,
  betterRow: "Лучше",
  tags: {
    mistake: (cost = 0) => `ошибка на ${points(cost)}`,
    luck: (luck = 0) => `везение ${change(luck)}`,
    unlucky: "не повезло",
    hinted: "подсказка",
  },
  tables: "Какой стол показать",
  sides: { before: "До хода", yours: "Мой", coachs: "Тренера" },
  lastArrow: "Назад по варианту тренера",
  nextArrow: "Следующий ход тренера",
  walking: (at = 0, all = 0, words = "") => `Ход тренера ${at} из ${all}: ${words}`,
  showBetter: "В варианты",
  showBetterNote: "Добавить вариант тренера в список ходов, с картами, которые он откроет",
  nextMistake: "Следующая ошибка",

  retry: "Переиграть",
  practise: "Работа над ошибками",
  retrying: (at = 0, all = 0) => `Ошибка ${at} из ${all}`,
  task: (at = 0, words = "", cost = 0) =>
    `${move(at, words)} отнял ${points(cost)}. Найдите ход лучше.`,
  judging: "Тренер думает…",
  losingMove: "Проигрывающий ход",
  keepTheWin: "Найдите ход, который его сохраняет. Судит решатель: он видит закрытые карты.",
  proving: "Решатель ищет…",
  grades: {
    winnable: ["Выигрыш сохранён!", "Отсюда решатель находит победу."],
    lost: ["Это тоже проигрывает.", "Решатель доказал, что отсюда выигрыша нет."],
    unknown: ["Неизвестно.", "Решатель не нашёл выигрыша и не доказал проигрыш."],
    same: ["Тот же ход.", "Так вы и сыграли в партии."],
    open: ["Пока без потерь.", "Это можно вернуть назад. Играйте, пока не откроется карта."],
    advised: ["Лучше!", "Так начинает и тренер. Играйте, пока не откроется карта."],
    best: ["Лучше!", "Сильнее тренер ничего не находит."],
    better: ["Лучше,", "но есть ход ещё сильнее."],
    equal: ["Не лучше.", "Потеря примерно та же, что в партии."],
    worse: ["Хуже.", "Потеря больше, чем в партии."],
  },
  compared: {
    title: "Шанс тренера после хода, пока новые карты не открылись",
    played: "В партии",
    now: "Сейчас",
    best: "У тренера",
  },
  another: "Ещё попытка",
  tell: "Показать вариант тренера",
  whyNotMine: "Чем хуже мой?",
  playOn: "Играть дальше",
  done: "Готово",
};

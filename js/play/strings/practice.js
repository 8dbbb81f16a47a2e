// What the table says in Practise and in Insights.

import { counted as russian } from "../../coach/ru-reasons.js";
import { counted } from "../../host/words.js";

/** @typedef {Record<string, string>} Texts */

export const practiceEn = {
  practise: "Practise",
  about: "Puzzles on your weaknesses, and your own mistakes again",
  back: "Back to the game",
  aboutHint: "A hint. Each one tells more",
  solution: "Solution",
  next: "Next puzzle",
  skip: "Skip",
  again: "Try again",
  own: "From your own game",
  /** @type {(count: number) => string} */
  due: (count) => `${count} due`,
  /** @type {Texts} */
  grades: { easy: "Easy puzzle", medium: "Medium puzzle", hard: "Hard puzzle" },
  /** @type {Texts} */
  questions: {
    choose: "Find the best way to the next new card or deal.",
    turn_up: "Turn up a card without dealing.",
    make_space: "Empty a column before any new card shows.",
    send_home: "Send a run home before any new card shows.",
    win_ending: "Win this ending.",
  },
  /** @type {Texts} */
  wrong: {
    choose: "There is a better way.",
    turn_up: "After that move, no card can be turned up without a deal.",
    make_space: "After that move, no column can be emptied before a new card shows.",
    send_home: "After that move, no run can go home before a new card shows.",
    win_ending: "After that move, the ending cannot be won.",
  },
  right: "Solved!",
  nearly: "That is close enough to the coach's line.",
  comesBack: "It will come back on another day.",
  /** @type {(moves: number) => string} */
  length: (moves) => `It can be done in ${counted(moves, "move")}.`,
  markedCard: "Move the marked card.",
  thinkOfStock: "Think of the stock.",
  /** @type {(move: string) => string} */
  nextMove: (move) => `Next: ${move}.`,
  /** @type {(move: string, points: string) => string} */
  played: (move, points) => `In the game you chose ${move}, which gave away ${points}.`,

  insights: "Insights",
  noGames: "Play a few games, and this page will show which mistakes cost you the most.",
  /** @type {(games: number, least: number) => string} */
  tooFew: (games, least) => `Too few games to tell your weakness: ${games} of ${least}.`,
  /** @type {(name: string) => string} */
  weakness: (name) => `“${name}” has cost you the most.`,
  /** @type {(name: string) => string} */
  rival: (name) => `More games could put “${name}” ahead.`,
  flawless: "No kind of mistake has cost you anything.",
  /** @type {(points: string, decisions: number, games: number) => string} */
  cost: (points, decisions, games) =>
    `You gave away ${points} points of the chance to win on each real decision, over ${counted(decisions, "decision")} in ${counted(games, "game")}.`,
  /** @type {(games: number, kind: string, change: string) => string} */
  trend: (games, kind, change) =>
    `Your latest ${games} games against the ${games} before (${kind}): ${change}.`,
  calls: { better: "You are improving.", worse: "That is worse.", same: "No clear change." },
  /** @type {(least: number) => string} */
  noTrend: (least) => `A trend needs ${least} games of one kind.`,
  /** @type {(mistakes: number, games: number) => string} */
  cases: (mistakes, games) => `${counted(mistakes, "mistake")} in ${counted(games, "game")}`,
  examples: "My examples",
  puzzles: "Puzzles",
  /** @type {(share: string) => string} */
  rest: (share) => `The other ${share} went to smaller themes, or has no name.`,
  method:
    "A real decision is a move that cannot be taken back. Moves made by a hint are left out. Shares are of all that you gave away, and margins are at 95%.",
};

/** @type {(count: number) => string} */
const inGames = (count) => russian(count, "партии", "партиях", "партиях");

/** @type {typeof practiceEn} */
export const practiceRu = {
  practise: "Тренировка",
  about: "Задачи на ваши слабые места и повторение ваших ошибок",
  back: "К партии",
  aboutHint: "Подсказка. Каждая следующая говорит больше",
  solution: "Решение",
  next: "Следующая задача",
  skip: "Пропустить",
  again: "Ещё раз",
  own: "Из вашей партии",
  due: (count) => `на сегодня: ${count}`,
  grades: { easy: "Лёгкая задача", medium: "Средняя задача", hard: "Трудная задача" },
  questions: {
    choose: "Найдите лучший путь к следующей новой карте или сдаче.",
    turn_up: "Откройте карту без сдачи.",
    make_space: "Освободите столбец, пока не открылась новая карта.",
    send_home: "Соберите масть от короля до туза, пока не открылась новая карта.",
    win_ending: "Выиграйте это окончание.",
  },
  wrong: {
    choose: "Есть путь лучше.",
    turn_up: "После этого хода открыть карту без сдачи нельзя.",
    make_space: "После этого хода не освободить столбец, не открыв новую карту.",
    send_home: "После этого хода не собрать масть, не открыв новую карту.",
    win_ending: "После этого хода окончание не выиграть.",
  },
  right: "Решено!",
  nearly: "Это достаточно близко к варианту тренера.",
  comesBack: "Задача вернётся в другой день.",
  length: (moves) => `Это можно сделать за ${russian(moves, "ход", "хода", "ходов")}.`,
  markedCard: "Сходите отмеченной картой.",
  thinkOfStock: "Подумайте о колоде.",
  nextMove: (move) => `Дальше: ${move}.`,
  played: (move, points) => `Ваш ход в партии: ${move}. Потеря: ${points}.`,

  insights: "Выводы",
  noGames:
    "Сыграйте несколько партий, и здесь будет видно, какие ошибки обходятся вам дороже всего.",
  tooFew: (games, least) => `Партий пока мало, чтобы назвать слабое место: ${games} из ${least}.`,
  weakness: (name) => `Дороже всего вам обошлась ошибка «${name}».`,
  rival: (name) => `С новыми партиями вперёд может выйти «${name}».`,
  flawless: "Ни один вид ошибок ничего вам не стоил.",
  cost: (points, decisions, games) =>
    `Потеря шанса на победу на каждом настоящем решении, в пунктах: ${points}. Учтено: ${russian(decisions, "решение", "решения", "решений")} в ${inGames(games)}.`,
  trend: (games, kind, change) =>
    `Последние партии против предыдущих (по ${games}; ${kind}): ${change}.`,
  calls: { better: "Вы играете лучше.", worse: "Стало хуже.", same: "Явных перемен нет." },
  noTrend: (least) => `Чтобы увидеть перемены, нужно ${least} партий одного вида.`,
  cases: (mistakes, games) =>
    `${russian(mistakes, "ошибка", "ошибки", "ошибок")} в ${inGames(games)}`,
  examples: "Мои примеры",
  puzzles: "Задачи",
  rest: (share) => `Остальные ${share} приходятся на другие темы или не имеют названия.`,
  method:
    "Настоящее решение — ход, который нельзя вернуть другим ходом. Ходы по подсказке не учтены. Доли взяты от всех ваших потерь, погрешности даны для уровня 95%.",
};

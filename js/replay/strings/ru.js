import { count, trouble } from "../../host/ru-troubles.js";
import { RUSSIAN } from "../../table/ru.js";
import { gameTag } from "../../table/strings.js";
import { coach } from "./coach-ru.js";
import { russian as notes } from "./notes.js";
import { russian as story } from "./story.js";

const number = new Intl.NumberFormat("ru").format;
const moves = (n = 0) => count(n, { one: "ход", few: "хода", other: "ходов" });
const states = (n = 0) => count(n, { one: "состояние", few: "состояния", other: "состояний" });
const suitCount = (n = 0) => count(n, { one: "масть", few: "масти", other: "мастей" });
const step = (n = 0) => `Шаг ${number(n)}`;
const aside = (text = "") => text && ` (${text})`;

/** @type {Record<string, string>} */
const STOPS = {
  states: "исчерпан лимит состояний",
  seconds: "вышло время",
  memory: "не хватило памяти",
  cancel: "поиск остановлен",
};
const VERDICTS = { winnable: "выигрыш есть", lost: "проигрыш", unknown: "неизвестно" };

/** Typed moves are refused with their place in the text. */
function refusal(/** @type {import("../../host/outbox.js").Trouble} */ error) {
  const { line, token, place, move } = error.details;
  if (error.reason === "no_moves") return "В тексте нет ходов";
  if (token) return `Строка ${line}, ${token}: это не ход. Пишите так: 3>4, 3>4x2 или deal`;
  return place ? `Ход ${place} (${move}) невозможен. ${trouble(error)}` : trouble(error);
}

/** @type {(details: any) => string} */
const measured = (d) =>
  `${moves(d.moves)}; ${d.bound < d.moves ? `быстрее чем за ${number(d.bound)} выиграть нельзя` : "это кратчайший путь"}`;

/** @type {(details: any) => string} */
function shortened(d) {
  const what = d.step ? `Выигрыш с шага ${number(d.step)}` : "Выигрыш";
  return `${what} ${d.moves < d.before ? `сокращён: было ${number(d.before)}, стало` : "занимает"} ${measured(d)}.`;
}

/** @type {Record<string, (details: any) => string>} */
const notices = {
  trouble: refusal,
  searching: (d) => (d.states ? `Поиск: ${states(d.states)}…` : "Поиск…"),
  stopped: () => "Остановлено.",
  saved: (d) => `Сохранено в ${d.path}`,
  kept: (d) => `Партия теперь стоит на шаге ${number(d.step)} этого варианта.`,
  won: () => "Партия выиграна.",
  lost: (d) => `${step(d.step)}: выигрыша нет${aside(d.states ? states(d.states) : "")}.`,
  winnable: (d) => `${step(d.step)}: есть выигрыш за ${measured(d)} (${states(d.states)}).`,
  no_new_line: (d) => `${step(d.step)}: выигрыш есть, но новый не найден (${states(d.states)}).`,
  undecided: (d) => `${step(d.step)}: исход не выяснен (${states(d.states)}).`,
  checking: (d) =>
    `Проверка хода ${d.number} из ${d.total}${d.states ? `: ${states(d.states)}` : ""}…`,
  no_move: (d) => `${step(d.step)}: ходов нет.`,
  only_move: (d) => `На шаге ${number(d.step)} выигрыш сохраняет только один ход.`,
  checked(d) {
    const tally = Object.entries(d.tally).map(
      ([verdict, n]) => `${VERDICTS[/** @type {"lost"} */ (verdict)]} — ${n}`,
    );
    const again = d.again ? " Спросите ещё раз, чтобы искать дольше." : "";
    return `${moves(d.moves)} на шаге ${number(d.step)}: ${tally.join(", ")}.${again}`;
  },
  assessing: (d) => `Тренер смотрит партию: ход ${number(d.done)} из ${number(d.total)}…`,
  reviewing: (d) =>
    `Разбор: решено позиций — ${number(d.decided)} из ${number(d.total)}${d.states ? `; ${states(d.states)} на шаге ${number(d.step)}` : ""}…`,
  still_winnable: (d) => `Партию ещё можно выиграть за ${moves(d.moves)}.`,
  never_winnable: () => "Партия была проиграна с самого начала: ходы тут ни при чём.",
  losing_move: (d) => `${coach.unlucky(d.lost, d.words)}${d.bad_luck ? ` ${coach.badLuck}` : ""}`,
  losing_moves: (d) =>
    `Выигрыш упущен на одном из ходов с ${number(d.won + 1)} по ${number(d.lost)}. Позиции между ними поиск не решил.`,
  winnable_at: (d) => `На шаге ${number(d.won)} выигрыш был. Что было дальше, не выяснено.`,
  lost_from: (d) =>
    `С шага ${number(d.lost)} партия проиграна. Был ли выигрыш раньше, не выяснено.`,
  nothing_decided: () => "Поиск не решил ни одной позиции этой партии.",
  no_win: () => "Сократить можно только выигрывающий вариант.",
  shortening: (d) => `${shortened(d)} Поиск продолжается…`,
  shortened,
};

/** @type {import("./en.js").Strings} */
export const ru = {
  code: "ru",
  name: "Паучиха: разбор партии",
  table: RUSSIAN,
  playback: {
    first: "В начало",
    back: "Шаг назад",
    rewind: "Воспроизвести назад",
    play: "Воспроизвести",
    pause: "Пауза",
    forward: "Шаг вперёд",
    last: "В конец",
    speed: "Скорость",
    unit: "Шагов в секунду",
    rate: (speed) => `${number(speed)}/с`,
  },
  coach,
  notes,
  story,
  notices,
  number,
  verdicts: VERDICTS,
  waiting: "Ждём ответа…",

  title({ game, result }, length = 0) {
    const name = gameTag(RUSSIAN, game.variant);
    const rule = game.relaxed && "мягкое правило";
    if (!result) {
      const start = game.deal
        ? `Расклад ${game.deal}`
        : game.followed
          ? "Партия со стороны"
          : "Партия из позиции";
      const facts = [name, game.suits && suitCount(game.suits), rule, moves(length)];
      return [start, ...facts, game.won && "выиграна"].filter(Boolean).join(", ");
    }
    const effort = aside(`${states(result.states)}, ${ru.seconds(result.seconds)}`);
    const { deal, suits = 0, played } = result.origin ?? {};
    const facts = [name, suitCount(suits), rule, played && `после хода ${number(played)}`];
    const start = deal ? `Расклад ${deal}, ${facts.filter(Boolean).join(", ")}. ` : "";
    if (result.verdict === "winnable") return `${start}Выигрыш за ${moves(length)}${effort}`;
    return `${start}${result.stopped_by ? `Неизвестно: ${STOPS[result.stopped_by]}` : "Выигрыша нет"}${effort}`;
  },
  figures: {
    states: "Создано состояний",
    max_states: "Лимит состояний",
    expansions: "Раскрыто",
    duplicates: "Повторы",
    peak_frontier: "Наибольший фронт",
    depth: "Наибольшая глубина",
  },
  time: "Время",
  seconds: (seconds = 0) => `${seconds.toFixed(3).replace(".", ",")} с`,

  xray: "Рентген",
  tryMoves: "Играть отсюда",
  solve: "Спросить решатель",
  review: "Разобрать",
  reviewNote: "Найти ошибки, везение и ход, который проиграл партию",
  shorten: "Сократить",
  more: "Ещё",
  explanation: "Объяснение",
  tabs: { why: "Разбор", moves: "Ходы", choices: "Выбор" },
  charts: "Графики",
  copy: "Скопировать ходы",
  copied: (n = 0) => `Скопировано: ${moves(n)}.`,
  notCopied: "Браузер не дал скопировать. Скопируйте ходы из поля.",
  save: "Сохранить",
  saveNote: "Сохранить партию с вариантами рядом с блокнотом",
  download: "Скачать",
  leave: "Назад",
  answered: (at = 0) => `Готов ответ решателя для шага ${number(at)}.`,
  showAnswer: "Показать ответ",
  back: "К основной линии",
  keep: "Перенести в партию",
  keepNote: "Добавить этот вариант в партию и сделать эту позицию текущей",
  notation: "Запись ходов",
  notationNote: "Введите ходы: 3>4 deal",
  fromHere: "Отсюда",
  fromStart: "С начала",
  moveACard: "Сделайте ход",
  lines: {
    main: "Основная линия",
    solver: "Выигрыш решателя",
    coach: "Вариант тренера",
    variation: "Вариант",
  },
  fromStep: (line = "", at = 0) => `${line} с шага ${at}`,
  stop: "Стоп",
  showWin: "Показать выигрыш",
  goToLoss: (from = 0, to = 0) =>
    from === to ? `К проигрышному ходу ${number(to)}` : `К ходам ${number(from)}–${number(to)}`,

  moves: "Ходы",
  start: "Начало",
  deal: "Сдача",
  tags: { flip: (card = "") => `откр. ${card}`, home: (suit = "") => `дом ${suit}` },
  marks: {
    flip: (card = "") => `открывает ${card}`,
    home: (suit = "") => `масть ${suit} уходит в дом`,
  },
  loses: "Упускает выигрыш",
  fork: (line = "", at = 0, words = "", length = 0) =>
    `${line} с хода ${at}: ${words}, ${moves(length)}`,

  legalMoves: "Возможные ходы",
  byScore: (n = 0) => `${moves(n)}, по оценке`,
  check: "Проверить все",
  score: (score = 0) => `оценка ${score}`,
  next: "Следующий в этой линии",
  none: "Ходов нет.",
  noneAsWon: "Ходов нет: партия выиграна.",

  step: "Шаг",
  stepOf: (at = 0, last = 0) => `${step(at)} из ${number(last)}`,
  verdict: "Исход",
  series: { down: "Закрытые карты", empty: "Пустые столбцы", score: "Оценка (ниже — лучше)" },
  course: (title = "", first = 0, last = undefined) =>
    `${title}: в начале ${first}, в конце ${last ?? "пока неизвестно"}`,
  stretch: (from = 0, to = 0, verdict = "") => `Шаги с ${from} по ${to}: ${verdict}`,
};

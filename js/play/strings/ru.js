import { count, trouble } from "../../host/ru-troubles.js";
import { RUSSIAN } from "../../table/ru.js";
import { followRu } from "./follow.js";
import { practiceRu } from "./practice.js";
import { teachingRu } from "./teaching.js";

/** @type {(n: number) => string} */
const moves = (n) => count(n, { one: "ход", few: "хода", other: "ходов" });
/** @type {(n: number) => string} */
const actions = (n) => count(n, { one: "действие", few: "действия", other: "действий" });

/** @type {import("./en.js").Strings} */
export const ru = {
  code: "ru",
  name: "Паучиха",
  table: RUSSIAN,

  newGame: "Новая игра",
  restart: "Сначала",
  undo: "Отменить",
  redo: "Вернуть",
  coach: "Тренер",
  aboutCoach: "Совет тренера. Он видит только то, что видите вы",
  hint: "Подсказка",
  aboutHint: "Подсказка решателя. Он смотрит в закрытые карты",
  review: "Разбор",
  aboutReview: "Разберите эту партию с тренером и решателем.",
  reviewHelps: "Это считается подсказкой решателя.",
  unaidedAtStake:
    "Для этого нужен решатель, и победа уже не попадёт в строку «Без отмен и решателя».",
  reviewAnyway: "Всё равно разобрать",
  askAnyway: "Всё равно спросить",
  playOn: "Играть дальше",
  nothingToReview: "Сделайте несколько ходов, и их можно будет разобрать с тренером и решателем.",
  menu: "Настройки и статистика",
  help: "Справка",
  fullScreen: "Во весь экран",
  leaveFullScreen: "Выйти из полного экрана",
  noFullScreen: "Браузер не разрешает здесь полный экран.",
  close: "Закрыть",
  dismiss: "Скрыть",

  moves,
  deal: (deal) => `Расклад ${deal}`,
  customStart: "Из позиции",
  copyDeal: "Скопировать номер расклада",
  copied: "Номер расклада скопирован",
  notCopied: (deal) => `Браузер не дал скопировать. Номер расклада: ${deal}`,
  suitCount: (n) => count(n, { one: "масть", few: "масти", other: "мастей" }),
  levels: {
    easy: "Лёгкий",
    medium: "Средний",
    hard: "Трудный",
    any: "Любой",
    daily: "Расклад дня",
  },
  relaxedTag: "Мягкое правило",
  time: "Время",
  paused: "Время, пауза",
  verdicts: {
    pending: "Проверка…",
    winnable: "Можно выиграть",
    lost: "Проиграно",
    unknown: "Неизвестно",
  },

  welcome: "Нажмите на карту или перетащите её. Нажмите на колоду, чтобы сдать.",
  waiting: (n) => `Ждём ядро… В очереди ${actions(n)}.`,
  waitingOnPage: (n) => `Игра пока не отвечает… В очереди ${actions(n)}.`,
  restartedKernel: "Если оно перезапущено, выполните ячейку снова.",
  tabTo: (label) => `Клавиша Tab ведёт к кнопке «${label}».`,
  stopped: "Команда «spiderette play» остановлена.",
  runAgain:
    "Запустите её снова, чтобы продолжить с последнего сохранённого хода. Эту вкладку можно закрыть.",
  restartedServer: "Если ответа так и не будет, обновите страницу и повторите их.",
  move: ({ cards, onto, target: column }) => {
    if (!cards) return "Сдача из колоды";
    if (!onto) return `${cards} в пустой столбец ${column}`;
    // A card that is read aloud is in words, and here takes the accusative.
    const object = onto
      .replace(/а /, "у ")
      .replace(/^(туз|валет)/, "$1а")
      .replace("король", "короля");
    return `${cards} на ${object} в столбце ${column}`;
  },
  winsIn: (n) => `Победа за ${moves(n)}. Решатель видит закрытые карты.`,
  solver: "Решатель",
  plan: (n, reason) => (n === 1 ? `Этот ход ${reason}.` : `Его план за ${moves(n)} ${reason}.`),
  coachThinking: "Тренер думает…",
  chance: "Шанс тренера",
  aboutChance:
    "Как часто тренер выигрывает отсюда, не отменяя ходов и не видя закрытых карт. Можно сыграть и лучше.",
  searching: (states) =>
    `Ищем выигрыш… ${states ? count(states, { one: "позиция", few: "позиции", other: "позиций" }) : ""}`,
  seekingWayBack: "Эта позиция проиграна. Ищем, куда вернуться…",
  noLonger: "Эту партию уже не выиграть.",
  wasWinnable: (n) => `${moves(n)} назад выигрыш ещё был.`,
  never: "Эту партию нельзя было выиграть с самого начала.",
  lost: "Эта позиция проиграна. Был ли выигрыш раньше, неизвестно.",
  undecided: "Неизвестно: решатель не нашёл выигрыша, но и не доказал, что его нет.",
  failed: (cause) => `Поиск не удался: ${cause}`,
  obstacles: {
    no_moves: "Ходов больше нет.",
    no_way: "Пути дальше нет: оставшиеся ходы ни к чему не ведут.",
    dead_end: "Тупик: для сдачи нужна карта в каждом столбце, а карт осталось меньше.",
  },
  goBack: (n) => `Назад на ${moves(n)}`,
  findWayBack: "Найти, куда вернуться",
  searchLonger: "Искать дольше",
  stop: "Остановить",
  canFinish: "Все карты открыты, и решатель нашёл выигрыш.",
  finish: "Доиграть",
  finishing: "Доигрываем…",
  won: "Победа!",

  dealt: (cards) => `Сдано: ${cards.join(", ")}`,
  turned: (cards) => `Открыто: ${cards.join(", ")}`,
  undone: (move) => `Отменено: ${move}`,
  restarted: "Снова начало партии. «Вернуть» повторит ваши ходы.",
  jumped: (n) => `Позиция после хода ${n}`,
  through: " — ",

  game: "Пасьянс",
  gameNotes: {
    spiderette: "Одна колода и семь столбцов. Короткая партия.",
    spider: "Две колоды и десять столбцов. Долгая партия.",
    scorpion:
      "Одна колода. Кладут только в масть, а любую открытую карту переносят со всем, что на ней лежит.",
  },
  suits: "Масти",
  level: "Уровень",
  levelNotes: {
    easy: "Выигрыш есть. Такие расклады тренер выигрывает чаще всего.",
    medium: "Выигрыш есть. Тренер выигрывает такие расклады реже, чем лёгкие.",
    hard: "Выигрыш есть, но тренер, который видит то же, что и вы, находит его редко.",
    any: "Просто случайный расклад. Он может не сойтись.",
  },
  dealNumber: "Номер расклада",
  optional: "необязательно",
  typedNote: "У расклада по номеру нет уровня. Он может не сойтись.",
  badDeal: () =>
    "Номер расклада — целое число от 1, не длиннее 20 цифр, или метка PySolFC от ms1 до ms31999.",
  relaxed: "Мягкое правило: сдавать можно и при пустом столбце",
  start: "Начать",
  daily: "Расклад дня",
  dailyNote: (game, day) => `${game}, ${day}. Один для всех, и его можно выиграть.`,
  recent: "Недавние партии",
  page: (page, pages) => `Страница ${page} из ${pages}`,
  newest: "Самые новые партии",
  newer: "Более новые партии",
  older: "Более старые партии",
  oldest: "Самые старые партии",
  loading: "Загрузка…",
  noGames: "Партия появится здесь, когда вы её начнёте.",
  notSaving: "Этот стол не сохраняет партии и не ведёт статистику.",
  onTable: "На столе",
  outcomes: {
    damaged: "Не открывается",
    won: "Выиграна",
    won_elsewhere: "Выиграна не вручную",
    lost: "Проиграна",
  },
  remove: "Удалить",
  confirmRemove: "Удалить навсегда",
  download: "Скачать эту партию",
  open: "Открыть файл",
  notAGame: (name) => `${name}: файл слишком велик для сохранённой партии`,
  unreadable: (name) => `${name}: браузер не может прочитать файл`,

  settings: "Настройки",
  felt: "Сукно",
  back: "Рубашка",
  colours: {
    green: "Зелёный",
    blue: "Синий",
    wine: "Бордовый",
    slate: "Серый",
    red: "Красный",
    teal: "Бирюзовый",
    plum: "Сливовый",
  },
  fourColours: "Четырёхцветная колода",
  liveVerdict: "Показывать после каждого хода, можно ли выиграть (по закрытым картам)",
  chanceMeter: "Показывать шанс тренера на победу",
  language: "Язык",
  automatic: "Как в браузере",

  statistics: "Статистика",
  noStatistics: "Партий пока нет.",
  byNumber: "По номеру",
  tallyHeads: ["Побед", "Мин. ходов", "Мин. время"],
  played: (games, streak, best) =>
    `${count(games, { one: "партия", few: "партии", other: "партий" })}, серия ${streak} (рекорд ${best})`,
  unaided: "Без отмен и решателя",
  otherWins: "Прочие победы",
  talliesNote:
    "Победа засчитывается, только если её ходы сделали вы за столом. Подсказки тренера допустимы в обеих строках.",
  givenAway: "Упущенные шансы",
  givenAwayNote:
    "Во что обошлись ваши решения в каждой партии, без учёта везения. Это процентные пункты шанса самого тренера на победу. Чем меньше, тем лучше.",
  points: (n) => count(n, { one: "пункт", few: "пункта", other: "пунктов" }),
  pointsAxis: "пунктов за партию",
  gamesAxis: "партии по порядку",
  chartKey: (games) => `● выиграна, ○ не выиграна. Линия — среднее за последние ${games}.`,
  averageGivenAway: (points, games) =>
    games > 1
      ? `В среднем ${points} за последние ${count(games, { one: "партию", few: "партии", other: "партий" })}.`
      : `В последней партии: ${points}.`,
  assessing: (n) => `Тренер разбирает ваши партии. Осталось: ${n}…`,
  noneAssessed: "В сохранённых партиях нет ваших ходов для оценки.",
  reset: "Сбросить статистику",
  resetNote: "Все показатели начнутся с нуля. Партии и выигранные расклады дня сохранятся.",
  confirmReset: "Сбросить навсегда",
  keep: "Оставить",

  follow: followRu,
  teaching: teachingRu,
  practice: practiceRu,
  trouble,
  notSaved: "Партия не сохраняется, но играть можно.",
};

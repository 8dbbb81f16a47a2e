// The help panel's text. Its figures come from figures.js.

/**
 * @typedef {object} Help
 * @property {string} rules
 * @property {Record<string, { rules: string[], tips: string[], odds: string }>} games `odds` opens the answer `winnable`
 * @property {[string, [string, string][]]} controls
 * @property {Record<"page" | "notebook", string>} esc what that key does, by what is round the table
 * @property {string} tips
 * @property {string} tenth what the key 0 is for
 * @property {string} questions
 * @property {Record<"spider" | "winnable" | "levels" | "coach" | "hints" | "saving", [string, string]>} answers
 * @property {Record<"winnable" | "levels", string>} captions of the figures, for a game that has them
 * @property {string[]} winnableHeads
 */

/** Stands for the keys of the columns, which differ from game to game. */
export const COLUMN_KEYS = "1 …";

/**
 * Spiderette and Spider differ only in their numbers.
 * @param {{ runs: string, stock: string, columns: string }} words
 */
const spiderInEnglish = ({ runs, stock, columns }) => ({
  rules: [
    `Build ${runs} runs from king down to ace, each in one suit. A finished run goes home by itself.`,
    "A card goes on a card one rank higher, of any suit. Anything can go to an empty column.",
    "Several cards move together only as a run: one suit, descending by one.",
    "A face-down card turns up as soon as nothing covers it.",
    `The stock deals one card to each column, ${stock}.`,
    "You cannot deal while a column is empty, unless you chose the relaxed rule.",
  ],
  tips: [
    "Turn up face-down cards early, and prefer building in suit.",
    "An empty column is your best tool: use it to sort mixed cards before you fill it.",
    "Tidy up before each deal, because it buries every run.",
    `While stock is left, keep ${columns} cards on the table. With fewer you can never deal again.`,
  ],
  odds: "No, but most can by a player who sees every card.",
});

/** @type {typeof spiderInEnglish} */
const spiderInRussian = ({ runs, stock, columns }) => ({
  rules: [
    `Соберите ${runs} от короля до туза, каждый одной масти. Готовый ряд сам уходит в дом.`,
    "Карту кладут на карту любой масти на единицу старше. В пустой столбец можно положить что угодно.",
    "Несколько карт переносят вместе, только если это ряд: одна масть, по убыванию без пропусков.",
    "Закрытая карта открывается, как только на ней ничего не лежит.",
    `Из колоды ${stock}.`,
    "Пока есть пустой столбец, сдавать нельзя, если не выбрано мягкое правило.",
  ],
  tips: [
    "Открывайте закрытые карты пораньше и старайтесь класть в масть.",
    "Пустой столбец — главный помощник: разберите с ним смешанные масти, прежде чем занять.",
    "Наводите порядок перед сдачей: она накроет каждый ряд.",
    `Пока в колоде есть карты, держите на столе не меньше ${columns}. Иначе сдать уже не получится.`,
  ],
  odds: "Нет, но если видеть все карты, сходится большинство.",
});

/** @type {Record<string, Help>} */
export const HELP = {
  en: {
    rules: "rules",
    games: {
      spiderette: spiderInEnglish({
        runs: "four",
        stock: "three times, and then its last three cards to columns 1–3",
        columns: "seven",
      }),
      spider: spiderInEnglish({ runs: "eight", stock: "five times", columns: "ten" }),
      scorpion: {
        rules: [
          "Build four runs from king down to ace, each in one suit. A finished run goes home as soon as nothing covers it.",
          "A card goes only on the next higher card of its own suit. Only a king goes to an empty column.",
          "Any face-up card can move. It takes with it all that lies on it, in order or not.",
          "A face-down card turns up as soon as nothing covers it.",
          "The stock has three cards. You can deal them at any time, to columns 1–3.",
        ],
        tips: [
          "Turn up the face-down cards in columns 1–4 early.",
          "Nothing goes on an ace, so look at what a move leaves on top of a column.",
          "An empty column takes only a king. Choose the one that frees the most.",
          "Keep the stock until you are stuck: its three cards may give you a new move.",
        ],
        odds: "No. With four suits most cannot, even by a player who sees every card.",
      },
    },
    controls: [
      "Controls",
      [
        ["Click", "Send a card to its best place. Click it again for the next place."],
        ["Drag", "Put a card or a run where you choose."],
        ["← → ↑ ↓", "Choose a column, and a card in its run."],
        ["Enter", "Send the chosen card to its best place."],
        ["Space", "Pick the card up, or put it down."],
        [COLUMN_KEYS, "Move by column numbers: from, then to."],
        ["D", "Deal."],
        ["C", "The coach's hint, from the cards that you can see."],
        ["W", "Why not mine? The coach compares a move of yours with its own."],
        ["H", "The solver's hint, which looks at the hidden cards."],
        ["V", "Review the game so far: what was skill, and what was luck."],
        ["P", "Practise: a puzzle, or a mistake of your own. Escape leads back."],
        ["R", "Read the whole table to a screen reader."],
        ["Ctrl+Z", "Undo. With Shift, redo. On a Mac, use Cmd."],
        ["N", "New game."],
        ["F", "Full screen."],
      ],
    ],
    esc: {
      page: "Put the card back, close a dialog, or leave full screen.",
      notebook: "Put the card back, close a dialog, or give the keys back to the notebook.",
    },
    tenth: "0 is column 10.",
    tips: "Tips",
    questions: "Common questions",
    answers: {
      spider: [
        "How does Spiderette differ from Spider?",
        "Spider has 104 cards, ten columns and eight runs to build. Spiderette has 52 cards, seven columns laid out as in Klondike, and four runs. A game is shorter, with less room to recover. New game offers both, and Scorpion too.",
      ],
      winnable: [
        "Can every deal be won?",
        "Easy, Medium and Hard hold only deals that our solver has won.",
      ],
      levels: [
        "What do the levels mean?",
        "They grade winnable deals by how often the coach wins them, seeing only what you see.",
      ],
      coach: [
        "Coach or Hint?",
        "The coach sees only what you see, and says what its move is for. It plays the odds, so it can lose. Its chance is how often it wins itself, and not the best possible. Hint asks the solver, which looks at the hidden cards.",
      ],
      hints: [
        "Why does the solver's hint look odd?",
        "The solver sees the face-down cards and the stock, so it may prepare for a card that you cannot know of. Following its hints always wins. It says “lost” only when it has proof.",
      ],
      saving: [
        "Is my game saved?",
        "Yes, after every move and with its whole history, on the computer that runs the game. New game lists your recent games, and can download one or open a file.",
      ],
    },
    captions: {
      winnable: "These are its verdicts on the first numbered deals:",
      levels:
        "As a check, a different and simpler program, which also sees no face-down card and never undoes, wins this share of them:",
    },
    winnableHeads: ["Deals", "Winnable", "Lost", "Undecided"],
  },
  ru: {
    rules: "правила",
    games: {
      spiderette: spiderInRussian({
        runs: "четыре ряда",
        stock: "трижды сдают по карте в каждый столбец, а последние три карты — в столбцы 1–3",
        columns: "семи",
      }),
      spider: spiderInRussian({
        runs: "восемь рядов",
        stock: "пять раз сдают по карте в каждый столбец",
        columns: "десяти",
      }),
      scorpion: {
        rules: [
          "Соберите четыре ряда от короля до туза, каждый одной масти. Готовый ряд уходит в дом, как только на нём ничего не лежит.",
          "Карту кладут только на карту той же масти на единицу старше. В пустой столбец можно положить только короля.",
          "Переносить можно любую открытую карту. С ней переходит всё, что на ней лежит, в любом порядке.",
          "Закрытая карта открывается, как только на ней ничего не лежит.",
          "В колоде три карты. Их можно сдать в любой момент, в столбцы 1–3.",
        ],
        tips: [
          "Пораньше открывайте закрытые карты в столбцах 1–4.",
          "На туза ничего не кладут, поэтому смотрите, какая карта останется сверху после хода.",
          "В пустой столбец идёт только король. Выберите того, который освободит больше.",
          "Берегите колоду, пока есть ходы: её три карты могут дать новый ход.",
        ],
        odds: "Нет. С четырьмя мастями большинство не сходится, даже если видеть все карты.",
      },
    },
    controls: [
      "Управление",
      [
        ["Нажатие", "Отправить карту на лучшее место. Ещё одно нажатие — на следующее."],
        ["Перенос", "Перетащить карту или ряд, куда хотите."],
        ["← → ↑ ↓", "Выбрать столбец и карту в его ряду."],
        ["Enter", "Отправить выбранную карту на лучшее место."],
        ["Пробел", "Взять карту или положить её."],
        [COLUMN_KEYS, "Ход номерами столбцов: откуда, затем куда."],
        ["D (В)", "Сдать карты."],
        ["C (С)", "Совет тренера: только по открытым картам."],
        ["H (Р)", "Подсказка решателя: он смотрит в закрытые карты."],
        ["V (М)", "Разбор партии: где были ошибки, а где невезение."],
        ["R (К)", "Прочитать весь стол экранным диктором."],
        ["Ctrl+Z", "Отменить ход. С Shift — вернуть. На Mac — Cmd."],
        ["N (Т)", "Новая игра."],
        ["F (А)", "Во весь экран."],
      ],
    ],
    esc: {
      page: "Положить карту на место, закрыть окно или выйти из полного экрана.",
      notebook: "Положить карту на место, закрыть окно или вернуть клавиатуру блокноту.",
    },
    tenth: "0 — это столбец 10.",
    tips: "Советы",
    questions: "Частые вопросы",
    answers: {
      spider: [
        "Чем «Паучиха» отличается от «Паука»?",
        "В «Пауке» 104 карты, десять столбцов и восемь рядов. В «Паучихе» 52 карты, семь столбцов, разложенных как в «Косынке», и четыре ряда. Партия короче, а исправить ошибку труднее. В окне «Новая игра» есть оба пасьянса, а также «Скорпион».",
      ],
      winnable: [
        "Любой ли расклад сходится?",
        "На лёгком, среднем и трудном уровнях есть только расклады, которые выиграл наш решатель.",
      ],
      levels: [
        "Что означают уровни?",
        "Выигрышные расклады разделены по тому, как часто их выигрывает тренер, который видит только то, что видите вы.",
      ],
      coach: [
        "Тренер или подсказка?",
        "Тренер видит только то, что видите вы, и объясняет, зачем нужен ход. Он полагается на вероятности и может проиграть. Его шанс — это доля его собственных побед, а не предел возможного. Подсказку даёт решатель, который смотрит в закрытые карты.",
      ],
      hints: [
        "Почему подсказка решателя бывает странной?",
        "Решатель видит закрытые карты и колоду, поэтому может готовиться к карте, о которой вы не знаете. Его подсказки всегда ведут к победе. «Проиграно» он говорит, только если доказал это.",
      ],
      saving: [
        "Сохраняется ли партия?",
        "Да, после каждого хода и со всей историей, на компьютере, где запущена игра. В окне «Новая игра» есть недавние партии; там же можно скачать партию или открыть файл.",
      ],
    },
    captions: {
      winnable: "Вот его выводы о первых по номеру раскладах:",
      levels:
        "Для проверки: другая программа, попроще, которая тоже не видит закрытых карт и не отменяет ходов, выигрывает такую их долю:",
    },
    winnableHeads: ["Раскладов", "Сходится", "Не сходится", "Неизвестно"],
  },
};

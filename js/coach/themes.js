// The kinds of mistake in words. The keys, and the English, are those of `coach/themes.py`.

/** @type {Record<string, Record<string, { name: string, rule: string, lesson: string }>>} */
export const THEMES = {
  en: {
    lost_place: {
      name: "Stolen place",
      rule: "When two cards want one place, give it to the one whose move frees the most.",
      lesson:
        "A card on top is a place for just one other, so see what else could go on it before you cover it. Prefer a move that turns up a card or empties a column.",
    },
    hasty_king: {
      name: "Hasty king",
      rule: "Give an empty column to a king last, when no other card can use it.",
      lesson:
        "A king fits on no card, so it holds its column until its whole run goes home. Most other cards can move on and give the column back.",
    },
    unused_space: {
      name: "Sort, then fill",
      rule: "Use an empty column to sort your cards before you fill it.",
      lesson:
        "You can park cards in an empty column, move what lay under them, and take them out again. That costs nothing, and you cannot do it once the column is filled.",
    },
    wasted_space: {
      name: "Wasted space",
      rule: "Keep an empty column while you can, and then fill it with a card that can leave again.",
      lesson:
        "An empty column takes any card, so it is the best place for the next one that turns up. Try the moves that do not need it first.",
    },
    early_deal: {
      name: "Early deal",
      rule: "Before you deal, look for a way to turn up a card, even one that takes several moves.",
      lesson:
        "A deal covers the cards that you could have moved. A card that you turn up first may open more moves, and the stock will still be there.",
    },
    needless_move: {
      name: "It can wait",
      rule: "If a move turns up nothing and can be made later, turn up a card first.",
      lesson:
        "A move that cannot be taken back uses up a place. Once you have seen the new card, you may have a better use for that place, and if not, the move is still there.",
    },
    pinned_card: {
      name: "Pinned card",
      rule: "Move a card where it needs to go before you put another suit on it.",
      lesson:
        "Only cards of one suit move together, so a card under another suit is stuck. When you build a mixed pile, move the higher card first.",
    },
    wrong_suit: {
      name: "Wrong suit",
      rule: "Before you mix suits, see whether either card can be matched with its own suit.",
      lesson:
        "A run of one suit moves as one card, and only such a run goes home. Each change of suit in a pile takes another move and another place to undo.",
    },
  },
  ru: {
    lost_place: {
      name: "Чужое место",
      rule: "Если на одно место просятся две карты, отдайте его той, чей ход освобождает больше.",
      lesson:
        "На верхнюю карту можно положить только одну, поэтому сначала посмотрите, что ещё могло бы на неё лечь. Лучше тот ход, который открывает карту или освобождает столбец.",
    },
    hasty_king: {
      name: "Поспешный король",
      rule: "Отдавайте пустой столбец королю в последнюю очередь, когда другим картам он не нужен.",
      lesson:
        "Короля нельзя положить на карту, поэтому он занимает столбец, пока не соберётся весь его ряд. Другие карты чаще всего могут уйти и вернуть вам столбец.",
    },
    unused_space: {
      name: "Разбери, потом займи",
      rule: "Прежде чем занять пустой столбец, разберите с его помощью карты.",
      lesson:
        "В пустой столбец можно на время отложить карты, перенести то, что лежало под ними, и забрать их обратно. Это ничего не стоит, а с занятым столбцом так уже не выйдет.",
    },
    wasted_space: {
      name: "Столбец впустую",
      rule: "Берегите пустой столбец, пока можно, а потом кладите туда карту, которая сможет уйти.",
      lesson:
        "В пустой столбец ложится любая карта, так что для новой карты это лучшее место. Сначала попробуйте ходы, которым он не нужен.",
    },
    early_deal: {
      name: "Ранняя сдача",
      rule: "Перед сдачей поищите способ открыть карту, даже в несколько ходов.",
      lesson:
        "Сдача накрывает карты, которыми можно было пойти. Открытая до неё карта может дать новые ходы, а колода никуда не денется.",
    },
    needless_move: {
      name: "Это подождёт",
      rule: "Если ход ничего не открывает и его можно сделать позже, сначала откройте карту.",
      lesson:
        "Ход, который нельзя вернуть, тратит место. Увидев новую карту, вы можете найти этому месту лучшее применение, а если нет, ход никуда не денется.",
    },
    pinned_card: {
      name: "Прижатая карта",
      rule: "Перенесите карту куда нужно, прежде чем класть на неё чужую масть.",
      lesson:
        "Вместе переносятся только карты одной масти, поэтому карта под чужой мастью застревает. Строя стопку из разных мастей, сначала ходите старшей картой.",
    },
    wrong_suit: {
      name: "Не в масть",
      rule: "Прежде чем смешать масти, посмотрите, не найдётся ли для одной из двух карт пара своей масти.",
      lesson:
        "Ряд одной масти переносится как одна карта, и только такой ряд уходит со стола. На каждую смену масти в стопке потом уйдут лишний ход и лишнее место.",
    },
  },
};

"""Kinds of mistake, each with a name to remember, a rule, a lesson and an example.

`benchmarks/themes.py` measures how much of what players give away each accounts for.
"""

from typing import NamedTuple


class Theme(NamedTuple):
    """`rule` is one sentence. On `table`, an observation, `mistake` breaks it and `better` not."""

    name: str
    rule: str
    lesson: str
    table: str
    mistake: str
    better: str


THEMES = {
    "lost_place": Theme(
        "Stolen place",
        "When two cards want one place, give it to the one whose move frees the most.",
        "A card on top is a place for just one other, so see what else could go on it before you "
        "cover it. Prefer a move that turns up a card or empties a column.",
        "Deck: HHSS / Stock: 17 / KS QS 6S / ? 7S / ? ? 6S / ? ? ? 2H KH / ? ? ? ? JH 3S / "
        "? ? ? ? ? AS 9H / ? ? ? ? ? ? 3H QH JH",
        "1>2x1",
        "3>2x1",
    ),
    "hasty_king": Theme(
        "Hasty king",
        "Give an empty column to a king last, when no other card can use it.",
        "A king fits on no card, so it holds its column until its whole run goes home. Most other "
        "cards can move on and give the column back.",
        "Deck: HHSS / Stock: 24 / - / 9S / ? ? KH / ? ? 9H 8H 7H 6H / ? ? ? ? QS JH / "
        "? ? ? ? ? 3S / ? ? ? ? ? 3H",
        "3>1x1",
        "5>1x1 5>3x1",
    ),
    "unused_space": Theme(
        "Sort, then fill",
        "Use an empty column to sort your cards before you fill it.",
        "You can park cards in an empty column, move what lay under them, and take them out again. "
        "That costs nothing, and you cannot do it once the column is filled.",
        "Deck: HHSS / Stock: 10 / KH QH 8H 7S 6S 5S 4S 3S 2S AS / - / ? AS KS QH JH / "
        "? ? 8S 8H 3H 2H AH / ? ? KH QS JS TS / ? ? ? ? ? 2H AH 7H 6H / ? ? ? JH TH",
        "7>2x2",
        "5>2x3 3>5x2 2>3x3 7>2x2",
    ),
    "wasted_space": Theme(
        "Wasted space",
        "Keep an empty column while you can, and then fill it with a card that can leave again.",
        "An empty column takes any card, so it is the best place for the next one that turns up. "
        "Try the moves that do not need it first.",
        "Deck: HHSS / Stock: 24 / - / TH / ? ? 9H 8S / ? ? ? KH QH / ? ? ? ? 2S / "
        "? ? ? ? ? 4H / ? ? ? ? ? ? 4S",
        "5>1x1",
        "3>1x1 3>2x1",
    ),
    "early_deal": Theme(
        "Early deal",
        "Before you deal, look for a way to turn up a card, even one that takes several moves.",
        "A deal covers the cards that you could have moved. A card that you turn up first may open "
        "more moves, and the stock will still be there.",
        "Deck: HHSS / Stock: 24 / QS / ? 5S / ? ? 8S / ? ? ? 5S / ? ? ? ? 7H / ? ? ? ? ? 7S / "
        "? ? ? ? ? ? 5H",
        "deal",
        "6>3x1",
    ),
    "needless_move": Theme(
        "It can wait",
        "If a move turns up nothing and can be made later, turn up a card first.",
        "A move that cannot be taken back uses up a place. Once you have seen the new card, you "
        "may have a better use for that place, and if not, the move is still there.",
        "Deck: HHSS / Stock: 17 / 6S 4S / TH 9H 8H 7H / ? 2S / ? ? 6S / ? ? ? 9S 8S 7H 6H 3H 2H / "
        "? ? ? ? ? 3H 2H 7S / ? ? ? ? ? ? 2S",
        "5>1x2",
        "4>6x1",
    ),
    "pinned_card": Theme(
        "Pinned card",
        "Move a card where it needs to go before you put another suit on it.",
        "Only cards of one suit move together, so a card under another suit is stuck. When you "
        "build a mixed pile, move the higher card first.",
        "Deck: HHSS / Stock: 24 / 9H / ? TH / ? ? 8S / ? ? ? KH / ? ? ? ? 2S / ? ? ? ? ? 4H / "
        "? ? ? ? ? ? 4S",
        "3>1x1",
        "1>2x1 3>1x1",
    ),
    "wrong_suit": Theme(
        "Wrong suit",
        "Before you mix suits, see whether either card can be matched with its own suit.",
        "A run of one suit moves as one card, and only such a run goes home. Each change of suit "
        "in a pile takes another move and another place to undo.",
        "Deck: HHSS / Stock: 24 / QH JH / 9S / ? ? 3S / ? ? ? 4S / ? ? ? 3H / ? ? ? ? ? 3S / "
        "? ? ? ? ? ? 9S 8S",
        "5>4x1",
        "3>4x1",
    ),
}

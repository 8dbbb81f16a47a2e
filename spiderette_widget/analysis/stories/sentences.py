"""All that a story says, as keys and details. A widget translates the same keys."""

from collections.abc import Sequence
from typing import NamedTuple

Detail = int | str | tuple[int, ...] | tuple[str, ...]

SENTENCES = {
    # The clauses of a chapter's aim.
    "dig_out": "dig out {columns}",
    "turn_up": "turn up {cards} in {columns}",
    "turn_up_many": "turn up {count} cards",
    "empty": "empty {columns}",
    "build": "build {run}",
    "build_by_space": "use a space to build {run}",
    "make_space_and_build": "make a space in {columns} and use it to build {run}",
    "rearrange": "rearrange the cards",
    "fill": "fill every column",
    "complete": "send a run of {suit} home",
    "complete_by_space": "use a space to send a run of {suit} home",
    "complete_many": "send {count} runs home",
    "win": "send the last run home",
    "win_many": "send the last {count} runs home",
    "deal": "take the {nth} deal",
    "deal_many": "take {count} deals in a row",
    "prepare": "take the {nth} deal, having prepared for {cards}",
    # What a move does for a card that does not show yet.
    "place_for_hidden": "uncovers {card} for {other}, which is still face down in column {column}",
    "place_for_stock": "uncovers {card} for {other}, which comes with the {nth} deal",
    "frees_for_hidden": "frees {card} to go on {other}, still face down in column {column}",
    "frees_for_stock": "frees {card} to go on {other}, which comes with the {nth} deal",
    "catches": "leaves {card} on top of column {column}, where the {nth} deal puts {other}",
    # The rest are whole sentences. These sum up a win.
    "won": "The game is already won.",
    "wins": "This line wins in {moves}.",
    "first_space": "The first space comes at move {move}, in column {column}.",
    "first_run": "The first run, of {suit}, goes home at move {move}, with {deals} to come.",
    "first_run_late": "No run goes home until the stock is dealt: the first is at move {move}.",
    "all_shown": "The last face-down card turns up at move {move}.",
    "foresees": "The line makes {moves} for cards that do not show yet.",
    "undecided": "The search proved neither a win nor a loss, so there is nothing to explain.",
    # These say why a position is lost.
    "no_move": "No move is legal.",
    "dead_end": "Too few cards are left on the table to fill every column, so no deal is possible.",
    "all_stuck": "No line wins, because {count} cards are stuck: they can never move. "
    "Every column has one, so there is never a space.",
    "some_stuck": "No line wins, because {count} cards are stuck: "
    "they lie deepest in {columns}, and can never move.",
    "one_stuck": "No line wins, because {card}, the deepest card of column {column}, "
    "can never move.",
    "none_stuck": "No line wins, though every card on the table moves in some line.",
    "none_proven": "No line wins, but no single card is proven to be stuck.",
    "needs_rank": "{card}, stuck in column {column}, needs {a_rank} or a space.",
    "needs_card": "{card}, stuck in column {column}, needs {other}.",
    "needs_space": "{card}, stuck in column {column}, needs a space or a whole run on it, "
    "and never gets either in time.",
    "kings_wait": "The kings that are stuck in {columns} each need a space or a whole run on them, "
    "and never get either in time.",
    "all_buried": "Every {kind} lies under a stuck card, in {columns}.",
    "only_buried": "That card lies under a stuck card, in {columns}.",
    "some_buried": "{several} {kinds} lie under stuck cards, in {columns}.",
    "one_buried": "One {kind} lies under a stuck card, in {columns}.",
    "rest_late": "No other is ever on top of another column when {card} can be picked up.",
    "all_late": "No {kind} is ever on top of another column when {card} can be picked up.",
    "only_late": "That card, now in column {column}, "
    "is never on top of another column when {card} can be picked up.",
    "furthest": "The furthest line seen takes {moves}, sends {runs} home "
    "and leaves {hidden} face down.",
    "no_further": "No line seen turns up a card or sends a run home.",
    "locks": "That move locks in {cards}: no line moves it again.",
    "locks_more": "That move locks in {count} cards, among them {cards}: no line moves them again.",
    # These compare two lines.
    "same_lines": "The two lines are the same.",
    "goes_on": "The lines agree for {moves}, and only the {nth} goes on.",
    "part": "The lines part at move {move}.",
    "only_turns_up": "Only the {nth} has turned up {cards} in {columns}.",
    "turns_up_more": "The {nth} has turned up {count} cards that the other has not.",
    "more_home": "The {nth} has {runs} more at home.",
    "only_space": "Only the {nth} makes a space, in {columns}.",
    "more_linked": "The {nth} has more cards on their own suit: {count} against {other}.",
    "arranged": "Both have turned up the same cards, and have arranged them differently.",
    "shorter": "In this part the {nth} takes {moves} fewer.",
    "meet": "Both reach the same position.",
    "only_wins": "Only the {nth} wins.",
    "stops": "The {nth} has ended.",
}

_SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
_RANKS = "ace two three four five six seven eight nine ten jack queen king".split()  # noqa: SIM905
_ORDINALS = ("first", "second", "third", "fourth", "fifth")
_COUNTED = {"moves": "move", "deals": "deal", "runs": "run", "hidden": "card"}


class Sentence(NamedTuple):
    """A key of `SENTENCES`, and its details. A detail's name says how it is written:

    - `card`, `other` and `run` are names such as "7♥", and `cards` is a tuple of them;
    - `columns` is a tuple of numbers, `suit` a letter, and `nth` an ordinal from 1;
    - `moves`, `deals`, `runs` and `hidden` are counts, which are written with their noun;
    - `several` is a count from 2 to 8, which is written as a word;
    - `kind` is a rank from 1 or a card's name, and also gives `kinds` and `a_rank`.
    """

    key: str
    details: dict[str, Detail]

    def __str__(self) -> str:
        words = {name: _written(name, value) for name, value in self.details.items()}
        if kind := words.get("kind"):
            plural = f"{kind}es" if kind == "six" else f"{kind}s"
            words["kinds"] = plural if kind in _RANKS else f"copies of {kind}"
            words["a_rank"] = f"an {kind}" if kind == "eight" else f"a {kind}"
        return SENTENCES[self.key].format(**words)


def say(key: str, **details: Detail) -> Sentence:
    return Sentence(key, details)


def _written(name: str, value: Detail) -> str:
    if isinstance(value, tuple):
        noun = "column" + "s" * (len(value) > 1) + " " if name == "columns" else ""
        return noun + listed(list(map(str, value)))
    if isinstance(value, str):
        return _SUITS[value] if name == "suit" else value
    if name in _COUNTED:
        return f"{value or 'no'} {_COUNTED[name]}" + "s" * (value > 1)
    if name == "several":
        return _RANKS[value - 1].capitalize()
    if name in ("kind", "nth"):
        return (_RANKS if name == "kind" else _ORDINALS)[value - 1]
    return f"{value:,}"


def listed(words: Sequence[str]) -> str:
    """Such as "a, b and c"."""
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def prose(sentences: Sequence[Sentence]) -> str:
    return " ".join(map(str, sentences))

"""What a move did, in terms of cards rather than column numbers."""

from typing import NamedTuple

from ..rules.cards import KING, Card, Pile
from ..rules.move_words import in_words
from ..rules.moves import Move, carried
from ..rules.positions import Position


class Event(NamedTuple):
    """The cards that a move took or dealt, where they went, and what followed by itself."""

    move: Move
    cards: Pile
    onto: Card | None
    turned_up: Pile
    suits_home: tuple[str, ...]
    words: str
    """Such as "7♥–5♥ onto 8♥", "K♠ to empty column 3" or "Deal"."""


def describe(before: Position, move: Move) -> Event:
    """The event of a legal move from `before`."""
    move, after = before.apply(move)
    onto = None
    if not move.is_deal:
        cards = before.columns[move.source - 1][-move.count :]
        if under := before.columns[move.target - 1]:
            onto = under[-1]
    else:
        cards = before.stock[: before.rules.columns]
    piled = carried(before.columns, before.stock, move)
    suits_home = tuple(
        ace.suit
        for pile, left in zip(piled, after.columns, strict=True)
        for ace in pile[len(left) :][::-KING]
    )
    turned_up = tuple(
        new[-1]
        for old, new in zip(before.columns, after.columns, strict=True)
        if 0 < len(new) <= len(old) and not old[len(new) - 1].face_up
    )
    words = "Deal" if move.is_deal else in_words(before.columns, move)
    return Event(move, cards, onto, turned_up, suits_home, words)

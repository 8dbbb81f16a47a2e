"""Which physical card lies where, so that a table can follow each one from move to move.

A card's id is its place at the start of the game, and so says nothing of its face.
"""

from collections import Counter
from itertools import count, islice
from typing import NamedTuple

from ..rules.cards import DECKS, KING, Card
from ..rules.moves import Move, carried
from ..rules.positions import Position

Ids = tuple[int, ...]


class CardIds(NamedTuple):
    """The ids, from 0, in piles of the same shape as a position's. A home runs from king to ace."""

    columns: tuple[Ids, ...]
    stock: Ids
    homes: tuple[Ids, ...]

    @classmethod
    def first(cls, start: Position) -> "CardIds":
        ids = count()
        columns = tuple(tuple(islice(ids, len(column))) for column in start.columns)
        stock = tuple(islice(ids, len(start.stock)))
        return cls(columns, stock, tuple(tuple(islice(ids, KING)) for _ in range(start.runs_home)))

    def after(self, move: Move, position: Position) -> "CardIds":
        """The ids once `move`, which has its count, has led to `position`."""
        columns, homes = carried(self.columns, self.stock, move), self.homes
        for index, cards in enumerate(position.columns):
            while len(cards) < len(columns[index]):
                homes += (columns[index][-KING:],)
                columns[index] = columns[index][:-KING]
        return CardIds(tuple(columns), self.stock[len(columns) * move.is_deal :], homes)


def faces(start: Position) -> tuple[Card, ...]:
    """The face of each id, for a game that begins at `start`."""
    cards = [Card(c.rank, c.suit) for pile in (*start.columns, start.stock) for c in pile]
    in_play = Counter(start.observed().deck)
    # A position does not record the suits at home, so take those of the smallest deck that fits.
    decks = [deck * start.rules.decks for deck in DECKS.values()]
    deck = next((deck for deck in decks if in_play <= Counter(deck)), decks[-1])
    at_home = islice((Counter(deck) - in_play).elements(), start.runs_home)
    return (*cards, *(Card(rank, suit) for suit in at_home for rank in range(KING, 0, -1)))

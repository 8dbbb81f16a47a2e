"""Estimates of the cost of winning. A heuristic is a function of a position."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import pairwise

from ..rules.cards import KING, Card, Pile
from ..rules.positions import Position

Heuristic = Callable[[Position], float]


def links(column: Pile) -> Iterator[tuple[Card, bool]]:
    """Each card, and whether it is linked: directly on the next higher card of its own suit.

    Which way up the two lie makes no difference, so turning a card up changes no link.
    """
    rank, suit = 0, ""
    for card in column:
        yield card, card.rank == rank - 1 and card.suit == suit
        rank, suit, _ = card


@lru_cache(maxsize=2**14)  # A move changes two columns, so most have been counted before.
def loose_cards(column: Pile) -> int:
    """How many cards of a column, kings aside, are not linked."""
    return sum([not linked and card.rank != KING for card, linked in links(column)])


def zero(position: Position) -> int:
    """No estimate at all. It suits every goal and cost, and turns A* into uniform cost."""
    return 0


def lower_bound(position: Position) -> int:
    """The deals left, plus the loose cards on the table. Consistent for winning.

    A card is loose if it is no king and does not lie directly on the next higher card of its own
    suit. The bound is 0 at a win, and no move lowers it by more than 1:

    - A move changes what lies under one card only, so at most one stops being loose.
    - A deal leaves one deal fewer, and changes what lies under no card already on the table.
    - A run that goes home holds no loose card, and turning a card up changes nothing.

    Every move costs at least 1, so h(before) <= cost + h(after). Adding that up along a winning
    line shows that the bound is admissible too.
    """
    return position.deals_left + sum(map(loose_cards, position.columns))


def card_bound(position: Position) -> int:
    """The stock, plus the cards not yet linked down to a king. Consistent at a cost per card.

    Whether a card is linked down to a king depends only on what lies beneath it, so a move or a
    deal of n cards lowers the count by at most n. A run that goes home was not counted.
    """
    total = len(position.stock)
    for column in position.columns:
        settled = False
        for card, linked in links(column):
            settled = card.rank == KING or (settled and linked)
            total += not settled
    return total


def digging(position: Position) -> int:
    """`lower_bound`, plus 1 for each face-down card and each card on one that is no higher.

    Such cards tend to cost a spare move, but need not, so this is not admissible.
    """
    awkward = sum(
        upper.rank >= lower.rank for column in position.columns for lower, upper in pairwise(column)
    )
    return lower_bound(position) + position.face_down + awkward


def disorder(position: Position) -> int:
    """A score of how untidy the table is, several times the true cost. Not admissible."""
    columns = sum(map(_column_disorder, position.columns))
    return columns + 4 * position.face_down + 5 * (position.rules.homes - position.runs_home)


@lru_cache(maxsize=2**14)
def _column_disorder(column: Pile) -> int:
    """4 for a column in use, and 10 or more for each card that is not linked to the one beneath."""
    total, breaks, lowest = 4 * bool(column), 0, KING
    for lower, upper in pairwise(column):
        lowest, step = min(lowest, lower.rank), lower.rank - upper.rank
        if step != 1 or lower.suit != upper.suit:
            total += 10 if step == 1 else 14 if step > 1 else 12
            total += 4 * (upper.rank >= lowest) + 6 * (upper.rank == KING) + breaks
            breaks += 1
    return total

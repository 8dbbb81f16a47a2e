"""The pattern database of the card game. docs/teaching.md proves that it is admissible.

A pattern keeps the order of the runs in each column, and what each run needs and offers. In its
game there is always room to put a run aside, and a card that has been uncovered stays in reach.
"""

from functools import lru_cache

from ..rules.cards import FACES, KING, Card, Pile
from ..rules.positions import Position
from .heuristics import links, lower_bound

Run = tuple[int, int]
"""What it needs in reach to leave with no spare move, and what it brings in reach, as bits."""
Pattern = tuple[tuple[tuple[Run, ...], ...], int]
"""The columns, and what is in reach."""

_MOST_SPARE = 4
"""The search of a pattern stops here, which keeps a whole deal of Spider quick."""
_PRESENT = {card[:2]: 1 << 2 * number for number, card in enumerate(FACES)}
"""A card's bit. The next higher one says that it ends a run, and so has room for another."""


class CardPatterns:
    """`lower_bound`, plus the spare moves that a position's pattern needs.

    There are too many patterns to list, so each is solved when it is first looked up.
    """

    __name__ = "pattern_database"

    def __call__(self, position: Position) -> int:
        if position.rules.lifts_any:  # A loose card can then ride away on another.
            return lower_bound(position)
        columns = tuple(sorted(map(_runs, filter(None, position.columns))))
        return lower_bound(position) + _spare_moves((columns, _offered(position.stock)))

    def __repr__(self) -> str:
        return "<The pattern database of the card game>"


@lru_cache(maxsize=64)
def _offered(stock: Pile) -> int:
    return sum({3 * _PRESENT[card[:2]] for card in stock})


@lru_cache(maxsize=2**14)
def _runs(column: Pile) -> tuple[Run, ...]:
    runs: list[list[Card]] = []
    for card, linked in links(column):
        if not linked:
            runs.append([])
        runs[-1].append(card)
    return tuple(
        (_needs(run[0]), sum(_PRESENT[card[:2]] for card in run) + 2 * _PRESENT[run[-1][:2]])
        for run in runs
    )


def _needs(card: Card) -> int:
    """A king leaves by going home with its whole suit, and any other card by being linked."""
    if card.rank == KING:
        return sum(bit for (_, suit), bit in _PRESENT.items() if suit == card.suit)
    return 2 * _PRESENT[card.rank + 1, card.suit]


@lru_cache(maxsize=2**16)
def _spare_moves(pattern: Pattern) -> int:
    """Breadth-first, where a move puts aside a run that cannot leave otherwise."""
    level = {_cleared(pattern)}
    for spare in range(_MOST_SPARE):
        if not all(columns for columns, _ in level):
            return spare
        level = {
            _cleared(((*columns[:at], column[:-1], *columns[at + 1 :]), reach))
            for columns, reach in level
            for at, column in enumerate(columns)
        }
    return _MOST_SPARE


def _cleared(pattern: Pattern) -> Pattern:
    """Without the runs that can leave. The lowest run of a column is in nobody's way."""
    columns, reach = list(pattern[0]), pattern[1]
    before = None
    while reach != before:
        before = reach
        for at, column in enumerate(columns):
            while column:
                needs, offers = column[-1]
                reach |= offers
                if len(column) > 1 and needs & ~reach:
                    break
                column = column[:-1]
            columns[at] = column
    return tuple(filter(None, columns)), reach

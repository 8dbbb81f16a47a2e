"""What a move does to an observation, as far as that can be known before it is made."""

from collections.abc import Sequence
from itertools import accumulate

from ..rules.cards import HIDDEN, KING, Pile
from ..rules.legality import settled
from ..rules.moves import Move, carried
from ..rules.observations import Observation


def foresee(seen: Observation, move: Move) -> Observation:
    """The table after a legal move, before any card shows: none is dealt, and none turns up."""
    if not (move.source and move.target and move.count):
        return seen
    columns, deck = carried(seen.columns, (), move), seen.deck
    for index in (move.source - 1, move.target - 1):
        pile, columns[index] = columns[index], settled(columns[index])
        for ace in pile[len(columns[index]) :][::-KING]:
            deck = deck.replace(ace.suit, "", 1)
    return Observation.unchecked(tuple(columns), seen.stock, deck, seen.rules)


def foreseen_tables(seen: Observation, line: Sequence[Move]) -> list[Observation]:
    """The table before each move of a line, and after the last."""
    return list(accumulate(line, foresee, initial=seen))


def turning_columns(table: Observation) -> list[int]:
    """The columns of a foreseen table, from 1, in which a card is about to turn up."""
    return [number for number, column in enumerate(table.columns, 1) if is_turning(column)]


def is_turning(column: Pile) -> bool:
    """Whether the top card of a foreseen column is about to turn up."""
    return column[-1:] == (HIDDEN,)


def shows_cards(seen: Observation, move: Move) -> bool:
    return move.is_deal or any(map(is_turning, foresee(seen, move).columns))


def can_take_back(seen: Observation, move: Move) -> bool:
    """Whether one more move would bring back this table, after a legal one that shows no card."""
    after, back = foresee(seen, move), Move(move.target, move.source, move.count)
    return after.deck == seen.deck and back in after.legal_moves()

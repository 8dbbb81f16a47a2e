"""What a move does to an observation, as far as that can be known before it is made."""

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


def is_turning(column: Pile) -> bool:
    """Whether the top card of a foreseen column is about to turn up."""
    return column[-1:] == (HIDDEN,)


def shows_cards(seen: Observation, move: Move) -> bool:
    return move.is_deal or any(map(is_turning, foresee(seen, move).columns))


def can_take_back(seen: Observation, move: Move) -> bool:
    """Whether one more move would bring back this table, after a legal one that shows no card."""
    after, back = foresee(seen, move), Move(move.target, move.source, move.count)
    return after.deck == seen.deck and back in after.legal_moves()

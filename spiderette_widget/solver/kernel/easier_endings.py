"""A quick proof that the easier game is lost, when there is no room and at most one deal to come.

It digs every column as if no other took a place from it. If even that makes no room and sends no
run home, no order of moves does. That spares a state for each set of feet that can be lifted.
"""

from ...kernels.arrays import Array
from ...kernels.codes import RANK
from ...kernels.shape import COLUMNS, DEALS, LAST_DEAL
from ..boards import FACE, ROW, STOCK
from . import easier_states as e
from .board import run_base
from .easier_shuffles import with_spare
from .easier_states import EACH_RANK, FIXED_BITS, STATE_SIZE, bit_of, foot

_LAST_CARDS = STOCK + COLUMNS * (DEALS - 1)
# The two states above the one in question hold each column's pile, and the places that it took.
# Once it is blocked, `DUG` has the piles as low as they get, and `PLACES` every place that opens.
DUG, _TAKEN = STATE_SIZE, 2 * STATE_SIZE
PLACES = DUG + COLUMNS


def is_blocked(board: Array, states: Array, at: int) -> bool:
    if states[at + e.ROOM] or states[at + e.PHASE] & ~16:
        return False
    for column in range(COLUMNS):
        states[at + DUG + column], states[at + _TAKEN + column] = states[at + column], 0
    places, cards = states[at + e.SPARE] & 7 * with_spare(states, at), 0
    for covered in range(0, LAST_DEAL + 1 if states[at + e.PHASE] else 1, LAST_DEAL):
        for column in range(covered):
            card = board[_LAST_CARDS + column]
            if states[at + column] == 0 or is_owed(states, at, (card & RANK) - 1):
                return False
            places, cards = places + (1 << 4 * ((card & RANK) - 1)), cards | bit_of(card)
        places, cards = dig_all(board, states, at, covered, places, cards)
        if places < 0:
            return False
    for suit in range(e.SUITS):
        if (cards >> suit | e.ranks_of(states[at + e.FREE + suit])) & EACH_RANK == EACH_RANK:
            return False
    undug, states[at + PLACES] = 0, places
    for column in range(COLUMNS):
        undug |= states[at + DUG + column]
    return undug > 1


def is_owed(states: Array, at: int, rank: int) -> bool:
    """Whether a card of this rank is parked for want of a place, so that one would make room."""
    return bool(states[at + e.SPARE] >> 4 * rank & 8 == 0)


def dig_all(
    board: Array, states: Array, at: int, covered: int, places: int, cards: int
) -> tuple[int, int]:
    """The places by rank, or -1 if room may be made, and the cards that may be open.

    So many columns are `covered` by the last deal, and wait for a place for its card.
    """
    before = -1
    while before != places:
        before = places
        for column in range(COLUMNS):
            if column < covered and places >> 4 * (board[_LAST_CARDS + column] & RANK) & 15 == 0:
                continue
            pile = states[at + DUG + column]
            while pile:
                card = foot(board, pile, column)
                cards |= bit_of(card)
                if (places - states[at + _TAKEN + column]) >> 4 * (card & RANK) & 15 == 0:
                    break
                if pile == 1:
                    return -1, cards
                if pile >= ROW:
                    shift = FIXED_BITS + 8 * e.last_deal_on(pile)
                    top, pile = pile >> shift & 15, pile & (1 << shift) - 1
                else:
                    top, base = (
                        board[column * ROW + pile - 2] & RANK,
                        run_base(board, column, pile - 1),
                    )
                    for index in range(base, pile - 1):
                        cards |= bit_of(board[column * ROW + index] & FACE)
                    pile = base + 1
                if pile == 0 or is_owed(states, at, top - 1):
                    return -1, cards
                if top - 1 != card & RANK:
                    states[at + _TAKEN + column] += 1 << 4 * (card & RANK)
                    places += 1 << 4 * (top - 1)
            states[at + DUG + column] = pile
    return places, cards

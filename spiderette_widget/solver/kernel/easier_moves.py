"""The moves of the easier game: lifting a foot, sending a run home, and dealing.

A function that lists moves writes the states that they lead to from the index `to` on, and returns
the index after the last.
"""

from ...kernels.arrays import Array
from ...kernels.codes import RANK
from ...kernels.primitives import copy_items
from ...kernels.shape import COLUMNS, DEALS
from ...rules.cards import KING
from ..boards import RELAXED, ROW, STOCK
from . import easier_states as e
from .board import fits
from .easier_shuffles import narrow, shuffle
from .easier_states import (
    CURSOR,
    EACH_RANK,
    FIXED_BITS,
    STATE_SIZE,
    add_place,
    bit_of,
    foot,
    take_place,
)


def loosen(board: Array, states: Array, at: int) -> int:
    """Lift each foot that could move and come back. Return the cards that can move then."""
    going, shown, lifted = 0, 0, True
    while lifted:
        going, shown, lifted = shuffle(states, at), states[at + e.MAYBE], False
        for column in range(COLUMNS):
            pile = states[at + column]
            bit = bit_of(foot(board, pile, column))
            shown |= bit
            if going & bit and (pile == 1 or (1 < pile < ROW and fits(board, column, pile - 1))):
                free_foot(board, states, at, column)
                uncover(board, states, at, column)
                lifted = True
    # Only an open card is bare or parked. Without this, like states would pass for unlike.
    states[at + e.BARE] &= shown
    states[at + e.PARKED] &= e.ranks_of(states[at + e.OPEN]) | e.EMPTY
    return going


def free_foot(board: Array, states: Array, at: int, column: int) -> None:
    """The first half of a lift: the foot takes a place or a column."""
    card = foot(board, states[at + column], column)
    e.set_free(states, at, card)
    take_place(states, at, card & RANK)
    if states[at + column] == 1 or states[at + e.PARKED] & e.EMPTY:
        states[at + e.PARKED] |= 1 << 4 * (card & RANK)


def uncover(board: Array, states: Array, at: int, column: int) -> None:
    """The second half of a lift: what the foot lay on is open."""
    pile = states[at + column]
    if pile < ROW:
        states[at + e.BURIED] ^= e.fixed_key(board, column, pile - 1)
        e.show(board, states, at, column, pile - 1)
        return
    shift = FIXED_BITS + 8 * e.last_deal_on(pile)
    high, top = pile >> shift + 4, pile >> shift & 15
    states[at + column] = pile & (1 << shift) - 1
    add_place(states, at, top - 1)
    if states[at + column] == 0:
        states[at + e.ROOM] += 1
        take_place(states, at, high - 1)
        states[at + e.PARKED] |= e.EMPTY if top == high else 1 << 4 * (high - 1)
    states[at + e.BARE] |= 15 * (1 << 4 * top & EACH_RANK)
    ladder = EACH_RANK & (1 << 4 * high) - (1 << 4 * top)
    states[at + e.OPEN] += ladder
    for suit in range(e.SUITS):
        states[at + e.MAYBE] |= (e.ranks_of(states[at + e.FREE + suit]) & ladder) << suit


def copy(states: Array, at: int, to: int) -> None:
    copy_items(states, at, states, to, STATE_SIZE)


def list_lifts(board: Array, states: Array, at: int, to: int, going: int) -> int:
    for column in range(COLUMNS):
        card = foot(board, states[at + column], column)
        if card and going & bit_of(card):
            copy(states, at, to)
            free_foot(board, states, to, column)
            narrow(states, to)
            uncover(board, states, to, column)
            to += STATE_SIZE
    return to


def list_finishes(board: Array, states: Array, at: int, to: int) -> int:
    """Send a run home, on a king that is free or is a column's foot."""
    for suit in range(e.SUITS):
        missing = EACH_RANK & ~(states[at + e.MAYBE] >> suit)
        if missing == 0:
            copy(states, at, to)
            states[to + e.PARKED] |= e.EMPTY
            to = send_home(states, to, suit)
        if missing & (1 << 4 * KING) - 1 == 0:
            for column in range(COLUMNS):
                if foot(board, states[at + column], column) == suit << 4 | KING:
                    copy(states, at, to)
                    free_foot(board, states, to, column)
                    uncover(board, states, to, column)
                    to = send_home(states, to, suit)
    return to


def send_home(states: Array, at: int, suit: int) -> int:
    states[at + e.FREE + suit] -= EACH_RANK
    gone = EACH_RANK & ~e.ranks_of(states[at + e.FREE + suit])
    states[at + e.MAYBE] &= ~(gone << suit)
    e.close(states, at, EACH_RANK)
    add_place(states, at, KING)
    take_place(states, at, 0)
    return at + STATE_SIZE


def list_covers(board: Array, states: Array, at: int, to: int) -> int:
    """One step of a deal: a state for each ladder of free cards that the next column may hold."""
    column = (states[at + e.PHASE] & CURSOR) - 1
    rank = foot(board, states[at + column], column) & RANK
    # On a cleared column a ladder starts at any rank. With none, it acts as a card above a king.
    for high in range(rank if rank else 2, rank + 1 if rank else KING + 2):
        top = high
        while top == high or (top and states[at + e.OPEN] >> 4 * top & 15):
            if top > KING:
                possible = states[at + e.PARKED] & e.EMPTY & board[RELAXED]
            elif rank or (top < high and states[at + e.PARKED] >> 4 * (high - 1) & 1):
                possible = states[at + e.BARE] >> 4 * top & 15
            else:
                possible = 0
            if possible:
                copy(states, at, to)
                to += STATE_SIZE * cover(board, states, to, high, top)
            top -= 1
    return to


def cover(board: Array, states: Array, at: int, high: int, top: int) -> bool:
    """Deal on the next column's ladder. False if the other free cards would then have no place."""
    column, deal = (states[at + e.PHASE] & CURSOR) - 1, DEALS - (states[at + e.PHASE] >> 4)
    if states[at + column] == 0:
        states[at + e.ROOM] -= 1
        add_place(states, at, high - 1)
    take_place(states, at, top - 1)
    if states[at + e.ROOM] < 0:
        return False
    e.close(states, at, EACH_RANK & (1 << 4 * high) - (1 << 4 * top))
    states[at + column] |= (high << 4 | top) << FIXED_BITS + 8 * deal
    states[at + e.PHASE] += 1
    if column + 1 == COLUMNS or not board[STOCK + COLUMNS * deal + column + 1]:
        end_deal(board, states, at, deal, column + 1)
    return True


def end_deal(board: Array, states: Array, at: int, deal: int, cards: int) -> None:
    """The dealt cards become places, and one that has landed on a card that it fits is free."""
    states[at + e.PHASE] = 16 * (DEALS - deal - 1)
    narrow(states, at)
    for column in range(cards):
        card = board[STOCK + COLUMNS * deal + column]
        e.add_bare(states, at, card)
        if states[at + column] >> FIXED_BITS + 8 * deal & 15 == (card & RANK) + 1:
            bare = states[at + e.BARE]
            free_foot(board, states, at, column)
            uncover(board, states, at, column)
            states[at + e.BARE] = bare

"""A quick, hopeful look at how far the columns can be dug with no deal and no empty column.

It is part of the score, and proves nothing.
"""

from ...kernels.arrays import Array
from ...kernels.codes import RANK
from ...kernels.shape import COLUMNS
from ...rules.cards import KING
from ..boards import FACE, HEIGHT, ROW
from .board import run_base

OPENS = 1 << 8
"""Set in the result of `dig` when a column might be emptied or a run finished."""

_WHOLE_SUIT = (1 << KING) - 1


def dig(board: Array, scratch: Array) -> int:
    """How many runs might come off cards that they do not fit, plus `OPENS`. No column is empty.

    `places` counts, in four bits for each rank, the cards that have ever shown as a place to build
    on. A column uses up places of its own account only, as if the others took none.
    """
    places = 0
    for column in range(COLUMNS):
        height = board[column * ROW + HEIGHT]
        places += 1 << 4 * (board[column * ROW + height - 1] & RANK)
        scratch[column] = run_base(board, column, height)
        scratch[COLUMNS + column] = 0
    lifted, opens, moving = 0, 0, True
    while moving:
        moving = False
        for column in range(COLUMNS):
            base, used = scratch[column], scratch[COLUMNS + column]
            while base >= 0:
                wanted = (board[column * ROW + base] & RANK) + 1
                if (places - used) >> 4 * wanted & 15 == 0:
                    break
                if base == 0:
                    base, opens = -1, OPENS
                    break
                under = board[column * ROW + base - 1]
                if under > FACE or under & RANK != wanted:
                    used += 1 << 4 * wanted
                    places += 1 << 4 * (under & RANK)
                    lifted, moving = lifted + 1, True
                base = run_base(board, column, base)
            scratch[column], scratch[COLUMNS + column] = base, used
    if opens:
        return lifted | opens
    reached = 0
    for column in range(COLUMNS):
        for index in range(scratch[column], board[column * ROW + HEIGHT]):
            card = board[column * ROW + index]
            reached |= 1 << KING * (card >> 4 & 3) + (card & RANK) - 1
    for suit in range(4):
        if reached >> KING * suit & _WHOLE_SUIT == _WHOLE_SUIT:
            return lifted | OPENS
    return lifted

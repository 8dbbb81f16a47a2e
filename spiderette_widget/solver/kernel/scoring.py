"""How promising a position looks: lower is better. It orders the search, and decides nothing."""

from ...kernels.arrays import Array
from ...kernels.codes import RANK
from ...kernels.primitives import Hash, signed
from ...kernels.shape import BUILDS_IN_SUIT, COLUMNS
from ...rules.cards import ACE, KING
from .. import weights as w
from ..boards import FACE, HEIGHT, ROW, STAGE
from ..memory import PRICED_BITS, Memory
from ..weights import POINT
from .board import next_dealt, top_card
from .prospects import OPENS, dig


def column_cost(board: Array, column: int, weight: Array) -> int:
    """The cost of every card in a column that does not run on from the one beneath it."""
    at, height, stage = column * ROW, board[column * ROW + HEIGHT], board[STAGE] * w.WEIGHTS
    if not height:
        return 0
    under = board[at]
    cost: int = height * weight[stage + w.CARD]
    if under & RANK != KING:
        cost += weight[stage + w.LOOSE_BASE]
    ranks, cards, breaks = 1 << (under & RANK), 1 << (under & FACE), 0
    for index in range(1, height):
        card = board[at + index]
        rank = card & RANK
        if under > FACE:
            cost += weight[stage + w.FACE_DOWN]
        if under & FACE == (card & FACE) + 1:
            if under > FACE:
                cost += weight[stage + w.HIDDEN_RUN]
        elif under & RANK == rank + 1:
            cost += weight[stage + w.OTHER_SUIT] + breaks * weight[stage + w.SUIT_PER_BREAK]
        else:
            cost += weight[stage + (w.GAP if rank < under & RANK else w.RISE)]
            cost += breaks * weight[stage + w.PER_BREAK]
            cost += (breaks == 0) * weight[stage + w.FIRST_BREAK]
            cost += (breaks == 1) * weight[stage + w.SECOND_BREAK]
            cost += (rank == KING) * weight[stage + w.KING_BREAK]
            cost += (under & RANK == ACE) * weight[stage + w.ACE_BREAK]
            cost += (ranks & (2 << rank) - 1 != 0) * weight[stage + w.BURIES_LOWER]
            cost += (ranks >> rank + 1 & 1) * weight[stage + w.BURIES_PARENT]
            cost += (cards >> (card & FACE) + 1 & 1) * weight[stage + w.BURIES_OWN]
            breaks += 1
        ranks |= 1 << rank
        cards |= 1 << (card & FACE)
        under = card
    dealt = next_dealt(board, column)
    if dealt:
        if under == dealt + 1:
            cost += weight[stage + w.LANDS_ON_SUIT]
        elif under & RANK == (dealt & RANK) + 1:
            cost += weight[stage + w.LANDS_ON_RANK]
        else:
            cost += (ranks & (2 << (dealt & RANK)) - 1 != 0) * weight[stage + w.LANDS_BURIES]
            cost += (breaks == 0) * weight[stage + w.LANDS_CLEAN]
    return cost


def known_cost(memory: Memory, board: Array, column: int, key: Hash) -> int:
    """`column_cost` by the column's hash. A search meets many states, but few different columns."""
    at = signed(key >> Hash(64 - PRICED_BITS))
    if memory.priced[at] != key:
        memory.priced[at], memory.prices[at] = key, column_cost(board, column, memory.weights)
    return int(memory.prices[at])


def table_cost(board: Array, weight: Array, scratch: Array) -> int:
    """The cost that belongs to no one column."""
    stage = board[STAGE] * w.WEIGHTS
    empty, shown, kinds, coming = 0, 0, 0, 0
    for column in range(COLUMNS):
        rank = top_card(board, column) & RANK
        empty += rank == 0
        kinds += rank > ACE and not shown >> rank & 1
        shown |= 1 << rank
        coming |= 1 << ((next_dealt(board, column) or rank) & RANK)
    cost: int = weight[stage + w.STOCK] + kinds * weight[stage + w.RANKS_SHOWN]
    for column in range(COLUMNS):
        dealt = next_dealt(board, column) & RANK
        if dealt and coming >> dealt + 1 & 1:
            follows = coming >> (top_card(board, column) & RANK) + 1 & 1
            cost += weight[stage + w.LANDS_MOVES] + follows * weight[stage + w.LANDS_TAKES]
    if empty:
        cost += weight[stage + w.ONE_EMPTY]
        cost += (empty > 1) * weight[stage + w.TWO_EMPTY]
        cost += max(0, empty - 2) * weight[stage + w.MORE_EMPTY]
    elif not BUILDS_IN_SUIT:
        dug = dig(board, scratch)
        cost += (dug & OPENS - 1) * weight[stage + w.LIFTS]
        cost += (dug >= OPENS) * weight[stage + w.OPENING]
    return int(cost)


def score(memory: Memory, work: int) -> int:
    """The score of `board`, in points."""
    cost = table_cost(memory.board, memory.weights, memory.scratch)
    for column in range(COLUMNS):
        cost += column_cost(memory.board, column, memory.weights)
    return max(1, cost // POINT)

"""What decides the length of a line. A card is linked if it runs on from the card beneath it.

Every card but a king must be linked to go home, and a move links one at most. So a short line is
one that wastes few moves on anything else.
"""

from ...kernels.arrays import Array
from ...kernels.codes import RANK
from ...kernels.shape import COLUMNS
from ...rules.cards import KING
from .. import weights as w
from ..beams import NOTES
from ..boards import FACE, HEIGHT, ROW, STAGE
from .board import next_dealt, run_base
from .scoring import column_cost, table_cost

# A column's notes: its cost, how many cards are loose, and sets of cards with a bit for each: those
# that its loose cards want to lie on, and its own that carry no linked card.
COST, LOOSE, WANTED, OFFERED = range(NOTES)


def take_notes(board: Array, column: int, weights: Array, notes: Array) -> None:
    loose, wanted, offered, under = 0, 0, 0, 0
    for index in range(board[column * ROW + HEIGHT]):
        card = board[column * ROW + index] & FACE
        if under != card + 1:
            offered |= 1 << (under & FACE)
            if card & RANK != KING:
                loose, wanted = loose + 1, wanted | 2 << card
        under = board[column * ROW + index]
    at = column * NOTES
    notes[at + COST] = column_cost(board, column, weights)
    notes[at + LOOSE], notes[at + WANTED], notes[at + OFFERED] = loose, wanted, offered | 1 << under


def length_cost(board: Array, weights: Array, notes: Array, scratch: Array) -> int:
    """The score, with what promises a short line, given every column's notes."""
    mine = board[STAGE] * w.WEIGHTS
    cost = table_cost(board, weights, scratch)
    once, twice = 0, 0
    for column in range(COLUMNS):
        twice |= once & notes[column * NOTES + OFFERED]
        once |= notes[column * NOTES + OFFERED]
    for column in range(COLUMNS):
        at = column * NOTES
        cost += notes[at + COST]
        elsewhere = twice | once & ~notes[at + OFFERED]
        stranded = notes[at + WANTED] & ~elsewhere
        while stranded:
            cost += weights[mine + w.STRANDED]
            stranded &= stranded - 1
        dealt = next_dealt(board, column)
        if dealt and dealt & RANK != KING and not elsewhere >> dealt + 1 & 1:
            cost += weights[mine + w.LANDS_STRANDED]
    return cost + chain_cost(board, weights, scratch)


def chain_cost(board: Array, weights: Array, scratch: Array) -> int:
    """Make every move that links a card, one after another, and weigh what that brings."""
    mine = board[STAGE] * w.WEIGHTS
    for column in range(COLUMNS):
        expose(board, column, board[column * ROW + HEIGHT], scratch)
    links, cleared, source, idle = 0, 0, 0, 0
    while idle < COLUMNS:
        source, idle = source + 1 if source + 1 < COLUMNS else 0, idle + 1
        if scratch[COLUMNS + source]:
            base = scratch[source]
            wanted = (board[source * ROW + base] & FACE) + 1
            for target in range(COLUMNS):
                if scratch[COLUMNS + target] == wanted:
                    scratch[COLUMNS + target] = scratch[COLUMNS + source]
                    expose(board, source, base, scratch)
                    links, cleared, idle = links + 1, cleared + (base == 0), 0
                    break
    cost: int = links * weights[mine + w.LINKS] + (links == 0) * weights[mine + w.NO_LINK]
    for column in range(COLUMNS):
        dealt = next_dealt(board, column)
        if dealt and scratch[COLUMNS + column] == dealt + 1:
            cost += weights[mine + w.LANDS_AFTER_LINKS]
    return int(cost + cleared * weights[mine + w.LINKS_CLEAR])


def expose(board: Array, column: int, height: int, scratch: Array) -> None:
    """Note the base of the run that ends at `height`, and its top card or 0."""
    scratch[COLUMNS + column] = board[column * ROW + height - 1] & FACE if height else 0
    scratch[column] = run_base(board, column, height) if height else 0

"""The network that judges a way out, in integers, so that every machine gives the same answer."""

from ...kernels.primitives import clip_items, dot_items, sum_rows
from ...kernels.shape import COLUMNS
from .. import memory as m
from ..memory import NARROW, PILE_SIZE, VIEWS, WIDE, Memory
from .features import FEATURE_COUNT, note, note_pile, note_table, phase_of, view_of

UNIT_BITS = 8
"""A unit's activity of 1 is stored as 1 << UNIT_BITS, and so is a weight of the first layer."""
WEIGHT_BITS = 10
"""The same for a weight of the later layers, and for the log-odds that come out."""
MOST_ACTIVITY = 8 << UNIT_BITS
PHASE_SIZE = 2 * NARROW + 1

# Rows that follow the features' own: what every way out shares, the latest sum, and the piles.
SHARED, _SUM, _PILES = range(FEATURE_COUNT, FEATURE_COUNT + 3)


def sum_features(memory: Memory, row: int) -> None:
    """Write the sum of the rows noted, and forget those."""
    sum_rows(memory.rows, memory.features, memory.facts[m.FEATURES], row, WIDE)
    memory.facts[m.FEATURES] = 0


def judge(memory: Memory, at: int, deals: int) -> int:
    """The log-odds of a win from the state at `at`, before its new cards show."""
    for column in range(COLUMNS):
        pile, view = memory.states[at + column], view_of(memory, at, column, deals)
        if not memory.piles[pile * PILE_SIZE + m.KNOWN] >> view & 1:
            memory.piles[pile * PILE_SIZE + m.KNOWN] |= 1 << view
            note_pile(memory, pile, view)
            sum_features(memory, _PILES + pile * VIEWS + view)
    for column in range(COLUMNS):
        pile, view = memory.states[at + column], view_of(memory, at, column, deals)
        note(memory, _PILES + pile * VIEWS + view)
    note(memory, SHARED)
    note_table(memory, at, deals)
    sum_features(memory, _SUM)
    clip_items(memory.rows, _SUM * WIDE, MOST_ACTIVITY, WIDE)
    row = phase_of(memory, deals) * PHASE_SIZE
    odds: int = memory.last[row + 2 * NARROW]
    for unit in range(NARROW):
        activity = dot_items(memory.rows, _SUM * WIDE, memory.second, unit * WIDE, WIDE)
        activity += memory.last[row + unit]
        odds += (max(activity, 0) >> WEIGHT_BITS) * memory.last[row + NARROW + unit]
    return odds >> UNIT_BITS

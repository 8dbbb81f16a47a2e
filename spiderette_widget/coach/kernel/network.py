"""The network that judges a way out, in integers, so that every machine gives the same answer."""

from ...compiling import Array, add_items, dot_items, jitable
from ...rules.shape import COLUMNS
from . import memory as m
from .features import note_pile, note_table, phase_of, view_of
from .memory import NARROW, PILE_SIZE, VIEWS, WIDE, Memory

UNIT_BITS = 8
"""A unit's activity of 1 is stored as 1 << UNIT_BITS, and so is a weight of the first layer."""
WEIGHT_BITS = 10
"""The same for a weight of the later layers, and for the log-odds that come out."""
MOST_ACTIVITY = 8 << UNIT_BITS
PHASE_SIZE = 2 * NARROW + 1

SHARED = (m.MOST_PILES - 1) * VIEWS * WIDE
"""Where `vectors` keeps the sum that every way out shares. No pile gets that far."""


@jitable
def sum_features(memory: Memory, sums: Array, at: int) -> None:
    """Write the sum of the rows of the features noted, and forget those."""
    for unit in range(WIDE):
        sums[at + unit] = 0
    for index in range(memory.facts[m.FEATURES]):
        add_items(memory.first, memory.features[index] * WIDE, sums, at, WIDE)
    memory.facts[m.FEATURES] = 0


@jitable
def judge(memory: Memory, at: int, deals: int) -> int:
    """The log-odds of a win from the state at `at`, before its new cards show."""
    sums, vectors = memory.sums, memory.vectors
    note_table(memory, at, deals)
    sum_features(memory, sums, 0)
    add_items(vectors, SHARED, sums, 0, WIDE)
    for column in range(COLUMNS):
        pile, view = memory.states[at + column], view_of(memory, at, column, deals)
        row = (pile * VIEWS + view) * WIDE
        if not memory.piles[pile * PILE_SIZE + m.KNOWN] >> view & 1:
            memory.piles[pile * PILE_SIZE + m.KNOWN] |= 1 << view
            note_pile(memory, pile, view)
            sum_features(memory, vectors, row)
        add_items(vectors, row, sums, 0, WIDE)
    for unit in range(WIDE):
        sums[unit] = min(max(sums[unit], 0), MOST_ACTIVITY)
    row = phase_of(memory, deals) * PHASE_SIZE
    odds: int = memory.last[row + 2 * NARROW]
    for unit in range(NARROW):
        activity = dot_items(sums, memory.second, unit * WIDE, WIDE) + memory.last[row + unit]
        odds += (max(activity, 0) >> WEIGHT_BITS) * memory.last[row + NARROW + unit]
    return odds >> UNIT_BITS

"""Proves a position lost by losing the easier game, and remembers how each state of that ended.

`proofs` is a table of hashes, whose lowest bit is set for a lost state. A new entry replaces the
old one in its place, which can only cost time. A hash leaves out the stock and the rule, so only
positions of one game may share a table.
"""

from ...kernels.arrays import Array
from ...kernels.primitives import Hash, key_at, signed
from ...kernels.shape import COLUMNS
from ..memory import EASIER_DEPTH
from .easier_endings import DUG, PLACES, is_blocked
from .easier_moves import copy, list_covers, list_finishes, list_lifts, loosen
from .easier_states import (
    CURSOR,
    FIXED_BITS,
    IDENTITY,
    KEY,
    PHASE,
    STATE_SIZE,
    describe,
    has_overflowed,
    ranks_of,
)
from .hashing import mix

LOST, NO_PROOF, UNFINISHED = range(3)

_DEEPEST = STATE_SIZE * EASIER_DEPTH
_MARKED_KEYS = 0x2545F4914F6CDD1C
_MID_DEAL = 1  # the key of a state that is not worth remembering


def judge(
    board: Array, states: Array, proofs: Array, size: int, most: int, reach: Array, marking: int
) -> tuple[int, int]:
    """LOST only if no line wins, and the steps that it took, up to `most`. `size` is the table's.

    The search is depth first. `states` is its stack, on which a state with a KEY has its children
    above it. No move of the easier game can be taken back, so a path never meets itself.

    With `marking` at 1 it notes each state in `reach`, and has keys of its own in the table, so
    that it skips only the states that have been noted.
    """
    at, steps = 0, 0
    describe(board, states, at)
    while at >= 0:
        if states[at + KEY]:
            remember(proofs, size, states[at + KEY] | 1)
            at -= STATE_SIZE
            continue
        if is_blocked(board, states, at):
            if marking:
                note(states, at + DUG, 15 * ranks_of(states[at + PLACES]), reach)
            at -= STATE_SIZE
            continue
        key, going = _MID_DEAL, 0
        if states[at + PHASE] & CURSOR == 0:
            going = loosen(board, states, at)
        if has_overflowed(states, at):
            break
        if states[at + PHASE] & CURSOR == 0:
            key = key_of(states, at) ^ marking * _MARKED_KEYS
            if marking:
                note(states, at, going, reach)
            known = proofs[key >> 32 & size - 1]
            if known == key | 1:
                at -= STATE_SIZE
                continue
            if known == key or is_dug_out(states, at):
                break
        if steps >= most or at > _DEEPEST:
            return UNFINISHED, steps
        end = list_children(board, states, at, going)
        states[at + KEY] = key
        at, steps = end - STATE_SIZE, steps + 1
    for above in range(0, at, STATE_SIZE):
        remember(proofs, size, states[above + KEY])
    return LOST if at < 0 else NO_PROOF, steps


def note(states: Array, piles: int, going: int, reach: Array) -> None:
    """Keep the fewest fixed cards of each column, and after those the cards that can move."""
    for column in range(COLUMNS):
        reach[column] = min(reach[column], states[piles + column] & (1 << FIXED_BITS) - 1)
    reach[COLUMNS] |= going


def list_children(board: Array, states: Array, at: int, going: int) -> int:
    """Stack the states one move on, the likeliest to win last, and return where they end."""
    to = at + STATE_SIZE
    if states[at + PHASE] & CURSOR:
        return list_covers(board, states, at, to)
    if states[at + PHASE]:
        copy(states, at, to)
        states[to + PHASE] += 1
        to += STATE_SIZE
    return list_finishes(board, states, at, list_lifts(board, states, at, to, going))


def key_of(states: Array, at: int) -> int:
    total = Hash(0)
    for index in range(IDENTITY):
        total += key_of_entry(index, states[at + index])
    return signed(Hash(total) >> Hash(1)) & ~1 | 2


def key_of_entry(index: int, value: int) -> Hash:
    return mix(key_at(index), value)


def remember(proofs: Array, size: int, entry: int) -> None:
    if entry > _MID_DEAL:
        proofs[entry >> 32 & size - 1] = entry


def is_dug_out(states: Array, at: int) -> bool:
    """Whether the stock is dealt and no fixed card lies on another, which counts as the win."""
    piles = 0
    for column in range(COLUMNS):
        piles |= states[at + column]
    return bool(piles <= 1 and states[at + PHASE] == 0)

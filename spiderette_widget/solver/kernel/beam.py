"""A beam search for a win in fewer than LIMIT moves.

It goes one move deeper at a time, and keeps the WIDTH states that score best at each stage of the
stock. So the first win that it meets is its shortest. One that is GUESSING also skips what seldom
helps. Any other stops as CROWDED if it has to drop a state that could still beat the limit, so when
it has ENDED, no line at all is shorter.
"""

from ...kernels.arrays import Array
from ...kernels.codes import MOVE_BITS, MOVE_MASK
from ...kernels.primitives import Hash, copy_items, signed
from ...kernels.shape import COLUMNS
from .. import weights as w
from ..beams import (
    AT,
    CROWDED,
    CUTOFF,
    DEPTH,
    DROPPED,
    ENDED,
    FIRST,
    GUESSING,
    HELD,
    KEPT,
    LIMIT,
    NOTED_BITS,
    NOTES,
    OFFERS,
    OFFERS_PER_PLACE,
    PAUSED,
    POINTS,
    SEEN_SIZE,
    TRIED,
    WIDTH,
    WON,
    Beam,
)
from ..boards import STAGE
from ..memory import SPLIT
from ..weights import POINT
from .board import PACKED_SIZE, STAGES, copy_board, list_moves, pack, play, restore, unpack
from .hashing import column_hash
from .links import LOOSE, length_cost, take_notes


def sweep(beam: Beam, work: int) -> int:
    """Search on for about that many moves. Say why it stopped."""
    counters = beam.counters
    if counters[KEPT] == 0:
        pack(beam.board, beam.boards, 0)
        counters[KEPT] = 1
        for stage in range(STAGES):
            counters[CUTOFF + stage] = POINTS
    until = counters[TRIED] + work
    while counters[TRIED] < until:
        if counters[DROPPED] and not counters[GUESSING]:
            return CROWDED
        if counters[AT] == counters[KEPT]:
            if counters[OFFERS] == 0:
                return ENDED
            next_layer(beam)
        if try_moves(beam, counters[AT]):
            return WON
        counters[AT] += 1
    return PAUSED


def slot(beam: Beam, depth: int, index: int) -> int:
    """Where the board of a layer's state is packed."""
    return int(((depth & 1) * STAGES * beam.counters[WIDTH] + index) * PACKED_SIZE)


def try_moves(beam: Beam, state: int) -> bool:
    """Offer each child of a state to the next layer. True if one of them is the win."""
    counters, board, child = beam.counters, beam.board, beam.child
    at = slot(beam, counters[DEPTH], state - counters[FIRST])
    unpack(board, beam.boards, at)
    copy_board(board, child)
    for column in range(COLUMNS):
        beam.hashes[column] = column_hash(board, column)
        recall_notes(beam, board, column, beam.hashes[column], beam.notes)
    count = list_moves(board, beam.moves)
    counters[TRIED] += count + 1
    for index in range(count):
        move = beam.moves[index]
        if move & SPLIT and counters[GUESSING]:
            continue
        changed = play(child, move)
        step = state << MOVE_BITS | move & MOVE_MASK
        if is_new(beam, changed) and offer(beam, step, changed):
            beam.trail[counters[KEPT]] = step
            return True
        restore(child, board, changed)
    return False


def recall_notes(beam: Beam, board: Array, column: int, key: Hash, notes: Array) -> None:
    """`take_notes` by the column's hash. A search meets many states, but few different columns."""
    at = signed(key >> Hash(64 - NOTED_BITS))
    if beam.noted[at] == key:
        copy_items(beam.old_notes, at * NOTES, notes, column * NOTES, NOTES)
    else:
        take_notes(board, column, beam.weights, notes)
        copy_items(notes, column * NOTES, beam.old_notes, at * NOTES, NOTES)
        beam.noted[at] = key


def is_new(beam: Beam, changed: int) -> bool:
    """No state is ever met again by a shorter line, so a second sight of `child` is of no use."""
    key = Hash(0)
    for column in range(COLUMNS):
        if changed >> column & 1:
            beam.hashes[COLUMNS + column] = column_hash(beam.child, column)
        key += beam.hashes[COLUMNS * (changed >> column & 1) + column]
    key = Hash(key)
    at = signed(key >> Hash(32)) & beam.counters[SEEN_SIZE] - 1
    met, beam.seen[at] = beam.seen[at], key
    return bool(met != key)


def offer(beam: Beam, step: int, changed: int) -> bool:
    """True if `child` is the win. Else hold it, if it may be worth keeping."""
    counters, child, notes, stage = beam.counters, beam.child, beam.child_notes, beam.child[STAGE]
    loose = 0
    for column in range(COLUMNS):
        if changed >> column & 1:
            recall_notes(beam, child, column, beam.hashes[COLUMNS + column], notes)
        else:
            copy_items(beam.notes, column * NOTES, notes, column * NOTES, NOTES)
        loose += notes[column * NOTES + LOOSE]
    mine = stage * w.WEIGHTS
    ahead = beam.weights[mine + w.MOVES_AHEAD] // POINT if counters[GUESSING] and loose else stage
    if counters[DEPTH] + 1 + loose + ahead >= counters[LIMIT]:
        return False
    if loose + stage == 0:
        return True
    cost = length_cost(child, beam.weights, notes, beam.scratch)
    hold(beam, step, stage, min(max(cost // POINT, 0), POINTS - 1))
    return False


def hold(beam: Beam, step: int, stage: int, points: int) -> None:
    """Hold a child for the next layer, if it is among the best of its stage so far."""
    counters = beam.counters
    is_full = counters[OFFERS] == OFFERS_PER_PLACE * STAGES * counters[WIDTH]
    if is_full or points >= counters[CUTOFF + stage]:
        counters[DROPPED] += 1
        return
    counters[OFFERS] += 1
    head = 2 * (stage * POINTS + points)
    beam.offers[2 * counters[OFFERS]] = step
    beam.offers[2 * counters[OFFERS] + 1] = beam.heads[head]
    beam.heads[head] = counters[OFFERS]
    beam.heads[head + 1] += 1
    counters[HELD + stage] += 1  # those that score under the cutoff
    while counters[HELD + stage] >= counters[WIDTH]:
        counters[CUTOFF + stage] -= 1
        counters[HELD + stage] -= beam.heads[2 * (stage * POINTS + counters[CUTOFF + stage]) + 1]


def next_layer(beam: Beam) -> None:
    """Keep the best children of each stage, best first."""
    counters, depth = beam.counters, beam.counters[DEPTH]
    first = counters[KEPT]
    for stage in range(STAGES):
        full = counters[KEPT] + counters[WIDTH]
        for points in range(POINTS):
            head = 2 * (stage * POINTS + points)
            held = beam.heads[head]
            while held and counters[KEPT] < full:
                step = beam.trail[counters[KEPT]] = beam.offers[2 * held]
                parent = (step >> MOVE_BITS) - counters[FIRST]
                unpack(beam.board, beam.boards, slot(beam, depth, parent))
                play(beam.board, step & MOVE_MASK)
                pack(beam.board, beam.boards, slot(beam, depth + 1, counters[KEPT] - first))
                counters[KEPT] += 1
                held = beam.offers[2 * held + 1]
            beam.heads[head] = beam.heads[head + 1] = 0
        counters[CUTOFF + stage], counters[HELD + stage] = POINTS, 0
    counters[DROPPED] += counters[OFFERS] - (counters[KEPT] - first)
    counters[DEPTH], counters[FIRST], counters[OFFERS] = depth + 1, first, 0

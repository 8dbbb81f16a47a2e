"""The arrays of a beam search, which `kernel/beam.py` describes, and the driving of one."""

from typing import NamedTuple

from ..game.scheduler import Slices
from ..kernels.arrays import Array, Hashes, Int8s, Int32s, Int64s
from ..kernels.blocks import Block
from ..kernels.codes import MOVE_BITS, decode_move
from ..rules.moves import Line
from ..rules.positions import Position
from . import weights
from .boards import BOARD_SIZE, MOST_COLUMNS, MOST_MOVES, MOST_STAGES, encode, packed_size
from .memory import SCRATCH_SIZE

PAUSED, WON, ENDED, CROWDED = range(4)

# The entries of `counters`. A layer is the kept states from FIRST to KEPT, and AT is the next one.
WIDTH, LIMIT, GUESSING, SEEN_SIZE, DEPTH, FIRST, AT, KEPT, OFFERS, DROPPED, TRIED = range(11)
CUTOFF, HELD, COUNTERS = range(TRIED + 1, TRIED + 1 + 3 * MOST_STAGES, MOST_STAGES)

POINTS = 1024
OFFERS_PER_PLACE = 4
NOTES, NOTED_BITS = 4, 12
_SLICE = 20_000


class Beam(NamedTuple):
    counters: Int64s
    weights: Int64s
    board: Int8s
    child: Int8s
    moves: Int32s
    notes: Int64s
    child_notes: Int64s
    hashes: Hashes  # of the columns of `board`, and then of those that a move changed in `child`
    noted: Hashes  # of columns met lately. A new one replaces the old one in its place.
    old_notes: Int64s  # their notes
    scratch: Int64s
    heads: Int64s  # by stage and score: the latest of the `offers`, and how many there are
    trail: Int64s  # for each kept state, its parent's number and, in the low bits, its move
    boards: Int8s  # the packed boards of this layer and the next, in turns
    offers: Int64s  # for each child that may be kept, its entry for the trail and the next like it
    seen: Hashes  # of children offered. A new one replaces the old one in its place.


def allocate(start: Position, width: int, limit: int, *, guessing: bool) -> Block[Beam]:
    rules = start.rules
    stages, scores = rules.deals + 1, weights.load(rules.name, "beam")
    layer = stages * width
    block = Block(
        rules.name,
        "beam",
        Beam,
        counters=COUNTERS,
        weights=len(scores),
        board=BOARD_SIZE,
        child=BOARD_SIZE,
        moves=MOST_MOVES,
        notes=MOST_COLUMNS * NOTES,
        child_notes=MOST_COLUMNS * NOTES,
        hashes=2 * MOST_COLUMNS,
        noted=1 << NOTED_BITS,
        old_notes=NOTES << NOTED_BITS,
        scratch=SCRATCH_SIZE,
        heads=2 * stages * POINTS,
        trail=1 + layer * limit,
        boards=2 * layer * packed_size(rules),
        offers=2 * (1 + OFFERS_PER_PLACE * layer),
        seen=1 << (16 * layer).bit_length(),
    )
    beam, counters = block.arrays, block.arrays.counters
    counters[WIDTH], counters[LIMIT], counters[GUESSING] = width, limit, guessing
    counters[SEEN_SIZE] = len(beam.seen)
    beam.weights[:] = scores
    beam.board[:] = beam.child[:] = memoryview(encode(start)).cast("b")
    return block


def sweep(start: Position, width: int, limit: int, *, guessing: bool) -> Slices[tuple[bool, Line]]:
    """Whether a beam search proves that no win is under `limit` moves, and any that it found."""
    block = allocate(start, width, limit, guessing=guessing)
    while (status := block.call("sweep", _SLICE)) == PAUSED:
        yield 0
    beam = block.arrays
    line = line_to(beam.trail, beam.counters[KEPT]) if status == WON else Line()
    return status == ENDED and not guessing, line


def line_to(trail: Array, state: int) -> Line:
    moves = []
    while state:
        state, move = divmod(trail[state], 1 << MOVE_BITS)
        moves.append(decode_move(move))
    return Line(moves[::-1])

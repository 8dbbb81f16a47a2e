"""The arrays of a best-first search, and what each place in them means."""

from typing import NamedTuple

from ..kernels.arrays import Hashes, Int8s, Int16s, Int32s, Int64s
from ..kernels.blocks import MOST_BYTES, Block
from ..kernels.codes import MOVE_BITS
from ..rules.variants import Rules
from .boards import BOARD_SIZE, MOST_COLUMNS, MOST_MOVES, packed_size
from .boards import MOST_STAGES as STAGES
from .weights import WEIGHTS

PAUSED, WON, EXHAUSTED, CRAMPED, SPENT, FORGETFUL = range(6)
"""Why the kernel stopped. One that is CRAMPED needs room for states, and FORGETFUL for proofs."""

# A node is a row of `nodes`. Its board is packed into a slot of `boards` only when it is expanded.
PARENT, SLOT, NEXT, STEP = range(4)
NODE_SIZE = 4
# STEP holds the move that made a node, SPLIT once only its splits are left to try, JUDGED once
# the easier game has nothing more to say of it, and its depth. On a move, SPLIT marks one that
# breaks a run and builds none.
SPLIT, JUDGED, DEPTH_SHIFT = 1 << MOVE_BITS, 2 << MOVE_BITS, MOVE_BITS + 2
MOST_DEPTH = (1 << 31 - DEPTH_SHIFT) - 1

# A slot belongs to two crowds: all that followed its deal, and all that followed its last move that
# cannot be taken back. Its row of `crowds` has the first slot of each, then the sizes of any that
# it began.
DEAL_CROWD, SHUFFLE_CROWD, CROWD_SIZE = 0, 1, 2
CROWD_ROW = 4

BUCKETS = 2048
PAIRS = 64 * 64
PRICED_BITS = 11

# The entries of `counters`. The first LOGGED are sampled; those in steps of STAGES are by stage.
VISITS, STATES, FRONTIER, DEPTH, BEST, BEST_NODE = range(6)
MADE, EXPANDED, REPEATED, WAITING, LOWEST, CLOCK, JUDGING, NOW = range(6, 6 + 8 * STAGES, STAGES)
PEAK, SLOTS, ROOM, BUDGET, SEEN_SIZE, GUIDE_SIZE, LIMIT, SEED = range(NOW + 1, NOW + 9)
ROWS, STRIDE, WORK, FORGOT_AT, STEPS, PROOFS_SIZE, COUNTERS = range(SEED + 1, SEED + 8)
LOGGED = WAITING
LOG_ROWS = 256

LONGEST_GUIDE = 4000  # its states must fit in a search's first memory
MOST_PROOFS = 1 << 22
EASIER_DEPTH, EASIER_CHILDREN = 512, 96
SCRATCH_SIZE = 2 * MOST_COLUMNS
EASIER_SIZE = (MOST_COLUMNS + 13) * (EASIER_DEPTH + 1 + EASIER_CHILDREN)
_SPARE = 1.4  # hash slots for each state


class Memory(NamedTuple):
    counters: Int64s
    weights: Int64s
    board: Int8s
    child: Int8s
    moves: Int32s
    costs: Int64s
    hashes: Hashes  # of the columns of `board`, and then of those that a move changed in `child`
    priced: Hashes  # of columns met lately. A new one replaces the old one in its place.
    prices: Int64s  # their costs
    bests: Int64s  # for each column of `board`, a score that would beat none of its records
    scratch: Int64s
    heads: Int32s  # by stage and priority: the latest node of a linked stack
    records: Int16s  # by stage, card and the card beneath it: the best score so far
    guide: Int16s  # a known line to search near, or nothing
    log: Int64s
    easier: Int64s
    proofs: Int64s  # how states of the easier game have ended
    nodes: Int32s
    boards: Int8s
    crowds: Int32s
    seen: Hashes  # open-addressed hashes of every state made
    old_seen: Hashes  # those of a smaller block, for `rehash`


def seen_size(room: int) -> int:
    return int(room * _SPARE) + 2


def bytes_per_state(rules: Rules) -> int:
    return round(4 * NODE_SIZE + packed_size(rules) + 4 * CROWD_ROW + 8 * _SPARE)


def most_states(rules: Rules) -> int:
    """As many as a module can address, beside the proofs and the other arrays."""
    return (MOST_BYTES - 8 * MOST_PROOFS - 64_000_000) // (bytes_per_state(rules) + 1)


def allocate(rules: Rules, room: int, proofs: int, old_seen: int = 0) -> Block[Memory]:
    """A block with room for so many states and proofs."""
    stages = rules.deals + 1
    return Block(
        rules.name,
        "solver",
        Memory,
        counters=COUNTERS,
        weights=stages * WEIGHTS,
        board=BOARD_SIZE,
        child=BOARD_SIZE,
        moves=MOST_MOVES,
        costs=MOST_COLUMNS,
        hashes=2 * MOST_COLUMNS,
        priced=1 << PRICED_BITS,
        prices=1 << PRICED_BITS,
        bests=MOST_COLUMNS,
        scratch=SCRATCH_SIZE,
        heads=stages * BUCKETS,
        records=stages * PAIRS,
        guide=LONGEST_GUIDE,
        log=LOG_ROWS * LOGGED,
        easier=EASIER_SIZE,
        proofs=proofs,
        nodes=room * NODE_SIZE,
        boards=room * packed_size(rules),
        crowds=room * CROWD_ROW,
        seen=seen_size(room),
        old_seen=old_seen,
    )

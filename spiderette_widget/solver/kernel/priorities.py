"""What a state pays on top of its score, so that the search does not drown in one corner."""

from ...kernels.arrays import Array
from ...kernels.codes import DEAL_CODE, RANK
from ...kernels.shape import COLUMNS
from ...rules.cards import KING
from .. import memory as m
from .. import weights as w
from ..boards import FACE, HEIGHT, ROW, STAGE
from ..memory import Memory
from ..weights import POINT
from .board import STAGES
from .nodes import join_crowd

_RECORDS_LAST = 5000  # states


def priority_of(memory: Memory, parent: int, move: int, depth: int, cost: int, changed: int) -> int:
    """The place in the frontier of `child`, whose score is `cost`. Lower leaves first."""
    weights, mine = memory.weights, memory.child[STAGE] * w.WEIGHTS
    cost += depth * weights[mine + w.MOVE]
    if not sets_record(memory, cost // POINT, changed):
        cost += weights[mine + w.STALE]
    if move == DEAL_CODE:
        cost += weights[mine + w.DEALING]
    else:
        doublings = join_crowd(memory, parent, m.DEAL_CROWD)
        cost += doublings * weights[mine + w.CROWDING]
        cost += max(0, doublings - 8) * weights[mine + w.THRONGING]
        doublings = join_crowd(memory, parent, m.SHUFFLE_CROWD)
        cost += max(0, doublings - 4) * weights[mine + w.SHUFFLING]
    return int(cost // POINT)


def sets_record(memory: Memory, points: int, changed: int) -> bool:
    """Whether `child` has the best score yet at its stage for some face-up card on some card."""
    child, found = memory.child, False
    records = child[STAGE] * m.PAIRS
    for column in range(COLUMNS):
        is_old = not changed >> column & 1
        if is_old and points >= memory.bests[column]:
            continue
        under, highest = 0, -m.BUCKETS
        for index in range(child[column * ROW + HEIGHT]):
            card = child[column * ROW + index]
            if card <= FACE:
                record = memory.records[records + 64 * card + under]
                memory.records[records + 64 * card + under] = min(record, points)
                highest = max(highest, record)
            under = card & FACE
        found = found or points < highest
        if is_old:
            memory.bests[column] = min(highest, points)
    return found


def forget_old_records(memory: Memory) -> None:
    """Records set in a dead end would make every better idea look stale for ever."""
    if memory.counters[m.STATES] > memory.counters[m.FORGOT_AT] + _RECORDS_LAST:
        memory.counters[m.FORGOT_AT] = memory.counters[m.STATES]
        forget_records(memory)


def forget_records(memory: Memory) -> None:
    for index in range(STAGES * m.PAIRS):
        memory.records[index] = m.BUCKETS


def too_long(memory: Memory, board: Array, depth: int) -> bool:
    """Whether a win from here is unlikely to beat the LIMIT: each loose card needs a move."""
    if not memory.counters[m.LIMIT]:
        return False
    depth += memory.weights[board[STAGE] * w.WEIGHTS + w.MOVES_AHEAD] // POINT
    for column in range(COLUMNS):
        under = 0
        for index in range(board[column * ROW + HEIGHT]):
            card = board[column * ROW + index] & FACE
            depth += card & RANK != KING and under != card + 1
            under = card
    return bool(depth >= memory.counters[m.LIMIT])

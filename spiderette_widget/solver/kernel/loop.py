"""The search loop: best first within each stage of the stock, and the stages in turn.

Every legal move from every state is tried in the end, unless the easier game proves it lost.
So an empty frontier proves a loss, whatever the weights are. The exception is a search with a
LIMIT, which looks only for a line shorter than that and proves nothing.
"""

from ...kernels.arrays import Array
from ...kernels.codes import DEAL_CODE, MOVE_MASK
from ...kernels.primitives import Hash
from ...kernels.shape import BUILDS_IN_SUIT, COLUMNS
from .. import memory as m
from .. import weights as w
from ..boards import HEIGHT, MOST_MOVES, ROW, STAGE
from ..memory import (
    CRAMPED,
    DEPTH_SHIFT,
    EXHAUSTED,
    FORGETFUL,
    NODE_SIZE,
    PAUSED,
    SPENT,
    SPLIT,
    WON,
    Memory,
)
from ..weights import POINT
from .board import ALL_COLUMNS, STAGES, copy_board, list_moves, play, restore
from .frontier import pop, push
from .hashing import column_hash, depth_bits, hash_child, locate, marked
from .knots import is_knotted
from .loss_proof import LOST, NO_PROOF, judge
from .marking import is_marked, mark_move, mark_pruned, way_left
from .nodes import keep_board, load
from .priorities import forget_old_records, forget_records, priority_of, too_long
from .scoring import known_cost, table_cost

_MOST_STEPS = 10_000  # of the easier game, for one question
_PROOF_DISCOUNT = 32  # steps that prove a loss save more than they cost


def advance(memory: Memory, work: int) -> int:
    """Search on for about that many moves and steps of the easier game. Say why it stopped."""
    counters = memory.counters
    if counters[m.STATES] == 0:
        begin(memory)
    counters[m.WORK] = 0
    while counters[m.WORK] < work:
        if counters[m.FRONTIER] == 0:
            return EXHAUSTED
        if counters[m.ROOM] < min(counters[m.BUDGET], counters[m.STATES] + MOST_MOVES):
            return CRAMPED
        if counters[m.PROOFS_SIZE] < min(2 * counters[m.STEPS], m.MOST_PROOFS):
            return FORGETFUL
        if counters[m.VISITS] & counters[m.STRIDE] - 1 == 0:
            log_counters(memory)
        counters[m.VISITS] += 1
        counters[m.WORK] += 1
        forget_old_records(memory)
        node, stage, priority = pop(memory)
        made = counters[m.STATES]
        status = expand(memory, node, priority)
        made = counters[m.STATES] - made
        counters[m.CLOCK + stage] += memory.weights[stage * w.WEIGHTS + w.TURN]
        counters[m.CLOCK + stage] += memory.weights[stage * w.WEIGHTS + w.TURN_PER_STATE] * made
        if status != PAUSED:
            return status
    return PAUSED


def begin(memory: Memory) -> None:
    """Make the start, and each state along the guide, which must fit in the room there is."""
    board = memory.child
    for index in range(memory.counters[m.SEEN_SIZE]):
        memory.seen[index] = 0
    for index in range(STAGES * m.BUCKETS):
        memory.heads[index] = -1
    for index in range(1 << m.PRICED_BITS):
        memory.priced[index] = 0
    forget_records(memory)
    memory.counters[m.BEST] = m.BUCKETS
    for depth in range(memory.counters[m.GUIDE_SIZE] + 1):
        move = memory.guide[depth - 1] if depth else DEAL_CODE
        if depth:
            play(board, move)
        key = hash_child(memory, ALL_COLUMNS, Hash(0))
        at = locate(memory.seen, memory.counters[m.SEEN_SIZE], key, depth_bits(memory))
        memory.seen[at] = marked(memory, key, depth)
        make_node(memory, depth - 1, move, depth, ALL_COLUMNS)
        keep_board(memory, depth, board, True)


def expand(memory: Memory, node: int, priority: int) -> int:
    """Try a node's moves. Those that split a run for no gain wait for a second, later visit."""
    counters, board, child = memory.counters, memory.board, memory.child
    step = memory.nodes[node * NODE_SIZE + m.STEP]
    depth = (step >> DEPTH_SHIFT) + 1
    committed = load(memory, node)
    if too_long(memory, board, depth - 1):
        return PAUSED
    marking = is_marked(memory)
    is_pruned = not step & SPLIT and is_lost(memory, node, committed)
    if is_pruned and (not marking or mark_pruned(memory)):
        counters[m.SLOTS] -= node > counters[m.GUIDE_SIZE]  # no child will need its board
        return PAUSED
    total = survey_board(memory)
    stage, postponed = board[STAGE], False
    counters[m.EXPANDED + stage] += not step & SPLIT
    count = list_moves(board, memory.moves)
    counters[m.WORK] += count
    if counters[m.SEED]:
        shuffle(memory.moves, count, total ^ Hash(counters[m.SEED]) * Hash(0x9E3779B97F4A7C15))
    for index in range(count):
        move = memory.moves[index]
        if move & SPLIT != step & SPLIT:
            postponed = postponed or move & SPLIT != 0
            continue
        changed = play(child, move)
        if marking:
            mark_move(board, child, memory.guide)
        key = hash_child(memory, changed, total)
        at = locate(memory.seen, memory.counters[m.SEEN_SIZE], key, depth_bits(memory))
        if memory.seen[at] and memory.seen[at] <= marked(memory, key, depth):
            counters[m.REPEATED + child[STAGE]] += 1
        elif counters[m.STATES] == counters[m.BUDGET] or depth > m.MOST_DEPTH:
            return SPENT
        else:
            memory.seen[at] = marked(memory, key, depth)
            if make_node(memory, node, move & ~SPLIT, depth, changed):
                return WON
        restore(child, board, changed)
    if postponed:
        memory.nodes[node * NODE_SIZE + m.STEP] |= SPLIT
        delay = memory.weights[stage * w.WEIGHTS + w.SPLITTING] // POINT
        push(memory, node, stage, priority + delay)
    return PAUSED


def is_lost(memory: Memory, node: int, committed: bool) -> bool:
    """Ask the easier game about `board`, within an allowance that grows with the states made.

    A move that can be taken back cannot be the one that lost, so it keeps its parent's answer.
    With no allowance left, the easier game still answers from what it remembers.
    """
    if memory.weights[memory.board[STAGE] * w.WEIGHTS + w.JUDGE_RATE] == 0:
        return False
    if BUILDS_IN_SUIT:  # The easier game builds on any suit, so its proof does not hold.
        return is_knotted(memory.board, memory.easier)
    counters, at = memory.counters, node * NODE_SIZE
    parent = memory.nodes[at + m.PARENT] * NODE_SIZE
    if node and not committed and memory.nodes[parent + m.STEP] & m.JUDGED:
        memory.nodes[at + m.STEP] |= m.JUDGED
        return False
    stage = memory.board[STAGE]
    mine = stage * w.WEIGHTS
    # A short search cannot afford to ask often, and the last deal is the likeliest move to lose.
    last_deal = stage == 0 and memory.nodes[at + m.STEP] & MOVE_MASK == DEAL_CODE
    if counters[m.STATES] < memory.weights[mine + w.JUDGE_FROM] and not last_deal:
        return False
    allowance = memory.weights[mine + w.JUDGE_RATE] * counters[m.STATES]
    most = min(allowance, _MOST_STEPS) if counters[m.JUDGING + stage] <= allowance else 0
    size = counters[m.PROOFS_SIZE]
    answer, steps = judge(memory.board, memory.easier, memory.proofs, size, most, memory.scratch, 0)
    counters[m.JUDGING + stage] += steps // _PROOF_DISCOUNT if answer == LOST else steps
    counters[m.STEPS] += steps
    counters[m.WORK] += 2 * (steps + 1)
    if answer == NO_PROOF:
        memory.nodes[at + m.STEP] |= m.JUDGED
    return answer == LOST


def survey_board(memory: Memory) -> Hash:
    """Copy `board` to `child`, note its columns' costs and hashes, and return its hash."""
    board = memory.board
    copy_board(board, memory.child)
    total = Hash(0)
    for column in range(COLUMNS):
        memory.hashes[column] = column_hash(board, column)
        memory.costs[column] = known_cost(memory, board, column, memory.hashes[column])
        memory.bests[column] = m.BUCKETS
        total += memory.hashes[column]
    return Hash(total)


def make_node(memory: Memory, parent: int, move: int, depth: int, changed: int) -> bool:
    """Record `child` as a new state, and queue it. True if it is the win."""
    counters, child = memory.counters, memory.child
    node, stage = counters[m.STATES], child[STAGE]
    at = node * NODE_SIZE
    memory.nodes[at + m.PARENT], memory.nodes[at + m.SLOT] = parent, -1
    memory.nodes[at + m.STEP] = move | depth << DEPTH_SHIFT
    counters[m.STATES] += 1
    counters[m.MADE + stage] += 1
    counters[m.DEPTH] = max(counters[m.DEPTH], depth)
    cards = stage
    for column in range(COLUMNS):
        cards += child[column * ROW + HEIGHT]
    if cards == 0:
        counters[m.BEST_NODE], counters[m.BEST] = node, 0
        return True
    if too_long(memory, child, depth):
        return False
    cost = table_cost(child, memory.weights, memory.scratch)
    for column in range(COLUMNS):
        if changed >> column & 1:
            cost += known_cost(memory, child, column, memory.hashes[COLUMNS + column])
        else:
            cost += memory.costs[column]
    points = way_left(child) if is_marked(memory) else max(1, cost // POINT)
    if points < counters[m.BEST]:
        counters[m.BEST_NODE], counters[m.BEST] = node, points
    push(memory, node, stage, priority_of(memory, parent, move, depth, cost, changed))
    return False


def shuffle(moves: Array, count: int, source: Hash) -> None:
    """Another order of moves, and so another way to break ties."""
    for index in range(1, count):
        source = Hash(source * Hash(6364136223846793005) + Hash(1442695040888963407))
        other = (source >> Hash(33)) % Hash(index + 1)
        moves[index], moves[other] = moves[other], moves[index]


def log_counters(memory: Memory) -> None:
    """Add a row. When the log is full, drop every other row, and log half as often."""
    counters = memory.counters
    if counters[m.ROWS] == m.LOG_ROWS:
        for row in range(m.LOG_ROWS // 2):
            for index in range(m.LOGGED):
                memory.log[row * m.LOGGED + index] = memory.log[2 * row * m.LOGGED + index]
        counters[m.ROWS] = m.LOG_ROWS // 2
        counters[m.STRIDE] *= 2
    for index in range(m.LOGGED):
        memory.log[counters[m.ROWS] * m.LOGGED + index] = counters[index]
    counters[m.ROWS] += 1

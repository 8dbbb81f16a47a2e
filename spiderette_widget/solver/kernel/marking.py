"""What a marked search notes, in the layout of `marks.py`: which cards move, or may."""

from ...kernels.arrays import Array
from ...kernels.codes import RANK
from ...kernels.shape import BUILDS_IN_SUIT, COLUMNS, LAST_DEAL
from ...rules.cards import KING
from .. import memory as m
from ..boards import FACE, HEIGHT, ROW, STAGE
from ..marks import GOING, IS_MARKED, MAY_MOVE, MOVED, START
from ..memory import Memory
from .easier_states import bit_of
from .knots import LOWEST
from .loss_proof import LOST, judge

_MOST_STEPS = 100_000


def is_marked(memory: Memory) -> bool:
    return bool(memory.counters[m.GUIDE_SIZE] == 0 and memory.guide[IS_MARKED])


def mark_move(board: Array, child: Array, marks: Array) -> None:
    """A column gets lower only when its cards are lifted or go home."""
    for column in range(COLUMNS):
        lowest = child[column * ROW + HEIGHT]
        if lowest < board[column * ROW + HEIGHT]:
            mark_lift(board, column, lowest, marks, MOVED)


def mark_lift(board: Array, column: int, lowest: int, marks: Array, table: int) -> None:
    """The search takes like columns for one, so this counts for each that it could have been."""
    for origin in range(COLUMNS):
        at = table + origin * ROW + shared_cards(board, column, marks, origin)
        marks[at] = min(marks[at], lowest)


def shared_cards(board: Array, column: int, marks: Array, origin: int) -> int:
    """How many of a column's lowest cards could have lain still in `origin` since the start."""
    here, there, count = column * ROW, START + origin * ROW, 0
    while count < min(board[here + HEIGHT], marks[there + HEIGHT]):
        card, first = board[here + count], marks[there + count]
        if card & FACE != first & FACE:
            break
        count += 1
        if card != first:  # It has turned up, so all that lay on it has moved.
            break
    return count


def mark_pruned(memory: Memory) -> bool:
    """Note all that may move from `board`, which is lost. False if it must be expanded instead."""
    board, marks, reach = memory.board, memory.guide, memory.scratch
    if BUILDS_IN_SUIT:
        for column in range(COLUMNS):
            mark_lift(board, column, memory.easier[LOWEST + column], marks, MAY_MOVE)
        return True
    for column in range(COLUMNS):
        reach[column] = board[column * ROW + HEIGHT]
    reach[COLUMNS] = 0
    size = memory.counters[m.PROOFS_SIZE]
    answer, steps = judge(board, memory.easier, memory.proofs, size, _MOST_STEPS, reach, 1)
    memory.counters[m.STEPS] += steps
    memory.counters[m.WORK] += 2 * steps
    for column in range(COLUMNS):
        for origin in range(COLUMNS):
            for index in range(reach[column], shared_cards(board, column, marks, origin)):
                marks[MAY_MOVE + origin * ROW + index + 1] = index
    for card in range(FACE + 1):
        if card & RANK <= KING and reach[COLUMNS] & bit_of(card):
            marks[GOING + card] = 1
    return answer == LOST


def way_left(board: Array) -> int:
    """Lower is further: first by the runs that are not home, then by the face-down cards."""
    cards, face_down = (board[STAGE] - 1) * COLUMNS + LAST_DEAL if board[STAGE] else 0, 0
    for column in range(COLUMNS):
        cards += board[column * ROW + HEIGHT]
        for index in range(board[column * ROW + HEIGHT]):
            face_down += board[column * ROW + index] > FACE
    return int(cards // KING * ROW + face_down)

"""Nodes and their boards. A board is kept only from the time that its node is expanded."""

from ...kernels.arrays import Array
from ...kernels.codes import DEAL_CODE, MOVE_MASK
from .. import memory as m
from ..memory import NODE_SIZE, Memory
from .board import PACKED_SIZE, leaves_a_place, pack, play, unpack


def load(memory: Memory, node: int) -> bool:
    """Put a node's position on `board`. False if the move that made it can be taken back."""
    board, at = memory.board, node * NODE_SIZE
    if memory.nodes[at + m.SLOT] >= 0:
        unpack(board, memory.boards, memory.nodes[at + m.SLOT] * PACKED_SIZE)
        return True
    parent, move = memory.nodes[at + m.PARENT] * NODE_SIZE, memory.nodes[at + m.STEP] & MOVE_MASK
    unpack(board, memory.boards, memory.nodes[parent + m.SLOT] * PACKED_SIZE)
    committed = move == DEAL_CODE or not leaves_a_place(board, move)
    play(board, move)
    keep_board(memory, node, board, committed)
    return committed


def keep_board(memory: Memory, node: int, board: Array, committed: bool) -> None:
    at, slot = node * NODE_SIZE, memory.counters[m.SLOTS]
    memory.counters[m.SLOTS] += 1
    memory.nodes[at + m.SLOT] = slot
    pack(board, memory.boards, slot * PACKED_SIZE)
    dealt = memory.nodes[at + m.STEP] & MOVE_MASK == DEAL_CODE
    above = memory.nodes[max(0, memory.nodes[at + m.PARENT]) * NODE_SIZE + m.SLOT] * m.CROWD_ROW
    for crowd, begins in ((m.DEAL_CROWD, dealt), (m.SHUFFLE_CROWD, committed)):
        memory.crowds[slot * m.CROWD_ROW + crowd] = slot if begins else memory.crowds[above + crowd]
        memory.crowds[slot * m.CROWD_ROW + m.CROWD_SIZE + crowd] = 0


def join_crowd(memory: Memory, parent: int, crowd: int) -> int:
    """Count one more state in a crowd of its parent's, and return the log2 of the crowd's size."""
    first = memory.crowds[memory.nodes[parent * NODE_SIZE + m.SLOT] * m.CROWD_ROW + crowd]
    memory.crowds[first * m.CROWD_ROW + m.CROWD_SIZE + crowd] += 1
    size, doublings = memory.crowds[first * m.CROWD_ROW + m.CROWD_SIZE + crowd], 0
    while size > 1:
        size, doublings = size >> 1, doublings + 1
    return doublings

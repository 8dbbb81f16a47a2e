"""The moves yet to try, and the set of states already reached."""

from ...kernels.shape import COLUMNS
from .. import memory as m
from ..memory import SLOTS, Memory
from .piles import DEPTH, KEY, SLOT, STATE_SIZE, column_key


def push(memory: Memory, edge: int) -> None:
    edges = memory.edges
    memory.facts[m.EDGES] += 1
    place = memory.facts[m.EDGES]
    while place > 1 and edges[place >> 1] > edge:
        edges[place] = edges[place >> 1]
        place >>= 1
    edges[place] = edge


def pop(memory: Memory) -> int:
    """Take the lowest edge. There must be one."""
    edges, size = memory.edges, memory.facts[m.EDGES]
    lowest: int = edges[1]
    last, place = edges[size], 1
    memory.facts[m.EDGES] -= 1
    while 2 * place < size:
        child = 2 * place + (edges[2 * place + 1] < edges[2 * place])
        if edges[child] >= last:
            break
        edges[place] = edges[child]
        place = child
    edges[place] = last
    return lowest


def admit(memory: Memory, at: int) -> bool:
    """Keep the state in the first free row, unless a line as short has reached its like."""
    facts, states, key = memory.facts, memory.states, 0
    for column in range(COLUMNS):
        key += column_key(memory, at, column)
    slot = key >> 20 & SLOTS - 1
    while memory.seen[slot]:
        other = (memory.seen[slot] - 1) * STATE_SIZE
        if states[other + KEY] == key:
            if states[other + DEPTH] <= states[at + DEPTH]:
                return False
            break
        slot = slot + 1 & SLOTS - 1
    states[at + KEY], states[at + SLOT] = key, slot
    facts[m.DISTINCT] += memory.seen[slot] == 0
    facts[m.STATES] += 1
    memory.seen[slot] = facts[m.STATES]
    return True


def forget(memory: Memory) -> None:
    """Drop every state and edge. Row 0 keeps its columns."""
    facts = memory.facts
    for state in range(facts[m.STATES]):
        memory.seen[memory.states[state * STATE_SIZE + SLOT]] = 0
    facts[m.STATES] = facts[m.DISTINCT] = facts[m.EDGES] = 0

"""The open lists: one for each stage of the stock, each an array of stacks by priority."""

from .. import memory as m
from .. import weights as w
from ..memory import BUCKETS, NODE_SIZE, Memory
from .board import STAGES

# Once a search is long, some turns in every 64 go to a node up to this much worse than the best.
_WANDER_FROM = 8000
_REACH = 250


def push(memory: Memory, node: int, stage: int, priority: int) -> None:
    counters, priority = memory.counters, min(max(priority, 0), BUCKETS - 1)
    if counters[m.WAITING + stage] == 0:
        # A stage that had nothing to do has saved up no turns.
        counters[m.CLOCK + stage] = max(counters[m.CLOCK + stage], counters[m.NOW])
        counters[m.LOWEST + stage] = priority
    memory.nodes[node * NODE_SIZE + m.NEXT] = memory.heads[stage * BUCKETS + priority]
    memory.heads[stage * BUCKETS + priority] = node
    counters[m.LOWEST + stage] = min(counters[m.LOWEST + stage], priority)
    counters[m.WAITING + stage] += 1
    counters[m.FRONTIER] += 1
    counters[m.PEAK] = max(counters[m.PEAK], counters[m.FRONTIER])


def pop(memory: Memory) -> tuple[int, int, int]:
    """The best node of the stage whose turn it is, with that stage and the node's priority."""
    counters, stage = memory.counters, -1
    for other in range(STAGES):
        sooner = stage < 0 or counters[m.CLOCK + other] < counters[m.CLOCK + stage]
        if counters[m.WAITING + other] and sooner:
            stage = other
    priority = counters[m.LOWEST + stage]
    while memory.heads[stage * BUCKETS + priority] < 0:
        priority += 1
    counters[m.LOWEST + stage] = priority
    wanders = counters[m.VISITS] * 37 & 63 < memory.weights[stage * w.WEIGHTS + w.WANDER]
    if wanders and counters[m.STATES] > _WANDER_FROM:
        priority = min(priority + (counters[m.VISITS] * 0x9E3779B1 >> 20) % _REACH, BUCKETS - 1)
        while memory.heads[stage * BUCKETS + priority] < 0:
            priority -= 1
    node = memory.heads[stage * BUCKETS + priority]
    memory.heads[stage * BUCKETS + priority] = memory.nodes[node * NODE_SIZE + m.NEXT]
    counters[m.NOW] = counters[m.CLOCK + stage]
    counters[m.WAITING + stage] -= 1
    counters[m.FRONTIER] -= 1
    return node, stage, priority

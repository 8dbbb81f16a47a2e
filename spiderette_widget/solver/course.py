"""Samples of a search's counters. The kernel logs them, and Python reads them only on demand."""

from collections.abc import Callable, Sequence
from functools import cache, cached_property
from itertools import accumulate
from typing import overload

import numpy as np

from ..moves import Line
from ..verdicts import Sample
from . import memory as m
from .board import SPLIT, STAGES, Array, decode_move, jitable
from .compiling import Compiled
from .memory import LOG_ROWS, LOGGED, Memory

_FEW_STATES = 8192


@jitable
def log_counters(memory: Memory) -> None:
    """Add a row. When the log is full, drop every other row, and log half as often."""
    counters = memory.counters
    if counters[m.ROWS] == LOG_ROWS:
        for row in range(LOG_ROWS // 2):
            for index in range(LOGGED):
                memory.log[row * LOGGED + index] = memory.log[2 * row * LOGGED + index]
        counters[m.ROWS] = LOG_ROWS // 2
        counters[m.STRIDE] *= 2
    for index in range(LOGGED):
        memory.log[counters[m.ROWS] * LOGGED + index] = counters[index]
    counters[m.ROWS] += 1


def write_lines(nodes: Array, ends: Array, starts: Array, moves: Array) -> None:
    """Write the moves that lead to each node of `ends`, from its place in `starts` on."""
    for index in range(len(ends)):
        node = ends[index]
        for at in range(starts[index + 1] - 1, starts[index] - 1, -1):
            moves[at] = nodes[node * m.NODE_SIZE + m.STEP] & SPLIT - 1
            node = nodes[node * m.NODE_SIZE + m.PARENT]


class Lines:
    """The lines to some nodes, copied out so that the search's memory can go."""

    def __init__(self, write: Callable[..., None], nodes: Array, ends: list[int]) -> None:
        """`write` is `write_lines`, compiled or not."""
        # NumPy's own unique and cumsum cost more than this on so few numbers.
        numbers, distinct = nodes.data, sorted(set(ends))
        depths = [numbers[node * m.NODE_SIZE + m.STEP] >> m.DEPTH_SHIFT for node in distinct]
        self._ends = np.array(distinct, np.int64)
        self._starts = np.array([0, *accumulate(depths)], np.int64)
        self._moves = np.empty(self._starts[-1], np.int16)
        write(nodes, self._ends, self._starts, self._moves)

    def to(self, node: int) -> Line:
        index = self._ends.searchsorted(node)
        codes = self._moves[self._starts[index] : self._starts[index + 1]]
        return Line(map(decode_move, codes.tolist()))


class Course(Sequence[Sample]):
    """The kernel has no clock, so a sample's time is interpolated between those of the slices."""

    def __init__(
        self, compiled: Compiled, memory: Memory, visits: list[int], seconds: list[float]
    ) -> None:
        logged = memory.log[: memory.counters[m.ROWS] * LOGGED]
        self._rows: Array = np.concatenate((logged, memory.counters[:LOGGED])).reshape(-1, LOGGED)
        self._clock = visits[:], seconds[:]
        # A short search would feel the cost of the lines, and can afford to keep its nodes.
        if (states := memory.counters[m.STATES]) <= _FEW_STATES:
            self._nodes = memory.nodes[: states * m.NODE_SIZE].copy()
        else:
            self._lines = self._read_lines(compiled.write_lines, memory.nodes)

    @cached_property
    def _lines(self) -> Lines:
        return self._read_lines(write_lines, self._nodes)

    def _read_lines(self, write: Callable[..., None], nodes: Array) -> Lines:
        return Lines(write, nodes, self._rows[:, m.BEST_NODE].tolist())

    @cached_property
    def _samples(self) -> tuple[Sample, ...]:
        times = np.interp(self._rows[:, m.VISITS], *self._clock).tolist()
        lines = map(cache(self._lines.to), self._rows[:, m.BEST_NODE].tolist())
        return tuple(map(_sample, times, self._rows.tolist(), lines))

    def __len__(self) -> int:
        return len(self._rows)

    @overload
    def __getitem__(self, index: int) -> Sample: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Sample]: ...
    def __getitem__(self, index: int | slice) -> Sample | Sequence[Sample]:
        return self._samples[index]


def _sample(seconds: float, row: list[int], line: Line) -> Sample:
    expansions = sum(row[m.EXPANDED : m.EXPANDED + STAGES])
    duplicates = sum(row[m.REPEATED : m.REPEATED + STAGES])
    by_stage = tuple(row[m.MADE : m.MADE + STAGES])
    states, frontier, depth, best = row[m.STATES], row[m.FRONTIER], row[m.DEPTH], row[m.BEST]
    return Sample(seconds, states, expansions, duplicates, frontier, depth, best, by_stage, line)

"""Samples of a search's counters. The kernel logs them, and Python reads them only on demand."""

from array import array
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from functools import cache
from typing import overload

from ..caching import cached_property
from ..kernels.arrays import Array
from ..kernels.codes import MOVE_MASK, decode_move
from ..rules.moves import Line
from . import memory as m
from .memory import LOGGED, Memory
from .verdicts import Sample

_FEW_STATES = 8192


class Lines:
    """The lines to some nodes, copied out so that the search's memory can go."""

    def __init__(self, nodes: Array, ends: Iterable[int]) -> None:
        self._steps: dict[int, tuple[int, int]] = {}
        for node in ends:
            while node and node not in self._steps:
                at = node * m.NODE_SIZE
                self._steps[node] = nodes[at + m.PARENT], nodes[at + m.STEP] & MOVE_MASK
                node = nodes[at + m.PARENT]

    def to(self, node: int) -> Line:
        moves = []
        while node:
            node, code = self._steps[node]
            moves.append(decode_move(code))
        return Line(moves[::-1])


class Course(Sequence[Sample]):
    """The kernel has no clock, so a sample's time is interpolated between those of the slices."""

    def __init__(self, memory: Memory, stages: int, visits: list[int], times: list[float]) -> None:
        logged = memory.log[: memory.counters[m.ROWS] * LOGGED]
        self._rows = array("q", logged.tobytes() + memory.counters[:LOGGED].tobytes())
        self._stages, self._visits, self._times = stages, visits[:], times[:]
        # A short search would feel the cost of the lines, and can afford to keep its nodes.
        if (states := memory.counters[m.STATES]) <= _FEW_STATES:
            self._nodes = array("i", memory.nodes[: states * m.NODE_SIZE].tobytes())
        else:
            self._lines = Lines(memory.nodes, self._rows[m.BEST_NODE :: LOGGED])

    @cached_property
    def _lines(self) -> Lines:
        return Lines(self._nodes, self._rows[m.BEST_NODE :: LOGGED])

    @cached_property
    def _samples(self) -> tuple[Sample, ...]:
        line_to = cache(self._lines.to)
        rows = (self._rows[at : at + LOGGED] for at in range(0, len(self._rows), LOGGED))
        return tuple(self._sample(row, line_to(row[m.BEST_NODE])) for row in rows)

    def _time_at(self, visit: int) -> float:
        visits, times = self._visits, self._times
        if not (after := bisect_left(visits, visit)):
            return times[0]
        share = (visits[after] - visit) / (visits[after] - visits[after - 1])
        return times[after] - share * (times[after] - times[after - 1])

    def _sample(self, row: Sequence[int], line: Line) -> Sample:
        made, expanded, repeated = (
            row[at : at + self._stages] for at in (m.MADE, m.EXPANDED, m.REPEATED)
        )
        counts = row[m.STATES], sum(expanded), sum(repeated), row[m.FRONTIER], row[m.DEPTH]
        return Sample(self._time_at(row[m.VISITS]), *counts, row[m.BEST], tuple(made), line)

    def __len__(self) -> int:
        return len(self._rows) // LOGGED

    @overload
    def __getitem__(self, index: int) -> Sample: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Sample]: ...
    def __getitem__(self, index: int | slice) -> Sample | Sequence[Sample]:
        return self._samples[index]

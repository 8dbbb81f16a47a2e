"""A part of a problem's state space held in full, and the true distances within it."""

import heapq
from collections.abc import Iterable, Mapping
from contextlib import suppress
from math import inf
from typing import Any, NamedTuple

from ..costs import addable, exceeds
from ..problems import Problem, Searchable
from ..symmetry import MergedPosition
from ..tracing.contracts import check_state, check_successor, check_successors

_SHORT_FLOATS = {"float32": 1e-6, "float16": 4e-3}


class Edge(NamedTuple):
    source: int
    move: Any
    target: int
    cost: float
    after: Any
    """The state as this move leaves it. With merged columns, `target` may order them otherwise."""


class Graph:
    """The states nearest to the `seeds`, breadth-first.

    With cards it ends at a goal, as a search does, since a whole game lies beyond most of them.
    """

    def __init__(self, problem: Searchable, seeds: Iterable[Any], max_states: int) -> None:
        self.states: list[Any] = list(dict.fromkeys(seeds))[:max_states]
        self.edges: list[Edge] = []
        self.goals: list[int] = []
        self.unfinished: list[int] = []
        """States with a successor that may be missing here. With none, this is the whole space."""
        self._tolerance = 1e-9
        self._numbers = {state: number for number, state in enumerate(self.states)}
        for number, state in enumerate(self.states):  # The list grows as it is read.
            if problem.is_goal(state):
                self.goals.append(number)
                with suppress(Exception):  # No search expands a goal, so a problem need not.
                    if not (
                        isinstance(problem, Problem) or self._expand(problem, number, max_states)
                    ):
                        self.unfinished.append(number)
            elif self.unfinished or not self._expand(problem, number, max_states):
                self.unfinished.append(number)

    def _expand(self, problem: Searchable, source: int, max_states: int) -> bool:
        for successor in check_successors(problem.successors(self.states[source])):
            move, state, cost = check_successor(successor)
            check_state(state)
            if state not in self._numbers:
                if len(self.states) >= max_states:
                    return False
                self._numbers[state] = len(self.states)
                self.states.append(state)
            target = self._numbers[state]
            after = state if isinstance(state, MergedPosition) else self.states[target]
            self.edges.append(Edge(source, move, target, addable(cost), after))
            self.allow_for(successor[2])
        return True

    def allow_for(self, number: object) -> None:
        """Let `exceeds` forgive the rounding of this number's type, if it is a short float."""
        self._tolerance = max(self._tolerance, _SHORT_FLOATS.get(type(number).__name__, 0))

    def exceeds(self, value: float, limit: float) -> bool:
        return exceeds(value, limit, tolerance=self._tolerance)

    def distances(self, ends: Mapping[int, float]) -> tuple[list[float], dict[int, Edge]]:
        """Each state's least cost to an end plus that end's own value, and its first edge there."""
        arriving: list[list[Edge]] = [[] for _ in self.states]
        for edge in self.edges:
            arriving[edge.target].append(edge)
        distance = [ends.get(number, inf) for number in range(len(self.states))]
        onward: dict[int, Edge] = {}
        heap = sorted((value, number) for number, value in ends.items())
        while heap:
            value, number = heapq.heappop(heap)
            if value > distance[number]:
                continue
            for edge in arriving[number]:
                if value + edge.cost < distance[edge.source]:
                    distance[edge.source], onward[edge.source] = value + edge.cost, edge
                    heapq.heappush(heap, (value + edge.cost, edge.source))
        return distance, onward

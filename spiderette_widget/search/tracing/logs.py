"""What a running search has asked of its problem."""

import math
import time
from array import array
from collections.abc import Callable
from typing import Any

from ...time_limits import OverBudget
from ..frontiers import NOBODY, WATCHER
from ..problems import Searchable
from .contracts import check_estimate, check_state
from .trees import Tree


class Log:
    """Distinct states, nodes and expansions, within a budget.

    A search may be interrupted between any two instructions. So each table has a column that is
    written last (`states`, `tree.parent`, `tree.order`), and only the rows that it reaches count.
    """

    def __init__(
        self,
        problem: Searchable,
        heuristic: Callable[[Any], float],
        max_states: int,
        max_nodes: int,
        seconds: float,
    ) -> None:
        self.problem, self.start, self.heuristic = problem, problem.start, heuristic
        self.max_states, self.max_nodes = max_states, max_nodes
        self.began = time.perf_counter()
        self.deadline = self.began + seconds
        self.stopped_by: str | None = None
        self.has_ended = False

        self.numbers: dict[Any, int] = {self.start: 0}
        self.estimates: list[float] = [math.nan]
        self.states: list[Any] = [self.start]
        self.finished: set[int] = set()
        """The states whose successors have all been made."""
        self.finished_backward: set[int] = set()

        self.tree = Tree()
        self.moves: list[Any] = []
        self._move_numbers: dict[tuple[type, Any], int] = {}

        self.times = array("d")
        self.expanded: set[int] = set()
        self.variants: dict[int, Any] = {}
        """By index in the order: the object expanded, where `states` holds only an equal one."""

    def estimate_start(self) -> None:
        """Kept out of the constructor, so that the time budget covers it."""
        self.estimates[0] = self._estimate(self.start)

    def stop(self, reason: str) -> None:
        """End the search. If it catches that and goes on, each further expansion ends it again."""
        self.stopped_by = self.stopped_by or reason
        raise OverBudget

    def find(self, state: Any) -> int | None:
        try:
            return self.numbers.get(state)
        except TypeError:
            check_state(state)
            raise

    def number(self, state: Any, *, estimated: bool = True) -> int:
        """The number of a state, which is added if it is new."""
        try:
            number = self.numbers.get(state)
        except TypeError:
            number = self.find(state)
        if number is None:
            number = len(self.states)
            if number == self.max_states and not self.has_ended:
                self.stop("states")
            self.estimates.append(self._estimate(state) if estimated else math.nan)
            self.states.append(state)
            self.numbers[state] = number
        return number

    def is_intact(self) -> bool:
        """False if a state has been changed in place, and so is no longer found where it was."""
        return all(self.numbers.get(state) == number for number, state in enumerate(self.states))

    def repeats_a_state(self) -> bool:
        return len(self.tree.parent) - len(self.tree.roots) - len(self.tree.copies) >= len(
            self.states
        )

    def _estimate(self, state: Any) -> float:
        """A faulty heuristic must not stop a blind search: it fails when the algorithm asks."""
        watching = WATCHER.set(NOBODY)  # A heuristic may run a search of its own.
        try:
            estimate = self.heuristic(state)
            return estimate if type(estimate) is int else check_estimate(estimate)
        except Exception:
            return math.nan
        finally:
            WATCHER.reset(watching)

    def move_number(self, move: Any) -> int:
        try:
            number = self._move_numbers.setdefault((type(move), move), len(self.moves))
        except TypeError:  # A list, say, which is then known by how it prints.
            number = self._move_numbers.setdefault((type(move), repr(move)), len(self.moves))
        if number == len(self.moves):
            self.moves.append(move)
        return number

    def expand(self, node: int, state: Any) -> None:
        tree = self.tree
        if state is not self.states[tree.state[node]]:
            self.variants[len(tree.order)] = state
        self.expanded.add(node)
        tree.order.append(node)

    def state_expanded(self, index: int) -> Any:
        return self.variants.get(index, self.states[self.tree.state[self.tree.order[index]]])

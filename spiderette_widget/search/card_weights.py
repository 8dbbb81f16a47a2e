"""The weights of a card heuristic, as something for local search to climb."""

from collections.abc import Callable, Iterable
from random import Random
from typing import Any

from ..errors import OptionError, check_int
from ..rules.positions import Position
from .frontiers import NOBODY, WATCHER, PriorityQueue
from .heuristics import digging, lower_bound
from .problems import as_problems, check_function
from .textbooks import Successor

Weights = tuple[int, ...]
_HEAVIEST = 9


def _in_use(position: Position) -> int:
    return sum(map(bool, position.columns))


def _face_down(position: Position) -> int:
    return position.face_down


class WeightsProblem:
    """A state gives each of `features` a weight from 0 to 9, and their sum is then a heuristic.

    Its value is minus the mean number of expansions that greedy search needs on `problems`, where
    a search that fails counts as `budget`. A move changes one weight by 1.
    """

    def __init__(
        self,
        problems: Any,
        *,
        features: Iterable[Callable[[Any], float]] = (lower_bound, digging, _face_down, _in_use),
        budget: int = 100,
    ) -> None:
        self._problems = list(as_problems(problems).values())
        self._features = [check_function("a feature", feature) for feature in features]
        if not self._features:
            raise OptionError("give at least one feature")
        self._budget = check_int("budget", budget, 1)
        self._values: dict[Weights, float] = {}
        self.start: Weights = (0,) * len(self._features)

    def successors(self, state: Weights) -> list[Successor]:
        return [
            (f"w{n + 1}{change:+}", (*state[:n], weight + change, *state[n + 1 :]), 1)
            for n, weight in enumerate(state)
            for change in (1, -1)
            if 0 <= weight + change <= _HEAVIEST
        ]

    def is_goal(self, state: Weights) -> bool:
        return False

    def random_state(self, random: Random) -> Weights:
        return tuple(random.randint(0, _HEAVIEST) for _ in self._features)

    def value(self, state: Weights) -> float:
        if state not in self._values:
            watching = WATCHER.set(NOBODY)
            try:
                work = [self._expansions(problem, state) for problem in self._problems]
            finally:
                WATCHER.reset(watching)
            self._values[state] = -sum(work) / len(work)
        return self._values[state]

    def _expansions(self, problem: Any, weights: Weights) -> int:
        terms = [pair for pair in zip(weights, self._features, strict=True) if pair[0]]
        frontier: PriorityQueue[Any] = PriorityQueue()
        frontier.push(problem.start, 0)
        reached = {problem.start}
        for expansions in range(self._budget):
            if not frontier:
                break
            if problem.is_goal(state := frontier.pop()):
                return expansions
            for _, after, _ in problem.successors(state):
                if after not in reached:
                    reached.add(after)
                    frontier.push(after, sum(weight * feature(after) for weight, feature in terms))
        return self._budget

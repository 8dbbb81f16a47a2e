"""The members that local and bidirectional search ask for, supplied where a problem lacks them."""

from collections.abc import Callable
from contextlib import suppress
from random import Random
from typing import Any

from ..caching import cached_property
from ..errors import OptionError, brief
from .costs import addable
from .graphs import as_graph
from .problems import heuristic_of
from .textbooks import Adapter, FromAima, Successor

SUPPLIED = ("value", "random_state", "goals", "predecessors")
_WALK = 30


class Completed(Adapter):
    """A problem in our form, with every member in `SUPPLIED`."""

    def __init__(self, original: Any) -> None:
        super().__init__(original)
        self.start, self.successors = original.start, original.successors
        self.is_goal = original.is_goal

    @cached_property
    def has_value(self) -> bool:
        """Every aima problem has a `value`, if only one that raises."""
        with suppress(NotImplementedError):
            if callable(value := getattr(self.original, "value", None)):
                value(self.start)
                return True
        return False

    @cached_property
    def value(self) -> Callable[[Any], Any]:
        if self.has_value:
            return self.original.value  # type: ignore[no-any-return]
        heuristic = heuristic_of(self.original)
        return lambda state: 0 - addable(heuristic(state))

    def random_state(self, random: Random) -> Any:
        """Without the problem's own, the end of a random walk from the start."""
        if hasattr(self.original, "random_state"):
            return self.original.random_state(random)
        state = self.start
        for _ in range(random.randint(1, _WALK)):
            if neighbours := list(self.successors(state)):
                state = random.choice(neighbours)[1]
        return state

    @cached_property
    def _reversible(self) -> Any:
        problem = self.original
        if hasattr(problem, "predecessors"):
            return problem
        if isinstance(problem, FromAima) and getattr(problem, "goal", None) is not None:
            return _TwoWay(problem)
        raise OptionError(
            "a search back from the goal needs the problem's goals, as a list, and its "
            "predecessors(state). Graphs and grids have them, and card problems do not"
        )

    @property
    def knows_predecessors(self) -> bool:
        """False where they rest on the assumption that every move can be undone."""
        return hasattr(self.original, "predecessors") or as_graph(self.original) is not None

    @property
    def goals(self) -> Any:
        problem = self.original if hasattr(self.original, "goals") else self._reversible
        return problem.goals if hasattr(problem, "goals") else _listed(problem.goal)

    def predecessors(self, state: Any) -> Any:
        return self._reversible.predecessors(state)


def _listed(goal: Any) -> list[Any]:
    return goal if isinstance(goal, list) else [goal]


class _TwoWay:
    """An aima problem. Unless it has a graph, each move must have one that undoes it."""

    def __init__(self, problem: FromAima) -> None:
        self._problem, self._graph, self.goal = problem, as_graph(problem), problem.goal

    def predecessors(self, state: Any) -> list[Successor]:
        successors, found = self._problem.successors, []
        near = self._graph.predecessors(state) if self._graph else successors(state)
        for before in dict.fromkeys(each for _, each, _ in near):
            ways = [(move, before, cost) for move, to, cost in successors(before) if to == state]
            if not ways:
                raise OptionError(
                    f"no move leads back from {brief(before)} to {brief(state)}, "
                    "so a search back from the goal needs the problem's predecessors(state)"
                )
            found += ways
        return found

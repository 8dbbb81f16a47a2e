"""Problems, heuristics and answers in the forms of aima-python and of the Berkeley Pacman course.

A problem in either form is read as one of ours, and one of ours answers in both forms.
"""

import inspect
import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from ..caching import cached_property
from ..errors import IllegalMoveError, OptionError, brief
from .costs import NUMBERS, total, widened

OWN_FORM = ("start", "successors", "is_goal")
AIMA_FORM = ("initial", "actions", "result")
BERKELEY_FORM = ("getStartState", "getSuccessors", "isGoalState")

Successor = tuple[Any, Any, float]

_TRIAL_COSTS = (1, 101)
"""Costs so far, at which a step must cost what it does at 0."""


def has_form(problem: object, form: Iterable[str]) -> bool:
    return all(hasattr(problem, name) for name in form)


@dataclass(frozen=True)
class LoneNode:
    """What an aima heuristic is given for a state that comes with no path."""

    state: Any
    parent: None = None
    action: None = None
    path_cost: int = 0
    depth: int = 0


def node_maker(heuristic: Any) -> Callable[[Any], Any]:
    """The `Node` class beside an aima heuristic, which may test for it with `isinstance`."""
    kind = getattr(heuristic, "__globals__", {}).get("Node")
    return kind if isinstance(kind, type) and _takes_a_state(kind) else LoneNode


def _takes_a_state(kind: type) -> bool:
    asked = parameters_of(kind).values()
    needed = [p.name for p in asked if p.default is p.empty and p.kind is not p.VAR_KEYWORD]
    return needed == ["state"]


class Adapter:
    """A textbook's problem, read as one of ours. Its other members show through."""

    def __init__(self, original: Any) -> None:
        self.original = original

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return getattr(object.__getattribute__(self, "original"), name)

    def __repr__(self) -> str:
        return repr(self.original)


class FromAima(Adapter):
    """The 3rd edition has `goal_test` and `path_cost`, and the 4th `is_goal` and `action_cost`."""

    def __init__(self, original: Any) -> None:
        super().__init__(original)
        self.start = original.initial
        self._node = node_maker(getattr(original, "h", None))
        if not (hasattr(original, "goal_test") or hasattr(original, "is_goal")):
            raise TypeError(f"{brief(original)} is in aima's form, but lacks goal_test or is_goal")

    def successors(self, state: Any) -> list[Successor]:
        actions = self.original.actions(state)
        if not isinstance(actions, Iterable):
            raise TypeError(f"actions must give the moves from a state, not {brief(actions)}")
        return [self._successor(state, action) for action in actions]

    def _successor(self, state: Any, action: Any) -> Successor:
        problem = self.original
        after = problem.result(state, action)
        if hasattr(problem, "action_cost"):
            return action, after, problem.action_cost(state, action, after)
        if hasattr(problem, "path_cost"):
            return action, after, self._step_cost(state, action, after)
        return action, after, 1

    def _step_cost(self, state: Any, action: Any, after: Any) -> Any:
        cost = self.original.path_cost(0, state, action, after)
        for so_far in _TRIAL_COSTS if isinstance(cost, NUMBERS) else ():
            self._check_sum(so_far, state, action, after, cost)
        return cost

    def check_line(self, steps: Iterable[Successor]) -> None:
        """Refuse a line whose cost by `path_cost` is not the sum of its steps."""
        if hasattr(self.original, "path_cost") and not hasattr(self.original, "action_cost"):
            state, so_far = self.start, 0
            for action, after, cost in steps:
                state, so_far = after, self._check_sum(so_far, state, action, after, cost)

    def _check_sum(self, so_far: Any, state: Any, action: Any, after: Any, cost: Any) -> Any:
        given = widened(self.original.path_cost(so_far, state, action, after))
        if math.isfinite(cost) and not math.isclose(given, so_far + widened(cost), rel_tol=1e-6):
            raise OptionError(
                f"path_cost must add a step's own cost to the cost so far, but {brief(action)} "
                f"from {brief(state)} takes 0 to {brief(cost)} and {brief(so_far)} to "
                f"{brief(given)}. Make what it depends on a part of the state"
            )
        return given

    def is_goal(self, state: Any) -> Any:
        problem = self.original
        return (problem.goal_test if hasattr(problem, "goal_test") else problem.is_goal)(state)

    def heuristic(self, state: Any) -> Any:
        return self.original.h(self._node(state)) if hasattr(self.original, "h") else 0


class FromBerkeley(Adapter):
    """Its successors are (state, move, cost), and its heuristic is handed to the algorithm."""

    def __init__(self, original: Any) -> None:
        super().__init__(original)
        self.start = original.getStartState()

    def successors(self, state: Any) -> list[Successor]:
        given = self.original.getSuccessors(state)
        triples = list(given) if isinstance(given, Iterable) else [given]
        for each in triples:
            if not isinstance(each, tuple | list) or len(each) != 3:
                raise TypeError(
                    f"getSuccessors must give (state, move, cost) triples, not {brief(each, 80)}"
                )
        return [(move, after, cost) for after, move, cost in triples]

    def is_goal(self, state: Any) -> Any:
        return self.original.isGoalState(state)

    def heuristic(self, state: Any) -> float:
        return 0


class Goalless(Adapter):
    """A problem for local search, which has values and needs no goal."""

    def is_goal(self, state: Any) -> bool:
        return False


def adapted(problem: Any) -> Any:
    """A problem in a textbook's form as one of ours. Anything else comes back as it is."""
    if has_form(problem, OWN_FORM):
        return problem
    if has_form(problem, ("start", "successors", "value")):
        return Goalless(problem)
    if has_form(problem, BERKELEY_FORM):
        return FromBerkeley(problem)
    return FromAima(problem) if has_form(problem, AIMA_FORM) else problem


class TextbookForms:
    """Gives a problem of ours the members that an algorithm of either textbook asks for."""

    if TYPE_CHECKING:
        start: Any

        def successors(self, state: Any, /) -> Iterable[Successor]: ...
        def is_goal(self, state: Any, /) -> bool: ...
        def heuristic(self, state: Any, /) -> float: ...

    @cached_property  # Unlike a property, it lets a subclass keep an `initial` of its own.
    def initial(self) -> Any:
        return self.start

    def actions(self, state: Any) -> list[Any]:
        return [move for move, _, _ in self.successors(state)]

    def result(self, state: Any, action: Any) -> Any:
        return successor_by(self.successors(state), state, action)[1]

    def goal_test(self, state: Any) -> bool:
        return self.is_goal(state)

    def action_cost(self, state: Any, action: Any, after: Any) -> Any:
        return cost_between(self.successors(state), state, action, after)

    def path_cost(self, so_far: Any, state: Any, action: Any, after: Any) -> Any:
        return so_far + self.action_cost(state, action, after)

    def h(self, node: Any) -> float:
        return self.heuristic(node.state)

    def getStartState(self) -> Any:
        return self.start

    def getSuccessors(self, state: Any) -> list[tuple[Any, Any, float]]:
        return [(after, move, widened(cost)) for move, after, cost in self.successors(state)]

    def isGoalState(self, state: Any) -> bool:
        return self.is_goal(state)

    def getCostOfActions(self, actions: Iterable[Any]) -> Any:
        return cost_of_line(self, actions)


def successor_by(successors: Iterable[Successor], state: Any, move: Any) -> Successor:
    for each in successors:
        if each[0] == move:
            return each
    raise IllegalMoveError(f"{brief(move)} is no move from {brief(state, 80)}")


def cost_between(successors: Iterable[Successor], state: Any, move: Any, after: Any) -> Any:
    """A `move` of None, as aima's bidirectional search gives, stands for any move."""
    costs = [cost for name, to, cost in successors if to == after and move in (None, name)]
    if not costs:
        raise IllegalMoveError(f"{brief(move)} does not lead from {brief(state)} to {brief(after)}")
    return widened(min(costs))


def cost_of_line(problem: Any, moves: Iterable[Any]) -> Any:
    state, costs = problem.start, []
    for move in moves:
        _, state, cost = successor_by(problem.successors(state), state, move)
        costs.append(cost)
    return total(costs)


@dataclass(frozen=True)
class ToNearest:
    """Networkx's `h(node, target)` as a function of a node."""

    heuristic: Callable[[Any, Any], Any]
    goals: tuple[Any, ...]

    def __call__(self, node: Any) -> Any:
        return min((self.heuristic(node, goal) for goal in self.goals), default=0)


class StateHeuristic:
    """A heuristic of any form as a function of a state.

    Berkeley's takes `(state, problem)`, which its signature shows. Aima's takes a node, which
    shows only when it asks a state for its `state`.
    """

    def __init__(self, heuristic: Callable[..., Any], problem: Any) -> None:
        self._heuristic, self._takes_node = heuristic, False
        self._node = node_maker(heuristic)
        rest = list(parameters_of(heuristic).values())[1:2]
        wanted = any(
            each.kind is each.POSITIONAL_OR_KEYWORD
            and (each.default is each.empty or (each.name == "problem" and each.default is None))
            for each in rest
        )
        self._rest = [problem.original if isinstance(problem, Adapter) else problem] * wanted
        if wanted and rest[0].name in ("target", "goal") and hasattr(problem, "_goals"):
            self._heuristic, self._rest = ToNearest(heuristic, tuple(problem._goals)), []

    def __call__(self, state: Any) -> Any:
        if not self._takes_node:
            try:
                return self._heuristic(state, *self._rest)
            except AttributeError as error:
                if error.name != "state" or error.obj is not state:
                    raise
                self._takes_node = True
        return self._heuristic(self._node(state), *self._rest)


def parameters_of(function: Callable[..., Any]) -> dict[str, inspect.Parameter]:
    try:
        return dict(inspect.signature(function).parameters)
    except ValueError:  # Some functions written in C have no signature.
        return {}


def call_algorithm(algorithm: Callable[..., Any], problem: Any) -> Any:
    """Berkeley's A* takes a heuristic as an argument. It gets the problem's, unless it has one."""
    asked = parameters_of(algorithm).get("heuristic")
    bound = "heuristic" in getattr(algorithm, "keywords", ())
    if asked is None or bound or asked.kind is asked.POSITIONAL_ONLY:
        return algorithm(problem)
    if asked.default is asked.empty or getattr(asked.default, "__name__", "") == "nullHeuristic":
        own = problem.heuristic
        return algorithm(problem, heuristic=lambda state, problem=None: own(state))
    return algorithm(problem)


def moves_of(answer: Any) -> Any:
    """An aima algorithm's goal node as a list of moves, and its words for failure as None."""
    if isinstance(answer, str) and answer in ("cutoff", "failure"):
        return None
    if not has_form(answer, ("state", "parent", "action")):
        return answer
    if answer.parent is None and getattr(answer, "path_cost", 0) == math.inf:
        return None
    moves = []
    while answer.parent is not None:
        moves.append(answer.action)
        answer = answer.parent
    return moves[::-1]

"""What an algorithm is given: a start, the moves from a state, a goal test and a heuristic."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol, TypeGuard, TypeVar

from ..errors import OptionError, brief, check_bool
from ..game.game import Game, position_of
from ..render.pages import Panel, page, panels, state_text
from ..render.text import pretty
from ..rules.moves import Move
from ..rules.positions import Position
from .goals import Goal, GoalBound, win
from .heuristics import Heuristic, card_bound, lower_bound, zero
from .symmetry import MergedPosition
from .textbooks import OWN_FORM, StateHeuristic, TextbookForms, adapted

Function = TypeVar("Function")
Cost = Callable[[Position, Move], float]
"""What a move costs: a function of a position and one of its legal moves."""


def per_move(position: Position, move: Move) -> int:
    """Every move costs 1, a deal too."""
    return 1


def per_card(position: Position, move: Move) -> int:
    """A move costs 1 for each card that is moved or dealt."""
    if move.is_deal:
        return min(position.rules.columns, len(position.stock))
    return move.count or position.apply(move)[0].count


class Searchable(Protocol):
    """A problem as an algorithm receives it. States must be hashable, and costs zero or more.

    One that is handed to this package may leave out `heuristic`, which is then `zero`.
    """

    @property
    def start(self) -> Any: ...
    def successors(self, state: Any, /) -> Iterable[tuple[Any, Any, float]]: ...
    def is_goal(self, state: Any, /) -> bool: ...
    def heuristic(self, state: Any, /) -> float: ...


class Problem(TextbookForms):
    """The search for a `goal` from a position, under the real rules and with every card known.

    The default `heuristic` is consistent for the goal and the cost; for a goal or a cost of your
    own it is `zero`. With `merge_columns`, positions count as one state if they differ only in
    the order of columns that no deal will reach; the goal must not tell such columns apart.
    """

    def __init__(
        self,
        position: Position | Game | str,
        *,
        goal: Goal | Callable[[Position], bool] = win,
        heuristic: Heuristic | None = None,
        cost: Cost = per_move,
        merge_columns: bool = False,
    ) -> None:
        given = position_of(position)
        self._merges = check_bool("merge_columns", merge_columns)
        kind = MergedPosition if merge_columns else Position
        self.start: Position = kind.unchecked(given.columns, given.stock, given.rules)
        self._goal, self._cost = goal, check_function("cost", cost)
        if isinstance(goal, Goal):
            self._reached: Callable[[Position], bool] = partial(_reaches, goal, self.start)
        else:
            self._reached = _own_goal(goal)
        chosen = self._default_heuristic() if heuristic is None else heuristic
        self._estimate: Heuristic = check_function("heuristic", chosen)

    def successors(self, state: Position) -> list[tuple[Move, Position, float]]:
        """Each legal move, with the state that it leads to and its cost."""
        moves: Iterable[Move] = state.legal_moves()
        if isinstance(state, MergedPosition):
            moves = [move for move in moves if not state.is_redundant(move)]
        return [(move, state.apply(move)[1], self._cost(state, move)) for move in moves]

    def is_goal(self, state: Position) -> bool:
        return self._reached(state)

    def heuristic(self, state: Position) -> float:
        """An estimate of the cost from a state to the nearest goal."""
        return self._estimate(state)

    def _default_heuristic(self) -> Heuristic:
        goal = self._goal
        if not isinstance(goal, Goal) or self._cost not in (per_move, per_card):
            return zero
        if goal is win:
            return card_bound if self._cost is per_card else lower_bound
        return GoalBound(goal, self.start)

    def _caption(self) -> str:
        goal, heuristic, cost = map(name_of, (self._goal, self._estimate, self._cost))
        merged = ", columns merged" if self._merges else ""
        return f"goal {goal}, heuristic {heuristic}, cost {cost}{merged}"

    def __repr__(self) -> str:
        return f"<Problem: {self._caption()}, from {self.start}>"

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        pretty(printer, self, f"{self._caption()}\n{state_text(self.start)}")

    def _repr_html_(self) -> str:
        return page(panels([Panel(self._caption(), self.start)]))


@dataclass(frozen=True)
class Variant:
    """A problem with another heuristic."""

    start: Any
    successors: Callable[[Any], Iterable[tuple[Any, Any, float]]]
    is_goal: Callable[[Any], bool]
    heuristic: Callable[[Any], float]

    @classmethod
    def of(cls, problem: Searchable, heuristic: Callable[[Any], float]) -> "Variant":
        return cls(problem.start, problem.successors, problem.is_goal, heuristic)


def keeps_the_rules(problem: object) -> TypeGuard[Problem]:
    """Whether this is a `Problem` whose moves and goal no subclass or assignment has replaced."""
    return isinstance(problem, Problem) and all(
        getattr(getattr(problem, name, None), "__func__", None) is getattr(Problem, name)
        for name in ("successors", "is_goal")
    )


def heuristic_of(problem: object) -> Callable[[Any], float]:
    return getattr(problem, "heuristic", zero)


def as_heuristic(
    heuristic: Callable[..., Any] | Mapping[Any, float], problem: Searchable
) -> Callable[[Any], float]:
    """A heuristic of a state, from a dict or from one in aima's or Berkeley's form."""
    if isinstance(heuristic, Mapping):
        return partial(_looked_up, heuristic, problem)
    return StateHeuristic(check_function("heuristic", heuristic), problem)


def _looked_up(estimates: Mapping[Any, float], problem: Searchable, state: Any) -> float:
    if state not in estimates and not problem.is_goal(state):
        raise OptionError(f"the heuristic has no estimate for {brief(state)}")
    return estimates.get(state, 0)


def proven_bound(problem: Searchable) -> Callable[[Any], float]:
    """A heuristic known to be consistent, whatever the problem's own may be."""
    return problem._default_heuristic() if keeps_the_rules(problem) else zero


def _reaches(goal: Goal, start: Position, state: Position) -> bool:
    return goal.reached(start, state)


def _own_goal(goal: Callable[[Position], bool]) -> Callable[[Position], bool]:
    if name_of(goal) == "turn_up" and goal.__module__ == Goal.__module__:
        raise OptionError("say how many cards to turn up, as in goal=search.turn_up(3)")
    return check_function("goal", goal)


def check_function(name: str, value: Function) -> Function:
    if not callable(value):
        raise TypeError(f"{name} must be a function, not {brief(value)}")
    return value


def as_problem(problem: Any) -> Searchable:
    """A problem in our form or a textbook's, or that of winning a position, notation or game."""
    if isinstance(problem, Position | Game | str):
        return Problem(problem)
    if isinstance(problem, type):
        raise TypeError(f"{problem.__name__} is a class: give a problem made from it")
    if (
        hasattr(problem, "to_move")
        and hasattr(problem, "utility")
        and not hasattr(problem, "start")
    ):
        raise TypeError("this problem is a game: search it with minimax, expectimax or mcts")
    problem = adapted(problem)
    if missing := [name for name in OWN_FORM if not hasattr(problem, name)]:
        raise TypeError(
            "a problem has start, successors and is_goal, "
            f"but {brief(problem)} lacks {', '.join(missing)}. In aima's form it has initial, "
            "actions and result, and in Berkeley's getStartState, getSuccessors and isGoalState"
        )
    for name in OWN_FORM[1:]:
        check_function(f"a problem's {name}", getattr(problem, name))
    check_function("a problem's heuristic", heuristic_of(problem))
    checked: Searchable = problem
    return checked


def as_problems(
    problems: Any, read: Callable[[Any], Searchable] = as_problem
) -> dict[str, Searchable]:
    """One problem or many by name: the keys of a mapping, or else "problem 1" and so on."""
    if isinstance(problems, Mapping):
        named = {str(name): problem for name, problem in problems.items()}
        if len(named) < len(problems):
            raise OptionError("two problems have the same name")
    else:
        one = hasattr(problems, "start") or isinstance(problems, str)
        listed = problems if isinstance(problems, Iterable) and not one else [problems]
        named = {f"problem {number}": problem for number, problem in enumerate(listed, 1)}
    if not named:
        raise OptionError("give at least one problem")
    return {name: read(problem) for name, problem in named.items()}


def name_of(function: object) -> str:
    """What to call a function in a table, such as "astar(weight=2)" for a partial."""
    if isinstance(function, partial):
        options = (
            f"{key}={name_of(value) if callable(value) else brief(value)}"
            for key, value in function.keywords.items()
        )
        return f"{name_of(function.func)}({', '.join(options)})"
    if isinstance(function, Goal):
        return function.name
    return str(getattr(function, "__name__", type(function).__name__))


def caption_of(problem: Searchable) -> str:
    return problem._caption() if isinstance(problem, Problem) else "The start"

"""The solver as one of the algorithms in a comparison."""

from functools import partial
from typing import Any

from ...rules.positions import Position, follow
from ...solver import Result, solve
from ..costs import total
from ..goals import win
from ..problems import Problem, Searchable, keeps_the_rules


def is_solver(algorithm: Any) -> bool:
    return (algorithm.func if isinstance(algorithm, partial) else algorithm) is solve


def run_solver(
    solver: Any, problem: Searchable, max_states: int, max_seconds: float | None
) -> tuple[Result, float | None] | None:
    """Its result and the cost of its line, or None if the problem is not that of winning."""
    if not keeps_the_rules(problem) or problem._goal is not win:
        return None
    start = Position.unchecked(problem.start.columns, problem.start.stock, problem.start.rules)
    solve(start, max_states=1)  # Its first run compiles it, which is no part of the search.
    budgets = {"max_states": max_states, "max_seconds": max_seconds}
    result: Result = solver(start, **budgets | getattr(solver, "keywords", {}))
    return result, _cost(problem, result) if result.verdict == "winnable" else None


def _cost(problem: Problem, result: Result) -> Any:
    before = [result.start, *(position for _, position in follow(result.start, result.moves))]
    return total(map(problem._cost, before, result.moves))

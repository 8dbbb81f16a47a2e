"""The exact tasks of puzzles. Each is to be done before a new card shows, so none needs one."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from ...coach.foresight import foresee, turning_columns
from ...game.scheduler import complete
from ...rules.moves import Line, Move
from ...rules.observations import Observation
from ...solver.verdicts import Verdict
from .. import verdict_store

_MOST_TABLES = 1500
_ENDING_STATES = 50_000

GOALS: dict[str, Callable[[Observation, Observation], bool]] = {
    "turn_up": lambda start, table: bool(turning_columns(table)),
    "make_space": lambda start, table: not all(table.columns),
    "send_home": lambda start, table: table.deck != start.deck,
    "win_ending": lambda start, table: table.is_won,
}
"""Whether a foreseen table does the task that was set at `start`."""


class Proof(NamedTuple):
    """`line` does the task. With none, `is_complete` says that no line does."""

    line: Line | None
    is_complete: bool
    tables: int


def prove(task: str, start: Observation, table: Observation) -> Proof:
    """Search from `table`, at which the task is not yet done."""
    if task == "win_ending":
        found = complete(verdict_store.search(table.sample(seed=0), _ENDING_STATES))
        line = found.moves if found.verdict is Verdict.WINNABLE else None
        return Proof(line, found.verdict is not Verdict.UNKNOWN, found.states)
    return _breadth_first(table, lambda each: GOALS[task](start, each))


def _breadth_first(start: Observation, is_goal: Callable[[Observation], bool]) -> Proof:
    """No line deals, so the order of the columns does not matter."""
    reached = {tuple(sorted(start.columns))}
    frontier = deque[tuple[Observation, tuple[Move, ...]]]([(start, ())])
    while frontier and len(reached) < _MOST_TABLES:
        table, line = frontier.popleft()
        for move in (move for move in table.legal_moves() if not move.is_deal):
            after = foresee(table, move)
            if is_goal(after):
                return Proof(Line([*line, move]), True, len(reached))
            if (key := tuple(sorted(after.columns))) not in reached:
                reached.add(key)
                if not turning_columns(after):
                    frontier.append((after, (*line, move)))
    return Proof(None, not frontier, len(reached))

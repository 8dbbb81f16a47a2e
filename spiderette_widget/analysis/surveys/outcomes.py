"""The work that a worker does, and what it sends back."""

import time
from dataclasses import dataclass, field
from typing import NamedTuple

from ... import solver
from ...errors import OptionError
from ...rules.deals import start_of
from ...rules.positions import Position, follow
from ...rules.variants import Rules
from ...solver.verdicts import Verdict

_BATCH_SECONDS = 0.25

Deal = int | str
"""A deal number, or the notation of a position."""


class Settings(NamedTuple):
    """Everything that an outcome depends on, the deal number aside."""

    suits: int
    rules: Rules
    max_states: int
    shorten: bool
    solver_version: int
    coach: bool = False

    def start(self, deal: Deal) -> Position:
        return (
            Position.parse(deal)
            if isinstance(deal, str)
            else start_of(deal, self.suits, self.rules)
        )


@dataclass(frozen=True, slots=True)
class Outcome:
    """One deal's verdict. `moves` is the length of its winning line."""

    deal: Deal
    verdict: Verdict
    moves: int | None
    states: int
    expansions: int
    seconds: float = field(compare=False)
    solver_version: int
    coach: tuple[bool, int] | None = None
    """Whether the coach won, and the moves that it made."""

    def answers(self, max_states: int) -> bool:
        """Whether a search with this budget ends so too. An undecided one spends all of its own."""
        if self.verdict is Verdict.UNKNOWN:
            return self.states == max_states
        return self.states <= max_states


def _coached(position: Position) -> tuple[bool, int]:
    from ..players import coach

    moves = 0
    while line := coach(position.observed()):
        position, moves = follow(position, line)[-1][1], moves + len(line)
    return position.is_won, moves


def solve_some(numbers: list[Deal], settings: Settings) -> list[Outcome]:
    """The outcomes of the first few deals: at least one, and as many as a moment allows.

    Coming back early keeps finished work from waiting behind a row of hard deals.
    """
    if settings.solver_version != solver.VERSION:
        raise OptionError("a worker has another version of the solver; install the same on each")
    outcomes: list[Outcome] = []
    deadline = time.perf_counter() + _BATCH_SECONDS
    for number in numbers:
        start = settings.start(number)
        result = solver.solve(start, max_states=settings.max_states)
        if result.stopped_by == "memory":  # That "unknown" would pass for the budget's.
            raise MemoryError(f"memory ran out on deal {number}; lower workers or max_states")
        moves = None
        if result.verdict is Verdict.WINNABLE:
            moves = len((result.shorten() if settings.shorten else result).moves)
        work = result.stats.states, result.stats.expansions, round(result.stats.seconds, 6)
        coach = _coached(start) if settings.coach else None
        outcomes.append(Outcome(number, result.verdict, moves, *work, solver.VERSION, coach))
        if time.perf_counter() > deadline:
            break
    return outcomes

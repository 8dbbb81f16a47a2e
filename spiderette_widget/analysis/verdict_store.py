"""The one store of the solver's verdicts, behind hints, reviews and Replay.

A state budget always gives the same search. So the store answers just as a new search with that
budget would, and no answer depends on what was asked before.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from .. import solver
from ..game.lock import LOCK
from ..game.scheduler import Slices
from ..rules.moves import Line, Move
from ..rules.positions import Position, follow
from ..solver.verdicts import Stats, Verdict

OnProgress = Callable[[Stats], None] | None

_MOST_SEARCHES = 1000
_EASY_STATES = 10_000


@dataclass
class Searched:
    """What is worth keeping of a search. Its `Result` is large."""

    start: Position
    verdict: Verdict
    states: int
    moves: Line
    lower_bound: int = 0
    """Set by `short_line`."""
    _short: Line | None = None

    def short_line(self) -> Slices[Line]:
        if self._short is None:
            best = yield from solver.improved(self.start, solver.Bounded(self.moves, 0), 1)
            self.lower_bound, self._short = best.lower_bound, best.line
        return self._short


SEARCHES: dict[Position, Searched] = {}
"""The furthest search of each position, the oldest first."""


def search(position: Position, max_states: int, on_progress: OnProgress = None) -> Slices[Searched]:
    """The solver's answer within this budget, from the store if it is there."""
    kept = SEARCHES.get(position)
    if kept and kept.states > max_states:
        return Searched(position, Verdict.UNKNOWN, max_states, Line())
    if kept and (kept.verdict is not Verdict.UNKNOWN or kept.states == max_states):
        return kept
    found = yield from _search_anew(position, max_states, on_progress)
    with LOCK:
        SEARCHES[position] = max(found, SEARCHES.pop(position, found), key=lambda s: s.states)
        if len(SEARCHES) > _MOST_SEARCHES:
            del SEARCHES[next(iter(SEARCHES))]
    return found


def _search_anew(
    position: Position,
    max_states: int,
    on_progress: OnProgress,
    proofs: solver.Proofs | None = None,
) -> Slices[Searched]:
    yield 0  # Many searches in a row may each be too short to pause.
    result = yield from solver.in_slices(
        position, max_states=max_states, on_progress=on_progress, proofs=proofs
    )
    states = max_states if result.stopped_by == "states" else result.stats.states
    return Searched(position, result.verdict, states, result.moves)


class _Step(NamedTuple):
    move: Move
    moves_left: int


class Conclusions:
    """What one table or review has drawn from the store: verdicts, and lines to keep to."""

    def __init__(self) -> None:
        self._proven: dict[Position, Verdict] = {}
        self._budgets: dict[Position, int] = {}
        self._wins: dict[Position, Searched] = {}
        self._detours: dict[Position, Move] = {}
        # Each step leads to a win or to a step with fewer moves left, so steps never circle.
        self._steps: dict[Position, _Step] = {}

    def known(self, position: Position) -> Verdict:
        """The verdict as far as it is known without a search."""
        if position.is_won:
            return Verdict.WINNABLE
        if position.is_dead_end:
            return Verdict.LOST
        return self._proven.get(position, Verdict.UNKNOWN)

    def searched(self, position: Position) -> int:
        """The budget of the last search of this position, or 0."""
        return self._budgets.get(position, 0)

    def verdict(
        self,
        position: Position,
        max_states: int,
        on_progress: OnProgress = None,
        proofs: solver.Proofs | None = None,
    ) -> Slices[Verdict]:
        """The verdict, from a search unless it is known or this budget has already failed.

        A search that carries `proofs` depends on those before it, so it stays out of the store.
        An easy position is therefore searched without them, and a later hint finds it there.
        """
        if self.known(position) is Verdict.UNKNOWN and self.searched(position) < max_states:
            found = Searched(position, Verdict.LOST, 0, Line())
            if position.legal_moves():
                first = min(max_states, _EASY_STATES) if proofs else max_states
                found = yield from search(position, first, on_progress)
                if found.verdict is Verdict.UNKNOWN and first < max_states:
                    found = yield from _search_anew(position, max_states, on_progress, proofs)
            if found.verdict is Verdict.WINNABLE:
                self._wins[position] = found
            if found.verdict is not Verdict.UNKNOWN:
                self._proven[position] = found.verdict
            self._budgets[position] = max_states
        return self.known(position)

    def infer(self, position: Position, successor: Position) -> None:
        """If one move leads from `position` to `successor`, pass a win back or a loss on."""
        move = next((m for m in position.legal_moves() if position.after(m) == successor), None)
        if move is None:
            return
        with LOCK:
            verdicts = self.known(position), self.known(successor)
            if verdicts == (Verdict.UNKNOWN, Verdict.WINNABLE):
                self._detours[position] = move
                self._proven[position] = Verdict.WINNABLE
            elif verdicts == (Verdict.LOST, Verdict.UNKNOWN):
                self._proven[successor] = Verdict.LOST

    def kept_line(self, position: Position) -> Line:
        """The rest of a line that `line` has already given out, if the position is on one."""
        moves = []
        while step := self._steps.get(position):
            moves.append(step.move)
            position = position.after(step.move)
        return Line(moves)

    def line(self, position: Position) -> Slices[Line]:
        """A shortened winning line from a position that is known to be winnable."""
        moves: list[Move] = []
        end = position
        while end not in self._steps and end in self._detours:
            moves.append(self._detours[end])
            end = end.after(moves[-1])
        if end not in self._steps and not end.is_won:
            moves += yield from self._wins[end].short_line()
        self._keep(position, Line(moves))
        return self.kept_line(position)

    def _keep(self, start: Position, line: Line) -> None:
        """Remember a line that ends in a win, or on a line that is already kept."""
        positions = [start, *(position for _, position in follow(start, line))]
        with LOCK:
            left = 0 if positions[-1].is_won else self._steps[positions[-1]].moves_left
            for position, move in zip(reversed(positions[:-1]), reversed(line), strict=True):
                if position not in self._steps or left + 1 < self._steps[position].moves_left:
                    self._steps[position] = _Step(move, left + 1)
                    self._proven[position] = Verdict.WINNABLE
                left = self._steps[position].moves_left

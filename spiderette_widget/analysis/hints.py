"""A hint for the player: a move towards a win, or why there is none and where to go back to."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from enum import StrEnum
from typing import NamedTuple

from .. import solver
from ..errors import OptionError
from ..game.scheduler import Slices
from ..rules.moves import Line, Move
from ..rules.positions import Position
from ..solver.verdicts import Verdict
from .losing_moves import find_turning_point
from .verdict_store import Conclusions, OnProgress

LONGER = 10
"""How many times the usual budget a longer search has."""

# The way back takes several searches, so each of them gets a part of the budget.
_LIGHTER = 10
_PATIENCE = 8


class HintKind(StrEnum):
    MOVE = "move"
    WON = "won"
    UNDECIDED = "undecided"
    NO_LONGER_WINNABLE = "no_longer_winnable"
    NEVER_WINNABLE = "never_winnable"
    LOST = "lost"
    """Proven lost, while no earlier position is proven winnable nor the start lost."""


class Hint(NamedTuple):
    """`line` wins from `position`. `back_to` indexes the latest position proven winnable."""

    position: Position
    kind: HintKind
    line: Line = Line()
    back_to: int | None = None
    can_search_longer: bool = False

    @property
    def move(self) -> Move | None:
        return self.line[0] if self.line else None


def obstacle(position: Position) -> str | None:
    """What plainly ends an unwon game: "dead_end" (too few cards to deal) or "no_moves"."""
    if position.is_dead_end:
        return "dead_end"
    return None if position.is_won or position.is_waiting or position.legal_moves() else "no_moves"


def is_open(position: Position) -> bool:
    """Whether an unwon game has nothing left to discover: no stock and no face-down card."""
    return not (position.is_won or position.stock or position.face_down)


class HintKeeper:
    """Gives hints that keep to one line while the player follows it, so that they never circle.

    `played` is `list(game)`, taken when the question is asked.
    """

    def __init__(self, *, max_states: int = solver.DEFAULT_STATES) -> None:
        self._conclusions = Conclusions()
        self._max_states = max_states

    def kept_hint(self, position: Position) -> Hint | None:
        """The hint, at once, if the position is on a line that an earlier hint found."""
        line = self._conclusions.kept_line(position)
        return Hint(position, HintKind.MOVE, line) if line else None

    def hint(
        self,
        played: Sequence[Position],
        *,
        longer: bool = False,
        on_progress: OnProgress = None,
        on_lost: Callable[[], None] | None = None,
    ) -> Slices[Hint]:
        """The hint for the last position. `on_lost` is called before the hunt for a way back."""
        position = played[-1]
        if position.is_won:
            return Hint(position, HintKind.WON)
        budget = self._longer_budget(position) if longer else self._max_states
        verdict = yield from self.verdict(played, budget, on_progress)
        if verdict is Verdict.WINNABLE:
            return Hint(position, HintKind.MOVE, (yield from self._conclusions.line(position)))
        if verdict is Verdict.UNKNOWN:
            more = self._conclusions.searched(position) < self._longer_budget(position)
            return Hint(position, HintKind.UNDECIDED, can_search_longer=more)
        if on_lost:
            on_lost()
        return (yield from self._way_back(played, budget))

    def finish(self, position: Position) -> Slices[Line | None]:
        """The line to offer for finishing an open game, if the solver has a win."""
        if not is_open(position) or (yield from self.verdict([position])) is not Verdict.WINNABLE:
            return None
        return (yield from self._conclusions.line(position))

    def _longer_budget(self, position: Position) -> int:
        """As much of a longer search as this machine's memory holds."""
        for times in range(LONGER, 1, -1):
            with suppress(OptionError):
                return solver.check_budget(self._max_states * times, position.rules)
        return self._max_states

    def verdict(
        self, played: Sequence[Position], budget: int = 0, on_progress: OnProgress = None
    ) -> Slices[Verdict]:
        """The verdict of the last position, within the usual budget if no other is given."""
        conclusions, position = self._conclusions, played[-1]
        if conclusions.known(position) is not Verdict.UNKNOWN:
            return conclusions.known(position)
        if any(conclusions.known(earlier) is Verdict.LOST for earlier in reversed(played)):
            return Verdict.LOST
        verdict = yield from conclusions.verdict(position, budget or self._max_states, on_progress)
        if verdict is Verdict.UNKNOWN:
            # The search failed, but one move may still lead to a win that is already known.
            for move in position.legal_moves():
                conclusions.infer(position, position.after(move))
        return conclusions.known(position)

    def _way_back(self, played: Sequence[Position], budget: int) -> Slices[Hint]:
        position = played[-1]
        # The start has the whole budget: it alone tells "no longer" from "never".
        if (yield from self._conclusions.verdict(played[0], budget)) is Verdict.LOST:
            return Hint(position, HintKind.NEVER_WINNABLE)
        point = yield from find_turning_point(
            played, self._conclusions, max_states=max(1, budget // _LIGHTER), patience=_PATIENCE
        )
        if point.first_lost == 0:
            return Hint(position, HintKind.NEVER_WINNABLE)
        return Hint(
            position,
            HintKind.LOST if point.last_winnable is None else HintKind.NO_LONGER_WINNABLE,
            back_to=point.last_winnable,
            can_search_longer=point.unsettled > 0 and budget == self._max_states,
        )

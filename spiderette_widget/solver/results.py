"""What the solver returns."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, ClassVar, Literal

from ..caching import cached_property
from ..errors import check_int
from ..game.scheduler import complete
from ..game.walks import Walk
from ..rules.moves import Line
from ..rules.positions import Position, follow
from ..wording import counted
from .bounds import fewest_moves
from .shortening import MOST_EFFORT, Bounded, improved
from .verdicts import Stats, Verdict

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure
    from pandas import DataFrame

StopReason = Literal["states", "seconds", "memory", "cancel"]

_STOPS = {
    "states": "the state budget ran out",
    "seconds": "the time ran out",
    "memory": "the memory ran out",
    "cancel": "the search was stopped",
}


@dataclass(frozen=True, repr=False)
class Result(Walk):
    """A verdict on `start`, with the winning `moves` if there are any, and the search's `stats`.

    `result[n]` is the position after n of the moves. `stopped_by` says what cut an undecided
    search short: "states", "seconds", "memory", or "cancel" for one that was stopped.
    """

    start: Position
    verdict: Verdict
    moves: Line
    stats: Stats = field(hash=False)
    max_states: int
    stopped_by: StopReason | None = None
    _origin: tuple[int, int, int] | None = field(default=None, compare=False, kw_only=True)
    """The deal that `start` comes from, its suits, and the moves since, if these are known."""
    _bound: int = field(default=0, kw_only=True, compare=False)
    _pictured_step: ClassVar[int] = 0

    def __post_init__(self) -> None:
        # No win leaves the solver until the readable rules have replayed it.
        if self.verdict is Verdict.WINNABLE and not self._positions[-1].is_won:
            raise RuntimeError(f"the solver's line does not win {self.start}: {self.moves}")

    @cached_property
    def _positions(self) -> tuple[Position, ...]:
        return (self.start, *(position for _, position in follow(self.start, self.moves)))

    @property
    def lower_bound(self) -> int | None:
        """No win has fewer moves than this, which `shorten` may raise. None without a win."""
        if self.verdict is not Verdict.WINNABLE:
            return None
        return self._bound or fewest_moves(self.start)

    def shorten(self, *, effort: int = 1) -> "Result":
        """A result with a line that is no longer, and nearly always much shorter.

        The time grows as `effort`, from 1 to 100. The line is proven shortest if its length is
        the new `lower_bound`. The `stats` are still those of the search that found the win.
        """
        best = Bounded(self.moves, self._bound)
        # The least effort goes first, as a short line to beat saves the wider search much work.
        for each in sorted({1, check_int("effort", effort, 1, MOST_EFFORT)}):
            best = complete(improved(self.start, best, each))
        return replace(self, moves=best.line, _bound=best.lower_bound)

    def plot(self, *, ax: "Axes | None" = None) -> "Figure":
        """The course of the search, as a matplotlib figure."""
        from . import plots

        return plots.plot_stats(self.stats, title=self._caption(), ax=ax)

    def to_dataframe(self) -> "DataFrame":
        """The course of the search, as a table with a row for each sample."""
        from . import plots

        return plots.stats_dataframe(self.stats)

    def _walk(self) -> tuple[Sequence[Position], Line]:
        return self._positions, self.moves

    def _caption(self) -> str:
        if not self._origin:
            return self._finding()
        deal, suits, played = self._origin
        name = " ".join([*self.start.rules.mention, f"deal {deal}"]).capitalize()
        facts = [name, counted(suits, "suit"), *["relaxed"] * self.start.relaxed]
        facts += [f"after {counted(played, 'move')}"] * bool(played)
        return f"{', '.join(facts)}. {self._finding()}"

    def _finding(self) -> str:
        effort = f"{counted(self.stats.states, 'state')}, {self.stats.seconds:.3f} s"
        if self.verdict is Verdict.WINNABLE:
            return f"Winnable in {counted(len(self.moves), 'move')} ({effort})"
        if self.stopped_by:
            return f"Unknown: {_STOPS[self.stopped_by]} ({effort})"
        return f"Lost: no line wins ({effort})"

"""What a rollout found, and how it shows itself."""

import math
import textwrap
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from ...coach.courses import course_of, moves_in_words
from ...render import plots
from ...render.text import pretty
from ...rules.moves import Line
from ...rules.observations import Observation
from ...wording import counted
from ..intervals import paired, wilson

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure
    from pandas import DataFrame

_CAVEAT = "The quick coach played on with no undo. Margins are at 95%."


class Row(NamedTuple):
    """A candidate's share of wins, and its `difference` from the first one's on the same cards.

    Each margin reaches to the further end of its 95% interval.
    """

    line: str
    words: str
    games: int
    wins: int
    rate: float
    margin: float
    difference: float
    difference_margin: float


@dataclass(frozen=True, repr=False)
class Rollout:
    """`outcomes[n][k]` says whether `lines[k]` won on the nth shuffle of the unseen cards."""

    seen: Observation
    lines: tuple[Line, ...]
    outcomes: tuple[tuple[bool, ...], ...]
    _wanted: int

    @property
    def games(self) -> int:
        """How many shuffles were played."""
        return len(self.outcomes)

    @property
    def complete(self) -> bool:
        """False if it was stopped."""
        return self.games == self._wanted

    @property
    def rates(self) -> tuple[float, ...]:
        """The share of games that each line won."""
        return tuple(row.rate for row in self._rows())

    def _rows(self) -> list[Row]:
        rows, games = [], self.games
        for index, line in enumerate(self.lines):
            wins = sum(game[index] for game in self.outcomes)
            ahead = sum(game[index] > game[0] for game in self.outcomes)
            behind = sum(game[index] < game[0] for game in self.outcomes)
            rate, lead = (count / games if games else math.nan for count in (wins, ahead - behind))
            margins = (
                _margin(rate, wilson(wins, games)),
                _margin(lead, paired(ahead, behind, games)),
            )
            words = moves_in_words(course_of(self.seen, line))
            figures = rate, margins[0], lead, margins[1] if index else 0.0
            rows.append(Row(str(line), words, games, wins, *figures))
        return rows

    def to_dataframe(self) -> "DataFrame":
        """A row for each line. `difference` is its `rate` less that of the first."""
        from pandas import DataFrame

        return DataFrame(self._rows())

    def plot(self, *, ax: "Axes | None" = None) -> "Figure":
        """Each win rate, and each difference from the first line, with their margins."""
        rows, places = self._rows(), range(len(self.lines))
        figure, (left, right) = plots.new_panels(
            self._title(), (1, 2), size=(8.4, 2 + len(rows) / 2), note=_CAVEAT, sharey=True, ax=ax
        )
        plots.dress(left, "Games won", x="win rate (%)", y="")
        plots.dress(right, "Against the first line", x="difference (points)", y="")
        right.axvline(0, color=plots.GREY, lw=0.8)
        for axes, colour, pairs in (
            (left, plots.BLUE, [(row.rate, row.margin) for row in rows]),
            (right, plots.ORANGE, [(row.difference, row.difference_margin) for row in rows]),
        ):
            values, margins = ([100 * pair[n] for pair in pairs] for n in (0, 1))
            axes.errorbar(values, places, xerr=margins, fmt="o", color=colour, capsize=3)
        left.set_xlim(0, 100)
        left.set_yticks(places, [textwrap.fill(row.words, 28) for row in rows])
        left.set_ylim(len(rows) - 0.5, -0.5)
        return figure

    def _title(self) -> str:
        stopped = "" if self.complete else f", stopped short of {self._wanted:,}"
        lines, games = counted(len(self.lines), "line"), counted(self.games, "shuffle")
        return f"{lines} played out on {games} of the unseen cards{stopped}"

    def __repr__(self) -> str:
        return f"<Rollout: {self._title()}>"

    def __str__(self) -> str:
        lines = [self._title()]
        for number, row in enumerate(self._rows() if self.games else [], 1):
            lines.append(textwrap.fill(f"{number}. {row.words}", 80, subsequent_indent="   "))
            lines.append(f"   wins {row.rate:.1%} ± {100 * row.margin:.1f}")
            if number > 1:
                lead, margin = 100 * row.difference, 100 * row.difference_margin
                verdict = "worse" if lead < -margin else "better" if lead > margin else "too close"
                lines[-1] += f"; against the first, {lead:+.1f} ± {margin:.1f} points: {verdict}"
                lines[-1] += " to call" * (abs(lead) <= margin)
        return "\n".join([*lines, _CAVEAT])

    def _repr_pretty_(self, printer: object, cycle: bool) -> None:
        pretty(printer, self, str(self))


def _margin(value: float, interval: tuple[float, float]) -> float:
    return max(value - interval[0], interval[1] - value)

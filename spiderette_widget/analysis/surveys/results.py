"""What a survey found."""

import csv
import io
import math
import warnings
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median
from typing import TYPE_CHECKING

from ...errors import OptionError, brief
from ...render.text import pretty
from ...rules.positions import Position
from ...solver.verdicts import Verdict
from ...storage.textfiles import PathLike, as_path, write_text
from ...wording import counted
from ..intervals import wilson
from .features import Features, features_of
from .outcomes import Outcome, Settings

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure
    from pandas import DataFrame

_COLUMNS = (
    *("deal", "suits", "verdict", "moves", "states", "expansions", "seconds"),
    *("relaxed", "max_states", "shorten", "solver_version", "variant"),
)


@dataclass(frozen=True, repr=False)
class Survey:
    """The verdicts of many deals, in the order asked. Two are equal if all but their times are."""

    _outcomes: tuple[Outcome, ...]
    _settings: Settings
    _asked: int
    _checkpoint: Path | None = field(default=None, compare=False)
    _features: bool = False

    def __len__(self) -> int:
        return len(self._outcomes)

    @property
    def complete(self) -> bool:
        """False if the survey was stopped before every deal had its search."""
        return len(self) == self._asked

    @property
    def counts(self) -> dict[str, int]:
        """How many deals are "winnable", "lost" and "unknown"."""
        found = Counter(outcome.verdict for outcome in self._outcomes)
        return {verdict.value: found[verdict] for verdict in Verdict}

    def deals(self, verdict: str) -> tuple[int | Position, ...]:
        """The deal numbers or the positions with that verdict."""
        if verdict not in tuple(Verdict):
            raise OptionError(f"a verdict is winnable, lost or unknown, not {brief(verdict)}")
        deals = (outcome.deal for outcome in self._outcomes if outcome.verdict == verdict)
        return tuple(Position.parse(deal) if isinstance(deal, str) else deal for deal in deals)

    def interval(self, *, confidence: float = 0.95) -> tuple[float, float]:
        """Bounds on the share of all deals that can be won.

        The lower one counts the undecided deals as lost, and the upper one counts them as won.
        """
        least, most = (wilson(won, len(self), confidence) for won in self._wins_both_ways())
        return least[0], most[1]

    def to_dataframe(self) -> "DataFrame":
        """One row for each deal, which also names the game, the budget and the solver."""
        from pandas import DataFrame

        return DataFrame(self._rows(), columns=self._columns()).astype({"moves": "Int64"})

    def to_csv(self, path: PathLike) -> Path:
        """Write the rows of `to_dataframe` to a file, and return its path.

        A survey that is not complete leaves `rows.csv` alone, and writes `rows.partial.csv`.
        """
        asked = target = as_path(path)
        if not (self.complete or asked.stem.endswith(".partial")):
            target = asked.parent / f"{asked.stem}.partial{asked.suffix}"
        for name in (asked, target):
            if name.resolve() == self._checkpoint:
                raise OptionError(f"{name} is this survey's checkpoint; give the CSV another name")
        text = io.StringIO()
        csv.writer(text, lineterminator="\n").writerows([self._columns(), *self._rows()])
        write_text(target, text.getvalue())
        if target != asked:
            message = f"the survey is incomplete, so its rows are in {target}, not in {asked}"
            warnings.warn(message, RuntimeWarning, stacklevel=2)
        return target

    def plot(self, *, ax: "Axes | None" = None) -> "Figure":
        """Effort, line length and the share decided against the budget, as a matplotlib figure."""
        from .plots import plot_survey

        return plot_survey(self._outcomes, self._settings, self._title(), self._finding(), ax)

    @property
    def _has_positions(self) -> bool:
        return any(isinstance(one.deal, str) for one in self._outcomes)

    def _columns(self) -> list[str]:
        return [
            *(("position", *_COLUMNS[1:]) if self._has_positions else _COLUMNS),
            *("coach_won", "coach_moves") * self._settings.coach,
            *Features._fields * self._features,
        ]

    def _rows(self) -> list[tuple[object, ...]]:
        return list(map(self._row, self._outcomes))

    def _row(self, one: Outcome) -> tuple[object, ...]:
        suits, rules, max_states, shorten, *_ = self._settings
        if isinstance(one.deal, str):
            suits = len(set(self._settings.start(one.deal).observed().deck))
        return (
            *(one.deal, suits, one.verdict.value, one.moves, one.states, one.expansions),
            *(one.seconds, rules.relaxed, max_states, shorten, one.solver_version, rules.name),
            *(one.coach or ()),
            *(features_of(self._settings.start(one.deal)) if self._features else ()),
        )

    def _wins_both_ways(self) -> tuple[int, int]:
        counts = self.counts
        return counts["winnable"], counts["winnable"] + counts["unknown"]

    def _title(self) -> str:
        size = counted(self._asked, "position" if self._has_positions else "deal")
        facts = [
            f"Survey of {size}" if self.complete else f"Survey stopped at {len(self):,} of {size}"
        ]
        rules = self._settings.rules
        of_positions = rules.mention + ["relaxed"] * rules.relaxed
        facts += of_positions if self._has_positions else rules.facts(self._settings.suits)
        return ", ".join([*facts, f"up to {counted(self._settings.max_states, 'state')} each"])

    def _finding(self) -> str:
        low, high = self.interval()
        return (
            f"With 95% confidence, {math.floor(low * 10_000) / 10_000:.2%} to "
            f"{math.ceil(high * 10_000) / 10_000:.2%} of such deals can be won, "
            "counting the undecided ones both ways."
        )

    def _table(self) -> list[tuple[str, ...]]:
        rows: list[tuple[str, ...]] = [
            ("verdict", "deals", "share", "median states", "median moves")
        ]
        for verdict in Verdict:
            some = [one for one in self._outcomes if one.verdict is verdict]
            states = [one.states for one in some]
            moves = [one.moves for one in some if one.moves is not None]
            medians = (f"{median(values):,.0f}" if values else "-" for values in (states, moves))
            rows.append(
                (verdict, f"{len(some):,}", f"{len(some) / (len(self) or 1):.2%}", *medians)
            )
        return rows

    def __repr__(self) -> str:
        counts = ", ".join(f"{count:,} {verdict}" for verdict, count in self.counts.items())
        return f"<{self._title()}: {counts}>"

    def __str__(self) -> str:
        rows = ("{:<9}{:>10}{:>9}{:>15}{:>14}".format(*row) for row in self._table())
        return "\n".join([self._title(), *rows, self._finding()])

    def _repr_pretty_(self, printer: object, cycle: bool) -> None:
        pretty(printer, self, str(self))

    def _repr_html_(self) -> str:
        head, *body = self._table()
        rows = "".join(f"<tr><td>{'</td><td>'.join(row)}</td></tr>" for row in body)
        return (
            f"<p><strong>{self._title()}</strong></p>"
            '<table style="margin-left: 0">'
            f"<thead><tr><th>{'</th><th>'.join(head)}</th></tr></thead>"
            f"<tbody>{rows}</tbody></table><p>{self._finding()}</p>"
        )

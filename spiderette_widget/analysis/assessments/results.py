"""What an assessment found, and how it shows itself."""

import textwrap
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TYPE_CHECKING

from ...caching import cached_property
from ...coach.advice import contrast_with
from ...coach.contrasts import Contrast, filled
from ...coach.points import percent, whole
from ...game.events import describe
from ...game.game import Game
from ...render import svg
from ...render.text import pretty
from ...rules.moves import Line
from ...wording import counted
from ..endgames import advice_on

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure
    from pandas import DataFrame

MISTAKE = 0.02
"""The least cost that counts as a mistake. Below it, the coach's own error is as large."""

_MISTAKES_SHOWN = 5
_CAVEAT = "Points are percentage points of the coach's chance, not of the best possible one."
_COLUMNS = {"move": str, "words": str, "chance": float, "cost": float, "luck": float, "better": str}


@dataclass(frozen=True, repr=False)
class Assessment:
    """`chances[n]` is the coach's chance to win from `game[n]`, from 0 to 1.

    `costs[n]` and `luck[n]` belong to `game.moves[n]`: `chances[n] - costs[n] + luck[n]` is
    `chances[n + 1]`. `better` has the coach's line for each move with a cost, by its number from 1.
    """

    chances: tuple[float, ...]
    costs: tuple[float, ...]
    luck: tuple[float, ...]
    better: dict[int, Line] = field(hash=False)
    _game: Game = field(compare=False)
    _hinted: frozenset[int] = frozenset()
    """The numbers of the moves that the solver gave."""

    @property
    def mistakes(self) -> tuple[int, ...]:
        """The moves, counted from 1, that cost 0.02 or more. The costliest comes first."""
        numbers = (number for number, cost in enumerate(self.costs, 1) if cost >= MISTAKE)
        return tuple(sorted(numbers, key=lambda number: -self.costs[number - 1]))

    @property
    def themes(self) -> dict[int, str]:
        """The theme of each mistake that has one, by the move's number."""
        themes = {number: self._contrast(number).theme for number in sorted(self.mistakes)}
        return {number: theme for number, theme in themes.items() if theme}

    @cached_property
    def _contrasts(self) -> dict[int, Contrast]:
        return {}

    def _contrast(self, number: int) -> Contrast:
        """Of a move in `better`, with the cost that this assessment gives it."""
        if number not in self._contrasts:
            advice = advice_on(self._game[number - 1].observed())
            advice, move = replace(advice, moves=self.better[number]), self._game.moves[number - 1]
            self._contrasts[number] = contrast_with(advice, Line([move]), self.costs[number - 1])
        return self._contrasts[number]

    @property
    def summary(self) -> str:
        """The account of the game, in three sentences."""
        first, last = percent(self.chances[0]), percent(self.chances[-1])
        cost, luck = self._totals()
        if not self.costs:
            return f"No move has been made. The coach's chance is {first}."
        mistakes = counted(len(self.mistakes), "mistake") if self.mistakes else "no mistake"
        return (
            f"The coach's chance went from {first} to {last} in "
            f"{counted(len(self.costs), 'move')}. The choices cost {counted(cost, 'point')}, "
            f"with {mistakes}. Luck {'took' if luck < 0 else 'gave'} {counted(abs(luck), 'point')}."
        )

    def _totals(self) -> tuple[int, int]:
        """The cost and the luck, in whole points that lead from the first chance to the last.

        Luck takes up the rounding, unless that would contradict the only move that had any.
        """
        cost = whole(sum(self.costs))
        if sum(map(bool, self.luck)) < 2:
            return cost, whole(sum(self.luck))
        return cost, whole(self.chances[-1]) - whole(self.chances[0]) + cost

    def to_dataframe(self) -> "DataFrame":
        """One row for each move, by its number from 1. `chance` is that before the move."""
        from pandas import DataFrame, RangeIndex

        rows = [
            (str(move), describe(before, move).words, *figures, str(self.better.get(number, "")))
            for number, (move, before, *figures) in enumerate(
                zip(
                    self._game.moves, self._game, self.chances, self.costs, self.luck, strict=False
                ),
                1,
            )
        ]
        index = RangeIndex(1, len(rows) + 1, name="number")
        return DataFrame(rows, index=index, columns=list(_COLUMNS)).astype(_COLUMNS)

    def plot(self, *, ax: "Axes | None" = None) -> "Figure":
        """The chance over the game, and the running totals of cost and luck, as a figure."""
        from .plots import plot_assessment

        return plot_assessment(self, self._game._caption(), _CAVEAT, ax)

    def __repr__(self) -> str:
        return f"<Assessment: {self.summary}>"

    def __str__(self) -> str:
        fill = partial(textwrap.fill, width=80, subsequent_indent="  ", break_on_hyphens=False)
        lines = [fill(self.summary)]
        for headline, *notes in map(self._lesson, self.mistakes[:_MISTAKES_SHOWN]):
            lines += [fill(headline), *(filled(note, "  ") for note in notes)]
        return "\n".join([*lines, *map(fill, [*self._notes(), _CAVEAT])])

    def _repr_pretty_(self, printer: object, cycle: bool) -> None:
        pretty(printer, self, str(self))

    def _repr_svg_(self) -> str:
        width = svg.width_of(self._game.rules)
        paragraph = partial(svg.paragraph, width=width)
        parts = [paragraph(self.summary, size=14, bold=True)]
        if self.costs:
            parts.append(svg.curve(self.chances, self.mistakes, width))
        for number in self.mistakes[:_MISTAKES_SHOWN]:
            headline, *notes = self._lesson(number)
            parts += [paragraph(headline, bold=True), *map(paragraph, notes)]
            if number == self.mistakes[0]:
                parts.append(paragraph(f"Before move {number:,}, with the coach's move:"))
                before, move = self._game[number - 1], self.better[number][0]
                parts.append(svg.table(before, move=move, colour=svg.LILAC))
        parts += [*map(paragraph, self._notes()), paragraph(_CAVEAT, size=11)]
        return svg.document(svg.stacked(*parts), self.summary)

    def _lesson(self, number: int) -> list[str]:
        """What a mistake cost, why, and what was better."""
        contrast = self._contrast(number)
        cost = f"{self._named(number)} cost {_points(contrast.cost)}{contrast._label()}."
        return [cost, *contrast._notes()]

    def _notes(self) -> list[str]:
        """What follows the costliest mistakes, such as the best and the worst luck."""
        notes = []
        if more := len(self.mistakes[_MISTAKES_SHOWN:]):
            notes.append(f"And {counted(more, 'smaller mistake')}.")
        if self._hinted:
            hinted = counted(len(self._hinted), "move")
            notes.append(f"Not judged: {hinted} from the solver. What they changed counts as luck.")
        own = [0.0 if n in self._hinted else luck for n, luck in enumerate(self.luck, 1)]
        for pick, sign, words in (
            (max, 1, "Best luck: {} gave {}."),
            (min, -1, "Worst luck: {} took {}."),
        ):
            if sign * (luck := pick(own, default=0.0)) >= MISTAKE:
                move = self._named(own.index(luck) + 1).replace("Move", "move")
                notes.append(words.format(move, _points(luck)))
        return notes

    def _named(self, number: int) -> str:
        event = describe(self._game[number - 1], self._game.moves[number - 1])
        return f"Move {number:,} ({event.words.replace('Deal', 'deal')})"


def _points(chance: float) -> str:
    return counted(abs(whole(chance)), "point")

"""What a player gives away across games, and to which kinds of mistake."""

import os
import textwrap
import warnings
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from ...caching import cached_property
from ...coach.themes import THEMES
from ...errors import SaveFileError, brief, check_bool
from ...game.game import Game
from ...game.scheduler import complete
from ...render.text import pretty
from ...solver import Result
from ...storage.store.folder import Folder
from ...storage.store.journal import Finding, Mistake, journal_of
from ...storage.store.shelf import SavedGames
from ...wording import counted
from ..intervals import Estimate, ratio
from ..played import Played, played_game
from ..progress import late_progress
from . import findings
from .findings import OTHER
from .puzzles import Puzzle, one_of, puzzle_of

if TYPE_CHECKING:
    from pandas import DataFrame

LEAST_GAMES = 5
_TREND_GAMES = 50
_BATCH = 20
_SHOWN = 3


class Row(NamedTuple):
    """`cost` is the chance that a theme gave away in all the games, and `share` is of the whole."""

    theme: str
    name: str
    cost: float
    share: float
    mistakes: int
    games: int


class Trend(NamedTuple):
    """The cost of a decision in the latest `games` of one kind, less that in as many before."""

    change: float
    margin: float
    games: int
    variant: str
    suits: int | None


@dataclass(frozen=True, repr=False)
class Insights:
    """Costs are parts of the coach's chance to win, from 0 to 1. Margins are at 95%."""

    _findings: Sequence[Finding]

    @property
    def games(self) -> int:
        return len(self._findings)

    @property
    def decisions(self) -> int:
        return sum(each.decisions for each in self._findings)

    @property
    def cost(self) -> float | None:
        """The chance given away for each real decision."""
        return sum(each.cost for each in self._findings) / self.decisions if self.games else None

    @property
    def margin(self) -> float | None:
        """Of `cost`. None while there are too few games to tell."""
        return _per_decision(self._findings).margin if self.games >= LEAST_GAMES else None

    @property
    def trend(self) -> Trend | None:
        """Only the most played game and suits are compared, as others have more or less to lose."""
        recent = self._findings[-2 * _TREND_GAMES :]
        for kind, count in Counter((each.variant, each.suits) for each in recent).most_common(1):
            if (half := count // 2) >= LEAST_GAMES:
                alike = [each for each in recent if (each.variant, each.suits) == kind]
                old, new = _per_decision(alike[-2 * half : -half]), _per_decision(alike[-half:])
                margin = (old.margin**2 + new.margin**2) ** 0.5
                return Trend(new.value - old.value, margin, half, *kind)
        return None

    @property
    def weakness(self) -> str | None:
        """The theme that has cost the most, once there are enough games."""
        first = self._rows[0]
        return first.theme if self.games >= LEAST_GAMES and first.cost else None

    @property
    def _rival(self) -> str | None:
        """The second theme, unless the games show that the first one leads it."""
        if not self.weakness or not self._rows[1].cost:
            return None
        first, second = (
            [each.themes.get(row.theme, (0.0, 0))[0] for each in self._findings]
            for row in self._rows[:2]
        )
        lead = ratio([a - b for a, b in zip(first, second, strict=True)], [1] * self.games)
        return self._rows[1].theme if lead.value <= lead.margin else None

    @cached_property
    def _rows(self) -> list[Row]:
        """The costliest theme first. The last row has the mistakes with no name, and the slips."""
        total = sum(each.cost for each in self._findings)
        rows: list[Row] = []
        for key in (*THEMES, OTHER):
            cases = [each.themes[key] for each in self._findings if key in each.themes]
            cost = sum(cost for cost, _ in cases)
            if key == OTHER:
                cost = max(total - sum(row.cost for row in rows), 0.0)
            name, share = THEMES[key].name if key in THEMES else "Other", total and cost / total
            count = sum(count for _, count in cases)
            rows.append(Row(key, name, round(cost, 4), share, count, len(cases)))
        return [*sorted(rows[:-1], key=lambda row: -row.cost), rows[-1]]

    def examples(self, theme: str | None = None) -> list[Puzzle]:
        """The ten costliest mistakes of the latest games that have any, as puzzles for `Play`."""
        return list(map(puzzle_of, self._mistakes(one_of("theme", theme, (*THEMES, OTHER)))))

    def _mistakes(self, theme: str | None) -> list[Mistake]:
        kept = [m for each in self._findings for m in each.mistakes if theme in (None, m.theme)]
        recent = {mistake.seen: mistake for mistake in kept[-50:]}
        return sorted(recent.values(), key=lambda mistake: -mistake.cost)[:10]

    def to_dataframe(self) -> "DataFrame":
        """A row for each theme, the costliest first, and a last one for the rest."""
        from pandas import DataFrame

        return DataFrame(self._rows).astype({"cost": float, "share": float})

    def __repr__(self) -> str:
        return f"<Insights: {counted(self.games, 'game')}, {counted(self.decisions, 'decision')}>"

    def __str__(self) -> str:
        if self.cost is None:
            return "There are no games to learn from yet. Play some, or use saved_games().add."
        margin = "" if self.margin is None else f" ± {100 * self.margin:.1f}"
        notes = [
            f"In {counted(self.games, 'game')} you made {counted(self.decisions, 'real decision')},"
            f" and gave away {100 * self.cost:.1f}{margin} points of the chance to win on each.",
            self._trend_words(),
            self._weakness_words(),
        ]
        lines = [textwrap.fill(" ".join(filter(None, notes)), 80)]
        for row in (row for row in self._rows[:_SHOWN] if row.cost):
            cases = f"{counted(row.mistakes, 'mistake')} in {counted(row.games, 'game')}"
            rule = textwrap.indent(textwrap.fill(THEMES[row.theme].rule, 75), " " * 5)
            lines += ["", f"{row.share:4.0%} {row.name} ({row.theme}): {cases}", rule]
        if theme := self.weakness:
            lines += ["", textwrap.fill(f"{THEMES[theme].name}: {THEMES[theme].lesson}", 80)]
            lines += [f'See .examples("{theme}") and puzzles("{theme}"). Play shows each one.']
        return "\n".join(lines)

    def _trend_words(self) -> str:
        if not (trend := self.trend):
            few = f"A trend needs {2 * LEAST_GAMES} games of one kind."
            return few * (self.games >= LEAST_GAMES)
        call = "worse" if trend.change > 0 else "better"
        call = call if abs(trend.change) > trend.margin else "no clear change"
        return (
            f"Your latest {trend.games} games of your usual kind differ from those before by "
            f"{100 * trend.change:+.1f} ± {100 * trend.margin:.1f}: {call}."
        )

    def _weakness_words(self) -> str:
        if self.games < LEAST_GAMES:
            return f"These are too few games to tell your weakness: it takes {LEAST_GAMES}."
        if not self.weakness:
            return "No kind of mistake has cost you anything."
        words = f"“{THEMES[self.weakness].name}” has cost you the most"
        if rival := self._rival:
            return f"{words}, though more games could put “{THEMES[rival].name}” ahead."
        return f"{words}."

    def _repr_pretty_(self, printer: object, cycle: bool) -> None:
        pretty(printer, self, str(self))


def _per_decision(games: Sequence[Finding]) -> Estimate:
    return ratio([each.cost for each in games], [each.decisions for each in games])


def insights(games: Iterable[Played] | Played | None = None, *, progress: bool = True) -> Insights:
    """What you give away, and to which mistakes: in your saved games, or in `games`, oldest first.

    A saved game is assessed once, and the result is kept. Work of over a second shows `progress`.
    """
    options = {"desc": "Assessing", "unit": "game", "disable": not check_bool("progress", progress)}
    if games is None:
        return Insights(findings.latest(_of_saved(Folder(), None, options)))
    if isinstance(games, SavedGames):
        ids = {saved.id for saved in games._games}
        return Insights(findings.latest(_of_saved(games._folder, ids, options)))
    if isinstance(games, Game | Result | str | os.PathLike):
        games = [games]
    if not isinstance(games, Iterable):
        raise TypeError(f"insights takes games or the paths of saved ones, not {brief(games)}")
    played, found = [played_game(each, "insights") for each in games], []
    with late_progress(total=len(played), **options) as show:
        for game in played:
            found.append(complete(findings.finding_of(game)))
            show(len(found))
    return Insights([each for each in found if each.decisions])


def _of_saved(folder: Folder, ids: set[str] | None, options: dict[str, object]) -> list[Finding]:
    """Trouble with the folder gives one warning, and Ctrl+C keeps the games that are done."""
    log = journal_of(folder).findings
    known, trouble = log.read()
    due = [file.id for file in findings.unassessed(folder, known) if ids is None or file.id in ids]
    fresh, kept = list[Finding](), 0

    def keep() -> None:
        nonlocal kept, trouble
        batch, kept = fresh[kept:], len(fresh)
        try:
            log.add(*batch)
        except SaveFileError as error:
            trouble = error

    try:
        with late_progress(total=len(due), **options) as show:
            for done, id in enumerate(due, 1):
                with suppress(SaveFileError):  # The table and saved_games() report a damaged game.
                    fresh.append(complete(findings.of_saved(folder, id))[1])
                if done % _BATCH == 0:
                    keep()
                show(done)
    finally:
        keep()
    if trouble:
        warnings.warn(str(trouble), stacklevel=3)
    return [each for each in known + fresh if ids is None or each.file in ids]

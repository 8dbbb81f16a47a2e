"""The figures of the statistics, worked out from the ledger."""

from collections import defaultdict
from itertools import groupby
from typing import NamedTuple

from ...game import daily
from ...game.levels import LEVELS
from ...rules.variants import SPIDERETTE, VARIANTS
from ..saves.reader import Origin
from ..saves.scorecards import Win, is_unaided
from .ledger import Entry

_ROWS = (*LEVELS, daily.LEVEL, None)


class Wins(NamedTuple):
    won: int = 0
    best_moves: int | None = None
    best_seconds: float | None = None


class Tally(NamedTuple):
    """The figures for one game, suit count and level. A typed deal number has the level None."""

    suits: int | None
    level: str | None
    played: int
    streak: int
    best_streak: int
    unaided: Wins
    others: Wins
    variant: str = SPIDERETTE.name


def tallies(entries: list[Entry]) -> list[Tally]:
    groups: dict[Origin, list[Win | None]] = defaultdict(list)
    for entry in entries:
        groups[entry.origin._replace(deal=None)].append(entry.win)
    unwon = [entry.origin._replace(deal=None) for entry in entries[-1:] if not entry.win]
    rows = [_tally(kind, games, kind in unwon) for kind, games in groups.items()]
    variants = list(VARIANTS)
    return sorted(
        rows, key=lambda r: (variants.index(r.variant), r.suits or 5, _ROWS.index(r.level))
    )


def _tally(kind: Origin, games: list[Win | None], in_play: bool) -> Tally:
    # The game that was begun last may yet be won, so it breaks no streak.
    settled = games[:-1] if in_play else games
    streaks = [len(list(run)) * won for won, run in groupby(settled, key=bool)] or [0]
    unaided = _best([win for win in games if win and is_unaided(win.aids)])
    others = _best([win for win in games if win and not is_unaided(win.aids)])
    figures = len(games), streaks[-1], max(streaks), unaided, others
    return Tally(kind.suits, kind.level, *figures, kind.variant)


def _best(wins: list[Win]) -> Wins:
    return Wins(
        len(wins),
        min((win.moves for win in wins), default=None),
        # Version 1 logged wins from a cell, which were never on the clock.
        min((win.seconds for win in wins if win.seconds), default=None),
    )

"""What a match found."""

import math
import textwrap
from collections import Counter
from dataclasses import dataclass
from html import escape
from typing import TYPE_CHECKING, NamedTuple

from ...errors import OptionError, brief
from ...game.game import Game, numbered_game
from ...render.plots import duration, label
from ...render.text import pretty
from ...rules.deals import check_deal
from ...wording import counted
from ..intervals import paired, wilson
from .fixtures import Settings
from .referee import FAULTS, Played

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure
    from pandas import DataFrame

_NAME_LENGTH = 24
_COLUMNS = ("player", "deal", "won", "ending", "reason", "moves", "seconds")


class Difference(NamedTuple):
    """One player's share of wins less another's, and the bounds of its interval."""

    lead: float
    low: float
    high: float


@dataclass(frozen=True, repr=False)
class Match:
    """Each player's games on the same deals. Two are equal if all but their times are."""

    _records: dict[str, tuple[Played, ...]]
    _settings: Settings
    _asked: int

    def __len__(self) -> int:
        return len(next(iter(self._records.values())))

    @property
    def complete(self) -> bool:
        """False if the match was stopped before every player had played every deal."""
        return len(self) == self._asked

    @property
    def rates(self) -> dict[str, float]:
        """The share of its games that each player won, or NaN if it finished none.

        A game that overran says more of the machine than of the player, so it is left out.
        """
        return {
            name: _share(len(self._wins(name)), len(self) - len(self._overruns(name)))
            for name in self._records
        }

    def interval(self, player: str, *, confidence: float = 0.95) -> tuple[float, float]:
        """Bounds on the share of all such deals that it would win, with overruns both ways."""
        wins, overruns = len(self._wins(player)), len(self._overruns(player))
        low, high = (wilson(won, len(self), confidence) for won in (wins, wins + overruns))
        return low[0], high[1]

    def difference(self, player: str, other: str, *, confidence: float = 0.95) -> Difference:
        """How much more often `player` wins than `other`, on the deals that both finished.

        The bounds count each overrun both ways.
        """
        first, second = self._wins(player), self._wins(other)
        late, other_late = self._overruns(player), self._overruns(other)
        low, high = (
            paired(len(ours - theirs), len(theirs - ours), len(self), confidence)
            for ours, theirs in ((first, second | other_late), (first | late, second))
        )
        lead = len(first - other_late) - len(second - late)
        return Difference(_share(lead, len(self) - len(late | other_late)), low[0], high[1])

    def game(self, player: str, deal: int | str) -> Game:
        """The player's game of that deal number, up to its last legal move."""
        records, deal = self._games_of(player), check_deal(deal)
        record = next((record for record in records if record.deal == deal), None)
        if record is None:
            raise OptionError(f"deal {deal} was not played in this match")
        game = numbered_game(deal, self._settings.suits, None, self._settings.rules)
        game.play(record.moves)
        return game

    def to_dataframe(self) -> "DataFrame":
        """One row for each game."""
        from pandas import DataFrame

        rows = [
            (
                r.player,
                r.deal,
                None if r.ending == "overran" else r.ending == "won",
                r.ending,
                r.reason,
                len(r.moves.split()),
                r.seconds,
            )
            for records in self._records.values()
            for r in records
        ]
        return DataFrame(rows, columns=list(_COLUMNS)).astype({"won": "boolean"})

    def plot(self, *, ax: "Axes | None" = None) -> "Figure":
        """The win rates, and the first player's lead over each other one, with their intervals."""
        from .plots import plot_match

        return plot_match(self, self._title(), ax)

    def _games_of(self, player: str) -> tuple[Played, ...]:
        if not isinstance(player, str):
            raise TypeError(f"a player is given by its name, not as {brief(player)}")
        if player not in self._records:
            names = ", ".join(map(brief, self._records))
            raise OptionError(f"no player is named {brief(player)}; the match has {names}")
        return self._records[player]

    def _wins(self, player: str) -> set[int]:
        return {record.deal for record in self._games_of(player) if record.ending == "won"}

    def _overruns(self, player: str) -> set[int]:
        return {record.deal for record in self._games_of(player) if record.ending == "overran"}

    def _title(self) -> str:
        size = counted(self._asked, "deal")
        head = f"Match of {size}" if self.complete else f"Match stopped at {len(self):,} of {size}"
        rules = self._settings.rules.facts(self._settings.suits)
        late = sum(len(self._overruns(name)) for name in self._records)
        return ", ".join([head, *rules] + [f"{counted(late, 'game')} out of time"] * bool(late))

    def _table(self) -> list[tuple[str, ...]]:
        rows: list[tuple[str, ...]] = [("player", "won", "rate", "95% interval", "time a game")]
        for name, rate in self.rates.items():
            low, high = self.interval(name)
            seconds = sum(record.seconds for record in self._records[name]) / (len(self) or 1)
            figures = f"{len(self._wins(name)):,}", _percent(rate), f"{low:.1%} to {high:.1%}"
            rows.append((_short(name), *figures, duration(seconds)))
        return rows

    def _findings(self) -> list[str]:
        first, *others = self._records
        comparisons = [self._comparison(first, other) for other in others if len(self)]
        return comparisons + [note for name in self._records for note in self._faults(name)]

    def _comparison(self, player: str, other: str) -> str:
        if self.difference(player, other).lead < 0:
            player, other = other, player
        lead, low, high = (100 * figure for figure in self.difference(player, other))
        player, other = _short(player), _short(other)
        interval = f"(95% interval {low:.1f} to {high:.1f})"
        if math.isnan(lead):
            return f"{player} and {other} cannot be compared: no deal was finished by both."
        if not lead:
            return f"{player} and {other} are too close to call: they won as often {interval}."
        figures = f"{lead:.1f} points on the same deals {interval}"
        if low > 0:
            return f"{player} beats {other}, by {figures}."
        return f"{player} and {other} are too close to call: {player} leads by {figures}."

    def _faults(self, player: str) -> list[str]:
        """For each kind of fault, how many games it ended, and the first of them."""
        games = [record for record in self._records[player] if record.ending in FAULTS]
        firsts = {record.ending: record for record in reversed(games)}
        return [
            f"{_short(player)} {_fault(ending, count)}. "
            f"In deal {firsts[ending].deal} it {firsts[ending].reason}"
            for ending, count in Counter(record.ending for record in games).most_common()
        ]

    def __repr__(self) -> str:
        rates = ", ".join(f"{_short(name)} {_percent(rate)}" for name, rate in self.rates.items())
        return f"<{self._title()}: {rates}>"

    def __str__(self) -> str:
        table = self._table()
        width = max(len(row[0]) for row in table)
        rows = ("{:<{width}}{:>10}{:>8}{:>18}{:>13}".format(*row, width=width) for row in table)
        notes = (textwrap.fill(note, 80, subsequent_indent="  ") for note in self._findings())
        return "\n".join([self._title(), *rows, *notes])

    def _repr_pretty_(self, printer: object, cycle: bool) -> None:
        pretty(printer, self, str(self))

    def _repr_html_(self) -> str:
        head, *body = self._table()
        rows = "".join(f"<tr><td>{'</td><td>'.join(map(escape, row))}</td></tr>" for row in body)
        notes = "".join(f"<p>{escape(note)}</p>" for note in self._findings())
        # The classes keep MathJax off names and messages that hold a dollar sign.
        return (
            f'<div class="tex2jax_ignore mathjax_ignore"><p><strong>{self._title()}</strong></p>'
            '<table style="margin-left: 0">'
            f"<thead><tr><th>{'</th><th>'.join(head)}</th></tr></thead>"
            f"<tbody>{rows}</tbody></table>{notes}</div>"
        )


def _share(count: int, total: int) -> float:
    return count / total if total else math.nan


def _percent(rate: float) -> str:
    return "unknown" if math.isnan(rate) else f"{rate:.1%}"


def _fault(ending: str, count: int) -> str:
    games = counted(count, "game")
    if ending == "overran":
        return f"“overran” in {games}, which its rate leaves out"
    return f"lost {games} as “{ending}”"


def _short(name: str) -> str:
    return label(name, _NAME_LENGTH)

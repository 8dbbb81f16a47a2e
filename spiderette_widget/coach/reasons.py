"""Why a line is worth playing, drawn from what it does. A table translates the same keys."""

from collections.abc import Sequence
from functools import reduce
from itertools import pairwise
from typing import NamedTuple

from ..rules.moves import Move
from ..rules.observations import Observation
from .foresight import foresee, is_turning

REASONS = {
    "wins": "wins the game",
    "turns_up": "turns up a card in column {column}",
    "turns_up_two": "turns up cards in columns {column} and {other}",
    "deals": "deals the next cards",
    "deals_now": "brings new cards, as the coach sees nothing to gain first",
    "completes_run": "completes a run",
    "completes_runs": "completes {count} runs",
    "empties": "empties column {column}",
    "empties_several": "empties {count} columns",
    "joins": "joins two runs of one suit",
    "joins_several": "makes {count} joins in suit",
    "fills": "fills every column",
    "builds": "puts more cards in order of rank",
    # Each of these is the whole reason for an advice with no moves.
    "won": "the game is already won",
    "no_way": "there is no way on, so the game cannot be won",
    "none_found": "the coach sees no way on, though it could not try every line",
}


class Reason(NamedTuple):
    """A key of `REASONS`, and the numbers for its clause."""

    key: str
    details: dict[str, int]

    def __str__(self) -> str:
        return REASONS[self.key].format(**self.details)


def reasons_for(seen: Observation, line: Sequence[Move], is_complete: bool) -> tuple[Reason, ...]:
    """One clause or two: how the line ends, and the best of what else it gains."""
    if not line:
        return (Reason("won" if seen.is_won else "no_way" if is_complete else "none_found", {}),)
    after = reduce(foresee, line, seen)
    if after.is_won:
        return (Reason("wins", {}),)
    if line[0].is_deal:
        return (Reason("deals_now", {}),)
    gains = _gains(seen, after)
    if line[-1].is_deal:
        if not all(seen.columns) and all(after.columns):
            gains.append(Reason("fills", {}))
        return (*gains[:1], Reason("deals", {}))
    turning = [number for number, column in enumerate(after.columns, 1) if is_turning(column)]
    key = "turns_up" if len(turning) == 1 else "turns_up_two"
    return (Reason(key, dict(zip(("column", "other"), turning, strict=False))), *gains[:1])


def _gains(seen: Observation, after: Observation) -> list[Reason]:
    """What is better on the table than it was, the greatest first."""
    gains = []
    if runs := len(seen.deck) - len(after.deck):
        gains.append(_counted("completes_run", "completes_runs", runs))
    pairs = enumerate(zip(seen.columns, after.columns, strict=True), 1)
    emptied = [number for number, (old, new) in pairs if old and not new]
    # A column that is emptied only by filling another is no gain.
    if after.columns.count(()) > seen.columns.count(()):
        one, several = {"column": emptied[0]}, {"count": len(emptied)}
        gains.append(Reason("empties_several", several) if emptied[1:] else Reason("empties", one))
    old, new = _steps(seen), _steps(after)
    if (joins := sum(new) - sum(old)) > 0:
        gains.append(_counted("joins", "joins_several", joins))
    if len(new) > len(old):
        gains.append(Reason("builds", {}))
    return gains


def _counted(one: str, several: str, count: int) -> Reason:
    return Reason(one, {}) if count == 1 else Reason(several, {"count": count})


def _steps(seen: Observation) -> list[bool]:
    """For each card that lies on one a rank higher, whether that is of its suit."""
    return [
        under.suit == card.suit
        for column in seen.columns
        for under, card in pairwise(column)
        if under.rank == card.rank + 1 and card.face_up
    ]

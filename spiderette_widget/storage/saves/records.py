"""The field "record" of a saved game: how it was played, and a summary that needs no replay."""

import re
from typing import NamedTuple

from ...errors import OptionError, brief, check_bool, check_int
from ...rules.moves import MAX_MOVES
from .document import Document, field, read_rules

AIDS = ("coach", "solver", "undo", "unrecorded")
OUTCOMES = ("won", "lost", "unfinished")

_FAMILY = re.compile(r"[0-9a-f]{16}")
_SPAN = re.compile(r"([0-9]{1,7})-([0-9]{1,7})")
_MOST_SECONDS = 10**11


class StoredScorecard(NamedTuple):
    """docs/formats.md describes each field."""

    own: str
    family: str | None
    """The scorecard's `identity`, under the name that the files have always had for it."""
    aids: str
    has_won: bool
    started: float | None
    updated: float
    seconds: float
    moves: int
    runs_home: int
    outcome: str | None
    win_pending: bool = False


def read_record(document: Document) -> StoredScorecard:
    homes = read_rules(document).homes
    with field("record"):
        values = document.get("record")
        if not isinstance(values, dict):
            raise OptionError("it is missing, so open this file with Game.load or the table")
        family, started, outcome = map(values.get, ("family", "started", "outcome"))
        if family is not None and not (isinstance(family, str) and _FAMILY.fullmatch(family)):
            raise OptionError(f"family must be 16 hexadecimal digits, not {brief(family)}")
        if outcome not in (*OUTCOMES, None):
            raise OptionError(f"outcome must be won, lost or unfinished, not {brief(outcome)}")
        return StoredScorecard(
            " ".join(f"{first}-{last}" for first, last in spans(values.get("own"))),
            family,
            check_aids(values.get("aids")),
            check_bool("has_won", values.get("has_won")),
            None if started is None else check_time("started", started),
            check_time("updated", values.get("updated")),
            check_time("seconds", values.get("seconds")),
            check_int("moves", values.get("moves"), 0, MAX_MOVES),
            check_int("runs_home", values.get("runs_home"), 0, homes),
            outcome,
            check_bool("win_pending", values.get("win_pending", False)),
        )


def spans(own: object) -> list[tuple[int, int]]:
    """The first and last node of each range in a text such as "1-40 45-45"."""
    found, end = [], 0
    for word in own.split(maxsplit=MAX_MOVES) if isinstance(own, str) else [""]:
        span = _SPAN.fullmatch(word)
        if not span or not end < int(span[1]) <= int(span[2]) <= MAX_MOVES:
            raise OptionError(f'own must be rising ranges, such as "1-40 45-45", not {brief(own)}')
        end = int(span[2])
        found.append((int(span[1]), end))
    return found


def check_aids(aids: object) -> str:
    if not isinstance(aids, str) or not set(aids.split(maxsplit=len(AIDS))) <= set(AIDS):
        raise OptionError(f"aids must be words among {', '.join(AIDS)}, not {brief(aids)}")
    return " ".join(aids.split())


def check_time(name: str, value: object) -> float:
    if not isinstance(value, (int, float)) or not 0 <= value <= _MOST_SECONDS:
        raise OptionError(f"{name} must be a number of seconds, not {brief(value)}")
    return float(value)

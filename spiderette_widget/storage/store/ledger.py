"""The log behind the statistics. It gains a line when a game is begun, won or assessed.

It is only ever added to, so deleting a game changes no figure, and damage costs only the lines
that it touches. Lines of one identity count once, however often a game is forked or won again.
"""

import json
import time
from contextlib import suppress
from datetime import date
from functools import lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

from ...errors import SaveFileError, SpideretteError, check_int
from ...game import daily
from ..file_problems import problem
from ..saves.document import VERSION, Document
from ..saves.reader import Origin, read_origin
from ..saves.records import check_aids, check_time
from ..saves.scorecards import Win
from ..textfiles import read_log, update_text

_YEAR_SECONDS = 365 * 86_400


class Grade(NamedTuple):
    """The chance given away in a game as it stood at a Unix time. None if no move was played."""

    assessed: float
    given_away: float | None


class Entry(NamedTuple):
    origin: Origin
    win: Win | None = None
    grade: Grade | None = None
    date: float = 0
    again: bool = False
    """Whether the deal was begun a second time, which shows its hidden cards as an undo does."""


def add(
    path: Path,
    identity: str,
    origin: Origin,
    news: Win | Grade | None = None,
    *,
    again: bool = False,
) -> None:
    fields = {"family": identity, **origin._asdict(), "deal": origin.deal and str(origin.deal)}
    _append(path, fields | (news._asdict() if news else {}) | ({"again": True} if again else {}))


def reset(path: Path) -> None:
    """Begin again. The lines above stay, so that no old win can be counted anew."""
    _append(path, {"reset": True})


def _append(path: Path, fields: Document) -> None:
    """The log is replaced whole, since an append can be cut short, and is not atomic on NFS."""
    line = json.dumps({"version": VERSION, "date": round(time.time())} | fields)
    update_text(path, lambda: "\n".join([*filter(None, read_log(path)), line, ""]))


def read(path: Path) -> tuple[dict[str, Entry], SaveFileError | None]:
    """An entry for each identity since the last reset, in the order begun, and any damage."""
    try:
        lines = read_log(path)
    except SaveFileError as error:
        return {}, error
    entries: dict[str, Entry] = {}
    won: set[str] = set()
    damage = None
    for number, line in enumerate(lines, 1):
        match _read_line(line[:500]):
            case "reset":
                entries, damage = {}, damage if damage and damage.reason == "newer" else None
            case (identity, Entry(grade=Grade() as grade)):
                if identity in entries:
                    entries[identity] = entries[identity]._replace(grade=grade)
            case (identity, Entry(origin, win, again=again)) if identity not in won:
                entry = entries.get(identity, Entry(origin))
                if win and entry.again:
                    win = win._replace(aids=" ".join(sorted({*win.aids.split(), "undo"})))
                entries[identity] = entry._replace(win=win, again=entry.again or again)
                if win:
                    won.add(identity)
            case int(version) if not damage:
                damage = problem("newer", version=version, file=str(path))
            case None if not damage and not _is_cut_short(line.strip()):
                cause = "it is damaged, and is left out of the statistics"
                damage = problem(
                    "bad_field", field=f"line {number}", line=number, cause=cause, file=str(path)
                )
    return entries, damage


def _is_cut_short(line: str) -> bool:
    """Earlier releases left such a line when the disk was full. The game's file has its news."""
    return not line or (line.startswith("{") and "}" not in line)


def news(path: Path) -> list[tuple[str, Entry]]:
    """The identity and the news of each line about a game. A reset changes none."""
    found = (_read_line(line[:500]) for line in _lines(path))
    return [each for each in found if isinstance(each, tuple)]


def grades(path: Path) -> dict[str, Grade]:
    """The latest of each game since the last reset. It is quicker than `read`."""
    found: dict[str, Grade] = {}
    for line in _lines(path):
        match ('"assessed"' in line or '"reset"' in line) and _read_line(line[:500]):
            case "reset":
                found = {}
            case (identity, Entry(grade=Grade() as grade)):
                found[identity] = grade
    return found


def deals_had(path: Path) -> set[tuple[str, int | None, int | None]]:
    return {entry.origin.cards for _, entry in news(path)}


def identity_of(path: Path, origin: Origin) -> str | None:
    """The game in which the player has had this deal within a year."""
    since = time.time() - _YEAR_SECONDS
    tries = news(path) if origin.deal else []
    return next((f for f, e in tries if e.origin.cards == origin.cards and e.date > since), None)


def daily_games(path: Path, day: date) -> list[tuple[str, Entry]]:
    """The identity and the news of each line about a deal of the day. A reset changes none.

    The deals come round again after some years, so only lines from near `day` are given.
    """
    moment = (day - date(1970, 1, 1)).total_seconds()
    games = (each for each in news(path) if each[1].origin.level == daily.LEVEL)
    return [
        (identity, entry) for identity, entry in games if abs(entry.date - moment) < _YEAR_SECONDS
    ]


def _lines(path: Path) -> list[str]:
    with suppress(SaveFileError):  # `read` reports it
        return read_log(path)
    return []


@lru_cache(maxsize=2**15)  # The whole log is read again after each game that is assessed.
def _read_line(line: str) -> tuple[str, Entry] | Literal["reset"] | int | None:
    """A number is the version of a line from a later release, and None is damage."""
    with suppress(SpideretteError, ValueError, TypeError, KeyError, RecursionError):
        # Version 1 named no version or date, and kept no record of help.
        fields = {"version": 1, "date": 0, "aids": "unrecorded"} | json.loads(line)
        if (version := check_int("version", fields["version"], 1)) > VERSION:
            return version
        if "reset" in fields:
            return "reset"
        win = grade = None
        if "moves" in fields:
            moves, seconds = check_int("", fields["moves"], 0), check_time("", fields["seconds"])
            win = Win(moves, seconds, check_aids(fields["aids"]))
        if "assessed" in fields:
            cost = None if fields["given_away"] is None else check_time("", fields["given_away"])
            grade = Grade(check_time("", fields["assessed"]), cost)
        when = check_time("", fields["date"])
        return str(fields["family"]), Entry(
            read_origin(fields), win, grade, when, "again" in fields
        )
    return None

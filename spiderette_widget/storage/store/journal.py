"""The two logs behind practice: what assessments found, and the tries at puzzles.

Like the statistics, each is replaced whole, and a damaged line costs only itself. Lines that could
not be written are kept, read as if they had been, and tried again until Python exits.
"""

import atexit
import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from ...errors import SaveFileError, SpideretteError, check_int
from ...game.lock import LOCK
from ..file_problems import problem
from ..saves.document import VERSION, Document
from ..saves.records import check_time
from ..textfiles import read_log, update_text, writing
from .folder import Folder

_MOST_BYTES = 500_000_000


class Mistake(NamedTuple):
    """Move `number` of a game, and the observation from which it was made, both as notation."""

    number: int
    move: str
    cost: float
    theme: str
    seen: str


class Finding(NamedTuple):
    """What the assessment of one saved game found. docs/formats.md describes each field."""

    file: str
    stamp: str
    game: str
    played: float
    variant: str
    suits: int | None
    decisions: int
    cost: float
    themes: dict[str, tuple[float, int]]
    mistakes: list[Mistake]


class Try(NamedTuple):
    """`rating` is 1 for a failure, 2 for a success after the first hint, and 3 for one without."""

    puzzle: str
    date: float
    rating: int


Line = TypeVar("Line", Finding, Try)


def _finding(fields: Document) -> Finding:
    suits, themes = fields["suits"], fields["themes"].items()
    return Finding(
        *(str(fields["file"]), str(fields["stamp"]), str(fields["game"])),
        *(check_time("", fields["played"]), str(fields["variant"]), suits and int(suits)),
        *(check_int("", fields["decisions"], 0), check_time("", fields["cost"])),
        {theme: (check_time("", cost), int(count)) for theme, (cost, count) in themes},
        [
            Mistake(int(number), str(move), check_time("", cost), str(theme), str(seen))
            for number, move, cost, theme, seen in fields["mistakes"]
        ],
    )


def _try(fields: Document) -> Try:
    rating = check_int("", fields["rating"], 1, 3)
    return Try(str(fields["puzzle"]), check_time("", fields["date"]), rating)


class Log(Generic[Line]):
    """With no `path`, the lines stay in memory."""

    def __init__(self, path: Path | None, parse: Callable[[Document], Line]) -> None:
        self._path = path
        self._parse: Callable[[Document], Line] = parse
        self._unsaved: list[str] = []
        self._parsed: dict[str, Line | int | None] = {}

    def add(self, *lines: Line) -> None:
        with LOCK:
            self._unsaved += [json.dumps({"version": VERSION} | line._asdict()) for line in lines]
            self.flush()

    def flush(self) -> None:
        with LOCK:
            if (path := self._path) and self._unsaved:
                with writing(path):
                    path.parent.mkdir(parents=True, exist_ok=True)
                update_text(path, lambda: "\n".join([*filter(None, self._texts()), ""]))
                self._unsaved = []

    def _texts(self) -> list[str]:
        """A write that reported a fault may still have taken place, so no line is given twice."""
        stored = read_log(self._path, limit=_MOST_BYTES) if self._path else []
        return list(dict.fromkeys(stored + self._unsaved))

    def read(self) -> tuple[list[Line], SaveFileError | None]:
        """The lines in the order written, and the first damage."""
        lines, damage, file = list[Line](), None, str(self._path)
        with LOCK:
            try:
                texts = self._texts()
            except SaveFileError as error:
                texts, damage = self._unsaved, error
            for text in filter(str.strip, texts):
                if text not in self._parsed:
                    self._parsed[text] = self._read_line(text)
                if isinstance(line := self._parsed[text], tuple):
                    lines.append(line)
                elif line:
                    damage = damage or problem("newer", version=line, file=file)
                else:
                    cause = "it is damaged, and is left out"
                    damage = damage or problem("bad_field", field="a line", cause=cause, file=file)
        return lines, damage

    def _read_line(self, text: str) -> Line | int | None:
        """A number is the version of a line from a later release, and None is damage."""
        faults = (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError)
        with suppress(SpideretteError, *faults):
            version = check_int("", (fields := json.loads(text))["version"], 1)
            return version if version > VERSION else self._parse(fields)
        return None


class Journal(NamedTuple):
    findings: Log[Finding]
    tries: Log[Try]


_journals: dict[Path, Journal] = {}


def journal_of(folder: Folder | None) -> Journal:
    """All tables of a kernel share a folder's journal. With no folder, nothing is stored."""
    if folder is None:
        return Journal(Log(None, _finding), Log(None, _try))
    fresh = Journal(Log(folder.findings, _finding), Log(folder.tries, _try))
    return _journals.setdefault(folder.root, fresh)


@atexit.register
def _flush_all() -> None:
    logs: list[Log[Any]] = [log for journal in _journals.values() for log in journal]
    for log in logs:
        with suppress(SaveFileError):
            log.flush()

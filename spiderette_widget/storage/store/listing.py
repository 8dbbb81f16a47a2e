"""The saved games in order, found quickly enough for a folder of many thousands.

A file is read again only when its time or size changes. There is no index on disk that could go
stale when another kernel, an older release or the player changes the folder.
"""

from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from ...errors import SaveFileError
from ...game.history import building
from ...rules.variants import Rules
from ..saves.document import Document, parse, read_rules
from ..saves.reader import read_origin
from ..saves.records import StoredScorecard, read_record
from ..sharing import with_retries
from ..textfiles import read_text, reading
from . import order
from .folder import Folder


class SavedGame(NamedTuple):
    id: str
    deal: int | None
    suits: int | None
    level: str | None
    rules: Rules
    record: StoredScorecard
    followed: bool = False

    @property
    def variant(self) -> str:
        return self.rules.name

    @property
    def relaxed(self) -> bool:
        return self.rules.relaxed

    @property
    def outcome(self) -> str | None:
        """A win that the statistics do not count as the player's is "won_elsewhere"."""
        record = self.record
        is_gift = record.outcome == "won" and record.family and not record.has_won
        return "won_elsewhere" if is_gift else record.outcome


class Glimpse(NamedTuple):
    """A file in the folder. A damaged one has the date of its last change, and no `saved`."""

    id: str
    updated: float
    saved: SavedGame | None = None

    @property
    def identity(self) -> str | None:
        return self.saved.record.family if self.saved else None

    @property
    def won(self) -> bool:
        return self.saved is not None and self.saved.record.runs_home == self.saved.rules.homes


def glimpses(folder: Folder) -> list[Glimpse]:
    """Every file, the latest first."""
    ranks = {id: rank for rank, id in enumerate(reversed(order.read(folder.order).games), 1)}
    with building():
        found = [glimpse(folder, id) for id in folder.ids()]
    return sorted(
        filter(None, found), key=lambda g: (ranks.get(g.id, 0), g.updated, g.id), reverse=True
    )


def glimpse(folder: Folder, id: str) -> Glimpse | None:
    path = folder.game(id)
    try:
        facts = with_retries(path.stat)
    except OSError:
        return None
    with suppress(SaveFileError):
        saved = _cached_summary(path, facts.st_mtime_ns, facts.st_size, facts.st_ino)
        return Glimpse(id, saved.record.updated, saved)
    return Glimpse(id, facts.st_mtime)


@lru_cache(maxsize=2**15)
def _cached_summary(path: Path, *version: int) -> SavedGame:
    return summary(path)


def summary(path: Path) -> SavedGame:
    text = read_text(path)
    with reading(path):
        document = parse(text)
        origin, rules, record = read_origin(document), read_rules(document), read_record(document)
    if not record.outcome and origin.deal and _is_too_early_to_lose(document, record):
        record = record._replace(outcome="unfinished")
    followed = document.get("followed") is True
    return SavedGame(path.stem, origin.deal, origin.suits, origin.level, rules, record, followed)


def _is_too_early_to_lose(document: Document, record: StoredScorecard) -> bool:
    """This spares a replay for version 1, which stored no outcome.

    While the stock lasts there is always a move, until two runs are home and cards run short.
    """
    moves = document.get("moves")
    if not isinstance(moves, list):
        return False
    deals = sum(isinstance(move, list) and move[1:] == ["deal"] for move in moves)
    return deals < read_rules(document).deals and record.runs_home < 2

"""The saved games in order, found quickly enough for a folder of many thousands.

To sort them takes only the last lines of each file. So there is no index that could go stale
when another kernel, an older release or the player changes the folder.
"""

import os
import re
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ...errors import SaveFileError
from ...rules.shape import DEALS, HOMES
from ..saves.document import Document, parse
from ..saves.reader import read_origin
from ..saves.records import StoredScorecard, read_record
from ..sharing import with_retries
from ..textfiles import read_text, reading
from . import order
from .folder import Folder

_READ = os.O_RDONLY | getattr(os, "O_BINARY", 0)
_TAIL_BYTES = 400
_TAIL = re.compile(
    rb'"family": ?(?:null|"(\w{16})"),[^{}]*?"updated": ?(\d{1,11}(?:\.\d+)?),'
    rb'[^{}]*"runs_home": ?(\d)[^{}]*\}\s*\}\s*$'
)


class Glimpse(NamedTuple):
    """A damaged file has the date of its last change, and no family."""

    id: str
    updated: float
    family: str | None = None
    won: bool = False


class SavedGame(NamedTuple):
    id: str
    deal: int | None
    suits: int | None
    level: str | None
    relaxed: bool
    record: StoredScorecard

    @property
    def outcome(self) -> str | None:
        """A win that the statistics do not count as the player's is "won_elsewhere"."""
        record = self.record
        is_gift = record.outcome == "won" and record.family and not record.has_won
        return "won_elsewhere" if is_gift else record.outcome


def glimpses(folder: Folder) -> list[Glimpse]:
    """Every file, the latest first."""
    ranks = {id: rank for rank, id in enumerate(reversed(order.read(folder.order).games), 1)}
    found = (glimpse(folder, id) for id in folder.ids())
    return sorted(
        filter(None, found), key=lambda g: (ranks.get(g.id, 0), g.updated, g.id), reverse=True
    )


def glimpse(folder: Folder, id: str) -> Glimpse | None:
    with suppress(OSError):
        # A `Path` and a file object for each file would double the time.
        if tail := _TAIL.search(with_retries(partial(_tail, f"{folder.games}/{id}.json"))):
            family = tail[1].decode() if tail[1] else None
            return Glimpse(id, float(tail[2]), family, int(tail[3]) == HOMES)
    with suppress(SaveFileError):  # An editor may have laid the file out in another way.
        record = summary(folder.game(id)).record
        return Glimpse(id, record.updated, record.family, record.runs_home == HOMES)
    with suppress(OSError):
        return Glimpse(id, folder.game(id).stat().st_mtime)
    return None


def _tail(path: str) -> bytes:
    file = os.open(path, _READ)
    try:
        os.lseek(file, max(0, os.lseek(file, 0, os.SEEK_END) - _TAIL_BYTES), os.SEEK_SET)
        return os.read(file, _TAIL_BYTES)
    finally:
        os.close(file)


def summary(path: Path) -> SavedGame:
    text = read_text(path)
    with reading(path):
        document = parse(text)
        origin, record = read_origin(document), read_record(document)
    if not record.outcome and origin.deal and _is_too_early_to_lose(document, record):
        record = record._replace(outcome="unfinished")
    return SavedGame(path.stem, *origin, document.get("relaxed") is True, record)


def _is_too_early_to_lose(document: Document, record: StoredScorecard) -> bool:
    """This spares a replay for version 1, which stored no outcome.

    While the stock lasts there is always a move, until two runs are home and cards run short.
    """
    moves = document.get("moves")
    may_deal = isinstance(moves, list) and sum(">" not in str(move) for move in moves) < DEALS
    return may_deal and record.runs_home < 2

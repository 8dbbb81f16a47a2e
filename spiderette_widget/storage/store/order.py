"""Which game a table opens with. Dates alone cannot tell, as a clock can go back."""

import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ...errors import SaveFileError
from ..saves.document import VERSION, Document, parse_json
from ..textfiles import read_text, update_text

_FORMAT = "spiderette-order"
_KEPT = 100


class Order(NamedTuple):
    games: list[str]
    """The ids of the games played last, the latest first."""
    chosen: str | Document | None = None
    """A game picked since then and not yet played: its id, or the fields that name a new deal."""
    reported: tuple[str, ...] = ()
    """The ids of the damaged games that the player has been told of."""


def read(path: Path) -> Order:
    """A damaged file lists no game."""
    with suppress(SaveFileError):
        match parse_json(read_text(path)):
            case {"format": str(kind), "games": list(ids), **more} if kind == _FORMAT:
                chosen = more.get("chosen")
                games = [id for id in ids if isinstance(id, str)]
                chosen = chosen if isinstance(chosen, str | dict) else None
                told = listed if isinstance(listed := more.get("reported"), list) else []
                return Order(games, chosen, tuple(id for id in told if isinstance(id, str)))
    return Order([])


def put_first(path: Path, id: str) -> None:
    def change(old: Order) -> Order:
        return Order(list(dict.fromkeys([id, *old.games]))[:_KEPT], None, old.reported)

    if change(order := read(path)) != order:
        _update(path, change)


def choose(path: Path, chosen: str | Document) -> None:
    _update(path, lambda old: old._replace(chosen=chosen))


def note_reported(path: Path, id: str) -> None:
    _update(path, lambda old: old._replace(reported=(*old.reported, id)))


def _update(path: Path, change: Callable[[Order], Order]) -> None:
    head = {"format": _FORMAT, "version": VERSION}
    update_text(path, lambda: json.dumps(head | change(read(path))._asdict()) + "\n")

"""Saved games: versioned JSON, described in docs/formats.md."""

from ...game.game import Game
from ..textfiles import MAX_BYTES, PathLike, as_path, read_text, reading, write_text
from .document import parse
from .reader import rebuild
from .writer import Writer

__all__ = ["MAX_BYTES", "dumps", "file_name", "load", "loads", "save"]


def dumps(game: Game) -> str:
    return Writer(game).text()


def loads(data: bytes | str) -> Game:
    """A new game from the contents of a file, once every move in it has been replayed."""
    return rebuild(parse(data))


def save(game: Game, path: PathLike) -> None:
    write_text(path, dumps(game))


def load(path: PathLike) -> Game:
    text = read_text(path)
    with reading(as_path(path)):
        return loads(text)


def file_name(game: Game) -> str:
    """A name to offer for a download."""
    if game.deal is None:
        return f"{game.variant}-{'followed' if game.followed else 'position'}.json"
    return f"{game.variant}-{game.suits}-suit-deal-{game.deal}.json"

"""What the words on a command line stand for: a deal number, a saved game or a position."""

import os
import sys
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from ..errors import NotationError, OptionError
from ..game.codes import code_in
from ..game.game import Game
from ..game.pasted import pasted_game
from ..rules.deal_numbers import is_meant_as_deal
from ..rules.observations import Observation
from ..rules.table_parser import MAX_POSITION_CHARACTERS, is_meant_as_table
from ..rules.variants import check_same_game, rules_for
from ..storage import saves
from ..storage.saves.document import parse_json
from ..storage.textfiles import MAX_BYTES, decode, read_text, reading

_T = TypeVar("_T", Game, Observation)


def read_game(source: str, options: Namespace) -> Game:
    """The game of a deal number, or of the saved game or position in a file or, for "-", stdin."""
    return _read(source, options, lambda text: pasted_game(text, relaxed=options.relaxed or None))


def read_seen(source: str, options: Namespace) -> Game | Observation:
    """As `read_game`, but the file need not say what the hidden cards are."""

    def parse(text: str) -> Observation:
        seen = Observation.parse(text)
        rules = rules_for(seen.variant, options.relaxed or seen.relaxed)
        return Observation.unchecked(seen.columns, seen.stock, seen.deck, rules)

    return _read(source, options, parse)


def _read(source: str, options: Namespace, parse: Callable[[str], _T]) -> Game | _T:
    suits, relaxed, variant = options.suits, options.relaxed, options.variant
    if is_meant_as_deal(source) and (source.isdecimal() or not os.path.lexists(source)):
        return Game(deal=source, suits=suits, relaxed=relaxed, variant=variant)
    if suits is not None:
        raise OptionError("--suits goes with a deal number; a file has its own cards")
    name, text = _read_source(source)
    found: Game | _T
    with reading(name):
        notation = None if code_in(text) else _notation_in(name, text)
        if notation is None:
            if relaxed:
                raise OptionError("--relaxed cannot go with a saved game, which has its own rule")
            found = _stored(text)
    if notation is not None:
        try:
            found = parse(notation)
        except NotationError as error:
            raise NotationError(f"{name}: {error}") from None
    check_same_game(str(name), found.rules, variant)
    return found


def read_saved_game(source: str, *, instead: str) -> Game:
    """`instead` says what to do with a position."""
    name, text = _read_source(source)
    with reading(name):
        if code_in(text) or _notation_in(name, text) is None:
            return _stored(text)
    raise OptionError(f"{name} is no saved game; {instead}")


def _stored(text: str) -> Game:
    return Game.from_code(text) if code_in(text) else saves.loads(text)


def _notation_in(name: Path, text: str) -> str | None:
    """The position that a file holds, bare or in the JSON of `deal`. None for a saved game."""
    if not text.lstrip().startswith(("{", "[")) and name.suffix.lower() != ".json":
        return text
    if len(text) <= MAX_POSITION_CHARACTERS:
        match parse_json(text):
            case {"position": str(notation), **others} if "format" not in others:
                return notation
    return None


def _read_source(source: str) -> tuple[Path, str]:
    """A name for messages, and the text."""
    if code_in(source) and not os.path.lexists(source):
        return Path("the code"), source
    if is_meant_as_table(source) and not os.path.lexists(source):
        raise OptionError("a position is read from a file, or from standard input if you write -")
    if source != "-":
        return Path(source), read_text(source)
    name = Path("standard input")
    with reading(name):
        return name, decode(sys.stdin.buffer.read(MAX_BYTES + 1) if sys.stdin else b"")

"""From the fields of a saved game to a game, by replaying every move."""

from contextlib import suppress
from typing import NamedTuple

from ...errors import (
    IllegalMoveError,
    OptionError,
    SaveFileError,
    SpideretteError,
    brief,
    check_bool,
    check_int,
)
from ...game import daily, levels
from ...game.game import Game, numbered_game
from ...game.history import History, Node, building
from ...rules import deals
from ...rules.moves import Move
from ...rules.partly_known import PartlyKnown
from ...rules.positions import Position
from ...rules.variants import SPIDERETTE, check_same_game
from ..file_problems import problem
from .document import Document, bad_field, field, read_rules
from .records import read_record
from .scorecards import scorecard_of
from .studies import read_study

_REQUIRED = ("start", "moves", "current")
_OPTIONAL = ("format", "version", "variant", "deal", "suits", "level", "relaxed", "redo", "record")
_FROM_VERSION_3 = ("followed", "hinted", "coached", "variations", "notes")


class Origin(NamedTuple):
    """Where a game's start came from."""

    deal: int | None
    suits: int | None
    level: str | None
    variant: str = SPIDERETTE.name

    @classmethod
    def of(cls, game: Game) -> "Origin":
        return cls(game.deal, game.suits, game.level, game.variant)

    @property
    def cards(self) -> tuple[str, int | None, int | None]:
        """The game, the deal and the suits, which together fix the cards."""
        return self.variant, self.deal, self.suits


def rebuild(document: Document) -> Game:
    for name in document:
        if name not in _REQUIRED + _OPTIONAL + _FROM_VERSION_3:
            raise bad_field(name, "a saved game has no such field")
    for name in _REQUIRED:
        if name not in document:
            raise bad_field(name, "it is missing")
    game = _unplayed(document)
    with building():
        nodes = _replay(game.history, _list(document, "moves"))
    for index in _list(document, "redo"):
        with field("redo"):
            node = nodes[check_int("each entry", index, 1, len(nodes) - 1)]
        if node.parent:
            node.parent.redo = node
    with field("current"):
        game.history.visit(nodes[check_int("it", document["current"], 0, len(nodes) - 1)])
    read_study(document, game._study, nodes)
    if "record" in document:
        # In version 1, whatever stood in the record's place was no reason to refuse a file.
        with suppress(*[SaveFileError] * (document["version"] == 1)):
            scorecard_of(game).restore(read_record(document))
    return game


def read_origin(document: Document) -> Origin:
    number, level = document.get("deal"), document.get("level")
    variant = read_rules(document).name
    if number is None:
        for name in ("suits", "level"):
            if document.get(name) is not None:
                raise bad_field(name, "it needs a deal number")
        return Origin(None, None, None, variant)
    with field("deal"):
        if isinstance(number, str):
            digits = number.strip()
            if not (digits.isascii() and digits.isdigit() and len(digits) <= 20):
                raise OptionError(f"expected up to 20 digits, not {brief(number)}")
            number = int(digits)
        number = deals.check_deal(number)
    with field("suits"):
        suits = deals.check_suits(document.get("suits"))
    with field("level"):
        level = level if level in (None, daily.LEVEL) else levels.check_level(level)
    return Origin(number, suits, level, variant)


def _unplayed(document: Document) -> Game:
    with field("followed"):
        kind = PartlyKnown if check_bool("it", document.get("followed", False)) else Position
    with field("start"):
        start = kind.parse(document["start"])
    with field("relaxed"):
        if check_bool("it", document.get("relaxed", start.relaxed)) != start.relaxed:
            raise OptionError("it must be true if the start begins with Relaxed, and only then")
    with field("variant"):
        check_same_game("the start", start.rules, document.setdefault("variant", start.variant))
    number, suits, level, _ = read_origin(document)
    if number is None or suits is None:
        return Game(position=start)
    game = numbered_game(number, suits, level, start.rules)
    if game.start != start:
        raise problem("wrong_start", deal=str(number), suits=suits)
    return game


def _list(document: Document, name: str) -> list[object]:
    entries = document.get(name, [])
    if not isinstance(entries, list):
        raise bad_field(name, f"expected a list, not {brief(entries)}")
    return entries


def _replay(history: History, entries: list[object]) -> list[Node]:
    """The node of each entry, after the start's. A move that is written twice has one node."""
    nodes = history.nodes[:1]
    known: dict[str, Move] = {}
    for number, entry in enumerate(entries, 1):
        try:
            parent, text = _check_entry(entry, number)
            move = known.get(text) or known.setdefault(text, Move.parse(text))
            step = nodes[parent].position.apply(move)
        except IllegalMoveError as error:
            cause = {"cause": str(error), "refusal": error.reason, "details": error.details}
            raise problem("illegal_move", number=number, move=str(move), **cause) from None
        except SpideretteError as error:
            words = str(error).removeprefix("line 1, ")
            raise problem("bad_field", field=f"move {number}", move=number, cause=words) from None
        nodes.append(history.extend(nodes[parent], [step]))
    return nodes


def _check_entry(entry: object, number: int) -> tuple[int, str]:
    match entry:
        case [int(parent), str(text)] if not isinstance(parent, bool) and len(text) <= 40:
            if not 0 <= parent < number:
                raise OptionError(f"its parent must be from 0 to {number - 1}, not {brief(parent)}")
            return parent, text
    raise OptionError(f'expected a parent and a move, such as [0, "3>4x1"], not {brief(entry)}')

"""The JSON of a saved game, read within limits that are checked before any move is replayed."""

import json
from typing import Any

from ...errors import SaveFileError, SpideretteError, brief
from ...game.history import building
from ...rules.moves import MAX_MOVES
from ...rules.variants import SPIDERETTE, Rules, rules_for
from ..file_problems import problem
from ..textfiles import decode

FORMAT = "spiderette-game"
VERSION = 3
"""Of everything in the data folder. Only this one is written, and every earlier one is read."""

Document = dict[str, Any]


def parse(data: bytes | str) -> Document:
    """The fields of a file that is in our format and within the limits, in the newest layout."""
    if not isinstance(data, bytes | bytearray | memoryview | str):
        raise TypeError(f"a saved game is read from text or bytes, not from {brief(data)}")
    with building():
        document = parse_json(decode(data if isinstance(data, str) else bytes(data)))
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise problem("not_a_game")
    version = document.get("version")
    if type(version) is not int or version < 1:
        raise bad_field("version", f"expected a whole number from 1, not {brief(version)}")
    if version > VERSION:
        raise problem("newer", version=brief(version))
    if isinstance(document.get("moves"), list) and len(document["moves"]) > MAX_MOVES:
        raise problem("too_long", count=MAX_MOVES)
    if version < 3:
        document.setdefault("variant", SPIDERETTE.name)
    return _from_version_1(document) if version == 1 else document


def _from_version_1(document: Document) -> Document:
    """Version 1 took every move for the player's, and kept no record of help."""
    if "record" in document:
        raise bad_field("record", "a saved game of version 1 has no such field")
    old, moves = document.pop("autosave", None), document.get("moves")
    if isinstance(old, dict) and isinstance(moves, list):
        won = old.get("runs_home") == SPIDERETTE.homes
        document["record"] = old | {
            "own": f"1-{len(moves)}" if moves else "",
            "aids": "unrecorded",
            "has_won": won,
            "outcome": "won" if won else None,
        }
    return document


def parse_json(text: str) -> object:
    if not text.strip():
        raise problem("empty")
    try:
        return _DECODER.decode(text)
    except RecursionError:
        raise problem("too_deep") from None
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at").lower()
        raise problem("not_json", cause=cause, line=error.lineno, column=error.colno) from None
    except SaveFileError:
        raise
    except ValueError:  # Python refuses to read an integer of thousands of digits.
        raise problem("bad_field", field="a number", cause="it has over 40 digits") from None


def read_rules(document: Document) -> Rules:
    """The game that a save or a line of the log names. Earlier versions knew only Spiderette."""
    with field("variant"):
        return rules_for(document.get("variant", SPIDERETTE.name), document.get("relaxed") is True)


def bad_field(name: str, cause: object) -> SaveFileError:
    return problem("bad_field", field=f"field {brief(name)}", name=brief(name), cause=str(cause))


class field:
    """Blame a field for an argument check that fails.

    It is a class, since a generator would slow the listing of thousands of games.
    """

    def __init__(self, name: str) -> None:
        self._name = name

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        if error and isinstance(error, SpideretteError | TypeError):
            raise bad_field(self._name, error) from None


def _fields(pairs: list[tuple[str, object]]) -> Document:
    fields: Document = {}
    for name, value in pairs:
        if name in fields:
            raise bad_field(name, "it is given twice")
        fields[name] = value
    return fields


_DECODER = json.JSONDecoder(object_pairs_hook=_fields)

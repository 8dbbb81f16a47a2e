"""The fields "hinted" and "variations" of a saved game."""

from ...errors import OptionError, brief, check_int
from ...game.history import Node
from ...game.studies import Study
from ...rules.moves import Move
from .document import Document, field


def read_study(document: Document, study: Study, nodes: list[Node]) -> None:
    """`nodes` are those of the entries of "moves", after the start's."""
    with field("hinted"):
        text = document.get("hinted", "")
        words = text.split(maxsplit=len(nodes)) if isinstance(text, str) else [""]
        for word in words:
            if not (word.isdecimal() and len(word) < 10):
                raise OptionError(f'expected move numbers, such as "3 4 9", not {brief(text)}')
            study.note_hint(nodes[check_int("each number", int(word), 1, len(nodes) - 1)])
    with field("variations"):
        entries = document.get("variations", [])
        if not isinstance(entries, list):
            raise OptionError(f"expected a list, not {brief(entries)}")
        places = {number: (node.index, node.position) for number, node in enumerate(nodes)}
        for count, entry in enumerate(entries):
            match entry:
                case [parent, str(text)] if len(text) <= 40:
                    number, position = places[check_int("a parent", parent, -count, len(nodes) - 1)]
                    move, after = position.apply(Move.parse(text))
                    places[-count - 1] = study.vary(number, move), after
                case _:
                    raise OptionError(f"expected a parent and a move, not {brief(entry)}")

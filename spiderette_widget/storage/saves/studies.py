"""The fields "hinted", "coached", "variations" and "notes" of a saved game."""

from ...errors import OptionError, brief, check_int
from ...game.history import Node
from ...game.notes import MOST_NOTES, checked_note
from ...game.studies import Step, Study, check_totals
from ...rules.moves import Move
from .document import Document, field


def _steps(document: Document, name: str, nodes: list[Node]) -> set[Step]:
    steps, text = set(), document.get(name, "")
    with field(name):
        for word in text.split(maxsplit=len(nodes)) if isinstance(text, str) else [""]:
            if not (word.isdecimal() and len(word) < 10):
                raise OptionError(f'expected move numbers, such as "3 4 9", not {brief(text)}')
            node = nodes[check_int("each number", int(word), 1, len(nodes) - 1)]
            if node.parent and node.move:
                steps.add((node.parent.index, node.move))
    return steps


def read_study(document: Document, study: Study, nodes: list[Node]) -> None:
    """`nodes` are those of the entries of "moves", after the start's."""
    study.hints, study.coached = (_steps(document, name, nodes) for name in ("hinted", "coached"))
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
    with field("notes"):
        notes = document.get("notes", [])
        if not isinstance(notes, list) or len(notes) > MOST_NOTES:
            raise OptionError(f"expected a list of up to {MOST_NOTES:,}, not {brief(notes)}")
        for entry in notes:
            if not isinstance(entry, dict) or entry.keys() - {"at", "text", "mark", "arrows"}:
                raise OptionError(f"expected at, text, mark and arrows, not {brief(entry)}")
            at = check_int("at", entry.get("at"), -len(entries), len(nodes) - 1)
            number, position = places[at]
            if number in study.notes:
                raise OptionError(f"position {at} has two notes")
            parts = entry.get("text", ""), entry.get("mark"), entry.get("arrows", "")
            if note := checked_note(position, *parts):
                study.notes[number] = note
        check_totals(list(study.notes.values()))

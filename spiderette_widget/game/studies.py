"""What goes with a game, apart from the moves that were played in it."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from ..errors import IllegalMoveError, ReasonedError
from ..rules.moves import Line, Move
from .history import Node
from .notes import MOST_CHARACTERS_IN_ALL, MOST_NOTES, Note

Step = tuple[int, Move]
"""A move, and the number of the position that it is made from."""


@dataclass
class Study:
    """Use it under the lock."""

    hints: set[Step] = field(default_factory=set)
    """The moves that the solver gave, from nodes of the game."""
    coached: set[Step] = field(default_factory=set)
    """Those that the coach gave."""
    variations: dict[Step, int] = field(default_factory=dict)
    """The moves tried in Review, each with the number of the position that it leads to.

    They are numbered -1, -2 and so on, since the game's own nodes take the numbers from 0 up.
    """
    notes: dict[int, Note] = field(default_factory=dict)
    """By the number of the position, in the game or in a variation."""

    def vary(self, parent: int, move: Move) -> int:
        return self.variations.setdefault((parent, move), -len(self.variations) - 1)

    def renumber(self, kept: dict[int, Node]) -> None:
        """Follow `History.recast`, and drop what is no longer legal."""
        self.hints, self.coached = (
            {(kept[parent].index, move) for parent, move in steps if parent in kept}
            for steps in (self.hints, self.coached)
        )
        places = {old: (node.index, node.position) for old, node in kept.items()}
        tried, self.variations = self.variations, {}
        for (parent, move), old in tried.items():
            with suppress(KeyError, IllegalMoveError):
                number, position = places[parent]
                after = position.after(move)
                places[old] = self.vary(number, move), after
        self.notes = {places[old][0]: note for old, note in self.notes.items() if old in places}

    def notes_along(self, start: Node, line: Line) -> dict[int, Note]:
        """By step."""
        steps = enumerate(self._numbers_along(start, line) if self.notes else ())
        return {step: self.notes[n] for step, numbers in steps for n in numbers if n in self.notes}

    def write(self, start: Node, line: Line, notes: Mapping[int, Note]) -> None:
        """Replace the notes at some steps of a legal line, and vary where the game has not been."""
        self.check_room(start, line, notes)
        parent = start.index
        for step, numbers in enumerate(self._numbers_along(start, line[: max(notes)])):
            parent = numbers[0] if numbers else self.vary(parent, line[step - 1])
            if step in notes:
                for number in numbers:
                    self.notes.pop(number, None)
                self.notes |= {parent: notes[step]} if notes[step] else {}

    def check_room(self, start: Node, line: Line, notes: Mapping[int, Note]) -> None:
        old = [note for step, note in self.notes_along(start, line).items() if step in notes]
        check_totals([*self.notes.values(), *filter(None, notes.values())], less=old)

    def _numbers_along(self, start: Node, line: Line) -> Iterator[list[int]]:
        """Each position's numbers. A variation that was played later has two, the game's first."""
        own, numbers = [start], [start.index]
        yield numbers
        for move in line:
            own = [child for node in own for child in node.children if child.move == move]
            tried = filter(None, [self.variations.get((number, move)) for number in numbers])
            numbers = [*(node.index for node in own), *tried]
            yield numbers

    def is_hinted(self, node: Node) -> bool:
        return node.parent is not None and (node.parent.index, node.move) in self.hints

    def note_hint(self, node: Node) -> None:
        if node.parent and node.move:
            self.hints.add((node.parent.index, node.move))


def led_to(steps: set[Step], nodes: Sequence[Node]) -> list[int]:
    """The numbers of the nodes that these moves led to."""
    return sorted({n.index for at, move in steps for n in nodes[at].children if n.move == move})


def check_totals(notes: Sequence[Note], *, less: Sequence[Note] = ()) -> None:
    size = sum(len(note.text) for note in notes) - sum(len(note.text) for note in less)
    if len(notes) - len(less) > MOST_NOTES or size > MOST_CHARACTERS_IN_ALL:
        limits = f"{MOST_NOTES:,} notes, with {MOST_CHARACTERS_IN_ALL:,} characters in all"
        raise ReasonedError(f"a game holds at most {limits}", "notes_full")

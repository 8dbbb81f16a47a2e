"""What goes with a game, apart from the moves that were played in it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from ..errors import IllegalMoveError
from ..rules.moves import Move
from .history import Node

Step = tuple[int, Move]
"""A move, and the number of the position that it is made from."""


@dataclass
class Study:
    """Use it under the lock."""

    hints: set[Step] = field(default_factory=set)
    """The moves that the solver gave, from nodes of the game."""
    variations: dict[Step, int] = field(default_factory=dict)
    """The moves tried in Review, each with the number of the position that it leads to.

    They are numbered -1, -2 and so on, since the game's own nodes take the numbers from 0 up.
    """

    def vary(self, parent: int, move: Move) -> int:
        return self.variations.setdefault((parent, move), -len(self.variations) - 1)

    def renumber(self, kept: dict[int, Node]) -> None:
        """Follow `History.recast`, and drop what is no longer legal."""
        self.hints = {(kept[parent].index, move) for parent, move in self.hints if parent in kept}
        places = {old: (node.index, node.position) for old, node in kept.items()}
        tried, self.variations = self.variations, {}
        for (parent, move), old in tried.items():
            with suppress(KeyError, IllegalMoveError):
                number, position = places[parent]
                after = position.after(move)
                places[old] = self.vary(number, move), after

    def is_hinted(self, node: Node) -> bool:
        return node.parent is not None and (node.parent.index, node.move) in self.hints

    def hinted(self, nodes: Sequence[Node]) -> list[int]:
        """The numbers of the nodes that a hint led to."""
        children = (child for parent, _ in self.hints for child in nodes[parent].children)
        return sorted({child.index for child in children if self.is_hinted(child)})

    def note_hint(self, node: Node) -> None:
        if node.parent and node.move:
            self.hints.add((node.parent.index, node.move))

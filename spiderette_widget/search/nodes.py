"""A node of a search tree: a state, and the way that it was reached."""

from dataclasses import dataclass, field
from typing import Any

from .problems import Searchable


@dataclass(slots=True, eq=False)
class Node:
    """`Node(problem.start)` is the root. `g` is the cost from the start, `depth` the moves."""

    state: Any
    parent: "Node | None" = field(default=None, repr=False)
    move: Any = None
    g: float = 0
    depth: int = 0

    def children(self, problem: Searchable) -> list["Node"]:
        """Expand this node."""
        return [
            Node(state, self, move, self.g + cost, self.depth + 1)
            for move, state, cost in problem.successors(self.state)
        ]

    def moves(self) -> list[Any]:
        """The moves from the start to here."""
        node, moves = self, []
        while node.parent is not None:
            moves.append(node.move)
            node = node.parent
        return moves[::-1]

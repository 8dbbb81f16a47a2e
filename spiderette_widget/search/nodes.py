"""The nodes of a search tree, and an algorithm's memory of the states that it has made."""

from dataclasses import dataclass, field
from math import inf
from typing import Any

from ..errors import check_bool
from .costs import addable, exceeds
from .ties import alphabetical, check_ties

_ROUNDING = 1e-12
"""The same floats, added in another order, differ by less than this part of their sum."""


@dataclass(slots=True, eq=False)
class Node:
    """`Node(problem.start)` is the root. `g` is the cost from the start, `depth` the moves."""

    state: Any
    parent: "Node | None" = field(default=None, repr=False)
    move: Any = None
    g: float = 0
    depth: int = 0

    def children(
        self, problem: Any, *, backward: bool = False, ties: str = "first"
    ) -> list["Node"]:
        """Expand this node. Going `backward`, a child's move leads from it to this node.

        They come in the problem's order, unless `ties` is "last" or "alphabetical".
        """
        neighbours = problem.predecessors if backward else problem.successors
        children = [
            Node(state, self, move, self.g + addable(cost), self.depth + 1)
            for move, state, cost in neighbours(self.state)
        ]
        if ties == "first":
            return children
        return children[::-1] if check_ties(ties) == "last" else sorted(children, key=alphabetical)

    def moves(self) -> list[Any]:
        """The moves from the start to here."""
        node, moves = self, []
        while node.parent is not None:
            moves.append(node.move)
            node = node.parent
        return moves[::-1]


class Reached:
    """The states seen so far, each with the lowest cost at which it was reached.

    With `detect_duplicates=False` it remembers nothing, so every state passes for new.
    """

    def __init__(self, start: Any, *, detect_duplicates: bool = True) -> None:
        self._detects = check_bool("detect_duplicates", detect_duplicates)
        self._costs: dict[Any, float] = {start: 0} if detect_duplicates else {}

    def add(self, state: Any, cost: float = 0) -> bool:
        """Note a state. False for a duplicate: one reached before at no greater cost.

        A float that is lower by rounding alone is no lower.
        """
        if not self._detects:
            return True
        known = self._costs.get(state, inf)
        if known <= cost or (known < inf and not exceeds(known, cost, tolerance=_ROUNDING)):
            return False
        self._costs[state] = cost
        return True

    def cost(self, state: Any) -> float:
        """The lowest cost noted for a state, or infinity if there is none."""
        return self._costs.get(state, inf)

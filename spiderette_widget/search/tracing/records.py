"""The recorded form of a traced search: columns of numbers, one row for each node of its tree."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

from ..frontiers import FrontierKind

NEVER = 2**31 - 1
"""The step of something that did not happen. It is later than every real step."""

NOTED_F = "g + h or the value backed up"

Kind = Literal["line", "local", "game"]


class Note(NamedTuple):
    """What happened to a node at a step. Its value and figures hold until its next note."""

    step: int
    node: int
    event: str
    """One that `search.note` takes, or "worse" for such an "accept", or "leaf" or "stay"."""
    value: float
    figures: dict[str, float]
    bound: str = ""
    """A sign, "≥", "≤" or "≈", if pruning left the true value unknown."""


class Pass(NamedTuple):
    """One search from the start. `depth` is the most among the nodes that it expanded."""

    root: int
    first_step: int
    last_step: int
    depth: int
    label: str
    """Its bound, such as "f ≤ 418", as far as what it expanded and dropped bear one out."""


@dataclass(frozen=True, eq=False, repr=False)
class SearchHistory:
    """A node is one making of a state, so a duplicate has a node of its own.

    Nodes are numbered in the order made, each after its parent. Step k is the moment after k
    expansions. At step k a node exists if `made <= k`, is expanded if `expanded <= k`, and is on
    the frontier if `made <= k < closed`. No node is expanded twice.

    In a local search or a game search a step is an event, and `order` has the node that it is
    about. A rejected state or a pruned move is `dropped`, and the latter has its parent's state.
    """

    parent: NDArray[np.int32]
    """-1 for the root of a pass, and for a state that the algorithm made up by itself."""
    move: NDArray[np.int32]
    """An index into `moves`, or -1 where there is no parent."""
    state: NDArray[np.int32]
    """An index into `states`."""
    g: NDArray[np.float64]
    h: NDArray[np.float64]
    """NaN where the heuristic failed."""
    depth: NDArray[np.int32]
    pass_index: NDArray[np.int32]
    made: NDArray[np.int32]
    expanded: NDArray[np.int32]
    closed: NDArray[np.int32]
    duplicate_of: NDArray[np.int32]
    """The first node of the same state in this pass, or -1 if this is the one."""
    dropped: NDArray[np.bool_]
    """No duplicate, yet given up unexpanded at step `closed`: past a bound, or outside a beam."""
    guessed: NDArray[np.bool_]
    """Its parent is not known: the algorithm may have meant another node of the same state."""
    inferred: NDArray[np.bool_]
    """Its g and depth are inferred, since its parent or an earlier ancestor's is not known."""
    priority: NDArray[np.float64]
    tie: NDArray[np.float64]
    """A frontier gives up the lowest (priority, tie, node) first. Without a priority it is NaN."""

    order: NDArray[np.int32]
    """`order[k - 1]` is the node that step k expands."""
    frontier_size: NDArray[np.int32]
    states_made: NDArray[np.int32]
    duplicates: NDArray[np.int32]
    best_h: NDArray[np.float64]
    """These four have a value for each step, from 0."""

    passes: tuple[Pass, ...]
    solution: tuple[int, ...]
    """The nodes along the answer, from the start. Empty without one."""
    added: int
    """The last so many nodes were never made by the search. They complete its answer."""
    frontier: FrontierKind
    informed: bool
    """Whether the algorithm asked for an estimate. `h` is recorded either way."""
    states: Sequence[Any]
    moves: Sequence[Any]
    variants: Mapping[int, Any]
    """The very object that a node was expanded as, where `states` holds only an equal one."""
    backward: NDArray[np.bool_]
    """Whether a node is in the tree that grows from a goal. Its move then leads to its parent."""
    meeting: tuple[int, ...] = ()
    """The two nodes of `solution`, one in each tree, that hold the same state."""
    kind: Kind = "line"
    notes: Sequence[Note] = ()
    scores: Mapping[int, float] = field(default_factory=dict)
    """The f of a node, where the algorithm noted it. A forgotten node waits again as a copy."""
    roles: Mapping[int, str] = field(default_factory=dict)
    """In a game: "max", "min", "chance", "leaf", or "roll" for a chance node of unknown odds."""
    probabilities: Mapping[int, float] = field(default_factory=dict)

    @property
    def steps(self) -> int:
        """The last step, which is the number of expansions."""
        return len(self.order)

    def evaluation(self) -> tuple[str, NDArray[np.float64]]:
        """What f stands for, and its value at each node: the priority, or without one g + h."""
        import numpy as np

        if self.scores:
            f = self.g + self.h
            f[list(self.scores)] = list(self.scores.values())
            return NOTED_F, f
        queued = ~np.isnan(self.priority)
        for name, values in (("g + h", self.g + self.h), ("h", self.h), ("g", self.g)):
            if np.allclose(self.priority[queued], values[queued], rtol=1e-9, atol=0):
                return name, values
        return "priority", self.priority

    def later_ranks(self) -> NDArray[np.intp]:
        """Each node's place in the order of expansion. The goal follows, and the rest by f."""
        import numpy as np

        is_other = ~np.isin(np.arange(len(self.parent)), self.solution)
        return np.lexsort((self.evaluation()[1], is_other, self.expanded)).argsort()

    def state_of(self, node: int) -> Any:
        return self.variants.get(node, self.states[self.state[node]])

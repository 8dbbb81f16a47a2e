"""The eye on a traced algorithm's frontier."""

import math
from contextlib import suppress
from typing import Any

from ..costs import NUMBERS
from ..frontiers import FrontierKind
from ..nodes import Node
from .logs import Log
from .makings import Makings
from .records import Note
from .tags import untagged

_ITSELF, _ITS_STATE = "itself", "state"
_MOST_PARTS = 8


class Observer:
    """Follows each node through one of our frontiers, from its making to its expansion.

    Where it cannot, the frontier counts as inferred, and the state that is expanded tells the node.
    """

    def __init__(self, log: Log, *, own_heuristic: bool = False) -> None:
        self.log, self._tree = log, log.tree
        self.kinds: set[FrontierKind] = set()
        self.queued: dict[int, object] = {}
        """The priority of each node that was pushed."""
        self.left: dict[int, int] = {}
        """The first step at which a node was no longer on the frontier."""
        self.own_heuristic = self.heuristic_was_read = own_heuristic
        self.in_berkeley_form = False
        self.rereads: set[int] = set()
        """The numbers of expansions after which the algorithm asked for the start."""
        self.unmade: set[int] = set()
        """The indices of the expansions whose state was not an object that had been handed out."""
        self.notes: list[Note] = []
        self.scores: dict[int, float] = {}
        """The f that the algorithm has said a node waits with."""
        self._forgotten: tuple[int, float] | None = None
        self.mark = object()
        self._makings = Makings(log, self.mark)
        self._tickets: dict[int, int] = {}
        self._copy_of: dict[int, int] = {}
        self._in_hand: dict[int, int] = {}
        self._parts: set[object] | None = None
        """The parts of an item that have held a state at every push so far."""

    @property
    def kind(self) -> FrontierKind:
        """Observed only if one kind of frontier supplied every node that was expanded."""
        return next(iter(self.kinds)) if len(self.kinds) == 1 else "inferred"

    def start_read(self) -> None:
        self.rereads.add(len(self._tree.order))

    def pushed(self, ticket: int, kind: FrontierKind, item: object, priority: object) -> None:
        self.kinds.add(kind)
        if "inferred" in self.kinds:
            return
        node = self._node_of(item) if type(item) is Node else self._node_in(item)
        if node is None:
            self.kinds.add("inferred")
            return
        if node == 0:
            node = self._tree.add_root()
        elif node in self.queued:
            node = self._tree.add_copy(node)
        self.queued[node] = priority
        self.left.pop(node, None)
        self._tickets[ticket] = node

    def popped(self, ticket: int) -> None:
        if (node := self._tickets.get(ticket)) is not None:
            self._in_hand[self._tree.state[node]] = node
            self.dropped(ticket)

    def dropped(self, ticket: int) -> None:
        if (node := self._tickets.pop(ticket, None)) is not None:
            self.left[node] = len(self._tree.order) + 1

    def noted(self, event: str, state: Any, value: Any, figures: dict[str, float]) -> None:
        self._makings.forgets |= event == "forget"
        node = self._tree.roots[-1] if state is self.log.start else self._makings.made_as(state)
        if node is None:
            return
        number, latest = math.nan if value is None else float(value), self._copy_of.get(node, node)
        if event == "score":
            self.scores[latest] = number
            return
        self.notes.append(Note(len(self._tree.order), latest, event, number, figures))
        if event == "forget":
            self._forgotten = (node, number) if number < math.inf else None

    def expand(self, state: Any, number: int, backward: bool) -> None:
        log, tree = self.log, self._tree
        node, is_known = self._in_hand.pop(number, None), True
        if node is None or node < tree.roots[-1]:
            if self._makings.made_as(state) is None:
                self.unmade.add(len(tree.order))
            if not backward and self._is_root(state):
                node = tree.add_root()
            else:
                self.kinds.add("inferred")
                node, is_known = self._makings.taken_up(number, state, backward)
        if node is None and (backward or (number and self._is_goal(state))):
            node = tree.add_goal_root(number)
        elif node is None:
            node = tree.add_orphan(number) if number else tree.add_root()
        elif node in log.expanded:
            is_known = is_known and node not in tree.guessed
            if self._copy_of.get(node, node) in log.expanded:
                self._wait_again(node)
            node = self._copy_of[node]
        if not is_known:
            tree.guessed.add(node)
        self._makings.note_expansion(node)
        log.expand(node, untagged(state))
        if self._forgotten:
            self._wait_again(self._forgotten[0])

    def _wait_again(self, node: int) -> None:
        """A node is expanded once, so one that is taken up again or forgotten gets a copy."""
        self._copy_of[node] = copy = self._tree.add_copy(node)
        if self._forgotten and self._forgotten[0] == node:
            self.scores[copy], self._forgotten = self._forgotten[1], None

    def made(self, expansion: int, move: Any, state: Any, cost: float, number: int) -> None:
        tree = self._tree
        node = tree.add_child(
            tree.order[expansion], self.log.move_number(move), number, float(cost)
        )
        self._makings.handed_out(node, state)

    def _is_goal(self, state: Any) -> bool:
        with suppress(Exception):
            return bool(self.log.problem.is_goal(untagged(state)))
        return False

    def _is_root(self, state: Any) -> bool:
        if state is not self.log.start:
            return False
        return not self._makings.start_recurs or len(self._tree.order) in self.rereads

    def _node_of(self, item: Node) -> int | None:
        """A `Node` tells its move, depth and g, which leave no doubt. 0 is any root."""
        if item.parent is None:
            if item.state is self.log.start and not (self.queued and not self._tree.order):
                return 0
            if not self._tree.order and self._is_goal(item.state):
                return self._tree.add_goal_root(self.log.number(item.state))
            return self._node_in(item)
        tree, node = self._tree, self._makings.made_as(item.state)
        if node not in self._makings.made_before:
            return node
        move = self.log.move_number(item.move)
        for each in self._just_made(node):
            same_way = tree.move[each] == move and tree.depth[each] == item.depth
            if same_way and math.isclose(tree.g[each], item.g):
                return each
        return self._node_in(item)

    def _node_in(self, item: Any) -> int | None:
        """The one node that an item can stand for. In `(3, 5)`, either number may be a state."""
        found = {
            part: nodes
            for part, state in _parts_of(item).items()
            if (self._parts is None or part in self._parts) and (nodes := self._meant_by(state))
        }
        if self._tree.order:  # The first root may come in another shape.
            # Parts that hold a node just made outrank those that hold an older one, as a path does.
            step, made = len(self._tree.order), self._tree.made
            found = {p: nodes for p, nodes in found.items() if made[nodes[0]] == step} or found
            self._parts = set(found)
        meant = {node for nodes in found.values() for node in nodes}
        return meant.pop() if len(meant) == 1 else None

    def _meant_by(self, state: Any) -> list[int]:
        if self._is_root(state):
            return [0]
        node = self._makings.made_as(state)
        if node not in self._makings.made_before:
            return [] if node is None else [node]
        return self._just_made(node) or [node, self._makings.made_before[node]]

    def _just_made(self, node: int | None) -> list[int]:
        """Of the nodes made as one object, those from the last expansion that are not queued."""
        nodes, tree = [], self._tree
        while node is not None and tree.made[node] == len(tree.order):
            if node not in self.queued:
                nodes.append(node)
            node = self._makings.made_before.get(node)
        return nodes[::-1]


def _parts_of(item: Any) -> dict[object, Any]:
    """Wherever an item may hold its state."""
    if hasattr(item, "state"):
        return {_ITS_STATE: item.state, _ITSELF: item}
    parts: dict[object, Any] = {_ITSELF: item}
    if isinstance(item, tuple | list) and item:
        for index, part in enumerate(item[:_MOST_PARTS]):
            parts[index] = getattr(part, "state", part)
        parts[-1] = item[-1]  # In a path, the last state is the one to expand.
    return parts


def priority_numbers(priority: object) -> tuple[float, float]:
    """The first two numbers of a priority, as far as it has any."""
    first, second = (*priority, 0, 0)[:2] if isinstance(priority, tuple) else (priority, 0)
    return (
        float(first) if isinstance(first, NUMBERS) else math.nan,
        float(second) if isinstance(second, NUMBERS) else 0,
    )


def tie_ranks(priorities: list[Any]) -> list[int] | None:
    """Each priority's place in their order, if two numbers do not tell it, as with a name."""
    first = priorities[0]
    if not isinstance(first, tuple) or (
        len(first) < 3 and all(isinstance(n, NUMBERS) for n in first)
    ):
        return None
    try:
        order = sorted(range(len(priorities)), key=priorities.__getitem__)
    except Exception:  # The search itself never had to compare these two.
        return None
    return sorted(range(len(order)), key=order.__getitem__)

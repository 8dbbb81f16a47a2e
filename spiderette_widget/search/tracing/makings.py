"""Which making of a state an algorithm has in hand."""

import math
from collections import defaultdict
from typing import Any

from ..costs import exceeds
from .logs import Log
from .tags import Tagged

_MOST_RIVALS = 256
"""A search with no memory makes one state countless times, so only the latest are compared."""


class Makings:
    """Knows each successor that was handed out when it comes back."""

    def __init__(self, log: Log, mark: object) -> None:
        self._log, self._tree = log, log.tree
        self._mark = mark
        self._by_tag: dict[int, int] = {}
        self.forgets = False
        """Whether the algorithm has noted that it forgets nodes, and so keeps no table."""
        self._by_identity: dict[int, int] = {}
        self._of_state: dict[int, list[int]] = defaultdict(list)
        self.made_before: dict[int, int] = {}
        """The node before, where both were made as the very same object, as an enum's are."""
        self.start_recurs = False
        """Whether the start itself, in the algorithm's hands, may stand for a way back to it."""
        self._highest_g = self._highest_f = -math.inf
        self._by_g = self._by_f = True

    def handed_out(self, node: int, state: Any) -> None:
        states = self._tree.state
        self._of_state[states[node]].append(node)
        if isinstance(state, Tagged) and state.maker is self._mark:
            self._by_tag[state.node] = node
        else:
            self.start_recurs |= state is self._log.start
            older = self._by_identity.get(id(state))
            if older is not None and states[older] == states[node]:
                self.made_before[node] = older
            self._by_identity[id(state)] = node

    def made_as(self, state: Any) -> int | None:
        """The last node of this pass to be made as this very object."""
        if isinstance(state, Tagged) and state.maker is self._mark:
            made = self._by_tag.get(state.node, -1)
            return made if made > self._tree.roots[-1] else None
        node = self._by_identity.get(id(state))
        if node is None or node < self._tree.roots[-1]:
            return None
        known = self._log.states[self._tree.state[node]]  # An address may have been reused since.
        return node if known is state or (type(known) is type(state) and known == state) else None

    def taken_up(self, number: int, state: Any, backward: bool) -> tuple[int | None, bool]:
        """The making that an expansion takes up, and whether that is known.

        It is not if the object does not tell. Nor is it if a cheaper making has come since: a dict
        or a set keeps the first of equal keys, while the algorithm may have taken the new parent.
        """
        tree, makings = self._tree, self._of_state[number]
        if makings and makings[0] < tree.roots[-1]:
            makings[:] = [each for each in makings if each > tree.roots[-1]]
        node = self.made_as(state)
        if backward or tree.backward:
            backward = backward or node in tree.backward
            makings = [each for each in makings if (each in tree.backward) == backward]
            node = node if node in makings else None
        if not makings:
            return None, True
        if node is None:  # The algorithm builds its own states, and so may build the start too.
            self.start_recurs = True
        if len(makings) == 1:
            return makings[0], number != 0 or node is not None
        if node is None or node in self.made_before:
            waiting = [each for each in makings[-_MOST_RIVALS:] if each not in self._log.expanded]
            return min(waiting or makings[-1:], key=tree.g.__getitem__), False
        if self.forgets:
            return node, True
        rivals = [each for each in makings[-_MOST_RIVALS:] if each > node]
        cheapest = min(rivals, key=tree.g.__getitem__, default=node)
        if cheapest in self._log.expanded or not exceeds(tree.g[node], tree.g[cheapest]):
            return node, True
        return (cheapest if any(self._keeps_order(cheapest)) else node), False

    def note_expansion(self, node: int) -> None:
        self._by_g, self._by_f = self._keeps_order(node)
        self._highest_g, self._highest_f = self._tree.g[node], self._f(node)

    def _keeps_order(self, node: int) -> tuple[bool, bool]:
        """Whether, with this node next, every expansion has been in order of g, and of f."""
        return (
            self._by_g and not exceeds(self._highest_g, self._tree.g[node]),
            self._by_f and not exceeds(self._highest_f, self._f(node)),
        )

    def _f(self, node: int) -> float:
        return self._tree.g[node] + float(self._log.estimates[self._tree.state[node]])

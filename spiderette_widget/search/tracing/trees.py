"""A search tree as columns of numbers, with a row for each making of a state."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple


class Link(NamedTuple):
    """One move of a line, by the numbers of its move and of the state that it leads to."""

    move: int
    state: int
    cost: float


class Tree:
    """It starts with its root, which is state 0.

    A search may be interrupted between any two instructions. So `parent` is written last, and only
    the rows that it reaches count.
    """

    def __init__(self) -> None:
        self.move, self.state, self.depth, self.made = (array("i") for _ in range(4))
        self.cost, self.g, self.parent = array("d"), array("d"), array("i")
        self.order = array("i")
        """The node that each step expands."""
        self.goal_roots: list[int] = []
        self.backward: set[int] = set()
        """The nodes that grow from those."""
        self.roots = [self.add_orphan(0)]
        self.copies: list[int] = []
        self.guessed: set[int] = set()
        """The nodes whose parent is not known."""

    def add_child(self, parent: int, move: int, state: int, cost: float) -> int:
        return self._add(parent, move, state, cost, self.g[parent] + cost, self.depth[parent] + 1)

    def add_orphan(self, state: int) -> int:
        return self._add(-1, -1, state, 0, 0, 0)

    def add_goal_root(self, state: int) -> int:
        self.goal_roots.append(self.add_orphan(state))
        self.backward.add(self.goal_roots[-1])
        return self.goal_roots[-1]

    def add_root(self) -> int:
        """Begin a pass, unless the present one has yet to expand anything."""
        if self.order and self.order[-1] >= self.roots[-1]:
            self.roots.append(self.add_orphan(0))
        return self.roots[-1]

    def add_copy(self, node: int) -> int:
        """A second node for one that is queued or expanded a second time."""
        link = self.move[node], self.state[node], self.cost[node]
        self.copies.append(self._add(self.parent[node], *link, self.g[node], self.depth[node]))
        return self.copies[-1]

    def _add(self, parent: int, move: int, state: int, cost: float, g: float, depth: int) -> int:
        if parent in self.backward:
            self.backward.add(len(self.parent))
        self.move.append(move)
        self.state.append(state)
        self.cost.append(cost)
        self.g.append(g)
        self.depth.append(depth)
        self.made.append(len(self.order))
        self.parent.append(parent)
        return len(self.parent) - 1

    def drop_unfinished_row(self) -> None:
        for column in (self.move, self.state, self.cost, self.g, self.depth, self.made):
            del column[len(self.parent) :]

    def link(self, node: int) -> Link:
        return Link(self.move[node], self.state[node], self.cost[node])

    def follow(self, line: Sequence[Link]) -> None:
        """Make the tree agree with the answer, which tells the parent of each state on it."""
        nodes = self.branch(line)
        if len(nodes) <= len(line):
            self._reroute(nodes[-1], line[len(nodes) - 1 :])
            nodes = self.branch(line)
        expansions = Counter(self.state[node] for node in self.order)
        self.guessed -= {node for node in nodes if expansions[self.state[node]] == 1}

    def _reroute(self, node: int, line: Sequence[Link]) -> None:
        """Give the line's own makings the expansions that were laid to others of their states."""
        steps = {each: step for step, each in enumerate(self.order)}
        children, expanded = defaultdict(list), defaultdict(list)
        for each in range(self.roots[-1], len(self.parent)):
            children[self.parent[each]].append(each)
            if each in steps:
                expanded[self.state[each]].append(each)
        for link in line:
            if node not in steps:
                later = [
                    each for each in expanded[self.state[node]] if steps[each] >= self.made[node]
                ]
                if not later:
                    break
                other = later[0]
                expanded[self.state[node]].remove(other)
                steps[node], children[node] = steps.pop(other), children.pop(other, [])
                self.order[steps[node]] = node
                self.guessed.discard(other)
                self.guessed.add(node)
                for child in children[node]:
                    self.parent[child] = node
            onward = [child for child in children[node] if self.link(child)[1:] == link[1:]]
            if not onward:
                break
            node = onward[0]
        for each in range(self.roots[-1], len(self.parent)):
            if (parent := self.parent[each]) >= 0:
                self.g[each] = self.g[parent] + self.cost[each]
                self.depth[each] = self.depth[parent] + 1

    def branch(self, line: Sequence[Link], root: int | None = None) -> list[int]:
        """The nodes of a line from the root of the last pass, as far as the tree holds them."""
        root = self.roots[-1] if root is None else root
        fit = {root: (0, 0)}  # How many of the line's moves lead here, and how many by name.
        wanted = {link.state for link in line}
        for node in range(root + 1, len(self.parent)):
            if self.state[node] in wanted:
                done, named = fit.get(self.parent[node], (len(line), 0))
                if done < len(line) and self.link(node)[1:] == line[done][1:]:
                    fit[node] = done + 1, named + (self.move[node] == line[done].move)
        nodes = [max(fit, key=fit.__getitem__)]
        while nodes[-1] != root:
            nodes.append(self.parent[nodes[-1]])
        return nodes[::-1]

"""The textbook algorithms. Each takes a problem, and returns a list of moves or None.

With `detect_duplicates=False` an algorithm remembers no state, and so searches a tree in which
the same state may come up any number of times.
"""

from collections.abc import Callable
from math import inf
from numbers import Real
from typing import Any

from ..errors import OptionError, brief, check_bool, check_int
from .frontiers import PriorityQueue, Queue, Stack
from .nodes import Node
from .problems import Searchable

Answer = list[Any] | None
Algorithm = Callable[[Any], Any]


class Reached:
    """The states seen so far, each with the lowest cost at which it was reached."""

    def __init__(self, start: Any, detect_duplicates: bool) -> None:
        self._detects = check_bool("detect_duplicates", detect_duplicates)
        self.costs: dict[Any, float] = {start: 0} if detect_duplicates else {}

    def add(self, state: Any, cost: float = 0) -> bool:
        """Note a state. False for a duplicate: one reached before at no greater cost."""
        if not self._detects:
            return True
        if self.costs.get(state, inf) <= cost:
            return False
        self.costs[state] = cost
        return True


def breadth_first(problem: Searchable, *, detect_duplicates: bool = True) -> Answer:
    """Expand the oldest node first. Finds a line with the fewest moves."""
    if problem.is_goal(problem.start):
        return []
    reached = Reached(problem.start, detect_duplicates)
    frontier: Queue[Node] = Queue()
    frontier.push(Node(problem.start))
    while frontier:
        node = frontier.pop()
        for child in node.children(problem):
            if problem.is_goal(child.state):  # No later node is shallower, so why wait?
                return child.moves()
            if reached.add(child.state):
                frontier.push(child)
    return None


def depth_first(problem: Searchable, *, detect_duplicates: bool = True) -> Answer:
    """Expand the newest node first. Its line may be far longer than need be."""
    reached = Reached(problem.start, detect_duplicates)
    frontier: Stack[Node] = Stack()
    frontier.push(Node(problem.start))
    while frontier:
        node = frontier.pop()
        if problem.is_goal(node.state):
            return node.moves()
        for child in reversed(node.children(problem)):  # So that the first move is on top.
            if reached.add(child.state):
                frontier.push(child)
    return None


def iterative_deepening(problem: Searchable, *, detect_duplicates: bool = True) -> Answer:
    """Search depth-first to depth 1, then 2, and so on. Finds a line with the fewest moves.

    Its frontier stays tiny. Detecting duplicates costs the memory that this saves.
    """
    limit, cut_off = 0, True
    while cut_off:
        limit, cut_off = limit + 1, False
        reached = Reached(problem.start, detect_duplicates)
        frontier: Stack[Node] = Stack()
        frontier.push(Node(problem.start))
        while frontier:
            node = frontier.pop()
            if problem.is_goal(node.state):
                return node.moves()
            if node.depth == limit:
                cut_off = True
                continue
            for child in reversed(node.children(problem)):
                if reached.add(child.state, child.depth):
                    frontier.push(child)
    return None


def best_first(
    problem: Searchable,
    priority: Callable[[Node], Any],
    *,
    reopen: bool = True,
    detect_duplicates: bool = True,
) -> Answer:
    """Expand the node of lowest priority first. `reopen` takes up a cheaper way to an old state."""
    reached = Reached(problem.start, detect_duplicates)
    frontier: PriorityQueue[Node] = PriorityQueue()
    root = Node(problem.start)
    frontier.push(root, priority(root))
    while frontier:
        node = frontier.pop()
        if reopen and node.g > reached.costs.get(node.state, inf):
            continue  # A cheaper way here was found while this node waited.
        if problem.is_goal(node.state):  # Not sooner: a cheaper goal might still be waiting.
            return node.moves()
        for child in node.children(problem):
            if reached.add(child.state, child.g if reopen else 0):
                frontier.push(child, priority(child))
    return None


def uniform_cost(problem: Searchable, *, detect_duplicates: bool = True) -> Answer:
    """Best-first by g, the cost so far. Finds a cheapest line."""
    return best_first(problem, lambda node: node.g, detect_duplicates=detect_duplicates)


def greedy(problem: Searchable, *, detect_duplicates: bool = True) -> Answer:
    """Best-first by h, the estimate of the cost to come. Often quick, but promises no cost."""

    def priority(node: Node) -> float:
        return problem.heuristic(node.state)

    return best_first(problem, priority, reopen=False, detect_duplicates=detect_duplicates)


def astar(problem: Searchable, *, weight: float = 1, detect_duplicates: bool = True) -> Answer:
    """Best-first by f = g + weight * h, and among equals by h.

    With an admissible heuristic, its line costs at most `weight` times the cheapest.
    """
    _check_weight(weight)

    def priority(node: Node) -> tuple[float, float]:
        h = problem.heuristic(node.state)
        return (node.g + weight * h if weight else node.g), h

    return best_first(problem, priority, detect_duplicates=detect_duplicates)


def ida_star(problem: Searchable, *, detect_duplicates: bool = True) -> Answer:
    """Search depth-first within a bound on f = g + h, then raise it to the lowest f cut off.

    With an admissible heuristic it finds a cheapest line.
    """
    bound = problem.heuristic(problem.start)
    while bound < inf:
        next_bound = inf
        reached = Reached(problem.start, detect_duplicates)
        frontier: Stack[Node] = Stack()
        frontier.push(Node(problem.start))
        while frontier:
            node = frontier.pop()
            if problem.is_goal(node.state):
                return node.moves()
            for child in reversed(node.children(problem)):
                if reached.add(child.state, child.g):
                    f = child.g + problem.heuristic(child.state)
                    if f <= bound:
                        frontier.push(child)
                    else:
                        next_bound = min(next_bound, f)
        bound = next_bound
    return None


def beam(problem: Searchable, *, width: int = 50, detect_duplicates: bool = True) -> Answer:
    """Breadth-first, keeping only the `width` nodes of lowest h at each depth.

    It may throw away every way to the goal, so its None proves nothing.
    """
    width = check_int("width", width, 1)
    reached = Reached(problem.start, detect_duplicates)
    frontier: PriorityQueue[Node] = PriorityQueue()
    frontier.push(Node(problem.start), (0, problem.heuristic(problem.start)))
    while frontier:
        frontier.keep_best(width)
        for _ in range(len(frontier)):
            node = frontier.pop()
            if problem.is_goal(node.state):
                return node.moves()
            for child in node.children(problem):
                if reached.add(child.state):
                    frontier.push(child, (child.depth, problem.heuristic(child.state)))
    return None


def _check_weight(weight: object) -> None:
    if isinstance(weight, bool) or not isinstance(weight, Real):
        raise TypeError(f"weight must be a number, not {brief(weight)}")
    if not 0 <= float(weight) < inf:
        raise OptionError(f"weight must be finite and zero or more, not {brief(weight)}")

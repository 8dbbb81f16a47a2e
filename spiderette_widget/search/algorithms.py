"""The textbook algorithms. Each takes a problem, and returns a list of moves or None.

With `detect_duplicates=False` an algorithm remembers no state, and so searches a tree in which
the same state may come up any number of times. `ties` says which of equal nodes goes first.

Students print these and copy them, so they use no name that `search` does not export.
"""

from collections.abc import Callable
from typing import Any

from .frontiers import PriorityQueue, Queue, Stack
from .nodes import Node, Reached
from .notes import note
from .problems import Searchable

Answer = list[Any] | None
Algorithm = Callable[[Any], Any]
Priority = Callable[[Node], Any]


def breadth_first(
    problem: Searchable, *, ties: str = "first", detect_duplicates: bool = True
) -> Answer:
    """Expand the oldest node first. Finds a line with the fewest moves."""
    if problem.is_goal(problem.start):
        return []
    reached = Reached(problem.start, detect_duplicates=detect_duplicates)
    frontier: Queue[Node] = Queue()
    frontier.push(Node(problem.start))
    while frontier:
        node = frontier.pop()
        for child in node.children(problem, ties=ties):
            if problem.is_goal(child.state):  # No later node is shallower, so why wait?
                return child.moves()
            if reached.add(child.state):
                frontier.push(child)
    return None


def depth_first(
    problem: Searchable,
    *,
    seen_when: str = "pushed",
    last_first: bool = False,
    ties: str = "first",
    detect_duplicates: bool = True,
) -> Answer:
    """Expand the newest node first. Its line may be far longer than need be.

    With `seen_when="expanded"` a state that waits can be pushed again, as a recursion would go.
    """
    early = seen_when == "pushed"
    reached = Reached(problem.start, detect_duplicates=detect_duplicates)
    frontier: Stack[Node] = Stack()
    frontier.push(Node(problem.start))
    while frontier:
        if problem.is_goal((node := frontier.pop()).state):
            return node.moves()
        if early or node.depth == 0 or reached.add(node.state):
            children = node.children(problem, ties=ties)
            for child in children if last_first else reversed(children):  # The last goes on top.
                if reached.add(child.state) if early else reached.cost(child.state) > 0:
                    frontier.push(child)
    return None


def iterative_deepening(
    problem: Searchable, *, ties: str = "first", detect_duplicates: bool = True
) -> Answer:
    """Search depth-first to depth 1, then 2, and so on. Finds a line with the fewest moves.

    Its frontier stays tiny. Detecting duplicates costs the memory that this saves.
    """
    limit, cut_off = 0, True
    while cut_off:
        limit, cut_off = limit + 1, False
        reached = Reached(problem.start, detect_duplicates=detect_duplicates)
        frontier: Stack[Node] = Stack()
        frontier.push(Node(problem.start))
        while frontier:
            node = frontier.pop()
            if problem.is_goal(node.state):
                return node.moves()
            if node.depth == limit:
                cut_off = True
                continue
            for child in reversed(node.children(problem, ties=ties)):
                if reached.add(child.state, child.depth):
                    frontier.push(child)
    return None


def best_first(
    problem: Searchable,
    priority: Priority,
    *,
    reopen: bool = True,
    ties: str = "first",
    detect_duplicates: bool = True,
) -> Answer:
    """Expand the node of lowest priority first. `reopen` takes up a cheaper way to an old state."""
    reached = Reached(problem.start, detect_duplicates=detect_duplicates)
    frontier: PriorityQueue[Node] = PriorityQueue(ties=ties)
    root = Node(problem.start)
    frontier.push(root, priority(root))
    while frontier:
        node = frontier.pop()
        if reopen and node.g > reached.cost(node.state):
            continue  # A cheaper way here was found while this node waited.
        if problem.is_goal(node.state):  # Not sooner: a cheaper goal might still be waiting.
            return node.moves()
        for child in node.children(problem):
            if reached.add(child.state, child.g if reopen else 0):
                frontier.push(child, priority(child))
    return None


def uniform_cost(
    problem: Searchable, *, ties: str = "first", detect_duplicates: bool = True
) -> Answer:
    """Best-first by g, the cost so far. Finds a cheapest line."""
    return best_first(problem, lambda node: node.g, ties=ties, detect_duplicates=detect_duplicates)


def greedy(problem: Searchable, *, ties: str = "first", detect_duplicates: bool = True) -> Answer:
    """Best-first by h, the estimate of the cost to come. Often quick, but promises no cost."""

    def priority(node: Node) -> float:
        return problem.heuristic(node.state)

    return best_first(
        problem, priority, reopen=False, ties=ties, detect_duplicates=detect_duplicates
    )


def astar(
    problem: Searchable, *, weight: float = 1, ties: str = "h", detect_duplicates: bool = True
) -> Answer:
    """Best-first by f = g + weight * h, and among equals by h, unless `ties` names another rule.

    With an admissible heuristic, its line costs at most `weight` times the cheapest.
    """

    def priority(node: Node) -> tuple[float, float]:
        h = problem.heuristic(node.state)
        return (node.g + weight * h if weight else node.g), (h if ties == "h" else 0)

    rule = "first" if ties == "h" else ties
    return best_first(problem, priority, ties=rule, detect_duplicates=detect_duplicates)


def ida_star(problem: Searchable, *, ties: str = "first", detect_duplicates: bool = True) -> Answer:
    """Search depth-first within a bound on f = g + h, then raise it to the lowest f cut off.

    With an admissible heuristic it finds a cheapest line.
    """
    bound = problem.heuristic(problem.start)
    while bound < float("inf"):
        next_bound = float("inf")
        rounding = abs(bound) * 1e-12 if isinstance(bound, float) else 0
        reached = Reached(problem.start, detect_duplicates=detect_duplicates)
        frontier: Stack[Node] = Stack()
        frontier.push(Node(problem.start))
        while frontier:
            node = frontier.pop()
            if problem.is_goal(node.state):
                return node.moves()
            for child in reversed(node.children(problem, ties=ties)):
                if reached.add(child.state, child.g):
                    f = child.g + problem.heuristic(child.state)
                    if f <= bound + rounding:
                        frontier.push(child)
                    else:
                        next_bound = min(next_bound, f)
        bound = next_bound
    return None


def beam(problem: Searchable, *, width: int = 50, detect_duplicates: bool = True) -> Answer:
    """Breadth-first, keeping only the `width` nodes of lowest h at each depth.

    It may throw away every way to the goal, so its None proves nothing.
    """
    reached = Reached(problem.start, detect_duplicates=detect_duplicates)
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


def depth_limited(
    problem: Searchable, *, limit: int = 50, ties: str = "first", detect_duplicates: bool = True
) -> Answer:
    """Search depth-first, for a line of at most `limit` moves. A longer one may exist."""
    reached = Reached(problem.start, detect_duplicates=detect_duplicates)
    frontier: Stack[Node] = Stack()
    frontier.push(Node(problem.start))
    while frontier:
        node = frontier.pop()
        if problem.is_goal(node.state):
            return node.moves()
        if node.depth < limit:
            for child in reversed(node.children(problem, ties=ties)):
                if reached.add(child.state, child.depth):
                    frontier.push(child)
    return None


def bidirectional(problem: Any) -> Answer:
    """Uniform cost from the start and back from the goals, the cheaper side first.

    The first meeting need not be the best. It is once no two waiting nodes could beat it.
    """
    roots = [Node(problem.start)], [Node(goal) for goal in problem.goals]
    reached = [{node.state: node for node in side} for side in roots]
    frontiers: list[PriorityQueue[Node]] = [PriorityQueue(), PriorityQueue()]
    for frontier, nodes in zip(frontiers, roots, strict=True):
        for node in nodes:
            frontier.push(node, 0)
    best, meeting = (0, problem.start) if problem.start in reached[1] else (float("inf"), None)
    while all(frontiers) and frontiers[0].lowest() + frontiers[1].lowest() < best:
        side = int(frontiers[1].lowest() < frontiers[0].lowest())
        node, own, other = frontiers[side].pop(), reached[side], reached[1 - side]
        if node is not own[node.state]:
            continue  # A cheaper way here was found while this node waited.
        for child in node.children(problem, backward=side == 1):
            if child.state not in own or child.g < own[child.state].g:
                own[child.state] = child
                frontiers[side].push(child, child.g)
                if child.state in other and child.g + other[child.state].g < best:
                    best, meeting = child.g + other[child.state].g, child.state
    if best == float("inf"):
        return None
    return reached[0][meeting].moves() + reached[1][meeting].moves()[::-1]


def rbfs(problem: Searchable, *, detect_duplicates: bool = True) -> Answer:
    """Recursive best-first: follow the best child until another branch looks better.

    A branch that is left is forgotten, all but its best f. The only duplicates that it can detect
    are on its own path. With an admissible heuristic it finds a cheapest line.
    """
    endless = float("inf")

    def visit(node: Node, f: float, limit: float, path: frozenset[Any]) -> tuple[Answer, float]:
        if problem.is_goal(node.state):
            return node.moves(), f
        scores = {}
        for child in node.children(problem):
            if detect_duplicates and child.state in path:
                note("skip", child.state)
            else:
                scores[child] = max(f, child.g + problem.heuristic(child.state))
                note("score", child.state, scores[child])
        while scores:
            best, *others = sorted(scores, key=scores.__getitem__)
            if scores[best] > limit or scores[best] == endless:
                return None, scores[best]
            rival = min(limit, scores[others[0]]) if others else limit
            moves, scores[best] = visit(best, scores[best], rival, path | {best.state})
            if moves is not None:
                return moves, f
            note("forget", best.state, scores[best])
        return None, endless

    start = problem.start
    return visit(Node(start), problem.heuristic(start), endless, frozenset([start]))[0]

"""Right answers to the exercises, in other styles than the worked ones."""

_ADDED_UP = """
def outcomes(seen, move):
    found = {}
    for world in worlds(seen):
        after = world.after(move).observed()
        found[after] = found.get(after, 0) + 1 / len(worlds(seen))
    return found
"""
_IN_FRACTIONS = "from fractions import Fraction" + _ADDED_UP.replace("1 /", "Fraction(1) /")

OTHER_ANSWERS = {
    "1_1": [
        """
def states_within(problem, depth):
    seen, layer = {problem.start}, [problem.start]
    for _ in range(depth):
        layer = {child for state in layer for _, child, _ in problem.successors(state)} - seen
        seen.update(layer)
    return frozenset(seen)
"""
    ],
    "1_3": [
        """
def tidy_cost(position, move):
    if str(move) == "deal":
        return 10.0
    pile = position.after(move).columns[move.target - 1]
    return 1.0 + (len(pile) > move.count and pile[-move.count - 1].suit != pile[-1].suit)
"""
    ],
    "1_4": [
        """
def key(position):
    piles, n = [" ".join(map(str, c)) for c in position.columns], len(position.stock)
    return str(position.stock) + "/".join(piles[:n] + sorted(piles[n:]))
"""
    ],
    "2_1": [
        """
def loose(column):
    count = 0
    for i, card in enumerate(column):
        if card.rank < 13 and (i == 0 or column[i - 1][:2] != (card.rank + 1, card.suit)):
            count += 1
    return count
"""
    ],
    "2_2": [
        """
def missing_links(position):
    stock = sum(card.rank != 13 for card in position.stock)
    return stock + sum(map(loose, position.columns))
"""
    ],
    "2_4": [
        "good_enough = lambda problem: search.astar(problem, weight=5 / 4)",
        """
def good_enough(problem):
    h = problem.heuristic
    return search.best_first(problem, lambda n: (4 * n.g + 5 * h(n.state), h(n.state)))
""",
    ],
    "2_5": ['estimates = {"S": 0, "A": 0, "B": 5.5, "C": 0, "D": 0, "G": 0}'],
    "3_1": [
        """
def manhattan(board):
    places = [(board.index(tile), tile - 1) for tile in range(1, 9)]
    return float(sum(abs(a // 3 - b // 3) + abs(a % 3 - b % 3) for a, b in places))
"""
    ],
    "3_2": [
        """
def my_breadth_first(problem):
    if problem.is_goal(problem.start):
        return []
    frontier, lines = [problem.start], {problem.start: ()}
    for state in frontier:
        for move, child, _ in problem.successors(state):
            if child not in lines:
                lines[child] = (*lines[state], move)
                if problem.is_goal(child):
                    return lines[child]
                frontier.append(child)
""",
        """
def my_breadth_first(problem):
    frontier, done = deque([search.Node(problem.start)]), set()
    while frontier:
        node = frontier.popleft()
        if problem.is_goal(node.state):
            return node.moves()
        if node.state not in done:
            done.add(node.state)
            frontier.extend(node.children(problem))
""",
    ],
    "3_3": [
        """
import heapq, itertools
def my_astar(problem):
    tickets, best = itertools.count(1), {problem.start: 0}
    heap = [(0, 0, 0, problem.start, [])]
    while heap:
        _, _, g, state, line = heapq.heappop(heap)
        if problem.is_goal(state):
            return line
        for move, child, cost in problem.successors(state) if g == best[state] else ():
            if g + cost < best.get(child, float("inf")):
                best[child] = g + cost
                f = g + cost + problem.heuristic(child)
                heapq.heappush(heap, (f, next(tickets), g + cost, child, [*line, move]))
"""
    ],
    "3_4": ["whole = my_bound\ndef my_bound(position, whole=whole): return float(whole(position))"],
    "4_2": [
        """
def splits(position, move):
    if move.is_deal:
        return 0
    source = position.columns[move.source - 1]
    card = source[-move.count]
    parent = sp.Card(card.rank + 1, card.suit)
    left, joined = source[: -move.count][-1:], position.columns[move.target - 1][-1:]
    return parent in left and parent not in joined
"""
    ],
    "4_3": [
        """
def verdict(pruned, full):
    if "winnable" in (pruned, full):
        return "winnable"
    return "lost" if full == "lost" else "unknown"
"""
    ],
    "5_1": [_ADDED_UP, _IN_FRACTIONS],
    "5_2": [_IN_FRACTIONS, _ADDED_UP],
    "5_3": [
        f"""
from fractions import Fraction
def votes(seen, move, depth):
    wins = [w for w in worlds(seen) if can_make_space(w.after(move), depth - 1)]
    return sum({one} / len(worlds(seen)) for _ in wins)
"""
        for one in ("1", "Fraction(1)")
    ],
    "5_4": [
        """
def rollout(world, player):
    line = () if world.is_won else player(world.observed())
    for move in line:
        world = world.after(move)
    return rollout(world, player) if len(line) else world.runs_home == 4
"""
    ],
}

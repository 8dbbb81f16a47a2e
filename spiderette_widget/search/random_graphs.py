"""Graphs to search by hand, a different one for each seed.

Work is marked long after it is set, so a seed must always give the same graph. Of Python's random
numbers only `random()` promises that, so nothing else is used.
"""

from collections.abc import Callable
from functools import lru_cache
from random import Random
from types import SimpleNamespace
from typing import Any, NamedTuple

from ..errors import check_int
from . import algorithms
from .graphs import GraphProblem
from .nodes import Node
from .problems import Variant

Roads = dict[str, dict[str, int]]

_PLACES = ((0, 0), (1, 0.7), (1, -0.7), (2, 1.3), (2, 0), (2, -1.3), (3, 0.7), (3, -0.7), (4, 0))
_ROADS = "01 02 12 13 14 24 25 34 45 36 46 47 57 67 68 78"
"""Pairs of places. No two of these roads cross."""
_KEPT, _HEURISTICS, _FAR = 13, 20, 999


class _Run(NamedTuple):
    expanded: tuple[str, ...]
    line: tuple[str, ...]


def random_graph(seed: int | str) -> GraphProblem:
    """Nine towns and 13 two-way roads from S to G, with a consistent heuristic and no ties.

    A* expands five towns. Breadth-first, depth-first, uniform cost, greedy and A* each have an
    order of their own, and the first two and greedy miss the cheapest line.
    """
    return _problem(*_drawn(seed if isinstance(seed, str) else check_int("seed", seed, 0)))


def _problem(names: str, roads: Roads, h: dict[str, int]) -> GraphProblem:
    graph = SimpleNamespace(graph_dict=roads, locations=dict(zip(names, _PLACES, strict=True)))
    return GraphProblem(graph, "S", "G", heuristic=h)


@lru_cache(maxsize=256)
def _drawn(seed: int | str) -> tuple[str, Roads, dict[str, int]]:
    draw = Random(str(seed)).random
    while True:
        names = "".join(["S", *sorted("ABCDEFH", key=lambda _: draw()), "G"])
        roads: Roads = {name: {} for name in sorted(names)}
        for pair in sorted(_ROADS.split(), key=lambda _: draw())[:_KEPT]:
            one, other = (names[int(place)] for place in pair)
            roads[one][other] = roads[other][one] = 2 + int(14 * draw())
        if min(map(len, roads.values())) < 2:
            continue
        roads = {name: dict(sorted(own.items())) for name, own in roads.items()}
        if not (blind := _blind_runs(roads)):
            continue
        true = _lowered({name: _FAR * (name != "G") for name in roads}, roads, 0)
        for _ in range(_HEURISTICS):
            h = {name: int(true[name] * (0.4 + 0.6 * draw())) for name in roads}
            if _suits(roads, h := _lowered(h, roads, 1), blind):
                return names, roads, h


def _lowered(h: dict[str, int], roads: Roads, slack: int) -> dict[str, int]:
    """Lowered until each road costs at least `slack` more than h falls along it."""
    while True:
        lower = {
            name: min(h[name], *(cost + h[to] - slack for to, cost in own.items()))
            for name, own in roads.items()
        }
        if lower == h:
            return h
        h = lower


def _run(roads: Roads, h: dict[str, int], algorithm: Callable[..., Any], *more: Any) -> _Run:
    expanded = []

    def successors(town: str) -> list[tuple[str, str, float]]:
        expanded.append(town)
        return [(to, to, cost) for to, cost in roads[town].items()]

    line = algorithm(Variant("S", successors, "G".__eq__, h.__getitem__), *more)
    return _Run(tuple(expanded), tuple(line or ()))


def _untied(roads: Roads, h: dict[str, int]) -> _Run | None:
    """Best-first by g + h, or None if two nodes are ever alike in that."""
    priorities = []

    def priority(node: Node) -> float:
        priorities.append(node.g + h.get(node.state, 0))
        return priorities[-1]

    found = _run(roads, h, algorithms.best_first, priority)
    return found if len(set(priorities)) == len(priorities) else None


def _blind_runs(roads: Roads) -> list[_Run] | None:
    """Uniform cost, breadth-first and depth-first, if they differ as they should."""
    uniform = _untied(roads, {})
    if not uniform or len(uniform.expanded) < 7:
        return None
    others = [_run(roads, {}, each) for each in (algorithms.breadth_first, algorithms.depth_first)]
    differ = all(each.line != uniform.line for each in others)
    return [uniform, *others] if differ and _is_alone(roads, uniform) else None


def _suits(roads: Roads, h: dict[str, int], blind: list[_Run]) -> bool:
    if len(set(h.values())) < len(h) or not (astar := _untied(roads, h)):
        return False
    greedy = _run(roads, h, algorithms.greedy)
    orders = {each.expanded for each in (astar, greedy, *blind)}
    return len(astar.expanded) == len(orders) == 5 and greedy.line != astar.line


def _is_alone(roads: Roads, cheapest: _Run) -> bool:
    """Whether each town has just one cheapest way to it, so that no parent is a matter of taste."""
    g = _lowered({name: _FAR * (name != "S") for name in roads}, roads, 0)
    return all(
        sum(g[before] + cost == g[name] for before, cost in roads[name].items()) == 1
        for name in (*cheapest.expanded[1:], *cheapest.line)
    )

"""The graph or the grid of a problem, packed for `js/explore/map.js`."""

from collections.abc import Iterable, Sequence
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...render.pages import move_text, number
from ...search import GraphProblem, GridProblem
from ...search.graphs import as_graph
from .packing import Data, caption, pack, sendable
from .trees import short

MOST_CELLS = 250_000
MOST_PLACED = 10_000
MOST_LAID_OUT = 400
"""Without places of its own, a larger graph would take long to lay out, and show as a tangle."""


def pack_map(problem: Any, states: Iterable[Any]) -> Data:
    """A `map` for the drawn nodes, which have these `states`, or a `note` on why there is none."""
    if isinstance(problem, GridProblem):
        return _grid(problem, states)
    graph = as_graph(problem)
    return _graph(graph, states) if graph else {}


def _grid(grid: GridProblem, states: Iterable[Any]) -> Data:
    rows = grid._rows
    if len(rows) * len(rows[0]) > MOST_CELLS:
        return {"note": caption("large_grid", count=MOST_CELLS)}
    cells = sorted(grid._open)
    ys, xs = zip(*cells, strict=True)
    costs = [grid._terrain.get(cell, 1) for cell in cells]
    places = pack("f4", x=xs, y=ys, cost=costs)
    shape = {"grid": [len(rows[0]), len(rows)], "places": places, "weighted": max(costs) > 1}
    return {"map": shape | _spots(cells, states, grid.start, grid._goals)}


def _graph(graph: GraphProblem, states: Iterable[Any]) -> Data:
    nodes = list(graph._edges)
    places = _pairs(list(graph._places.values()))
    places = _pairs(nodes) if places is None else places
    most = MOST_LAID_OUT if places is None else MOST_PLACED
    if len(nodes) > most:
        return {"note": caption("large_graph", count=most)}
    index = {node: place for place, node in enumerate(nodes)}
    costs = {
        (index[source], index[target]): cost
        for source, targets in graph._edges.items()
        for target, cost in targets.items()
    }
    # The last field says whether the edge goes one way. A pair that cost the same is one edge.
    edges = [
        [source, target, number(cost), costs.get((target, source)) != cost]
        for (source, target), cost in costs.items()
        if source < target or costs.get((target, source)) != cost
    ]
    places = _laid_out(len(nodes), list(costs)) if places is None else places
    places = places - places.min(axis=0)
    shape = {
        "places": pack("f4", x=places[:, 0], y=places[:, 1].max() - places[:, 1]),
        "names": [sendable(short(move_text(node))) for node in nodes],
        "edges": edges,
        "weighted": any(cost != 1 for cost in costs.values()),
    }
    return {"map": shape | _spots(nodes, states, graph.start, list(graph._goals))}


def _spots(spots: Sequence[Any], states: Iterable[Any], start: Any, goals: Sequence[Any]) -> Data:
    index = {spot: place for place, spot in enumerate(spots)}
    return {
        "start": index.get(start, -1),
        "goals": [index[goal] for goal in goals],
        "nodes": pack("i4", place=[index.get(state, -1) for state in states]),
    }


def _pairs(values: Sequence[Any]) -> NDArray[np.float64] | None:
    """The values as points, if each is two finite numbers."""
    for value in values:
        is_pair = isinstance(value, tuple | list | np.ndarray) and len(value) == 2
        if not (is_pair and all(isinstance(part, Real) for part in value)):
            return None
    points = np.array(values, np.float64)
    return points if np.isfinite(points).all() else None


def _laid_out(size: int, edges: list[tuple[int, int]]) -> NDArray[np.float64]:
    """Each connected part has a box to suit its size. The smaller stand beside the largest."""
    import networkx as nx

    graph = nx.empty_graph(size)
    graph.add_edges_from(edges)
    parts = sorted(map(sorted, nx.connected_components(graph)), key=len, reverse=True)
    points, tallest = np.zeros((size, 2)), max(len(parts[0]), size / 2) ** 0.5
    left = right = top = 0.0
    for part in parts:
        box = np.array([1.5, 1]) * (len(part) ** 0.5 - 1)
        if top and top + box[1] > tallest - 1:
            left, top = right + 0.8, 0
        own = _sprung(nx.convert_node_labels_to_integers(graph.subgraph(part), ordering="sorted"))
        points[part] = (own - own.min(axis=0)) / np.maximum(np.ptp(own, axis=0), 0.2) * box
        points[part] += left, top
        right, top = max(right, left + box[0]), top + box[1] + 0.8
    return points


def _sprung(graph: Any) -> NDArray[np.float64]:
    """A spring layout, the same every time, turned so that it is wider than it is high."""
    import networkx as nx

    if (size := len(graph)) < 3:
        return np.array([[0.0, 0.0], [1.0, 0.0]][:size])
    # From the spectral layout few edges cross, but nodes with the same neighbours coincide.
    jitter = np.random.default_rng(0).normal(0, 0.03, (size, 2))
    start = {node: point + jitter[node] for node, point in nx.spectral_layout(graph).items()}
    layout = nx.spring_layout(graph, k=1.6 / size**0.5, pos=start, iterations=150, seed=0)
    points = np.array([layout[node] for node in range(size)])
    points -= points.mean(axis=0)
    turned: NDArray[np.float64] = points @ np.linalg.svd(points)[2].T
    return turned

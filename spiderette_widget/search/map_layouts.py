"""Where the nodes of a graph are drawn, in Explore and in a figure alike."""

from collections.abc import Sequence
from numbers import Real
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .graphs import GraphProblem


class Road(NamedTuple):
    """An edge between two nodes, by their numbers. A pair that cost the same is one road."""

    source: int
    target: int
    cost: float
    one_way: bool


def roads_of(graph: GraphProblem) -> list[Road]:
    index = {node: place for place, node in enumerate(graph._edges)}
    costs = {
        (index[source], index[target]): cost
        for source, targets in graph._edges.items()
        for target, cost in targets.items()
    }
    return [
        Road(source, target, cost, costs.get((target, source)) != cost)
        for (source, target), cost in costs.items()
        if source < target or costs.get((target, source)) != cost
    ]


def own_places(graph: GraphProblem) -> NDArray[np.float64] | None:
    """The places that came with the graph, or its nodes if they are points themselves."""
    places = _pairs(list(graph._places.values()))
    return _pairs(list(graph._edges)) if places is None else places


def _pairs(values: Sequence[Any]) -> NDArray[np.float64] | None:
    """The values as points, if each is two finite numbers."""
    for value in values:
        is_pair = isinstance(value, tuple | list | np.ndarray) and len(value) == 2
        if not (is_pair and all(isinstance(part, Real) for part in value)):
            return None
    points = np.array(values, np.float64)
    return points if np.isfinite(points).all() else None


def laid_out(size: int, roads: Sequence[Road]) -> NDArray[np.float64]:
    """Each connected part has a box to suit its size. The smaller stand beside the largest."""
    import networkx as nx

    graph = nx.empty_graph(size)
    graph.add_edges_from(road[:2] for road in roads)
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

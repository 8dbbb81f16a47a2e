"""The graph or the grid of a problem, packed for `js/explore/map.js`."""

from collections.abc import Iterable, Sequence
from typing import Any

from ...render.pages import move_text, number
from ...search import GraphProblem, GridProblem
from ...search.graphs import as_graph
from ...search.map_layouts import laid_out, own_places, roads_of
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
    places = own_places(graph)
    most = MOST_LAID_OUT if places is None else MOST_PLACED
    if len(nodes) > most:
        return {"note": caption("large_graph", count=most)}
    roads = roads_of(graph)
    places = laid_out(len(nodes), roads) if places is None else places
    places = places - places.min(axis=0)
    shape = {
        "places": pack("f4", x=places[:, 0], y=places[:, 1].max() - places[:, 1]),
        "names": [sendable(short(move_text(node))) for node in nodes],
        "edges": [[road.source, road.target, number(road.cost), road.one_way] for road in roads],
        "weighted": any(road.cost != 1 for road in roads),
    }
    return {"map": shape | _spots(nodes, states, graph.start, list(graph._goals))}


def _spots(spots: Sequence[Any], states: Iterable[Any], start: Any, goals: Sequence[Any]) -> Data:
    index = {spot: place for place, spot in enumerate(spots)}
    return {
        "start": index.get(start, -1),
        "goals": [index[goal] for goal in goals],
        "nodes": pack("i4", place=[index.get(state, -1) for state in states]),
    }

"""Route finding in a graph of one's own."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from difflib import get_close_matches
from math import inf
from typing import Any

from ..caching import cached_property
from ..errors import OptionError, brief
from ..wording import counted
from .costs import NUMBERS, widened
from .textbooks import FromAima, Successor, TextbookForms, ToNearest, parameters_of

Weight = str | Callable[[Any, Any, Any], Any] | None

_UNPRICED = object()


class GraphProblem(TextbookForms):
    """The way from `start` to `goal` in a networkx graph, or in `{node: {neighbour: cost}}`.

    A state is a node, and a move is named after the node that it leads to. `goal` is a node, or a
    list or set of them. An edge costs its `weight` attribute, or 1 without one. `heuristic` is a
    dict or a function of a node. Either may also be a function as networkx takes it. The graph is
    copied, so a later change to it is not seen.
    """

    def __init__(
        self,
        graph: Any,
        start: Any,
        goal: Any,
        *,
        weight: Weight = "weight",
        heuristic: Mapping[Any, float] | Callable[..., float] | None = None,
    ) -> None:
        self._edges = _read_edges(graph, weight, start, goal)
        self._places = _read_places(graph, self._edges)
        self.start, self.goal = self._node("start", start), goal
        many = isinstance(goal, list | set) or (
            isinstance(goal, frozenset) and goal not in self._edges
        )
        self._goals = {self._node("goal", each) for each in (goal if many else [goal])}
        self._estimates = self._read_heuristic(heuristic)

    def successors(self, state: Any) -> list[Successor]:
        """Each neighbour, in the graph's own order."""
        return [(target, target, cost) for target, cost in self._edges[state].items()]

    @property
    def goals(self) -> list[Any]:
        return [node for node in self._edges if node in self._goals]

    def predecessors(self, state: Any) -> list[Successor]:
        """(move, node, cost) for each edge that leads from a node to this one."""
        return list(self._incoming[state])

    @cached_property
    def _incoming(self) -> dict[Any, list[Successor]]:
        incoming: dict[Any, list[Successor]] = {node: [] for node in self._edges}
        for source, targets in self._edges.items():
            for target, cost in targets.items():
                incoming[target].append((target, source, cost))
        return incoming

    def is_goal(self, state: Any) -> bool:
        return state in self._goals

    def heuristic(self, state: Any) -> float:
        estimates = self._estimates
        return estimates(state) if callable(estimates) else estimates.get(state, 0)

    def _node(self, role: str, node: Any) -> Any:
        try:
            if node in self._edges:
                return node
        except TypeError:
            raise TypeError(f"the {role} must be a node of the graph, not {brief(node)}") from None
        names = {str(each).lower(): each for each in self._edges}
        close = get_close_matches(str(node).lower(), names, 1)
        hint = f": did you mean {brief(names[close[0]])}?" if close else ""
        raise OptionError(f"the {role} {brief(node)} is no node of the graph{hint}")

    def _read_heuristic(self, heuristic: Any) -> Callable[[Any], float] | dict[Any, float]:
        if heuristic is None:
            return {}
        if callable(heuristic):
            asked = parameters_of(heuristic).values()
            if (
                sum(
                    each.default is each.empty and each.kind < each.VAR_POSITIONAL for each in asked
                )
                == 2
            ):
                return ToNearest(heuristic, tuple(self._goals))
            return heuristic  # type: ignore[no-any-return]
        if not isinstance(heuristic, Mapping):
            raise TypeError(f"heuristic must be a dict or a function, not {brief(heuristic)}")
        known = heuristic.keys() | self._goals
        if missing := [node for node in self._edges if node not in known]:
            raise OptionError(f"the heuristic has no estimate for {brief(missing[0])}")
        return {node: widened(estimate) for node, estimate in heuristic.items()}

    def __repr__(self) -> str:
        size = counted(len(self._edges), "node")
        return f"<GraphProblem: from {brief(self.start)} to {brief(self.goal)}, {size}>"


def as_graph(problem: Any) -> GraphProblem | None:
    """Ours or aima-python's graph problem as ours, and None for any other problem."""
    if isinstance(problem, FromAima) and hasattr(getattr(problem, "graph", None), "graph_dict"):
        with suppress(AttributeError, TypeError, ValueError):  # Its states may not be the nodes.
            return GraphProblem(problem.graph, problem.start, problem.goal)
    return problem if isinstance(problem, GraphProblem) else None


def _read_edges(graph: Any, weight: Weight, start: Any, goal: Any) -> dict[Any, dict[Any, float]]:
    """Networkx keeps its neighbours in `adj`, and aima-python in `graph_dict`."""
    table = graph if isinstance(graph, Mapping) else getattr(graph, "adj", None)
    table = getattr(graph, "graph_dict", table)
    if not isinstance(table, Mapping):
        raise TypeError(f"a graph is a networkx graph or a dict of dicts, not {brief(graph)}")
    is_multi = hasattr(graph, "is_multigraph") and graph.is_multigraph()
    edges: dict[Any, dict[Any, float]] = {node: {} for node in table}
    attributes: set[Any] = set()
    listed: list[tuple[Any, Any, Any]] = []
    for source, neighbours in table.items():
        if isinstance(neighbours, Mapping):
            roads = list(neighbours.items())
        else:
            roads = _listed(source, neighbours, table)
            listed += [(source, *road) for road in roads if road[1] is not _UNPRICED]
        for target, edge in roads:
            edges.setdefault(target, {})
            ways = list(edge.values()) if is_multi and not callable(weight) else [edge]
            for way in ways:
                if isinstance(way, Mapping):
                    attributes.update(key for key in way if isinstance(_number(way[key]), NUMBERS))
                if (cost := _cost(source, target, way, weight)) is not None:
                    edges[source][target] = min(cost, edges[source].get(target, cost))
    _refuse_a_swap(listed, table, start, goal)
    # Edges that carry no number at all cost 1 each. Otherwise a missing weight is a slip.
    if (
        not callable(weight)
        and weight not in (None, *attributes)
        and (attributes or weight != "weight")
    ):
        others = ", ".join(sorted(map(brief, attributes))) or "none"
        raise OptionError(
            f"no edge has the attribute {brief(weight)}. They have: {others}. "
            "Give one as weight, or None to count moves"
        )
    return edges


def _listed(source: Any, neighbours: Any, nodes: Mapping[Any, Any]) -> list[tuple[Any, Any]]:
    """A list of neighbours, each alone or paired with a cost, as (neighbour, edge)."""
    if neighbours is None:
        return []
    if isinstance(neighbours, str) or not isinstance(neighbours, Iterable):
        raise TypeError(
            f"the neighbours of {brief(source)} must be a dict, not {brief(neighbours)}"
        )
    roads = []
    for each in neighbours:
        if not _is_pair(each, source, nodes):
            roads.append((each, _UNPRICED))
        elif (
            isinstance(each[0], NUMBERS)
            and isinstance(each[1], str | tuple)
            and each[0] not in nodes
        ):
            roads.append((each[1], each[0]))
        else:
            roads.append((each[0], each[1]))
    return roads


def _is_pair(entry: Any, source: Any, nodes: Mapping[Any, Any]) -> bool:
    """A node may be a tuple of two itself. It is then in the graph, or built like `source`."""
    if not isinstance(entry, tuple | list) or len(entry) != 2:
        return False
    if not isinstance(source, tuple) or isinstance(entry, list) or isinstance(entry[1], Mapping):
        return True
    if entry in nodes:
        return False
    built_alike = [isinstance(part, tuple) for part in entry] == [
        isinstance(part, tuple) for part in source
    ]
    return entry[0] in nodes or not built_alike


def _refuse_a_swap(
    roads: list[tuple[Any, Any, Any]], table: Mapping[Any, Any], start: Any, goal: Any
) -> None:
    """With numbers for nodes, (cost, neighbour) reads as roads to nodes that nothing else names."""
    if not all(isinstance(part, NUMBERS) for road in roads for part in road[1:]):
        return
    ends = [start, *(goal if isinstance(goal, list | set | frozenset) else [goal])]
    named = {*table, *(end for end in ends if isinstance(end, NUMBERS))}
    targets, costs = {road[1] for road in roads}, {road[2] for road in roads}
    if costs <= named and not targets <= named and any(each != start for each in costs - targets):
        source, target, cost = next(road for road in roads if road[1] not in named)
        raise OptionError(
            f"{brief(source)} has a road to {brief(target)}, which is no node, at a cost of "
            f"{brief(cost)}, which is one. Are the two swapped? Write (neighbour, cost). "
            f"If {brief(target)} is a dead end, add {brief(target)}: [] to the graph"
        )


def _number(value: Any) -> Any:
    """A graph that was read from a file often holds its numbers as text."""
    if isinstance(value, str):
        with suppress(ValueError):
            return float(value)
    return value


def _cost(source: Any, target: Any, edge: Any, weight: Weight) -> Any:
    """None where a `weight` function hides the edge, as it may in networkx."""
    edge = 1 if edge is _UNPRICED else edge
    if callable(weight):
        cost = weight(source, target, edge if isinstance(edge, Mapping) else {"weight": edge})
        if cost is None:
            return None
    else:
        cost = edge.get(weight, 1) if isinstance(edge, Mapping) else 1 if weight is None else edge
    cost, where = _number(cost), f"the edge from {brief(source)} to {brief(target)}"
    if not isinstance(cost, NUMBERS):
        raise TypeError(f"{where} must cost a number, not {brief(cost)}")
    if not 0 <= float(cost) < inf:
        raise OptionError(f"{where} must have a finite cost of zero or more, not {brief(cost)}")
    return widened(cost)


def _read_places(graph: Any, nodes: Iterable[Any]) -> dict[Any, Any]:
    """Where to draw each node: networkx's "pos", or aima-python's `locations`."""
    places = dict(graph.nodes(data="pos")) if hasattr(graph, "adj") else {}
    places = getattr(graph, "locations", places)
    return {node: places.get(node) for node in nodes}

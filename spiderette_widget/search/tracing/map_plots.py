"""The graph or the grid of a trace as a figure to print. Nothing in it moves from step to step."""

from itertools import pairwise
from math import inf
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from matplotlib.collections import PolyCollection
from matplotlib.colors import to_rgb
from matplotlib.lines import Line2D
from matplotlib.patches import Circle, FancyArrowPatch, Patch
from matplotlib.path import Path

from ...errors import OptionError, check_int
from ...render import plots
from ...render.pages import move_text, rounded
from ..graphs import GraphProblem, as_graph
from ..grids import GridProblem
from ..map_layouts import Road, laid_out, own_places, roads_of
from .map_roads import Points, clear_way, cost_places, courses_of

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

    from .traces import Trace

MOST_NODES, MOST_CELLS = 150, 250_000
_MARGINS = np.array([0.85, 0.7])
_MOST_LETTERED = 30
"""A grid with a longer side has no room for text in its cells."""
_LOOKS: dict[str, dict[str, Any]] = {
    "": {"fc": plots.PAPER, "ec": plots.INK},
    "expanded": {"fc": "#b5d4ef", "ec": plots.BLUE},
    "expanded from the goal": {"fc": "#bfe5cf", "ec": "#1b7a4b"},
    "frontier": {"fc": "#fff3da", "ec": "#b36b00", "ls": (0, (2.5, 1.2))},
}


class _Marks(NamedTuple):
    """What a step adds to the blank map."""

    order: dict[Any, list[int]]
    expanded: dict[Any, bool]
    """Whether it was the side of the goal that did so."""
    frontier: set[Any]
    g: dict[Any, str]
    line: list[Any]

    def look(self, state: Any) -> dict[str, Any]:
        """A state that one side has expanded, and the other has waiting, shows both."""
        if state not in self.expanded:
            return _LOOKS["frontier" if state in self.frontier else ""]
        look = _LOOKS["expanded" + " from the goal" * self.expanded[state]]
        return _LOOKS["frontier"] | {"fc": look["fc"]} if state in self.frontier else look


def plot_map(run: "Trace", step: int | None, ax: "Axes | None") -> "Figure":
    problem = run.problem if isinstance(run.problem, GridProblem) else as_graph(run.problem)
    if problem is None:
        raise OptionError("only a graph or a grid has a map: plot_tree draws any search")
    marks, title = _Marks({}, {}, set(), {}, []), ""
    if step is not None:
        if run.kind != "line":
            raise OptionError("a map shows the steps of a search for a line: try plot()")
        last = run.record.steps
        step = check_int("step", step, -last - 1, last) % (last + 1)
        marks, title = _marks(run, step), f"{plots.label(run.name, 44)}: step {step:,} of {last:,}"
    if isinstance(problem, GridProblem):
        figure, axes = _draw_grid(problem, marks, ax)
    else:
        figure, axes = _draw_graph(problem, _estimates(run, problem), marks, ax)
    axes.set_title(title, color=plots.INK, fontsize=11, fontweight="bold", **plots.PLAIN)
    if step is not None:
        waiting = "frontier" + " (inferred)" * (run.record.frontier == "inferred")
        sides = ["expanded", *["expanded from the goal"] * bool(run.record.backward.any())]
        keys = [
            *(Patch(label=side, **_LOOKS[side]) for side in sides),
            Patch(label=waiting, **_LOOKS["frontier"]),
            Line2D([], [], color=plots.PURPLE, lw=3, label="the line returned"),
        ]
        plots.legend(
            axes,
            handles=keys,
            ncols=3 if len(keys) == 3 else 2,
            loc="upper center",
            bbox_to_anchor=(0.5, 0),
        )
    return figure


def _marks(run: "Trace", step: int) -> _Marks:
    record = run.record
    begun = [each for each in record.passes if each.first_step <= step]
    own = (record.pass_index == len(begun) - 1) & (record.made <= step)
    marks = _Marks({}, {}, set(), {}, list(run.path) if step == record.steps else [])
    for index, node in enumerate(record.order[:step].tolist(), 1):
        if own[node]:
            marks.order.setdefault(record.state_of(node), []).append(index)
    lowest: dict[tuple[Any, bool], float] = {}
    sides: dict[Any, dict[bool, str]] = {}
    nodes = np.flatnonzero(own & ((record.expanded <= step) | (step < record.closed)))
    for node in nodes[np.argsort(record.expanded[nodes] > step, kind="stable")].tolist():
        state, g, back = record.state_of(node), record.g[node], bool(record.backward[node])
        is_cheaper = g < lowest.get((state, back), inf)
        if record.expanded[node] <= step:
            marks.expanded.setdefault(state, back)
        elif is_cheaper or record.expanded[node] <= record.steps:
            marks.frontier.add(state)
            if marks.expanded.get(state) == back:  # It was reopened, and counts as waiting.
                del marks.expanded[state]
        if is_cheaper:
            lowest[state, back], sign = g, "≈" if record.inferred[node] else "="
            sides.setdefault(state, {})[back] = f"g{sign}{rounded(g)}{' back' * back}"
    for state, costs in sides.items():
        marks.g[state] = "\n".join(costs[back] for back in sorted(costs))
    return marks


def _estimates(run: "Trace", graph: GraphProblem) -> dict[Any, str]:
    """Nothing if every estimate is 0, or if the heuristic fails."""
    try:
        h = {node: float(run._heuristic(node)) for node in graph._edges}
    except Exception:
        return {}
    return {node: f"h={rounded(h[node])}" for node in h} if any(h.values()) else {}


def _paper(size: tuple[float, float], ax: "Axes | None") -> tuple["Figure", "Axes", float]:
    """With room above for a title and below for a key, and the scale at which `size` fits."""
    if ax is None:
        width, height = max(size[0], 5), size[1] + 0.8
        figure = plots.new_figure("", size=(width, height))
        figure.set_layout_engine("none")
        ax = figure.add_axes((0.02, 0.4 / height, 0.96, size[1] / height))
    scale = plots.fit(ax, size)
    ax.set_axis_off()
    ax.set_aspect("equal")
    return plots.figure_of(ax), ax, scale


def _draw_graph(
    graph: GraphProblem, h: dict[Any, str], marks: _Marks, ax: "Axes | None"
) -> tuple["Figure", "Axes"]:
    nodes, roads, places = list(graph._edges), roads_of(graph), own_places(graph)
    if len(nodes) > MOST_NODES:
        raise OptionError(f"a map holds {MOST_NODES} nodes at most, not {len(nodes):,}")
    places = laid_out(len(nodes), roads) if places is None else places
    loops = ((index, graph._edges[node].get(node)) for index, node in enumerate(nodes))
    roads += [Road(index, index, cost, True) for index, cost in loops if cost is not None]
    # From here on the unit is an inch of our own paper.
    places = places - places.min(axis=0)
    places *= min(1.8 * len(nodes) ** 0.5, 14) / (places.max() or 1)
    courses = courses_of(places, roads)
    on_roads = np.reshape(courses, (-1, 2))
    bounds = np.vstack([places - _MARGINS, places + _MARGINS, on_roads - 0.2, on_roads + 0.2])
    figure, axes, scale = _paper(tuple(np.ptp(bounds, axis=0)), ax)
    scale = max(scale, scale**0.6)  # Text shrinks less than the map, so that it can be read.
    (left, bottom), (right, top) = bounds.min(axis=0), bounds.max(axis=0)
    axes.set(xlim=(left, right), ylim=(bottom, top))
    taken = set(pairwise(nodes.index(state) for state in marks.line))
    for road, course in zip(roads, courses, strict=True):
        is_taken = road[:2] in taken or (not road.one_way and road[1::-1] in taken)
        _road(axes, places, road, course, is_taken, scale)
    if any(road.cost != 1 for road in roads):
        paper = {"boxstyle": "round,pad=0.15", "fc": plots.PAPER, "ec": "none"}
        for road, point in zip(roads, cost_places(courses), strict=True):
            _text(axes, point, rounded(road.cost), 9.5 * scale, bbox=paper)
    for index, node in enumerate(nodes):
        point, name = places[index], plots.label(move_text(node), 18)
        look = marks.look(node)
        for radius in (0.25, 0.2) if node in graph._goals else (0.21,):
            axes.add_patch(Circle(tuple(point), radius, lw=1.3 * scale, zorder=2, **look))
        is_short = len(name) <= 2
        if is_short:
            _text(axes, point, name, 12 * scale, fontweight="bold")
        roles = ["start"] * (node == graph.start) + ["goal"] * (node in graph._goals)
        lines = [*[name] * (not is_short), *roles, h.get(node), marks.g.get(node)]
        way = clear_way(point, on_roads)
        across, up = (int(np.sign(part)) * (abs(part) > 0.38) for part in way)
        ha, va = ("center", "left", "right")[across], ("center", "bottom", "top")[up]
        words = "\n".join(filter(None, lines))
        _text(axes, point + 0.29 * way, words, 9 * scale, ha=ha, va=va)
        if steps := marks.order.get(node):
            badge = {"boxstyle": "round,pad=0.2,rounding_size=0.6", "fc": plots.BLUE, "ec": "none"}
            order = ",".join(map(str, steps[:3])) + "…" * (len(steps) > 3)
            at = point - 0.22 * way if is_short else point
            _text(axes, at, f"{order:^3}", 7.5 * scale, color=plots.PAPER, bbox=badge)
    return figure, axes


def _road(
    axes: "Axes", places: Points, road: Road, course: Points, is_taken: bool, scale: float
) -> None:
    from_start, from_end = (np.hypot(*(course - places[node]).T) for node in road[:2])
    course = course[(from_start > 0.15) & (from_end > (0.25 if road.one_way else 0.15))]
    if len(course) > 1:
        arrow = FancyArrowPatch(
            path=Path(course),
            arrowstyle="-|>" if road.one_way else "-",
            mutation_scale=13 * scale,
            color=plots.PURPLE if is_taken else plots.MUTED,
            lw=(3 if is_taken else 1) * scale,
        )
        axes.add_patch(arrow)


def _draw_grid(grid: GridProblem, marks: _Marks, ax: "Axes | None") -> tuple["Figure", "Axes"]:
    height, width = len(grid._rows), len(grid._rows[0])
    if height * width > MOST_CELLS:
        raise OptionError(f"a map holds {MOST_CELLS:,} cells at most, not {height * width:,}")
    side = min(0.55, 10 / max(height, width))
    figure, axes, scale = _paper(((width + 0.8) * side, (height + 0.8) * side), ax)
    size, is_lettered = 72 * side * scale, max(height, width) <= _MOST_LETTERED
    colours = np.empty((height, width, 3))
    colours[:] = to_rgb("#39434e")
    for cell in grid._open:
        colours[cell] = to_rgb(marks.look(cell)["fc"])
    axes.imshow(colours, interpolation="none", extent=(-0.5, width - 0.5, height - 0.5, -0.5))
    axes.set(xlim=(-1.2, width - 0.4), ylim=(height - 0.4, -1.2))
    corners = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])
    waiting = [cell[::-1] + 0.44 * corners for cell in marks.frontier]
    outline: dict[str, Any] = _LOOKS["frontier"] | {"fc": "none"}
    axes.add_collection(PolyCollection(waiting, lw=size / 35, **outline))
    if marks.line:
        rows, columns = zip(*marks.line, strict=True)
        axes.plot(columns, rows, color=plots.PURPLE, lw=max(1, size / 12))
    ring = {"boxstyle": "circle,pad=0.15", "fc": plots.PAPER, "ec": plots.INK}
    for sign, cell in [("S", grid.start), *(("G", goal) for goal in grid._goals)]:
        _text(axes, cell[::-1], sign, max(6, size * 0.28), fontweight="bold", bbox=ring)
    if is_lettered:
        rule: dict[str, Any] = {"color": plots.GREY, "lw": 0.6, "zorder": 1.5}
        axes.hlines(np.arange(height + 1) - 0.5, -0.5, width - 0.5, **rule)
        axes.vlines(np.arange(width + 1) - 0.5, -0.5, height - 0.5, **rule)
        small = min(9, size * 0.23)
        for row in range(height):
            _text(axes, (-0.8, row), str(row), small, color=plots.MUTED)
        for column in range(width):
            _text(axes, (column, -0.8), str(column), small, color=plots.MUTED)
        for (row, column), cost in grid._terrain.items():
            _text(axes, (column + 0.42, row + 0.3), f"×{cost}", small, ha="right")
        for (row, column), steps in marks.order.items():
            _text(axes, (column - 0.44, row - 0.31), str(steps[0]), small, ha="left")
    return figure, axes


def _text(axes: "Axes", point: Any, words: str, size: float, **more: Any) -> None:
    usual: dict[str, Any] = {"ha": "center", "va": "center", "zorder": 3, "color": plots.INK}
    axes.text(point[0], point[1], words, size=size, **usual | plots.PLAIN | more)

"""The tree of a trace as a figure for a slide."""

import textwrap
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from matplotlib.lines import Line2D
from matplotlib.patches import FancyBboxPatch, Patch
from matplotlib.text import Text

from ...render import plots
from .tree_layouts import lay_out
from .tree_scenes import Box, Role, Scene

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

Point = tuple[float, float]

_LOOKS: dict[Role, tuple[str, dict[str, Any]]] = {
    "expanded": ("expanded, in the order numbered", {"fc": "#dcebf8", "ec": plots.BLUE}),
    "visited": ("visited", {"fc": "#dcebf8", "ec": plots.BLUE}),
    "pruned": ("pruned", {"fc": plots.PAPER, "ec": plots.GREY, "ls": ":"}),
    "frontier": ("on the frontier", {"fc": "#fff3da", "ec": plots.ORANGE}),
    "goal": ("the goal", {"fc": plots.PURPLE, "ec": plots.PURPLE}),
    "duplicate": ("duplicate, not expanded", {"fc": plots.PAPER, "ec": "#c5ccd4"}),
    "dropped": ("not expanded", {"fc": "#eef0f3", "ec": plots.GREY}),
    "folded": ("leaves not drawn", {"fc": plots.PAPER, "ec": plots.GREY, "ls": "--"}),
    "added": ("returned, but never made", {"fc": plots.PAPER, "ec": plots.PURPLE, "ls": ":"}),
}
# Lengths are in inches, which are also the units of the axes.
_NAME_LETTER, _VALUE_LETTER = 0.094, 0.069
_MARGIN, _HEAD, _LEAST_WIDTH = 0.3, 0.45, 7.5
_SLIDE = 16, 9


class _Shape(NamedTuple):
    """The size of a box, and the step from one to the next, for one way of growing the tree."""

    downward: bool
    width: float
    height: float
    across: float
    along: float

    def point(self, place: tuple[float, int]) -> Point:
        across, along = place[0] * self.across, place[1] * self.along
        x, y = (across, along) if self.downward else (along, across)
        return x + self.width / 2, y + self.height / 2

    def value_lines(self, box: Box) -> list[str]:
        if self.downward and len(box.values) > 2:
            return ["  ".join(box.values[:2]), box.values[2]]
        return ["  ".join(box.values)]


def plot_tree(scene: Scene, ax: "Axes | None" = None, *, among: Sequence[Scene] = ()) -> "Figure":
    """It grows downward as in a textbook, unless growing to the right fills a slide far better.

    Scenes that are drawn `among` the same others share their paper, and each node keeps its place.
    """
    among = among or [scene]
    places = lay_out({node: box.parent for each in among for node, box in each.boxes.items()})
    whole = scene._replace(
        title=max((each.title for each in among), key=len),
        boxes=dict(enumerate(box for each in among for box in each.boxes.values())),
        notes=list(dict.fromkeys(note for each in among for note in each.notes)),
    )

    def extent(shape: _Shape) -> Point:
        xs, ys = zip(*map(shape.point, places.values()), strict=True)
        return max(xs) + shape.width / 2, max(ys) + shape.height / 2

    def slides(shape: _Shape) -> float:
        size = max(length / side for length, side in zip(extent(shape), _SLIDE, strict=True))
        return size if shape.downward else 1.25 * size

    shape = min(_shape(whole, downward=True), _shape(whole, downward=False), key=slides)
    width, height = extent(shape)
    paper = max(_LEAST_WIDTH, width + 2 * _MARGIN, len(whole.title) / 8.5)
    keys = _keys(whole)
    columns = min(len(keys), int(paper / 1.9))
    note = textwrap.wrap(" ".join(whole.notes), int(paper * 14))
    foot = 0.35 + 0.22 * (-(-len(keys) // columns) + len(note))
    top = _HEAD + _MARGIN
    if ax is None:
        figure = plots.new_figure(scene.title, size=(paper, top + height + foot))
        figure.set_layout_engine("none")
        figure.texts[0].set_y(1 - 0.15 / figure.get_figheight())
        axes = figure.add_axes((0, 0, 1, 1))
    else:
        figure, axes = plots.figure_of(ax), ax
        _text(axes, (width / 2, 0.25 - top), scene.title, 12, plots.INK, fontweight="bold")
    axes.set(xlim=((width - paper) / 2, (width + paper) / 2), ylim=(height + foot, -top))
    axes.set_axis_off()
    for node, box in scene.boxes.items():
        point = shape.point(places[node])
        if box.parent >= 0:
            _edge(axes, shape, shape.point(places[box.parent]), point, box)
        _box(axes, shape, point, box)
    under = {"bbox_to_anchor": (width / 2, height + 0.15), "bbox_transform": axes.transData}
    plots.legend(axes, handles=keys, ncols=columns, loc="upper center", **under)
    _text(axes, (width / 2, height + foot - 0.1), "\n".join(note), 9, plots.MUTED, va="bottom")
    if ax is not None:
        _rescale(ax, plots.fit(ax, (paper, top + height + foot)))
    return figure


def _rescale(axes: "Axes", scale: float) -> None:
    """Boxes grow and shrink with their axes, but text and lines have sizes of their own."""
    axes.set_aspect("equal")
    for text in axes.findobj(Text):
        text.set_fontsize(float(text.get_fontsize()) * scale)
    lines: list[Any] = [*axes.lines, *axes.patches]
    for line in lines:
        line.set_linewidth(line.get_linewidth() * scale)


def _shape(scene: Scene, *, downward: bool) -> _Shape:
    boxes, bare = scene.boxes.values(), _Shape(downward, 0, 0, 0, 0)
    lines = [bare.value_lines(box) for box in boxes]
    names = max(len(box.name) for box in boxes) * _NAME_LETTER
    values = max(len(line) for each in lines for line in each) * _VALUE_LETTER
    moves = max(len(box.move) for box in boxes) * _VALUE_LETTER
    width, height = max(names, values, 0.4) + 0.2, 0.3 + 0.16 * max(map(len, lines))
    if downward:
        return _Shape(True, width, height, max(width, moves) + 0.16, height + 0.55)
    return _Shape(False, width, height, height + 0.12, width + moves + 0.6)


def _edge(axes: "Axes", shape: _Shape, source: Point, target: Point, box: Box) -> None:
    dx, dy = (0, shape.height / 2) if shape.downward else (shape.width / 2, 0)
    (x0, y0), (x1, y1) = (source[0] + dx, source[1] + dy), (target[0] - dx, target[1] - dy)
    # Siblings share a rail, and then each has a stretch of its own, which carries its move.
    if shape.downward:
        xs, ys, middle = [x0, x0, x1, x1], [y0, y0 + 0.18, y0 + 0.18, y1], (x1, y1 - 0.19)
    else:
        xs, ys, middle = (
            [x0, x0 + 0.18, x0 + 0.18, x1],
            [y0, y0, y1, y1],
            ((x0 + x1) / 2 + 0.05, y1),
        )
    colour, weight = (plots.PURPLE, 2.6) if box.on_line else (plots.GREY, 1.1)
    line: dict[str, Any] = {"color": colour, "lw": weight, "zorder": 1 + box.on_line / 2}
    axes.plot(xs[:3], ys[:3], **line)
    axes.plot(xs[2:], ys[2:], ls=(0, (1.5, 1.5)) if box.guessed else "-", **line)
    if box.move:
        above = not shape.downward
        x, y = (middle[0], middle[1] - 0.1) if above else (middle[0] + 0.05, middle[1])
        _text(axes, (x, y), box.move, 8, plots.MUTED, ha="center" if above else "left")


def _box(axes: "Axes", shape: _Shape, centre: Point, box: Box) -> None:
    x, left, top = centre[0], centre[0] - shape.width / 2, centre[1] - shape.height / 2
    look = _LOOKS[box.role][1]
    rounded = "round,pad=0,rounding_size=0.07"
    axes.add_patch(
        FancyBboxPatch((left, top), shape.width, shape.height, rounded, lw=1.3, zorder=2, **look)
    )
    ink = {"goal": plots.PAPER, "duplicate": plots.MUTED}.get(box.role, plots.INK)
    weight = "normal" if box.role == "duplicate" else "bold"
    _text(axes, (x, top + 0.16), box.name, 10, ink, fontweight=weight)
    for row, line in enumerate(shape.value_lines(box)):
        _text(axes, (x, top + 0.35 + 0.16 * row), line, 9, ink)
    if box.order is not None:
        badge = {"boxstyle": "round,pad=0.25,rounding_size=0.7", "fc": plots.BLUE, "ec": "none"}
        _text(axes, (left + 0.02, top), f"{box.order:^3}", 8.5, plots.PAPER, bbox=badge)


def _text(axes: "Axes", point: Point, words: str, size: float, colour: str, **more: Any) -> None:
    options: dict[str, Any] = {"ha": "center", "va": "center", "zorder": 3} | plots.PLAIN | more
    axes.text(*point, words, size=size, color=colour, **options)


def _keys(scene: Scene) -> list[Patch | Line2D]:
    boxes = scene.boxes.values()
    keys: list[Patch | Line2D] = [
        Patch(
            label=words + " (inferred)" * (role == "frontier" and scene.frontier_is_inferred),
            **look,
        )
        for role, (words, look) in _LOOKS.items()
        if any(box.role == role for box in boxes)
    ]
    if any(box.on_line and box.parent >= 0 for box in boxes):
        keys.append(Line2D([], [], color=plots.PURPLE, lw=2.6, label="the line returned"))
    if any(box.guessed for box in boxes):
        keys.append(Line2D([], [], color=plots.GREY, ls=(0, (1.5, 1.5)), label="parent not known"))
    return keys

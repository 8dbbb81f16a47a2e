"""The look that all our figures share.

Each is drawn on opaque paper in colours of its own, so it reads on a light or a dark page and under
any matplotlib style. Text is never parsed as mathematics, since it may hold a user's names.
"""

from itertools import product
from textwrap import fill
from typing import TYPE_CHECKING, Any

from ..errors import brief

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.axis import Axis
    from matplotlib.figure import Figure

PAPER, INK, MUTED, RULE = "#ffffff", "#1f2933", "#56616d", "#e1e5ea"
BLUE, ORANGE, PURPLE, SKY, GREY = "#0b63a8", "#e08a00", "#7b4fa3", "#6db7e8", "#98a2ad"
STAGE_COLOURS = ("#f0b429", "#9ccbe8", "#519fd1", "#1f66a8", "#14335c")
"""For 0 to 4 deals left."""

PLAIN: dict[str, Any] = {"parse_math": False, "usetex": False}
"""Pass these to any text call whose words come from a user."""


def new_figure(title: str, *, size: tuple[float, float], note: str = "") -> "Figure":
    """An empty figure of `size` inches, with a title above and a line of small print below."""
    from matplotlib.layout_engine import ConstrainedLayoutEngine

    from .figure import NotebookFigure

    layout = ConstrainedLayoutEngine(h_pad=0.09, w_pad=0.07)
    figure = NotebookFigure(figsize=size, layout=layout, facecolor=PAPER)
    title = label(title, round(size[0] * 9))
    figure.suptitle(title, color=INK, fontsize=12, fontweight="bold", **PLAIN)
    if note:
        figure.supxlabel(note, color=MUTED, fontsize=9, **PLAIN)
    return figure


def new_panels(
    title: str,
    shape: tuple[int, int] = (1, 1),
    *,
    size: tuple[float, float],
    note: str = "",
    sharey: bool = False,
    ax: "Axes | None" = None,
) -> tuple["Figure", list["Axes"]]:
    """Rows and columns of panels, on a figure of their own or in the place of a user's `ax`."""
    rows, columns = shape
    if ax is None:
        figure = new_figure(title, size=size, note=note)
        return figure, list(figure.subplots(rows, columns, sharey=sharey, squeeze=False).flat)
    figure = figure_of(ax)
    width, height = _inches(ax)
    note = "\n".join(fill(line, max(20, int(width * 15))) for line in note.splitlines())
    small: dict[str, Any] = {"color": MUTED, "size": 8, "ha": "center", **PLAIN}
    heading: dict[str, Any] = {"color": INK, "size": 11, "weight": "bold", "ha": "center", **PLAIN}
    title = label(title, max(20, int(width * 10)))
    if shape == (1, 1):
        ax.annotate(title, (0.5, 1), (0, 24), "axes fraction", "offset points", **heading)
        ax.annotate(note, (0.5, 0), (0, -36), "axes fraction", "offset points", va="top", **small)
        return figure, [ax]
    ax.set_axis_off()
    ax.text(0.5, 1, title, va="top", transform=ax.transAxes, **heading)
    ax.text(0.5, 0, note, va="bottom", transform=ax.transAxes, **small)
    # Each panel leaves room for its labels. These lengths are in inches.
    left, foot = min(0.9 * sharey, width / 4), min(0.14 * len(note.splitlines()), height / 4)
    across, up = (width - left) / columns, (height - foot - min(0.25, height / 4)) / rows
    beside, below = min(0.25 if sharey else 0.6, across / 2), min(0.5, up / 3)
    panels: list[Axes] = []
    for row, column in product(reversed(range(rows)), range(columns)):
        x, y = left + column * across + beside, foot + row * up + below
        bounds = x / width, y / height, (across - beside) / width, (up - 1.6 * below) / height
        panels.append(ax.inset_axes(bounds, sharey=panels[0] if sharey and panels else None))
        panels[-1].tick_params(labelleft=not (sharey and column))
    return figure, panels


def figure_of(ax: "Axes") -> "Figure":
    """The whole figure, even if the axes lie in a part of it."""
    from matplotlib.axes import Axes

    if not isinstance(ax, Axes):
        raise TypeError(f"ax must be one matplotlib Axes, not {brief(ax)}")
    return ax.figure.figure


def fit(ax: "Axes", size: tuple[float, float]) -> float:
    """The scale at which a drawing of `size` inches fills these axes."""
    return min(room / length for room, length in zip(_inches(ax), size, strict=True))


def _inches(ax: "Axes") -> tuple[float, float]:
    dots = figure_of(ax).dpi
    return ax.bbox.width / dots, ax.bbox.height / dots


def dress(axes: "Axes", title: str, *, x: str, y: str) -> None:
    """Give a panel its title, its axis labels and the shared look."""
    axes.set_facecolor(PAPER)
    axes.set_title(title, loc="left", color=INK, fontsize=10, fontweight="bold", **PLAIN)
    axes.set_xlabel(x, color=MUTED, fontsize=9, **PLAIN)
    axes.set_ylabel(y, color=MUTED, fontsize=9, **PLAIN)
    axes.tick_params(which="both", color=GREY, labelcolor=MUTED, labelsize=8)
    axes.spines[["top", "right"]].set_visible(False)
    axes.spines[["left", "bottom"]].set_color(GREY)
    axes.grid(color=RULE, linewidth=0.7)
    axes.set_axisbelow(True)


def legend(axes: "Axes", **options: Any) -> None:
    """A legend for the labelled marks of a panel."""
    axes.legend(fontsize=8, labelcolor=INK, facecolor=PAPER, edgecolor="none", **options)


def count_ticks(axis: "Axis") -> None:
    """Tick a linear axis at whole numbers, written short."""
    from matplotlib.ticker import MaxNLocator

    axis.set_major_locator(MaxNLocator(5, integer=True, steps=[1, 2, 5, 10], min_n_ticks=1))
    axis.set_major_formatter(lambda value, _: short_count(value))


def short_count(value: float) -> str:
    """950, 12k or 1.5M."""
    for size, suffix in ((1e6, "M"), (1e3, "k")):
        if abs(value) >= size:
            return f"{value / size:g}{suffix}"
    return f"{value:g}"


def duration(seconds: float) -> str:
    """A time in the unit that suits it."""
    if seconds >= 0.9995:
        return f"{seconds:,.{2 if seconds < 10 else 1}f} s"
    return f"{seconds * 1000:.3g} ms" if seconds >= 0.001 else f"{seconds * 1000:.2f} ms"


def label(text: str, limit: int) -> str:
    """A user's text on one line of at most `limit` characters."""
    line = "".join(sign if sign.isprintable() else " " for sign in text[: limit + 1])
    return line if len(line) <= limit else line[: limit - 1] + "…"

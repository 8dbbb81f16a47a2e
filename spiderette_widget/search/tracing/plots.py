"""Several algorithms side by side, on one problem or many."""

from collections.abc import Callable, Sequence
from statistics import median
from typing import TYPE_CHECKING, NamedTuple

from ...errors import OptionError
from ...render import plots
from ...solver.verdicts import Stats

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure


class Run(NamedTuple):
    """One algorithm on one problem. `cost` is that of the line it found, or None without one."""

    algorithm: str
    stats: Stats
    cost: float | None
    hit_budget: bool
    undecided: bool = False
    """It failed or gave up, so its small figures are no merit."""


class _Measure(NamedTuple):
    title: str
    unit: str
    of: Callable[[Run], float | None]
    text: Callable[[float], str]
    log: bool = True
    field: str = ""
    """Its name in `Stats.inferred`, if it can be there."""


def _count(value: float) -> str:
    return f"{value:,.0f}"


_MEASURES = (
    _Measure("States made", "states", lambda run: run.stats.states, _count),
    _Measure(
        "Peak frontier",
        "states",
        lambda run: run.stats.peak_frontier,
        _count,
        field="peak_frontier",
    ),
    _Measure(
        "Time", "ms", lambda run: 1000 * run.stats.seconds, lambda ms: plots.duration(ms / 1000)
    ),
    _Measure("Line found", "cost", lambda run: run.cost, "{:,g}".format, log=False),
)


def plot_comparison(
    runs: Sequence[Run], *, title: str, rows_are: str = "algorithm", ax: "Axes | None" = None
) -> "Figure":
    """A row for each algorithm: a bar for its one run, or a dot for each of its many."""
    if not runs:
        raise OptionError("a comparison needs at least one run")
    rows: dict[str, list[Run]] = {}
    for run in runs:
        rows.setdefault(run.algorithm, []).append(run)
    many = len(runs) > len(rows)
    notes = ["A dot is one problem, and a stroke is the median."] if many else []
    if any(run.hit_budget for run in runs):
        mark = "Orange arrows" if many else "Hatched bars"
        notes.append(f"{mark} hit a budget: those runs needed at least this much.")
    if any(run.undecided for run in runs):
        notes.append(f"{'Grey crosses' if many else 'Empty bars'} failed or gave up.")
    if any(run.stats.inferred for run in runs):
        mark = "Hollow marks are" if many else "≈ marks"
        notes.append(f"\n{mark} an inferred frontier: the real one may be larger.")
    height = 1.6 + (0.55 if many else 0.36) * len(rows)
    shape, note = (1, len(_MEASURES)), " ".join(notes).strip()
    figure, panels = plots.new_panels(
        title, shape, size=(9.6, height), note=note, sharey=True, ax=ax
    )
    for axes, measure in zip(panels, _MEASURES, strict=True):
        unit = measure.unit + (" (log scale)" if measure.log else "")
        plots.dress(axes, measure.title, x=unit, y="")
        _scale(axes, measure, runs, room=not many)
        for row, own in enumerate(rows.values()):
            (_dots if many else _bar)(axes, row, measure, own)
    names = [_row_name(name, own) if many else plots.label(name, 28) for name, own in rows.items()]
    panels[0].set_yticks(range(len(rows)), names, color=plots.INK, fontsize=9, **plots.PLAIN)
    panels[0].set_ylabel(rows_are)
    panels[0].set_ylim(len(rows) - 0.5, -0.5)
    return figure


def _row_name(name: str, runs: Sequence[Run]) -> str:
    found = sum(run.cost is not None for run in runs)
    return f"{plots.label(name, 28)}\nsolved {found} of {len(runs)}"


def _scale(axes: "Axes", measure: _Measure, runs: Sequence[Run], *, room: bool) -> None:
    """Set the value axis, with `room` for a figure at the end of the longest bar."""
    values = [value for run in runs if (value := measure.of(run))] or [1]
    axes.grid(False, axis="y")
    if measure.log:
        low, high = min(1, *values) / 1.5, max(10, *values)
        axes.set_xscale("log")
        axes.set_xlim(low, high * (high / low) ** (0.6 if room else 0.06))
        axes.xaxis.set_major_formatter(lambda value, _: plots.short_count(value))
        axes.minorticks_off()
    else:
        axes.set_xlim(0, max(values) * (1.3 if room else 1.08))
        plots.count_ticks(axes.xaxis)


def _bar(axes: "Axes", row: int, measure: _Measure, runs: Sequence[Run]) -> None:
    run, left = runs[0], axes.get_xlim()[0]
    value = measure.of(run)
    end = max(value or 0, left)
    if value is None:
        text = "hit its budget" if run.hit_budget else "no line"
    elif run.hit_budget:
        text = f"≥ {measure.text(value)}"
        axes.barh(row, end - left, 0.6, left, fc=plots.PAPER, ec=plots.ORANGE, hatch="////")
    else:
        text = measure.text(value)
        fill, edge = (plots.PAPER, plots.MUTED) if run.undecided else (plots.BLUE, plots.BLUE)
        axes.barh(row, end - left, 0.6, left, fc=fill, ec=edge)
    if measure.field in run.stats.inferred:
        text = f"≈ {text.removeprefix('≥ ')}"
    axes.annotate(
        text, (end, row), (4, 0), textcoords="offset points", va="center", size=8, color=plots.INK
    )


def _marker(run: Run) -> str:
    return ">" if run.hit_budget else "X" if run.undecided else "o"


def _dots(axes: "Axes", row: int, measure: _Measure, runs: Sequence[Run]) -> None:
    left = axes.get_xlim()[0]
    # A problem keeps its height within every row, so that equal values do not hide each other.
    points = [
        (max(value, left), row + 0.6 * ((index + 0.5) / len(runs) - 0.5), _marker(run), run)
        for index, run in enumerate(runs)
        if (value := measure.of(run)) is not None
    ]
    for marker, colour in (("o", plots.BLUE), (">", plots.ORANGE), ("X", plots.MUTED)):
        if chosen := [point for point in points if point[2] == marker]:
            xs, ys, _, own = zip(*chosen, strict=True)
            fills = ["none" if measure.field in run.stats.inferred else colour for run in own]
            axes.scatter(xs, ys, s=16, marker=marker, fc=fills, ec=colour, alpha=0.75, lw=0.8)
    if points:
        middle = median(point[0] for point in points)
        axes.vlines(middle, row - 0.38, row + 0.38, color=plots.INK, lw=1.4)

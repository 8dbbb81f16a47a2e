"""The course of one search, by the solver or by a traced algorithm, as a figure or a table."""

import math
from dataclasses import replace
from typing import TYPE_CHECKING

from ..render import plots
from .verdicts import Sample, Stats

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure
    from pandas import DataFrame

_WORK = (
    ("states", "states made", plots.BLUE, "-"),
    ("expansions", "expansions", plots.ORANGE, "--"),
    ("duplicates", "duplicates", plots.GREY, ":"),
)


def course_of(stats: Stats) -> tuple[Sample, ...]:
    """The recorded samples. A search that recorded none has its totals as the only one."""
    totals = (stats.seconds, stats.states, stats.expansions, stats.duplicates)
    return tuple(stats.course) or (Sample(*totals, stats.peak_frontier, stats.depth, math.nan),)


def summary(stats: Stats) -> str:
    """The totals on one line."""
    peak, depth, factor = (
        " (inferred)" * (name in stats.inferred)
        for name in ("peak_frontier", "depth", "branching_factor")
    )
    return (
        f"states {stats.states:,} · expansions {stats.expansions:,} · "
        f"duplicates {stats.duplicates:,} · peak frontier {stats.peak_frontier:,}{peak} · "
        f"depth {stats.depth:,}{depth} · "
        f"effective branching factor {stats.branching_factor:.2f}{factor} · "
        f"{plots.duration(stats.seconds)}"
    )


def stats_dataframe(stats: Stats) -> "DataFrame":
    """One row for each sample. The solver's rows also count states by the number of deals left."""
    from pandas import DataFrame

    rows = []
    for sample in course_of(stats):
        row = sample._asdict()
        by_stage = row.pop("states_by_stage")
        del row["best_line"]
        so_far = replace(stats, states=sample.states, depth=sample.depth)
        row["branching_factor"] = so_far.branching_factor
        if stats.inferred:
            row["inferred"] = ", ".join(name.removeprefix("peak_") for name in stats.inferred)
        rows.append(row | {f"states_{left}_deals_left": n for left, n in enumerate(by_stage)})
    return DataFrame(rows).rename_axis("sample")


def plot_stats(stats: Stats, *, title: str, ax: "Axes | None" = None) -> "Figure":
    """Work, frontier, best estimate and depth during a search, and the solver's work by stage."""
    course = course_of(stats)
    note = summary(stats).replace(" · depth", "\ndepth")  # One line may be wider than the figure.
    columns = 3 if stats.stages else 2
    figure, panels = plots.new_panels(title, (2, columns), size=(9.6, 5.6), note=note, ax=ax)
    above, below = panels[:columns], panels[columns:]
    _work(above[0], course)
    best = ("Best score so far", "points") if stats.stages else ("Best h so far", "estimated cost")
    frontier, depth = (" (inferred)" * (n in stats.inferred) for n in ("peak_frontier", "depth"))
    _counter(above[1], course, "frontier", f"Frontier{frontier}", "states waiting")
    _counter(below[0], course, "best", *best)
    _counter(below[1], course, "depth", f"Depth{depth}", "moves from the start")
    if stats.stages:
        _stage_course(above[2], course)
        _stage_totals(below[2], stats)
    return figure


def _dots(course: tuple[Sample, ...]) -> str:
    """A line through very few samples needs its points marked, and one sample has no line."""
    return "o" if len(course) < 12 else ""


def _work(axes: "Axes", course: tuple[Sample, ...]) -> None:
    unit, scale = ("s", 1) if course[-1].seconds >= 1 else ("ms", 1000)
    times = [sample.seconds * scale for sample in course]
    for field, name, colour, dashes in _WORK:
        counts = [getattr(sample, field) for sample in course]
        axes.plot(times, counts, color=colour, ls=dashes, marker=_dots(course), ms=3, label=name)
    plots.dress(axes, "Work done", x=f"time ({unit})", y="count")
    plots.count_ticks(axes.yaxis)
    plots.legend(axes, loc="upper left")
    axes.set(xlim=(0, None), ylim=(0, None))


def _counter(axes: "Axes", course: tuple[Sample, ...], field: str, title: str, unit: str) -> None:
    values = [getattr(sample, field) for sample in course]
    values = [value if math.isfinite(value) else math.nan for value in values]
    expansions = [sample.expansions for sample in course]
    axes.plot(expansions, values, color=plots.BLUE, marker=_dots(course), ms=3)
    plots.dress(axes, title, x="expansions", y=unit)
    plots.count_ticks(axes.xaxis)
    axes.set_xlim(0, None)
    if field != "best":
        plots.count_ticks(axes.yaxis)
        axes.set_ylim(0, 1.05 * max(1, *values))
    elif all(map(math.isnan, values)):
        axes.set_yticks([])
        axes.text(
            0.5, 0.5, "none recorded", color=plots.MUTED, transform=axes.transAxes, ha="center"
        )


def _stage_course(axes: "Axes", course: tuple[Sample, ...]) -> None:
    staged = [sample for sample in course if sample.states_by_stage]
    counts = list(zip(*(sample.states_by_stage for sample in staged), strict=True))
    used = [left for left in reversed(range(len(counts))) if counts[left][-1]]
    plots.dress(axes, "States by stage", x="expansions", y="states made")
    if used:
        axes.stackplot(
            [sample.expansions for sample in staged],
            [counts[left] for left in used],
            colors=[plots.STAGE_COLOURS[left] for left in used],
            labels=[f"{left} deal{'' if left == 1 else 's'} left" for left in used],
        )
        plots.legend(axes, loc="upper left", reverse=True)
    plots.count_ticks(axes.xaxis)
    plots.count_ticks(axes.yaxis)
    axes.set_xlim(0, None)


def _stage_totals(axes: "Axes", stats: Stats) -> None:
    stages = sorted(stats.stages, reverse=True)
    for place, (field, name, colour, _) in enumerate(_WORK, -1):
        lefts = [index + 0.27 * place for index in range(len(stages))]
        axes.bar(lefts, [getattr(stage, field) for stage in stages], 0.25, color=colour, label=name)
    plots.dress(axes, "Work by stage", x="deals left in the stock", y="count")
    axes.set_xticks(range(len(stages)), [str(stage.deals_left) for stage in stages])
    axes.grid(False, axis="x")
    axes.margins(y=0.4)
    plots.count_ticks(axes.yaxis)
    plots.legend(axes, loc="best")

"""The figure of an assessment."""

from itertools import accumulate
from typing import TYPE_CHECKING

from ...render import plots

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

    from .results import Assessment

_NUMBERED_MISTAKES = 3


def plot_assessment(report: "Assessment", title: str, note: str, ax: "Axes | None") -> "Figure":
    figure, (above, below) = plots.new_panels(title, (2, 1), size=(7.6, 5.2), note=note, ax=ax)
    _chances(above, report)
    _totals(below, report)
    for axes in (above, below):
        axes.set_xlim(0, max(1, len(report.costs)) * 1.01)
        plots.count_ticks(axes.xaxis)
    return figure


def _chances(axes: "Axes", report: "Assessment") -> None:
    plots.dress(axes, "The coach's chance to win", x="moves made", y="chance (%)")
    chances, mistakes = [100 * chance for chance in report.chances], report.mistakes
    axes.plot(chances, color=plots.BLUE, marker="" if report.costs else "o")
    axes.set_ylim(-3, 103)
    if mistakes:
        heights = [chances[number] for number in mistakes]
        axes.scatter(mistakes, heights, color=plots.ORANGE, zorder=3, label="after a mistake")
        plots.legend(axes, loc="best")
    for number in mistakes[:_NUMBERED_MISTAKES]:
        place = number, chances[number]
        axes.annotate(
            f"{number:,}", place, (4, 5), textcoords="offset points", color=plots.INK, fontsize=8
        )


def _totals(axes: "Axes", report: "Assessment") -> None:
    plots.dress(axes, "Skill and luck, added up", x="moves made", y="change in chance (points)")
    luck = [100 * total for total in accumulate(report.luck, initial=0.0)]
    costs = [-100 * total for total in accumulate(report.costs, initial=0.0)]
    axes.axhline(0, color=plots.GREY, lw=0.8)
    axes.plot(luck, color=plots.PURPLE, ls="--", label="luck of the cards")
    axes.plot(costs, color=plots.ORANGE, label="cost of the choices")
    plots.legend(axes, loc="best")

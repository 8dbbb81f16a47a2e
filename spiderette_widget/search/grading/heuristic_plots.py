"""A heuristic against the true costs."""

from collections import Counter
from collections.abc import Sequence
from math import inf, isfinite
from typing import TYPE_CHECKING, NamedTuple

from ...render import plots
from ...wording import counted

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure


class Estimate(NamedTuple):
    """`cost` is that of a line to a goal, and `exact` says that none is cheaper."""

    cost: float
    h: float
    exact: bool
    too_high: bool


def plot_estimates(estimates: Sequence[Estimate], name: str, ax: "Axes | None") -> "Figure":
    drawn = Counter(each for each in estimates if each.cost < inf and isfinite(each.h))
    note = "A larger mark stands for more states."
    if left := len(estimates) - drawn.total():
        note += f"\nNot drawn: {counted(left, 'state')} with no known line or an infinite h."
    figure, (axes,) = plots.new_panels(name, size=(5.6, 4.8), note=note, ax=ax)
    plots.dress(axes, "Estimates against true costs", x="true cost to a goal, h*", y="estimate, h")
    top, most = max((each.cost for each in drawn), default=1), max(drawn.values(), default=1)
    axes.plot([0, top], [0, top], color=plots.GREY, lw=1, label="h = h*")
    for words, exact, too_high in (
        ("h ≤ h*", True, False),
        ("h too high", True, True),
        ("h* is at most this", False, False),
        ("h too high, and h* is at most this", False, True),
    ):
        if own := [each for each in drawn if each[2:] == (exact, too_high)]:
            colour = plots.ORANGE if too_high else plots.BLUE
            axes.scatter(
                [each.cost for each in own],
                [each.h for each in own],
                [14 + 90 * (drawn[each] - 1) / most for each in own],
                marker="^" if too_high else "o",
                fc=colour if exact else "none",
                ec=colour,
                label=words,
            )
    if all(each.cost % 1 == each.h % 1 == 0 for each in drawn):
        plots.count_ticks(axes.xaxis)
        plots.count_ticks(axes.yaxis)
    plots.legend(axes, loc="best")
    return figure

"""The figure of a survey."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np
from matplotlib.ticker import LogLocator

from ...render import plots
from ...solver.verdicts import Verdict
from .outcomes import Outcome, Settings

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_COLOURS = {Verdict.WINNABLE: plots.BLUE, Verdict.LOST: plots.ORANGE, Verdict.UNKNOWN: plots.GREY}

States = dict[Verdict, list[int]]


def plot_survey(
    outcomes: Sequence[Outcome], settings: Settings, title: str, note: str, ax: "Axes | None"
) -> "Figure":
    figure, panels = plots.new_panels(title, (1, 3), size=(10.2, 3.7), note=note, ax=ax)
    effort, lengths, shares = panels
    states = {v: [one.states for one in outcomes if one.verdict is v] for v in Verdict}
    fewest = max(1, min((one.states for one in outcomes), default=1))
    span = fewest / 1.5, max(settings.max_states, fewest * 10) * 1.001
    _effort(effort, states, span)
    _lengths(lengths, [one.moves for one in outcomes if one.moves is not None], settings.shorten)
    _shares(shares, states, span[0], settings.max_states)
    for axes in (effort, shares):
        axes.set_xscale("log")
        axes.set_xlim(*span)
        if span[1] / span[0] < 100:
            axes.xaxis.set_major_locator(LogLocator(subs=(1, 2, 5)))
        axes.xaxis.set_major_formatter(lambda value, _: plots.short_count(value))
        axes.minorticks_off()
    return figure


def _effort(axes: "Axes", states: States, span: tuple[float, float]) -> None:
    plots.dress(axes, "Effort", x="states searched", y="deals")
    axes.hist(
        list(states.values()),
        bins=np.geomspace(*span, 31).tolist(),
        stacked=True,
        color=list(_COLOURS.values()),
        label=[f"{verdict} ({len(counts):,})" for verdict, counts in states.items()],
    )
    axes.set_ylim(0, max(1, axes.get_ylim()[1] * 1.25))
    plots.count_ticks(axes.yaxis)
    plots.legend(axes, loc="upper right")


def _lengths(axes: "Axes", moves: list[int], shortened: bool) -> None:
    title = "Winning lines, shortened" if shortened else "Winning lines, as found"
    plots.dress(axes, title, x="moves", y="deals")
    if moves:
        width = (max(moves) - min(moves)) // 30 + 1
        edges = np.arange(min(moves) - 0.5, max(moves) + width, width)
        axes.hist(moves, bins=edges.tolist(), color=plots.BLUE)
        axes.set_ylim(0, axes.get_ylim()[1] * 1.15)
        middle = float(np.median(moves))
        axes.axvline(middle, color=plots.INK, ls=":", lw=1, label=f"median {middle:g}")
        plots.legend(axes, loc="upper right")
    plots.count_ticks(axes.xaxis)
    plots.count_ticks(axes.yaxis)


def _shares(axes: "Axes", states: States, fewest: float, max_states: int) -> None:
    plots.dress(axes, "Share solved within a budget", x="budget (states)", y="share of deals (%)")
    budgets = np.geomspace(fewest, max_states, 300)
    total = sum(map(len, states.values())) or 1
    won, lost = (
        100 * np.searchsorted(np.sort(states[verdict]), budgets, side="right") / total
        for verdict in (Verdict.WINNABLE, Verdict.LOST)
    )
    axes.plot(budgets, won + lost, color=plots.ORANGE, ls="--", label="won or proven lost")
    axes.plot(budgets, won, color=plots.BLUE, label="won")
    axes.set_ylim(0, 102)
    plots.legend(axes, loc="best")

"""A search as figures, one for each step, in which nothing changes its place."""

from collections.abc import Iterator
from itertools import groupby
from typing import TYPE_CHECKING

import numpy as np

from ..errors import OptionError
from ..render import plots
from ..render.pages import number
from ..search.tracing.stories import walk_columns
from ..search.tracing.traces import Trace
from ..search.tracing.tree_plots import plot_tree
from ..search.tracing.tree_scenes import Scene, earlier, scene_of

if TYPE_CHECKING:
    from matplotlib.figure import Figure

MOST_FRAMES = 80
_MOST_NODES = 40


def figures_of(run: Trace) -> Iterator["Figure"]:
    """A local search's values, the map of a graph or a grid, or else the tree.

    A figure may be drawn on again for the next step, so use each before asking for another.
    """
    steps = np.unique(np.linspace(0, run.record.steps, MOST_FRAMES).round().astype(int)).tolist()
    if run.kind == "local":
        yield from _values(run, steps)
        return
    try:
        first = run.plot_map(0)
    except OptionError:
        yield from _trees(run)
        return
    yield first
    yield from map(run.plot_map, steps[1:])


def _values(run: Trace, steps: list[int]) -> Iterator["Figure"]:
    """The whole walk, pale after the step."""
    figure, values = run.plot(), walk_columns(run.record)["value"]
    axes = figure.axes[0]
    figure.draw_without_rendering()
    figure.set_layout_engine("none")
    axes.set_autoscale_on(False)
    end = axes.get_xlim()[1]
    for step in steps:
        veil = axes.axvspan(step, end, color=plots.PAPER, alpha=0.85, lw=0, zorder=2.2)
        dot = axes.scatter([step], [values[step]], 40, plots.INK, zorder=3)
        title = (
            f"Step {step:,} of {steps[-1]:,}: the value held is {number(round(values[step], 4))}"
        )
        plots.dress(axes, title, x=axes.get_xlabel(), y=axes.get_ylabel())
        yield figure
        veil.remove()
        dot.remove()


def _trees(run: Trace) -> Iterator["Figure"]:
    """The first steps, for as long as the tree fits. Each pass has a layout of its own."""
    scenes: list[Scene] = []
    for step in range(min(run.record.steps + 1, MOST_FRAMES)):
        try:
            scenes.append(scene_of(run, step, True, _MOST_NODES))
        except OptionError:
            break
    cut = f"The animation ends after step {len(scenes) - 1}, as a picture holds no more."
    for _, group in groupby(range(len(scenes)), key=lambda step: min(scenes[step].boxes)):
        steps = list(group)
        last = scenes[steps[-1]]
        last.notes.extend([cut] * (len(scenes) <= run.record.steps))
        among = [earlier(run, last, step) for step in steps]
        yield from (plot_tree(scene, among=among) for scene in among)

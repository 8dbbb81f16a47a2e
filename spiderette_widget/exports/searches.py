"""A search as figures, one for each step, in which nothing changes its place."""

from collections.abc import Iterator
from itertools import groupby
from typing import TYPE_CHECKING

import numpy as np

from ..errors import OptionError
from ..search.tracing.traces import Trace
from ..search.tracing.tree_plots import plot_tree
from ..search.tracing.tree_scenes import Scene, earlier, scene_of

if TYPE_CHECKING:
    from matplotlib.figure import Figure

MOST_FRAMES = 80
_MOST_NODES = 40


def figures_of(run: Trace) -> Iterator["Figure"]:
    """The map of a graph or a grid, at evenly spaced steps if there are many, or else the tree."""
    try:
        first = run.plot_map(0)
    except OptionError:
        yield from _trees(run)
        return
    yield first
    steps = np.unique(np.linspace(0, run.record.steps, MOST_FRAMES).round().astype(int))
    yield from map(run.plot_map, steps[1:].tolist())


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

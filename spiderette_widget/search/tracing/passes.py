"""The passes of a search that starts again, and the bound of each."""

from collections.abc import Sequence
from math import inf

import numpy as np

from ...render.pages import number
from ..costs import exceeds
from .records import NEVER, Pass, SearchHistory


def passes_of(record: SearchHistory, roots: Sequence[int]) -> tuple[Pass, ...]:
    firsts = record.made[list(roots)].tolist()
    lasts = [step - 1 for step in firsts[1:]] + [record.steps]
    lasts = list(map(max, firsts, lasts))
    expanded = record.expanded < NEVER
    depths = np.zeros(len(roots), int)
    np.maximum.at(depths, record.pass_index[expanded], record.depth[expanded])
    mark = " (inferred)" * (record.frontier == "inferred")
    labels = [bound + mark for bound in _bounds(record, roots, depths.tolist())]
    labels = labels or [f"to step {last:,}" for last in lasts]
    return tuple(map(Pass, roots, firsts, lasts, depths.tolist(), labels))


def _bounds(record: SearchHistory, roots: Sequence[int], depths: list[int]) -> list[str]:
    """Each pass's bound, or none at all if the nodes that were dropped fit no kind of bound."""
    dropped, f = record.dropped, record.g + record.h
    within = record.pass_index[dropped]
    admitted = record.expanded < NEVER
    if record.frontier != "inferred":
        admitted |= record.closed > record.made
    admitted[[*roots, *record.solution]] = True
    highest = np.full(len(roots), np.nan)
    np.fmax.at(highest, record.pass_index[admitted], f[admitted])
    by_f = bool(np.all(f[dropped] > highest[within]))
    limits = np.array(depths) + 1
    if len(roots) > 1:  # The last pass may end short of its bound.
        limits[-1] = max(limits[-1], limits[-2] + 1)
        if by_f and record.informed:
            raised = _lowest_cut_off(record, roots[-2], roots[-1], highest[-2])
            highest[-1] = max(highest[-1], raised) if raised < inf else highest[-1]
    by_depth = np.all(np.diff(limits) > 0) and np.all(record.depth[dropped] >= limits[within])
    # Where h is flat the two bounds drop the same nodes, but only one of them needs h.
    if by_depth and not (by_f and record.informed):
        return [f"depth ≤ {limit}" for limit in limits.tolist()]
    return [f"f ≤ {number(bound)}" for bound in highest.tolist()] if by_f else []


def _lowest_cut_off(record: SearchHistory, root: int, end: int, bound: float) -> float:
    """The lowest f past a pass's bound, a dearer way to a known state aside."""
    cheapest: dict[int, float] = {}
    lowest = inf
    columns = (column[root:end].tolist() for column in (record.state, record.g, record.h))
    for state, g, h in zip(*columns, strict=True):
        if g < cheapest.get(state, inf):
            cheapest[state] = g
            if exceeds(g + h, bound):
                lowest = min(lowest, g + h)
    return lowest

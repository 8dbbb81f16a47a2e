"""The record of a local search or a game search, whose steps are events and not expansions."""

from collections.abc import Sequence
from math import nan
from typing import Any

import numpy as np

from ...solver.verdicts import Stats
from .logs import Log
from .records import NEVER, Kind, Note, Pass, SearchHistory
from .tapes import Event


class Story:
    """Nodes and notes are added at the latest step. A root begins a pass."""

    def __init__(self, start: Any) -> None:
        self.parent, self.made, self.depth = [-1], [0], [0]
        self.states, self.moves = [start], [None]
        self.order: list[int] = []
        self.notes: list[Note] = []
        self.unvisited: list[int] = []
        self.roles: dict[int, str] = {}
        self.probabilities: dict[int, float] = {}

    def add(self, parent: int, move: Any, state: Any, step: int) -> int:
        self.parent.append(parent)
        self.made.append(step)
        self.depth.append(self.depth[parent] + 1 if parent >= 0 else 0)
        self.states.append(state)
        self.moves.append(move)
        return len(self.parent) - 1

    def note(self, node: int, event: str, value: Any, figures: dict[str, float]) -> None:
        number = nan if value is None else float(value)
        self.notes.append(Note(len(self.order), node, event, number, figures))

    def history(self, kind: Kind, solution: Sequence[int] = ()) -> SearchHistory:
        """Nodes are numbered anew, in the order made."""
        old = np.argsort(self.made, kind="stable")
        size, steps = len(old), len(self.order)
        new = np.full(size + 1, -1, np.int32)
        new[old] = np.arange(size)
        parent, made = new[np.array(self.parent)[old]], np.array(self.made, np.int32)[old]
        depth, renumbered = np.array(self.depth, np.int32)[old], new.tolist()
        dropped = np.isin(old, self.unvisited)
        roots, own = np.flatnonzero(parent < 0), np.arange(size, dtype=np.int32)
        pass_index = np.cumsum(parent < 0, dtype=np.int32) - 1
        firsts = made[roots].tolist()
        lasts = [*(first - 1 for first in firsts[1:]), steps]
        deepest = np.maximum.reduceat(depth, roots).tolist()
        blank, no, zeros = np.full(size, nan), np.zeros(size, bool), np.zeros(steps + 1, np.int32)
        return SearchHistory(
            parent=parent,
            move=np.where(parent < 0, np.int32(-1), own),
            state=own,
            g=blank,
            h=blank,
            depth=depth,
            pass_index=pass_index,
            made=made,
            expanded=np.where(dropped, np.int32(NEVER), made),
            closed=made,
            duplicate_of=np.full(size, -1, np.int32),
            dropped=dropped,
            guessed=no,
            inferred=no,
            priority=blank,
            tie=np.zeros(size),
            order=new[np.array(self.order, int)],
            frontier_size=zeros,
            states_made=np.cumsum(np.bincount(made[~dropped], minlength=steps + 1), dtype=np.int32),
            duplicates=zeros,
            best_h=np.full(steps + 1, nan),
            passes=tuple(map(Pass, roots.tolist(), firsts, lasts, deepest, [""] * len(roots))),
            solution=tuple(renumbered[node] for node in solution),
            added=0,
            frontier="inferred",
            informed=False,
            states=[self.states[node] for node in old.tolist()],
            moves=[self.moves[node] for node in old.tolist()],
            variants={},
            backward=no,
            kind=kind,
            notes=[Note(note[0], renumbered[note[1]], *note[2:]) for note in self.notes],
            roles={renumbered[node]: role for node, role in self.roles.items()},
            probabilities={renumbered[node]: p for node, p in self.probabilities.items()},
        )


def walk_record(
    log: Log, events: Sequence[Event], expansions: int, seconds: float
) -> tuple[SearchHistory, Stats]:
    """Step 0 is the first start or generation. A search that notes neither began at the start."""
    first = events[0]
    if first[0] in ("start", "generation"):
        events = events[1:]
    else:
        first = ("start", log.start, nan, {})
    story, current, height = Story(first[1]), 0, first[2]
    story.note(0, first[0], first[2], first[3])
    for event, state, value, figures in events:
        node = current
        if event != "stay":
            node = story.add(-1 if event == "start" else node, "", state, len(story.order) + 1)
        story.order.append(node)
        story.note(node, "worse" if event == "accept" and value < height else event, value, figures)
        if event == "reject":
            story.unvisited.append(node)
        else:
            current, height = node, value
    states = len(set(story.states))
    stats = Stats(states, expansions, len(story.states) - states, 0, max(story.depth), seconds)
    return story.history("local"), stats


def walk_columns(record: SearchHistory) -> dict[str, Any]:
    """For each step of a local search: the value held, the best so far, and its figures."""
    tried = np.array([note.value for note in record.notes])
    is_held = np.array([note.event != "reject" for note in record.notes])
    value = tried[np.maximum.accumulate(np.where(is_held, np.arange(len(tried)), 0))]
    names = dict.fromkeys(name for note in record.notes for name in note.figures)
    own = {name: [float(note.figures.get(name, nan)) for note in record.notes] for name in names}
    fixed = {"value": value, "best": np.fmax.accumulate(value)}
    return fixed | own | fixed

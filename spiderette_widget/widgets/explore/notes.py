"""What an algorithm noted of its nodes, packed for `js/explore/notes.js`."""

from math import nan
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...search.tracing.records import SearchHistory
from ...search.tracing.stories import walk_columns
from .packing import Data, pack

_BOUNDS = ["", "≥", "≤", "≈"]
_ROLES = ["", "max", "min", "chance", "roll", "leaf"]
_MOST_FIGURES = 6


def pack_notes(record: SearchHistory, index: NDArray[Any]) -> Data:
    """`index` has each node's number as drawn, or -1."""
    notes = record.notes
    events = sorted({note.event for note in notes})
    names = list(dict.fromkeys(name for note in notes for name in note.figures))[:_MOST_FIGURES]
    rows = pack(
        "i4",
        step=[note.step for note in notes],
        node=index[np.array([note.node for note in notes], int)],
        event=[events.index(note.event) for note in notes],
        bound=[_BOUNDS.index(note.bound) for note in notes],
    ) | pack("f8", value=[note.value for note in notes])
    figures = {name: [float(note.figures.get(name, nan)) for note in notes] for name in names}
    data: Data = {"rows": rows, "figures": pack("f8", **figures), "events": events}
    walk = {"walk": pack("f8", **walk_columns(record))} if record.kind == "local" else {}
    return {"noted": data | {"bounds": _BOUNDS}, "roles": _ROLES} | walk


def pack_roles(record: SearchHistory, drawn: NDArray[np.intp]) -> Data:
    """The columns that only the nodes of a game have."""
    if record.kind != "game":
        return {}
    nodes = drawn.tolist()
    roles = pack("i4", role=[_ROLES.index(record.roles.get(node, "")) for node in nodes])
    return roles | pack("f4", probability=[record.probabilities.get(node, nan) for node in nodes])

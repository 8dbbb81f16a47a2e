"""The tree of a trace, cut down to what a browser can hold, and packed for it."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...render.pages import move_text
from ...search.tracing.records import NEVER, SearchHistory
from .notes import pack_notes, pack_roles
from .packing import Data, caption, pack, sendable

MOST_WITH_DUPLICATES = 50_000
"""In a larger tree, the duplicates that were thrown away at once are only counted."""

MOST_NODES = 250_000
_LABEL_CHARACTERS = 40


def choose_nodes(record: SearchHistory) -> tuple[NDArray[np.intp], NDArray[np.int32], int]:
    """The nodes to draw, the step from which each pass lacks some, and the duplicates left out.

    Passes share the limit evenly, each keeping its earliest nodes. The solution is always kept.
    """
    kept = np.ones(len(record.parent), bool)
    if len(kept) > MOST_WITH_DUPLICATES:
        kept = (record.duplicate_of < 0) | (record.closed > record.made) | (record.expanded < NEVER)
    kept[list(record.solution)] = True
    duplicates = int((~kept).sum())

    candidates = np.flatnonzero(kept)
    passes = record.pass_index[candidates]
    place = np.arange(len(candidates)) - np.searchsorted(passes, passes)
    share = max(1, int(np.searchsorted(np.bincount(place).cumsum(), MOST_NODES, "right")))
    kept[candidates[place >= share]] = False
    kept[list(record.solution)] = True
    cuts = np.full(len(record.passes), NEVER, np.int32)
    cuts[passes[place == share]] = record.made[candidates[place == share]]
    return np.flatnonzero(kept), cuts, duplicates


def pack_tree(record: SearchHistory) -> tuple[NDArray[np.intp], Data]:
    """The record's numbers of the nodes that are drawn, and the data, which numbers them anew."""
    drawn, cuts, left_out = choose_nodes(record)
    # The extra last place makes -1, which is no node, stay -1.
    index = np.full(len(record.parent) + 1, -1)
    index[drawn] = np.arange(len(drawn))
    parent, strays = _parents(record, drawn, index)
    f_name, f = record.evaluation()
    kind: str = record.frontier
    if kind == "priority" and np.isnan(record.priority[record.closed > record.made]).any():
        kind = "unread"
    queued = ~np.isnan(record.priority)
    by_h = record.tie.any() and np.array_equal(record.tie[queued], record.h[queued])
    moves, labels = _labels(record, drawn)
    in_hand = np.append(0, record.order)
    counts = {"left_out": left_out, "added": record.added, "strays": strays}
    notes = [caption(key, count=count) for key, count in counts.items() if count]
    if record.kind == "game" and all(note.event == "leaf" for note in record.notes):
        notes.append(caption("unnoted"))
    return drawn, pack_notes(record, index) | {
        "kind": record.kind,
        "meeting": index[list(record.meeting)].tolist(),
        "nodes": pack(
            "i4",
            parent=parent,
            move=moves,
            made=record.made[drawn],
            expanded=record.expanded[drawn],
            left=record.closed[drawn],
            repeat=index[record.duplicate_of[drawn]] + 1,
            doubt=(record.guessed + 2 * record.inferred)[drawn],
            backward=record.backward[drawn],
            leaving=_leaving(record, kind, drawn),
        )
        | pack("f4", g=record.g[drawn], h=record.h[drawn], f=f[drawn])
        | pack_roles(record, drawn),
        "steps": pack(
            "i4",
            node=index[in_hand],
            depth=record.depth[in_hand],
            doubt=record.inferred[in_hand],
            frontier=record.frontier_size,
            states=record.states_made,
            duplicates=record.duplicates,
        )
        | pack("f4", best=record.best_h, f=f[in_hand]),
        "moves": labels,
        "passes": _passes(record, index, cuts),
        "solution": index[list(record.solution)].tolist(),
        "frontier": {"name": record.frontier, "order": caption(kind, f=f_name, by_h=bool(by_h))},
        "f": f_name,
        "notes": notes,
    }


def _parents(
    record: SearchHistory, drawn: NDArray[np.intp], index: NDArray[Any]
) -> tuple[NDArray[Any], int]:
    """A node with no drawn parent in its pass hangs from the root, unless it is a goal's root."""
    roots = index[[each.root for each in record.passes]]
    root = roots[record.pass_index[drawn]]
    parent = index[record.parent[drawn]]
    tops = (record.backward & (record.parent < 0))[drawn]
    tops[roots] = True
    strays = int((parent < root).sum() - tops.sum())
    parent = np.where(tops, -1, np.maximum(parent, root))
    return parent, strays


def _leaving(record: SearchHistory, kind: str, drawn: NDArray[np.intp]) -> NDArray[np.intp]:
    """The drawn nodes in an order in which, at any step, those on the frontier would leave it."""
    if kind in ("inferred", "unread"):
        return record.later_ranks()[drawn].argsort()
    return np.lexsort((record.tie[drawn], np.nan_to_num(record.priority[drawn])))


def _labels(record: SearchHistory, drawn: NDArray[np.intp]) -> tuple[NDArray[np.intp], list[str]]:
    used, moves = np.unique(record.move[drawn], return_inverse=True)
    texts = (move_text(record.moves[move]) if move >= 0 else "?" for move in used.tolist())
    return moves, [sendable(short(text)) for text in texts]


def short(text: str) -> str:
    return text if len(text) <= _LABEL_CHARACTERS else text[: _LABEL_CHARACTERS - 1] + "…"


def _passes(record: SearchHistory, index: NDArray[Any], cuts: NDArray[np.int32]) -> list[Data]:
    return [
        {
            "root": int(index[each.root]),
            "first": each.first_step,
            "last": each.last_step,
            "cut": cut,
            "label": each.label,
        }
        for each, cut in zip(record.passes, cuts.tolist(), strict=True)
    ]

"""What a figure of a trace's tree shows at one step, in words and numbers."""

import math
from collections import defaultdict
from typing import TYPE_CHECKING, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...errors import OptionError, check_bool, check_int
from ...game.walks import check_step
from ...render.pages import move_text, number
from ...render.plots import label
from ...rules.positions import Position
from ...wording import counted
from .records import NEVER, SearchHistory

if TYPE_CHECKING:
    from .traces import Trace

Role = Literal[
    "expanded", "frontier", "duplicate", "dropped", "goal", "added", "folded", "visited", "pruned"
]

MOST_NODES = 400
_MOST_LEAVES = 2
_SIGNS = {
    "max": "▲",
    "min": "▼",
    "chance": "●",
    "roll": "●",
    "alpha": "\N{GREEK SMALL LETTER ALPHA}",
    "beta": "β",
}
_NAME_CHARACTERS = 22


class Box(NamedTuple):
    parent: int
    name: str
    move: str
    values: list[str]
    role: Role
    order: int | None
    on_line: bool
    guessed: bool


class Scene(NamedTuple):
    title: str
    boxes: dict[int, Box]
    notes: list[str]
    frontier_is_inferred: bool


def scene_of(run: "Trace", step: int | None, duplicates: bool, max_nodes: int) -> Scene:
    record = run.record
    max_nodes = check_int("max_nodes", max_nodes, 1, MOST_NODES)
    shown = np.ones(len(record.parent), bool)
    if not check_bool("duplicates", duplicates):
        shown = (record.duplicate_of < 0) | (record.closed > record.made)
        shown[[*record.order, *record.solution]] = True
    wanted = record.steps if step is None else check_step(step, record.steps + 1)
    meaning, f = record.evaluation()
    at, notes = wanted, []
    if (chosen := _choose(record, shown, at, f, max_nodes)) is None:
        if step is not None:
            raise OptionError(
                f"the tree at step {wanted:,} does not fit in {counted(max_nodes, 'node')}: "
                f"choose an earlier step, or raise max_nodes, to {MOST_NODES} at most"
            )
        notes.append("Later steps need a larger max_nodes.")
        at = min(at, max_nodes)
        while (chosen := _choose(record, shown, at, f, max_nodes)) is None:
            at -= 1
    nodes, folded = chosen
    present = set(nodes)
    boxes = {node: _box(record, node, at, f[node], present) for node in nodes}
    for parent, leaves in folded.items():
        boxes |= _folded_box(record, parent, leaves, at)
    if record.kind == "game":
        notes.append("▲ MAX, ▼ MIN, ● chance. Values are MAX's, and ≥ or ≤ marks a bound.")
    if record.informed or meaning == "priority":
        notes.append("f is the priority." if meaning == "priority" else f"f = {meaning}.")
    if any(note.event == "forget" and note.step < at for note in record.notes):
        notes.append("→ backs a value up from a forgotten branch, which then waits as a new box.")
    if record.inferred[nodes].any():
        notes.append("≈ marks a value that rests on a parent that is not known.")
    if not duplicates:
        notes.append("Duplicates that led nowhere are not drawn.")
    return Scene(_title(run, at), boxes, notes, record.frontier == "inferred")


def earlier(run: "Trace", scene: Scene, step: int) -> Scene:
    """A scene at an earlier step of its pass, with the same leaves folded."""
    record = run.record
    f, nodes = record.evaluation()[1], _nodes_at(record, np.ones(len(record.parent), bool), step)
    present = set(scene.boxes).intersection(nodes.tolist())
    boxes = {node: _box(record, node, step, f[node], present) for node in sorted(present)}
    rest = np.setdiff1d(nodes, list(present))
    for parent in np.unique(record.parent[rest]).tolist():
        boxes |= _folded_box(record, parent, rest[record.parent[rest] == parent].tolist(), step)
    return scene._replace(title=_title(run, step), boxes=boxes)


def _folded_box(record: SearchHistory, parent: int, leaves: list[int], step: int) -> dict[int, Box]:
    """Numbered past every node, so that it comes after its siblings."""
    waiting = f"{sum(record.closed[leaves] > step):,} waiting"
    more = Box(parent, f"{len(leaves):,} more", "", [waiting], "folded", None, False, False)
    return {len(record.parent) + parent: more}


def _choose(
    record: SearchHistory, shown: NDArray[np.bool_], step: int, f: NDArray[np.float64], most: int
) -> tuple[list[int], dict[int, list[int]]] | None:
    """The nodes to draw, and by parent the leaves that share one box. None if that is too many."""
    nodes = _nodes_at(record, shown, step)
    if len(nodes) <= most:
        return nodes.tolist(), {}
    is_inner = (record.expanded[nodes] <= step) | ~np.isin(record.parent[nodes], nodes)
    if step == record.steps:
        is_inner |= np.isin(nodes, record.solution)
    if is_inner.sum() > most:
        return None
    rest, leaves = nodes[~is_inner], defaultdict(list)
    for node in rest[np.lexsort((f[rest], record.closed[rest] <= step))].tolist():
        leaves[int(record.parent[node])].append(node)
    for kept in range(_MOST_LEAVES, -1, -1):
        folded = {parent: own[kept:] for parent, own in leaves.items() if len(own) > kept + 1}
        drawn = np.setdiff1d(nodes, [node for own in folded.values() for node in own])
        if len(drawn) + len(folded) <= most:
            return drawn.tolist(), folded
    return None


def _pass_at(record: SearchHistory, step: int) -> int:
    return int(record.pass_index[record.order[step - 1]]) if step else 0


def _nodes_at(record: SearchHistory, shown: NDArray[np.bool_], step: int) -> NDArray[np.intp]:
    in_pass = record.pass_index == _pass_at(record, step)
    if step == record.steps and record.solution:
        in_pass = record.pass_index == record.pass_index[record.solution[0]]
    return np.flatnonzero(shown & in_pass & (record.made <= step))


def _title(run: "Trace", step: int) -> str:
    record = run.record
    if record.kind != "line":
        return f"{run.name} after {step:,} of {counted(record.steps, 'step')}"
    title = f"{run.name} after {counted(record.steps, 'expansion')}"
    if step < record.steps:
        title = f"{run.name} after {step:,} of {counted(record.steps, 'expansion')}"
    elif run.cost is not None:
        title += f": {counted(len(run.moves), 'move')}, cost {number(run.cost)}"
    if len(record.passes) > 1:
        index = _pass_at(record, step)
        title += f" (pass {index + 1}, {record.passes[index].label})"
    return title


def _box(record: SearchHistory, node: int, step: int, f: float, present: set[int]) -> Box:
    state, parent = record.state_of(node), int(record.parent[node])
    move = move_text(record.moves[record.move[node]]) if parent >= 0 else ""
    name = move_text(state)
    if record.backward[node] and move == move_text(record.state_of(parent)):
        move = ""  # On a graph a move is named after its end, which is here the node above.
    if isinstance(state, tuple) and len(name) > _NAME_CHARACTERS:
        # Cut short, the boards of a sliding puzzle would look alike.
        name = name.replace(", ", ",")
    if isinstance(state, Position) or len(name) > 2 * _NAME_CHARACTERS:
        name = move or ("start" if record.state[node] == 0 else "?")
    if record.kind != "line":
        return _noted_box(record, node, step, parent if parent in present else -1, name, move)
    about = "≈" if record.inferred[node] else " "
    values = [f"g{about}{_short(record.g[node])}"]
    if record.informed and not math.isnan(record.h[node]):
        values.append(f"h {_short(record.h[node])}")
    if not math.isnan(f) and (record.informed or f == record.priority[node] != record.g[node]):
        kept = [n.value for n in record.notes if n.node == node and n.step < step]
        backed_up = "".join(f" → {_short(each)}" for each in kept[-1:] if not math.isnan(each))
        values.append(f"f{about}{_short(f)}{backed_up}")
    on_line = step == record.steps and node in record.solution
    return Box(
        parent if parent in present else -1,
        label(name, _NAME_CHARACTERS),
        "" if move == name else label(move, 12),
        values,
        _role(record, node, step, on_line),
        int(record.expanded[node]) if record.expanded[node] <= step else None,
        on_line,
        bool(record.guessed[node]),
    )


def _noted_box(
    record: SearchHistory, node: int, step: int, parent: int, name: str, move: str
) -> Box:
    notes = [
        n for n in record.notes if n.node == node and n.step <= step and not math.isnan(n.value)
    ]
    value = f"{notes[-1].bound} {_short(notes[-1].value)}".strip() if notes else ""
    shown = [
        f"{_SIGNS.get(key, key)} {_short(float(n))}"
        for key, n in (notes[-1].figures.items() if notes else ())
    ]
    if node in record.probabilities:
        move = f"{move} ({record.probabilities[node]:.2g})"
    role: Role = "dropped" if record.dropped[node] else "visited"
    if record.kind == "game":
        sign = _SIGNS.get(record.roles.get(node, ""), "")
        name, role = ("…", "pruned") if record.dropped[node] else (f"{sign} {value}".strip(), role)
    else:
        shown.insert(0, value)
    on_line = step == record.steps and node in record.solution
    return Box(
        parent, label(name, _NAME_CHARACTERS), label(move, 12), shown, role, None, on_line, False
    )


def _role(record: SearchHistory, node: int, step: int, on_line: bool) -> Role:
    if on_line and node == record.solution[-1]:
        return "goal"
    if node >= len(record.parent) - record.added:
        return "added"
    if record.expanded[node] <= step:
        return "expanded"
    if record.closed[node] > step:
        return "frontier"
    is_duplicate = record.duplicate_of[node] >= 0 and record.expanded[node] == NEVER
    return "duplicate" if is_duplicate else "dropped"


def _short(value: float) -> str:
    return f"{value:.0f}" if 1_000 <= abs(value) < 1e7 else f"{value:.4g}".replace("inf", "∞")

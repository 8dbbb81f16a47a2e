"""A search as it is worked by hand: a row for each expansion."""

import re
from typing import Any

import numpy as np
import pandas as pd

from ...errors import OptionError, check_int
from ...render.pages import move_text, rounded
from ...rules.positions import Position
from .records import NOTED_F, SearchHistory

MOST_STEPS = 500


class StepTable(pd.DataFrame):
    """A DataFrame that shows its long cells whole, and keeps names as text in what it writes."""

    @property
    def _constructor(self) -> type["StepTable"]:
        return StepTable

    def __repr__(self) -> str:
        with pd.option_context("display.max_colwidth", None):
            return super().__repr__()

    def _repr_html_(self) -> Any:
        with pd.option_context("display.max_colwidth", None):
            return pd.DataFrame(self)._repr_html_()  # type: ignore[operator]

    def to_markdown(self, *args: Any, **options: Any) -> Any:
        escaped = pd.DataFrame(self).replace(re.compile(r"([\\|*_`<$])"), r"\\\1", regex=True)
        return escaped.to_markdown(*args, **{"disable_numparse": True, **options})

    def to_latex(self, *args: Any, **options: Any) -> Any:
        """The frontier wraps, so that the table fits a page."""
        if not options.get("columns"):
            widths = {"frontier": r"p{0.45\linewidth}", "explored": r"p{0.2\linewidth}"}
            columns = "".join(widths.get(name, "l") for name in self.columns)
            options.setdefault("column_format", "r" * options.get("index", True) + columns)
        plain = pd.DataFrame(self).rename_axis(index=None, columns=str(self.index.name or ""))
        plain = plain.replace({"≤": "at most", "≈": " about "}, regex=True)
        return plain.to_latex(*args, **{"escape": True, **options})


def step_table(record: SearchHistory, steps: int | None) -> StepTable:
    if steps is None and record.steps > MOST_STEPS:
        raise OptionError(
            f"the search took {record.steps:,} steps, and a table holds {MOST_STEPS} at most: "
            "ask for the first few, as in to_table(steps=20)"
        )
    last = MOST_STEPS if steps is None else check_int("steps", steps, 0, MOST_STEPS)
    last = min(last, record.steps)
    nodes = np.flatnonzero((record.made <= last) & (record.closed > record.made))
    meaning, f = record.evaluation()
    keys: list[Any] = [record.tie[nodes], np.nan_to_num(record.priority[nodes])]
    if record.frontier == "inferred":
        # A search that notes its scores takes the lowest next, whatever it does later.
        keys = [record.later_ranks()[nodes], *[f[nodes]] * bool(record.scores)]
    nodes = nodes[np.lexsort([nodes, *keys, record.backward[nodes]])]
    entries = {node: _entry(record, node, meaning, f[node]) for node in nodes.tolist()}

    def place(node: int) -> tuple[int, bool, int]:
        return record.pass_index[node], record.backward[node], record.state[node]

    rows = []
    explored: dict[int, dict[Any, str]] = {}
    cheapest: dict[Any, float] = {}
    for step, node in enumerate(record.order[:last].tolist(), 1):
        own = explored.setdefault(record.pass_index[node], {})
        own.setdefault(place(node), _name(record, node))
        waiting = nodes[(record.made[nodes] <= step) & (step < record.closed[nodes])].tolist()
        for each in (node, *waiting):
            cheapest[place(each)] = min(record.g[each], cheapest.get(place(each), np.inf))
        frontier = ", ".join(
            f"[{entries[each]}]" if record.g[each] > cheapest[place(each)] else entries[each]
            for each in waiting
        )
        mark = " (inferred)" * (record.frontier == "inferred" and bool(waiting))
        bound = record.passes[record.pass_index[node]].label
        rows.append((bound, _name(record, node), frontier + mark, ", ".join(own.values())))
    table = StepTable(
        rows,
        index=pd.RangeIndex(1, last + 1, name="step"),
        columns=["pass", "expanded", "frontier", "explored"],
    )
    return table if len(record.passes) > 1 else StepTable(table.drop(columns="pass"))


def _name(record: SearchHistory, node: int) -> str:
    """A card position is named after the line that leads to it."""
    state = record.state_of(node)
    if not isinstance(state, Position):
        return " ".join(move_text(state).split()) + " back" * bool(record.backward[node])
    moves = []
    while record.parent[node] >= 0:
        moves.append(move_text(record.moves[record.move[node]]))
        node = record.parent[node]
    return " ".join(moves[::-1]) or "start"


def _entry(record: SearchHistory, node: int, meaning: str, f: float) -> str:
    sign = "≈" if record.inferred[node] else "="
    figures = [f"g{sign}{rounded(record.g[node])}"]
    if record.informed and not record.backward[node]:
        figures.append(f"h={rounded(record.h[node])}")
    if meaning in ("priority", NOTED_F) or (record.informed and meaning == "g + h"):
        figures.append(f"f{sign}{rounded(f)}")
    return f"{_name(record, node)} ({' '.join(figures)})"

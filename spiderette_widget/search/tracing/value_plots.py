"""The course of a local search or a game search, as a figure and as a table."""

import textwrap
from typing import TYPE_CHECKING

from ...render import plots
from ...render.pages import move_text
from .records import SearchHistory
from .stories import walk_columns

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure
    from pandas import DataFrame

_MOST_MOVES = 10


def notes_dataframe(record: SearchHistory) -> "DataFrame":
    """A row for each event."""
    from pandas import DataFrame

    rows = [
        {"step": note.step, "event": note.event, "state": record.state_of(note.node)}
        | {"value": note.value}
        | ({"depth": record.depth[note.node], "bound": note.bound} if record.kind == "game" else {})
        | note.figures
        for note in record.notes
    ]
    return DataFrame(rows)


def plot_values(record: SearchHistory, title: str, summary: str, ax: "Axes | None") -> "Figure":
    small_print, notes = textwrap.fill(plots.label(summary, 240), 100), record.notes
    figure, (axes,) = plots.new_panels(title, size=(8, 4.2), note=small_print, ax=ax)
    if record.kind == "local":
        columns = walk_columns(record)
        plots.dress(axes, "The value held", x="step", y="value (higher is better)")
        axes.plot(columns["value"], color=plots.BLUE, lw=1.2, label="value")
        axes.plot(columns["best"], color=plots.PURPLE, ls="--", lw=1, label="best so far")
        if worse := [note.step for note in notes if note.event == "worse"]:
            values = columns["value"][worse]
            axes.scatter(worse, values, 12, plots.ORANGE, marker="v", label="a worse move taken")
        for number, each in enumerate(record.passes[1:]):
            axes.axvline(each.first_step, color=plots.GREY, ls=":", label="restart" * (not number))
    else:
        plots.dress(axes, "The value of each first move", x="step", y="value")
        for node in (record.parent == 0).nonzero()[0][:_MOST_MOVES]:
            if own := [note for note in notes if note.node == node and note.event != "rollout"]:
                steps, values = [note.step for note in own], [note.value for note in own]
                name = plots.label(move_text(record.moves[node]), 20) + " (a bound)" * bool(
                    own[-1].bound
                )
                axes.step(
                    [*steps, record.steps],
                    [*values, values[-1]],
                    ".-",
                    where="post",
                    markevery=[0],
                    label=name,
                )
    plots.count_ticks(axes.xaxis)
    if axes.get_legend_handles_labels()[0]:
        plots.legend(axes, loc="upper left", bbox_to_anchor=(1, 1))
        for text in axes.get_legend().get_texts():  # type: ignore[union-attr]
            text.set(**plots.PLAIN)
    return figure

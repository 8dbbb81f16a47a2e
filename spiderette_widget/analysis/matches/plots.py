"""The figure of a match."""

import math
from typing import TYPE_CHECKING, Any

from ...render import plots

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

    from .results import Match

_NAME_LENGTH = 18
_FIGURES: dict[str, Any] = {
    "textcoords": "offset points",
    "ha": "center",
    "color": plots.INK,
    "size": 8,
}


def plot_match(match: "Match", title: str, ax: "Axes | None") -> "Figure":
    first, *others = match.rates
    size = 8.8 if others else 5.6, 2.1 + 0.36 * len(match.rates)
    note = "Each line spans a 95% interval."
    figure, panels = plots.new_panels(title, (1, 2 if others else 1), size=size, note=note, ax=ax)
    plots.dress(panels[0], "Games won", x="share of deals (%)", y="player")
    rates = {name: (rate, *match.interval(name)) for name, rate in match.rates.items()}
    _intervals(panels[0], rates, plots.BLUE, "{:.1f}%")
    if others:
        heading = f"The lead of {plots.label(first, _NAME_LENGTH)}, deal by deal"
        plots.dress(panels[1], heading, x="difference in wins (points)", y="over")
        leads = {name: match.difference(first, name) for name in others}
        _intervals(panels[1], dict(leads), plots.PURPLE, "{:+.1f}")
    return figure


def _intervals(
    axes: "Axes", rows: dict[str, tuple[float, float, float]], colour: str, form: str
) -> None:
    axes.axvline(0, color=plots.GREY, lw=1)
    for row, shares in enumerate(rows.values()):
        value, low, high = (100 * share for share in shares)
        axes.plot([low, high], [row, row], color=colour, lw=2, solid_capstyle="butt")
        if math.isnan(value):
            continue
        axes.plot(value, row, "o", color=colour)
        axes.annotate(form.format(value), (value, row), (0, 6), **_FIGURES)
    names = [plots.label(name, _NAME_LENGTH) for name in rows]
    axes.set_yticks(range(len(rows)), names, **plots.PLAIN)
    axes.set_ylim(len(rows) - 0.5, -0.7)
    axes.margins(x=0.08)
    axes.grid(visible=False, axis="y")

"""What a saved notebook shows where the explorer cannot run."""

import math
import textwrap

from ...render import svg
from ...render.pages import number, state_text
from ...render.plots import label
from ...render.text import position_text
from ...rules.positions import Position
from ...solver.plots import course_of, summary
from ...solver.verdicts import Stats

_CURVES = (("frontier", "Frontier size"), ("best", "Best estimate"), ("depth", "Depth"))
_WIDTH, _HEIGHT = 300, 62
_CAPTION_CHARACTERS = 600


def still_text(caption: str, stats: Stats, start: object) -> str:
    shown = position_text(start) if isinstance(start, Position) else state_text(start)
    lines = [label(caption, _CAPTION_CHARACTERS), _figures(stats)]
    return "\n".join([*(textwrap.fill(line, 80) for line in lines), "From:", shown])


def still_svg(caption: str, stats: Stats, start: object) -> str:
    """The outcome, the figures, the start if it is a position, and the course of the search."""
    parts = [svg.table(start)] if isinstance(start, Position) else []
    if len(stats.course) > 1:
        curves = [_curve(stats, *curve) for curve in _CURVES]
        parts += [svg.stacked(*curves)] if parts else curves
    body = svg.beside(parts, gap=24) if parts else svg.Drawing(svg.WIDTH, 0, "")
    caption = label(caption, _CAPTION_CHARACTERS)
    heading = svg.paragraph(caption, size=14, bold=True, width=body.width)
    figures = svg.paragraph(_figures(stats), size=12, width=body.width)
    return svg.document(svg.stacked(heading, figures, body), caption)


def _figures(stats: Stats) -> str:
    """A local search or a game search has no frontier, and records no course."""
    if stats.course or stats.peak_frontier:
        return summary(stats)
    return f"states {stats.states:,} · expansions {stats.expansions:,}"


def _curve(stats: Stats, field: str, title: str) -> svg.Drawing:
    if {"frontier": "peak_frontier"}.get(field, field) in stats.inferred:
        title += " (inferred)"
    known = [(sample.expansions, getattr(sample, field)) for sample in course_of(stats)]
    known = [(x, y) for x, y in known if math.isfinite(y)] or [(0, 0)]
    low, high = min(y for _, y in known), max(y for _, y in known)
    across, up = _WIDTH / max(1, stats.expansions), _HEIGHT / (high - low or 1)
    points = " ".join(f"{x * across:.0f},{_HEIGHT - (y - low) * up:.0f}" for x, y in known)
    plot = (
        f'<path d="M0 0V{_HEIGHT}H{_WIDTH}" fill="none" stroke="{svg.CHALK}" opacity=".5"/>'
        f'<polyline points="{points}" fill="none" stroke="{svg.GOLD}" stroke-width="2"/>'
    )
    return svg.stacked(
        svg.paragraph(f"{title}: {number(low)} to {number(high)}", size=12, width=_WIDTH),
        svg.Drawing(_WIDTH, _HEIGHT, plot),
        svg.paragraph(f"over {stats.expansions:,} expansions", size=10, width=_WIDTH),
        gap=3,
    )

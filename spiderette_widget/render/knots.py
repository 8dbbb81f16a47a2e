"""A lost table with its stuck cards framed, and arrows to the cards that they wait for."""

from collections.abc import Sequence

from ..rules.positions import Position
from . import svg

_ORANGE = "#ff8a3d"
Spot = tuple[int, int]


def knot(
    position: Position, stuck: Sequence[int], arrows: Sequence[tuple[Spot, Spot]], leading: int
) -> svg.Drawing:
    """A spot is a column from 1 and a place in it from 0. The `leading` arrows are drawn boldly."""
    table, parts = svg.table(position, xray=True), []
    boxes = svg.card_boxes(position)
    for column, count in zip(boxes, stuck, strict=True):
        if count:
            (x, top, width, _), (_, y, _, height) = column[0], column[count - 1]
            height += y - top
            parts.append(
                f'<rect x="{x - 1}" y="{top - 1}" width="{width + 2}" height="{height + 1}" '
                f'rx="5" fill="{_ORANGE}" fill-opacity=".2" stroke="{_ORANGE}" stroke-width="3"/>'
            )
    for number, ends in reversed(list(enumerate(arrows))):
        corners = (boxes[column - 1][place] for column, place in ends)
        start, end = (complex(x + 31, y + 11) for x, y, _, _ in corners)
        parts.append(_thread(start, end, is_bold=number < leading))
    return table._replace(body=table.body + "".join(parts))


def _thread(start: complex, end: complex, *, is_bold: bool) -> str:
    """It bends, so that one within a column, or two between the same cards, can be told apart."""
    bend = (start + end) / 2 + 22j * (end - start) / abs(end - start)
    along = (end - bend) / abs(end - bend) * (10 if is_bold else 7)
    head = (end, end - along * (1 + 0.5j), end - along * (1 - 0.5j))
    dot, middle, neck, *corners = (
        f"{point.real:.1f},{point.imag:.1f}" for point in (start, bend, end - along, *head)
    )
    return (
        f'<g stroke="#7a1fa2" fill="#7a1fa2" opacity="{1 if is_bold else 0.65}">'
        f'<path d="M{dot}Q{middle} {neck}" fill="none" stroke-width="{2.5 if is_bold else 1.2}"/>'
        f'<circle cx="{start.real}" cy="{start.imag}" r="2.5"/>'
        f'<polygon points="{" ".join(corners)}"/></g>'
    )

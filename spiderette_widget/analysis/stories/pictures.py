"""A story as a picture: a strip of small tables for a win, and the knot of a loss."""

from collections.abc import Sequence

from ...render import svg
from ...render.knots import knot
from ...rules.positions import Position
from .chapters import Chapter
from .losses import Loss
from .sentences import prose

_WIDEST_ROW = 1900
_MOST_CHAPTERS, _MOST_PURPOSES = 36, 3
LEGEND = (
    "The stuck cards are framed in orange. An arrow leads from a stuck card to a card that it "
    "needs and cannot get. Face-down cards are blue."
)


def purpose_lines(chapter: Chapter) -> list[str]:
    return [f"Move {number} {purpose}." for number, purpose in chapter.purposes.items()]


def win_svg(summary: str, chapters: Sequence[Chapter], positions: Sequence[Position]) -> str:
    """Each chapter under its aim, as the table that it begins with and its first move."""
    width = svg.width_of(positions[0].rules)
    shown, across = chapters[:_MOST_CHAPTERS], _WIDEST_ROW // width
    rows = []
    for start in range(0, len(shown), across):
        captions, tables = [], []
        for number, chapter in enumerate(shown[start : start + across], start + 1):
            span, aim = str(chapter).split(": ", 1)
            notes = purpose_lines(chapter)
            if left_out := notes[_MOST_PURPOSES + 1 :]:
                notes[_MOST_PURPOSES:] = [f"{len(left_out) + 1} more moves look ahead."]
            title = f"{number}. {aim[0].upper()}{aim[1:]}"
            captions.append(svg.paragraph(title, size=23, bold=True, width=width))
            table = svg.table(positions[chapter.first - 1], move=chapter.moves[0])
            texts = [svg.paragraph(note, size=20, width=width) for note in (span, *notes)]
            tables.append(svg.stacked(texts[0], table, *texts[1:]))
        rows.append(svg.stacked(svg.beside(captions, gap=44), svg.beside(tables, gap=44)))
    whole = max([row.width for row in rows] + [2 * width])
    note = "Each table is where its chapter begins, with an arrow for the first move."
    if len(shown) < len(chapters):
        note += f" These are the first {len(shown)} of {len(chapters):,} chapters."
    heading = svg.paragraph(summary, size=26, width=whole)
    footing = [svg.paragraph(note, size=20, width=whole)] if rows else []
    return svg.document(svg.stacked(heading, *rows, *footing, gap=36), summary, scale=0.52)


def loss_table(start: Position, loss: Loss) -> svg.Drawing:
    arrows = [(wait.spot, spot) for wait in loss.waits for spot in wait.needed]
    return knot(start, loss.stuck, arrows, leading=len(loss.waits[0].needed) if arrows else 0)


def loss_svg(summary: str, start: Position, loss: Loss) -> str:
    table = loss_table(start, loss)
    words = [
        svg.paragraph(str(loss.finding), size=14, bold=True),
        *(svg.paragraph(prose(sentences)) for sentences in loss.paragraphs[1:]),
        *[svg.paragraph(LEGEND, size=11)] * bool(loss.waits),
    ]
    return svg.document(svg.beside([table, svg.stacked(*words)], gap=28), summary)

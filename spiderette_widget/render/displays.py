"""How a game, a result and a strip of positions show themselves, as a picture and as text."""

import textwrap
from collections.abc import Mapping, Sequence

from ..game.events import describe
from ..game.notes import Note
from ..rules.moves import Line
from ..rules.positions import Position
from ..wording import counted
from . import svg
from .text import position_text

_MOST_MOVES = 80
_MOVES_BEFORE = 10
_MOST_FRAMES = 12
_WIDEST_ROW = 1400
_MOST_NOTES = 8

Notes = Mapping[int, Note]
_NO_NOTES: Notes = {}


def line_summary(line: Line, step: int = 0) -> str:
    """The notation of a line. Of a long one, the moves around `step`, and how many are left out."""
    first = max(0, min(step - _MOVES_BEFORE, len(line) - _MOST_MOVES))
    shown = Line(line[first : first + _MOST_MOVES])
    later = len(line) - first - len(shown)
    before = f"({counted(first, 'earlier move')}) " if first else ""
    after = f" ({counted(later, 'more move')})" if later else ""
    return f"{before}{shown}{after}"


def noted(positions: Sequence[Position], line: Line, step: int, note: Note) -> str:
    """A note's words after the move that they follow, such as "3. 7♥ onto 8♥ ! It frees the 9"."""
    if not (str(note) and step):
        return str(note)
    move = f"{step:,}. {describe(positions[step - 1], line[step - 1]).words}"
    return f"{move} {note}" if note.mark else f"{move}: {note}"


def _nearest(positions: Sequence[Position], line: Line, step: int, notes: Notes) -> list[str]:
    """The notes nearest to a step, in their order, and how many are left out."""
    steps = sorted((n for n in notes if str(notes[n])), key=lambda other: abs(other - step))
    said = [noted(positions, line, n, notes[n]) for n in sorted(steps[:_MOST_NOTES])]
    more = len(steps[_MOST_NOTES:])
    return said + [f"And {counted(more, 'more note')}."] * bool(more)


def walk_svg(
    caption: str,
    positions: Sequence[Position],
    line: Line,
    step: int,
    *,
    xray: bool = False,
    colour: str = svg.GOLD,
    notes: Notes = _NO_NOTES,
) -> str:
    """The position at `step`, with its next move if it has one, the line, and its notes."""
    step %= len(positions)
    move = line[step] if step < len(line) else None
    width = svg.width_of(positions[step].rules)
    drawing = svg.stacked(
        svg.paragraph(caption, size=14, bold=True, width=width),
        svg.table(
            positions[step],
            xray=xray,
            move=move,
            colour=colour,
            arrows=notes.get(step, Note()).arrows,
        ),
        svg.paragraph(line_summary(line, step), size=12, width=width),
        *(svg.paragraph(said, width=width) for said in _nearest(positions, line, step, notes)),
    )
    return svg.document(drawing, caption)


def walk_text(
    caption: str,
    positions: Sequence[Position],
    line: Line,
    step: int,
    *,
    xray: bool = False,
    notes: Notes = _NO_NOTES,
) -> str:
    step %= len(positions)
    parts = [caption, position_text(positions[step], xray=xray)]
    if line:
        parts.append(textwrap.fill(f"Moves: {line_summary(line, step)}", 80))
    parts += [textwrap.fill(said, 80) for said in _nearest(positions, line, step, notes)]
    return "\n".join(parts)


def strip_caption(steps: range) -> str:
    if not steps:
        return "Strip of no positions"
    span = f"step {steps[0]:,}" if len(steps) == 1 else f"steps {steps[0]:,} to {steps[-1]:,}"
    return f"Strip of {counted(len(steps), 'position')}, {span}"


def strip_svg(positions: Sequence[Position], line: Line, steps: range, notes: Notes) -> str:
    """The positions at `steps`, in rows, each with the move that leads to the next."""
    caption, frames = _frames(positions, line, steps)
    width = svg.width_of(positions[0].rules)
    drawings = [
        svg.stacked(
            svg.paragraph(title, size=20, bold=True, width=width),
            svg.table(
                positions[step], move=line[step] if is_one_move else None, arrows=note.arrows
            ),
            svg.paragraph(noted(positions, line, step, note), size=20, width=width),
        )
        for step, title, is_one_move in frames
        for note in [notes.get(step, Note())]
    ]
    # Four make a square, in place of a row and a straggler.
    across = 2 if len(drawings) == 4 else _WIDEST_ROW // width
    rows = [svg.beside(drawings[n : n + across], gap=44) for n in range(0, len(drawings), across)]
    heading = svg.paragraph(caption, size=20, width=rows[0].width if rows else width)
    return svg.document(svg.stacked(heading, *rows, gap=24), caption, scale=0.62)


def strip_text(positions: Sequence[Position], line: Line, steps: range, notes: Notes) -> str:
    caption, frames = _frames(positions, line, steps)
    tables = []
    for step, title, _ in frames:
        said = textwrap.wrap(noted(positions, line, step, notes.get(step, Note())), 80)
        tables.append("\n".join([title, position_text(positions[step]), *said]))
    return "\n\n".join([caption, *tables])


def _frames(
    positions: Sequence[Position], line: Line, steps: range
) -> tuple[str, list[tuple[int, str, bool]]]:
    """A caption, and for each step shown its title and whether one move leads to the next."""
    caption, shown = strip_caption(steps), list(steps[:_MOST_FRAMES])
    if len(steps) > _MOST_FRAMES:
        shown = [steps[n * (len(steps) - 1) // (_MOST_FRAMES - 1)] for n in range(_MOST_FRAMES)]
        caption += f"; {_MOST_FRAMES} are shown, evenly spaced"
    frames = []
    for step, following in zip(shown, shown[1:] + shown[-1:], strict=True):
        title = f"Step {step:,}"
        if following == step + 1:
            title += f", then {describe(positions[step], line[step]).words.replace('Deal', 'deal')}"
        elif following > step:
            title += f", then {counted(following - step, 'move')}"
        frames.append((step, title, following == step + 1))
    return caption, frames

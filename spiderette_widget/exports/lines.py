"""A line of moves as frames: a table for each step, with what there is to say of it."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import accumulate
from typing import NamedTuple

from ..analysis.assessments import Assessment
from ..analysis.reviews import Review
from ..analysis.stories import Story, pictures
from ..coach.points import percent
from ..errors import OptionError
from ..game.events import describe
from ..game.game import Game
from ..game.notes import Note
from ..game.walks import Walk
from ..render import svg
from ..render.displays import noted
from ..rules.moves import Move
from ..rules.positions import Position
from . import Cards

MOST_MOVES = 500
_GAP = 10
_MOST_CHARACTERS = 500
_STEP_MS, _LETTER_MS, _END_MS = 900, 45, 2_500


class Frame(NamedTuple):
    pieces: list[tuple[int, svg.Piece]]
    """Each with how far down it is moved."""
    milliseconds: int


class _Telling(NamedTuple):
    """What goes with a line, by step."""

    title: str
    walk: Walk
    words: Mapping[int, list[str]] = {}
    """To be read, so a frame stays for as long as they take."""
    figures: Mapping[int, str] = {}
    better: Mapping[int, Move] = {}
    opening: svg.Drawing | None = None
    """A table that stands for the first one."""


def frames_of(source: Cards, *, xray: bool) -> tuple[tuple[int, int], list[Frame]]:
    """The one size of all frames, and the frames. Tables and captions stay in one place."""
    told = _telling(source)
    (positions, line), notes = told.walk._walk(), told.walk._notes()
    if len(line) > MOST_MOVES:
        raise OptionError(f"a GIF holds at most {MOST_MOVES:,} moves, not {len(line):,}")
    width = svg.width_of(positions[0].rules)
    rows, times, read = [], [], set[str]()
    for step, position in enumerate(positions):
        move, note = line[step] if step < len(line) else None, notes.get(step, Note())
        heading = f"Step {step:,} of {len(line):,}"
        if move:
            heading += f", then {describe(position, move).words.replace('Deal', 'deal')}"
        moves = [(move, svg.GOLD), (told.better.get(step), svg.LILAC)]
        table = svg.table_pieces(position, xray, moves, note.arrows)
        words = [noted(positions, line, step, note), *told.words.get(step, [])]
        words = [w if len(w) <= _MOST_CHARACTERS else w[:_MOST_CHARACTERS] + "…" for w in words]
        below = (
            svg.paragraph(w, size=14, width=width) for w in [told.figures.get(step, ""), *words]
        )
        rows.append(
            [
                _whole(svg.paragraph(told.title, size=12, width=width)),
                _whole(svg.paragraph(heading, size=15, bold=True, width=width)),
                _whole(told.opening) if told.opening and not step else table,
                _whole(svg.stacked(*below, gap=5)),
            ]
        )
        times.append(_STEP_MS + _LETTER_MS * sum(len(text) for text in words if text not in read))
        read = set(words)
    times[-1] += _END_MS
    heights = (
        max((piece.y + piece.height + _GAP for part in parts for piece in part), default=0)
        for parts in zip(*rows, strict=True)
    )
    *tops, bottom = accumulate(heights, initial=0)
    return (width, bottom - _GAP), [
        Frame([(top, piece) for top, part in zip(tops, row, strict=True) for piece in part], time)
        for row, time in zip(rows, times, strict=True)
    ]


def _whole(drawing: svg.Drawing) -> list[svg.Piece]:
    return [svg.Piece(0, 0, *drawing)] if drawing.height else []


def _telling(source: Cards) -> _Telling:
    if isinstance(source, Story):
        knot = pictures.loss_table(source.start, source.loss) if source.loss else None
        return _Telling(source._caption(), source, _story_words(source), opening=knot)
    if isinstance(source, Assessment):
        return _assessed(source)
    if isinstance(source, Review):
        step = (source.losing_move or len(source._game)) - 1
        return _Telling(source._game._caption(), source._game, {step: [source.summary]})
    walk = Game(position=source) if isinstance(source, Position) else source
    return _Telling(walk._caption(), walk)


def _story_words(story: Story) -> dict[int, list[str]]:
    """A chapter's aim stays for as long as its moves are to come."""
    words = defaultdict(list, {0: [" ".join(map(str, story.sentences[1:]))] if story.loss else []})
    for chapter in story.chapters:
        for number in range(chapter.first, chapter.last + 1):
            words[number - 1].append(f"{chapter}.")
            if purpose := chapter.purposes.get(number):
                words[number - 1].append(f"Move {number} {purpose}.")
    return words


def _assessed(report: Assessment) -> _Telling:
    words = {number - 1: report._lesson(number)[:2] for number in report.mistakes}
    for said in words.values():
        said.append("The lilac arrow is the coach's move.")
    words[len(report.costs)] = [report.summary]
    return _Telling(
        report._game._caption(),
        report._game,
        words,
        {step: f"The coach's chance: {percent(c)}" for step, c in enumerate(report.chances)},
        {number - 1: report.better[number][0] for number in report.mistakes},
    )

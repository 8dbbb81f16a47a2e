"""What `explain` returns."""

import textwrap
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, ClassVar

from ...caching import cached_property
from ...errors import check_bool
from ...game.events import describe
from ...game.scheduler import Slices, complete
from ...game.walks import Walk
from ...render.displays import walk_svg
from ...render.text import position_text
from ...rules.cards import run_length
from ...rules.moves import Line
from ...rules.positions import Position
from ...solver.verdicts import Verdict
from ..progress import late_progress
from . import pictures
from .chapters import Chapter, chapters_of, overview
from .courses import Course
from .key_moves import KeyMove, find_key_moves
from .losses import STOCK, Loss, Spot, wait_of
from .sentences import Sentence, prose, say

if TYPE_CHECKING:
    from pandas import DataFrame

_MOVE_COLUMNS = ("number", "chapter", "aim", "move", "words", "made_for", "purpose")
_CARD_COLUMNS = ("column", "place", "card", "face_up", "waits_for", "buried", "others", "why")


class Story(Walk):
    """The plan of a win, or the cause of a loss. `story[n]` is the position after n `moves`.

    A win has `chapters` and `key_moves`, and a loss has `stuck` and `furthest`. The `moves` are
    the winning line, or else the furthest.
    """

    _pictured_step: ClassVar[int] = 0
    _origin: tuple[int, int, int] | None = None
    """As a result's: the deal, its suits, and the moves that were played before the start."""

    def __init__(
        self, start: Position, verdict: Verdict, line: Line, loss: Loss | None = None
    ) -> None:
        self._course, self.loss = Course(start, loss.furthest if loss else line), loss
        self.start, self.verdict, self.moves = start, verdict, self._course.moves
        self.chapters: tuple[Chapter, ...] = ()
        self.sentences: tuple[Sentence, ...] = loss.overview if loss else (say("undecided"),)
        if verdict is Verdict.WINNABLE:
            self.chapters = chapters_of(self._course)
            self.sentences = overview(self._course, self.chapters)

    @property
    def summary(self) -> str:
        return prose(self.sentences)

    @property
    def stuck(self) -> tuple[int, ...]:
        """For each column, how many of its lowest cards are proven to move in no line."""
        return self.loss.stuck if self.loss else (0,) * len(self.start.columns)

    @property
    def furthest(self) -> Line:
        """A line that gets as far as any that was seen: by runs home, then by cards turned up."""
        return self.moves

    @cached_property
    def key_moves(self) -> tuple[int, ...]:
        """The numbers of the moves at which most choices that cannot be taken back are proven to
        lose. They are searched for at the first use.
        """
        with late_progress(total=len(self.moves), desc="Finding key moves", unit="move") as show:
            found = complete(self.find_key_moves(lambda number, _: show(number)))
        return tuple(one.number for one in found)

    def find_key_moves(
        self, on_step: Callable[[int, KeyMove | None], object]
    ) -> Slices[tuple[KeyMove, ...]]:
        """The search behind `key_moves`, for the package's own use."""
        return find_key_moves(self._course.positions if self.chapters else (), on_step)

    def to_dataframe(self, *, key_moves: bool = False) -> "DataFrame":
        """A row for each move of a win, or for each stuck card of a loss.

        With `key_moves`, a win has the column `is_key` too.
        """
        from pandas import DataFrame

        check_bool("key_moves", key_moves)
        if self.loss:
            return DataFrame(self._card_rows(), columns=list(_CARD_COLUMNS))
        frame = DataFrame(self._move_rows(), columns=list(_MOVE_COLUMNS))
        return frame.assign(is_key=frame["number"].isin(self.key_moves)) if key_moves else frame

    def _move_rows(self) -> list[tuple[object, ...]]:
        rows: list[tuple[object, ...]] = []
        for count, chapter in enumerate(self.chapters, 1):
            for number, move in enumerate(chapter.moves, chapter.first):
                purpose = chapter.purposes.get(number)
                why = (purpose.details["other"], str(purpose)) if purpose else ("", "")
                words = describe(self[number - 1], move).words
                rows.append((number, count, chapter.aim, str(move), words, *why))
        return rows

    def _card_rows(self) -> list[tuple[object, ...]]:
        rows: list[tuple[object, ...]] = []
        for number, (column, count) in enumerate(
            zip(self.start.columns, self.stuck, strict=True), 1
        ):
            free = count - run_length(column[:count])
            for place, card in enumerate(column[:count]):
                why: tuple[object, ...] = ("", (), (), "It lies under a stuck card.")
                if place >= free or (self.start.rules.lifts_any and card.face_up):
                    wait = wait_of(self.start, self.stuck, Spot(number, place))
                    piles = (self.start.stock, *self.start.columns)
                    spots = wait.buried + wait.others
                    names = sorted({piles[spot.column][spot.place].name for spot in spots})
                    where = (
                        tuple("stock" if spot.column == STOCK else spot.column for spot in some)
                        for some in (wait.buried, wait.others)
                    )
                    why = (" ".join(names) or "a space", *where, prose(wait.sentences))
                rows.append((number, place + 1, card.name, card.face_up, *why))
        return rows

    def _walk(self) -> tuple[Sequence[Position], Line]:
        return self._course.positions, self.moves

    def _caption(self) -> str:
        return f"Story: {self.sentences[0]}"

    def __str__(self) -> str:
        lines = [textwrap.fill(self.summary, 80)]
        if self.loss:
            texts = map(prose, self.loss.paragraphs)
            lines = [position_text(self.start, xray=True), *(textwrap.fill(t, 80) for t in texts)]
        for number, chapter in enumerate(self.chapters, 1):
            for indent, text in (
                (f"{number:>2}. ", f"{chapter}."),
                *((" " * 6, line) for line in pictures.purpose_lines(chapter)),
            ):
                after = " " * len(indent)
                lines.append(
                    textwrap.fill(text, 80, initial_indent=indent, subsequent_indent=after)
                )
        return "\n".join(lines)

    def _repr_svg_(self) -> str:
        if self.loss:
            return pictures.loss_svg(self.summary, self.start, self.loss)
        if self.chapters:
            return pictures.win_svg(self.summary, self.chapters, self._course.positions)
        return walk_svg(self.summary, *self._walk(), 0)

"""A comment, a mark and arrows on one position."""

import re
from dataclasses import dataclass, field

from ..errors import NotationError, OptionError, brief
from ..rules.moves import Line, LineLike, Move, as_line, shift
from ..rules.positions import Position

MARKS = ("!!", "!", "!?", "?!", "?", "??")
MOST_CHARACTERS = 2_000
MOST_ARROWS = 12
MOST_NOTES = 5_000
MOST_CHARACTERS_IN_ALL = 200_000

# XML cannot hold these, even escaped.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True)
class Note:
    """`mark` judges the move that led to a position, and `arrows` are drawn on that position."""

    text: str = ""
    mark: str | None = None
    arrows: Line = field(default_factory=Line)

    def __bool__(self) -> bool:
        return bool(self.text or self.mark or self.arrows)

    def joined(self, later: "Note") -> "Note":
        """With the text and the arrows of both, and the later mark. It may be past the limits."""
        text = self.text if later.text in self.text else f"{self.text}\n{later.text}".strip()
        arrows = Line(dict.fromkeys((*self.arrows, *later.arrows)))
        return Note(text, later.mark or self.mark, arrows)

    def clipped(self) -> "Note":
        return Note(self.text[:MOST_CHARACTERS], self.mark, self.arrows[:MOST_ARROWS])

    def __str__(self) -> str:
        return " ".join(filter(None, [self.mark, self.text]))


def checked_note(position: Position, text: object, mark: object, arrows: LineLike) -> Note:
    if not isinstance(text, str):
        raise TypeError(f"a note is text, not {brief(text)}")
    if len(text) > MOST_CHARACTERS:
        raise OptionError(f"a note holds at most {MOST_CHARACTERS:,} characters, not {len(text):,}")
    if mark not in (*MARKS, None, ""):
        raise OptionError(f"a mark is one of {' '.join(MARKS)}, not {brief(mark)}")
    text = _UNPRINTABLE.sub("\ufffd", "\n".join(text.splitlines())).strip()
    return Note(text, str(mark) if mark else None, checked_arrows(position, arrows))


def checked_arrows(position: Position, arrows: LineLike) -> Line:
    """An arrow need not be a legal move, since it may show a plan, or what is not allowed."""
    typed = arrows if isinstance(arrows, list | tuple) else [arrows]
    if len(typed) <= MOST_ARROWS:
        moves = dict.fromkeys(move for each in typed for move in as_line(each, position))
    if len(typed) > MOST_ARROWS or len(moves) > MOST_ARROWS:
        raise _refused(f"a position takes at most {MOST_ARROWS} arrows")
    for move in (move for move in moves if not move.is_deal):
        if max(move.source, move.target) > (last := position.rules.columns):
            raise _refused(f"the arrow {move} leaves the table, whose columns are 1 to {last}")
        if move.source == move.target:
            raise _refused(f"the arrow {move} must join two different columns")
    return Line(moves)


def _refused(message: str) -> NotationError:
    return NotationError(message, "bad_arrows", {"count": MOST_ARROWS})


def drawn(position: Position, arrow: Move) -> Move:
    """An arrow with the number of cards that it starts from: those of a legal move, or else one."""
    if arrow.is_deal:
        return arrow
    ends = arrow.source, arrow.target
    counts = [move.count for move in position.legal_moves() if (move.source, move.target) == ends]
    count = min(arrow.count or max(counts, default=1), len(position.columns[arrow.source - 1]))
    return shift(*ends, count or 1)

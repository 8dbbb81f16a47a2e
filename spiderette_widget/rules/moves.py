"""A move, and a line of them, with their notation."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, Protocol, Self, SupportsIndex, TypeVar, overload

from ..errors import NotationError, OptionError, SpideretteError, brief, check_int
from .card_notation import card_of
from .cards import FACES, Pile, run_length
from .move_notation import TypedMove, typed_moves
from .typed import misread, text_lines
from .variants import MOST_COLUMNS

MAX_MOVES = 250_000
"""The longest line that is read, and the most moves that one game holds, branches included."""

_MAX_LINE_CHARACTERS = 40 * MAX_MOVES
_T = TypeVar("_T")


@dataclass(frozen=True, slots=True, repr=False)
class Move:
    """`count` cards from column `source` to column `target`, counted from 1, or a deal.

    A deal has all three None. A move with no count takes the most cards that fit. Only a position
    can say whether it is legal, or whether its game has such a column.
    """

    # Any stands for None, so that a type checker accepts `is_deal` as the one test for it.
    source: int | Any
    target: int | Any
    count: int | Any = None

    def __post_init__(self) -> None:
        if self.source is None and self.target is None and self.count is None:
            return
        object.__setattr__(self, "source", check_int("a column", self.source, 1, MOST_COLUMNS))
        object.__setattr__(self, "target", check_int("a column", self.target, 1, MOST_COLUMNS))
        if self.count is not None:
            object.__setattr__(self, "count", check_int("the count", self.count, 1, len(FACES)))

    @staticmethod
    def parse(text: str) -> "Move":
        """Read one move, such as "deal", "3>4" or "3>4x2"."""
        return _one_move(text, None)

    @property
    def is_deal(self) -> bool:
        return self.source is None

    def __lt__(self, other: "Move") -> bool:
        """An order with no meaning in the game, for a heap whose ties come down to its lines."""
        return str(self) < str(other) if isinstance(other, Move) else NotImplemented

    def __str__(self) -> str:
        if self.is_deal:
            return "deal"
        return f"{self.source}>{self.target}" + (f"x{self.count}" if self.count else "")

    def __repr__(self) -> str:
        return f"Move.parse('{self}')"


DEAL = Move(None, None)


@cache
def shift(source: int, target: int, count: int | None) -> Move:
    """The one shared `Move` with these numbers: searches ask for the same few millions of times."""
    return Move(source, target, count)


def carried(
    columns: tuple[tuple[_T, ...], ...], stock: tuple[_T, ...], move: Move
) -> list[tuple[_T, ...]]:
    """The columns, of cards or of what stands for them, as a move with its count leaves them.

    Nothing has gone home yet, or turned up.
    """
    if move.is_deal:
        return [column + stock[index : index + 1] for index, column in enumerate(columns)]
    piles, source = list(columns), columns[move.source - 1]
    piles[move.source - 1] = source[: -move.count]
    piles[move.target - 1] += source[-move.count :]
    return piles


class Line(tuple[Move, ...]):
    """A tuple of moves whose `str()` is their notation. A slice or a sum of lines is a line too.

    `in`, `count` and `index` take notation as well, where "3>4" stands for any number of cards.
    """

    __slots__ = ()

    def __new__(cls, moves: "Iterable[MoveLike] | str" = ()) -> Self:
        if isinstance(moves, str):
            return cls.parse(moves)
        return super().__new__(cls, [m if type(m) is Move else as_move(m) for m in moves])

    def __add__(self, other: "LineLike") -> "Line":  # type: ignore[override]
        return Line((*self, *as_line(other)))

    def __contains__(self, move: object) -> bool:
        return isinstance(move, Move | str) and True in self._matches(move)

    def count(self, move: "MoveLike") -> int:
        return self._matches(move).count(True)

    def index(
        self, move: "MoveLike", start: SupportsIndex = 0, stop: SupportsIndex = MAX_MOVES, /
    ) -> int:
        matches = self._matches(move)
        try:
            return matches.index(True, start, stop)
        except ValueError:
            raise OptionError(f"{move} is not in the line") from None

    def _matches(self, move: "MoveLike") -> list[bool]:
        sought = as_move(move)
        ends = (sought.source, sought.target)
        return [(m.source, m.target) == ends and sought.count in (None, m.count) for m in self]

    @overload
    def __getitem__(self, index: SupportsIndex) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> "Line": ...
    def __getitem__(self, index: SupportsIndex | slice) -> "Move | Line":
        if isinstance(index, slice):
            return Line(super().__getitem__(index))
        return super().__getitem__(index)

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read moves as people write them: with any separators, move numbers or a title."""
        return cls(move for move, _ in read_moves(text))

    def __str__(self) -> str:
        return " ".join(map(str, self))

    def __repr__(self) -> str:
        return f"Line.parse('{self}')"


class Table(Protocol):
    """A position, which alone can tell where a card lies."""

    @property
    def columns(self) -> tuple[Pile, ...]: ...
    def legal_moves(self) -> tuple[Move, ...]: ...
    def after(self, move: Move) -> "Table": ...


def read_moves(text: str, start: Table | None = None) -> list[tuple[Move, TypedMove]]:
    """Each move, and how it was typed. Only from a `start` can a move name cards: Q♥ onto K♥."""
    found: list[tuple[Move, TypedMove]] = []
    played = 0
    for typed in typed_moves(text_lines(text, "a line of moves", _MAX_LINE_CHARACTERS)):
        try:
            move = _numbered(typed.source, typed.target, typed.cards)
            if not move or any(typed.columns):
                if start is None:
                    raise NotationError("not a move without its table; write 3>4, or use game.play")
                for earlier, _ in found[played:]:
                    start = start.after(earlier)
                move, played = _meant(typed, start), len(found)
        except SpideretteError as error:
            raise misread(typed.line, typed.token, str(error)) from None
        found.append((move, typed))
        if len(found) > MAX_MOVES:
            raise NotationError(f"a line holds at most {MAX_MOVES:,} moves")
    return found


@lru_cache(maxsize=4096)
def _numbered(source: str | None, target: str | None, count: str | None) -> Move | None:
    """The move, unless it names a card."""
    if not (source and target):
        return DEAL
    is_plain = f"{source}{target}{count or ''}".isdecimal()
    return shift(int(source), int(target), int(count) if count else None) if is_plain else None


def _meant(typed: TypedMove, table: Table) -> Move:
    """The one legal move whose columns or cards are those that were typed."""

    def fits(move: Move) -> bool:
        cards, under = table.columns[move.source - 1], table.columns[move.target - 1]
        return all(
            not word or word == str(number) or (card_of(word),) == card
            for word, number, card in (
                (typed.source, move.source, cards[-move.count :][:1]),
                (typed.target, move.target, under[-1:]),
                (typed.cards, move.count, cards[-1:]),
                (typed.columns[0], move.source, ()),
                (typed.columns[1], move.target, ()),
            )
        )

    moves = [move for move in table.legal_moves() if not move.is_deal and fits(move)]
    if not typed.cards:  # A card that is named alone goes alone, if it can.
        moves = [move for move in moves if move.count == 1] or moves
    elif not typed.cards.isdecimal():  # Two ends name a run, if there is one.
        runs = [move for move in moves if move.count <= run_length(table.columns[move.source - 1])]
        moves = runs or moves
    if len(moves) != 1:
        readings = " or ".join(map(str, moves))
        raise NotationError(f"this could be {readings}" if moves else "no legal move does that")
    return moves[0]


MoveLike = Move | str
LineLike = MoveLike | Iterable[MoveLike]


def _one_move(text: str, start: Table | None) -> Move:
    if len(read := read_moves(text, start)) != 1:
        raise NotationError(f"expected one move, but {brief(text)} holds {len(read)}")
    return read[0][0]


def as_move(move: MoveLike, start: Table | None = None) -> Move:
    """A move from a move or its notation."""
    if isinstance(move, Move):
        return move
    if isinstance(move, str):
        return _one_move(move, start)
    raise TypeError(f"a move is a Move or text such as '3>4', not {brief(move)}")


def as_line(line: LineLike, start: Table | None = None) -> Line:
    """A line from its notation, from one move, or from any iterable of moves."""
    if isinstance(line, str):
        return Line(move for move, _ in read_moves(line, start))
    if isinstance(line, Move) or not isinstance(line, Iterable):
        return Line([line])
    moves: list[Move] = []
    for move in line:
        moves.append(as_move(move))
        if len(moves) > MAX_MOVES:
            raise OptionError(f"a line holds at most {MAX_MOVES:,} moves")
    return Line(moves)

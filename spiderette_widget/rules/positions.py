"""The rules of Spiderette: which moves a position allows, and what each leads to."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from ..errors import IllegalMoveError, NotationError, check_bool
from . import notation
from .cards import Card, Pile, run_length
from .moves import Move, MoveLike, as_move, legal_moves, shift
from .observations import Observation, covered
from .refusals import refusal
from .shape import ACE, COLUMNS, HOMES, KING
from .validity import check_card, find_flaw
from .variants import Rules, rules_for


@dataclass(frozen=True, slots=True, init=False, repr=False)
class Position:
    """Seven columns, buried card first, and the stock, next card first. Immutable and hashable.

    Under the `relaxed` rule a deal is allowed while a column is empty.
    """

    columns: tuple[Pile, ...]
    stock: Pile
    relaxed: bool

    def __init__(
        self,
        columns: Iterable[Iterable[Card]],
        stock: Iterable[Card] = (),
        *,
        relaxed: bool = False,
    ) -> None:
        piles = tuple(tuple(map(check_card, column)) for column in columns)
        cards = tuple(map(check_card, stock))
        if len(piles) != COLUMNS:
            raise NotationError(f"a position has {COLUMNS} columns, not {len(piles)}")
        if flaw := find_flaw(piles, cards):
            raise NotationError(flaw.cause)
        self._fill(piles, cards, check_bool("relaxed", relaxed))

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read a position from its notation."""
        return cls.unchecked(*notation.read_position(text))

    @classmethod
    def unchecked(cls, columns: tuple[Pile, ...], stock: Pile, relaxed: bool) -> Self:
        """A position from piles that are known to be valid. For the package's own use."""
        position = object.__new__(cls)
        position._fill(columns, stock, relaxed)
        return position

    def _fill(self, columns: tuple[Pile, ...], stock: Pile, relaxed: bool) -> None:
        object.__setattr__(self, "columns", columns)
        object.__setattr__(self, "stock", stock)
        object.__setattr__(self, "relaxed", relaxed)

    def __str__(self) -> str:
        return notation.write_position(self.columns, self.stock, self.relaxed)

    def __repr__(self) -> str:
        return f"Position.parse('{self}')"

    def __lt__(self, other: "Position") -> bool:
        """An order with no meaning in the game, for a heap that breaks its ties by state."""
        if not isinstance(other, Position):
            return NotImplemented
        return (self.columns, self.stock, self.relaxed) < (
            other.columns,
            other.stock,
            other.relaxed,
        )

    def to_svg(self, *, xray: bool = False) -> str:
        """A picture. Only with `xray` does it show the face-down cards and the stock."""
        from ..render.svg import position_svg

        return position_svg(self, xray=xray)

    def to_text(self, *, xray: bool = False) -> str:
        """A table in plain text. Only with `xray` does it show the face-down cards and stock."""
        from ..render.text import position_text

        return position_text(self, xray=xray)

    def _repr_svg_(self) -> str:
        return self.to_svg()

    def _repr_pretty_(self, printer: object, cycle: bool) -> None:
        from ..render.text import pretty

        pretty(printer, self, self.to_text())

    @property
    def rules(self) -> Rules:
        return rules_for(relaxed=self.relaxed)

    @property
    def is_won(self) -> bool:
        return not self.stock and not any(self.columns)

    @property
    def deals_left(self) -> int:
        return -(-len(self.stock) // COLUMNS)

    @property
    def runs_home(self) -> int:
        return HOMES - (len(self.stock) + sum(map(len, self.columns))) // KING

    @property
    def face_down(self) -> int:
        """How many cards in the columns are face down."""
        return sum(not card.face_up for column in self.columns for card in column)

    @property
    def is_dead_end(self) -> bool:
        """Stock is left, but the table has too few cards ever to fill the columns for a deal."""
        return bool(self.stock) and not self.relaxed and sum(map(len, self.columns)) < COLUMNS

    def observed(self) -> Observation:
        """What a player sees of this position, and no more."""
        piles = (self.stock, *self.columns)
        deck = "".join(sorted([suit for pile in piles for rank, suit, _ in pile if rank == KING]))
        return Observation.unchecked(covered(self.columns), len(self.stock), deck, self.relaxed)

    def legal_moves(self) -> tuple[Move, ...]:
        """Every legal move with its count, by source, count and target, and then the deal."""
        return legal_moves(self.columns, bool(self.stock), self.relaxed)

    def after(self, move: MoveLike) -> "Position":
        """The position that a move leads to. An illegal one raises an error that says why."""
        return self.apply(as_move(move))[1]

    def apply(self, move: Move) -> tuple[Move, "Position"]:
        """The move with its count filled in, and the position after it."""
        columns, stock = list(self.columns), self.stock
        if move.is_deal:
            self._check_deal()
            for index, card in enumerate(stock[:COLUMNS]):
                columns[index] = _settled((*columns[index], card))
            return move, self.unchecked(tuple(columns), stock[COLUMNS:], self.relaxed)
        count = self._count(move.source, move.target, move.count)
        source, target = columns[move.source - 1], columns[move.target - 1]
        columns[move.source - 1] = _settled(source[:-count])
        columns[move.target - 1] = _settled(target + source[-count:])
        exact = move if move.count else shift(move.source, move.target, count)
        return exact, self.unchecked(tuple(columns), stock, self.relaxed)

    def _check_deal(self) -> None:
        if not self.stock:
            raise refusal("won" if self.is_won else "stock_empty")
        if self.relaxed or all(self.columns):
            return
        if self.is_dead_end:
            raise refusal("dead_end", count=sum(map(len, self.columns)))
        empty = [str(number) for number, column in enumerate(self.columns, 1) if not column]
        reason = "fill_column" if len(empty) == 1 else "fill_columns"
        raise refusal(reason, columns=", ".join(empty))

    def _count(self, source: int, target: int, count: int | None) -> int:
        """How many cards a legal move takes."""
        cards, under = self.columns[source - 1], self.columns[target - 1]
        if not cards:
            raise refusal("won") if self.is_won else refusal("empty_source", column=source)
        if source == target:
            raise refusal("same_column", column=source)
        run = run_length(cards)
        if count is None:
            fitting = under[-1].rank - cards[-1].rank if under else run
            count = fitting if 1 <= fitting <= run else run
        if count > len(cards):
            raise refusal("too_few_cards", column=source, count=count)
        card = cards[-count]
        if count > run:
            raise refusal("not_a_run", card=card.name) if card.face_up else refusal("face_down")
        if under and under[-1].rank != card.rank + 1:
            raise _misfit(card, under[-1])
        return count


def _misfit(card: Card, onto: Card) -> IllegalMoveError:
    if card.rank == KING:
        return refusal("king")
    if onto.rank == ACE:
        return refusal("onto_ace")
    return refusal("wrong_rank", card=card.name, onto=onto.name)


def _settled(column: Pile) -> Pile:
    """The column once a complete run has left for home and the top card has turned up."""
    if len(column) >= KING and column[-1].rank == ACE and run_length(column) == KING:
        column = column[:-KING]
    if column and not column[-1].face_up:
        return (*column[:-1], Card(column[-1].rank, column[-1].suit))
    return column


def follow(start: Position, line: Iterable[Move]) -> list[tuple[Move, Position]]:
    """Each move of a line with the position after it. An illegal move is named by its number."""
    steps: list[tuple[Move, Position]] = []
    position = start
    for number, move in enumerate(line, 1):
        try:
            steps.append(position.apply(move))
        except IllegalMoveError as error:
            message = f"move {number} ({move}) is illegal: {error}"
            details = error.details | {"place": number, "move": str(move)}
            raise IllegalMoveError(message, error.reason, details) from None
        position = steps[-1][1]
    return steps

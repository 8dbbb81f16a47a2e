"""A position: which moves it allows, and what each leads to."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from ..errors import IllegalMoveError, NotationError
from . import legality, notation
from .cards import KING, UNNAMED, Card, Pile
from .legality import cards_taken, settled
from .moves import LineLike, Move, MoveLike, as_move, carried, shift
from .observations import Observation, covered
from .refusals import refusal
from .validity import check_card, find_flaw, wrong_width
from .variants import SPIDERETTE, Rules, rules_for


class _Numbered:
    """A shuffle cannot be undone, so `deal` notes the number and the suits on what it returns."""

    __slots__ = ("_dealt",)


@dataclass(frozen=True, slots=True, init=False, repr=False)
class Position(_Numbered):
    """The columns, buried card first, and the stock, next card first. Immutable and hashable.

    `variant` names the game. Under the `relaxed` rule a deal is allowed while a column is empty.
    """

    columns: tuple[Pile, ...]
    stock: Pile
    rules: Rules

    def __init__(
        self,
        columns: Iterable[Iterable[Card]],
        stock: Iterable[Card] = (),
        *,
        relaxed: bool = False,
        variant: str = SPIDERETTE.name,
    ) -> None:
        rules = rules_for(variant, relaxed)
        piles = tuple(tuple(map(check_card, column)) for column in columns)
        cards = tuple(map(check_card, stock))
        if len(piles) != rules.columns:
            raise NotationError(wrong_width("position", rules, len(piles)))
        if flaw := find_flaw(piles, cards, rules):
            raise NotationError(flaw.cause)
        self._fill(piles, cards, rules)

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read a position from its notation."""
        columns, stock, _, rules = notation.read_table(text, "position")
        return cls.unchecked(columns, stock, rules)

    @classmethod
    def unchecked(cls, columns: tuple[Pile, ...], stock: Pile, rules: Rules) -> Self:
        """A position from piles that are known to be valid. For the package's own use."""
        position = object.__new__(cls)
        position._fill(columns, stock, rules)
        return position

    def _fill(self, columns: tuple[Pile, ...], stock: Pile, rules: Rules) -> None:
        _set_columns(self, columns)
        _set_stock(self, stock)
        _set_rules(self, rules)

    def __str__(self) -> str:
        return notation.write_table(self.columns, self.stock, None, self.rules)

    def __repr__(self) -> str:
        return f"Position.parse('{self}')"

    def __lt__(self, other: "Position") -> bool:
        """An order with no meaning in the game, for a heap that breaks its ties by state."""
        if not isinstance(other, Position):
            return NotImplemented
        mine = self.columns, self.stock, self.relaxed, self.variant
        return mine < (other.columns, other.stock, other.relaxed, other.variant)

    def to_svg(
        self, *, xray: bool = False, arrows: LineLike = (), along: Iterable["Position"] = ()
    ) -> str:
        """A picture. Only with `xray` does it show the face-down cards and the stock.

        `arrows` are written as moves. Pictures drawn `along` one game or line have one height.
        """
        from ..render.svg import position_svg

        return position_svg(self, xray=xray, arrows=arrows, along=along)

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
    def variant(self) -> str:
        return self.rules.name

    @property
    def relaxed(self) -> bool:
        return self.rules.relaxed

    @property
    def is_won(self) -> bool:
        return not self.stock and not any(self.columns)

    @property
    def deals_left(self) -> int:
        return -(-len(self.stock) // self.rules.columns)

    @property
    def runs_home(self) -> int:
        return self.rules.homes - (len(self.stock) + sum(map(len, self.columns))) // KING

    @property
    def face_down(self) -> int:
        """How many cards in the columns are face down."""
        return sum(not card.face_up for column in self.columns for card in column)

    @property
    def is_dead_end(self) -> bool:
        """Stock is left, but the table has too few cards ever to fill the columns for a deal."""
        return bool(self.stock) and legality.is_dead_end(self.columns, self.rules)

    @property
    def unknown_cards(self) -> int:
        """How many cards nobody knows yet. Only a followed game has any."""
        return 0

    @property
    def is_waiting(self) -> bool:
        """Whether a card of a followed game has shown, and has yet to be named."""
        return bool(self.unknown_cards) and any(UNNAMED in column for column in self.columns)

    def check_known(self) -> None:
        """Refuse to go on with anything that needs the hidden cards, unless all are known."""
        if self.unknown_cards:
            raise refusal("unknown_cards", count=self.unknown_cards)

    def observed(self) -> Observation:
        """What a player sees of this position, and no more."""
        piles = (self.stock, *self.columns)
        deck = "".join(sorted([suit for pile in piles for rank, suit, _ in pile if rank == KING]))
        return Observation.unchecked(covered(self.columns), len(self.stock), deck, self.rules)

    def legal_moves(self) -> tuple[Move, ...]:
        """Every legal move with its count, by source, count and target, and then the deal."""
        return legality.legal_moves(self.columns, bool(self.stock), self.rules)

    def after(self, move: MoveLike) -> "Position":
        """The position that a move leads to. An illegal one raises an error that says why."""
        return self.apply(as_move(move, self))[1]

    def apply(self, move: Move) -> tuple[Move, "Position"]:
        """The move with its count filled in, and the position after it."""
        columns, stock, rules = self.columns, self.stock, self.rules
        if not stock and not any(columns):
            raise refusal("won")
        if move.source is None:
            if not stock:
                raise refusal("stock_empty")
            if not legality.may_deal(columns, rules):
                raise legality.refused_deal(columns, rules)
            piles, stock = list(map(settled, carried(columns, stock, move))), stock[rules.columns :]
        else:
            count = cards_taken(columns, move, rules)
            if not move.count:
                move = shift(move.source, move.target, count)
            piles, source, target = list(columns), move.source - 1, move.target - 1
            left, grown = piles[source][:-count], piles[target] + piles[source][-count:]
            # Most moves leave nothing to settle, and this is quicker to see than to ask.
            may_change = left and (rules.lifts_any or not left[-1].face_up)
            piles[source] = settled(left) if may_change else left
            piles[target] = settled(grown) if len(grown) >= KING else grown
        after = object.__new__(type(self))
        after._fill(tuple(piles), stock, rules)
        return move, after


# A search makes millions of positions, and these are the quickest way into a frozen one.
_set_columns, _set_stock, _set_rules = (
    vars(Position)[name].__set__ for name in ("columns", "stock", "rules")
)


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

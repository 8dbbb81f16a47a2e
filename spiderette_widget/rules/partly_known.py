"""A position of a real game that is being followed. A card that nobody has seen has no face."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import count

from ..errors import NotationError
from .cards import FACES, HIDDEN, KING, UNNAMED, Card, Pile
from .moves import Move, carried
from .notation import read_table, write_table
from .observations import Observation, covered
from .positions import Position
from .refusals import refusal
from .validity import find_observed_flaw
from .variants import Rules


@dataclass(frozen=True, slots=True, init=False, repr=False)
class PartlyKnown(Position):
    """An unknown card is `HIDDEN` while it lies face down, and `UNNAMED` in the stock or face up.

    No move is legal while one lies face up. `deck` is as in an observation.
    """

    deck: str

    @classmethod
    def of(cls, columns: tuple[Pile, ...], stock: Pile, deck: str, rules: Rules) -> "PartlyKnown":
        if flaw := find_observed_flaw(columns, len(stock), deck, rules):
            raise NotationError(flaw.cause)
        position = cls.unchecked(columns, tuple(Card(rank, suit) for rank, suit, _ in stock), rules)
        object.__setattr__(position, "deck", deck)
        return position.named({})

    @classmethod
    def seen(cls, seen: Observation) -> "PartlyKnown":
        return cls.of(seen.columns, (UNNAMED,) * seen.stock, seen.deck, seen.rules)

    @classmethod
    def laid_out(cls, deck: str, rules: Rules) -> "PartlyKnown":
        """The start of a game, before anyone has said what shows."""
        sizes = zip(rules.heights, rules.hidden, strict=True)
        columns = tuple((HIDDEN,) * down + (UNNAMED,) * (height - down) for height, down in sizes)
        return cls.of(columns, (UNNAMED,) * rules.stock_sizes[0], "".join(sorted(deck)), rules)

    @classmethod
    def parse(cls, text: str) -> "PartlyKnown":
        """Read what `str` wrote, in which a bare ? lies face up."""
        return cls.of(*read_table(text, "followed"))

    def __str__(self) -> str:
        return write_table(self.columns, self.stock, self.deck, self.rules)

    def __repr__(self) -> str:
        return f"<Position with unknown cards: {self}>"

    @property
    def cards(self) -> Pile:
        """Column by column and then the stock, which at a game's start is the order of the ids."""
        return tuple(card for pile in (*self.columns, self.stock) for card in pile)

    @property
    def unknown_cards(self) -> int:
        return sum(not card.rank for card in self.cards)

    def unknown(self) -> Counter[Card]:
        """The faces that the unknown cards have among them."""
        faces = Counter({face: self.deck.count(face.suit) for face in FACES})
        faces.subtract(Card(rank, suit) for rank, suit, _ in self.cards if rank)
        return faces

    def named(self, faces: Mapping[int, Card]) -> "PartlyKnown":
        """With these faces, by their places in `cards`."""
        places = count()
        *columns, stock = (
            tuple(faces.get(next(places), card)._replace(face_up=card.face_up) for card in pile)
            for pile in (*self.columns, self.stock)
        )
        position = self.unchecked(tuple(columns), stock, self.rules)
        object.__setattr__(position, "deck", self.deck)
        if extra := -position.unknown():
            raise refusal("none_left", card=next(iter(extra)).name)
        return position

    def counted(self) -> Position:
        """A plain position, once counting tells all the other cards."""
        if len(left := +self.unknown()) > 1:
            return self
        rest = {n: face for face in left for n, card in enumerate(self.cards) if not card.rank}
        known = self.named(rest)
        return Position.unchecked(known.columns, known.stock, self.rules)

    def observed(self) -> Observation:
        return Observation.unchecked(covered(self.columns), len(self.stock), self.deck, self.rules)

    def legal_moves(self) -> tuple[Move, ...]:
        return () if self.is_waiting else Position.legal_moves(self)

    def apply(self, move: Move) -> tuple[Move, Position]:
        if self.is_waiting:
            raise refusal("waiting")
        move, after = Position.apply(self, move)
        deck = self.deck
        for pile, left in zip(carried(self.columns, self.stock, move), after.columns, strict=True):
            for ace in pile[len(left) :][::-KING]:
                deck = deck.replace(ace.suit, "", 1)
        turned = (
            (*pile[:-1], UNNAMED) if pile[-1:] == (HIDDEN,) else pile for pile in after.columns
        )
        after._fill(tuple(turned), after.stock, self.rules)
        object.__setattr__(after, "deck", deck)
        return move, after

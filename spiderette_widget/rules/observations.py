"""A position as a player sees it. Nothing here holds a hidden card, a deal number or a seed."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

from ..errors import NotationError, brief, check_int
from .cards import ACE, HIDDEN, KING, SUIT_SIGNS, UNNAMED, Card, Pile
from .legality import legal_moves
from .moves import Move
from .notation import read_table, write_table
from .validity import check_card, find_observed_flaw, wrong_width
from .variants import SPIDERETTE, Rules, rules_for

if TYPE_CHECKING:
    from .positions import Position


@dataclass(frozen=True, slots=True, init=False, repr=False)
class Observation:
    """The columns with every face-down card blank, and the number of cards in the stock.

    `deck` names the whole suits still in play, sorted, such as "HHSS". Immutable and hashable.
    """

    columns: tuple[Pile, ...]
    stock: int
    deck: str
    rules: Rules

    def __init__(
        self,
        columns: Iterable[Iterable[Card]],
        stock: int,
        deck: str,
        *,
        relaxed: bool = False,
        variant: str = SPIDERETTE.name,
    ) -> None:
        rules = rules_for(variant, relaxed)
        piles = covered([c if c == HIDDEN else check_card(c) for c in pile] for pile in columns)
        if len(piles) != rules.columns:
            raise NotationError(wrong_width("observation", rules, len(piles)))
        if not isinstance(deck, str):
            raise TypeError(f"deck must be text such as 'HHSS', not {brief(deck)}")
        if set(deck) - set(SUIT_SIGNS):
            raise NotationError(f"a deck is made of C, D, H and S, not {brief(deck)}")
        stock, deck = check_int("stock", stock), "".join(sorted(deck))
        if flaw := find_observed_flaw(piles, stock, deck, rules):
            raise NotationError(flaw.cause)
        self._fill(piles, stock, deck, rules)

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read an observation's notation, or a position's, of which only what shows is kept."""
        columns, stock, deck, rules = read_table(text, "observation")
        return cls.unchecked(covered(columns), len(stock), deck, rules)

    @staticmethod
    def from_code(code: str) -> "Observation":
        """What shows of the position that a code, or a link with one, leads to."""
        from ..game import codes

        return codes.read(code).position.observed()

    def to_code(self) -> str:
        """A short text that holds what shows, and neither a hidden card nor a deal number."""
        from ..game import codes

        return codes.write_seen(self)

    @classmethod
    def unchecked(cls, columns: tuple[Pile, ...], stock: int, deck: str, rules: Rules) -> Self:
        """An observation from parts that are known to be valid. For the package's own use."""
        seen = object.__new__(cls)
        seen._fill(columns, stock, deck, rules)
        return seen

    def _fill(self, columns: tuple[Pile, ...], stock: int, deck: str, rules: Rules) -> None:
        object.__setattr__(self, "columns", columns)
        object.__setattr__(self, "stock", stock)
        object.__setattr__(self, "deck", deck)
        object.__setattr__(self, "rules", rules)

    def __str__(self) -> str:
        return write_table(self.columns, self.stock, self.deck, self.rules)

    def __repr__(self) -> str:
        return f"Observation.parse('{self}')"

    # Without `xray`, every position that looks the same has the same picture.
    def _repr_svg_(self) -> str:
        return self.sample(seed=0).to_svg()

    def _repr_pretty_(self, printer: object, cycle: bool) -> None:
        from ..render.text import pretty

        pretty(printer, self, self.sample(seed=0).to_text())

    @property
    def variant(self) -> str:
        return self.rules.name

    @property
    def relaxed(self) -> bool:
        return self.rules.relaxed

    @property
    def is_won(self) -> bool:
        return not self.deck

    @property
    def is_waiting(self) -> bool:
        """Whether a card of a followed game has shown, and has yet to be named."""
        return any(UNNAMED in column for column in self.columns)

    @property
    def deals_left(self) -> int:
        return -(-self.stock // self.rules.columns)

    @property
    def unseen(self) -> Pile:
        """The cards that are face down or in the stock, sorted by rank and suit."""
        cards = Counter(Card(rank, suit) for rank in range(ACE, KING + 1) for suit in self.deck)
        return tuple((cards - Counter(card for pile in self.columns for card in pile)).elements())

    def legal_moves(self) -> tuple[Move, ...]:
        """Every legal move with its count, by source, count and target, and then the deal."""
        return legal_moves(self.columns, bool(self.stock), self.rules)

    def sample(self, *, seed: int | None = None) -> "Position":
        """A position that looks the same, with the unseen cards shuffled. A `seed` repeats it."""
        from .samples import sample

        return sample(self, seed)


def covered(columns: Iterable[Iterable[Card]]) -> tuple[Pile, ...]:
    """The columns with every face-down card blank."""
    return tuple([tuple([card if card.face_up else HIDDEN for card in pile]) for pile in columns])

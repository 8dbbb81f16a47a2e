"""Cards, and the facts about a pile of them that the rules are built from."""

from typing import NamedTuple

ACE, KING = 1, 13
RANKS = "A23456789TJQK"
SUIT_SIGNS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
DECKS = {1: "SSSS", 2: "SHHS", 4: "CDHS"}
"""What clubs, diamonds, hearts and spades become, for each number of suits."""


class Card(NamedTuple):
    """A rank from 1 (ace) to 13 (king), a suit from "CDHS", and which way up it lies.

    Cards in the stock count as face up, since that is how they are dealt.
    """

    rank: int
    suit: str
    face_up: bool = True

    def __str__(self) -> str:
        face = RANKS[self.rank - 1] + self.suit if self.rank else "?"
        return face if self.face_up else f"<{face}>"

    @property
    def name(self) -> str:
        """The card as a person writes it, such as "10♥"."""
        if not self.rank:
            return "?"
        return ("10" if self.rank == 10 else RANKS[self.rank - 1]) + SUIT_SIGNS[self.suit]


HIDDEN = Card(0, "?", False)
"""What an observation holds in the place of every face-down card."""

UNNAMED = Card(0, "?", True)
"""In a followed game, a card of the stock or one that has just shown, until it is named."""

FACES = tuple(Card(rank, suit) for rank in range(ACE, KING + 1) for suit in SUIT_SIGNS)
"""An ordinary deck, by rank and suit."""

Pile = tuple[Card, ...]


def run_length(column: Pile) -> int:
    """How many cards at the top of a column are face up, of one suit and descending by one."""
    if not column:
        return 0
    rank, suit, _ = column[-1]
    length = 1
    for card in column[-2::-1]:
        if card != (rank + length, suit, True):
            break
        length += 1
    return length


def is_linked(column: Pile, index: int) -> bool:
    """Whether a card lies on the next higher card of its suit, and that is face up."""
    return index > 0 and column[index - 1] == (column[index].rank + 1, column[index].suit, True)


def run_name(run: Pile) -> str:
    """Cards as a person writes them: "7♥", the run "7♥–5♥", or "7♥+2" if they are no run."""
    if run_length(run) < len(run):
        return f"{run[0].name}+{len(run) - 1}"
    return run[0].name if len(run) == 1 else f"{run[0].name}–{run[-1].name}"

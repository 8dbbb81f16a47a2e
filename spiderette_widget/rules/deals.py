"""Deal numbers. A number means the same cards for ever, so nothing here may change its result."""

import random
from collections.abc import Iterator

from ..errors import OptionError, check_int
from .cards import ACE, DECKS, KING, Card
from .deal_numbers import FIRST_LONG_DEAL, read_deal
from .positions import Position
from .variants import SPIDERETTE, Rules, rules_for

MAX_DEAL = 10**20 - 1


def deal(
    number: int | str,
    *,
    suits: int | None = None,
    relaxed: bool = False,
    variant: str = SPIDERETTE.name,
) -> Position:
    """PySolFC's deal of that number, by default with two suits, or four in Scorpion."""
    number, rules = check_deal(number), rules_for(variant, relaxed)
    return start_of(number, suits_for(rules, suits), rules)


def start_of(number: int, suits: int, rules: Rules) -> Position:
    """`deal`, for arguments that have been checked."""
    folded = dict(zip("CDHS", DECKS[suits], strict=True))
    deck = [(rank, folded[suit]) for rank, suit in _shuffled(number, rules.decks)]
    columns: list[list[Card]] = [[] for _ in rules.heights]
    # Row by row, but the top cards of all the columns make the last row.
    rows = range(1, max(rules.heights))
    order = [index for row in rows for index, height in enumerate(rules.heights) if row < height]
    for index in (*order, *range(rules.columns)):
        columns[index].append(Card(*deck.pop(), len(columns[index]) >= rules.hidden[index]))
    stock = tuple(Card(*face) for face in reversed(deck))
    start = Position.unchecked(tuple(map(tuple, columns)), stock, rules)
    object.__setattr__(start, "_dealt", (number, suits))
    return start


def number_of(position: Position) -> tuple[int, int] | None:
    """The number and suits of a position that `deal` returned."""
    return getattr(position, "_dealt", None)


def check_deal(number: object) -> int:
    """A deal number, from an integer or from text such as "#1,234"."""
    number = read_deal(number) if isinstance(number, str) else number
    return check_int("a deal number", number, 1, MAX_DEAL)


def check_suits(suits: object) -> int:
    count = check_int("suits", suits, 1, 4)
    if count not in DECKS:
        raise OptionError(f"suits must be 1, 2 or 4, not {count}")
    return count


def suits_for(rules: Rules, suits: object) -> int:
    """The suits that were asked for, or with None the game's usual ones."""
    return rules.usual_suits if suits is None else check_suits(suits)


def _shuffled(number: int, decks: int) -> list[tuple[int, str]]:
    ranks = range(ACE, KING + 1)
    if number < FIRST_LONG_DEAL and decks == 1:
        deck = [(rank, suit) for rank in ranks for suit in "CDHS"]
    else:
        deck = [(rank, suit) for suit in "CSHD" for rank in ranks] * decks
    for i, j in _swaps(number, len(deck)):
        deck[i], deck[j] = deck[j], deck[i]
    return deck


def _swaps(number: int, size: int) -> Iterator[tuple[int, int]]:
    state, source = number, random.Random(number)
    for i in reversed(range(1, size)):
        if number < FIRST_LONG_DEAL:
            state = (214013 * state + 2531011) % 2**31
            yield i, (state >> 16) % (i + 1)
        else:
            # Python promises that random() repeats across versions; shuffle() has no such promise.
            yield i, int(source.random() * (i + 1))

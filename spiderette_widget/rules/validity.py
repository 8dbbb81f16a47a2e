"""Whether a set of piles is a position, or an observation, that the rules allow."""

from collections import Counter
from statistics import multimode
from typing import NamedTuple

from ..errors import NotationError, brief, check_bool, check_int
from .cards import ACE, KING, SUIT_SIGNS, Card, Pile, run_length, run_name
from .variants import VARIANTS, Rules


class Flaw(NamedTuple):
    """What is wrong, and a card that shows it. Pile 0 is the stock, and the columns follow.

    A card that is missing is in no pile.
    """

    cause: str
    pile: int | None
    place: int


def check_card(card: Card) -> Card:
    if not isinstance(card, Card):
        raise TypeError(f"a pile holds Card objects, not {brief(card)}; Position.parse reads text")
    if card.suit not in tuple(SUIT_SIGNS):
        raise NotationError(f"a suit is one of C, D, H and S, not {brief(card.suit)}")
    rank = check_int("a rank", card.rank, ACE, KING)
    return Card(rank, card.suit, check_bool("face_up", card.face_up))


def wrong_width(what: str, rules: Rules, columns: int) -> str:
    """The cause, for a position or an observation with another number of columns."""
    cause = f"a {rules.title} {what} has {rules.columns} columns, not {columns}"
    others = [other.title for other in VARIANTS.values() if other.columns == columns]
    return f"{cause} as in {others[0]}" if others else cause


def find_flaw(columns: tuple[Pile, ...], stock: Pile, rules: Rules) -> Flaw | None:
    """The first reason why these piles are no position, or None."""
    piles = (stock, *columns)
    broken = _broken_suit(piles)
    if flaw := _flaw_in_stock(len(stock), rules):
        return flaw._replace(cause=f"{flaw.cause}: {broken.cause}") if broken else flaw
    for index, card in enumerate(stock):
        if not card.face_up:
            return Flaw("cards in the stock are written face up, with no brackets", 0, index)
    if broken:
        return broken
    if (total := sum(map(len, piles))) > rules.cards:
        last = max(number for number, pile in enumerate(piles) if pile)
        return Flaw(
            f"a {rules.title} position holds at most {rules.cards} cards, not {total}", last, -1
        )
    return _flaw_in_columns(columns, rules)


def find_observed_flaw(
    columns: tuple[Pile, ...], stock: int, deck: str, rules: Rules
) -> Flaw | None:
    """The first reason why no position with this deck and this much stock looks so, or None."""
    if flaw := _flaw_in_stock(stock, rules):
        return flaw
    if len(deck) > rules.homes:
        return Flaw(
            f"a {rules.title} deck has at most {rules.homes} whole suits, not {brief(deck)}", 0, -1
        )
    counts: Counter[Card] = Counter()
    for number, column in enumerate(columns, 1):
        for index, (rank, suit, _) in enumerate(column):
            counts[card := Card(rank, suit)] += 1
            if rank and counts[card] > (held := deck.count(suit)):
                most = f"only {_in_words(held)}" if held else "no"
                return Flaw(f"the deck {deck or '-'} has {most} {card.name}", number, index)
    if (total := stock + counts.total()) != KING * len(deck):
        cause = f"the stock and the columns hold {total} cards"
        return Flaw(f"{cause}, but the deck {deck or '-'} has {KING * len(deck)}", 0, -1)
    return _flaw_in_columns(columns, rules)


def _flaw_in_stock(size: int, rules: Rules) -> Flaw | None:
    if size in rules.stock_sizes:
        return None
    sizes = ", ".join(map(str, rules.stock_sizes[:-1]))
    return Flaw(f"in {rules.title} the stock holds {sizes} or 0 cards, not {brief(size)}", 0, -1)


def _flaw_in_columns(columns: tuple[Pile, ...], rules: Rules) -> Flaw | None:
    flaws = (_flaw_in_column(column, number, rules) for number, column in enumerate(columns, 1))
    return next(filter(None, flaws), None)


def _flaw_in_column(column: Pile, number: int, rules: Rules) -> Flaw | None:
    for index, card in enumerate(column):
        if not card.face_up and index == len(column) - 1:
            return Flaw(f"the top card of column {number} is face down", number, index)
        if not card.face_up and index and column[index - 1].face_up:
            return Flaw(f"a face-down card lies on a face-up one in column {number}", number, index)
        # Where cards move out of order, a run can be completed under others, and waits there.
        leaves = index == len(column) - 1 or not rules.lifts_any
        if leaves and card.rank == ACE and card.face_up and run_length(column[: index + 1]) == KING:
            run = run_name(column[index + 1 - KING : index + 1])
            return Flaw(f"{run} in column {number} is complete, and belongs at home", number, index)
    return None


def _broken_suit(piles: tuple[Pile, ...]) -> Flaw | None:
    """The cards that are extra and those that are missing, if the suits are not whole."""
    places = {
        Card(card.rank, card.suit): (number, index)
        for number, pile in enumerate(piles)
        for index, card in enumerate(pile)
    }
    counts = Counter(Card(card.rank, card.suit) for pile in piles for card in pile)
    extra: list[Card] = []
    missing: list[Card] = []
    for suit in SUIT_SIGNS:
        cards = [Card(rank, suit) for rank in range(ACE, KING + 1)]
        # The cards that stand out from their suit are the likely slips.
        usual = max(multimode(counts[card] for card in cards))
        extra += [card for card in cards if counts[card] > usual]
        missing += [card for card in cards if counts[card] < usual]
    if not extra and not missing:
        return None
    times = {1: "a stray {}", 2: "{} twice"}
    many = [
        times.get(counts[card], f"{{}} {_in_words(counts[card])} times").format(card.name)
        for card in extra
    ]
    few = [
        f"only {_in_words(counts[card])} {card.name}" if counts[card] else f"no {card.name}"
        for card in missing
    ]
    cause = ", and ".join(_listed(names) for names in (many, few) if names)
    place = places[extra[0]] if extra else (None, -1)
    return Flaw(f"{cause}; a position holds whole suits", *place)


def _listed(names: list[str], most: int = 6) -> str:
    return ", ".join(names[:most] + [f"{len(names) - most} more"] * (len(names) > most))


def _in_words(count: int) -> str:
    return ("one", "two", "three", "four", "five")[count - 1] if count <= 5 else str(count)

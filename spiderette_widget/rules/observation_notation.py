"""The text of an observation. It also reads a position, with or without unknown cards."""

import re
from collections import Counter

from ..errors import NotationError
from .card_notation import SUITS
from .cards import DECKS, KING, SUIT_SIGNS, Card, Pile
from .notation import heading
from .table_parser import Part, parts_of
from .typed import misread
from .validity import find_observed_flaw
from .variants import Rules

_COUNT = re.compile(r"([0-9]{1,9})(?: (?:cards?|карт[аы]?))?", re.I)


def write_observation(columns: tuple[Pile, ...], stock: int, deck: str, rules: Rules) -> str:
    """The one-line notation."""
    piles = (" ".join(map(str, column)) or "-" for column in columns)
    return " / ".join([*heading(rules), f"Deck: {deck or '-'}", f"Stock: {stock}", *piles])


def read_observation(text: str) -> tuple[tuple[Pile, ...], int, str, Rules]:
    """The columns, the stock's size, the deck and the rules of a valid observation."""
    with parts_of(text) as parts:
        if parts.stock is None:
            if not parts.columns:
                raise NotationError(
                    f"no observation: expected 'Deck:', 'Stock:' and {parts.rules.columns} columns"
                )
            raise misread(*parts.columns[0], "the stock is missing, such as 'Stock: 24'")
        count = _COUNT.fullmatch(parts.stock.text)
        listed = () if count else parts.stock.cards()
        columns = parts.read_columns()
        stock = int(count[1]) if count else len(listed)
        if parts.deck:
            deck = _read_deck(parts.deck)
        else:
            deck = _plain_deck(columns, listed, stock, parts.stock, parts.rules)
        if flaw := find_observed_flaw(columns, stock, deck, parts.rules):
            raise parts.refusal(flaw)
        return columns, stock, deck, parts.rules


def _read_deck(part: Part) -> str:
    signs = "".join(part.tokens).upper() if part.text else "?"
    if set(signs) - set(SUITS):
        cause = "a deck has a letter for each whole suit still in play, such as SSSS, HHSS or CDHS"
        raise misread(*part, cause)
    return "".join(sorted(SUITS[sign] for sign in signs))


def _plain_deck(
    columns: tuple[Pile, ...], listed: Pile, stock: int, part: Part, rules: Rules
) -> str:
    """The deck that was left out, if the cards that are named allow only one."""
    named = Counter(Card(card.rank, card.suit) for pile in (listed, *columns) for card in pile)
    deck = "".join(
        suit * max((count for card, count in named.items() if card.suit == suit), default=0)
        for suit in sorted(SUIT_SIGNS)
    )
    if KING * (len(deck) + 1) <= stock + sum(map(len, columns)):
        one, two, four = ("".join(sorted(deck * rules.decks)) for deck in DECKS.values())
        raise NotationError(
            f"line {part.line}: the cards do not tell which suits are in play; start with "
            f"'Deck: {one}', 'Deck: {two}' or 'Deck: {four}', less a letter for each run at home"
        )
    return deck

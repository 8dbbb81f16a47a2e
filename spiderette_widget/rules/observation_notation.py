"""The text of an observation. It also reads a position, with or without unknown cards."""

import re
from collections import Counter

from ..errors import NotationError
from .card_notation import SUITS, card_tokens, cards_of
from .cards import DECKS, HIDDEN, KING, SUIT_SIGNS, UNNAMED, Card, Pile
from .notation import heading
from .table_parser import STOCK_SIZE, Part, parts_of
from .typed import misread
from .validity import find_observed_flaw
from .variants import Rules


def write_observation(columns: tuple[Pile, ...], stock: int, deck: str, rules: Rules) -> str:
    """The one-line notation."""
    piles = (" ".join(map(str, column)) or "-" for column in columns)
    return " / ".join([*heading(rules), f"Deck: {deck or '-'}", f"Stock: {stock}", *piles])


def has_unknown_cards(text: str) -> bool:
    """Whether a table leaves something out, and so can only be an observation."""
    with parts_of(text) as parts:
        cards = (card for part in (parts.stock, *parts.columns) if part for card in _named(part))
        is_counted = parts.stock and STOCK_SIZE.fullmatch(parts.stock.text)
        return bool(is_counted) or not all(card.rank for card in cards)


def _named(part: Part) -> list[Card]:
    return [card for token in card_tokens(part.text) for card in cards_of(token)]


def read_observation(
    text: str, *, exact: bool = False
) -> tuple[tuple[Pile, ...], Pile, str, Rules]:
    """The columns, the stock, the deck and the rules of a valid observation.

    With `exact`, a bare ? is a card that lies face up and has no name yet.
    """
    with parts_of(text) as parts:
        rules = parts.rules
        if parts.stock is None:
            if not parts.columns:
                raise NotationError(
                    f"no observation: expected 'Deck:', 'Stock:' and {rules.columns} columns"
                )
            raise misread(*parts.columns[0], "the stock is missing, such as 'Stock: 24'")
        shown = {card.suit for part in parts.columns for card in _named(part) if card.rank}
        suits = _read_suits(parts.deck, shown) if parts.deck else "" if shown else "S"
        suit = suits[0] if len(set(suits)) == 1 else ""
        if size := STOCK_SIZE.fullmatch(parts.stock.text):
            count = int(size[1])
            count = rules.stock_sizes[-1 - count] if size[2] and count <= rules.deals else count
            stock = (HIDDEN,) * min(count, rules.cards)
        else:
            count = len(stock := parts.stock.cards(suit))
        columns = parts.read_columns(suit)
        if exact:
            columns = tuple(
                tuple(
                    UNNAMED if token == "?" else c
                    for token, c in zip(part.tokens, pile, strict=True)
                )
                for part, pile in zip(parts.columns, columns, strict=True)
            )
        whole = (count + sum(map(len, columns))) // KING
        # "Deck: CH" names the suits of a game, which has as many of one as of the other.
        is_plain = suits and len(set(suits)) == len(suits) and (suit or whole == rules.homes)
        deck = "".join(sorted(suits * max(1, whole // len(suits)))) if is_plain else suits
        if not (parts.deck or (suits and whole)):
            deck = _plain_deck(columns, stock, count, parts.stock, rules)
        if flaw := find_observed_flaw(columns, count, deck, rules):
            raise parts.refusal(flaw)
        return columns, stock, deck, rules


def _read_suits(part: Part, shown: set[str]) -> str:
    """The letters of a deck. For a number of suits, those that show or else the usual ones."""
    if number := re.fullmatch(r"([124])(?: suits?| маст[ьи])?", part.text, re.I):
        return "".join(
            sorted(shown if len(shown) == int(number[1]) else set(DECKS[int(number[1])]))
        )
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

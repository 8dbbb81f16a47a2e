"""The text of a position or an observation. Reading is generous, and writing is exact."""

import re
from collections import Counter
from typing import Literal

from ..errors import NotationError, brief
from .card_notation import SUITS, card_of, card_tokens, cards_of, read_token
from .cards import DECKS, HIDDEN, KING, UNNAMED, Card, Pile
from .table_parser import Part, arrange, table_lines
from .typed import misread
from .validity import find_flaw, find_observed_flaw, wrong_width
from .variants import Rules

Table = tuple[tuple[Pile, ...], Pile, str, Rules]
"""The columns, the stock, the deck and the rules."""
Kind = Literal["position", "observation", "followed"]
"""A position names every card. In a followed game, a bare ? lies face up."""

_SIZE = re.compile(r"([0-9]{1,9})(?: (?:cards?|карт[аы]?|(deals?|сдач[аи]?)))?", re.I)
_NEEDS_FACES = (
    "a position names every card; read one with hidden cards by Observation.parse, "
    "and give that to advise or Game"
)


def write_table(
    columns: tuple[Pile, ...], stock: Pile | int, deck: str | None, rules: Rules
) -> str:
    """The one-line notation. A position needs no deck."""
    parts = [(stock,) if isinstance(stock, int) else stock, *columns]
    first, *piles = (" ".join(map(str, part)) or "-" for part in parts)
    head = rules.mention + ["Relaxed"] * rules.relaxed
    head += [f"Deck: {deck or '-'}"] * (deck is not None)
    return " / ".join([*head, f"Stock: {first}", *piles])


def read_table(text: str, kind: Kind) -> Table:
    """A valid table. If it cannot be read because `#` stood for a card, the error says so."""
    lines = table_lines(text)
    try:
        return _read(*arrange(lines), kind)
    except NotationError:
        if kind == "position" and text.lower().endswith(".json"):
            cause = "is a file's name, not a position; Game.load opens a saved game"
            raise NotationError(f"{brief(text)} {cause}") from None
        for line, words, comment in lines:
            signs, *rest = card_tokens(re.sub(r"[\s/|;,\"']", " ", comment)) or [""]
            cards = [token for token in rest if token.strip("<#>-")]
            if signs and not signs.strip("#>") and cards and all(map(card_of, cards)):
                cause = "# starts a comment; write a hidden card as ?"
                raise misread(line, "<" * words.endswith("<") + signs, cause) from None
        raise


def _read(rules: Rules, labelled: dict[str, Part], parts: list[Part], kind: Kind) -> Table:
    if "stock" not in labelled:
        if not parts:
            raise NotationError(f"no {kind}: expected 'Stock:' and {rules.columns} columns")
        cause = "the stock is missing: a position starts with 'Stock:'"
        raise misread(parts[0].line, parts[0].text.partition(" ")[0], cause)
    parts = [labelled["stock"], *parts]
    tokens = {token for part in parts for token in part.tokens}
    shown = {card.suit for token in tokens for card in cards_of(token) if card.rank}
    suits = _suits(labelled["deck"], shown) if "deck" in labelled else "" if shown else "S"
    suit = suits[0] if len(set(suits)) == 1 else ""
    # One who writes ??? for three cards means two by ??.
    meanings = {"??": "2?"} if any(token.startswith("???") for token in tokens) else {}

    def read(part: Part) -> list[tuple[Card, str]]:
        """Each card with the token that gave it."""
        if part is parts[0] and (size := _SIZE.fullmatch(part.text)):
            count = int(size[1])
            count = rules.stock_sizes[-1 - count] if size[2] and count <= rules.deals else count
            return [(HIDDEN, part.text)] * min(count, 999)
        cards = (
            (c, t) for t in part.tokens for c in read_token(meanings.get(t, t), part.line, suit)
        )
        return [(UNNAMED if (t, kind) == ("?", "followed") else c, t) for c, t in cards]

    def refusal(cause: str, pile: int | None, place: int) -> NotationError:
        if pile is None:
            return NotationError(cause)
        return misread(parts[pile].line, (read(parts[pile]) or [(HIDDEN, "-")])[place][1], cause)

    piles = [tuple(card for card, _ in read(part)) for part in parts]
    stock, columns = piles[0], tuple(piles[1:])
    if len(columns) != rules.columns:
        cause = wrong_width("position", rules, len(columns)) + "; write an empty one as -"
        raise misread(*parts[min(rules.columns + 1, len(columns))], cause)
    named = Counter(card[:2] for pile in piles for card in pile if card.rank)
    whole = round(sum(map(len, piles)) / KING)
    deck = "".join(s * max(n for (_, of), n in named.items() if of == s) for s in sorted(shown))
    if "deck" in labelled or suit:
        # "Deck: CH" names the suits of a game, which starts with as many of one as of the other.
        is_short = len(set(suits)) == len(suits) > 0 and (suit or whole == rules.homes)
        deck = "".join(sorted(suits * max(1, whole // len(suits)))) if is_short else suits
    elif len(deck) < whole and kind != "position":
        one, two, four = ("".join(sorted(deck * rules.decks)) for deck in DECKS.values())
        raise NotationError(
            f"line {parts[0].line}: the cards do not tell which suits are in play; start with "
            f"'Deck: {one}', 'Deck: {two}' or 'Deck: {four}', less a letter for each run at home"
        )
    if kind != "position":
        flaw = find_observed_flaw(columns, len(stock), deck, rules)
        if flaw and "??" in tokens and not meanings and sum(map(len, piles)) < KING * len(deck):
            flaw = flaw._replace(cause=f"{flaw.cause}; ?? is one card here, and 2? is two")
    elif hidden := [(n, pile.index(HIDDEN)) for n, pile in enumerate(piles) if HIDDEN in pile]:
        raise NotationError(str(refusal(_NEEDS_FACES, *hidden[0])), "needs_faces")
    else:
        flaw = find_flaw(columns, stock, rules)
    if flaw:
        raise refusal(*flaw)
    return columns, stock, deck, rules


def _suits(part: Part, shown: set[str]) -> str:
    """The letters of a deck. For a number of suits, those that show or else the usual ones."""
    if number := re.fullmatch(r"([124])(?: suits?| маст[ьи])?", part.text, re.I):
        return "".join(shown if len(shown) == int(number[1]) else set(DECKS[int(number[1])]))
    signs = "".join(part.tokens).upper() if part.text else "?"
    if set(signs) - set(SUITS):
        cause = "a deck has a letter for each whole suit still in play, such as SSSS, HHSS or CDHS"
        raise misread(*part, cause)
    return "".join(sorted(SUITS[sign] for sign in signs))

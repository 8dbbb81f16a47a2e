"""The ways in which people write a card."""

import re

from .cards import HIDDEN, RANKS, SUIT_SIGNS, Card, Pile
from .typed import DASHES, misread, text_lines

# Russian players write В, Д, К and Т, and reach for А, С and Н because they look like A, C and H.
_RANKS = {rank: number for number, rank in enumerate(RANKS, 1)}
_RANKS |= {"10": 10, "В": 11, "Д": 12, "К": 13, "Т": 1, "А": 1}
SUITS = {
    spelling: suit
    for suit, others in {"C": "♧СТ", "D": "♢Б", "H": "♡❤НЧ", "S": "♤П"}.items()
    for spelling in (suit, SUIT_SIGNS[suit], *others)
}
"""The letter of each suit, by its spellings in upper case."""

_FACES = {
    face: (number, suit)
    for rank, number in _RANKS.items()
    for sign, suit in SUITS.items()
    for face in (rank + sign, sign + rank)
}
_SPACED_FACE = rf"(?:{'|'.join(_RANKS)}) [{''.join(s for s in SUITS if not s.isalpha())}]"
_TOKEN = re.compile(rf"<[^<>]{{1,6}}>|{_SPACED_FACE}(?= |$)|<?[^ <]+|<", re.I)
_UNKNOWN = ("?", "??", "X", "XX", "*", "**")
_RANK, _SUIT = "|".join(_RANKS), f"[{''.join(SUITS)}]"
FACE = rf"(?:(?:{_RANK}){_SUIT}|{_SUIT}(?:{_RANK}))"
"""A pattern for one card. Ignore letter case with it."""
_SEVERAL = re.compile(
    rf"(?P<count>\d\d?)[x×]?\?|(?P<marks>\?{{3,99}})|(?P<high>\S+?)(?:[{DASHES}]|\.\.)(?P<low>\S+)"
)


def card_tokens(words: str) -> list[str]:
    """The words of a pile, one for each card."""
    return _TOKEN.findall(words)


def card_of(token: str) -> Card | None:
    """The card that a token names: `HIDDEN` if its face is unknown, and None if it is no card."""
    face = token.replace(" ", "")
    face_down = face.startswith("<") and face.endswith(">")
    # Not `upper`, which makes an S of the long s and of other letters that no one means as a suit.
    face = "".join(map(_upper, face[1:-1] if face_down else face))
    if face in _UNKNOWN:
        return HIDDEN
    return Card(*_FACES[face], not face_down) if face in _FACES else None


def _upper(letter: str) -> str:
    return letter.upper() if letter.upper().lower() == letter else letter


def cards_of(token: str, suit: str = "") -> Pile:
    """One card, some face-down ones (3? or ???), or a run (JS-8S). `suit` goes with a bare rank."""
    if card := card_of(token) or card_of(token + suit):
        return (card,)
    if not (several := _SEVERAL.fullmatch(token)):
        return ()
    if not several["high"]:
        return (HIDDEN,) * int(several["count"] or len(several["marks"]))
    low = card_of(several["low"]) or card_of(several["low"] + suit) or HIDDEN
    high = card_of(several["high"]) or card_of(several["high"] + low.suit) or HIDDEN
    is_run = low.face_up and high[1:] == low[1:]
    return tuple(Card(rank, low.suit) for rank in range(high.rank, low.rank - 1, -1) if is_run)


def read_cards(text: str, suit: str = "") -> Pile:
    lines = text_lines(text, "a list of cards", 10_000)
    tokens = ((token, n) for n, words, _ in lines for token in card_tokens(words.replace(";", " ")))
    return tuple(card for token, line in tokens for card in read_token(token, line, suit))


def read_token(token: str, line: int, suit: str = "") -> Pile:
    if cards := cards_of(token, suit):
        return cards
    advice = f"write a rank from {RANKS} and a suit from CDHS, such as 7H, or <7H> face down"
    raise misread(line, token, f"not a card; {advice}")

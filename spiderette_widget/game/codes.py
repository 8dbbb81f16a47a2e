"""A game as a short text. Codes are stored data: docs/formats.md defines them, for ever."""

import re
import string
import zlib
from collections import Counter

from ..errors import NotationError, OptionError, SpideretteError, brief
from ..rules.cards import FACES, UNNAMED, Card
from ..rules.moves import Line
from ..rules.observations import Observation
from ..rules.partly_known import PartlyKnown
from ..rules.positions import Position
from ..rules.typed import INVISIBLE, QUOTES
from ..rules.variants import rules_for
from .game import Game, numbered_game

MAX_CODE_CHARACTERS = 4_000

_HEAD = "sp1"
_DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase
_CHECK = 5
_GAMES = ("spiderette", "spider", "scorpion")
_SUITS = (1, 2, 4)
_NUMBERED, _POSITION, _FOLLOWED = range(3)
_CODE = re.compile(r"(?:[a-z]+://[^#]*#|#)?([Ss]p[0-9][^./:\\]*)\.?")


def code_in(text: str) -> str | None:
    """The code, perhaps a damaged one, in what was pasted: bare or in a link, wrapped or quoted."""
    found = _CODE.fullmatch("".join(text.translate(INVISIBLE).split()).strip(QUOTES + "<>"))
    return "s" + found[1][1:] if found else None


def write(game: Game) -> str:
    """The start of a game and its line to the current position."""
    (positions, moves), rules, entered = game.history.walk(), game.rules, game.history.entered
    kind = _FOLLOWED if entered else _NUMBERED if game.deal else _POSITION
    fields = [(kind, 4), (_GAMES.index(rules.name), 8), (int(rules.relaxed), 2)]
    if game.deal and game.suits:
        digits = str(game.deal)
        fields += [(_SUITS.index(game.suits), 3), (len(digits), 21), (game.deal, 10 ** len(digits))]
    else:
        fields += _table_fields(entered or game.start)
    for position, move in zip(positions, moves[: 6 * MAX_CODE_CHARACTERS], strict=False):
        legal = position.legal_moves()
        fields.append((legal.index(move) + 1, len(legal) + 1))
    number = 0
    for value, base in reversed(fields):
        number = number * base + value
    body = _HEAD + _digits(number)
    if len(body) + _CHECK > MAX_CODE_CHARACTERS:
        raise OptionError(f"{len(moves):,} moves are too many for a code; save the game as a file")
    return body + _check(body)


def write_seen(seen: Observation) -> str:
    return write(Game(position=seen))


def _table_fields(start: Position) -> list[tuple[int, int]]:
    rules, deck = start.rules, start.observed().deck
    fields = [(deck.count(suit), rules.homes + 1) for suit in "CDHS"]
    fields.append((start.deals_left, rules.deals + 1))
    sizes = [(len(column), sum(not card.face_up for card in column)) for column in start.columns]
    is_fresh = sizes == list(zip(rules.heights, rules.hidden, strict=True))
    fields.append((int(is_fresh), 2))
    for height, down in [] if is_fresh else sizes:
        fields += [(height, rules.cards + 1), (down, height + 1)]
    left = _whole(deck)
    for rank, suit, _ in (card for pile in (*start.columns, start.stock) for card in pile):
        faces = [UNNAMED, *+left]
        fields.append((faces.index(Card(rank, suit)), len(faces)))
        left[Card(rank, suit)] -= 1
    return fields


def read(text: str) -> Game:
    if not isinstance(text, str):
        raise TypeError(f"a code is text, not {brief(text)}")
    code = code_in(text) if len(text) <= 2 * MAX_CODE_CHARACTERS else text
    if code is None:
        raise NotationError(f"{brief(text)} is no code: a code starts with {_HEAD}", "no_code")
    if len(code) > MAX_CODE_CHARACTERS:
        raise NotationError(f"a code is at most {MAX_CODE_CHARACTERS:,} characters", "long_code")
    if not code.startswith(_HEAD):
        message = "the code is damaged, or from a later release; update spiderette-widget"
        raise NotationError(message, "newer_code")
    body = code[:-_CHECK]
    try:
        if not (code.isascii() and code.isalnum()) or code[-_CHECK:] != _check(body):
            raise ValueError
        return _Reader(body[len(_HEAD) :]).game()
    except (ValueError, IndexError, SpideretteError):
        message = "the code is damaged or cut short; copy all of it again"
        raise NotationError(message, "damaged_code") from None


class _Reader:
    def __init__(self, digits: str) -> None:
        self._number = 0
        for digit in digits:
            self._number = self._number * len(_DIGITS) + _DIGITS.index(digit)

    def _take(self, base: int) -> int:
        self._number, value = divmod(self._number, base)
        return value

    def game(self) -> Game:
        take = self._take
        kind = (_NUMBERED, _POSITION, _FOLLOWED)[take(4)]
        rules = rules_for(_GAMES[take(8)], bool(take(2)))
        if kind == _NUMBERED:
            suits = _SUITS[take(3)]
            game = numbered_game(take(10 ** take(21)), suits, None, rules)
        else:
            deck = "".join(suit * take(rules.homes + 1) for suit in "CDHS")
            stock = rules.stock_sizes[-1 - take(rules.deals + 1)]
            sizes = list(zip(rules.heights, rules.hidden, strict=True)) if take(2) else []
            while len(sizes) < rules.columns:
                height = take(rules.cards + 1)
                sizes.append((height, take(height + 1)))
            left = _whole(deck)
            *columns, rest = (
                tuple(self._card(left, place >= down) for place in range(height))
                for height, down in (*sizes, (stock, 0))
            )
            start: Position = PartlyKnown.of(tuple(columns), rest, deck, rules)
            if kind == _POSITION:
                start = Position(columns, rest, relaxed=rules.relaxed, variant=rules.name)
            game = Game(position=start)
        position, moves = game.start, []
        while self._number:
            legal = position.legal_moves()
            if not (choice := take(len(legal) + 1)):
                raise ValueError
            moves.append(legal[choice - 1])
            position = position.after(moves[-1])
        game.go_to(Line(moves))
        return game

    def _card(self, left: Counter[Card], face_up: bool) -> Card:
        faces = [UNNAMED, *+left]
        face = faces[self._take(len(faces))]
        left[face] -= 1
        return face._replace(face_up=face_up)


def _whole(deck: str) -> Counter[Card]:
    return Counter({face: deck.count(face.suit) for face in FACES})


def _digits(number: int) -> str:
    digits = ""
    while number:
        number, digit = divmod(number, len(_DIGITS))
        digits = _DIGITS[digit] + digits
    return digits


def _check(body: str) -> str:
    return _digits(zlib.crc32(body.encode())).rjust(_CHECK, "0")[-_CHECK:]

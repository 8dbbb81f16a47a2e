"""Cards and moves as the integers that every kernel uses."""

from functools import cache

from ..rules.cards import ACE, KING, SUIT_SIGNS, Card
from ..rules.moves import DEAL, Move, shift

# A card is rank | suit << 4, so one that runs on from another is that less one.
RANK = 0x0F
SUIT_CODES = {suit: number for number, suit in enumerate(SUIT_SIGNS)}
CARD_CODES = {
    Card(rank, suit): rank | number << 4
    for rank in range(ACE, KING + 1)
    for suit, number in SUIT_CODES.items()
}

DEAL_CODE = 0
MOVE_BITS = 14
MOVE_MASK = (1 << MOVE_BITS) - 1


def pack_move(source: int, target: int, count: int) -> int:
    """Columns are counted from 0."""
    return source | target << 4 | count << 8


def unpack_move(code: int) -> tuple[int, int, int]:
    """The source, the target and the count. Bits above `MOVE_BITS` are the caller's own."""
    return code & 15, code >> 4 & 15, code >> 8 & 63


def encode_move(move: Move) -> int:
    return DEAL_CODE if move.is_deal else pack_move(move.source - 1, move.target - 1, move.count)


@cache
def decode_move(code: int) -> Move:
    source, target, count = unpack_move(code)
    return shift(source + 1, target + 1, count) if count else DEAL

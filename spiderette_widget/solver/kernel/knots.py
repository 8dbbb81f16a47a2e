"""Proves a position lost where cards build in suit: some of them block each other for good.

docs/knots.md has the argument. A set of cards has a bit for each, column after column and then
the stock. The sets only grow, and they end up holding at least all that can ever be so.
"""

from ...kernels.arrays import Array
from ...kernels.codes import RANK
from ...kernels.shape import COLUMNS
from ...rules.cards import ACE, KING
from ..boards import FACE, HEIGHT, ROW
from .board import next_dealt

_FACES = 64
LOWEST = _FACES
"""From here `copies` gets, for each column, the lowest index that may move or go home."""


def is_knotted(board: Array, copies: Array) -> bool:
    """`copies` has room for the set of the cards of each face."""
    for face in range(_FACES):
        copies[face] = 0
    # A card must be uncovered if it is face down or bears a card that does not run on from it.
    bit, bare, must_be_bare, linked, has_space = 1, 0, 0, 0, False
    for column in range(COLUMNS):
        under, copies[LOWEST + column] = 0, board[column * ROW + HEIGHT]
        for index in range(board[column * ROW + HEIGHT]):
            card = board[column * ROW + index]
            copies[card & FACE] |= bit
            if under == card + 1 and card <= FACE:
                linked |= bit
            elif under:
                must_be_bare |= bit >> 1
            under, bit = card, bit << 1
        bare |= bit >> 1 if under else 0
        has_space |= under == 0
    table = bit
    for column in range(COLUMNS):
        if next_dealt(board, column):
            copies[next_dealt(board, column)] |= bit
            bare, bit = bare | bit, bit << 1
    moving, before, home = 0, -1, 0
    while before != bare + moving + home + has_space:
        before, bit = bare + moving + home + has_space, table
        for column in range(COLUMNS):
            card = next_dealt(board, column)
            if card:
                moving |= bit if copies[card + 1] & bare else 0
                bit <<= 1
        bit = table
        for column in range(COLUMNS - 1, -1, -1):
            carried = 0  # the cards that go wherever this one does
            for index in range(board[column * ROW + HEIGHT] - 1, -1, -1):
                card, bit = board[column * ROW + index], bit >> 1
                carried |= bit
                if card > FACE and not bare & bit:
                    continue
                if (
                    has_space
                    if card & RANK == KING
                    else copies[(card & FACE) + 1] & bare & ~carried
                ):
                    moving |= bit
                elif not (home & bit and (bare & bit or linked & bit << 1)):
                    continue
                carried, has_space = 0, has_space or index == 0
                copies[LOWEST + column] = index
                bare |= bit >> 1 if index else 0
        home = _kings_home(copies, linked | moving, bare)
    loose = 0
    for face in range(_FACES):
        loose |= copies[face] if face & RANK != KING else 0
    return bool(must_be_bare & ~bare or loose & ~linked & ~moving)


def _kings_home(copies: Array, linked: int, bare: int) -> int:
    """The kings of each suit that has an ace that may be bare, and every link that it needs."""
    kings = 0
    for suit in range(0, _FACES, 16):
        rank = ACE
        while rank < KING and copies[suit + rank] & linked:
            rank += 1
        if rank == KING and copies[suit + ACE] & bare:
            kings |= copies[suit + KING]
    return kings

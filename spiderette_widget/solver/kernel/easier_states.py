"""The states of an easier game, which no real win can lose. docs/easier-game.md has the proof.

A state forgets where the free cards lie, and counts the places that there are for them. That folds
thousands of real shuffles into one. It is STATE_SIZE integers of an array, from the index `at`:

- for each column, its pile: seven bits for one more than the index of its highest fixed card on the
  board, or 0 for none, and above them a byte for each dealt card that is still fixed. That byte is
  `high << 4 | top`, for the ladder of free cards beneath the card, from rank high - 1 to rank top;
- FREE, for each suit: its free cards, counted by rank;
- MAYBE: the cards that may be free and open;
- BARE: the cards that may have nothing on them;
- PARKED: a 1 for each rank that may lie at the bottom of a cleared column, and the bit EMPTY;
- BURIED: a hash of the fixed cards on the board;
- PHASE: 16 times the deals left, plus, during a deal, one more than the next column to cover;
- OPEN: the free cards that no dealt card covers, counted by rank;
- SPARE: by rank, 8 plus the places open to it, less its cards that need one;
- ROOM: the open cleared columns, less one for each card that has no place;
- KEY: left to the search.

Rank r has the four bits from 4r up, which in a set of cards are a bit for each suit. The first
IDENTITY integers decide the rest.
"""

from ...kernels.arrays import Array
from ...kernels.codes import RANK
from ...kernels.primitives import Hash, key_at, signed
from ...kernels.shape import COLUMNS, DECKS
from ...rules.cards import KING
from ..boards import DOWN, FACE, HEIGHT, ROW, STAGE, STOCK
from .board import run_base
from .hashing import mix

SUITS = 4
FREE, MAYBE = COLUMNS, COLUMNS + SUITS
BARE, PARKED, BURIED, PHASE, OPEN, SPARE, ROOM, KEY, STATE_SIZE = range(MAYBE + 1, MAYBE + 10)
IDENTITY = OPEN

FIXED_BITS = 7
CURSOR = 15
EMPTY = 1
_OVERFLOW = 1 << 20
EACH_RANK = sum(1 << 4 * rank for rank in range(1, KING + 1))


def describe(board: Array, states: Array, at: int) -> None:
    """Write the state that a real position starts in."""
    for index in range(STATE_SIZE):
        states[at + index] = 0
    states[at + PHASE], states[at + SPARE] = 16 * board[STAGE], 8 * (EACH_RANK + 1)
    for column in range(COLUMNS):
        height = board[column * ROW + HEIGHT]
        for index in range(height):
            states[at + BURIED] ^= fixed_key(board, column, index)
        show(board, states, at, column, height)


def fixed_key(board: Array, column: int, index: int) -> int:
    """A card's own face may yet turn, so what counts is whether the card beneath is face down."""
    at = column * ROW + index
    return key_of_place(board[at] & FACE | (board[at - 1] & DOWN if index else 0), column, index)


def key_of_place(card: int, column: int, index: int) -> int:
    return signed(mix(key_at(128 * index + card), column) >> Hash(1))


def show(board: Array, states: Array, at: int, column: int, height: int) -> None:
    """Nothing lies on the board's column above `height`. Its top run is free, but for the base."""
    if height == 0:
        states[at + column] = 0
        states[at + ROOM] += 1
        states[at + PARKED] |= EMPTY
        return
    base = run_base(board, column, height)
    states[at + column] = base + 1
    add_bare(states, at, board[column * ROW + height - 1] & FACE)
    for index in range(base + 1, height):
        states[at + BURIED] ^= fixed_key(board, column, index)
        set_free(states, at, board[column * ROW + index] & FACE)


def set_free(states: Array, at: int, card: int) -> None:
    states[at + FREE + (card >> 4)] += 1 << 4 * (card & RANK)
    states[at + OPEN] += 1 << 4 * (card & RANK)
    states[at + MAYBE] |= bit_of(card)


def close(states: Array, at: int, ranks: int) -> None:
    """One free card of each of these ranks is no longer open."""
    states[at + OPEN] -= ranks
    states[at + MAYBE] &= 15 * ranks_of(states[at + OPEN])


def add_bare(states: Array, at: int, card: int) -> None:
    add_place(states, at, (card & RANK) - 1)
    states[at + BARE] |= bit_of(card)


def add_place(states: Array, at: int, rank: int) -> None:
    """One more place for a card of this rank. That may give a column back."""
    states[at + ROOM] += states[at + SPARE] >> 4 * rank & 15 < 8
    if DECKS > 1 and states[at + SPARE] >> 4 * rank & 15 == 15:
        states[at + ROOM] += _OVERFLOW
    states[at + SPARE] += 1 << 4 * rank


def has_overflowed(states: Array, at: int) -> bool:
    """Two decks can leave eight places spare, which four bits cannot count. Nothing is proven."""
    return bool(DECKS > 1 and states[at + ROOM] > _OVERFLOW // 2)


def take_place(states: Array, at: int, rank: int) -> None:
    states[at + ROOM] -= states[at + SPARE] >> 4 * rank & 15 <= 8
    states[at + SPARE] -= 1 << 4 * rank


def last_deal_on(pile: int) -> int:
    """Which deal gave a pile its foot. One must have."""
    deal = 0
    while pile >> FIXED_BITS + 8 * (deal + 1):
        deal += 1
    return deal


def foot(board: Array, pile: int, column: int) -> int:
    """The highest fixed card of a column, or 0."""
    card: int = 0
    if pile >> FIXED_BITS:
        card = board[STOCK + COLUMNS * last_deal_on(pile) + column]
    elif pile:
        card = board[column * ROW + pile - 1] & FACE
    return card


def bit_of(card: int) -> int:
    return 1 << 4 * (card & RANK) + (card >> 4)


def ranks_of(cards: int) -> int:
    """A 1 for each rank that has a card in a set, or a count above 0."""
    return (cards | cards >> 1 | cards >> 2 | cards >> 3) & EACH_RANK

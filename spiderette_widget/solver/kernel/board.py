"""The rules once more, on a board of `boards.py`."""

from ...kernels.arrays import Array
from ...kernels.codes import DEAL_CODE, RANK, pack_move, unpack_move
from ...kernels.primitives import copy_items
from ...kernels.shape import BUILDS_IN_SUIT, CARDS, COLUMNS, DEALS, LIFTS_ANY, MATCH
from ...rules.cards import KING
from ..boards import DOWN, FACE, HEIGHT, PACKED_HEAD, RELAXED, ROW, STAGE, STOCK
from ..memory import SPLIT

STAGES = DEALS + 1
ALL_COLUMNS = (1 << COLUMNS) - 1
PACKED_SIZE = PACKED_HEAD + CARDS


def top_card(board: Array, column: int) -> int:
    """The top card of a column, or 0 for an empty one."""
    height = board[column * ROW + HEIGHT]
    card: int = board[column * ROW + height - 1] if height else 0
    return card


def next_dealt(board: Array, column: int) -> int:
    """The card that the next deal puts on a column, or 0."""
    card: int = board[STOCK + COLUMNS * (DEALS - board[STAGE]) + column] if board[STAGE] else 0
    return card


def run_base(board: Array, column: int, height: int) -> int:
    """The index of the lowest card of the run that ends at `height`, which is at least 1."""
    base, at = height - 1, column * ROW
    while base and board[at + base - 1] == (board[at + base] & FACE) + 1:
        base -= 1
    return base


def list_moves(board: Array, moves: Array) -> int:
    """Write every legal move to `moves`, and return their number."""
    found = 0
    tops = 0  # a bit for each kind of place that shows, and bit 0 for an empty column
    cards = 0  # six bits for each column's top card
    for column in range(COLUMNS):
        tops |= 1 << (top_card(board, column) & MATCH)
        cards |= top_card(board, column) << 6 * column
    if board[STAGE] and (board[RELAXED] or not tops & 1):
        moves[0] = DEAL_CODE
        found = 1
    for source in range(COLUMNS):
        height = board[source * ROW + HEIGHT]
        if not height:
            continue
        run = height - run_base(board, source, height)
        for count in range(1, (height if LIFTS_ANY else run) + 1):
            card = board[source * ROW + height - count]
            if LIFTS_ANY and card > FACE:
                break
            may_park = not BUILDS_IN_SUIT or card & RANK == KING
            if not tops & (may_park | 2 << (card & MATCH)):
                continue
            for target in range(COLUMNS):
                under = cards >> 6 * target & FACE
                if LIFTS_ANY and target == source:
                    continue
                if under & MATCH == (card & MATCH) + 1 or (under == 0 and may_park):
                    split = SPLIT if count < run and under != card + 1 else 0
                    moves[found] = pack_move(source, target, count) | split
                    found += 1
    return found


def fits(board: Array, column: int, index: int) -> bool:
    """Whether a card lies on a face-up card that it could be moved to."""
    at = column * ROW + index
    return bool(index > 0 and board[at - 1] & (DOWN | MATCH) == (board[at] & MATCH) + 1)


def leaves_a_place(board: Array, move: int) -> bool:
    """Whether a move's cards leave an empty column or a face-up card that they fit."""
    source, _, count = unpack_move(move)
    left = board[source * ROW + HEIGHT] - count
    return bool(left == 0 or fits(board, source, left))


def play(board: Array, move: int) -> int:
    """Make a legal move, and return a bit for each column that it changed."""
    if move == DEAL_CODE:
        for column in range(COLUMNS):
            card = next_dealt(board, column)
            if card:
                height = board[column * ROW + HEIGHT]
                board[column * ROW + height] = card
                settle(board, column, height + 1)
        board[STAGE] -= 1
        return ALL_COLUMNS
    source, target, count = unpack_move(move)
    left, height = board[source * ROW + HEIGHT] - count, board[target * ROW + HEIGHT]
    for index in range(count):
        board[target * ROW + height + index] = board[source * ROW + left + index]
    settle(board, source, left)
    settle(board, target, height + count)
    return 1 << source | 1 << target


def settle(board: Array, column: int, height: int) -> None:
    """Give a column its new height, send complete runs home, and turn the top card up."""
    at = column * ROW
    while height >= KING and board[at + height - 1] & RANK == 1:
        if height - run_base(board, column, height) < KING:
            break
        height -= KING
    if height:
        board[at + height - 1] &= FACE
    board[at + HEIGHT] = height


def restore(board: Array, original: Array, changed: int) -> None:
    """Take back a move by copying the columns that it changed."""
    for column in range(COLUMNS):
        if changed >> column & 1:
            at = column * ROW
            board[at + HEIGHT] = original[at + HEIGHT]
            # No move of a run touches a card more than a whole run and one card below the top.
            lowest = 0 if LIFTS_ANY else max(0, original[at + HEIGHT] - KING - 1)
            copy_items(original, at + lowest, board, at + lowest, 64 if LIFTS_ANY else 16)
    board[STAGE] = original[STAGE]


def copy_board(board: Array, copy: Array) -> None:
    """The two must have the same stock already."""
    for column in range(COLUMNS):
        at = column * ROW
        for index in range(at, at + board[at + HEIGHT], 16):
            copy_items(board, index, copy, index, 16)
        copy[at + HEIGHT] = board[at + HEIGHT]
    copy[STAGE] = board[STAGE]


def pack(board: Array, store: Array, at: int) -> None:
    """Write the stage, a bit for each column in use, and the cards, each top one negated."""
    head, to = board[STAGE] << COLUMNS, at + PACKED_HEAD
    for column in range(COLUMNS):
        height = board[column * ROW + HEIGHT]
        for index in range(height):
            store[to + index] = board[column * ROW + index]
        if height:
            to += height
            store[to - 1] = -store[to - 1]
            head |= 1 << column
    store[at], store[at + 1] = head >> 7, head & 127


def unpack(board: Array, store: Array, at: int) -> None:
    head = store[at] << 7 | store[at + 1]
    board[STAGE] = head >> COLUMNS
    at += PACKED_HEAD
    for column in range(COLUMNS):
        height, more = 0, head >> column & 1 == 1
        while more:
            more = store[at] > 0
            board[column * ROW + height] = abs(store[at])
            height, at = height + 1, at + 1
        board[column * ROW + HEIGHT] = height

"""A position as a flat array of bytes, which has room for any of the games.

Column c starts at c * ROW, buried card first, and its height is in the last byte of its row. Then
comes the stock, a row of cards for each deal of the game, where a zero is no card.
"""

from ..kernels.codes import CARD_CODES
from ..rules.positions import Position
from ..rules.variants import Rules

MOST_COLUMNS, MOST_STAGES = 10, 6
ROW = 128
HEIGHT = ROW - 1
STOCK = MOST_COLUMNS * ROW
STAGE = STOCK + (MOST_STAGES - 1) * MOST_COLUMNS  # deals left
RELAXED = STAGE + 1  # whether a deal is allowed while a column is empty
BOARD_SIZE = RELAXED + 1
MOST_MOVES = 512

FACE = 0x3F
DOWN = 0x40

PACKED_HEAD = 2
_CODES = CARD_CODES | {
    card._replace(face_up=False): code | DOWN for card, code in CARD_CODES.items()
}


def packed_size(rules: Rules) -> int:
    return PACKED_HEAD + rules.cards


def encode(position: Position) -> bytearray:
    board, rules = bytearray(BOARD_SIZE), position.rules
    for index, column in enumerate(position.columns):
        board[index * ROW : index * ROW + len(column)] = map(_CODES.__getitem__, column)
        board[index * ROW + HEIGHT] = len(column)
    first = STOCK + rules.columns * (rules.deals - position.deals_left)
    board[first : first + len(position.stock)] = map(_CODES.__getitem__, position.stock)
    board[STAGE], board[RELAXED] = position.deals_left, rules.deals_on_spaces
    return board

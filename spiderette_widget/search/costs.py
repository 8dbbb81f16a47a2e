"""What a move costs. A cost is a function of a position and one of its legal moves."""

from collections.abc import Callable

from ..cards import COLUMNS
from ..moves import Move
from ..rules import Position

Cost = Callable[[Position, Move], float]


def per_move(position: Position, move: Move) -> int:
    """Every move costs 1, a deal too."""
    return 1


def per_card(position: Position, move: Move) -> int:
    """A move costs 1 for each card that is moved or dealt."""
    return move.count or min(COLUMNS, len(position.stock))

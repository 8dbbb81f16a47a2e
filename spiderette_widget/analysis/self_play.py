"""Whole games played by the coach, at the least cost: no chances, options or reasons."""

import random

from ..coach.lookahead import find_way
from ..coach.searches import FULL, Size
from ..rules.moves import Line, Move
from ..rules.positions import Position


def play_out(
    start: Position, size: Size = FULL, *, noise: float = 0, seed: int = 0
) -> tuple[Line, bool]:
    """The moves that the coach makes until it wins or sees no way on, and whether it won.

    Each way out gains up to `noise` in log-odds, at random by `seed`. With none, these are the
    lines that its advice gives while any card is unknown.
    """
    source = random.Random(seed)
    moves: list[Move] = []
    position = start
    while line := find_way(position.observed(), size, noise, source.getrandbits(30)).moves:
        for move in line:
            position = position.apply(move)[1]
        moves += line
    return Line(moves), position.is_won

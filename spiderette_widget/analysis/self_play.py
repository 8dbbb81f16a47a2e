"""Whole games played by the coach, at the least cost: no chances, options or reasons."""

import random

from ..coach.lookahead import find_way
from ..coach.plans import find_plan
from ..coach.searches import FULL, Size, Way
from ..rules.moves import Line, Move
from ..rules.observations import Observation
from ..rules.positions import Position


def play_out(
    start: Position, size: Size = FULL, *, noise: float = 0, seed: int = 0
) -> tuple[Line, bool]:
    """The moves that the coach makes until it wins or sees no way on, and whether it won.

    Each way out gains up to `noise` in log-odds, at random by `seed`. With none, the full
    search plays the lines that its advice gives while any card is unknown. A search that does not
    look ahead saves the time that it takes to leave out idle moves.
    """
    source = random.Random(seed)
    moves: list[Move] = []
    position = start

    def choose(seen: Observation) -> Way:
        if size.shortlist and not noise:
            return find_plan(seen, size)
        return find_way(seen, size, noise, source.getrandbits(30))

    while line := choose(position.observed()).moves:
        for move in line:
            position = position.apply(move)[1]
        moves += line
    return Line(moves), position.is_won

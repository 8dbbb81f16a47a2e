"""Making up a position that fits an observation."""

import random

from ..errors import check_int
from .observations import Observation
from .positions import Position


def sample(seen: Observation, seed: int | None) -> Position:
    cards = list(seen.unseen)
    random.Random(None if seed is None else check_int("seed", seed)).shuffle(cards)
    columns = tuple(
        tuple(card if card.face_up else cards.pop()._replace(face_up=False) for card in column)
        for column in seen.columns
    )
    return Position.unchecked(columns, tuple(cards[: seen.stock]), seen.rules)

"""The game that pasted text stands for: a code or its link, a position, or an observation."""

from ..rules.observation_notation import has_unknown_cards, read_observation
from ..rules.partly_known import PartlyKnown
from ..rules.positions import Position
from . import codes
from .game import Game


def pasted_game(text: str, *, relaxed: bool | None = None) -> Game:
    """A table with unknown cards becomes a followed game."""
    if codes.code_in(text[: codes.MAX_CODE_CHARACTERS]):
        return codes.read(text)
    if not has_unknown_cards(text):
        return Game(position=Position.parse(text), relaxed=relaxed)
    return Game(position=PartlyKnown.of(*read_observation(text)), relaxed=relaxed)

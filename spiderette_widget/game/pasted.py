"""The game that pasted text stands for: a code or its link, a position, or an observation."""

from ..errors import NotationError
from ..rules.notation import read_table
from ..rules.partly_known import PartlyKnown
from . import codes
from .game import Game


def pasted_game(text: str, *, relaxed: bool | None = None) -> Game:
    """A table with unknown cards becomes a followed game."""
    if codes.code_in(text[: codes.MAX_CODE_CHARACTERS]):
        return codes.read(text)
    try:
        return Game(position=text, relaxed=relaxed)
    except NotationError as error:
        if error.reason != "needs_faces":
            raise
    return Game(position=PartlyKnown.of(*read_table(text, "observation")), relaxed=relaxed)

"""The game that a user asks to have judged."""

import copy
import os

from ..errors import brief
from ..game.game import Game
from ..solver import Result

Played = Game | Result | str | os.PathLike[str]


def played_game(source: Played, asker: str) -> Game:
    """A game that nothing else will change. A result gives the game of its line."""
    if isinstance(source, Game):
        return copy.copy(source)
    if isinstance(source, Result):
        game = Game(position=source.start)
        game.play(source.moves)
        return game
    if not isinstance(source, str | os.PathLike):
        raise TypeError(
            f"{asker} takes a Game or the path of a saved one, or a Result, not {brief(source)}"
        )
    return Game.load(source)

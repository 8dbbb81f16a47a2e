"""The door to the coach. Whatever a user has in hand, only what shows gets through."""

from typing import TYPE_CHECKING

from ..errors import brief
from ..game.game import Game
from ..rules.observations import Observation
from ..rules.positions import Position

if TYPE_CHECKING:
    from ..coach.advice import Advice


def advise(seen: Observation | Position | Game | str) -> "Advice":
    """What the coach would play, and its own chance to win with no undo.

    Of a position, a game or their notation, it is told only what a player sees.
    """
    from .endgames import advice_on  # loads NumPy, which the simple players do without

    return advice_on(observation_of(seen))


def observation_of(source: Observation | Position | Game | str) -> Observation:
    if isinstance(source, Observation):
        return source
    if isinstance(source, str):
        return Observation.parse(source)
    if isinstance(source, Position | Game):
        return (source.position if isinstance(source, Game) else source).observed()
    raise TypeError(
        f"expected an Observation, a Position, their notation or a Game, not {brief(source)}; "
        "deal(42) gives the position of a deal number"
    )

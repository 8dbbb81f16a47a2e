"""A played game by the coach's measure: what each choice cost, and what the cards brought."""

from ...errors import check_bool
from ...game.scheduler import complete
from ..played import Played, played_game
from ..progress import late_progress
from .grading import in_slices
from .results import Assessment

__all__ = ["Assessment", "assess"]


def assess(game: Played, *, progress: bool = True) -> Assessment:
    """Tell skill from luck in a game or a saved one, up to its current position, or in a result.

    Each move is judged by what showed when it was made. An assessment that takes over a second
    shows its `progress`.
    """
    check_bool("progress", progress)
    played = played_game(game, "assess")
    options = {"desc": "Assessing", "unit": "move", "disable": not progress}
    with late_progress(total=len(played.moves), **options) as show:
        return complete(in_slices(played, show))

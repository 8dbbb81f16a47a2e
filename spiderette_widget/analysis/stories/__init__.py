"""The solver says why: the plan of a win, and the cause of a loss."""

from ... import solver
from ...errors import brief
from ...game.game import Game
from ...game.scheduler import Slices, complete
from ...rules.moves import Line
from ...rules.positions import Position
from ...solver import Result
from ...solver.verdicts import Verdict
from .losses import explain_loss
from .results import Story

__all__ = ["Story", "explain"]


def explain(
    source: Result | Position | Game | str, *, max_states: int = solver.DEFAULT_STATES
) -> Story:
    """Tell a win in chapters, or say which cards of a loss never move and what they wait for.

    A result and a won game are told as they are. A position, or the current one of any other game,
    is solved within `max_states`, and its win is shortened.
    """
    if not isinstance(source, Result | Position | Game | str):
        raise TypeError(
            f"explain takes a Result, a Position, its notation or a Game, not {brief(source)}; "
            "deal(42) gives the position of a deal number"
        )
    if isinstance(source, Game) and source.is_won:
        story = Story(source.start, Verdict.WINNABLE, source.moves)
        story._origin = (source.deal, source.suits, 0) if source.deal and source.suits else None
        return story
    if not isinstance(source, Result):
        source = solver.solve(source, max_states=max_states)
        source = source.shorten() if source.moves else source
    # Proving it again while noting what moves can take a few more states.
    budget = max(solver.check_budget(max_states, source.start.rules), source.max_states)
    story = complete(in_slices(source.start, source.verdict, source.moves, budget))
    story._origin = source._origin
    return story


def in_slices(start: Position, verdict: Verdict, line: Line, max_states: int) -> Slices[Story]:
    """`explain` for the package's own use, of a proven verdict and its winning line, if any."""
    loss = (yield from explain_loss(start, max_states)) if verdict is Verdict.LOST else None
    return Story(start, verdict, line, loss)

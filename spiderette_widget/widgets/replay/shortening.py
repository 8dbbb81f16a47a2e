"""Keeps improving a winning line of a Replay, with more and more effort."""

from collections.abc import Callable

from ... import solver
from ...game.history import Node
from ...game.lock import LOCK
from ...game.scheduler import Slices
from ...rules.moves import Line
from ..outbox import Message
from .analysis import Analysis
from .messages import notice, offer

_EFFORTS = (1, 6, 25, solver.MOST_EFFORT)


def keep_shortening(
    analysis: Analysis, end: Node, tell: Callable[[Message], None]
) -> Slices[Message]:
    """Tell of the best line after each effort. Asked again, it goes on from where it was stopped.

    A win that the solver gave from some step is shortened from there, and any other from the start.
    """
    if not end.position.is_won:
        return notice("no_win")
    start = analysis.win_starts.get(end, analysis.nodes[0])
    given = Line(end.line()[start.depth :])
    best, spent = best_known(analysis, start, solver.Bounded(given, 0))

    def said(key: str) -> Message:
        lengths = {"before": len(given), "moves": len(best.line), "bound": best.lower_bound}
        news = notice(key, step=start.depth, **lengths)
        with LOCK:
            analysis.shortest[start] = best, spent
            if len(best.line) < len(given):
                return news | offer(start, analysis.add_win(start, best.line))
        # "The win takes 58 moves" is true only of this line.
        return news | {"end": end.index}

    for effort in _EFFORTS:
        if effort > spent and best.lower_bound < len(best.line):
            if best.lower_bound:
                tell(said("shortening"))
            best, spent = (yield from solver.improved(start.position, best, effort)), effort
    return said("shortened")


def best_known(
    analysis: Analysis, start: Node, found: solver.Bounded
) -> tuple[solver.Bounded, int]:
    """A win from `start`, bettered by what the board knows, and the effort that was spent there."""
    best, spent = analysis.shortest.get(start, (found, 0))
    lines, bounds = [found.line, best.line], [found.lower_bound, best.lower_bound]
    if (result := analysis.result) and result.moves and not start.depth:
        lines.append(result.moves)
        bounds.append(result.lower_bound or 0)
    return solver.Bounded(min(lines, key=len), max(bounds)), spent


def opening(analysis: Analysis) -> Message:
    """What a solver's result already knows of its own line."""
    result = analysis.result
    if not (result and result.moves):
        return {}
    said = notice("shortened", step=0, moves=len(result.moves), bound=result.lower_bound)
    return said | {"end": analysis.main.index}


def stopped(latest: Message) -> Message:
    """The notice for a stop. A line that was being shortened keeps its figures."""
    return latest | {"key": "shortened"} if latest["key"] == "shortening" else notice("stopped")

"""Three players to measure your own against. Each sees only an observation, as yours does."""

from random import Random

from ..rules.cards import HIDDEN, KING, run_length
from ..rules.moves import DEAL, Line, Move, shift
from ..rules.observations import Observation
from .advising import observation_of
from .dice import DICE

__all__ = ["coach", "greedy", "random"]


def random(seen: Observation) -> Move | None:
    """Any legal move, each as likely as the next."""
    moves = observation_of(seen).legal_moves()
    return (DICE.get() or Random()).choice(moves) if moves else None


def greedy(seen: Observation) -> Line:
    """The move that looks best now, with no thought of the next. If none helps, it deals.

    It moves only whole runs, and only to a better place, so it never goes in a circle.
    """
    seen = observation_of(seen)
    liked = {move: wish for move in seen.legal_moves() if (wish := _wish(seen, move))}
    if liked:
        return Line([max(liked, key=liked.__getitem__)])
    return _fill_and_deal(seen) if seen.stock else Line()


def coach(seen: Observation) -> Line:
    """The line that `advise` gives."""
    from ..coach.plans import find_plan
    from ..coach.searches import FULL
    from .endgames import advice_on, is_known

    seen = observation_of(seen)
    return advice_on(seen).moves if is_known(seen) else Line(find_plan(seen, FULL).moves)


def _wish(seen: Observation, move: Move) -> tuple[int, ...] | None:
    """A run's places, best first: on its own suit, on another, in an empty column, any other."""
    if move.is_deal or move.count < run_length(source := seen.columns[move.source - 1]):
        return None
    card, left, target = source[-move.count], source[: -move.count], seen.columns[move.target - 1]
    digging = left[-1:] == (HIDDEN,), -left.count(HIDDEN)
    if left and left[-1] == (card.rank + 1, card.suit, True):  # where more than a run may move
        return None
    if target and target[-1].suit == card.suit:
        return 2, card.rank, *digging
    if left and left[-1].rank == card.rank + 1:
        return None
    if target:
        return 1, card.rank, *digging
    return (0, card.rank == KING, *digging) if left else None


def _fill_and_deal(seen: Observation) -> Line:
    """One line, because asked again it would take each filling card straight back."""
    heights, moves = list(map(len, seen.columns)), []
    while not seen.rules.deals_on_spaces and 0 in heights:
        source, target = heights.index(max(heights)), heights.index(0)
        if heights[source] < 2:
            return Line()
        heights[source], heights[target] = heights[source] - 1, 1
        moves.append(shift(source + 1, target + 1, 1))
    return Line([*moves, DEAL])

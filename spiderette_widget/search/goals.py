"""What a search looks for, each with a consistent heuristic.

Any function from a position to True or False is a goal too.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

from ..errors import check_int
from ..rules.cards import ACE, KING
from ..rules.positions import Position
from .heuristics import links, loose_cards, lower_bound


@dataclass(frozen=True, repr=False)
class Goal:
    """`reached` and `bound` take the start of the search and a position.

    Short of the goal, `bound` falls by at most 1 a move, and is at most 1 a move before it.
    """

    name: str
    reached: Callable[[Position, Position], bool]
    bound: Callable[[Position, Position], int]

    def __repr__(self) -> str:
        return self.name

    def __reduce__(self) -> str | tuple[object, ...]:
        """A goal of this module is pickled by its name, and so stays the very same object."""
        if any(self is goal for goal in (win, empty_column, finish_run)):
            return self.name
        return Goal, (self.name, self.reached, self.bound)


@dataclass(frozen=True)
class GoalBound:
    """A goal's bound from one start, as a heuristic."""

    goal: Goal
    start: Position
    __name__ = "goal_bound"

    def __call__(self, position: Position) -> int:
        if self.goal.reached(self.start, position):
            return 0
        return max(1, self.goal.bound(self.start, position))


def turn_up(cards: int) -> Goal:
    """The goal of turning up that many more cards than the start shows."""
    cards = check_int("the number of cards", cards, 1)
    return Goal(f"turn_up({cards})", partial(_has_turned, cards), partial(_moves_to_turn, cards))


def _has_turned(cards: int, start: Position, position: Position) -> bool:
    return start.face_down - position.face_down >= cards


def _moves_to_turn(cards: int, start: Position, position: Position) -> int:
    """A move turns up one card, but a card under a king may turn up free as the run goes home."""
    free = sum(
        upper.rank == KING and not lower.face_up
        for column in position.columns
        for lower, upper in pairwise(column)
    )
    return cards - (start.face_down - position.face_down) - free


def _moves_to_empty(start: Position, position: Position) -> int:
    """Each loose card of a column needs a move of its own, unless it can ride on another."""
    if position.rules.lifts_any:
        return 1
    return min(map(loose_cards, position.columns))


def _moves_to_finish(start: Position, position: Position) -> int:
    """A run needs each card below the king linked. One in the stock may be dealt into place."""
    linked = {card[:2] for column in position.columns for card, on in links(column) if on}
    ready = linked | {card[:2] for card in position.stock}
    suits = {card.suit for pile in (position.stock, *position.columns) for card in pile}
    missing = (sum((rank, suit) not in ready for rank in range(ACE, KING)) for suit in suits)
    return min(missing, default=0)


win = Goal("win", lambda _, now: now.is_won, lambda _, now: lower_bound(now))
empty_column = Goal("empty_column", lambda _, now: not all(now.columns), _moves_to_empty)
finish_run = Goal(
    "finish_run", lambda start, now: now.runs_home > start.runs_home, _moves_to_finish
)

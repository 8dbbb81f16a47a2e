"""A second try at a mistake, judged as the game was: by what showed when each move was made."""

from typing import Literal, NamedTuple

from ...coach.foresight import can_take_back, shows_cards
from ...game.game import Game
from ...game.scheduler import Slices
from ...rules.moves import Line, Move
from ...rules.positions import Position
from ...solver import DEFAULT_STATES
from ...solver.verdicts import Verdict
from .. import verdict_store
from .grading import in_slices
from .results import MISTAKE, Assessment

_ALIKE = 0.01
"""Costs nearer than this would show as the same whole number of points, or next to it."""


class Retry(NamedTuple):
    """`chance` is the coach's after the new moves, before any card that they show.

    "open" is for moves that can all be taken back. They cost nothing, and prove nothing yet.
    "advised" is for the start of the coach's own line. A verdict is the solver's, with no chance.
    """

    grade: Literal["same", "open", "advised", "best", "better", "equal", "worse"] | Verdict
    chance: float
    is_over: bool
    """A card has shown, so further moves would no longer answer the same question."""


def prove(start: Position, played: Move, line: Line) -> Slices[Retry]:
    """Whether a legal line, up to its first new card, keeps the win that `played` threw away."""
    position, is_over = start, False
    for move in line:
        is_over, position = shows_cards(position.observed(), move), position.after(move)
        if is_over:
            break
    if position == start.after(played):
        return Retry("same", 0.0, is_over)
    found = yield from verdict_store.search(position, DEFAULT_STATES)
    return Retry(found.verdict, 0.0, is_over or position.is_won)


def judge(report: Assessment, number: int, line: Line) -> Slices[Retry]:
    """Compare a legal line, up to its first new card, with move `number` of the assessed game."""
    before, old = report.chances[number - 1], report.costs[number - 1]
    attempt, is_over, is_open = Game(position=report._game[number - 1]), False, True
    for move in line:
        seen = attempt.position.observed()
        attempt.play(move)
        is_over = shows_cards(seen, move) or attempt.is_won
        is_open = is_open and not is_over and can_take_back(seen, move)
        if is_over:
            break
    if attempt.moves == report._game.moves[number - 1 : number]:
        return Retry("same", round(before - old, 4), is_over)
    if not is_over and attempt.moves == report.better[number][: len(attempt.moves)]:
        return Retry("advised", before, is_over)
    cost = min(sum((yield from in_slices(attempt, lambda _: None)).costs), before)
    chance = round(before - cost, 4)
    if is_open:
        return Retry("open", chance, is_over)
    if abs(cost - old) < _ALIKE:
        return Retry("equal", chance, is_over)
    grade: Literal["best", "better"] = "best" if cost < MISTAKE / 4 else "better"
    return Retry(grade if cost < old else "worse", chance, is_over)

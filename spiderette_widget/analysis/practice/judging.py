"""Whether the moves so far solve a puzzle, spoil it, or leave it open."""

from typing import Literal, NamedTuple

from ...coach.contrasts import Contrast
from ...coach.courses import course_of
from ...coach.faults import fault_of
from ...coach.foresight import foreseen_tables, shows_cards
from ...coach.reasons import Reason
from ...rules.moves import Line
from ..endgames import advice_on
from .puzzles import Puzzle
from .tasks import GOALS, prove

_OF_NEW_CARDS = ("covers_place", "to_open", "can_wait", "uses_place", "waits_for_deal")
"""These reasons are beside the point of a task, which ends before a new card shows."""


class Judgement(NamedTuple):
    outcome: Literal["open", "right", "wrong"]
    contrast: Contrast | None = None
    """For a wrong try, and for a right choice that is not the coach's own."""
    reasons: tuple[Reason, ...] = ()
    """In its place, where it would not bear on the task: what a try did unlike the solution."""


def judge(puzzle: Puzzle, line: Line) -> Judgement:
    """Of a legal line with its counts, in which only the last move may show a card."""
    seen = puzzle.start.observed()
    *_, before, table = foreseen_tables(seen, line)
    is_over = table.is_won or shows_cards(before, line[-1])
    if puzzle.task == "choose":
        if line == puzzle.solution:
            return Judgement("right")
        if not is_over:
            return Judgement("open")
        contrast = advice_on(seen).why_not(line)
        return Judgement("right" if contrast.cost <= puzzle.margin else "wrong", contrast)
    if GOALS[puzzle.task](seen, table):
        return Judgement("right")
    if not is_over:
        proof = prove(puzzle.task, seen, table)
        if proof.line or not proof.is_complete:
            return Judgement("open")
    # The coach plays to win the game, so it may leave the task undone, or see no harm in the try.
    contrast = advice_on(seen).why_not(line)
    tables = foreseen_tables(seen, contrast.coachs.moves)
    if contrast.differences and any(GOALS[puzzle.task](seen, each) for each in tables):
        return Judgement("wrong", contrast)
    fault = fault_of(seen, course_of(seen, line), course_of(seen, puzzle.solution))
    reasons = tuple(each for each in fault.reasons if each.key not in _OF_NEW_CARDS)
    return Judgement("wrong", reasons=reasons)

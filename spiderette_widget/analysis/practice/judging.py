"""Whether the moves so far solve a puzzle, spoil it, or leave it open."""

from typing import Literal, NamedTuple

from ...coach.contrasts import Contrast
from ...coach.foresight import foreseen_tables, shows_cards
from ...rules.moves import Line
from ..endgames import advice_on
from .puzzles import Puzzle
from .tasks import GOALS, prove


class Judgement(NamedTuple):
    outcome: Literal["open", "right", "wrong"]
    contrast: Contrast | None = None
    """For a wrong try, and for a right choice that is not the coach's own."""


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
    return Judgement("wrong", advice_on(seen).why_not(line))

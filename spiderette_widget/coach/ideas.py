"""The idea of a long line: what it is after, what that needs, and the trick that it turns on."""

from ..rules.cards import run_name
from ..rules.observations import Observation
from .courses import Course, Place, Step
from .foresight import turning_columns
from .reasons import Reason, reason

_LONG = 6
"""A line of fewer moves is taken in at a glance."""


def idea_of(seen: Observation, course: Course) -> tuple[Reason, ...]:
    if len(course.moves) < _LONG:
        return ()
    goal, *ending = _goal(seen, course)
    told = (goal, _room(seen, course), _trick(course), _gain(seen, course), *ending)
    return tuple(filter(None, told))


def _goal(seen: Observation, course: Course) -> tuple[Reason, ...]:
    if course.deals or course.table.is_won:
        return (reason("idea_deal" if course.deals else "idea_win"),)
    last, columns = course.steps[-1], turning_columns(course.table)
    if last.move.source not in columns:
        return (reason("idea_turn", column=columns[0]),)
    goal, card = reason("idea_turn", column=last.move.source), run_name(last.cards)
    if not (last.onto and last.covered):
        return goal, reason("ends_in_space", card=card)
    column, height = last.covered
    if column != last.move.source and height < len(seen.columns[column - 1]) - 1:
        return goal, reason("ends_on_buried", card=card, onto=last.onto.name, column=column)
    return goal, reason("ends_on_card", card=card, onto=last.onto.name)


def _room(seen: Observation, course: Course) -> Reason | None:
    """The first column that the line empties and then uses."""
    for number, step in enumerate(course.steps):
        column = step.move.source
        is_used = any(later.move.target == column for later in course.steps[number + 1 :])
        if step.under is None and step.onto and seen.columns[column - 1] and is_used:
            card = run_name(step.cards)
            return reason("makes_room", column=column, card=card, onto=step.onto.name)
    return None


def _trick(course: Course) -> Reason | None:
    """Cards that wait somewhere while the one under them moves, at best in an empty column."""
    for step in sorted(course.steps, key=lambda step: step.onto is not None):
        freed = _freed(step, course.steps[course.steps.index(step) + 1 :])
        if freed and freed.onto:
            card, other, onto = run_name(step.cards), run_name(freed.cards), freed.onto.name
            if step.onto:
                return reason("trick_card", card=card, under=step.onto.name, other=other, onto=onto)
            return reason("trick_space", card=card, column=step.move.target, other=other, onto=onto)
    return None


def _freed(step: Step, later: tuple[Step, ...]) -> Step | None:
    """The move of what `step` uncovers, if it comes before the cards of `step` move again."""
    again = next((n for n, each in enumerate(later) if step.lifted in each.moved), None)
    if again is None or later[again].lifted != step.lifted:
        return None
    return next((each for each in later[:again] if step.uncovered in each.moved), None)


def _gain(seen: Observation, course: Course) -> Reason | None:
    """A run that goes home, or else the longest that was in pieces."""
    if course.table.deck != seen.deck:
        return None if course.table.is_won else reason("gains_home")
    for column, first, end in sorted(course.runs(), key=lambda run: run[1] - run[2]):
        origins = course.origins[column - 1][first:end]
        start = origins[0]
        if any(at != Place(start.column, start.height + n) for n, at in enumerate(origins)):
            return reason("gains_run", run=run_name(course.table.columns[column - 1][first:end]))
    return None

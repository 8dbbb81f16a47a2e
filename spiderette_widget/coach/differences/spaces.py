"""Differences in the columns that are empty, or nearly so."""

from ...rules.cards import KING, Card, run_length, run_name
from ...rules.observations import Observation
from ..courses import Course, Place
from ..reasons import reason
from .marks import Difference, both_turn_up, column_of, slots_of, span


def tell_spaces(yours: Course, coachs: Course) -> Difference | None:
    if any(course.deals_on(number) for course in (yours, coachs) for number in course.spaces):
        return None
    column = next(number for number in coachs.spaces if number not in yours.spaces)
    counts = {"yours": len(yours.spaces), "coachs": len(coachs.spaces)}
    words = (
        reason("fewer_spaces", **counts) if coachs.spaces[1:] else reason("no_space", column=column)
    )
    return Difference(
        words, span(column, 0, len(column_of(yours, column))), slots_of(coachs.spaces)
    )


def emptying_moves(table: Observation) -> dict[int, Place]:
    """The columns that one move would empty, each with the card that its cards would go on."""
    heights = [0, *map(len, table.columns)]
    return {
        move.source: Place(move.target, heights[move.target] - 1)
        for move in table.legal_moves()
        if not move.is_deal and move.count == heights[move.source] and heights[move.target]
    }


def emptying_lead(yours: Course, coachs: Course) -> float:
    if not both_turn_up(yours, coachs) or len(yours.spaces) > len(coachs.spaces):
        return 0
    return bool(emptying_moves(coachs.table)) - bool(emptying_moves(yours.table))


def tell_emptying(yours: Course, coachs: Course) -> Difference:
    column, onto = min(emptying_moves(coachs.table).items())
    own, pile = column_of(yours, column), column_of(coachs, column)
    cards = {"card": run_name(pile), "onto": coachs.card_at(onto).name}
    words = reason("no_emptying", column=column, **cards)
    return Difference(words, span(column, 0, len(own)), (*span(column, 0, len(pile)), onto))


def light_columns(course: Course) -> list[int]:
    """Those that hold just one run, which could go on a card."""
    return [
        number
        for number, column in enumerate(course.table.columns, 1)
        if column and run_length(column) == len(column) and 0 < column[0].rank < KING
    ]


def _column_feet(course: Course) -> list[Card]:
    return [column[0] for column in course.table.columns if column]


def tell_light(yours: Course, coachs: Course) -> Difference | None:
    light = {number: column_of(yours, number) for number in light_columns(yours)}
    for number in light_columns(coachs):
        if coachs.deals_on(number):
            continue  # The deal puts another card there.
        own, column = column_of(yours, number), column_of(coachs, number)
        if own and number not in light and column not in light.values():
            words = reason("nearly_empty", run=run_name(column), column=number)
            if own[0].rank == KING and own[0] not in _column_feet(coachs):
                words = reason("king_stays", card=own[0].name, run=run_name(column), column=number)
            return Difference(words, span(number, 0, len(own)), span(number, 0, len(column)))
    return None


def tell_king(yours: Course, coachs: Course) -> Difference | None:
    """A column that you give to a king, and the coach to a card that can leave."""
    feet = [[card for card in _column_feet(each) if card.rank == KING] for each in (yours, coachs)]
    for step in yours.steps if len(feet[0]) > len(feet[1]) else ():
        own, theirs = (column_of(each, step.move.target)[:1] for each in (yours, coachs))
        if not step.onto and own and theirs and own[0].rank == KING > theirs[0].rank:
            cards = {"card": own[0].name, "other": theirs[0].name}
            foot = (Place(step.move.target, 0),)
            return Difference(reason("king_at_foot", column=step.move.target, **cards), foot, foot)
    return None

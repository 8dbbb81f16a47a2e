"""Differences in how near the face-down cards are."""

from functools import lru_cache

from ...rules.cards import HIDDEN
from ...rules.observations import Observation
from ..courses import Course, Place
from ..foresight import foresee, turning_columns
from ..reasons import reason
from .marks import Difference, both_turn_up, column_of, span


def turns_two(course: Course) -> bool:
    return len(turning_columns(course.table)) > 1


def tell_turns_two(yours: Course, coachs: Course) -> Difference | None:
    if yours.deals:
        return None
    places = [Place(n, len(column_of(coachs, n)) - 1) for n in turning_columns(coachs.table)]
    return Difference(reason("turns_two"), (), tuple(places))


def _next_turns(table: Observation) -> dict[int, Place]:
    """The columns in which one move would turn up a card, each with the card to move."""
    return {
        move.source: Place(move.source, height)
        for move in table.legal_moves()
        if not move.is_deal
        and (height := len(column := table.columns[move.source - 1]) - move.count)
        and column[height - 1] == HIDDEN
    }


@lru_cache(8)
def _soon_turns(table: Observation) -> dict[int, Place]:
    """The same for two moves, of which the first shows no card.

    With an empty column, a card that is about to turn up can go there, whatever it is.
    """
    has_room = () in table.columns and not table.rules.builds_in_suit
    heights = {number: len(table.columns[number - 1]) for number in turning_columns(table)}
    found = {n: Place(n, height - 1) for n, height in heights.items() if has_room and height > 1}
    for move in table.legal_moves():
        if not move.is_deal and turning_columns(after := foresee(table, move)) == turning_columns(
            table
        ):
            found |= _next_turns(after)
    return found | _next_turns(table)


def _lowest_shown(course: Course, number: int) -> Place:
    """Of a column's cards that are face up, or about to be."""
    pile = column_of(course, number)
    return Place(number, min(pile.count(HIDDEN), len(pile) - 1))


def sequel_lead(yours: Course, coachs: Course) -> float:
    if not both_turn_up(yours, coachs):
        return 0
    return bool(_soon_turns(coachs.table)) - bool(_soon_turns(yours.table))


def tell_sequel(yours: Course, coachs: Course) -> Difference:
    column = min(_next_turns(coachs.table) or _soon_turns(coachs.table))
    places = span(*_lowest_shown(coachs, column), len(column_of(coachs, column)))
    marks = yours.places_of(map(coachs.origin_of, places))
    return Difference(reason("no_sequel", column=column), marks, places)


def loads_of(course: Course) -> dict[int, int]:
    """For each column with face-down cards, how many runs lie on them."""
    loads = {n: 0 for n, column in enumerate(course.table.columns, 1) if HIDDEN in column[:1]}
    for number, _, _ in course.runs():
        if number in loads:
            loads[number] += 1
    return loads


def tell_loads(yours: Course, coachs: Course) -> Difference | None:
    """Fewer runs on one column count only if the coach has not merely shifted them to another."""
    own, theirs = loads_of(yours), loads_of(coachs)
    lighter = [number for number in own if 0 < theirs[number] < own[number]]
    if not lighter or sum(theirs.values()) >= sum(own.values()):
        return None
    number = min(lighter, key=lambda number: theirs[number] / own[number])
    piles = column_of(yours, number), column_of(coachs, number)
    key = "piled_at_deal" if yours.deals_on(number) or coachs.deals_on(number) else "piled_on"
    words = reason(key, column=number, yours=own[number], coachs=theirs[number])
    return Difference(words, *(span(number, pile.count(HIDDEN), len(pile)) for pile in piles))


def tell_shallow(yours: Course, coachs: Course) -> Difference | None:
    """You load a column with few face-down cards, and the coach one with more."""
    own, theirs = loads_of(yours), loads_of(coachs)
    depths = {number: column_of(yours, number).count(HIDDEN) for number in own}
    light = [number for number in own if 0 < theirs[number] < own[number]]
    heavy = [number for number in own if 0 < own[number] < theirs[number]]
    if not (light and heavy) or max(map(depths.__getitem__, light)) >= min(
        map(depths.__getitem__, heavy)
    ):
        return None
    column, other = light[0], heavy[0]
    words = reason(
        "loads_shallow", column=column, yours=depths[column], other=other, coachs=depths[other]
    )
    own_marks = span(column, depths[column], len(column_of(yours, column)))
    return Difference(words, own_marks, span(other, depths[other], len(column_of(coachs, other))))


def tell_turns(yours: Course, coachs: Course) -> Difference | None:
    if not both_turn_up(yours, coachs):
        return None
    own, theirs = _soon_turns(yours.table), _soon_turns(coachs.table)
    if not 0 < len(own) < len(theirs):
        return None
    marks = (
        tuple(_lowest_shown(course, number) for number in columns)
        for course, columns in ((yours, own), (coachs, theirs))
    )
    return Difference(reason("more_turns", yours=len(own), coachs=len(theirs)), *marks)

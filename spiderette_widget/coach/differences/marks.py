"""A difference, and the places on a table that it marks."""

from collections.abc import Sequence
from typing import NamedTuple

from ...rules.cards import Pile
from ..courses import Course, Place
from ..foresight import turning_columns
from ..reasons import Reason


class Difference(NamedTuple):
    """A sentence, and the places that it speaks of on each of the two tables."""

    reason: Reason
    yours: tuple[Place, ...] = ()
    coachs: tuple[Place, ...] = ()

    def __str__(self) -> str:
        return str(self.reason)


def span(column: int, first: int, end: int) -> tuple[Place, ...]:
    return tuple(Place(column, height) for height in range(first, end))


def pair_at(place: Place) -> tuple[Place, ...]:
    return span(place.column, place.height - 1, place.height + 1)


def slots_of(columns: Sequence[int]) -> tuple[Place, ...]:
    return tuple(Place(column, 0) for column in columns)


def column_of(course: Course, number: int) -> Pile:
    return course.table.columns[number - 1]


def both_turn_up(yours: Course, coachs: Course) -> bool:
    return bool(turning_columns(yours.table) and turning_columns(coachs.table))

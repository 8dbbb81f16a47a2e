"""Differences in the places for a card that turns up."""

from collections.abc import Sequence

from ...rules.cards import Card
from ..courses import Course, Place
from ..reasons import reason
from .marks import Difference, both_turn_up

_SLIGHT = 0.05
"""A lead in the share of unseen cards that fit is not told if it is less than this."""


def tops_of(course: Course) -> list[tuple[Place, Card]]:
    columns = enumerate(course.table.columns, 1)
    return [(Place(n, len(pile) - 1), pile[-1]) for n, pile in columns if pile and pile[-1].face_up]


def count_fitting(course: Course, tops: Sequence[Card] | None = None) -> int:
    """How many unseen cards could go on a card that lies on top."""
    tops = [card for _, card in tops_of(course)] if tops is None else tops
    fits = course.table.rules.fits
    return sum(any(fits(card, top) for top in tops) for card in course.table.unseen)


def fitting_lead(yours: Course, coachs: Course) -> float:
    if not both_turn_up(yours, coachs):
        return 0
    return (count_fitting(coachs) - count_fitting(yours)) / len(yours.table.unseen)


def tell_fitting(yours: Course, coachs: Course) -> Difference | None:
    return tell_places(yours, coachs) if fitting_lead(yours, coachs) >= _SLIGHT else None


def tell_places(yours: Course, coachs: Course) -> Difference | None:
    if fitting_lead(yours, coachs) <= 0 or len(yours.spaces) > len(coachs.spaces):
        return None
    own = [card for _, card in tops_of(yours)]
    place, card = max(tops_of(coachs), key=lambda top: count_fitting(yours, [*own, top[1]]))
    counts = {"yours": count_fitting(yours), "coachs": count_fitting(coachs)}
    words = reason("fewer_places", card=card.name, unseen=len(yours.table.unseen), **counts)
    return Difference(words, yours.places_of([coachs.origin_of(place)]), (place,))

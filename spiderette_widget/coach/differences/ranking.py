"""How the coach's table is better than a player's, in sentences that can be checked by eye."""

from collections.abc import Callable
from itertools import islice
from typing import NamedTuple

from ..courses import Course
from ..foresight import turning_columns
from ..reasons import reason
from .deals import tell_burial, tell_deal, tell_deal_places, tell_deal_tops, tell_tidying
from .digging import (
    loads_of,
    sequel_lead,
    tell_loads,
    tell_sequel,
    tell_shallow,
    tell_turns,
    tell_turns_two,
    turns_two,
)
from .marks import Difference
from .places import fitting_lead, tell_fitting, tell_places
from .runs import blocks_of, count_suited, tell_blocks, tell_home, tell_mixing, tell_run, tell_suits
from .spaces import emptying_lead, light_columns, tell_emptying, tell_king, tell_light, tell_spaces


class Measure(NamedTuple):
    """`lead` is how much more of a good thing the second table has. If any, `tell` words it."""

    lead: Callable[[Course, Course], float]
    tell: Callable[[Course, Course], Difference | None]
    weight: float
    """What a lead of 1 is worth in log-odds, after the fit that `benchmarks/themes.py` prints."""


_LESSER = 0.5
"""A second difference is told if it weighs at least this share of the first."""


_TRIFLE = 0.6
"""None is told that weighs less than this times the cost: it could explain a seventh at most."""


def differences_of(yours: Course, coachs: Course, cost: float) -> tuple[Difference, ...]:
    """The one or two that matter most, the greater first."""
    if not _has_way_out(yours):
        return (Difference(reason("dead_end")),)
    if coachs.table.is_won:
        return (Difference(reason("misses_win")),)
    weighed = [(each.weight * each.lead(yours, coachs), each.tell) for each in MEASURES.values()]
    # A run that goes home is told first, though its cards weigh more as cards in suit.
    weighed.sort(key=lambda pair: (pair[1] is not tell_home, -pair[0]))
    least = _TRIFLE * cost
    found = [
        (size, told)
        for size, tell in weighed
        if size > least * (tell is not tell_home) and (told := tell(yours, coachs))
    ]
    chief = tuple(each for size, each in found[:2] if size >= _LESSER * found[0][0])
    # With no such lead in any measure, what can be done next may still differ.
    ahead = (tell_turns, tell_burial, tell_deal_places, tell_loads, tell_king, tell_mixing)
    spotted = filter(None, (tell(yours, coachs) for tell in ahead))
    lesser = chief or tuple(islice(spotted, 1)) or tell_tidying(yours, coachs)
    if lesser:
        return lesser
    small = (tell_run, tell_shallow, tell_places, tell_deal_tops)
    slight = filter(None, (tell(yours, coachs) for tell in small))
    return (
        (Difference(reason("slight")), told)
        if (told := next(slight, None))
        else (Difference(reason("subtle")),)
    )


def _has_way_out(course: Course) -> bool:
    return course.deals or course.table.is_won or bool(turning_columns(course.table))


def _more(count: Callable[[Course], float]) -> Callable[[Course, Course], float]:
    return lambda yours, coachs: count(coachs) - count(yours)


MEASURES = {
    "runs at home": Measure(_more(lambda course: -len(course.table.deck)), tell_home, 0.45),
    "empty columns": Measure(_more(lambda course: len(course.spaces)), tell_spaces, 0.35),
    "a card before the deal": Measure(_more(lambda course: -course.deals), tell_deal, 0.75),
    "two cards at once": Measure(_more(turns_two), tell_turns_two, 0.5),
    "cards in suit": Measure(_more(count_suited), tell_suits, 0.1),
    "cards in order": Measure(_more(lambda course: -len(blocks_of(course))), tell_blocks, 0.02),
    "places for the new card": Measure(fitting_lead, tell_fitting, 1.8),
    "a second card to turn up": Measure(sequel_lead, tell_sequel, 0.35),
    "a move that empties a column": Measure(emptying_lead, tell_emptying, 0.25),
    "nearly empty columns": Measure(_more(lambda c: len(light_columns(c))), tell_light, 0.2),
    "runs on face-down cards": Measure(
        _more(lambda c: -sum(loads_of(c).values())), tell_loads, 0.06
    ),
}

"""The line that the coach advises: its best way out, less the moves that buy nothing.

An errand whose gain has no name stays only if the table is measurably worse without it.
"""

from collections.abc import Sequence
from functools import partial, reduce

from ..rules.cards import KING, run_length
from ..rules.moves import Move
from ..rules.observations import Observation
from .chances import chance_of
from .foresight import foresee
from .lookahead import find_way, looked_odds
from .memory import LOST, ODDS_UNIT, worth
from .parts import Errand, Part, errands_of, parts_of, without
from .points import whole
from .reasons import Reason, reason
from .searches import Size, Way, block_for, search_once

_LEAST_ODDS = ODDS_UNIT // 10
"""Where the chance is slight or nearly sure, so much in log-odds matters though it is no point."""


def find_plan(seen: Observation, size: Size) -> Way:
    """`find_way`, with a line in which every move has an aim."""
    way = find_way(seen, size)
    line = way.moves
    while line[1:] and (shorter := _without_an_idle_errand(seen, line, way, size)):
        line = shorter
    return way._replace(moves=line)


def parts_of_plan(seen: Observation, way: Way, size: Size) -> tuple[Part, ...]:
    return parts_of(seen, way.moves, partial(_measured_aim, seen, way, size))


def _without_an_idle_errand(
    seen: Observation, line: tuple[Move, ...], way: Way, size: Size
) -> tuple[Move, ...]:
    for errand in errands_of(seen, line):
        if not errand.reasons:
            rest = without(line, errand)
            full, bare = odds_of_line(seen, line, way), odds_of_line(seen, rest, way)
            is_idle = full - bare < _LEAST_ODDS and _points(seen, full, bare, size) < 1
            if is_idle and _makes_progress(seen, rest, way, size):
                return rest
    return ()


def _makes_progress(seen: Observation, line: Sequence[Move], way: Way, size: Size) -> bool:
    """Whether one who plays the first move and asks again cannot be led in a circle.

    A move that is left out shares no column with the moves that came after it. So a search
    that reaches every state finds `way` again, one move nearer. Any other must be tried.
    """
    if way.is_complete or line[0] == way.moves[0] or len(line) == 1:
        return True
    later = find_way(foresee(seen, line[0]), size)
    old, new = (worth(each.odds, size.haste * len(each.moves)) for each in (way, later))
    return new > old or later.is_complete


def _measured_aim(seen: Observation, way: Way, size: Size, errand: Errand) -> Reason:
    full, bare = (
        odds_of_line(seen, way.moves, way),
        odds_of_line(seen, without(way.moves, errand), way),
    )
    step = errand.steps[-1]
    column = way.moves[step].source
    left = reduce(foresee, way.moves[: step + 1], seen).columns[column - 1]
    if not left or bare == LOST or bare >= full:
        return reason("prepares")
    start, end = (each.columns[column - 1] for each in (seen, reduce(foresee, way.moves, seen)))
    # A run that is only cut is no less work.
    is_simpler = len(left) <= len(start) - run_length(start)
    if left == end and left[0].face_up and left[0].rank != KING and is_simpler:
        return reason("shortens", column=column)
    points = _points(seen, full, bare, size)
    key, gain = ("rated", {"points": points}) if points > 1 else ("rated_slightly", {})
    return reason(key, card=left[-1].name, column=column, **gain)


def _points(seen: Observation, full: int, bare: int, size: Size) -> int:
    return whole(chance_of(full, size, seen) - chance_of(bare, size, seen))


def odds_of_line(seen: Observation, line: Sequence[Move], way: Way) -> int:
    """Of the way out that ends a line, judged as `way` was."""
    before, last, at_once = reduce(foresee, line[:-1], seen), line[-1], way.at_once
    if line[1:]:
        with block_for(seen.rules) as block:
            at_once = search_once(block, before, Size(1, 1), 0, 0).at_once
    odds = at_once.get(last, LOST)  # what is missing is a dead end, or a deal that is not allowed
    if way.has_looked and odds != LOST:
        return looked_odds(foresee(before, last), odds, deals=last.is_deal)
    return odds

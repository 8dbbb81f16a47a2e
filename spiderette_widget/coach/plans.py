"""The line that the coach advises: its best way out, less the moves that buy nothing.

An errand whose gain has no name stays only if the table is measurably worse without it.
"""

from collections.abc import Sequence
from functools import partial

from ..rules.moves import Move
from ..rules.observations import Observation
from .chances import chance_of
from .foresight import foresee
from .lookahead import find_way, looked_odds
from .memory import LOST, ODDS_UNIT
from .parts import Errand, Part, errands_of, parts_of
from .points import whole
from .reasons import Reason, reason
from .searches import Size, Way, block_for, search_once

_LEAST_ODDS = ODDS_UNIT // 10
"""Where the chance is slight or nearly sure, so much in log-odds matters though it is no point."""


def find_plan(seen: Observation, size: Size) -> Way:
    """`find_way`, with a line in which every move has an aim."""
    way = find_way(seen, size)
    while way.moves[1:] and (shorter := _without_an_idle_errand(seen, way, size)):
        way = way._replace(moves=shorter)
    return way


def parts_of_plan(seen: Observation, way: Way, size: Size) -> tuple[Part, ...]:
    return parts_of(seen, way.moves, partial(_measured_aim, seen, way, size))


def _without_an_idle_errand(seen: Observation, way: Way, size: Size) -> tuple[Move, ...]:
    for errand in errands_of(seen, way.moves):
        if errand.reasons:
            continue
        rest = _without(way.moves, errand)
        # Only a search that reached every state is sure to find its line again from a move that
        # was not its first. After any other, a new first move could lead in a circle.
        if errand.steps[0] == 0 and rest[1:] and not way.is_complete:
            continue
        full, bare = _odds(seen, way.moves, way), _odds(seen, rest, way)
        if full - bare < _LEAST_ODDS and _points(full, bare, size) < 1:
            return rest
    return ()


def _measured_aim(seen: Observation, way: Way, size: Size, errand: Errand) -> Reason:
    full, bare = _odds(seen, way.moves, way), _odds(seen, _without(way.moves, errand), way)
    if bare == LOST:
        return reason("prepares")
    points = _points(full, bare, size)
    return reason("rated", points=points) if points > 0 else reason("rated_slightly")


def _without(line: Sequence[Move], errand: Errand) -> tuple[Move, ...]:
    return tuple(move for step, move in enumerate(line) if step not in errand.steps)


def _points(full: int, bare: int, size: Size) -> int:
    return whole(chance_of(full, size) - chance_of(bare, size))


def _odds(seen: Observation, line: Sequence[Move], way: Way) -> int:
    """Of the way out that ends a line, judged as `way` was. An illegal line is LOST."""
    for move in line:
        if move not in seen.legal_moves():
            return LOST
        before, seen = seen, foresee(seen, move)
    with block_for(seen.rules) as block:
        odds = search_once(block, before, Size(1, 1), 0, 0).at_once.get(move, LOST)
    return looked_odds(seen, odds, deals=move.is_deal) if way.has_looked and odds != LOST else odds

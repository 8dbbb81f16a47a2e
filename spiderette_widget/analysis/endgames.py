"""The coach's advice, made exact where counting the cards that show tells all the others.

There the solver can be asked about the one position that fits the observation, with no peeking.
"""

from collections import OrderedDict
from dataclasses import replace
from functools import partial, reduce

from ..coach.advice import Advice, advice_for
from ..coach.foresight import shows_cards
from ..coach.reasons import reasons_for
from ..game.lock import LOCK
from ..game.scheduler import complete
from ..rules.moves import Line
from ..rules.observations import Observation
from ..rules.positions import Position
from ..rules.refusals import refusal
from ..solver.verdicts import Verdict
from . import verdict_store

_STATES = 50_000
_MOST_PLANS = 10_000
_CHANCES = {Verdict.WINNABLE: 1.0, Verdict.LOST: 0.0}

_plans: OrderedDict[Position, Line] = OrderedDict()
"""The rest of each line that the solver gave. A new search at each move could go in a circle."""


def is_known(seen: Observation) -> bool:
    """Whether nothing is left to chance."""
    return len(set(seen.unseen)) < 2


def advice_on(seen: Observation) -> Advice:
    if seen.is_waiting:
        raise refusal("waiting")
    advice = advice_for(seen)
    if not is_known(seen) or seen.is_won or advice.reasons[0].key == "no_way":
        return advice
    position, line = seen.sample(seed=0), advice.moves
    if advice.chance == 1 and position not in _plans:
        return replace(advice, _exact=partial(_chance_after, position))
    if (chance := _chance(position)) is None and position not in _plans:
        return advice
    if chance != 0:
        is_sound = line and _chance(reduce(Position.after, line, position)) == 1
        chance, line = 1.0, _plans.get(position) or (line if is_sound else _plan(position))
    return replace(
        advice,
        moves=line,
        chance=chance,
        reasons=reasons_for(seen, line, is_complete=True),
        _exact=partial(_chance_after, position),
    )


def _chance(position: Position) -> float | None:
    return _CHANCES.get(complete(verdict_store.search(position, _STATES)).verdict)


def _chance_after(position: Position, line: Line) -> float | None:
    return _chance(reduce(Position.after, line, position))


def _plan(start: Position) -> Line:
    """The solver's win, up to the next card that shows."""
    win = complete(complete(verdict_store.search(start, _STATES)).short_line())
    positions = [start]
    for move in win:
        if shows_cards(positions[-1].observed(), move):
            break
        positions.append(positions[-1].after(move))
    line = Line(win[: len(positions)])
    with LOCK:
        for step, position in enumerate(positions[: len(line)]):
            _plans.setdefault(position, Line(line[step:]))
        while len(_plans) > _MOST_PLANS:
            _plans.popitem(last=False)
    return line

"""What the coach says about an observation."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

from ..rules.moves import Line, Move
from ..rules.observations import Observation
from .chances import chance_of
from .foresight import can_take_back, foresee, is_turning
from .lookahead import find_way, looked_odds
from .memory import LOST
from .parts import Part, parts_of
from .plans import find_plan, parts_of_plan
from .points import percent
from .reasons import Reason, clauses, reason, reasons_for
from .searches import FULL, Size, Way


@dataclass(frozen=True, repr=False)
class Advice:
    """The coach's line from `seen`, up to and including the next flip, deal or win.

    `moves` is empty if it sees no way on. `chance` is that the coach itself wins from here with no
    undo, from 0 to 1, and not the best possible.
    """

    seen: Observation
    moves: Line
    chance: float
    reasons: tuple[Reason, ...] = field(compare=False)
    _size: Size
    _way: Way = field(compare=False)
    _exact: Callable[[Move], float | None] | None = field(default=None, compare=False)
    """The chance after a move, where it can be proven."""

    @property
    def reason(self) -> str:
        """What the line does, such as "turns up a card in column 4, and empties column 2"."""
        return clauses(self.reasons)

    @cached_property
    def parts(self) -> tuple[Part, ...]:
        """The line, cut where an aim is reached. Each part has `moves` and an `aim`."""
        if self.moves != self._way.moves:
            return parts_of(self.seen, self.moves, lambda _: reason("proven"))
        return parts_of_plan(self.seen, self._way, self._size)

    @cached_property
    def options(self) -> dict[Move, float]:
        """The chance after each legal move, before any card shows. The advised move comes first,
        and the rest follow from best to worst. They are searched at the first use.
        """
        chances = {move: chance_after(self, move) for move in self.seen.legal_moves()}
        order = sorted(chances, key=lambda move: (move not in self.moves[:1], -chances[move]))
        return {move: chances[move] for move in order}

    def __repr__(self) -> str:
        return f"<Advice: {self}>"

    def __str__(self) -> str:
        return f"{self.moves}: {self._remark}" if self.moves else self._remark.capitalize()

    @property
    def _remark(self) -> str:
        odds = f"; the coach wins {percent(self.chance)} of games from here"
        return self.reason + odds * bool(self.moves)

    def _repr_svg_(self) -> str:
        from ..render.displays import walk_svg
        from ..render.svg import LILAC

        table = self.seen.sample(seed=0)
        return walk_svg(self._remark.capitalize(), [table], self.moves, 0, colour=LILAC)


def advice_for(seen: Observation, size: Size = FULL) -> Advice:
    way = find_plan(seen, size)
    chance = 1.0 if seen.is_won else chance_of(way.odds, size, seen.rules)
    reasons = reasons_for(seen, way.moves, way.is_complete)
    return Advice(seen, Line(way.moves), chance, reasons, size, way)


def chance_after(advice: Advice, move: Move) -> float:
    """One entry of `options`, for a legal move with its count."""
    seen, size, way = advice.seen, advice._size, advice._way
    after = foresee(seen, move)
    if move in advice.moves[:1] or (advice._exact and not advice.chance):
        return advice.chance
    if advice._exact and not can_take_back(seen, move):
        proven = advice._exact(move)
        if proven is not None:
            return proven
    if move.is_deal or after.is_won or any(map(is_turning, after.columns)):
        odds = way.at_once.get(move, LOST)  # what is missing is a dead end
        if way.has_looked and odds != LOST:
            odds = looked_odds(after, odds, deals=move.is_deal)
    elif can_take_back(seen, move):
        return advice.chance
    else:
        odds = find_way(after, size).odds
    # A line that the coach passed over as too long, or did not find, is not one that it would play.
    return min(chance_of(odds, size, seen.rules), advice.chance)

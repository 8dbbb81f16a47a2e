"""Small problems that catch faults which pass on nearly any other.

Every heuristic here is admissible. All are played with cards, since
the algorithm may be written for nothing else.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from ...rules.moves import Line, Move
from ...rules.positions import Position, follow
from ..goals import turn_up
from ..problems import Cost, Problem
from .graphs import Graph

MOST_STATES = 400

_LURING = (
    "Stock: - / 5C 3S 6C QD / 8C 4C 6H KH KS / <4H> KD 6S 5D TD / <5H> <7C> <6D> 4D QS 9S / "
    "<TS> <JC> <JS> <9D> 2S AH 3D 2C AS KC QC / <9H> <3H> <JH> <2D> <8S> 9C 8D 7D QH JD TC TH / "
    "<AD> <7S> <AC> <5S> <4S> <2H> 7H 8H 3C"
)
_LONG_WAY = "4>3x1 5>2x1 4>5x1 7>4x1 7>3x1 7>3x1 7>4x1"

_WIDE = (
    "Stock: 9C 6D 4D / KS 6S 5C 4C 3D JD / <TS> 6C KC QS 9D / <3S> <AD> 2H 8S AS 9H / "
    "<QH> <JS> <5D> AH 7D KH / <5H> <4H> <JC> <QD> TC KD 7C 7S / <3C> <6H> <7H> <TH> 8H 2S 8D / "
    "<3H> <JH> <2D> <TD> <4S> <QC> 2C AC 9S 8C 5S"
)
_WAY_PAST_THE_BEAM = "deal 7>2x1 3>2x1 7>1x1 5>1x1 5>6x1"

# The state after the first move of the shortcut is on every shortest line. The state after its
# second move can also be reached without it, in four moves.
_FORKED = (
    "Stock: - / 8S TH 4H KS 4S / <3S> AH TH QS JH JS KH / <9S> <2S> 5S AS KH TS / "
    "<AS> <6H> <5H> JH 4H 3H / <5H> <7S> <3S> <4S> AH 8S / "
    "<3H> <2H> <8H> <2H> <5S> QH 9H QS JS TS 9S 8H 6S / <7H> <9H> <KS> <QH> <6S> <2S> 7S 6H 7H"
)
_SHORTCUT = "7>5x1 7>5x1"


# These three are classes, since a closure would not pickle.
@dataclass(frozen=True)
class _Estimates:
    known: Mapping[Position, float]
    __name__ = "alluring"

    def __call__(self, position: Position) -> float:
        return self.known.get(position, 0)


@dataclass(frozen=True)
class _OnePosition:
    end: Position
    __name__ = "one_position"

    def __call__(self, position: Position) -> bool:
        return position == self.end


@dataclass(frozen=True)
class _Tolls:
    gate: Position
    end: Position
    toll: int
    direct: int
    __name__ = "tolls"

    def __call__(self, position: Position, move: Move) -> int:
        after = position.after(move)
        if after == self.gate:
            return self.toll
        return self.direct if after == self.end and position != self.gate else 1


def luring_problem(cost: Cost) -> Problem:
    """h is 0 all along a line that is one move too long, so weighted A* takes that line."""
    start, goal = Position.parse(_LURING), turn_up(2)
    graph = Graph(Problem(start, goal=goal, cost=cost), [start], MOST_STATES)
    lure = [graph.states.index(position) for position in _positions(start, _LONG_WAY)]
    # The true distance to any set of states that holds every goal is consistent.
    distances, _ = graph.distances(dict.fromkeys([*graph.goals, *lure], 0))
    estimates = _Estimates(dict(zip(graph.states, distances, strict=True)))
    return Problem(start, goal=goal, heuristic=estimates, cost=cost)


def wide_problem(cost: Cost) -> Problem:
    """Its one goal lies beyond a depth with more states than a beam of 50 keeps."""
    start = Position.parse(_WIDE)
    return Problem(start, goal=_OnePosition(_positions(start, _WAY_PAST_THE_BEAM)[-1]), cost=cost)


def toll_problem() -> Problem:
    """The goal is first made at a cost of 12, by a line that starts cheaply. The least is 6."""
    start, gate, end = _positions(Position.parse(_FORKED), _SHORTCUT)
    return Problem(start, goal=_OnePosition(end), cost=_Tolls(gate, end, 5, 9))


def detour_problem() -> Problem:
    """The line of fewest moves costs 10, and a longer one costs 4."""
    start, gate, end = _positions(Position.parse(_FORKED), _SHORTCUT)
    return Problem(start, goal=_OnePosition(end), cost=_Tolls(gate, end, 9, 1))


def reopening_problem() -> Problem:
    """h is exact at the gate and 0 elsewhere, so what lies beyond is first expanded too dearly."""
    start, gate, _ = _positions(Position.parse(_FORKED), _SHORTCUT)
    return Problem(start, goal=turn_up(2), heuristic=_Estimates({gate: 4}))


def _positions(start: Position, line: str) -> list[Position]:
    return [start, *(after for _, after in follow(start, Line.parse(line)))]

"""Turns a winning line into a short one, with a fixed effort so that the answer repeats."""

from array import array
from collections.abc import Iterator, Sequence
from math import isqrt
from typing import NamedTuple

from ..errors import IllegalMoveError
from ..game.scheduler import Slices
from ..rules.moves import Line, Move, shift
from ..rules.positions import Position, follow
from . import weights as w
from .beams import sweep
from .bounds import fewest_moves
from .memory import LONGEST_GUIDE, PAUSED, WON
from .searches import Search

MOST_EFFORT = 100

_WIDTH, _PROOF_WIDTH = 160, 400
_DEEPEST = 120  # moves

_STATES = 48_000
_FARTHEST = 30  # moves between the two halves of a detour

# A hard deal is not won again by a search that is strict about moves. So while the line stays
# long, searches near it charge these percentages of the usual price for a move.
_LONG = 72
_STRICTNESS = (100, 30, 60, 100)


class Bounded(NamedTuple):
    """A winning line, and a number of moves that no win from its start is shorter than."""

    line: Line
    lower_bound: int


def improved(start: Position, best: Bounded, effort: int) -> Slices[Bounded]:
    """A line that is no longer and a bound that is no lower, in time that grows as `effort`."""
    line, bound = best.line, max(best.lower_bound, fewest_moves(start))
    if len(line) > bound:
        line = yield from _search_widely(start, line, effort)
    while bound < len(line):
        is_proof, found = yield from sweep(start, _PROOF_WIDTH * effort, bound + 1, guessing=False)
        if not is_proof:
            line = found or line
            break
        bound += 1
    return Bounded(line, bound)


def _search_widely(start: Position, line: Line, effort: int) -> Slices[Line]:
    _, found = yield from sweep(start, _WIDTH * effort, min(len(line), _DEEPEST), guessing=True)
    line = found or line
    for attempt, percent in enumerate(_STRICTNESS):
        if len(line) > _LONG or not (attempt or found):
            line = yield from _search_near(start, tidied(start, line), percent, effort)
    return line if line is found else tidied(start, line)


def _search_near(start: Position, line: Line, percent: int, effort: int) -> Slices[Line]:
    """The shortest win found by a search that starts from every position along `line`."""
    weights = array("q", w.load(start.rules.name, "shorten"))
    for at in range(w.MOVE, len(weights), w.WEIGHTS):
        weights[at] = weights[at] * percent // 100
    guide = line[:-1][:LONGEST_GUIDE]
    search = Search(start, weights, _STATES * isqrt(effort), guide=guide, limit=len(line))
    while (status := search.step()) in (WON, PAUSED):
        if status == WON:
            line = min(line, search.winning_line(), key=len)
            search.tighten(len(line))
        yield 0
    search.close()
    return line


def tidied(start: Position, line: Line) -> Line:
    """The line with one move, or none, wherever the same cards made two for no reason."""
    steps = follow(start, line)
    first = 0
    while first < len(steps):
        before = steps[first - 1][1] if first else start
        ahead = [move for move, _ in steps[first : first + _FARTHEST]]
        for length, shorter in _shortcuts(ahead):
            try:
                trial = follow(before, shorter)
            except IllegalMoveError:
                continue
            if (trial[-1][1] if trial else before) == steps[first + length - 1][1]:
                steps[first : first + length] = trial
                first = max(0, first - 2)
                break
        else:
            first += 1
    return Line(move for move, _ in steps)


def _shortcuts(moves: Sequence[Move]) -> Iterator[tuple[int, list[Move]]]:
    """Candidates to replace the first few moves, whose last takes on what the first one moved."""
    out = moves[0]
    if out.is_deal:
        return
    height = out.count  # of the pile that has come onto the target, from those cards up
    for index, move in enumerate(moves[1:], 1):
        if move.is_deal:
            return
        if move.source == out.target and move.count >= height:
            between = list(moves[1:index])
            if move.count == height and move.target == out.source:
                yield index + 1, between
            elif move.count == height:
                yield index + 1, [shift(out.source, move.target, out.count), *between]
                yield index + 1, [*between, shift(out.source, move.target, move.count)]
            return
        height += move.count * ((move.target == out.target) - (move.source == out.target))

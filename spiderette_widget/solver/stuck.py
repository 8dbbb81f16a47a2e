"""Which cards of a lost position no line moves. docs/explanations.md says why that is proven."""

from array import array
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..game.scheduler import Slices
from ..kernels.arrays import Array
from ..kernels.codes import CARD_CODES
from ..rules.cards import Pile, is_linked
from ..rules.moves import Line
from ..rules.positions import Position
from . import marks, weights
from . import memory as m
from .boards import ROW, STOCK, encode
from .searches import Search

_PLAIN_STATES = 2000
_SLICES_PER_LOOK = 32
_BLANK = array("h", [1] + [0] * (marks.MOVED - 1) + [ROW] * (marks.SIZE - marks.MOVED))


class Stuck(NamedTuple):
    """For each column, how many of its lowest cards no line moves, and at most how many.

    `furthest` sends the most runs home of all the lines seen, and then leaves the fewest cards
    face down.
    """

    counts: tuple[int, ...]
    at_most: tuple[int, ...]
    furthest: Line


def find_stuck(start: Position, max_states: int) -> Slices[Stuck]:
    """Prove the loss again, and note what moves. If the budget runs out, no card is named."""
    table = weights.load(start.rules.name, "solve")
    found, states = yield from marked_search(start, table, max_states)
    if found.counts == found.at_most or states >= _PLAIN_STATES or start.deals_left > 1:
        return found
    # The proof allows more than the rules do, and a small ending can do without it.
    plain = array("q", table)
    plain[weights.JUDGE_RATE :: weights.WEIGHTS] = array("q", [0] * (start.rules.deals + 1))
    second, _ = yield from marked_search(start, plain, _PLAIN_STATES)
    return Stuck(
        tuple(map(max, found.counts, second.counts)),
        tuple(map(min, found.at_most, second.at_most)),
        min(second.furthest, found.furthest, key=lambda line: _way_left(start, line)),
    )


def marked_search(start: Position, table: Array, max_states: int) -> Slices[tuple[Stuck, int]]:
    """What one search with these weights shows, and the states that it made."""
    search = Search(start, table, max_states)
    search.marks[:] = _BLANK
    search.marks[marks.START : marks.MOVED] = array("h", list(encode(start)[:STOCK]))
    slices = 0
    while (status := search.step()) == m.PAUSED:
        slices += 1
        if slices % _SLICES_PER_LOOK == 0 and not any(_unmoved(start, search.marks, pruned=True)):
            break
        yield 0
    counts = _unmoved(start, search.marks, pruned=True)
    found = Stuck(
        counts if status == m.EXHAUSTED else (0,) * len(counts),
        _unmoved(start, search.marks, pruned=False),
        search.winning_line(),
    )
    states = search.states
    search.close()
    return found, states


def _way_left(start: Position, line: Line) -> tuple[int, int, int]:
    for move in line:
        start = start.after(move)
    return -start.runs_home, start.face_down, len(line)


def _unmoved(start: Position, notes: Array, *, pruned: bool) -> tuple[int, ...]:
    """The cards that no move lifted. With `pruned`, none that a skipped move may lift either."""
    counts = []
    for number, column in enumerate(start.columns):
        moved, may_move = (
            notes[table + number * ROW :][: len(column) + 1]
            for table in (marks.MOVED, marks.MAY_MOVE)
        )
        lifts = list(enumerate(moved))
        if pruned and start.rules.builds_in_suit:
            lifts += enumerate(may_move)
        elif pruned:
            lifts += _easier_lifts(column, may_move, notes)
        counts.append(_lowest(len(column), lifts))
    return tuple(counts)


def _easier_lifts(column: Pile, may_move: Array, notes: Array) -> Iterator[tuple[int, int]]:
    """The easier game lifts the base of a run as a foot, and the rest as free cards."""
    run_ends = len(column)
    for index in reversed(range(len(column))):
        if is_linked(column, index):
            if notes[marks.GOING + CARD_CODES[column[index]]]:
                yield run_ends, index
        else:
            yield run_ends, may_move[index + 1]
            run_ends = index


def _lowest(height: int, lifts: Iterable[tuple[int, int]]) -> int:
    """A lift counts only if its column shared all the cards that have not moved so far."""
    for shared, lowest in sorted(lifts, reverse=True):
        if shared >= height:
            height = min(height, lowest)
    return height

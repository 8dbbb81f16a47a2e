"""Two lines from one start, matched by how far each has come and not by their steps."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, zip_longest
from typing import NamedTuple

from ...errors import OptionError
from ...game.walks import Walk
from ...rules.cards import is_linked
from .courses import Course
from .sentences import Sentence, say

_MOST_NAMED = 4


class Stretch(NamedTuple):
    """What the lines do with one number of deals left, each up to its next deal or its end.

    `steps` has the first and the last step of each line, or None for one that has ended before.
    """

    deals_left: int
    steps: tuple[tuple[int, int] | None, ...]
    differences: tuple[Sentence, ...]


class Alignment(NamedTuple):
    """`pairs` are the steps to show together, from (0, 0) on. Neither line skips one.

    The lines have their first `shared` moves in common, as `parting` says.
    """

    pairs: tuple[tuple[int, int], ...]
    shared: int
    parting: Sentence
    stretches: tuple[Stretch, ...]


def align(first: Walk, second: Walk) -> Alignment:
    """Of two games or results."""
    walks = first._walk(), second._walk()
    if walks[0][0][0] != walks[1][0][0]:
        raise OptionError("the two lines must begin at the same position")
    one, other = courses = [Course(positions[0], line) for positions, line in walks]
    lengths = [len(course.moves) for course in courses]
    alike = [a == b for a, b in zip(one.moves, other.moves, strict=False)]
    shared = [*alike, False].index(False)
    parting = say("part", move=shared + 1)
    if shared == max(lengths):
        parting = say("same_lines")
    elif shared == min(lengths):
        parting = say("goes_on", moves=shared, nth=_leader(lengths))
    stretches = (
        Stretch(one.positions[0].deals_left - taken, spans, tuple(_differences(courses, spans)))
        for taken, spans in enumerate(zip_longest(*map(_spans, courses)))
    )
    return Alignment(tuple(_pairs(one, other)), shared, parting, tuple(stretches))


def _pairs(one: Course, other: Course) -> Iterator[tuple[int, int]]:
    """A line waits while its next move would take it past the other's."""
    ended = (1, 0, 0)
    ahead, behind = ([*_progress(course), ended] for course in (one, other))
    left = right = 0
    yield left, right
    while (least := min(ahead[left], behind[right])) != ended:
        left, right = left + (ahead[left] == least), right + (behind[right] == least)
        yield left, right


def _progress(course: Course) -> Iterator[tuple[int, int, int]]:
    """How far each move gets. A deal counts alike in both lines, so that they deal at once."""
    for move, after in zip(course.moves, course.positions[1:], strict=True):
        turned_up = after.rules.cards - after.face_down
        yield (
            (-after.deals_left, 0, 0)
            if move.is_deal
            else (-after.deals_left, turned_up, after.runs_home)
        )


def _spans(course: Course) -> list[tuple[int, int]]:
    deals = [step for step, move in enumerate(course.moves) if move.is_deal]
    return [(deal + 1, end) for deal, end in pairwise([-1, *deals, len(course.moves)])]


def _leader(values: Sequence[int]) -> int:
    return 1 + values.index(max(values))


def _differences(
    courses: Sequence[Course], spans: Sequence[tuple[int, int] | None]
) -> Iterator[Sentence]:
    """Between the two tables at the end of a stretch, and between the ways there."""
    reached = [(course, *span) for course, span in zip(courses, spans, strict=True) if span]
    if len(reached) < len(courses):
        yield say("stops", nth=1 + spans.index(None))
        course, _, last = reached[0]
        if course.positions[last].is_won:
            yield say("only_wins", nth=2 - spans.index(None))
        return
    ends = [course.positions[last] for course, _, last in reached]
    if ends[0] == ends[1]:
        yield say("meet")
        lengths = [last - first for _, first, last in reached]
        if saved := max(lengths) - min(lengths):
            yield say("shorter", nth=3 - _leader(lengths), moves=saved)
        return
    if any(wins := [end.is_won for end in ends]):
        yield say("only_wins", nth=_leader(wins))
        return
    hidden = [course.hidden[last] for course, _, last in reached]
    for nth, (own, others) in enumerate((hidden, hidden[::-1]), 1):
        cards = sorted((card for card in others if card not in own), key=others.__getitem__)
        names = tuple(map(courses[0].name, cards))
        if len(names) > _MOST_NAMED:
            yield say("turns_up_more", nth=nth, count=len(names))
        elif names:
            columns = tuple(sorted({others[card] for card in cards}))
            yield say("only_turns_up", nth=nth, cards=names, columns=columns)
    spaces = [
        sorted({column for step in range(first, last) for column in course.emptied(step)})
        for course, first, last in reached
    ]
    if any(spaces) and not all(spaces):
        yield say("only_space", nth=_leader(list(map(len, spaces))), columns=tuple(max(spaces)))
    homes = [end.runs_home for end in ends]
    links = [sum(is_linked(c, n) for c in end.columns for n in range(len(c))) for end in ends]
    if homes[0] != homes[1]:
        yield say("more_home", nth=_leader(homes), runs=max(homes) - min(homes))
    elif links[0] != links[1]:
        yield say("more_linked", nth=_leader(links), count=max(links), other=min(links))
    elif hidden[0] == hidden[1]:
        yield say("arranged")

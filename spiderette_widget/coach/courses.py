"""A line followed card by card to its way out, so that two of them can be compared.

Several cards may look alike, so each is known by its place at the start.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ..rules.cards import HIDDEN, Card, Pile, run_length
from ..rules.move_words import in_words
from ..rules.moves import Line, Move, carried
from ..rules.observations import Observation
from .foresight import foresee

MOVES_TOLD = 4


class Place(NamedTuple):
    """A column from 1, and how many cards lie under this one. An empty column's slot is 0."""

    column: int
    height: int


class Step(NamedTuple):
    """A move of cards, and the first places of those cards and of the one that they go on.

    They leave `under` on top, whose first place is `uncovered`.
    """

    move: Move
    cards: Pile
    onto: Card | None
    moved: tuple[Place, ...]
    covered: Place | None
    under: Card | None
    uncovered: Place | None
    words: str

    @property
    def lifted(self) -> Place:
        return self.moved[0]


class Course(NamedTuple):
    """`table` is what `moves` lead to, before any card turns up or is dealt."""

    moves: Line
    table: Observation
    steps: tuple[Step, ...]
    origins: tuple[tuple[Place, ...], ...]
    """For each card of `table`, its place at the start."""
    runs_home: int
    """How many the moves complete."""

    @property
    def deals(self) -> bool:
        return bool(self.moves) and self.moves[-1].is_deal

    @property
    def spaces(self) -> list[int]:
        """The empty columns."""
        return [number for number, column in enumerate(self.table.columns, 1) if not column]

    def deals_on(self, column: int) -> bool:
        """Whether the line ends in a deal that puts a card in this column."""
        return self.deals and column <= self.table.stock

    def place_of(self, origin: Place) -> Place | None:
        """Where a card ends up, unless it went home."""
        for number, column in enumerate(self.origins, 1):
            if origin in column:
                return Place(number, column.index(origin))
        return None

    def places_of(self, origins: Iterable[Place]) -> tuple[Place, ...]:
        return tuple(filter(None, map(self.place_of, origins)))

    def card_at(self, place: Place) -> Card:
        return self.table.columns[place.column - 1][place.height]

    def origin_of(self, place: Place) -> Place:
        return self.origins[place.column - 1][place.height]

    def runs(self) -> Iterator[tuple[int, int, int]]:
        """The column of each whole run, the height of its first card, and that of its end."""
        for number, column in enumerate(self.table.columns, 1):
            end = len(column)
            while end and column[end - 1] != HIDDEN:
                first = end - run_length(column[:end])
                yield number, first, end
                end = first

    def stacked(self) -> Iterator[tuple[Place, Card, Card]]:
        """The place of each card that lies on a face-up one, that card, and the one under it."""
        for number, column in enumerate(self.table.columns, 1):
            for height, (under, card) in enumerate(pairwise(column), 1):
                if under != HIDDEN:
                    yield Place(number, height), card, under


def course_of(seen: Observation, line: Sequence[Move]) -> Course:
    """Of a legal line with its counts, in which only the last move may show a card."""
    origins = tuple(
        tuple(Place(number, height) for height in range(len(column)))
        for number, column in enumerate(seen.columns, 1)
    )
    steps, deck = [], seen.deck
    for move in (move for move in line if not move.is_deal):
        source, target = move.source - 1, move.target - 1
        cards, moved = seen.columns[source][-move.count :], origins[source][-move.count :]
        onto, covered = _top(seen.columns[target], origins[target])
        left = _top(seen.columns[source][: -move.count], origins[source][: -move.count])
        steps.append(Step(move, cards, onto, moved, covered, *left, in_words(seen.columns, move)))
        seen = foresee(seen, move)
        piles = zip(carried(origins, (), move), seen.columns, strict=True)
        origins = tuple(places[: len(column)] for places, column in piles)
    return Course(Line(line), seen, tuple(steps), origins, len(deck) - len(seen.deck))


def can_catch_up(seen: Observation, line: Sequence[Move], other: Course) -> bool:
    """Whether the moves of `other` can still follow a line, and lead to the same table.

    Some cards may ride along. If the line turns up a card, it has only seen that card sooner.
    """
    course = course_of(seen, line)
    if course.deals or other.deals:
        return False
    for step in other.steps:
        lifted, covered = (each and course.place_of(each) for each in (step.lifted, step.covered))
        if not lifted or (step.covered and not covered):
            return False
        target, height = (covered.column, covered.height + 1) if covered else (step.move.target, 0)
        if lifted != (target, height):
            source, onto = (course.table.columns[n - 1] for n in (lifted.column, target))
            move = Move(lifted.column, target, len(source) - lifted.height)
            if len(onto) != height or move not in course.table.legal_moves():
                return False
            course = course_of(seen, [*course.moves, move])
    return course.table == other.table


def _top(cards: Pile, places: Sequence[Place]) -> tuple[Card | None, Place | None]:
    return (cards[-1], places[-1]) if cards else (None, None)


def moves_in_words(
    course: Course, start: int = 0, end: int | None = None, most: int = MOVES_TOLD
) -> str:
    """Such as "7♥–5♥ onto 8♥ and a deal". Of many moves, only the first few are named."""
    words = [*(step.words for step in course.steps), *["a deal"] * course.deals][start:end]
    if len(words) > most:
        words[most - 1 :] = [f"{len(words) - most + 1} more moves"]
    return " and ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))

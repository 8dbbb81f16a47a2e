"""Differences in what is built: runs of one suit, mixed suits, and cards out of order."""

from itertools import pairwise

from ...rules.cards import KING, Card, Pile, run_name
from ..courses import Course, Place
from ..foresight import foresee
from ..reasons import reason
from .marks import Difference, column_of, pair_at, span


def tell_home(yours: Course, coachs: Course) -> Difference:
    gone = [place for column in yours.origins for place in column if not coachs.place_of(place)]
    own, theirs = (course.runs_home for course in (yours, coachs))
    words = reason("runs_home", yours=own, coachs=theirs) if theirs > 1 else reason("run_home")
    return Difference(words, yours.places_of(gone))


def _is_suited(card: Card, under: Card) -> bool:
    return under == (card.rank + 1, card.suit, True)


def count_suited(course: Course) -> int:
    """The cards that lie on the next of their suit, those at home included."""
    on_table = sum(_is_suited(card, under) for _, card, under in course.stacked())
    return on_table - (KING - 1) * len(course.table.deck)


def _within_a_move(course: Course) -> list[Pile]:
    """The columns that a table has, or can still have after one more move. A deal may block it."""
    table = course.table
    moves = () if course.deals else table.legal_moves()
    return [pile for each in (table, *(foresee(table, m) for m in moves)) for pile in each.columns]


def holds(column: Pile, cards: Pile) -> bool:
    return any(column[at : at + len(cards)] == cards for at in range(len(column)))


def tell_run(yours: Course, coachs: Course) -> Difference | None:
    """The longest of the coach's runs that yours has in pieces, and has no copy of."""
    own = set(_within_a_move(yours))
    cuts = {(step.uncovered, step.lifted) for step in yours.steps[1:]}
    for number, first, end in sorted(coachs.runs(), key=lambda run: run[1] - run[2]):
        run, places = column_of(coachs, number)[first:end], span(number, first, end)
        origins = list(map(coachs.origin_of, places))
        apart = yours.places_of(origins)
        if cuts.intersection(pairwise(origins)):
            continue  # Your move is not what cut it.
        if len(apart) == len(run) > 1 and not any(holds(each, run) for each in own):
            return Difference(reason("run_apart", run=run_name(run)), apart, places)
    return None


def tell_suits(yours: Course, coachs: Course) -> Difference | None:
    if (run := tell_run(yours, coachs)) or yours.table.deck != coachs.table.deck:
        return run
    joined = [
        [place for place, card, under in course.stacked() if _is_suited(card, under)]
        for course in (yours, coachs)
    ]
    if len(joined[1]) < len(joined[0]) + 2:
        return None
    apart = yours.places_of(map(coachs.origin_of, joined[1]))
    apart = tuple(place for place in apart if place not in joined[0])
    key = "suited_at_deal" if yours.deals or coachs.deals else "fewer_suited"
    words = reason(key, yours=len(joined[0]), coachs=len(joined[1]))
    return Difference(words, apart, coachs.places_of(map(yours.origin_of, apart)))


def blocks_of(course: Course) -> list[tuple[Place, Card, Card]]:
    return [each for each in course.stacked() if each[2].rank != each[1].rank + 1]


def tell_blocks(yours: Course, coachs: Course) -> Difference | None:
    """A card that lies out of order on another in yours, and not in the coach's."""
    theirs = [(card, under) for _, card, under in blocks_of(coachs)]
    own = _within_a_move(yours)
    for place, card, under in reversed(blocks_of(yours)):
        if (card, under) not in theirs and column_of(yours, place.column)[
            : place.height
        ] not in own:
            marks = coachs.places_of(map(yours.origin_of, pair_at(place)))
            key = "blocked_at_deal" if coachs.deals else "blocked"
            words = reason(key, card=card.name, under=under.name, column=place.column)
            return Difference(words, pair_at(place), marks)
    return None


def _mixed(course: Course) -> list[tuple[Place, Card, Card]]:
    return [
        (place, card, under)
        for place, card, under in course.stacked()
        if under.rank == card.rank + 1 and under.suit != card.suit
    ]


def tell_mixing(yours: Course, coachs: Course) -> Difference | None:
    """A card that you put on another suit, if the coach's line does so with none."""
    own, theirs = _mixed(yours), [(card, under) for _, card, under in _mixed(coachs)]
    moved = yours.places_of(step.lifted for step in yours.steps)
    made = [each for place in moved for each in own if each[0] == place]
    placed = coachs.places_of(step.lifted for step in coachs.steps)
    mixes_too = any(place in placed for place, _, _ in _mixed(coachs))
    for place, card, under in made if len(own) > len(theirs) and not mixes_too else ():
        if (card, under) not in theirs:
            marks = coachs.places_of(map(yours.origin_of, pair_at(place)))
            words = reason("mixes_suits", card=card.name, under=under.name, column=place.column)
            return Difference(words, pair_at(place), marks)
    return None

"""How the coach's table is better than a player's, in sentences that can be checked by eye."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from ..rules.cards import HIDDEN, KING, Card, Pile, run_length, run_name
from ..rules.observations import Observation
from .courses import Course, Place
from .foresight import foresee, turning_columns
from .reasons import Reason, reason


class Difference(NamedTuple):
    """A sentence, and the places that it speaks of on each of the two tables."""

    reason: Reason
    yours: tuple[Place, ...] = ()
    coachs: tuple[Place, ...] = ()

    def __str__(self) -> str:
        return str(self.reason)


class Measure(NamedTuple):
    """`lead` is how much more of a good thing the second table has. If any, `tell` words it."""

    lead: Callable[[Course, Course], float]
    tell: Callable[[Course, Course], Difference | None]
    weight: float
    """What a lead of 1 is worth in log-odds, after the fit that `benchmarks/themes.py` prints."""


_SLIGHT = 0.05
"""A lead in the share of unseen cards that fit is not told if it is less than this."""
_LESSER = 0.5
"""A second difference is told if it weighs at least this share of the first."""

_TRIFLE = 0.6
"""None is told that weighs less than this times the cost: it could explain a seventh at most."""


def differences_of(yours: Course, coachs: Course, cost: float) -> tuple[Difference, ...]:
    """The one or two that matter most, the greater first."""
    if not _has_way_out(yours):
        return (Difference(reason("dead_end")),)
    if coachs.table.is_won:
        return (Difference(reason("misses_win")),)
    weighed = [(each.weight * each.lead(yours, coachs), each.tell) for each in MEASURES.values()]
    weighed.sort(key=lambda pair: -pair[0])
    least = _TRIFLE * cost
    found = [
        (size, told) for size, tell in weighed if size > least and (told := tell(yours, coachs))
    ]
    chief = tuple(each for size, each in found[:2] if size >= _LESSER * found[0][0])
    # With no such lead in any measure, what can be done next may still differ.
    ahead = (_tell_turns, _tell_burial, _tell_deal_places, _tell_loads, _tell_mixing)
    spotted = filter(None, (tell(yours, coachs) for tell in ahead))
    lesser = chief or tuple(islice(spotted, 1)) or _tell_tidying(yours, coachs)
    if lesser:
        return lesser
    slight = filter(None, (tell(yours, coachs) for tell in (_tell_run, _tell_depth, _tell_places)))
    return (
        (Difference(reason("slight")), told)
        if (told := next(slight, None))
        else (Difference(reason("subtle")),)
    )


def _has_way_out(course: Course) -> bool:
    return course.deals or course.table.is_won or bool(turning_columns(course.table))


def _more(count: Callable[[Course], float]) -> Callable[[Course, Course], float]:
    return lambda yours, coachs: count(coachs) - count(yours)


def _span(column: int, first: int, end: int) -> tuple[Place, ...]:
    return tuple(Place(column, height) for height in range(first, end))


def _pair(place: Place) -> tuple[Place, ...]:
    return _span(place.column, place.height - 1, place.height + 1)


def _slots(columns: Sequence[int]) -> tuple[Place, ...]:
    return tuple(Place(column, 0) for column in columns)


def _column(course: Course, number: int) -> Pile:
    return course.table.columns[number - 1]


def _tell_home(yours: Course, coachs: Course) -> Difference:
    gone = [place for column in yours.origins for place in column if not coachs.place_of(place)]
    own, theirs = (course.runs_home for course in (yours, coachs))
    words = reason("runs_home", yours=own, coachs=theirs) if theirs > 1 else reason("run_home")
    return Difference(words, yours.places_of(gone))


def _tell_spaces(yours: Course, coachs: Course) -> Difference | None:
    if any(course.deals_on(number) for course in (yours, coachs) for number in course.spaces):
        return None
    column = next(number for number in coachs.spaces if number not in yours.spaces)
    counts = {"yours": len(yours.spaces), "coachs": len(coachs.spaces)}
    words = (
        reason("fewer_spaces", **counts) if coachs.spaces[1:] else reason("no_space", column=column)
    )
    return Difference(words, _span(column, 0, len(_column(yours, column))), _slots(coachs.spaces))


def _tell_deal(yours: Course, coachs: Course) -> Difference:
    column = turning_columns(coachs.table)[0]
    covered = [(n, len(pile)) for n, pile in enumerate(yours.table.columns, 1)][: yours.table.stock]
    return Difference(
        reason("deals_first", column=column),
        tuple(Place(number, height - 1) for number, height in covered if height),
        (Place(column, len(_column(coachs, column)) - 1),),
    )


def _second_card(course: Course) -> bool:
    return len(turning_columns(course.table)) > 1


def _tell_turns_two(yours: Course, coachs: Course) -> Difference | None:
    if yours.deals:
        return None
    places = [Place(n, len(_column(coachs, n)) - 1) for n in turning_columns(coachs.table)]
    return Difference(reason("turns_two"), (), tuple(places))


def _is_suited(card: Card, under: Card) -> bool:
    return under == (card.rank + 1, card.suit, True)


def _suited(course: Course) -> int:
    """The cards that lie on the next of their suit, those at home included."""
    on_table = sum(_is_suited(card, under) for _, card, under in course.stacked())
    return on_table - (KING - 1) * len(course.table.deck)


def _within_a_move(course: Course) -> list[Pile]:
    """The columns that a table has, or can still have after one more move. A deal may block it."""
    table = course.table
    moves = () if course.deals else table.legal_moves()
    return [pile for each in (table, *(foresee(table, m) for m in moves)) for pile in each.columns]


def _holds(column: Pile, cards: Pile) -> bool:
    return any(column[at : at + len(cards)] == cards for at in range(len(column)))


def _tell_run(yours: Course, coachs: Course) -> Difference | None:
    """The longest of the coach's runs that yours has in pieces, and has no copy of."""
    own = set(_within_a_move(yours))
    for number, first, end in sorted(coachs.runs(), key=lambda run: run[1] - run[2]):
        run, places = _column(coachs, number)[first:end], _span(number, first, end)
        apart = yours.places_of(map(coachs.origin_of, places))
        if len(apart) == len(run) > 1 and not any(_holds(each, run) for each in own):
            return Difference(reason("run_apart", run=run_name(run)), apart, places)
    return None


def _tell_suits(yours: Course, coachs: Course) -> Difference | None:
    if (run := _tell_run(yours, coachs)) or yours.table.deck != coachs.table.deck:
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


def _blocks(course: Course) -> list[tuple[Place, Card, Card]]:
    return [each for each in course.stacked() if each[2].rank != each[1].rank + 1]


def _tell_blocks(yours: Course, coachs: Course) -> Difference | None:
    """A card that lies out of order on another in yours, and not in the coach's."""
    theirs = [(card, under) for _, card, under in _blocks(coachs)]
    own = _within_a_move(yours)
    for place, card, under in reversed(_blocks(yours)):
        if (card, under) not in theirs and _column(yours, place.column)[: place.height] not in own:
            marks = coachs.places_of(map(yours.origin_of, _pair(place)))
            key = "blocked_at_deal" if coachs.deals else "blocked"
            words = reason(key, card=card.name, under=under.name, column=place.column)
            return Difference(words, _pair(place), marks)
    return None


def _tops(course: Course) -> list[tuple[Place, Card]]:
    columns = enumerate(course.table.columns, 1)
    return [(Place(n, len(pile) - 1), pile[-1]) for n, pile in columns if pile and pile[-1].face_up]


def _fitting(course: Course, tops: Sequence[Card] | None = None) -> int:
    """How many unseen cards could go on a card that lies on top."""
    tops = [card for _, card in _tops(course)] if tops is None else tops
    fits = course.table.rules.fits
    return sum(any(fits(card, top) for top in tops) for card in course.table.unseen)


def _both_turn_up(yours: Course, coachs: Course) -> bool:
    return bool(turning_columns(yours.table) and turning_columns(coachs.table))


def _fitting_lead(yours: Course, coachs: Course) -> float:
    if not _both_turn_up(yours, coachs):
        return 0
    return (_fitting(coachs) - _fitting(yours)) / len(yours.table.unseen)


def _tell_fitting(yours: Course, coachs: Course) -> Difference | None:
    return _tell_places(yours, coachs) if _fitting_lead(yours, coachs) >= _SLIGHT else None


def _tell_places(yours: Course, coachs: Course) -> Difference | None:
    if _fitting_lead(yours, coachs) <= 0:
        return None
    own = [card for _, card in _tops(yours)]
    place, card = max(_tops(coachs), key=lambda top: _fitting(yours, [*own, top[1]]))
    counts = {"yours": _fitting(yours), "coachs": _fitting(coachs)}
    words = reason("fewer_places", card=card.name, unseen=len(yours.table.unseen), **counts)
    return Difference(words, yours.places_of([coachs.origin_of(place)]), (place,))


def _next_turns(table: Observation) -> dict[int, Place]:
    """The columns in which one move would turn up a card, each with the card to move."""
    return {
        move.source: Place(move.source, height)
        for move in table.legal_moves()
        if not move.is_deal
        and (height := len(column := table.columns[move.source - 1]) - move.count)
        and column[height - 1] == HIDDEN
    }


@lru_cache(8)
def _soon_turns(table: Observation) -> dict[int, Place]:
    """The same for two moves, of which the first shows no card."""
    found: dict[int, Place] = {}
    for move in table.legal_moves():
        if not move.is_deal and turning_columns(after := foresee(table, move)) == turning_columns(
            table
        ):
            found |= _next_turns(after)
    return found | _next_turns(table)


def _sequel_lead(yours: Course, coachs: Course) -> float:
    if not _both_turn_up(yours, coachs):
        return 0
    return bool(_soon_turns(coachs.table)) - bool(_soon_turns(yours.table))


def _tell_sequel(yours: Course, coachs: Course) -> Difference:
    column = min(_next_turns(coachs.table) or _soon_turns(coachs.table))
    pile = _column(coachs, column)
    places = _span(column, pile.count(HIDDEN), len(pile))
    marks = yours.places_of(map(coachs.origin_of, places))
    return Difference(reason("no_sequel", column=column), marks, places)


def emptying_moves(table: Observation) -> dict[int, Place]:
    """The columns that one move would empty, each with the card that its cards would go on."""
    heights = [0, *map(len, table.columns)]
    return {
        move.source: Place(move.target, heights[move.target] - 1)
        for move in table.legal_moves()
        if not move.is_deal and move.count == heights[move.source] and heights[move.target]
    }


def _emptying_lead(yours: Course, coachs: Course) -> float:
    if not _both_turn_up(yours, coachs) or len(yours.spaces) > len(coachs.spaces):
        return 0
    return bool(emptying_moves(coachs.table)) - bool(emptying_moves(yours.table))


def _tell_emptying(yours: Course, coachs: Course) -> Difference:
    column, onto = min(emptying_moves(coachs.table).items())
    own, pile = _column(yours, column), _column(coachs, column)
    words = reason("no_emptying", column=column, card=pile[0].name, onto=coachs.card_at(onto).name)
    return Difference(words, _span(column, 0, len(own)), (*_span(column, 0, len(pile)), onto))


def _light_columns(course: Course) -> list[int]:
    """Those that hold just one run, which could go on a card."""
    return [
        number
        for number, column in enumerate(course.table.columns, 1)
        if column and run_length(column) == len(column) and 0 < column[0].rank < KING
    ]


def _column_feet(course: Course) -> list[Card]:
    return [column[0] for column in course.table.columns if column]


def _tell_light(yours: Course, coachs: Course) -> Difference | None:
    light = {number: _column(yours, number) for number in _light_columns(yours)}
    for number in _light_columns(coachs):
        if coachs.deals_on(number):
            continue  # The deal puts another card there.
        own, column = _column(yours, number), _column(coachs, number)
        if own and number not in light and column not in light.values():
            words = reason("nearly_empty", run=run_name(column), column=number)
            if own[0].rank == KING and own[0] not in _column_feet(coachs):
                words = reason("king_stays", card=own[0].name, run=run_name(column), column=number)
            return Difference(words, _span(number, 0, len(own)), _span(number, 0, len(column)))
    return None


def _loads(course: Course) -> dict[int, int]:
    """For each column with face-down cards, how many runs lie on them."""
    loads = {n: 0 for n, column in enumerate(course.table.columns, 1) if HIDDEN in column[:1]}
    for number, _, _ in course.runs():
        if number in loads:
            loads[number] += 1
    return loads


def _tell_loads(yours: Course, coachs: Course) -> Difference | None:
    own, theirs = _loads(yours), _loads(coachs)
    lighter = [
        number
        for number in own
        if 0 < 2 * theirs[number] <= own[number] or own[number] - 1 > theirs[number] > 0
    ]
    for number in sorted(lighter, key=lambda number: theirs[number] / own[number]):
        piles = _column(yours, number), _column(coachs, number)
        marks = [_span(number, pile.count(HIDDEN), len(pile)) for pile in piles]
        key = "piled_at_deal" if yours.deals_on(number) or coachs.deals_on(number) else "piled_on"
        words = reason(key, column=number, yours=own[number], coachs=theirs[number])
        return Difference(words, *marks)
    return None


def _tell_depth(yours: Course, coachs: Course) -> Difference | None:
    """The column whose face-down cards the coach has brought the nearest, by its cards on them."""
    own, theirs = (
        {n: sum(card.face_up for card in _column(course, n)) for n in _loads(course)}
        for course in (yours, coachs)
    )
    nearer = [number for number in own if 0 < theirs[number] < own[number]]
    if not nearer or sum(theirs.values()) > sum(own.values()):
        return None
    number = min(nearer, key=lambda n: theirs[n] / own[n])
    piles = _column(yours, number), _column(coachs, number)
    words = reason("deeper", column=number, yours=own[number], coachs=theirs[number])
    return Difference(words, *(_span(number, pile.count(HIDDEN), len(pile)) for pile in piles))


def _both_deal_short(yours: Course, coachs: Course) -> bool:
    """Only the last deal can leave a column uncovered."""
    return yours.deals and coachs.deals and yours.table.stock < yours.table.rules.columns


def _tell_turns(yours: Course, coachs: Course) -> Difference | None:
    if not _both_turn_up(yours, coachs):
        return None
    own, theirs = _soon_turns(yours.table), _soon_turns(coachs.table)
    if not 0 < len(own) < len(theirs):
        return None
    marks = (
        tuple(Place(number, _column(course, number).count(HIDDEN)) for number in columns)
        for course, columns in ((yours, own), (coachs, theirs))
    )
    return Difference(reason("more_turns", yours=len(own), coachs=len(theirs)), *marks)


def _tell_deal_places(yours: Course, coachs: Course) -> Difference | None:
    if not _both_deal_short(yours, coachs):
        return None
    count = yours.table.stock
    own = [card for place, card in _tops(yours) if place.column > count]
    tops = {card: place for place, card in _tops(coachs) if place.column > count}
    fewer, more = _fitting(yours, own), _fitting(coachs, list(tops))
    if more < fewer + 2:
        return None
    card = max(tops, key=lambda top: _fitting(yours, [*own, top]))
    words = reason("deal_places", count=count, card=card.name, yours=fewer, coachs=more)
    return Difference(words, yours.places_of([coachs.origin_of(tops[card])]), (tops[card],))


def _tell_burial(yours: Course, coachs: Course) -> Difference | None:
    count, steps = yours.table.stock, sorted(coachs.steps, key=lambda step: -len(step.cards))
    for step in steps if _both_deal_short(yours, coachs) else ():
        own, theirs = yours.place_of(step.lifted), coachs.place_of(step.lifted)
        if own and theirs and own.column <= count < theirs.column:
            card = step.cards[0].name
            words = reason("deal_buries", count=count, card=card, column=theirs.column)
            return Difference(words, (own,), (theirs,))
    return None


def _mixed(course: Course) -> list[tuple[Place, Card, Card]]:
    return [
        (place, card, under)
        for place, card, under in course.stacked()
        if under.rank == card.rank + 1 and under.suit != card.suit
    ]


def _tell_mixing(yours: Course, coachs: Course) -> Difference | None:
    """A card that you put on another suit, if your table has more such than the coach's."""
    own, theirs = _mixed(yours), [(card, under) for _, card, under in _mixed(coachs)]
    moved = yours.places_of(step.lifted for step in yours.steps)
    made = [each for place in moved for each in own if each[0] == place]
    for place, card, under in made if len(own) > len(theirs) else ():
        if (card, under) not in theirs:
            marks = coachs.places_of(map(yours.origin_of, _pair(place)))
            words = reason("mixes_suits", card=card.name, under=under.name, column=place.column)
            return Difference(words, _pair(place), marks)
    return None


def _tell_tidying(yours: Course, coachs: Course) -> tuple[Difference, ...]:
    """If both lines deal: two cards that only the coach has put together by then."""
    for step in coachs.steps if yours.deals else ():
        place = coachs.place_of(step.lifted)
        if not (place and place.height and step.onto and coachs.deals_on(place.column)):
            continue
        origins = [coachs.origin_of(each) for each in _pair(place)]
        apart = yours.places_of(origins)
        if origins[0] == step.covered and len({each.column for each in apart}) == 2:
            shortening = _tell_shortening(yours, coachs, step.lifted.column)
            if any(_holds(pile, (step.onto, step.cards[0])) for pile in yours.table.columns):
                if shortening:
                    return shortening
                continue  # Two like cards lie together on your table too.
            cards = {"card": step.cards[0].name, "onto": step.onto.name}
            words = reason(
                "tidied", column=place.column, own=apart[1].column, other=apart[0].column, **cards
            )
            return Difference(words, apart, _pair(place)), *shortening
    return ()


def _tell_shortening(yours: Course, coachs: Course, number: int) -> tuple[Difference, ...]:
    own, theirs = _column(yours, number), _column(coachs, number)
    if HIDDEN in own or not (coachs.deals_on(number) and 0 < len(theirs) < len(own)):
        return ()
    words = reason("buries_fewer", column=number, yours=len(own), coachs=len(theirs))
    return (Difference(words, _span(number, 0, len(own)), _span(number, 0, len(theirs))),)


MEASURES = {
    "runs at home": Measure(_more(lambda course: -len(course.table.deck)), _tell_home, 0.45),
    "empty columns": Measure(_more(lambda course: len(course.spaces)), _tell_spaces, 0.35),
    "a card before the deal": Measure(_more(lambda course: -course.deals), _tell_deal, 0.75),
    "two cards at once": Measure(_more(_second_card), _tell_turns_two, 0.5),
    "cards in suit": Measure(_more(_suited), _tell_suits, 0.1),
    "cards in order": Measure(_more(lambda course: -len(_blocks(course))), _tell_blocks, 0.02),
    "places for the new card": Measure(_fitting_lead, _tell_fitting, 1.8),
    "a second card to turn up": Measure(_sequel_lead, _tell_sequel, 0.35),
    "a move that empties a column": Measure(_emptying_lead, _tell_emptying, 0.25),
    "nearly empty columns": Measure(_more(lambda c: len(_light_columns(c))), _tell_light, 0.2),
    "runs on face-down cards": Measure(
        _more(lambda c: -sum(_loads(c).values())), _tell_loads, 0.06
    ),
}

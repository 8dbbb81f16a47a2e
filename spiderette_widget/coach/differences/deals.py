"""Differences in what a deal covers."""

from ...rules.cards import HIDDEN
from ..courses import Course, Place
from ..foresight import turning_columns
from ..reasons import reason
from .marks import Difference, column_of, pair_at, span
from .places import count_fitting, tops_of
from .runs import holds


def tell_deal(yours: Course, coachs: Course) -> Difference:
    column = turning_columns(coachs.table)[0]
    covered = [(n, len(pile)) for n, pile in enumerate(yours.table.columns, 1)][: yours.table.stock]
    return Difference(
        reason("deals_first", column=column),
        tuple(Place(number, height - 1) for number, height in covered if height),
        (Place(column, len(column_of(coachs, column)) - 1),),
    )


def tell_deal_tops(yours: Course, coachs: Course) -> Difference | None:
    """A column in which the dealt card is likelier to fit on the coach's top card.

    It must be no mere swap between columns, unless this one has no face-down cards.
    """
    own, theirs = (
        {
            place.column: (place, card)
            for place, card in tops_of(each)
            if each.deals_on(place.column)
        }
        for each in (yours, coachs)
    )
    counts = {
        n: [count_fitting(yours, [tops[n][1]]) for tops in (own, theirs)]
        for n in own.keys() & theirs
    }
    leads = {number: more - fewer for number, (fewer, more) in sorted(counts.items())}
    is_gain = sum(leads.values()) > 0
    better = [n for n in leads if leads[n] > 0 and (is_gain or HIDDEN not in column_of(yours, n))]
    if not better:
        return None
    number = max(better, key=leads.__getitem__)
    (place, card), (other_place, other), (fewer, more) = own[number], theirs[number], counts[number]
    cards = {"card": card.name, "other": other.name}
    words = reason("deal_top", column=number, yours=fewer, coachs=more, **cards)
    return Difference(words, (place,), (other_place,))


def _both_deal_short(yours: Course, coachs: Course) -> bool:
    """Only the last deal can leave a column uncovered."""
    return yours.deals and coachs.deals and yours.table.stock < yours.table.rules.columns


def tell_deal_places(yours: Course, coachs: Course) -> Difference | None:
    if not _both_deal_short(yours, coachs):
        return None
    count = yours.table.stock
    own = [card for place, card in tops_of(yours) if place.column > count]
    tops = {card: place for place, card in tops_of(coachs) if place.column > count}
    fewer, more = count_fitting(yours, own), count_fitting(coachs, list(tops))
    if more < fewer + 2:
        return None
    card = max(tops, key=lambda top: count_fitting(yours, [*own, top]))
    words = reason("deal_places", count=count, card=card.name, yours=fewer, coachs=more)
    return Difference(words, yours.places_of([coachs.origin_of(tops[card])]), (tops[card],))


def tell_burial(yours: Course, coachs: Course) -> Difference | None:
    count, steps = yours.table.stock, sorted(coachs.steps, key=lambda step: -len(step.cards))
    for step in steps if _both_deal_short(yours, coachs) else ():
        own, theirs = yours.place_of(step.lifted), coachs.place_of(step.lifted)
        if own and theirs and own.column <= count < theirs.column:
            card = step.cards[0].name
            words = reason("deal_buries", count=count, card=card, column=theirs.column)
            return Difference(words, (own,), (theirs,))
    return None


def tell_tidying(yours: Course, coachs: Course) -> tuple[Difference, ...]:
    """If both lines deal: two cards that only the coach has put together by then."""
    for step in coachs.steps if yours.deals else ():
        place = coachs.place_of(step.lifted)
        if not (place and place.height and step.onto and coachs.deals_on(place.column)):
            continue
        origins = [coachs.origin_of(each) for each in pair_at(place)]
        apart = yours.places_of(origins)
        if origins[0] == step.covered and len({each.column for each in apart}) == 2:
            shortening = _tell_shortening(yours, coachs, step.lifted.column)
            if any(holds(pile, (step.onto, step.cards[0])) for pile in yours.table.columns):
                if shortening:
                    return shortening
                continue  # Two like cards lie together on your table too.
            cards = {"card": step.cards[0].name, "onto": step.onto.name}
            words = reason(
                "tidied", column=place.column, own=apart[1].column, other=apart[0].column, **cards
            )
            return Difference(words, apart, pair_at(place)), *shortening
    return ()


def _tell_shortening(yours: Course, coachs: Course, number: int) -> tuple[Difference, ...]:
    piles = column_of(yours, number), column_of(coachs, number)
    own, theirs = (sum(run[0] == number for run in each.runs()) for each in (yours, coachs))
    if HIDDEN in piles[0] or not (coachs.deals_on(number) and 0 < theirs < own):
        return ()
    words = reason("buries_fewer", column=number, yours=own, coachs=theirs)
    return (Difference(words, *(span(number, 0, len(pile)) for pile in piles)),)

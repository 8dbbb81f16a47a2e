"""Choosing a way out: one search, and then a look at the cards that the best few may show.

The look must not lead a player in a circle. So it is taken only after a search that reached every
state, and which ways get it, and what it says of each, depends on the tables alone and not on the
lines to them. Moves that can be undone leave all that as it is, and bring the chosen way nearer.
"""

import math
import random
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache, reduce
from typing import NamedTuple

from ..rules.cards import ACE, HIDDEN, KING, Pile, run_length
from ..rules.moves import Move
from ..rules.observations import Observation
from . import memory as m
from .foresight import foresee, is_turning
from .searches import Size, Way, best_ways, block_for, odds_by_hand, pack_piles, search_once


class Look(NamedTuple):
    """How to judge a table over the cards that may show."""

    size: Size  # of the search after each hand
    hands: int  # the fewest to try, where several cards show at once
    seed: int  # of those hands


_GLANCE = Look(Size(30, 150), 32, seed=0)
_CLOSELY, _CLOSE_HANDS = 300, 64  # the states and hands of a close look, shared between the decks
_MARGIN = 700  # a way out whose log-odds trail the best by more gets no look
_SURE = 3 * m.ODDS_UNIT  # and above these none does, as a short line matters more
_LEAST_CHANCE = 1e-5


def find_way(seen: Observation, size: Size, noise: float = 0, seed: int = 0) -> Way:
    """The coach's choice. Each way out gains up to `noise` in log-odds, by `seed`."""
    with block_for(seen.rules) as block:
        way = search_once(block, seen, size, noise, seed)
        looks = not noise and size.shortlist and way.is_complete
        ways = _shortlist(block.arrays, seen, size.shortlist) if looks else []
    if not ways:
        return way
    looked = [
        (looked_odds(table, odds, deals=line[-1].is_deal), line) for odds, line, table in ways
    ]
    odds, line = max(looked, key=lambda way: m.worth(way[0], size.haste * len(way[1])))
    return way._replace(moves=line, odds=odds, has_looked=True)


def _shortlist(
    memory: m.Memory, seen: Observation, count: int
) -> list[tuple[int, tuple[Move, ...], Observation]]:
    """The lines to the `count` best tables, and to any that tie with the last of those."""
    ways: list[tuple[int, tuple[Move, ...], Observation]] = []
    tables: set[tuple[Pile, ...]] = set()
    for odds, line in best_ways(memory):
        if odds > _SURE or (ways and odds < ways[0][0] - _MARGIN):
            break
        if len(tables) >= count and odds < ways[-1][0]:
            break
        table = reduce(foresee, line, seen)
        ways.append((odds, line, table))
        tables.add(_in_order(table))
    return ways


def close_odds(seen: Observation, line: Sequence[Move]) -> int | None:
    """Of the way out that ends a line, by a look that goes far enough to finish a long errand.

    It has hands of its own. The coach's line was chosen for doing well on the others, so on those
    every rival would seem worse than it is.
    """
    decks = seen.rules.decks
    look = Look(_GLANCE.size._replace(effort=_CLOSELY // decks), _CLOSE_HANDS // decks, seed=1)
    odds = looked_odds(reduce(foresee, line, seen), m.WON, deals=line[-1].is_deal, look=look)
    return None if odds == m.WON else odds


def looked_odds(table: Observation, guess: int, *, deals: bool, look: Look = _GLANCE) -> int:
    """The log-odds of a foreseen table, over the cards that may turn up or be dealt.

    The network's `guess` stands for the win, and for a deal that could complete a suit.
    """
    columns, dealt = _in_order(table), min(table.stock, table.rules.columns) * deals
    if table.is_won or any(map(_lacks_only_an_ace, columns[:dealt])):
        return guess
    columns = (*[(*pile, HIDDEN) for pile in columns[:dealt]], *columns[dealt:])
    stock = table.stock - dealt
    return _mean_odds(Observation.unchecked(columns, stock, table.deck, table.rules), look)


def _lacks_only_an_ace(column: Pile) -> bool:
    return run_length(column) == KING - 1 and column[-1].rank != ACE


def _in_order(table: Observation) -> tuple[Pile, ...]:
    """The columns in one order for all the tables that a search takes to be alike."""
    stage, last_deal = table.deals_left, table.rules.stock_sizes[-2] % table.rules.columns

    def rank(index: int) -> tuple[bool, bool, Pile]:
        column = table.columns[index]
        hides = HIDDEN in column[:1]
        return not (index < last_deal and (stage == 1 or (stage > 1 and hides))), hides, column

    return tuple(table.columns[index] for index in sorted(range(len(table.columns)), key=rank))


def hands_of(unseen: Pile, size: int, look: Look = _GLANCE) -> Counter[Pile]:
    """Hands of `size` cards, in which each unseen card comes equally often in each place.

    They depend on nothing else, so the ways out of a search are all tried on the same hands.
    """
    if size == 1:
        return Counter((card,) for card in unseen)
    source, hands = random.Random(look.seed), Counter[Pile]()
    while hands.total() < look.hands:
        ring = tuple(sorted(unseen, key=lambda _: source.random())) * 2
        hands.update(ring[first : first + size] for first in range(len(unseen)))
    return hands


@lru_cache(64)
def _packed_hands(unseen: Pile, size: int, look: Look) -> tuple[bytes, list[int]]:
    hands = hands_of(unseen, size, look)
    return pack_piles([*hands]), [*hands.values()]


@lru_cache(1024)  # one who plays a line move by move asks about the same tables again
def _mean_odds(table: Observation, look: Look) -> int:
    hands, counts = _packed_hands(table.unseen, sum(map(is_turning, table.columns)), look)
    found = zip(counts, odds_by_hand(table, hands, look.size), strict=True)
    lean = sum(count * math.tanh(odds / m.ODDS_UNIT / 2) for count, odds in found)
    most = 1 - 2 * _LEAST_CHANCE
    return round(2 * m.ODDS_UNIT * math.atanh(min(max(lean / sum(counts), -most), most)))

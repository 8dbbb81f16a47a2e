"""Choosing a way out: one search, and then a look past the flip for the few best that it found.

The look must not lead a player in a circle. So it is taken only after a search that reached every
state, and which ways get it, and what it says of each, depends on the tables alone and not on the
lines to them. Moves that can be undone leave all that as it is, and bring the chosen way nearer.
"""

import math
from collections import Counter
from functools import lru_cache, reduce

from ..rules.cards import HIDDEN, Pile
from ..rules.observations import Observation
from .foresight import foresee, is_turning
from .kernel import memory as m
from .kernel.piles import LAST_DEAL
from .kernel.search import worth
from .searches import Size, Way, best_ways, odds_by_card, search_once

_GLANCE = Size(100, 500)  # for each card that may turn up
_MARGIN = 300  # a way out whose log-odds trail the best by more gets no look
_SURE = 3 * m.ODDS_UNIT  # and above these none does, as a short line matters more
_LEAST_CHANCE = 1e-5


def find_way(seen: Observation, size: Size, noise: float = 0, seed: int = 0) -> Way:
    """The coach's choice. Each way out gains up to `noise` in log-odds, by `seed`."""
    way = search_once(seen, size, noise, seed)
    if noise or not (size.shortlist and way.is_complete and way.moves):
        return way
    shortlist = best_ways(size.shortlist, _MARGIN)
    if shortlist[0][0] > _SURE:
        return way
    looked = [
        (odds if line[-1].is_deal else odds_past_flip(reduce(foresee, line, seen), odds), line)
        for odds, line in shortlist
    ]
    odds, line = max(looked, key=lambda way: worth(way[0], size.haste * len(way[1])))
    return way._replace(moves=line, odds=odds, has_looked=True)


def odds_past_flip(table: Observation, guess: int) -> int:
    """The log-odds of a foreseen table, over every card that may turn up. The network's `guess`
    stands if two are about to.
    """
    if sum(map(is_turning, table.columns)) != 1:
        return guess
    columns = _in_order(table)
    return _mean_odds(Observation.unchecked(columns, table.stock, table.deck, table.relaxed))


def _in_order(table: Observation) -> tuple[Pile, ...]:
    """The columns in one order for all the tables that a search takes to be alike."""
    stage = table.deals_left

    def rank(index: int) -> tuple[bool, bool, Pile]:
        column = table.columns[index]
        hides = HIDDEN in column[:1]
        return not (index < LAST_DEAL and (stage == 1 or (stage > 1 and hides))), hides, column

    return tuple(table.columns[index] for index in sorted(range(len(table.columns)), key=rank))


@lru_cache(256)  # one who plays a line move by move asks about the same tables again
def _mean_odds(table: Observation) -> int:
    counts = Counter(table.unseen)
    found = odds_by_card(table, counts, _GLANCE)
    lean = sum(counts[card] * math.tanh(found[card] / m.ODDS_UNIT / 2) for card in counts)
    most = 1 - 2 * _LEAST_CHANCE
    return round(2 * m.ODDS_UNIT * math.atanh(min(max(lean / counts.total(), -most), most)))

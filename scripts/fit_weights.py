"""Fit the solver's weights for a game further, and rewrite its file in solver/weights.

    python scripts/fit_weights.py GAME solve|shorten MINUTES

Each round searches one deal twice, with a random change added to the weights and then subtracted,
and steps towards the better. Deals are numbered from 200,000, away from any that are reported.
Afterwards raise `solver.VERSION`, run scripts/grade_levels.py, and measure again.
"""

import math
import sys
import time
from array import array

import numpy as np

import spiderette_widget as sp
from spiderette_widget.kernels.arrays import Array
from spiderette_widget.rules.variants import VARIANTS, Rules
from spiderette_widget.solver import memory, weights
from spiderette_widget.solver.searches import Search

MAX_STATES = {1: 12_000, 2: 40_000}  # by decks
RATE = 0.015

# The size of a trial change: 10 unless given. Short searches say nothing of the weights at 0.
SPREAD = {
    **{"STALE": 100, "SPLITTING": 50, "DEALING": 40, "TURN": 14, "MOVES_AHEAD": 8, "CROWDING": 5},
    **{"PER_BREAK": 4, "SUIT_PER_BREAK": 3, "MOVE": 3, "CARD": 2, "TURN_PER_STATE": 2},
    **{"STOCK": 0, "JUDGE_FROM": 0, "JUDGE_RATE": 0, "WANDER": 0, "THRONGING": 0},
}
NEVER_NEGATIVE = ("TURN", "TURN_PER_STATE", "CROWDING", "SHUFFLING", "MOVE", "SPLITTING")


def loss(start: sp.Position, known: sp.Line, table: Array) -> float:
    """Given a `known` win, the length of the best line found; else the effort of finding one."""
    flat, budget = array("q", np.rint(table).astype(int).ravel()), MAX_STATES[start.rules.decks]
    search = Search(start, flat, budget, guide=known[:-1], limit=len(known))
    length = len(known)
    while (status := search.step()) in (memory.PAUSED, memory.WON):
        if status == memory.WON:
            length = len(search.winning_line())
            if not known:
                return math.log(search.states + 500) + min(length / start.rules.decks**2, 150) / 100
            search.tighten(length)
    return 12 * math.log(length) if known else math.log(budget) + 1.6


def fit(rules: Rules, purpose: str, seconds: float) -> Array:
    table = np.array(weights.load(rules.name, purpose), float).reshape(-1, weights.WEIGHTS)
    spread = np.array([SPREAD.get(name, 10) for name in weights.NAMES])
    spread[weights.STRANDED :] = 0  # only the beam search has these
    floor = np.array([0 if name in NEVER_NEGATIVE else -np.inf for name in weights.NAMES])
    source, average, rounds = np.random.default_rng(), table.copy(), 0
    deadline = time.process_time() + seconds
    while (left := (deadline - time.process_time()) / seconds) > 0:
        suits = source.choice([1, 2, 4], p=[0.07, 0.68, 0.25])
        start = sp.deal(int(source.integers(200_000, 10**9)), suits=int(suits), variant=rules.name)
        budget = MAX_STATES[rules.decks]
        known = sp.solve(start, max_states=budget).moves if purpose == "shorten" else sp.Line()
        if purpose == "shorten" and not known:
            continue
        # Half of a change is the same at every stage, so that the stages learn from each other.
        change = 0.7 * spread * (source.normal(size=len(spread)) + source.normal(size=table.shape))
        up, down = (loss(start, known, np.maximum(table + c, floor)) for c in (change, -change))
        table = np.maximum(table - RATE * (left + 0.1) * (up - down) * change, floor)
        rounds += 1
        average += (table - average) / min(rounds, 1500)
    return np.rint(average).astype(int)


def save(game: str, purpose: str, fitted: Array) -> None:
    table = weights.table_of(game)
    for rows, row in zip(table.values(), fitted.T.tolist(), strict=True):
        rows[weights.PURPOSES.index(purpose)] = row
    lines = ",\n".join(f'  "{name}": {rows}' for name, rows in table.items())
    weights.file_of(game).write_text(f"{{\n{lines}\n}}\n", encoding="utf-8")


if __name__ == "__main__":
    match sys.argv[1:]:
        case [game, "solve" | "shorten" as purpose, minutes] if game in VARIANTS:
            save(game, purpose, fit(VARIANTS[game], purpose, 60 * float(minutes)))
        case _:
            sys.exit(__doc__)

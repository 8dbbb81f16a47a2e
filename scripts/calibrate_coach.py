"""Fit, for each size of the coach's search, the line from the network's log-odds to its wins.

python scripts/calibrate_coach.py GAME
"""

import json
import sys
from functools import partial

import numpy as np

import spiderette_widget as sp
from spiderette_widget.analysis import pools
from spiderette_widget.coach.lookahead import find_way
from spiderette_widget.coach.memory import ODDS_UNIT, WON
from spiderette_widget.coach.searches import FULL, QUICK, Size
from spiderette_widget.coach.weights import file_of
from spiderette_widget.kernels.arrays import Array
from spiderette_widget.rules.variants import rules_for

FIRST_DEAL = 10_000_000  # past those of the training
GAMES = {"spiderette": 6000, "spider": 1000, "scorpion": 3000}
SUITS = {2: (2, 4, 2, 1, 2), 4: (4, 2, 4, 1)}  # of the deals in turn, by a game's usual number


def forecasts(game: str, size: Size, number: int) -> list[tuple[float, bool]]:
    """A row for each advice that is no certainty: its log-odds, and whether the game was won."""
    suits = SUITS[rules_for(game).usual_suits]
    position, odds = sp.deal(number, suits=suits[number % len(suits)], variant=game), []
    while (way := find_way(position.observed(), size)).moves:
        odds += [way.odds / ODDS_UNIT] * (way.odds != WON)
        for move in way.moves:
            position = position.after(move)
    return [(value, position.is_won) for value in odds]


def fit(odds: Array, won: Array) -> list[float]:
    """The intercept and slope of a logistic regression, by Newton's method."""
    inputs, line = np.column_stack([np.ones_like(odds), odds]), np.zeros(2)
    for _ in range(20):
        chances = 1 / (1 + np.exp(-inputs @ line))
        curvature = inputs.T * (chances * (1 - chances)) @ inputs
        line += np.linalg.solve(curvature, inputs.T @ (won - chances))
    return [round(float(value), 3) for value in line]


def main(game: str) -> None:
    deals = range(FIRST_DEAL, FIRST_DEAL + GAMES[game])
    fitted = {}
    with pools.own_pool(pools.cores()) as pool:
        for size in (QUICK, FULL):
            games = pool.map(partial(forecasts, game, size), deals, chunksize=5)
            fitted[size.effort] = fit(*np.array([row for rows in games for row in rows]).T)
    file_of(game).with_suffix(".json").write_text(json.dumps(fitted) + "\n", encoding="utf-8")
    print(fitted)


if __name__ == "__main__":
    main(*sys.argv[1:])

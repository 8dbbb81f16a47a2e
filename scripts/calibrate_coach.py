"""Fit, for each size of the coach's search, a correction from the network's log-odds to its wins.

python scripts/calibrate_coach.py GAME
"""

import json
import sys
from functools import partial

import numpy as np
import pandas as pd

import spiderette_widget as sp
from spiderette_widget.analysis import pools
from spiderette_widget.coach.chances import terms_of
from spiderette_widget.coach.lookahead import find_way
from spiderette_widget.coach.memory import WON
from spiderette_widget.coach.searches import FULL, QUICK, Size
from spiderette_widget.coach.weights import file_of
from spiderette_widget.rules.variants import rules_for

FIRST_DEAL = 10_000_000  # past those of the training
GAMES = {"spiderette": 6000, "spider": 3000, "scorpion": 6000}
TERMS = {"spiderette": ["base", "odds"]}  # A straight line serves it. The others get every term.
SUITS = {2: (2, 4, 2, 1, 2), 4: (4, 2, 4, 1)}  # of the deals in turn, by a game's usual number


def forecasts(game: str, size: Size, number: int) -> list[dict[str, float]]:
    """A row for each advice that is no certainty: its terms, and whether the game was won."""
    suits = SUITS[rules_for(game).usual_suits]
    position, rows = sp.deal(number, suits=suits[number % len(suits)], variant=game), []
    while (way := find_way(seen := position.observed(), size)).moves:
        rows += [terms_of(way.odds, seen)] * (way.odds != WON)
        for move in way.moves:
            position = position.after(move)
    return [row | {"won": position.is_won} for row in rows]


def fit(game: str, rows: list[dict[str, float]]) -> dict[str, float]:
    """The weights of a logistic regression, by Newton's method."""
    frame = pd.DataFrame(rows, dtype=float)
    won = frame.pop("won").to_numpy()
    names = TERMS.get(game, list(frame.columns))
    inputs, weights = frame[names].to_numpy(), np.zeros(len(names))
    for _ in range(20):
        chances = 1 / (1 + np.exp(-inputs @ weights))
        curvature = inputs.T * (chances * (1 - chances)) @ inputs
        weights += np.linalg.solve(curvature, inputs.T @ (won - chances))
    return {name: round(float(weight), 3) for name, weight in zip(names, weights, strict=True)}


def main(game: str) -> None:
    deals = range(FIRST_DEAL, FIRST_DEAL + GAMES[game])
    fitted = {}
    with pools.own_pool(pools.cores()) as pool:
        for size in (QUICK, FULL):
            games = pool.map(partial(forecasts, game, size), deals, chunksize=5)
            fitted[size.effort] = fit(game, [row for rows in games for row in rows])
    file_of(game).with_suffix(".json").write_text(json.dumps(fitted) + "\n", encoding="utf-8")
    print(fitted)


if __name__ == "__main__":
    main(*sys.argv[1:])

"""Fit, for each size of the coach's search, the line from the network's log-odds to its wins."""

import json

import numpy as np

import spiderette_widget as sp
from spiderette_widget.coach.chances import CALIBRATION_FILE
from spiderette_widget.coach.kernel.memory import ODDS_UNIT, WON
from spiderette_widget.coach.lookahead import find_way
from spiderette_widget.coach.searches import FULL, QUICK, Size
from spiderette_widget.compiling import Array

FIRST_DEAL = 10_000_000  # past those of the training
GAMES = {QUICK: 6000, FULL: 2000}
SUITS = (2, 4, 2, 1, 2)


def forecasts(size: Size) -> Array:
    """A row for each advice that is no certainty: its log-odds, and whether the game was won."""
    rows = []
    for number in range(FIRST_DEAL, FIRST_DEAL + GAMES[size]):
        position, odds = sp.deal(number, suits=SUITS[number % len(SUITS)]), []
        while (way := find_way(position.observed(), size)).moves:
            odds += [way.odds / ODDS_UNIT] * (way.odds != WON)
            for move in way.moves:
                position = position.after(move)
        rows += [(value, position.is_won) for value in odds]
    return np.array(rows)


def fit(odds: Array, won: Array) -> list[float]:
    """The intercept and slope of a logistic regression, by Newton's method."""
    inputs, line = np.column_stack([np.ones_like(odds), odds]), np.zeros(2)
    for _ in range(20):
        chances = 1 / (1 + np.exp(-inputs @ line))
        curvature = inputs.T * (chances * (1 - chances)) @ inputs
        line += np.linalg.solve(curvature, inputs.T @ (won - chances))
    return [round(float(value), 3) for value in line]


if __name__ == "__main__":
    fitted = {size.effort: fit(*forecasts(size).T) for size in GAMES}
    CALIBRATION_FILE.write_text(json.dumps(fitted) + "\n", encoding="utf-8")
    print(fitted)

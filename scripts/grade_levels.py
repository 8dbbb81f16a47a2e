"""Rebuild spiderette_widget/game/levels.json, the deal numbers of Easy, Medium and Hard.

The coach plays each candidate several times, with noise in its choices, and the deals are ranked by
how often it wins. Easy is the top of that ranking, Hard the bottom, and Medium a band between.
"""

import json
from collections import Counter
from concurrent.futures import Executor
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import spiderette_widget as sp
from spiderette_widget.analysis import pools
from spiderette_widget.analysis.self_play import play_out
from spiderette_widget.coach.searches import Size
from spiderette_widget.game import levels

PER_LEVEL = 1000
FIRST_DEAL = 10_001
SIZE = Size(100, 1000)
NOISE = 0.3
MAX_STATES = 30_000

Rounds = tuple[tuple[int, int], ...]
"""For each round, how many of the leading deals are played, and how many times each."""


class Plan(NamedTuple):
    """Most games go to the deals that may still make a level. All the candidates start in `top`."""

    top: Rounds
    medium: int  # the rank at which it starts
    bottom: Rounds


PLANS = {
    1: Plan(((5400, 2), (1500, 2)), 3300, ((1080, 1),)),
    2: Plan(((7000, 1), (2350, 2), (1500, 3)), 1100, ((1700, 2),)),
    4: Plan(((26_000, 1), (2400, 3), (1400, 2)), 1200, ((1800, 2),)),
}


def wins(suits: int, games: range, number: int) -> int:
    start = sp.deal(number, suits=suits)
    return sum(play_out(start, SIZE, noise=NOISE, seed=number * 1000 + game)[1] for game in games)


def race(pool: Executor, suits: int, numbers: list[int], rounds: Rounds, sign: int) -> list[int]:
    """The deals from the most won to the least, or with a `sign` of -1 the other way about."""
    ranked, score, played = numbers[:], Counter[int](), 0 if sign > 0 else 500
    for count, games in rounds:
        running, play = ranked[:count], partial(wins, suits, range(played, played + games))
        score.update(dict(zip(running, pool.map(play, running, chunksize=50), strict=True)))
        ranked[:count] = sorted(running, key=lambda number: -sign * score[number])
        played += games
    return ranked


def is_winnable(suits: int, number: int) -> bool:
    """By a win that the rules have replayed, within a budget so small that a hint comes at once."""
    return sp.solve(sp.deal(number, suits=suits), max_states=MAX_STATES).verdict == "winnable"


def grade(pool: Executor, suits: int) -> dict[str, list[int]]:
    top, medium, bottom = PLANS[suits]
    ranked = race(pool, suits, list(range(FIRST_DEAL, FIRST_DEAL + top[0][0])), top, 1)
    last = ranked[::-1][: bottom[0][0]]
    bands = ranked[:medium], ranked[medium : -len(last)], race(pool, suits, last, bottom, -1)
    graded = {}
    for level, band in zip(levels.GRADED, bands, strict=True):
        graded[level] = sorted(islice(filter(partial(is_winnable, suits), band), PER_LEVEL))
        if len(graded[level]) < PER_LEVEL:
            raise SystemExit(f"{suits} suits, {level}: too few winnable deals in the band")
    print(f"Graded {suits} suits", flush=True)
    return graded


def main() -> None:
    with pools.own_pool(pools.cores()) as pool:
        graded = {suits: grade(pool, suits) for suits in PLANS}
    text = json.dumps(levels._shipped() | {"spiderette": graded}, separators=(",", ":"))
    Path(levels.__file__).with_suffix(".json").write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()

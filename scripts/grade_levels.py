"""Rebuild one game's part of game/levels.json, the deal numbers of Easy, Medium and Hard.

    python scripts/grade_levels.py GAME

The coach plays each candidate several times, with noise in its choices, and the deals are ranked by
how often it wins. Easy is the top of that ranking, Hard the bottom, and Medium a band between.
"""

import json
import sys
from collections import Counter
from concurrent.futures import Executor
from functools import partial
from itertools import count, islice
from pathlib import Path
from typing import NamedTuple

import spiderette_widget as sp
from spiderette_widget.analysis import pools
from spiderette_widget.analysis.self_play import play_out
from spiderette_widget.coach.searches import Size
from spiderette_widget.game import levels

FIRST_DEAL = 10_001
SIZE = Size(100, 1000)
NOISE = 0.3
MAX_STATES = 30_000

Rounds = tuple[tuple[int, int], ...]
"""For each round, how many of the leading deals are played, and how many times each."""


class Plan(NamedTuple):
    """Most games go to the deals that may still make a level. All the candidates start in `top`."""

    size: int  # of each level
    top: Rounds
    medium: int  # the rank at which it starts
    bottom: Rounds
    sifts: bool = False  # Only deals that can be won are candidates.


PLANS = {
    "spiderette": {
        1: Plan(1000, ((5400, 2), (1500, 2)), 3300, ((1080, 1),)),
        2: Plan(1000, ((7000, 1), (2350, 2), (1500, 3)), 1100, ((1700, 2),)),
        4: Plan(1000, ((26_000, 1), (2400, 3), (1400, 2)), 1200, ((1800, 2),)),
    },
    "spider": {
        1: Plan(200, ((1200, 2), (300, 2)), 750, ((220, 1),)),
        2: Plan(200, ((1200, 1), (450, 2), (300, 2)), 240, ((330, 2),)),
        4: Plan(200, ((4000, 1), (450, 2)), 260, ((420, 1),)),
    },
    "scorpion": dict.fromkeys((1, 2, 4), Plan(200, ((1000, 4), (300, 3)), 400, ((260, 2),), True)),
}


def wins(variant: str, suits: int, games: range, number: int) -> int:
    start = sp.deal(number, suits=suits, variant=variant)
    return sum(play_out(start, SIZE, noise=NOISE, seed=number * 1000 + game)[1] for game in games)


def is_winnable(variant: str, suits: int, number: int) -> bool:
    """By a win that the rules have replayed, within a budget so small that a hint comes at once."""
    start = sp.deal(number, suits=suits, variant=variant)
    return sp.solve(start, max_states=MAX_STATES * start.rules.decks).verdict == "winnable"


def grade(pool: Executor, variant: str, suits: int) -> dict[str, list[int]]:
    def race(numbers: list[int], rounds: Rounds, sign: int) -> list[int]:
        """The deals from the most won to the least, or with a `sign` of -1 the other way about."""
        ranked, score, played = numbers[:], Counter[int](), 0 if sign > 0 else 500
        for some, games in rounds:
            running = ranked[:some]
            play = partial(wins, variant, suits, range(played, played + games))
            score.update(dict(zip(running, pool.map(play, running, chunksize=50), strict=True)))
            ranked[:some] = sorted(running, key=lambda number: -sign * score[number])
            played += games
        return ranked

    size, top, medium, bottom, sifts = PLANS[variant][suits]
    can_win = partial(is_winnable, variant, suits)
    candidates = filter(can_win, count(FIRST_DEAL)) if sifts else count(FIRST_DEAL)
    ranked = race(list(islice(candidates, top[0][0])), top, 1)
    last = ranked[::-1][: bottom[0][0]]
    bands = ranked[:medium], ranked[medium : -len(last)], race(last, bottom, -1)
    graded = {}
    for level, band in zip(levels.GRADED, bands, strict=True):
        graded[level] = sorted(islice(filter(can_win, band), size))
        if len(graded[level]) < size:
            raise SystemExit(f"{suits} suits, {level}: too few winnable deals in the band")
    print(f"Graded {suits} suits", flush=True)
    return graded


def main(variant: str) -> None:
    with pools.own_pool(pools.cores()) as pool:
        graded = {suits: grade(pool, variant, suits) for suits in PLANS[variant]}
    file = Path(levels.__file__).with_suffix(".json")
    text = json.dumps(json.loads(file.read_bytes()) | {variant: graded}, separators=(",", ":"))
    file.write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])

"""How much of what players give away each theme covers, and whether playouts bear its cost out.

It also fits the weights by which a contrast ranks the differences between two tables.
"""

import argparse
import math
import random
from pathlib import Path
from statistics import mean, stdev

import fallible_games
import numpy as np
from fallible_games import Slip

import spiderette_widget as sp
from spiderette_widget.analysis.assessments.results import MISTAKE
from spiderette_widget.coach.advice import contrast_with
from spiderette_widget.coach.contrasts import Contrast
from spiderette_widget.coach.differences.ranking import MEASURES
from spiderette_widget.coach.themes import THEMES

CASES, GAMES = 40, 50
T_95 = 2.045  # Student's t for 30 cases, which is a little wide for more


def played_out(contrast: Contrast, seed: int) -> float:
    """Both lines are the full search's up to the next card, so only the mistake differs."""
    lines = [contrast.coachs.moves, contrast.yours.moves]
    found = sp.rollout(contrast.seen, lines, games=GAMES, seed=seed, workers=0, progress=False)
    return found.rates[0] - found.rates[1]


def fit(pairs: list[tuple[Slip, Contrast]]) -> None:
    def log_odds(chance: float) -> float:
        return math.log(chance / (1 - chance))

    usable = [(s, c) for s, c in pairs if c.differences and 0.01 + s.cost < s.chance < 0.99]
    leads = [[each.lead(c.yours, c.coachs) for each in MEASURES.values()] for _, c in usable]
    drops = [log_odds(s.chance) - log_odds(s.chance - s.cost) for s, _ in usable]
    weights = np.linalg.lstsq(np.array(leads, float), np.array(drops))[0]
    for (name, measure), weight in zip(MEASURES.items(), weights, strict=True):
        print(f"{name}: {weight:.2f} in log-odds by the fit, and {measure.weight} in use")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=120, help="play deals 1 to this")
    parser.add_argument("--cache", type=Path, help="a file in which to keep the games")
    options = parser.parse_args()
    slips = fallible_games.slips(range(1, options.deals + 1), options.cache)
    pairs = [(s, contrast_with(sp.advise(s.seen), s.played[:1], s.cost)) for s in slips]
    fit(pairs)
    total, named = sum(s.cost for s in slips), sum(c.cost for _, c in pairs if c.theme)
    print(f"Themes cover {named / total:.1%} of {100 * total:,.0f} points (target: 80%)")
    for key, theme in THEMES.items():
        own = [contrast for _, contrast in pairs if contrast.theme == key]
        mistakes = [contrast for contrast in own if contrast.cost >= MISTAKE]
        cases = random.Random(0).sample(mistakes, min(CASES, len(mistakes)))
        costs = [100 * played_out(contrast, seed) for seed, contrast in enumerate(cases)]
        margin = T_95 * stdev(costs) / math.sqrt(len(costs))
        print(
            f"{theme.name}: {sum(c.cost for c in own) / total:.1%} of the points. {len(cases)}",
            f"cases cost {100 * mean(c.cost for c in cases):.1f} as stated, and",
            f"{mean(costs):.1f} ± {margin:.1f} as played out",
            flush=True,
        )


if __name__ == "__main__":
    main()

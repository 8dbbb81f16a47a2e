"""A sample of mistakes with their tables and explanations, to be read cold, and the time they take.

All times are CPU times.
"""

import argparse
import random
import time
from pathlib import Path

import fallible_games

import spiderette_widget as sp
from spiderette_widget.analysis.assessments.results import MISTAKE


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=80, help="play deals 1 to this")
    parser.add_argument("--cache", type=Path, help="a file in which to keep the games")
    parser.add_argument("--variant", default="spiderette")
    parser.add_argument("--count", type=int, default=40, help="how many mistakes to print")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    slips = fallible_games.slips(range(1, options.deals + 1), options.cache, options.variant)
    mistakes, seconds = [slip for slip in slips if slip.cost >= MISTAKE], []
    sample = random.Random(options.seed).sample(mistakes, min(options.count, len(mistakes)))
    for number, slip in enumerate(sample, 1):
        advice, started = sp.advise(slip.seen), time.process_time()
        words = str(contrast := advice.why_not(slip.played[0]))
        seconds.append(time.process_time() - started)
        print(f"{number}. Deal {slip.deal}, the {slip.player} player, move {slip.number}")
        print(slip.seen.sample(seed=0).to_text(), words, sep="\n", end="\n\n")
        for name, course in (("your", contrast.yours), ("the coach's", contrast.coachs)):
            print(f"After {name} line ({course.moves}){', before its deal' * course.deals}:")
            print(course.table.sample(seed=0).to_text(), end="\n\n")
    print(f"The slowest contrast took {max(seconds):.3f} s (target: 0.2)")
    for suits in (1, 2, 4):
        start, started = sp.deal(20, suits=suits), time.process_time()
        sp.rollout(start, [sp.advise(start).moves, "deal"], workers=0, progress=False)
        spent = time.process_time() - started
        print(f"200 games of two lines took {spent:.1f} s with {suits}-suit cards (target: 5)")


if __name__ == "__main__":
    main()

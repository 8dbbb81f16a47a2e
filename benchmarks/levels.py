"""Check the levels with a fair player that had no part in grading them, and with the coach."""

from itertools import pairwise

from tidy_player import play

import spiderette_widget as sp
from spiderette_widget.analysis.matches.referee import Player
from spiderette_widget.game import levels

DEALS = {1: 300, 2: 500, 4: 1000}
"""How many deals of each level are played. The rarer the wins, the more it takes."""


def measure(player: Player, level: str, suits: int, count: int) -> tuple[float, float]:
    deals = levels.deals_of(level, suits)[:count]
    match = sp.arena({"player": player}, deals, suits=suits, max_seconds=None)
    low, high = match.interval("player")
    print(f"{suits} suits, {level}: {match.rates['player']:.1%} ({low:.1%} to {high:.1%})")
    return low, high


def main() -> None:
    print("The tidy player. Target: the levels in order, with their 95% intervals apart.")
    for suits, count in DEALS.items():
        intervals = [measure(play, level, suits, count) for level in levels.GRADED]
        is_met = all(easier[0] > harder[1] for easier, harder in pairwise(intervals))
        print("Met." if is_met else "Missed.")
    print("The coach. Target: 80%.")
    measure(sp.players.coach, "easy", 2, 200)


if __name__ == "__main__":
    main()

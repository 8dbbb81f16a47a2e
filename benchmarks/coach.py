"""How often the coach wins, how fast it advises, and how well its chance foretells its wins.

All times are CPU times.
"""

import argparse
import time
from functools import partial
from itertools import islice, product
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

import spiderette_widget as sp
from spiderette_widget.analysis import pools
from spiderette_widget.analysis.endgames import advice_on
from spiderette_widget.analysis.intervals import wilson
from spiderette_widget.analysis.self_play import play_out
from spiderette_widget.coach.advice import advice_for
from spiderette_widget.coach.searches import FULL, QUICK, Size

SIZES = {"full": FULL, "quick": QUICK}
STYLES = {1: ("#0072b2", "o"), 2: ("#d55e00", "s"), 4: ("#555555", "^")}
TARGETS = {
    "spiderette": "wins of 78%, 43% and 12%, 120 moves with two suits, 20 ms and 200 ms",
    "spider": "wins of 95% and 60% with one and two suits, and a median of 100 ms",
    "scorpion": "with four suits, a third of the deals that can be won",
}
FEWEST = 500  # positions, for a tenth of the scale to count
CLOSE_LOOK = 100  # one deal in so many also has its options timed and its lines checked
ASSESSED, ASSESSED_MOVES = 20, 100


def play(variant: str, size: Size, number: int, suits: int) -> list[dict[str, Any]]:
    """A row for each advice of a game. The rules replay the whole line to say if it is a win."""
    position, line, rows = sp.deal(number, suits=suits, variant=variant), sp.Line(), []
    while not position.is_won:
        started, seen = time.process_time(), position.observed()
        advice = advice_on(seen) if size == FULL else advice_for(seen, size)
        row = {"chance": advice.chance, "advice": time.process_time() - started}
        if number % CLOSE_LOOK == 0 and advice.options:
            row["with options"] = time.process_time() - started
            row["pointless"] = has_pointless_move(position, advice.moves)
        rows.append(row)
        if not advice.moves:
            break
        for move in advice.moves:
            position = position.after(move)
        line += advice.moves
    game = sp.Game(deal=number, suits=suits, variant=variant)
    game.play(line)
    facts = {"suits": suits, "deal": number, "won": game.is_won, "moves": len(line)}
    return [row | facts for row in rows]


def has_pointless_move(start: sp.Position, line: sp.Line) -> bool:
    """Whether some moves of a line can be left out, or one move can do the work of several."""
    game = sp.Game(position=start)
    game.play(line)
    return any(
        {position, *map(position.after, position.legal_moves())} & {*game[step + 2 :]}
        for step, position in enumerate(game)
    )


def tenths(rows: pd.DataFrame) -> pd.DataFrame:
    """The mean chance and the share won, in each tenth of the scale that holds enough positions."""
    groups = rows.groupby(np.minimum(rows.chance * 10 // 1, 9))
    return groups[["chance", "won"]].mean()[groups.size() >= FEWEST]


def worst_gap(rows: pd.DataFrame) -> str:
    bins = tenths(rows)
    gap = (bins.chance - bins.won).abs().max() * 100
    return f"chance within {gap:.1f} points in {len(bins)} tenths"


def report(name: str, rows: pd.DataFrame) -> None:
    print(f"The {name} search: {len(rows):,} pieces of advice, {worst_gap(rows)} (target: 4)")
    for suits, part in rows.groupby("suits"):
        games = part.groupby("deal").first()
        low, high = wilson(int(games.won.sum()), len(games))
        print(
            f"  {suits}-suit games: won {games.won.mean():.1%} ({low:.1%} to {high:.1%}),",
            f"in {games.moves[games.won].mean():.0f} moves; {worst_gap(part)}",
        )
    for column in rows.columns.intersection(["advice", "with options"]):
        median, most = rows[column].quantile([0.5, 0.99]) * 1000
        print(f"  {column}: median {median:.2f} ms, 99 in 100 under {most:.0f} ms")
    if "pointless" in rows:
        print(f"  {rows.pointless.sum()} of {rows.pointless.count()} lines hold a pointless move")


def time_assessments() -> None:
    """A hasty, noisy coach stands in for a person: it often strays from the advised line."""
    games = (sp.Game(deal=number) for number in range(1, 1001))
    played = ((game, play_out(game.start, Size(50), noise=1)[0]) for game in games)
    long_enough = ((game, moves) for game, moves in played if len(moves) >= ASSESSED_MOVES)
    seconds = []
    for game, moves in islice(long_enough, ASSESSED):
        game.play(moves[:ASSESSED_MOVES])
        started = time.process_time()
        sp.assess(game, progress=False)
        seconds.append(time.process_time() - started)
    median, most = np.quantile(seconds, [0.5, 1])
    print(f"Assessing {ASSESSED_MOVES} moves: median {median:.2f} s, most {most:.2f} s (target: 3)")


def draw(axes: Axes, name: str, rows: pd.DataFrame) -> None:
    axes.fill_between([0, 100], [-4, 96], [4, 104], color="#e4e4e4", label="within 4 points")
    for suits, (colour, marker) in STYLES.items():
        bins, label = tenths(rows[rows.suits == suits]) * 100, f"{suits} suit" + "s" * (suits > 1)
        axes.plot(bins.chance, bins.won, color=colour, marker=marker, ms=4, lw=1, label=label)
    axes.set(xlim=(0, 100), ylim=(0, 100), aspect=1)
    axes.set(xlabel="The coach's chance (%)", ylabel="Games that it went on to win (%)")
    axes.set_title(f"The {name} search, {SIZES[name].effort:,} states")
    axes.legend(frameon=False)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--variant", choices=TARGETS, default="spiderette")
    parser.add_argument("--deals", type=int, default=3000, help="play deals 1 to this")
    parser.add_argument("--plot", type=Path, help="write the calibration here, as a picture")
    options = parser.parse_args()
    figure = Figure(figsize=(9, 4.7), layout="constrained")
    figure.suptitle(f"Chance against wins, on deals 1 to {options.deals:,}")
    for axes, (name, size) in zip(figure.subplots(1, len(SIZES)), SIZES.items(), strict=True):
        deals = product(range(1, options.deals + 1), STYLES)
        with pools.own_pool(pools.cores()) as pool:
            games = pool.map(
                partial(play, options.variant, size), *zip(*deals, strict=True), chunksize=5
            )
            rows = pd.DataFrame([row for game in games for row in game])
        report(name, rows)
        draw(axes, name, rows)
    if options.plot:
        figure.savefig(options.plot, dpi=110)
    print("Targets of the full search:", TARGETS[options.variant])
    if options.variant == "spiderette":
        time_assessments()


if __name__ == "__main__":
    main()

"""Check the cards that "no line moves" against an exhaustive search by the readable rules.

python benchmarks/stuck.py [POSITIONS]    small lost positions, so many of each game
python benchmarks/stuck.py deals          the cost of key moves, and of explaining lost deals
"""

import random
import sys
import time
from array import array
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median

import spiderette_widget as sp
from spiderette_widget.game.scheduler import complete
from spiderette_widget.rules.variants import VARIANTS, Rules
from spiderette_widget.solver import weights
from spiderette_widget.solver.memory import EXHAUSTED
from spiderette_widget.solver.stuck import marked_search

sys.path.insert(0, str(Path(__file__).parent))
from soundness import search, small_position

Counts = tuple[int, ...]


def truly_stuck(start: sp.Position) -> Counts:
    """A column's lowest cards have not moved for as long as it has never been lower than them."""
    lowest = list(map(len, start.columns))
    seen, waiting = {start}, [start]
    while waiting:
        position = waiting.pop()
        assert not position.is_won
        lowest = list(map(min, lowest, map(len, position.columns)))
        fresh = {position.after(move) for move in position.legal_moves()} - seen
        seen |= fresh
        waiting += fresh
    return tuple(lowest)


def lost_positions(rules: Rules, most_states: int) -> Iterator[sp.Position]:
    """Random positions a few moves on, in which something moves and an exhaustive search ends."""
    for seed in range(1, sys.maxsize):
        source, position = random.Random(seed), small_position(seed, rules)
        for _ in range(source.randrange(12)):
            if moves := position.legal_moves():
                position = position.after(source.choice(moves))
        if position.legal_moves() and search(position, 0, most_states)[0] == EXHAUSTED:
            yield position


def by_proofs_alone(start: sp.Position) -> Counts:
    """With a proof tried at every state, so that the claim rests on the pruned subtrees."""
    table = array("q", weights.load(start.rules.name, "solve"))
    for stage in range(0, len(table), weights.WEIGHTS):
        table[stage + weights.JUDGE_FROM], table[stage + weights.JUDGE_RATE] = 0, 500
    return complete(marked_search(start, table, 100_000))[0].counts


def compare(
    wanted: int,
    rules: Rules,
    truth: Callable[[sp.Position], Counts] = truly_stuck,
    most_states: int = 600,
) -> Counter[str]:
    """A false claim raises."""
    tally: Counter[str] = Counter()
    for _, start in zip(range(wanted), lost_positions(rules, most_states), strict=False):
        true = truth(start)
        tally.update({"positions": 1, "stuck": sum(true)})
        claims = {"named": sp.explain(start).stuck, "by proofs alone": by_proofs_alone(start)}
        for name, claim in claims.items():
            if any(map(int.__gt__, claim, true)):
                raise AssertionError(f"{claim} are called stuck, but only {true} are: {start}")
            tally[name] += sum(claim)
    return tally


def time_deals() -> None:
    rows = (Path(__file__).parents[1] / "tests/data/numbered.tsv").read_text().splitlines()
    won = {int(row.split()[1]) for row in rows if row.startswith("2\t") and "winnable" in row}
    sp.explain(sp.deal(1))
    ratios = []
    for number in sorted(set(range(1, 3001)) - won, key=lambda number: number == 2438):
        began = time.process_time()
        result = sp.solve(sp.deal(number))
        proof = time.process_time() - began
        if result.verdict != "lost":
            continue
        story = sp.explain(result)
        ratios.append((time.process_time() - began - proof) / proof)
        print(f"{number:>5} {proof:7.3f} s {ratios[-1]:4.1f}x {story.sentences[0]}", flush=True)
    print(f"{len(ratios)} deals: median {median(ratios):.1f}x the proof, most {max(ratios):.1f}x")


def time_wins() -> None:
    counts, seconds = [], []
    for number in range(1, 22):
        story = sp.explain(sp.deal(number))
        began = time.process_time()
        counts.append((len(story.chapters), len(story.key_moves)))
        seconds.append(time.process_time() - began)
    print(f"chapters and key moves: {counts}")
    print(f"key moves: median {median(seconds):.2f} s, most {max(seconds):.2f} s", flush=True)


if __name__ == "__main__":
    if sys.argv[1:] == ["deals"]:
        time_wins()
        time_deals()
    else:
        for each in VARIANTS.values():
            found = compare(int(sys.argv[1]) if sys.argv[1:] else 700, each)
            print(f"{each.title}, no false claim:", dict(found), flush=True)

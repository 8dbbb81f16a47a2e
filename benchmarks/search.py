"""The textbook algorithms on the known endgames, and on the package's own supply."""

import csv
import time
from pathlib import Path

import spiderette_widget as sp
from spiderette_widget import search
from spiderette_widget.search.grading.supply import LONGEST
from spiderette_widget.search.problems import name_of

KNOWN = Path(__file__).parents[1] / "tests" / "data" / "endgames.tsv"
BUDGET = 300_000
SMALL_BUDGET = 5_000
MOST_MISSES = 3
OPTIMAL = [search.breadth_first, search.iterative_deepening, search.uniform_cost, search.ida_star]

Endgames = list[tuple[int, sp.Position]]


def measure(title: str, algorithm: search.algorithms.Algorithm, endgames: Endgames) -> bool:
    problems = [position for _, position in endgames]
    rows = search.compare(algorithm, problems, max_states=BUDGET, max_seconds=None).rows
    right = sum(row.moves == shortest for row, (shortest, _) in zip(rows, endgames, strict=True))
    states = [row.stats.states for row in rows]
    speed = sum(states) / sum(row.stats.seconds for row in rows)
    print(
        f"{title}: {right} of {len(rows)} at the listed length (target: all, within {BUDGET:,} "
        f"states); at most {max(states):,} states; {speed:,.0f} states a second"
    )
    return right == len(rows)


def measure_the_others(endgames: Endgames) -> bool:
    """These cannot finish the long ones, so each climbs until its budget stops it a few times."""
    wrong = 0
    for algorithm in OPTIMAL:
        finished = missed = 0
        for shortest, position in sorted(endgames, key=lambda endgame: endgame[0]):
            if missed == MOST_MISSES:
                break
            problem = search.Problem(position, merge_columns=True)
            run = search.trace(algorithm, problem, max_states=SMALL_BUDGET, max_seconds=None)
            finished += not run.stopped_by
            missed += bool(run.stopped_by)
            wrong += not run.stopped_by and run.cost != shortest
        print(
            f"{algorithm.__name__}, columns merged: finished {finished} within {SMALL_BUDGET:,} "
            f"states and missed {missed}; the {len(endgames) - finished - missed} longest not run"
        )
    print(f"Runs that finished at another length than the listed one: {wrong} (target: 0)")
    return not wrong


def measure_patterns(known: list[tuple[int, sp.Position]]) -> bool:
    """The card game's pattern database must keep A* optimal, and save it expansions."""
    work, right = [], True
    for heuristic in (search.lower_bound, search.pattern_database(known[0][1])):
        began, expansions = time.process_time(), 0
        for shortest, position in known:
            problem = search.Problem(position, heuristic=heuristic, merge_columns=True)
            run = search.trace(search.astar, problem)
            right &= run.cost == shortest
            expansions += len(run.expanded)
        work.append(expansions)
        name = name_of(heuristic)
        print(f"A*, {name}: {expansions:,} expansions, {time.process_time() - began:.1f} s")
    return right and work[1] < work[0]


def main() -> None:
    began = time.perf_counter()
    with KNOWN.open(encoding="utf-8") as file:
        rows = csv.DictReader(file, delimiter="\t")
        known = [(int(row["shortest"]), sp.Position.parse(row["position"])) for row in rows]
    short = [endgame for endgame in known if endgame[0] <= 4]
    hardest = [(n, search.endgames(shortest=n)[-1]) for n in range(1, LONGEST + 1)]
    met = [
        measure("A*, known endgames", search.astar, known),
        measure("Breadth-first, known endgames of up to 4 moves", search.breadth_first, short),
        measure("A*, the hardest of search.endgames at each length", search.astar, hardest),
        measure_the_others(known),
        measure_patterns(known),
    ]
    print(f"{'All targets met' if all(met) else 'MISSED'} in {time.perf_counter() - began:.0f} s")
    raise SystemExit(not all(met))


if __name__ == "__main__":
    main()

"""The solver's table of targets, beside textbook greedy search. Name parts to run only those.

Any verdict that contradicts the known answers in tests/data stops the run.
"""

import csv
import resource
import sys
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import mean, median

import spiderette_widget as sp
from spiderette_widget import search

DATA = Path(__file__).parent.parent / "tests" / "data"
MOST_UNDECIDED = {2: 0, 1: 0, 4: 10}
TARGETS = {
    ("spider", 1): ("all won", ""),
    ("spider", 2): ("999 won", "at most 30"),
    ("spider", 4): ("980 won", "at most 300"),
    ("scorpion", 1): ("", "at most 20"),
    ("scorpion", 2): ("at most 30 undecided", "at most 20"),
    ("scorpion", 4): ("at most 5 undecided", "at most 20"),
}


def known(name: str) -> list[dict[str, str]]:
    with (DATA / name).open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def checked(position: sp.Position, verdict: str) -> sp.Result:
    result = sp.solve(position)
    if {str(result.verdict), verdict} == {"winnable", "lost"}:
        sys.exit(f"The solver says {result.verdict}, but it is known to be {verdict}: {position}")
    return result


def show(what: str, figure: object, target: object = "") -> None:
    print(f"{what:58} {figure!s:>24}   {target}", flush=True)


def peak_bytes() -> int:
    scale = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * scale


def deals(suits: int) -> None:
    rows = [row for row in known("numbered.tsv") if row["suits"] == str(suits)]
    verdicts, seconds, states, undecided = Counter[str](), [], [], []
    for row in rows:
        position = sp.deal(int(row["deal"]), suits=suits)
        began = time.perf_counter()
        result = checked(position, row["verdict"])
        seconds.append(time.perf_counter() - began)
        states.append(result.stats.states)
        verdicts[result.verdict] += 1
        undecided += [row["deal"]] * (result.verdict == "unknown")
    slowest = "slowest at most 10" * (suits == 2)
    name = f"{suits} suits, deals 1-{len(rows)}"
    show(f"{name}: won, lost", f"{verdicts['winnable']}, {verdicts['lost']}")
    show(f"{name}: undecided", len(undecided), f"at most {MOST_UNDECIDED[suits]}")
    show(f"{name}: median states", median(states), "at most 1,500" * (suits == 2))
    show(f"{name}: median ms", f"{median(seconds) * 1000:.2f}", "at most 4" * (suits == 2))
    show(f"{name}: all seconds, slowest", f"{sum(seconds):.0f}, {max(seconds):.1f}", slowest)
    show(f"{name}: peak MB so far", peak_bytes() // 10**6, "under 400")
    print("  undecided:", *undecided)


def other_game(variant: str, suits: int) -> None:
    results, seconds = [], []
    for number in range(1, 1001):
        start, began = sp.deal(number, suits=suits, variant=variant), time.process_time()
        results.append(sp.solve(start).verdict)
        seconds.append(time.process_time() - began)
    counts = ", ".join(str(results.count(verdict)) for verdict in sp.Verdict)
    name, (share, speed) = f"{variant}, {suits} suits, deals 1-1000", TARGETS[variant, suits]
    show(f"{name}: won, lost, undecided", counts, share)
    show(f"{name}: median ms of CPU", f"{median(seconds) * 1000:.1f}", speed)
    print("  undecided:", *(n for n, verdict in enumerate(results, 1) if verdict == "unknown"))


def lines(count: int = 200) -> None:
    results = [result for n in range(1, count + 1) if (result := sp.solve(sp.deal(n))).moves]
    name = f"2 suits, deals 1-{count}"
    show(f"{name}: mean line as found", f"{mean(len(one.moves) for one in results):.1f}")
    for effort, target in ((1, "at most 200"), (10, "")):
        lengths, bounds, seconds = [], [], []
        for result in results:
            began = time.process_time()
            short = result.shorten(effort=effort)
            seconds.append(time.process_time() - began)
            lengths.append(len(short.moves))
            bounds.append(short.lower_bound or 0)
        show(f"effort {effort}: mean line, mean bound", f"{mean(lengths):.1f}, {mean(bounds):.1f}")
        show(f"effort {effort}: longest line", max(lengths))
        show(f"effort {effort}: median ms of CPU", f"{median(seconds) * 1000:.0f}", target)


def endgames() -> None:
    rows = known("endgames.tsv")
    found = [(sp.solve(row["position"]).shorten(), int(row["shortest"])) for row in rows]
    proven = sum(len(short.moves) == short.lower_bound == moves for short, moves in found)
    show("endings with a line proven shortest", f"{proven} of {len(rows)}", "all")


def midgames() -> None:
    rows = known("midgames.tsv")
    results = [checked(sp.Position.parse(row["position"]), row["verdict"]) for row in rows]
    decided = sum(result.verdict != "unknown" for result in results)
    show("mid-games decided", f"{decided} of {len(rows)}", "at least 95%")


def baseline(count: int = 50, budget: int = 20_000) -> None:
    """Greedy search is plain Python and far slower, so both get fewer deals and states."""

    def greedy(start: sp.Position) -> search.Trace:
        problem = search.Problem(start, heuristic=search.disorder, merge_columns=True)
        return search.trace(search.greedy, problem, max_states=budget, max_seconds=None)

    searches: dict[str, Callable[[sp.Position], search.Trace | sp.Result]] = {
        "greedy": greedy,
        "solver": partial(sp.solve, max_states=budget),
    }
    for name, run in searches.items():
        figures = []
        for number in range(1, count + 1):
            result = run(sp.deal(number))
            figures.append((result.verdict, result.stats.states, result.stats.seconds))
        verdicts, states, seconds = zip(*figures, strict=True)
        label = f"{name}, 2 suits, deals 1-{count} at {budget:,} states"
        show(f"{label}: undecided", verdicts.count("unknown"))
        show(f"{label}: median states, ms", f"{median(states)}, {median(seconds) * 1000:.1f}")


def memory(budget: int = 20_000_000) -> None:
    """Last, since it raises the process's peak for good."""
    result = sp.solve(sp.deal(284, suits=4), max_states=budget)
    states = result.stats.states
    show(f"bytes a state at {states:,}, whole process", peak_bytes() // states, "under 100")


PARTS: dict[str, Callable[[], None]] = {
    "two": partial(deals, 2),
    "one": partial(deals, 1),
    "four": partial(deals, 4),
    **{f"{variant}-{suits}": partial(other_game, variant, suits) for variant, suits in TARGETS},
    "lines": lines,
    "endgames": endgames,
    "midgames": midgames,
    "baseline": baseline,
    "memory": memory,
}

if __name__ == "__main__":
    if not set(sys.argv[1:]) <= set(PARTS):
        sys.exit(f"The parts are: {' '.join(PARTS)}")
    for part in sys.argv[1:] or PARTS:
        PARTS[part]()

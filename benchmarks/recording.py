"""What the solver pays to record its course: the same searches with and without it, in turn."""

import time

import spiderette_widget as sp
from spiderette_widget.solver import memory, weights
from spiderette_widget.solver.searches import Search

DEALS = range(1, 301)
# Suits and budgets: short searches, where recording weighs most, and longer ones.
SIZES = ((2, 5_000), (4, 20_000))


def seconds(start: sp.Position, max_states: int, record: bool) -> float:
    began = time.process_time()
    search = Search(start, weights.load(start.rules.name, "solve"), max_states)
    if not record:
        search._counters[memory.STRIDE] = 1 << 40  # no sample after the first
    while search.step() == memory.PAUSED:
        pass
    if record:
        search.stats()
    search.close()
    return time.process_time() - began


def main() -> None:
    sp.solve(sp.deal(1))
    for suits, max_states in SIZES:
        plain = recorded = 0.0
        for number in DEALS:
            start = sp.deal(number, suits=suits)
            runs = [seconds(start, max_states, record) for record in (False, True) * 3]
            plain, recorded = plain + min(runs[::2]), recorded + min(runs[1::2])
        searches = f"{suits} suits at {max_states:,} states"
        print(f"{searches}: recording adds {recorded / plain - 1:.1%} (target: under 5%)")


if __name__ == "__main__":
    main()

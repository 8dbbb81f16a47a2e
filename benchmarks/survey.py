"""How much faster a survey is on two cores than on one, start-up included.

A virtual machine's speed drifts, so the pair of runs is repeated.
"""

import statistics
import time

import spiderette_widget as sp

DEALS = range(1, 3001)
PAIRS = 3


def speed_up() -> float:
    seconds, results = [], []
    for workers in (1, 2):
        started = time.perf_counter()
        results.append(sp.survey(DEALS, workers=workers, progress=False))
        seconds.append(time.perf_counter() - started)
    if results[0] != results[1]:
        raise SystemExit("one core and two gave different results")
    ratio = seconds[0] / seconds[1]
    print(f"one core {seconds[0]:.1f} s, two {seconds[1]:.1f} s: {ratio:.2f}", flush=True)
    return ratio


if __name__ == "__main__":
    sp.solve(sp.deal(1))
    median = statistics.median(speed_up() for _ in range(PAIRS))
    print(f"median speed-up: {median:.2f} (target: at least 1.7)")

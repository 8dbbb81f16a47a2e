"""How much faster a survey is on two cores than on one, start-up included."""

import time

import spiderette_widget as sp

DEALS = range(1, 3001)


def main() -> None:
    sp.solve(sp.deal(1))
    seconds, results = [], []
    for workers in (1, 2):
        started = time.perf_counter()
        results.append(sp.survey(DEALS, workers=workers, progress=False))
        seconds.append(time.perf_counter() - started)
        print(f"workers={workers}: {seconds[-1]:.1f} s, {results[-1]!r}")
    print(f"speed-up: {seconds[0] / seconds[1]:.2f} (target: at least 1.7)")
    print(f"the same results: {results[0] == results[1]}")


if __name__ == "__main__":
    main()

"""What a trace costs: the same searches with and without one, in turn.

A trace builds its tree and its statistics when they are first asked for, so that is timed too.
"""

import time
from collections.abc import Callable
from functools import partial
from typing import Any

import spiderette_widget as sp
from spiderette_widget import search

SIDE = 150
ROWS = ["S" + "." * (SIDE - 1), *["." * SIDE] * (SIDE - 2), "." * (SIDE - 1) + "G"]
GRID = search.GridProblem("\n".join(ROWS))
CARDS = search.Problem(sp.deal(42), goal=search.turn_up(7))
RUNS: dict[str, tuple[Callable[..., Any], Any]] = {
    "grid, breadth-first": (search.breadth_first, GRID),
    "grid, uniform cost": (search.uniform_cost, GRID),
    "grid, A* with a weight of 0.5": (partial(search.astar, weight=0.5), GRID),
    "cards, breadth-first": (search.breadth_first, CARDS),
    "cards, A*": (search.astar, search.Problem(search.endgames(shortest=14)[-1])),
    "queens, annealing": (search.simulated_annealing, search.QueensProblem(12)),
    "noughts and crosses, alpha-beta": (search.minimax, search.TicTacToe()),
    "cards, expectimax": (search.expectimax, search.CardGame(sp.deal(42))),
}


def main() -> None:
    for name, (algorithm, problem) in RUNS.items():
        rounds = []
        for _ in range(5):
            began = time.process_time()
            algorithm(problem)
            plain = time.process_time()
            run = search.trace(algorithm, problem)
            traced = time.process_time()
            states = run.stats.states
            rounds.append((plain - began, traced - plain, time.process_time() - plain))
            del run
        plain, traced, whole = map(min, zip(*rounds, strict=True))
        print(
            f"{name}, {states:,} states: a trace takes {traced / plain:.1f} times as long "
            f"(target: 2), and {whole / plain:.1f} times with its tree built",
            flush=True,
        )


if __name__ == "__main__":
    main()

"""What the searches do, state by state. A change that moves a pin must mean to.

`python -m tests.test_pins` records them afresh. The solver's may move only with its `VERSION`.
"""

import hashlib
import json

import pytest

import spiderette_widget as sp
from spiderette_widget import search
from tests.search.toys import ENDGAMES, detour, random_maze
from tests.support import DATA, rows

DEALS = [
    *((deal, 2, False) for deal in range(1, 101)),
    *((deal, 1, False) for deal in range(1, 41)),
    *((deal, 4, False) for deal in range(1, 41)),
    *((deal, 4, True) for deal in range(41, 61)),
]
ALGORITHMS = [
    "breadth_first",
    "depth_first",
    "iterative_deepening",
    "uniform_cost",
    "greedy",
    "astar",
    "ida_star",
    "beam",
]


def problems():
    yield "detour", detour()
    for seed in (3, 8, 21):
        yield f"maze {seed}", random_maze(seed, size=14)[0]
    for moves in (4, 7):
        start = next(position for shortest, position in ENDGAMES if shortest == moves)
        yield f"endgame of {moves}", search.Problem(start)
    yield "deal 1, turn up 2", search.Problem(sp.deal(1), goal=search.turn_up(2))


def solver_pin(deal, suits, relaxed):
    result = sp.solve(sp.deal(deal, suits=suits, relaxed=relaxed), max_states=200_000)
    pin = {"deal": deal, "suits": suits, "relaxed": relaxed, "verdict": str(result.verdict)}
    return pin | {"states": result.stats.states, "line": str(result.moves)}


def order_pins(algorithm):
    for name, problem in problems():
        run = search.trace(getattr(search, algorithm), problem, max_states=1500, max_seconds=None)
        order = [str(run.record.state_of(node)) for node in run.record.order]
        # A position is long, so a long order is pinned by its digest.
        text = " ".join(order)
        shown = text if len(text) <= 120 else hashlib.sha256(text.encode()).hexdigest()[:16]
        pin = {"algorithm": algorithm, "problem": name, "expansions": len(order), "order": shown}
        yield pin | {"line": " ".join(map(str, run.moves))}


@pytest.mark.slow
def test_the_solver_gives_the_same_verdict_count_and_line_on_200_deals():
    assert [solver_pin(*deal) for deal in DEALS] == rows("pinned-solver.jsonl")


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_a_textbook_algorithm_expands_in_the_same_order(algorithm):
    pinned = [row for row in rows("pinned-orders.jsonl") if row["algorithm"] == algorithm]
    assert list(order_pins(algorithm)) == pinned


if __name__ == "__main__":
    for file, pins in {
        "pinned-solver.jsonl": [solver_pin(*deal) for deal in DEALS],
        "pinned-orders.jsonl": [pin for name in ALGORITHMS for pin in order_pins(name)],
    }.items():
        (DATA / file).write_text("".join(f"{json.dumps(pin)}\n" for pin in pins))

"""Rebuild the lists behind `search.endgames` and `search.small_problems`.

Run: python scripts/make_supply.py [endgames] [small]. Every choice is seeded, so the lists come out
the same each time. It takes a few minutes.
"""

import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path
from random import Random
from typing import Any, TypeVar

import spiderette_widget as sp
from spiderette_widget import search
from spiderette_widget.rules.cards import KING, Card, run_length
from spiderette_widget.rules.variants import SPIDERETTE
from spiderette_widget.search.grading.graphs import Graph
from spiderette_widget.search.grading.supply import GOALS, LONGEST
from spiderette_widget.search.problems import Variant

T = TypeVar("T")

FOLDER = Path(search.__file__).parent / "grading"
PER_LENGTH = 5
MOST_ASTAR_STATES = 20_000
MOST_SMALL_STATES = 400


def pick(source: Random, choices: Sequence[T]) -> T:
    """Only `random()` is promised to give the same numbers in every version of Python."""
    return choices[int(source.random() * len(choices))]


def cover(source: Random, columns: list[list[Card]], target: int, cards: list[Card]) -> None:
    """Lay cards on a column, perhaps turning its top card down, as far as a deal allows."""
    column = columns[target]
    if (
        sum(card.face_up for card in column) == 1
        and len(column) <= target
        and source.random() < 0.7
    ):
        column[-1] = column[-1]._replace(face_up=False)
    column += cards


def unmove(source: Random, columns: list[list[Card]], origin: int) -> None:
    """Take back a move that could have ended on this column."""
    column = columns[origin]
    sizes = [
        size
        for size in range(1, min(run_length(tuple(column)), KING - 1) + 1)
        if size == len(column)
        or (column[-size - 1].face_up and column[-size - 1].rank == column[-size].rank + 1)
    ]
    if sizes:
        size = sizes[-1] if len(column) < KING and source.random() < 0.4 else pick(source, sizes)
        cards = column[-size:]
        del column[-size:]
        cover(
            source,
            columns,
            pick(source, [n for n in range(SPIDERETTE.columns) if n != origin]),
            cards,
        )


def scrambled(seed: int, moves: int) -> sp.Position | None:
    """A win, played backwards at random."""
    source = Random(seed)
    columns: list[list[Card]] = [[] for _ in range(SPIDERETTE.columns)]
    suits = list(pick(source, ["SHSH", "HSHS", "SHSH", "SSSS", "SHCD"]))
    for _ in range(moves):
        origins = [number for number, column in enumerate(columns) if column]
        if not origins or (suits and source.random() < 0.22):
            origins, suit = [pick(source, range(SPIDERETTE.columns))], suits.pop(0)
            cover(source, columns, origins[0], [Card(rank, suit) for rank in range(KING, 0, -1)])
        unmove(source, columns, pick(source, origins))
    try:
        return sp.Position(columns)
    except sp.NotationError:  # A complete run came back together.
        return None


def endgames_of(length: int) -> list[sp.Position]:
    """From 4 moves on, `lower_bound` must fall short, or A* would walk straight to the win."""
    found: dict[sp.Position, int] = {}
    for seed in count(1_000_000 * length):
        position = scrambled(seed, length + seed % (length // 2 + 2))
        if position is None or position in found:
            continue
        if not (length > 3) <= length - search.lower_bound(position) <= 2:
            continue
        merged = search.Problem(position, merge_columns=True)
        if search.trace(search.astar, merged, max_states=2_500, max_seconds=None).cost != length:
            continue
        run = search.trace(search.astar, position, max_states=MOST_ASTAR_STATES, max_seconds=None)
        if run.cost == length:
            found[position] = run.stats.states
            if len(found) == PER_LENGTH:
                break
    return sorted(found, key=found.__getitem__)


def careless_positions() -> Iterator[sp.Position]:
    """Numbered deals, played at random until the stock is nearly or wholly dealt."""
    for deal in count(1):
        source, position = Random(deal), sp.deal(deal, suits=2 if deal % 2 else 4)
        while position.deals_left > deal % 3 // 2 and (moves := position.legal_moves()):
            position = position.after(pick(source, moves))
        yield position


def hasty_astar(problem: Any, *, tests_early: bool) -> list[Any] | None:
    """A* with one of two usual slips: an early goal test, or no second look at a state."""
    frontier: search.PriorityQueue[search.Node] = search.PriorityQueue()
    frontier.push(search.Node(problem.start), 0)
    costs = {problem.start: 0.0}
    while frontier:
        node = frontier.pop()
        if problem.is_goal(node.state):
            return node.moves()
        for child in node.children(problem):
            if tests_early and problem.is_goal(child.state):
                return child.moves()
            if child.state not in costs or (tests_early and child.g < costs[child.state]):
                costs[child.state] = child.g
                frontier.push(child, child.g + problem.heuristic(child.state))
    return None


def hasty_deepening(problem: Any) -> list[Any] | None:
    """Iterative deepening that skips a state it has met, even if it met it deeper."""

    def visit(node: search.Node, limit: int, seen: set[Any]) -> list[Any] | None:
        seen.add(node.state)
        if problem.is_goal(node.state):
            return node.moves()
        for child in node.children(problem) if node.depth < limit else ():
            if child.state not in seen and (line := visit(child, limit, seen)):
                return line
        return None

    return next(
        filter(None, (visit(search.Node(problem.start), n, set()) for n in range(20))), None
    )


def backwards_depth_first(problem: Any) -> list[Any] | None:
    """Depth-first, trying the last move first."""
    flipped = replace(
        Variant.of(problem, search.zero), successors=lambda state: problem.successors(state)[::-1]
    )
    return search.depth_first(flipped)


def traits(position: sp.Position, goal: str, graph: Graph) -> set[str]:
    """What a problem can teach: that it is lost, or which algorithms it shows up."""
    if not graph.goals:
        size = 10 ** len(str(len(graph.states)))
        return {f"lost, under {size} states" if graph.edges else "no moves"}

    def cost(algorithm: Callable[[Any], Any], **options: Any) -> float | None:
        problem = search.Problem(position, goal=GOALS[goal], **options)
        return search.trace(algorithm, problem, max_seconds=None).cost

    by_card = partial(cost, cost=search.per_card)
    blind = partial(by_card, heuristic=search.zero)
    shortest, cheapest = cost(search.astar), by_card(search.astar)
    shows = {
        "one move": shortest == 1,
        "long": (shortest or 0) >= 8,
        "empties a column": goal == "empty_column",
        "depth-first": cost(search.depth_first) != shortest,
        "depth-first, backwards": cost(backwards_depth_first) != shortest,
        "deepening with no second look": cost(hasty_deepening) != shortest,
        "greedy": cost(search.greedy) != shortest,
        "beam": cost(partial(search.beam, width=2)) is None,
        "breadth-first, per card": by_card(search.breadth_first) != cheapest,
        "early goal test": blind(partial(hasty_astar, tests_early=True)) != cheapest,
        "early goal test, A*": by_card(partial(hasty_astar, tests_early=True)) != cheapest,
        "no second look": blind(partial(hasty_astar, tests_early=False)) != cheapest,
        "no second look, A*": by_card(partial(hasty_astar, tests_early=False)) != cheapest,
    }
    return {trait for trait, shown in shows.items() if shown}


def small_rows(deals: int = 1_500) -> list[tuple[int, str, sp.Position, str]]:
    """The smallest problem with each trait, among the careless positions of so many deals."""
    best: dict[str, tuple[int, str, sp.Position]] = {}
    for _, position in zip(range(deals), careless_positions(), strict=False):
        for goal in GOALS:
            problem = search.Problem(position, goal=GOALS[goal])
            graph = Graph(problem, [position], MOST_SMALL_STATES)
            if graph.unfinished or not (graph.goals or goal == "win"):
                continue
            for trait in traits(position, goal, graph):
                if trait not in best or len(graph.states) < best[trait][0]:
                    best[trait] = len(graph.states), goal, position
    best["solved"] = 1, "empty_column", endgames_of(1)[0]
    return sorted(
        (
            (*row, "; ".join(sorted(trait for trait in best if best[trait] == row)))
            for row in set(best.values())
        ),
        key=lambda row: (row[0], row[3]),
    )


def write(name: str, header: str, rows: Sequence[Sequence[object]]) -> None:
    lines = ["\t".join(map(str, row)) for row in (header.split(), *rows)]
    (FOLDER / name).write_text("\n".join(lines) + "\n", encoding="utf-8")
    print(f"{name}: {len(rows)} rows")


def main(wanted: Sequence[str]) -> None:
    if "endgames" in wanted:
        rows = [(n, position) for n in range(1, LONGEST + 1) for position in endgames_of(n)]
        write("endgames.tsv", "shortest position", rows)
    if "small" in wanted:
        write("small.tsv", "states goal position shows", small_rows())


if __name__ == "__main__":
    main(sys.argv[1:] or ["endgames", "small"])

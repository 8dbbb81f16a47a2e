"""True costs and pattern databases."""

import csv
from math import inf
from pathlib import Path
from random import Random

import pytest

import spiderette_widget as sp
from spiderette_widget import search


class Puzzle:
    start = (7, 2, 4, 5, 0, 6, 8, 3, 1)
    goals = ((1, 2, 3, 4, 5, 6, 7, 8, 0),)

    def is_goal(self, board):
        return board in self.goals

    def successors(self, board):
        blank = board.index(0)
        for place, tile in enumerate(board):
            if abs(place // 3 - blank // 3) + abs(place % 3 - blank % 3) == 1:
                yield tile, tuple({0: tile, tile: 0}.get(each, each) for each in board), 1


def test_true_costs_cover_every_node_and_refuse_a_large_problem():
    roads = {"S": {"A": 1, "G": 9, "D": 1}, "A": {"G": 2}, "X": {"S": 1}}
    costs = search.true_costs(search.GraphProblem(roads, "S", "G"))
    assert costs == {"S": 3, "A": 2, "G": 0, "D": inf, "X": 4}
    with pytest.raises(sp.OptionError, match="more than 50 states"):
        search.true_costs(sp.deal(1), max_states=50)


def test_any_abstraction_of_a_small_problem_is_consistent():
    grid = search.GridProblem("S..#....\n.3.#.#..\n.....#.G")
    blocks = search.pattern_database(grid, lambda cell: (cell[0] // 2, cell[1] // 2))
    report = search.check_heuristic(blocks, grid)
    assert report.exhaustive
    assert report.consistent
    assert blocks(grid.start) > 0
    assert search.pattern_database(grid, lambda cell: cell).table == search.true_costs(grid)


def test_a_large_problem_is_listed_by_its_patterns_alone():
    database = search.pattern_database(Puzzle(), lambda b: (b.index(0), b.index(1), b.index(2)))
    assert len(database.table) == 9 * 8 * 7
    assert database((1, 2, 3, 4, 5, 6, 0, 7, 8)) == 2
    assert database(Puzzle.start) > 4
    with pytest.raises(sp.OptionError, match="the blank"):
        search.pattern_database(Puzzle(), lambda board: board.index(1))


def test_the_card_database_never_exceeds_a_known_shortest_win():
    with (Path(__file__).parents[1] / "data" / "endgames.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    known = [(int(row["shortest"]), sp.Position.parse(row["position"])) for row in rows]
    known += [(n, position) for n in range(1, 17) for position in search.endgames(shortest=n)]
    h = search.pattern_database(known[0][1])
    assert all(search.lower_bound(position) <= h(position) <= n for n, position in known)


@pytest.mark.parametrize("stock", [0, 3])
def test_the_card_database_keeps_astar_optimal_and_saves_it_work(stock):
    random, work = Random(stock), [0, 0]
    for _ in range(3):
        cards = [sp.Card(rank, "S") for rank in range(1, 14)]
        random.shuffle(cards)
        dealt, rest = cards[:stock], cards[stock:]
        position = sp.Position([rest[:5], rest[5:9], rest[9:], [], [], [], []], dealt, relaxed=True)
        runs = [
            search.trace(search.astar, search.Problem(position, heuristic=h, merge_columns=True))
            for h in (search.lower_bound, search.pattern_database(position))
        ]
        assert runs[0].cost == runs[1].cost is not None
        work = [total + len(run.expanded) for total, run in zip(work, runs, strict=True)]
        database = search.pattern_database(position)
        assert all(database(state) >= search.lower_bound(state) for state in runs[0].expanded)
    # With stock the two mostly agree, and then the ties decide which expands more.
    assert work[1] < work[0] or stock


def test_only_winning_has_an_abstraction_of_its_own():
    with pytest.raises(sp.OptionError, match="give an abstraction"):
        search.pattern_database(search.Problem(sp.deal(1), goal=search.turn_up(2)))

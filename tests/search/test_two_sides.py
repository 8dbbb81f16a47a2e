"""Depth-limited, bidirectional and recursive best-first search, and terrain."""

import pickle
from functools import partial
from random import Random

import networkx as nx
import pytest

import spiderette_widget as sp
from spiderette_widget import search

CHAIN = search.GraphProblem(nx.path_graph("SABCDEG"), "S", "G")


def random_problem(seed):
    random, graph = Random(seed), nx.gnp_random_graph(8, 0.25, seed, directed=True)
    for _, _, edge in graph.edges(data=True):
        edge["weight"] = random.randint(0, 9)
    true = nx.shortest_path_length(graph, target=7, weight="weight")
    estimates = {node: true.get(node, 0) * random.random() for node in graph}
    return search.GraphProblem(graph, 0, 7, heuristic=estimates), graph, true.get(0)


@pytest.mark.parametrize("algorithm", [search.bidirectional, search.rbfs])
def test_it_finds_the_cheapest_line_or_proves_that_there_is_none(algorithm):
    for seed in range(120):
        problem, _, cheapest = random_problem(seed)
        run = search.trace(algorithm, problem)
        assert (run.cost, run.verdict) == (cheapest, "lost" if cheapest is None else "winnable")
        assert not run.record.guessed.any()
        assert run.record.added == 0


def test_a_depth_limit_finds_a_line_exactly_if_one_is_that_short():
    for seed in range(60):
        problem, graph, cheapest = random_problem(seed)
        fewest = 99 if cheapest is None else nx.shortest_path_length(graph, 0, 7)
        for limit in range(4):
            assert (search.depth_limited(problem, limit=limit) is not None) == (fewest <= limit)
    assert search.trace(partial(search.depth_limited, limit=2), CHAIN).verdict == "unknown"


def own_bidirectional(problem):
    lines = [{problem.start: []}, {goal: [] for goal in problem.goals}]
    waiting = [list(side) for side in lines]
    for turn in range(99):
        side = turn % 2
        state = waiting[side].pop(0)
        for move, other, _ in (problem.predecessors if side else problem.successors)(state):
            if other not in lines[side]:
                lines[side][other] = [*lines[side][state], move]
                waiting[side].append(other)
                if other in lines[1 - side]:
                    return lines[0][other] + lines[1][other][::-1]


@pytest.mark.parametrize("algorithm", [search.bidirectional, own_bidirectional])
def test_the_meeting_is_in_both_trees_and_is_no_duplicate(algorithm):
    record = pickle.loads(pickle.dumps(search.trace(algorithm, CHAIN))).record
    assert "".join(map(record.state_of, record.solution)) == "SABCCDEG"
    assert record.backward[list(record.meeting)].tolist() == [False, True]
    assert record.duplicate_of[list(record.meeting)].tolist() == [-1, -1]
    assert len(record.passes) == 1


def test_cards_cannot_be_searched_backwards():
    with pytest.raises(ValueError, match="predecessors"):
        search.bidirectional(sp.deal(1))


def test_rbfs_keeps_only_the_best_f_of_a_branch_that_it_leaves():
    roads = {"S": {"A": 1, "B": 2}, "A": {"C": 3}, "B": {"D": 5}, "C": {"G": 1}}
    run = search.trace(search.rbfs, search.GraphProblem(roads, "S", "G"))
    record = run.record
    assert "".join(run.expanded) == "SABAC"
    assert [(record.state_of(note.node), note.value) for note in record.notes] == [
        ("A", 4),
        ("B", 7),
    ]
    assert record.frontier_size.tolist() == [1, 2, 2, 2, 2, 2]


@pytest.mark.parametrize("algorithm", [search.astar, search.bidirectional])
@pytest.mark.parametrize(("text", "cost"), [("S9G\n...", 4), ("S2G\n...", 3), ("S 3 G\n9 9 9", 4)])
def test_a_digit_is_the_cost_of_entering_its_cell(algorithm, text, cost):
    assert search.trace(algorithm, search.GridProblem(text)).cost == cost

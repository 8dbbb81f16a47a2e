"""A trace of a search with its own frontier, against what that search really did."""

import pickle
from functools import partial
from types import SimpleNamespace

import networkx as nx
import pytest

from spiderette_widget import search

from . import handwritten
from .handwritten import UNUSUAL, USUAL
from .test_traces import assert_sound
from .toys import Maze, detour, random_maze, romania

GRID = search.GridProblem("S...\n.#..\n...G")
PROBLEMS = [romania(), romania("Lugoj"), GRID, *(random_maze(seed, 12)[0] for seed in range(25))]


def traced(algorithm, problem):
    """The trace, the truth of each expansion, and what the record says of each."""
    truth = []
    run = search.trace(partial(algorithm, truth=truth), problem, max_seconds=None)
    record = run.record
    drawn = [
        (record.state_of(node), None if parent < 0 else record.state_of(parent), record.g[node])
        for node, parent in zip(record.order, record.parent[record.order], strict=True)
    ]
    return run, truth, drawn


def assert_draws_its_answer(run):
    record, nodes = run.record, list(run.record.solution)
    assert [record.state_of(node) for node in nodes] == list(run.path)
    if nodes:
        assert record.parent[nodes].tolist() == [-1, *nodes[:-1]]
        assert [record.moves[move] for move in record.move[nodes[1:]]] == list(run.moves)
        assert record.g[nodes[-1]] == run.cost
        assert run.stats.depth >= len(run.moves)


@pytest.mark.parametrize("algorithm", [*USUAL, *UNUSUAL])
def test_whatever_is_not_marked_as_inferred_is_true(algorithm):
    for problem in PROBLEMS:
        run, truth, drawn = traced(algorithm, problem)
        record = run.record
        assert (run.error, record.added) == (None, 0)
        assert list(run.expanded) == [state for state, _, _ in truth]
        for node, real, shown in zip(record.order, truth, drawn, strict=True):
            assert real[1] == shown[1] or record.guessed[node]
            assert real[2] == shown[2] or record.inferred[node]
        assert_draws_its_answer(run)
        assert_sound(run)


@pytest.mark.parametrize("algorithm", USUAL)
@pytest.mark.parametrize("problem", [romania(), GRID], ids=["strings", "tuples"])
def test_the_tree_of_a_usual_search_is_inferred_rightly(algorithm, problem):
    _, truth, drawn = traced(algorithm, problem)
    assert drawn == truth


@pytest.mark.parametrize(
    "algorithm", [handwritten.heap_by_cost, *UNUSUAL, handwritten.stack_of_paths]
)
def test_a_frontier_that_keeps_each_successor_shows_every_parent_in_any_order(algorithm):
    for problem in PROBLEMS:
        _, truth, drawn = traced(algorithm, problem)
        assert drawn == truth


@pytest.mark.parametrize("algorithm", [handwritten.heap_by_cost, handwritten.dijkstra_over_a_dict])
def test_a_state_is_expanded_under_the_cheaper_of_two_parents(algorithm):
    roads = {"S": {"A": 1, "B": 4}, "A": {"B": 1, "G": 9}}
    run, _, drawn = traced(algorithm, search.GraphProblem(roads, "S", "G"))
    assert drawn[-1] == ("B", "A", 2)
    assert run.record.guessed.any() == (algorithm is handwritten.dijkstra_over_a_dict)


def rebuilding(problem, truth):
    """Its frontier holds states of its own making."""

    def successors(state):
        return [
            (move, pickle.loads(pickle.dumps(to)), cost)
            for move, to, cost in problem.successors(state)
        ]

    own = SimpleNamespace(start=problem.start, is_goal=problem.is_goal, successors=successors)
    return handwritten.stack_of_paths(own, truth)


def test_a_parent_is_not_known_where_the_algorithm_rebuilds_its_states():
    test_whatever_is_not_marked_as_inferred_is_true(rebuilding)


@pytest.mark.parametrize("state", ["A", 7, (1, 2), frozenset({3})])
def test_a_successor_behaves_as_its_state_and_stays_out_of_the_trace(state):
    given = []

    def peek(problem):
        given.extend(child for _, child, _ in problem.successors(problem.start))
        list(problem.successors(given[0]))

    run = search.trace(peek, Maze({"S": {state: 1}}))
    assert (given, hash(given[0]), repr(given[0])) == ([state], hash(state), repr(state))
    assert run.expanded[1] is state


def test_the_winning_node_is_no_duplicate_and_the_tree_goes_to_graphml(tmp_path):
    problem = search.GraphProblem({"S": {"A": 1, "G": 9}, "A": {"G": 1}}, "S", "G")
    nx.write_graphml(search.trace(search.uniform_cost, problem).to_networkx(), tmp_path / "tree")
    nodes = nx.read_graphml(tmp_path / "tree").nodes.values()
    assert [(node["g"], node["duplicate"]) for node in nodes if node["solution"]][-1] == (2, False)


def test_what_is_inferred_is_said_wherever_it_shows():
    own = partial(rebuilding, truth=[])
    problem = Maze({"S": {"B": 1, "A": 1}, "A": {"B": 1}})
    run, table = search.trace(own, problem), search.compare({"own": own}, problem)
    assert run.stats.inferred == ("peak_frontier", "depth", "branching_factor")
    for text in (run._repr_html_(), str(table), table._repr_html_()):
        assert f"{run.stats.peak_frontier} (inferred)" in text
        assert "the real one may be larger" in text
    assert "peak_frontier" in table.to_dataframe().inferred[0]
    assert "frontier" in run.to_dataframe().inferred[0]
    assert "inferred" in table.plot().get_supxlabel()
    assert "Frontier (inferred)" in [axes.get_title("left") for axes in run.plot().axes]


@pytest.mark.parametrize("algorithm", [search.astar, search.depth_first, search.ida_star])
def test_nothing_is_inferred_of_our_own_frontiers(algorithm):
    run = search.trace(algorithm, romania())
    assert (run.stats.inferred, run.record.guessed.any()) == ((), False)
    assert "nferred" not in run._repr_html_() + str(search.compare(algorithm, romania()))
    assert_draws_its_answer(run)


def test_a_cost_beside_a_numbered_state_is_not_taken_for_the_state():
    def by_cost(problem, truth):
        frontier, done = search.PriorityQueue(), set()
        frontier.push((0, problem.start, None), 0)
        while frontier:
            g, state, parent = frontier.pop()
            if state not in done:
                done.add(state)
                truth.append((state, parent, g))
                for _, child, cost in problem.successors(state):
                    frontier.push((g + cost, child, state), g + cost)

    for problem in PROBLEMS:
        run, truth, drawn = traced(by_cost, problem)
        assert drawn == truth or run.record.frontier == "inferred"
    assert traced(by_cost, romania())[0].record.frontier == "priority"


def test_two_moves_to_one_state_are_told_apart():
    maze = Maze({}, 0, [1])
    maze.successors = lambda state: [("dear", 1, 5), ("cheap", 1, 2), ("dearer", 1, 7)]
    run = search.trace(search.uniform_cost, maze)
    assert (run.record.frontier, run.record.solution) == ("priority", (0, 2))


def test_an_answer_that_was_never_searched_is_drawn_as_added():
    run = search.trace(lambda problem: ["to A", "to B", "to G"], detour())
    assert (run.record.added, run.stats.states, run.expanded) == (3, 1, ())
    assert run.record.guessed.tolist() == [False, True, True, True]
    assert_draws_its_answer(run)


def test_the_bounds_of_ida_star_and_the_depth_of_astar_on_romania():
    bounds = [f"f ≤ {bound}" for bound in (366, 393, 413, 415, 417, 418)]
    assert [each.label for each in search.trace(search.ida_star, romania()).record.passes] == bounds
    own = traced(handwritten.recursive_ida_star, romania())[0]
    assert [each.label for each in own.record.passes] == [f"{b} (inferred)" for b in bounds]
    assert search.trace(search.astar, romania()).stats.depth == 4


def test_the_last_bound_holds_when_the_goal_lies_well_within_it():
    maze = Maze({"S": {"A": 1}, "A": {"B": 1}, "B": {"G": 1}}, h={"S": 1, "A": 8})
    run = search.trace(search.ida_star, maze)
    assert [each.label for each in run.record.passes] == ["f ≤ 1", "f ≤ 9"]

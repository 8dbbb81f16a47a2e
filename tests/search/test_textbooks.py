import pickle
from functools import partial
from types import SimpleNamespace

import pytest

from spiderette_widget import search
from spiderette_widget.search.problems import as_heuristic, as_problem

from . import stand_ins
from .stand_ins import MAP, FourthEdition, Pacman, ThirdEdition, pacman_astar
from .toys import ENDGAMES, detour, ring

THEIRS = [stand_ins.third_edition_astar, stand_ins.fourth_edition_astar, pacman_astar]
ORDER = ("Arad", "Sibiu", "Rimnicu", "Fagaras", "Pitesti")


@pytest.mark.parametrize("algorithm", [*THEIRS, search.astar])
@pytest.mark.parametrize("problem", [ThirdEdition(), FourthEdition(), Pacman(), MAP])
def test_an_algorithm_of_any_form_runs_on_a_problem_of_any_form(algorithm, problem):
    run = search.trace(algorithm, problem)
    assert (run.cost, run.path[-2], run.record.added) == (418, "Pitesti", 0)
    assert len(run.expanded) == 12 if isinstance(problem, Pacman) else run.expanded == ORDER
    assert search.check_algorithm(algorithm, problem).optimal
    assert search.compare(algorithm, [problem]).to_dataframe().cost.tolist() == [418]
    assert pickle.loads(pickle.dumps(run)).expanded == run.expanded


@pytest.mark.parametrize("algorithm", THEIRS)
def test_their_algorithm_wins_cards_and_proves_a_loss(algorithm):
    shortest, position = ENDGAMES[0]
    assert search.trace(algorithm, position).cost == shortest
    assert search.trace(algorithm, search.GridProblem("S.#G")).verdict == "lost"


def test_their_algorithm_and_ours_need_no_trace():
    assert stand_ins.third_edition_astar(MAP).path_cost == 418
    assert stand_ins.fourth_edition_astar(search.GridProblem("S.G")).path_cost == 2
    assert pacman_astar(MAP) == search.astar(ThirdEdition())


def test_a_cutoff_proves_nothing():
    run = search.trace(lambda problem: "cutoff", MAP)
    assert (run.verdict, run.error) == ("unknown", None)


def test_only_the_results_that_were_asked_for_are_made():
    def first_road(problem):
        problem.result(problem.initial, problem.actions(problem.initial)[0])

    run = search.trace(first_road, ThirdEdition())
    assert (run.stats.states, run.verdict) == (2, "unknown")


def test_a_heuristic_that_is_handed_to_the_algorithm_is_the_one_recorded():
    algorithm = partial(pacman_astar, heuristic=lambda state, problem: MAP.heuristic(state))
    run = search.trace(algorithm, Pacman())
    assert (run.expanded, run.record.h[0], run.record.informed) == (ORDER, 366, True)


@pytest.mark.parametrize(
    "heuristic",
    [
        MAP.heuristic,
        ThirdEdition().h,
        lambda state, problem: MAP.heuristic(state) * isinstance(problem, Pacman),
    ],
)
def test_a_heuristic_of_any_form_is_read(heuristic):
    assert as_heuristic(heuristic, as_problem(Pacman()))("Sibiu") == 253


def test_a_member_of_a_problems_own_keeps_its_meaning():
    maze = detour()
    maze.actions = ["to G"]
    assert search.trace(lambda problem: problem.actions, maze).cost == 9


def test_a_fault_in_their_problem_is_named_in_their_words():
    pacman = Pacman()
    pacman.getSuccessors = lambda state: [("Sibiu", "east")]
    assert "getSuccessors must give (state, move, cost)" in search.trace(search.astar, pacman).error
    with pytest.raises(TypeError, match="lacks goal_test or is_goal"):
        search.astar(SimpleNamespace(initial=0, actions=list, result=max))


@pytest.mark.parametrize("strict", [False, True])
def test_successors_in_berkeleys_order_are_pointed_out(strict):
    edges = {"s": [("a", "east", 1)], "a": [("g", "east", 1)]}
    successors = edges.__getitem__ if strict else lambda state: edges.get(state, [])
    problem = SimpleNamespace(start="s", successors=successors, is_goal="g".__eq__)
    assert "Are the two swapped?" in search.trace(search.astar, problem).summary
    assert "Are the two swapped?" in str(search.compare(search.astar, problem))
    for sound in ring(), search.GraphProblem({"s": {"a": 1}, "g": {}}, "s", "g"):
        assert "swapped" not in search.trace(search.astar, sound).summary


class Node:
    def __init__(self, state, parent=None):
        self.state, self.parent = state, parent


class Stairs:
    """In aima's form, with tests of identity and type such as its own problems make."""

    initial = 0

    def actions(self, state):
        return ["up"] * (state < 3)

    def result(self, state, action):
        return state + 1

    def goal_test(self, state):
        return type(state) is int and state == 3

    def h(self, node):
        return 3 - (node.state if isinstance(node, Node) else node)


def test_an_aima_heuristic_gets_a_node_of_its_own_class():
    assert search.astar(Stairs()) == ["up"] * 3
    assert search.trace(search.astar, Stairs()).cost == 3


@pytest.mark.parametrize("path_cost", [lambda c, *_: 2 * c + 1, lambda c, *_: c + 1 + 8 * (c == 2)])
def test_a_cost_that_depends_on_the_cost_so_far_is_refused(path_cost):
    problem = Stairs()
    problem.path_cost = path_cost
    run = search.trace(search.uniform_cost, problem)
    assert run.cost is None
    assert "cost so far" in run.error

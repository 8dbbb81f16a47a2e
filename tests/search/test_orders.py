from functools import partial

import pytest

import spiderette_widget as sp
from spiderette_widget import search

from .toys import Maze, detour, random_maze

ORDERS = "breadth_first", "depth_first", "uniform_cost", "greedy", "astar"
MAZES = [random_maze(seed)[0] for seed in range(40)]


def mirrored(algorithm):
    """The same algorithm, with its ties the other way round."""

    def run(problem):
        class Mirror:
            start, is_goal, heuristic = problem.start, problem.is_goal, problem.heuristic

            def successors(self, state):
                return list(problem.successors(state))[::-1]

        return algorithm(Mirror())

    return run


def recursive(problem, *, forgets):
    seen = set()

    def visit(state):
        if problem.is_goal(state):
            return []
        seen.add(state)
        for move, child, _ in problem.successors(state):
            if child not in seen and (rest := visit(child)) is not None:
                return [move, *rest]
        if forgets:
            seen.remove(state)
        return None

    return visit(problem.start)


@pytest.mark.parametrize("order", ORDERS)
def test_an_algorithm_keeps_its_own_order_and_no_other_whatever_its_ties(order):
    for name in ORDERS:
        algorithm = mirrored(getattr(search, name))
        check = search.check_algorithm(algorithm, MAZES, order=order)
        assert check.in_order is (name == order), name


@pytest.mark.parametrize("forgets", [False, True])
def test_depth_first_may_follow_either_convention(forgets):
    algorithm = partial(recursive, forgets=forgets)
    assert search.check_algorithm(algorithm, MAZES, order=search.depth_first).in_order


def test_a_search_that_detects_no_duplicates_can_be_in_order():
    tree = partial(search.uniform_cost, detect_duplicates=False)
    assert search.check_algorithm(tree, detour(), order=search.uniform_cost).in_order


@pytest.mark.parametrize("impostor", [search.astar, search.iterative_deepening])
def test_an_optimal_impostor_is_no_breadth_first(impostor):
    check = search.check_algorithm(
        lambda problem: impostor(problem), search.small_problems(), order=search.breadth_first
    )
    assert (check.optimal, check.in_order) == (True, False)
    assert "In order: no" in repr(check)


def test_a_breach_names_both_states():
    fork = Maze({"S": {"A": 1, "B": 4}, "A": {"C": 1}, "B": {}, "C": {"G": 9}})
    check = search.check_algorithm(search.breadth_first, fork, order="uniform_cost")
    assert (
        "Expansion 3 takes the state after to B (g = 4), "
        "while the state after to A, to C (g = 2) is still waiting."
    ) in str(check)


def test_an_answer_found_without_a_search_is_not_in_order():
    check = search.check_algorithm(lambda _: ["to G"], detour(), order=search.breadth_first)
    assert (check.legal, check.in_order) == (True, False)


def test_an_order_that_cannot_be_checked_is_refused():
    with pytest.raises(sp.OptionError, match=r"search\.astar, not ida_star"):
        search.check_algorithm(search.ida_star, order=search.ida_star)

import heapq
import re
from functools import partial, reduce

import pytest

import spiderette_widget as sp
from spiderette_widget import search
from spiderette_widget.search.grading.graphs import Graph

from .test_traces import own_heap, own_queue
from .toys import ENDGAMES, Counting, Maze, detour, random_maze, ring


def test_a_heuristic_is_judged_as_the_definitions_say_on_random_graphs():
    seen = set()
    for seed in range(200):
        maze, _, costs = random_maze(seed, size=6)
        maze.h[seed % 5] += seed % 3
        reachable = [0]
        for state in reachable:
            reachable += [n for n in maze.edges[state] if n not in reachable]
        admissible = all(maze.h[state] <= costs.get(state, 999) for state in reachable)
        consistent = all(
            maze.h[state] <= cost + maze.h[target]
            for state in reachable
            for target, cost in maze.edges[state].items()
        )
        check = search.check_heuristic(maze.heuristic, maze)
        assert (check.admissible, check.consistent) == (admissible, consistent), seed
        assert (check.exhaustive, check.states) == (True, len(reachable))
        seen.add((admissible, consistent))
    assert len(seen) == 3


@pytest.mark.parametrize("onward", [{"X": 1}, {}], ids=["beyond the goal", "out of reach"])
def test_a_heuristic_is_checked_in_every_town(onward):
    graph = search.GraphProblem({"S": {"G": 1}, "G": onward, "X": {"G": 1}}, "S", "G")
    check = search.check_heuristic({"S": 1, "G": 0, "X": 99}.get, graph)
    assert (check.admissible, check.overestimate.state) == (False, "X")


def test_a_crash_where_there_is_no_route_says_that_there_is_none():
    def pops_for_ever(problem):
        frontier = [child for _, child, _ in problem.successors(problem.start)]
        while True:
            frontier.pop()

    for edges, is_said in ({"S": [], "G": []}, True), ({"S": ["G"]}, False):
        check = search.check_algorithm(pops_for_ever, search.GraphProblem(edges, "S", "G"))
        assert ("has no solution" in str(check)) == is_said


def test_a_counterexample_is_the_one_nearest_a_goal():
    check = search.check_heuristic({"S": 4, "A": 3, "B": 0, "G": 0}.get, detour())
    assert (check.overestimate.state, check.overestimate.moves) == ("A", ("to B", "to G"))
    assert "h = 3, but the true cost is 2" in str(check)
    assert "to B costs 1, but takes h from 3 down to 0" in str(check)


@pytest.mark.parametrize("value", [1, -1])
def test_a_heuristic_must_be_zero_at_a_goal(value):
    check = search.check_heuristic(lambda state: value, detour())
    assert (check.admissible, check.consistent, check.overestimate.state) == (False, False, "G")


def test_rounding_is_no_counterexample():
    maze = Maze({"S": {"G": 0.3}})
    assert search.check_heuristic({"S": 0.1 + 0.2, "G": 0}.get, maze).admissible


def test_a_large_problem_is_sampled_around_a_line_and_says_so():
    problem = search.Problem(ENDGAMES[14][1])
    good = search.check_heuristic(search.lower_bound, problem, max_states=800)
    assert (good.admissible, good.consistent, good.exhaustive) == (True, True, False)
    assert "not exhaustive: it covered 800 states" in str(good)
    assert "h was compared with the cost of a line to a goal" in str(good)
    bad = search.check_heuristic(search.digging, problem, max_states=800).overestimate
    assert len(search.astar(search.Problem(bad.state))) <= bad.limit < search.digging(bad.state)


@pytest.mark.parametrize("endgame", range(5))
def test_with_merged_columns_a_counterexample_is_played_in_real_moves(endgame):
    problem = search.Problem(search.endgames(7)[endgame], merge_columns=True)
    graph = Graph(problem, reversed(search.trace(search.astar, problem).path), 400)
    far = {state for state in graph.states if search.lower_bound(state) >= 5}
    check = search.check_heuristic(lambda state: 99 * (state in far), problem, max_states=400)
    assert reduce(sp.Position.after, check.overestimate.moves, check.overestimate.state).is_won
    first, second = check.inconsistency._panels
    assert str(first.state.after(first.move)) == str(second.state)


def test_a_heuristic_that_tells_merged_columns_apart_is_not_passed_as_proven():
    position = "Stock: - / KS QS JS TS 9S 8S 7S 6S 5S 4S 3S / 2S / AS / - / - / - / -"
    problem = search.Problem(position, merge_columns=True)
    assert search.check_heuristic(search.lower_bound, problem, max_states=50_000).exhaustive
    check = search.check_heuristic(lambda p: 0.1 * bool(p.columns[1]), problem, max_states=50_000)
    assert not check.exhaustive
    assert "tells merged columns apart" in str(check)


def test_a_report_cannot_pass_for_true():
    for report in search.check_heuristic(len, ring()), search.check_algorithm(search.beam, ring()):
        with pytest.raises(TypeError, match="neither true nor false"):
            bool(report)


def test_an_endless_algorithm_is_not_waited_for_on_every_problem():
    calls = []

    def endless(problem):
        calls.append(problem)
        while True:
            pass

    check = search.check_algorithm(endless, max_seconds=0.05)
    assert (check.legal, check.complete, check.optimal) == (None, None, None)
    assert len(calls) <= 2
    assert "endless loop (in endless, line" in str(check)


def test_a_whole_deal_is_sampled_around_the_solvers_line():
    check = search.check_heuristic(lambda p: 3 * search.lower_bound(p), sp.deal(1), max_states=500)
    assert (check.admissible, check.exhaustive) == (False, False)


def test_with_no_goal_in_sight_admissibility_is_not_tested():
    check = search.check_heuristic(lambda state: 1000, Counting(), max_states=50)
    assert (check.admissible, check.consistent, check.exhaustive) == (None, True, False)


def test_a_heuristic_that_returns_no_number_is_refused():
    with pytest.raises(TypeError, match="must return a number"):
        search.check_heuristic(lambda state: None, detour())


def grades(check):
    return check.legal, check.complete, check.optimal


@pytest.mark.parametrize(
    ("algorithm", "expected"),
    [
        (search.breadth_first, (True, True, False)),
        (search.ida_star, (True, True, True)),
        (own_queue, (True, True, False)),
        (search.depth_first, (True, True, False)),
        (search.greedy, (True, True, False)),
        (partial(search.beam, width=2), (True, False, False)),
        (search.beam, (True, False, False)),
        (partial(search.astar, weight=1.5), (True, True, False)),
        (search.astar, (True, True, True)),
        (lambda problem: None, (True, False, False)),
        (lambda problem: ["deal"] * 5, (False, False, False)),
    ],
)
def test_the_small_problems_tell_algorithms_apart(algorithm, expected):
    check = search.check_algorithm(algorithm)
    assert grades(check) == expected
    assert (check.failure is None) == all(expected)
    assert f"on these {len(search.small_problems()) + 3} problems only" in repr(check)


@pytest.mark.parametrize("cost", [search.per_move, search.per_card, lambda *_: 0.5])
def test_no_small_problem_cheats_with_its_heuristic(cost):
    problems = search.small_problems(cost=cost)
    assert problems
    for problem in problems:
        check = search.check_heuristic(problem.heuristic, problem)
        assert (check.consistent, check.exhaustive) == (True, True)


def test_a_tie_in_a_heap_is_explained():
    def tied(problem):
        heap = [(0, search.Node("A"))]
        heapq.heappush(heap, (0, search.Node("B")))

    assert "break the tie with a counter" in search.trace(tied, ring()).error
    other = search.trace(lambda problem: None < 1, ring())
    assert "break the tie" not in other.error


def test_a_heap_of_costs_states_and_lines_works_on_cards_as_on_strings():
    def cheapest_first(problem):
        heap, done = [(0, problem.start, [])], set()
        while heap:
            g, state, line = heapq.heappop(heap)
            if problem.is_goal(state):
                return line
            if state not in done:
                done.add(state)
                for move, child, cost in problem.successors(state):
                    heapq.heappush(heap, (g + cost, child, [*line, move]))
        return None

    assert search.check_algorithm(cheapest_first, max_seconds=60).optimal


def test_a_comparisons_dataframe_begins_with_the_printed_columns():
    comparison = search.compare(search.astar, [detour(), ring()])
    printed = re.split(r"  +", str(comparison).splitlines()[0].strip())
    expected = [name.replace(" ", "_") for name in printed]
    expected += ["verdict", "stopped_by", "error", "inferred"]
    assert list(comparison.to_dataframe().columns) == expected


def test_a_cost_per_card_tells_uniform_cost_from_breadth_first():
    problems = search.small_problems(cost=search.per_card)
    assert search.check_algorithm(own_heap, problems).optimal is True
    assert search.check_algorithm(search.breadth_first, problems).optimal is False


def test_another_order_of_ties_is_no_failure():
    fork = Maze({"S": {"A": 1, "B": 1}, "A": {"G": 1}, "B": {"G": 1}})
    for middle in "AB":
        assert search.check_algorithm(lambda _, to=middle: [f"to {to}", "to G"], fork).optimal


def test_the_smallest_failure_is_shown_whatever_the_order():
    small = Maze({"S": {"G": 3, "A": 1}, "A": {"G": 1}})
    check = search.check_algorithm(search.breadth_first, [detour(), ring(), small])
    assert check.failure.problem is small
    assert "problem 3. Its line costs 3 (to G), but to A, to G costs 2." in str(check)


def test_the_truth_does_not_trust_the_problems_heuristic():
    misleading = Maze(detour().edges, h={"A": 50, "B": 50})
    assert search.check_algorithm(search.astar, misleading).optimal is False


def test_a_budget_leaves_a_grade_undecided():
    circling = partial(search.depth_first, detect_duplicates=False)
    check = search.check_algorithm(circling, [detour(), ring()], max_states=50)
    assert (check.complete, check.optimal) == (None, None)
    assert "the same states again and again" in str(check)


def test_a_comparison_marks_budgets_and_faults():
    algorithms = [search.astar, partial(search.beam, width=1), lambda p: 1 / 0, lambda p: None]
    comparison = search.compare(algorithms, {"near": detour(), "far": Counting()}, max_states=20)
    frame = comparison.to_dataframe().set_index(["problem", "algorithm"])
    assert list(frame.loc["near"].index) == ["astar", "beam(width=1)", "<lambda>", "<lambda> (2)"]
    near = frame.loc[("near", "astar")]
    assert near[["outcome", "moves", "cost", "verdict"]].tolist() == ["solved", 3, 3, "winnable"]
    assert frame.loc[("far", "astar"), ["stopped_by", "states"]].tolist() == ["states", 20]
    for words in ("hit its budget of states", "≥ 20", "ZeroDivisionError", "gave up"):
        assert words in str(comparison)
        assert words in comparison._repr_html_()
    assert "Grey crosses failed or gave up" in comparison.plot().get_supxlabel()


@pytest.mark.parametrize(
    ("algorithms", "problems", "error"),
    [
        ([], ring(), sp.OptionError),
        ([search.astar], [], sp.OptionError),
        ("astar", ring(), TypeError),
        ([search.astar, 3], ring(), TypeError),
        ([search.astar], [ring(), 3], TypeError),
    ],
)
def test_a_comparison_of_nothing_usable_is_refused(algorithms, problems, error):
    with pytest.raises(error):
        search.compare(algorithms, problems)


MARKUP = '"><script>alert(1)</script>'


class Drawn(str):
    def _repr_svg_(self):
        return f"<svg>{MARKUP}</svg>"


class Unprintable(str):
    def __repr__(self):
        raise RuntimeError


@pytest.mark.parametrize("kind", [str, Drawn, Unprintable])
def test_a_students_text_stays_text_in_every_report(kind):
    start, goal = kind(MARKUP), kind(MARKUP + "!")
    maze = Maze({start: {goal: 1}}, start, [goal])

    def named(problem):
        raise ValueError(MARKUP)

    named.__name__ = MARKUP
    run = search.trace(search.astar, maze)
    reports = [
        run,
        run.path,
        search.trace(named, maze),
        search.compare([named], {MARKUP: maze, "other": maze}),
        search.check_algorithm(named, {MARKUP: maze}),
        search.check_heuristic(lambda state: 5 * (state == start), maze),
    ]
    for report in reports:
        assert "<script" not in report._repr_html_()
        assert "&lt;script" in report._repr_html_()


def test_a_heuristic_may_be_the_dict_that_a_graph_takes():
    problem = search.GraphProblem({"S": {"A": 1}, "A": {"G": 1}}, "S", "G")
    assert search.check_heuristic({"S": 2, "A": 1}, problem).admissible
    assert not search.check_heuristic({"S": 3, "A": 1}, problem).admissible
    with pytest.raises(sp.OptionError, match="no estimate for 'A'"):
        search.check_heuristic({"S": 2}, problem)

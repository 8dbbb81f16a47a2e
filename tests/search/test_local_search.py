import inspect
from functools import partial
from itertools import combinations

import pytest

import spiderette_widget as sp
from spiderette_widget import search

QUEENS = search.QueensProblem(6)
CLIMBERS = [partial(search.hill_climbing, restarts=50), search.simulated_annealing]


class Hills:
    start = 0
    heights = (1, 2, 3, 1, 5, 9, 4)

    def successors(self, at):
        return [(way, at + way, 1) for way in (-1, 1) if 0 <= at + way < len(self.heights)]

    def value(self, at):
        return self.heights[at]


@pytest.mark.parametrize("algorithm", [*CLIMBERS, partial(search.genetic, generations=500)])
def test_it_solves_the_queens_and_a_trace_changes_nothing(algorithm):
    run = search.trace(algorithm, QUEENS)
    assert (run.kind, run.verdict, run.value, run.error) == ("local", "winnable", 0, None)
    assert run.answer == algorithm(QUEENS)
    for (a, row), (b, other) in combinations(enumerate(run.answer), 2):
        assert abs(row - other) not in (0, b - a)


def test_only_a_restart_or_a_worse_move_leaves_a_low_peak():
    assert search.hill_climbing(Hills()) == 2
    assert search.simulated_annealing(Hills(), temperature=0) == 2
    for algorithm, way_out in zip(CLIMBERS, ("start", "worse"), strict=True):
        run = search.trace(algorithm, Hills())
        assert (run.answer, run.value, run.verdict) == (5, 9, "unknown")
        assert way_out in set(run.to_dataframe().event[1:])
        assert run.plot().axes[0].lines[0].get_ydata().max() == 9


def own_climber(problem):
    state = problem.start
    while True:
        best = max((after for _, after, _ in problem.successors(state)), key=problem.value)
        if problem.value(best) <= problem.value(state):
            return state
        state = best


def test_a_climber_that_notes_nothing_is_read_from_its_calls():
    run = search.trace(own_climber, Hills())
    assert run.summary == "own_climber found 2, of value 3, in 2 steps."
    assert run.to_dataframe().value.tolist() == [1, 2, 3]


def test_a_state_does_not_pass_for_a_line():
    problem = search.GraphProblem({"S": {"G": 1}}, "S", "G", heuristic={"S": 1})
    assert search.check_algorithm(search.hill_climbing, problem).legal is False


def test_climbing_improves_the_weights_of_a_heuristic():
    problem = search.WeightsProblem(search.endgames(shortest=5)[:2], budget=20)
    run = search.trace(search.hill_climbing, problem)
    assert problem.value(problem.start) == -20 < run.value <= -5


def test_a_copy_of_the_source_runs():
    names = dict(vars(search), Any=object)
    exec(inspect.getsource(search.simulated_annealing), names)
    assert search.trace(names["simulated_annealing"], Hills()).answer == 5


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: search.genetic(sp.deal(1)), "tuples or strings"),
        (lambda: search.genetic(search.GridProblem("S.G")), "tuples or strings"),
        (lambda: search.simulated_annealing(QUEENS, cooling=2), "from 0 to 1"),
        (lambda: search.note("acept", 1), "an event is one of"),
    ],
)
def test_bad_input_is_named(call, words):
    with pytest.raises(ValueError, match=words):
        call()


def test_a_climber_that_returns_its_value_too_is_told_so():
    def climb(problem):
        state = problem.start
        while True:
            best = max((after for _, after, _ in problem.successors(state)), key=problem.value)
            if problem.value(best) <= problem.value(state):
                return state, problem.value(state)
            state = best

    assert "returns a state alone" in search.trace(climb, search.QueensProblem(4)).summary

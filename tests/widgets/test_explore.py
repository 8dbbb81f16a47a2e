import threading
from functools import partial
from xml.etree import ElementTree

import ipywidgets
import numpy as np
import pytest
import traitlets
from hypothesis import given
from hypothesis import strategies as st

import spiderette_widget as sp
from spiderette_widget import search, solver
from spiderette_widget.widgets.explore import trees
from tests.support import eventually
from tests.tables import Page, listen, sent_values

PROBLEM = search.Problem(sp.deal(42), goal=search.turn_up(4))
ENDGAME = sp.Position.parse("Stock: - / 3S 2S AS / 6S 5S 4S / 9S 8S 7S / KS QS JS TS / - / - / -")


class Numbers:
    """From 1 to 11, by adding one or doubling."""

    start = 1

    def successors(self, state):
        return [("+1", state + 1, 1), ("×2", state * 2, 1)] if state < 11 else []

    def is_goal(self, state):
        return state == 11

    def heuristic(self, state):
        return 0


def explore(algorithm, problem=PROBLEM, **options):
    return sp.Explore(search.trace(algorithm, problem), **options)


def columns(packed):
    return {name: np.frombuffer(c["bytes"], "<" + c["type"]) for name, c in packed.items()}


def frontier(nodes, step):
    order = nodes["leaving"]
    return order[(nodes["made"][order] <= step) & (step < nodes["left"][order])].tolist()


def own_stack(problem):
    waiting, seen = [(problem.start, [])], {problem.start}
    while waiting:
        state, line = waiting.pop()
        if problem.is_goal(state):
            return line
        for move, child, _ in problem.successors(state):
            if child not in seen:
                seen.add(child)
                waiting.append((child, [*line, move]))


@pytest.mark.parametrize(
    ("algorithm", "kind", "f"),
    [
        (search.breadth_first, "queue", "g + h"),
        (search.depth_first, "stack", "g + h"),
        (search.uniform_cost, "priority", "g"),
        (search.greedy, "priority", "h"),
        (search.astar, "priority", "g + h"),
        (partial(search.astar, weight=2), "priority", "priority"),
        (own_stack, "inferred", "g + h"),
    ],
)
def test_the_head_of_the_frontier_is_expanded_next(algorithm, kind, f):
    widget = sp.Explore(search.trace(algorithm, PROBLEM, max_states=300))
    nodes, steps = columns(widget._data["nodes"]), columns(widget._data["steps"])
    assert (widget._data["frontier"]["name"], widget._data["f"]) == (kind, f)
    assert widget.last_step > 3
    for step in range(widget.last_step):
        waiting = frontier(nodes, step)
        assert (waiting[0], len(waiting)) == (steps["node"][step + 1], steps["frontier"][step])
    stats = widget.result.stats
    assert (steps["states"][-1], steps["duplicates"][-1]) == (stats.states, stats.duplicates)


def test_the_frontier_says_how_ties_are_broken():
    assert explore(search.astar)._data["frontier"]["order"]["by_h"]
    assert explore(search.greedy)._data["frontier"]["order"] == {
        "key": "priority",
        "f": "h",
        "by_h": False,
    }


def test_a_stack_lists_in_order_the_nodes_that_never_left_it():
    widget = explore(search.depth_first, Numbers())
    nodes = columns(widget._data["nodes"])
    waiting = frontier(nodes, widget.last_step)
    assert [widget._subject.state(0, node) for node in waiting[:3]] == [11, 20, 18]


def test_passes_are_named_for_their_bound():
    passes = explore(search.iterative_deepening)._data["passes"]
    assert [each["label"] for each in passes] == [f"depth ≤ {n}" for n in (1, 2, 3, 4)]
    problem = search.Problem(sp.deal(42), goal=search.turn_up(2), cost=lambda *_: 2.5)
    assert explore(search.ida_star, problem)._data["passes"][1]["label"] == "f ≤ 2.5"


@pytest.mark.parametrize("deal", [21, 42])
@pytest.mark.parametrize("heuristic", [None, search.zero, lambda state: 1])
def test_a_blind_search_is_never_given_a_bound_on_f(deal, heuristic):
    problem = search.Problem(sp.deal(deal), goal=search.turn_up(3), heuristic=heuristic)
    passes = explore(search.iterative_deepening, problem)._data["passes"]
    assert [each["label"] for each in passes[:3]] == ["depth ≤ 1", "depth ≤ 2", "depth ≤ 3"]


def test_ida_star_is_bound_by_f_even_where_f_is_the_depth():
    passes = explore(search.ida_star, Numbers())._data["passes"]
    assert [each["label"] for each in passes[:3]] == ["f ≤ 0", "f ≤ 1", "f ≤ 2"]


def test_a_step_out_of_range_is_refused_and_a_negative_one_counts_from_the_end():
    widget = explore(search.breadth_first, Numbers(), step=2)
    with pytest.raises(sp.StepError, match=f"steps run from 0 to {widget.last_step}"):
        widget.step = widget.last_step + 1
    with pytest.raises(TypeError, match="a step is an integer"):
        widget.step = "3"
    assert (widget.step, widget.state) == (2, 2)
    widget.step = -1
    assert widget.step == widget.last_step == widget.result.stats.expansions


def test_step_links_both_ways():
    widget, slider = explore(search.breadth_first, Numbers()), ipywidgets.IntSlider(max=5)
    traitlets.link((widget, "step"), (slider, "value"))
    slider.value = 3
    assert (widget.step, widget._picture["text"]) == (3, "3")
    widget.set_state({"step": 4})
    assert slider.value == 4


def test_a_loop_over_the_steps_sends_few_messages_and_always_the_last():
    sent = listen(widget := explore(search.breadth_first, Numbers()))
    for step in [1, 2] * 1000 + [3]:
        widget.step = step
    eventually(lambda: sent[-1]["state"].get("_picture", {}).get("step") == 3)
    assert sent_values(sent, "step")[-1] == 3
    assert len(sent) < 1000


def test_a_selection_holds_for_its_own_step():
    widget = explore(search.breadth_first, Numbers(), step=2)
    widget.set_state({"_selected": {"step": 2, "node": 4}})
    assert (widget.state, widget._picture["caption"]) == (4, {"key": "after", "move": "×2"})
    widget.step = 3
    assert widget.state == 3


def test_with_merged_columns_each_table_follows_its_own_move():
    widget = explore(search.breadth_first, search.Problem(ENDGAME, merge_columns=True))
    record = widget.result.record
    duplicates = np.flatnonzero(record.duplicate_of >= 0)[:40].tolist()
    assert len(duplicates) == 40
    for node in duplicates:
        widget.set_state({"_selected": {"step": 0, "node": node}})
        expected = record.state_of(record.parent[node]).after(record.moves[record.move[node]])
        view = widget._picture["view"]
        shown = [[view["faces"][card] for card in column] for column in view["columns"]]
        assert shown == [list(map(str, column)) for column in expected.columns]
        assert str(widget.state) == str(expected)


def test_cards_keep_their_ids_and_the_moved_ones_are_marked():
    widget = explore(search.astar, search.Problem(ENDGAME))
    views = []
    for node in widget._data["solution"]:
        widget.set_state({"_selected": {"step": 0, "node": node}})
        views.append(widget._picture["view"])
    assert all(view["faces"] == views[0]["faces"] for view in views)
    assert [len(view["homes"]) for view in views] == [3, 3, 3, 4]
    assert views[1]["last"] == views[1]["columns"][widget.result.moves[0].target - 1][-3:]
    assert views[-1]["last"] == []


@pytest.mark.parametrize("most", [1, 60])
def test_a_tree_too_large_to_send_keeps_every_pass_and_the_solution(monkeypatch, most):
    monkeypatch.setattr(trees, "MOST_WITH_DUPLICATES", 0)
    monkeypatch.setattr(trees, "MOST_NODES", most)
    widget = explore(search.iterative_deepening, step=-1)
    data, nodes = widget._data, columns(widget._data["nodes"])
    assert len(nodes["parent"]) <= max(most, 4) + 4
    assert np.flatnonzero(nodes["parent"] < 0).tolist() == [each["root"] for each in data["passes"]]
    assert nodes["parent"][data["solution"][1:]].tolist() == data["solution"][:-1]
    assert data["passes"][-1]["cut"] < widget.last_step
    assert data["notes"][0]["key"] == "left_out"
    assert widget.state == widget.result.path[-2]


def test_a_state_that_the_algorithm_made_up_hangs_from_the_start():
    data = explore(lambda problem: problem.successors(7) and None, Numbers())._data
    assert columns(data["nodes"])["parent"].tolist() == [-1, 0, 1, 1]
    assert data["notes"] == [{"key": "strays", "count": 1}]


def test_a_failed_or_stopped_trace_names_its_cause():
    failed = explore(lambda problem: 1 / 0)
    assert failed._data["outcome"]["badge"] == "failed"
    assert "ZeroDivisionError" in failed._data["outcome"]["ending"]["message"]
    stopped = sp.Explore(search.trace(search.breadth_first, PROBLEM, max_states=9))
    assert stopped._data["outcome"]["badge"] == "budget"
    assert "9 states" in repr(stopped)


def test_a_saved_notebook_gets_a_picture_and_text_in_which_names_stay_text():
    def algorithm(problem):
        return search.astar(problem)

    algorithm.__name__ = "<b>&\x00\ud800"
    for problem in (PROBLEM, Numbers()):
        data, _ = explore(algorithm, problem)._repr_mimebundle_()
        picture = ElementTree.fromstring(data["image/svg+xml"])
        assert len(picture.findall(".//{*}polyline")) == 3
        assert "<b>&" in "".join(picture.itertext())
        assert "reached the goal in" in data["text/plain"]


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers(-3, 30) | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["step", "node"]), inner),
    max_leaves=4,
)


TRAITS = st.sampled_from([*sorted(sp.Explore._browser_writes), "_data", "_picture", "_outbox"])


@pytest.fixture(scope="module", params=["trace", "solve"])
def solved(request):
    if request.param == "solve":
        return sp.solve(ENDGAME)
    return search.trace(search.breadth_first, Numbers())


@given(st.lists(st.dictionaries(TRAITS, JUNK), max_size=3))
def test_nothing_from_the_browser_breaks_it(solved, messages):
    widget = sp.Explore(solved)
    for message in messages:
        widget.set_state(message)
    assert 0 <= widget.step <= widget.last_step
    assert widget._picture["step"] == widget.step
    assert "view" in widget._picture or widget._picture["text"] == repr(widget.state)
    assert widget._data["outcome"]["badge"] == "solved"
    widget.close()


@pytest.mark.parametrize(
    ("arguments", "error", "words"),
    [
        ({"source": 42}, TypeError, "a trace from search.trace"),
        ({"source": PROBLEM}, TypeError, "a trace from search.trace"),
        ({"source": "nonsense"}, sp.NotationError, "line 1|position"),
        ({"source": ENDGAME, "max_states": 0}, sp.OptionError, "at least 1"),
        ({"source": ENDGAME, "max_seconds": -1}, sp.OptionError, "zero or more"),
        ({"source": ENDGAME, "step": 1}, sp.OptionError, "no steps until"),
    ],
)
def test_bad_arguments_are_named(arguments, error, words):
    with pytest.raises(error, match=words):
        sp.Explore(**arguments)


def test_a_position_is_solved_and_its_course_is_kept():
    widget = sp.Explore(sp.Game(deal=42))
    eventually(lambda: widget._unwatched)
    course, stats = columns(widget._data["course"]), widget.result.stats
    assert widget.result.verdict == "winnable"
    assert widget.step == widget.last_step > 0
    assert course["states"][-1] == sum(course[f"stage{n}"][-1] for n in range(5)) == stats.states
    assert widget.state.is_won
    assert sp.Explore(widget.result).step == widget.last_step
    with pytest.raises(sp.OptionError, match="this search has run"):
        sp.Explore(widget.result, max_states=5)


@pytest.fixture
def endless(monkeypatch):
    """A solver that reports once, and then runs until it is cancelled."""

    def run(position, *, max_states, cancel, on_progress, **_):
        stats = sp.Stats(9, 4, 2, 5, 3, 0.1)
        on_progress(stats)
        while not cancel.is_set():
            yield 0.005
        return sp.Result(position, sp.Verdict.UNKNOWN, sp.Line(), stats, max_states, "cancel")

    monkeypatch.setattr(solver, "in_slices", run)


@pytest.mark.usefixtures("endless")
def test_a_solve_shows_its_progress_and_can_be_stopped():
    widget = sp.Explore(ENDGAME)
    eventually(lambda: columns(widget._data["course"])["states"][-1] == 9)
    assert (widget.result, widget._data["outcome"]["badge"]) == (None, "running")
    Page(widget).send("stop")
    eventually(lambda: widget._data["outcome"]["badge"] == "stopped")
    assert widget.result.verdict == "unknown"


@pytest.mark.usefixtures("endless")
def test_closing_ends_the_solve():
    before = set(threading.enumerate())
    widget = sp.Explore(ENDGAME)
    assert set(threading.enumerate()) > before
    widget.close()
    eventually(lambda: set(threading.enumerate()) <= before)
    assert widget.result is None


def test_a_solver_that_fails_says_so(monkeypatch):
    def run(*_, **__):
        raise MemoryError("no room")

    monkeypatch.setattr(solver, "in_slices", run)
    widget = sp.Explore(ENDGAME)
    eventually(lambda: widget._data["outcome"]["badge"] == "failed")
    assert "MemoryError: no room" in repr(widget)

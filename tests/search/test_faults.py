"""A search that goes wrong is told so at its own line."""

import os
import queue
import random
import signal
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from spiderette_widget import search
from spiderette_widget.game import scheduler
from spiderette_widget.time_limits import OverBudget, within

from .toys import Counting, detour, ring

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs signals")


def summary(algorithm, problem=None, **budgets):
    return search.trace(algorithm, problem or ring(), **{"max_seconds": 0.2} | budgets).summary


def drains(problem, kind=queue.Queue):
    frontier = kind()
    while frontier:
        frontier.get()


def test_a_search_that_waits_is_ended_and_told_where(monkeypatch):
    with ThreadPoolExecutor(1) as pool:
        summaries = [summary(drains), pool.submit(summary, drains).result()]
    monkeypatch.setattr(scheduler, "HAS_THREADS", False)
    for words in (*summaries, summary(drains)):
        assert "budget of 0.2 s: it was waiting (in drains, line " in words
        assert ": frontier.get()). A queue's get() waits for ever" in words


@posix
@pytest.mark.parametrize(
    "algorithm", [lambda _: drains(_, queue.SimpleQueue), lambda _: time.sleep(600)]
)
def test_a_wait_in_c_is_ended_too(algorithm):
    assert "it was waiting" in summary(algorithm)
    assert signal.getsignal(signal.SIGURG) is signal.SIG_DFL


@posix
def test_ctrl_c_reaches_a_search_that_waits():
    def interrupted(problem):
        threading.Timer(0.05, os.kill, (os.getpid(), signal.SIGINT)).start()
        drains(problem)

    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            search.check_algorithm(interrupted, ring())
    finally:
        signal.signal(signal.SIGINT, previous)


def test_ctrl_c_wins_over_a_budget_that_ends_at_the_same_moment():
    def both():
        try:
            raise KeyboardInterrupt
        finally:
            raise OverBudget

    with pytest.raises(KeyboardInterrupt):
        within(60, both)


def walks_back(problem):
    parents, state = {"S": "A", "A": "S"}, "S"
    while state is not None:
        state = str(random.choice([parents[state]]))


def test_an_endless_loop_is_named_with_its_line():
    line = walks_back.__code__.co_firstlineno + 2
    place = f"endless loop (in walks_back, line {line}: while state is not None:)"
    assert place in summary(walks_back)


def test_a_search_that_goes_in_circles_is_named_and_one_that_gets_on_is_not():
    def circles(problem):
        stack = [problem.start]
        while stack:
            stack.extend(state for _, state, _ in problem.successors(stack.pop()))

    words = summary(circles, max_nodes=900, max_seconds=None)
    assert "the same states again and again" in words
    assert words.endswith(": while stack:).")
    assert "loop" not in summary(circles, Counting(), max_states=900, max_seconds=None)


@pytest.mark.parametrize(
    "slip",
    [
        lambda problem: random.choice([]),
        lambda problem: queue.Queue().get_nowait(),
        lambda problem: search.Stack().pop(),
        lambda problem: problem.successors([]),
    ],
)
def test_an_exception_in_a_library_is_located_at_the_students_line(slip):
    assert (
        f"(in <lambda>, line {slip.__code__.co_firstlineno}: " in search.trace(slip, ring()).error
    )


def test_an_endless_recursion_is_located_at_its_call():
    def visit(problem, state="S"):
        for _, child, _ in problem.successors(state):
            visit(problem, child)

    assert "visit(problem, child)). Does the recursion ever end?" in summary(
        visit, max_seconds=None
    )


def test_a_slip_in_a_problem_is_located_in_the_problem():
    def pairs(state):
        return [("go", "G")]

    maze = detour()
    maze.successors = pairs
    line = pairs.__code__.co_firstlineno
    assert f"(from pairs, line {line})" in search.trace(search.astar, maze).error

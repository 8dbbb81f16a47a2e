import asyncio
import itertools
import os
import sched
import sys
import threading
from contextlib import suppress
from types import SimpleNamespace

import pytest

import spiderette_widget as sp
from spiderette_widget import search
from spiderette_widget.game import scheduler
from spiderette_widget.game.jobs import Job
from spiderette_widget.game.lock import LOCK
from tests import tables
from tests.solver.test_solving import ENDLESS
from tests.thrown import LOSING_MOVE, thrown_game


@pytest.fixture
def threadless(monkeypatch):
    """As in a browser's Python, where starting a thread fails."""

    def refuse(thread):
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr(scheduler, "HAS_THREADS", False)
    monkeypatch.setattr(threading.Thread, "start", refuse)


@pytest.fixture(params=["thread", "event loop"])
def either_way(request):
    if request.param == "event loop":
        request.getfixturevalue("threadless")


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.001)


def answering(value):
    yield 0
    return 1 / value


@pytest.mark.usefixtures("either_way")
def test_replaced_work_is_ended_and_its_news_dropped():
    heard, slices, job = [], [], Job()

    def stale(post):
        try:
            for number in itertools.count():
                slices.append(number)
                yield 0.001
        finally:
            post(heard.append, "stale")
            slices.append("ended")

    async def main():
        job.start(stale, heard.append, heard.append)
        await until(lambda: len(slices) > 2)
        with LOCK:
            job.start(lambda post: answering(2), heard.append, heard.append)
        await until(lambda: heard and slices[-1] == "ended")

    asyncio.run(main())
    assert (heard, job.is_running) == ([0.5], False)


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize("slice_seconds", [0.001, 0.5])
def test_without_threads_busy_work_leaves_the_loop_idle_briefly_and_often(
    jobs, slice_seconds, monkeypatch
):
    """Only an idle browser worker catches up with its messages. The clock here is made up."""
    clock, rests, stop = [0.0], [], threading.Event()

    def idle(seconds):
        rests.extend([seconds] * (seconds > 0))
        clock[0] += seconds

    def work():
        while clock[0] < 10:
            clock[0] += slice_seconds
            yield 0

    events = sched.scheduler(lambda: clock[0], idle)
    loop = SimpleNamespace(time=events.timefunc, call_later=lambda s, f: events.enter(s, 0, f))
    monkeypatch.setattr(asyncio, "get_running_loop", lambda: loop)
    monkeypatch.setattr(scheduler, "HAS_THREADS", False)
    monkeypatch.setattr(scheduler, "_rest_ends", 0.0)
    for _ in range(jobs):
        scheduler.in_background(work(), stop)
    events.run()
    assert len(rests) >= 9 / (0.1 + jobs * slice_seconds)
    assert sum(rests) < 0.5


@pytest.mark.usefixtures("either_way")
def test_a_failure_is_reported_in_place_of_an_answer():
    answers, errors = [], []

    async def main():
        Job().start(lambda post: answering(0), answers.append, errors.append)
        await until(lambda: errors)

    asyncio.run(main())
    assert (answers, type(errors[0])) == ([], ZeroDivisionError)


@pytest.mark.usefixtures("threadless")
def test_a_table_hints_finishes_and_paces_without_threads():
    async def main():
        page = tables.page_for(tables.OPEN, autosave=False)
        page.send("hint")
        assert page.state["advice"]["kind"] == "searching"
        await until(lambda: page.state["advice"]["kind"] == "move" and page.state["finish"])
        page.send("finish")
        assert page.state["moves"] == 1
        await until(lambda: page.state["won"])

        sent = tables.listen(table := sp.Play(sp.Game(position=tables.CHOICES), autosave=False))
        for move in ["1>3", *["3>7", "7>3"] * 100]:
            table.game.play(move)
        await until(lambda: sent[-1]["state"]["_state"]["moves"] == 201)
        assert len(sent) < 201

    asyncio.run(main())


@pytest.mark.usefixtures("threadless")
def test_a_long_solve_lets_the_event_loop_run_and_can_be_stopped_without_threads():
    async def main():
        widget = sp.Explore(ENDLESS)
        await until(lambda: widget._subject.stats.states)
        widget.stop()
        await until(lambda: widget.result is not None)
        return widget.result

    assert asyncio.run(main()).stopped_by == "cancel"


@pytest.mark.usefixtures("threadless")
def test_a_review_needs_neither_a_thread_nor_an_event_loop():
    assert sp.review(thrown_game(), progress=False).losing_move == LOSING_MOVE


def spin(problem):
    while True:
        pass


def spin_and_swallow(problem):
    for _ in range(3):
        with suppress(BaseException):
            spin(problem)


@pytest.mark.usefixtures("threadless")
@pytest.mark.parametrize("algorithm", [spin, spin_and_swallow, search.breadth_first])
def test_a_time_budget_stops_any_loop_without_threads(algorithm):
    problem, hooks = search.Problem(sp.deal(42)), (sys.gettrace(), sys.getprofile())
    run = search.trace(algorithm, problem, max_seconds=0.03, max_states=10**9)
    assert run.stopped_by == "seconds"
    assert (sys.gettrace(), sys.getprofile()) == hooks


def test_a_time_budget_holds_under_the_lock():
    with LOCK:
        run = search.trace(spin, search.Problem(sp.deal(42)), max_seconds=0.03)
    assert run.stopped_by == "seconds"


@pytest.mark.skipif(not hasattr(os, "fork"), reason="only a fork inherits a lock")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_process_can_play_though_another_thread_held_the_lock():
    held, done = threading.Event(), threading.Event()

    def hold():
        with LOCK:
            held.set()
            done.wait(60)

    threading.Thread(target=hold).start()
    assert held.wait(60)
    if not (child := os.fork()):
        os._exit(0 if LOCK.acquire(blocking=False) else 1)
    done.set()
    assert os.waitpid(child, 0)[1] == 0

"""Every kernel gives the same answers as plain Python as it does compiled."""

import importlib
import os
import pkgutil
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

import spiderette_widget as sp
from spiderette_widget import coach, solver
from spiderette_widget.coach import lookahead
from spiderette_widget.coach.lookahead import find_way
from spiderette_widget.coach.searches import Size
from spiderette_widget.compiling import Loader, loading
from spiderette_widget.game.scheduler import complete
from spiderette_widget.solver import shortening

from ..coach.games import met_in_play

MODULES = [
    importlib.import_module(found.name)
    for package in (solver, coach)
    for found in pkgutil.walk_packages(package.__path__, f"{package.__name__}.")
]
LOADERS = {one for module in MODULES for one in vars(module).values() if isinstance(one, Loader)}


def summary(result):
    course = [sample._replace(seconds=0) for sample in result.stats.course]
    return result.verdict, result.moves, replace(result.stats, seconds=0, course=course)


def solving(monkeypatch):
    """A win, a seeded search, a proven loss, and a search that outgrows its first memory."""
    yield summary(sp.solve(sp.deal(4)))
    yield summary(solver.run(sp.deal(2, suits=1), seed=3))
    results = (sp.solve(sp.deal(number, suits=4), max_states=9000) for number in (45, 294, 181))
    yield summary(next(result for result in results if result.verdict == "lost"))
    results = (sp.solve(sp.deal(number, suits=4), max_states=9000) for number in range(1, 20))
    yield summary(next(result for result in results if result.verdict == "unknown"))


def shortening_a_line(monkeypatch):
    monkeypatch.setattr(shortening, "_STATES", 600)
    monkeypatch.setattr(shortening, "_WIDTH", 3)
    monkeypatch.setattr(shortening, "_PROOF_WIDTH", 20)
    monkeypatch.setattr(shortening, "_LONG", 50)
    result = sp.solve(sp.deal(4))
    yield complete(solver.improved(result.start, solver.Bounded(result.moves, 0), 1))


def coaching(monkeypatch):
    for seed, position in enumerate(met_in_play(deals=1, step=7)):
        yield find_way(position.observed(), Size(40), seed % 2 * 0.5, seed)
    lookahead._mean_odds.cache_clear()
    yield find_way(sp.deal(1).observed(), Size(40, shortlist=2))


@pytest.mark.slow
def test_every_entry_point_of_every_kernel_answers_the_same_both_ways(monkeypatch):
    def answers():
        return [list(ask(monkeypatch)) for ask in (solving, shortening_a_line, coaching)]

    for loader in LOADERS:
        loader.warm_up().result()
        assert loader.is_compiled()
    compiled, uncalled = answers(), set()

    def plainly(function, *examples):
        uncalled.add(function)
        return lambda *given: uncalled.discard(function) or loading._plainly(function)(*given)

    for loader in LOADERS:
        plain = loader._make(plainly)
        monkeypatch.setattr(loader, "kernel", lambda plain=plain: plain)
        monkeypatch.setattr(loader, "_compiled", {})
    with np.errstate(all="raise"):
        assert answers() == compiled
    assert not uncalled, "a new entry point needs a question in this file"


def test_a_search_can_change_kernels_at_any_slice(monkeypatch):
    loader, start = solver.compiling.LOADER, sp.deal(2)
    loader.warm_up().result()
    expected, compiled = summary(sp.solve(start)), loader._compiled
    monkeypatch.setattr(loader, "kernel", lambda: loader._switching)
    monkeypatch.setattr(loader, "_compiled", {})
    slices = []

    def go_on():
        slices.append(loader.is_compiled())
        if len(slices) == 5:
            loader._compiled = compiled

    assert summary(complete(solver.in_slices(start), go_on)) == expected
    assert slices[:5] == [False] * 5


PROGRAM = """
import spiderette_widget as sp
from spiderette_widget import solver
from spiderette_widget.analysis.hints import HintKeeper
from spiderette_widget.game.scheduler import complete

game = sp.Game(deal=4)
print(sp.solve(game).moves, sp.advise(game), sep="\\n")
game.play(complete(HintKeeper().hint(list(game))).line)
print(game.is_won, solver.is_compiled())
"""


@pytest.mark.parametrize(
    ("first", "environment"),
    [("import sys; sys.modules['numba'] = None", {}), ("", {"NUMBA_DISABLE_JIT": "1"})],
    ids=["absent", "switched off"],
)
def test_solving_advice_and_hints_need_no_numba(first, environment):
    command = [sys.executable, "-W", "error", "-c", first + PROGRAM]
    printed = subprocess.check_output(command, env=os.environ | environment, encoding="utf-8")
    start = sp.deal(4)
    assert printed.splitlines() == [str(sp.solve(start).moves), str(sp.advise(start)), "True False"]

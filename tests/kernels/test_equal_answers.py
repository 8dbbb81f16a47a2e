"""Every kernel gives the same answers as plain Python as its module does."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache

import pytest
from kernel_source import KERNELS, entry_points

import spiderette_widget as sp
from spiderette_widget import solver
from spiderette_widget.coach import lookahead
from spiderette_widget.coach.lookahead import find_way
from spiderette_widget.coach.searches import Size, odds_by_hand, pack_piles
from spiderette_widget.game.scheduler import complete
from spiderette_widget.kernels.blocks import Block
from spiderette_widget.rules.cards import HIDDEN
from spiderette_widget.rules.variants import VARIANTS
from spiderette_widget.solver import beams, searches, shortening

from ..coach.games import met_in_play


def summary(result):
    course = [sample._replace(seconds=0) for sample in result.stats.course]
    return result.verdict, result.moves, replace(result.stats, seconds=0, course=course)


def solving(monkeypatch):
    """A win, a seeded search, a proven loss, and a search that outgrows its first memory."""
    yield solver.score(sp.deal(4))
    yield summary(sp.solve(sp.deal(4)))
    yield summary(solver.run(sp.deal(2, suits=1), seed=3))
    results = (sp.solve(sp.deal(number, suits=4), max_states=9000) for number in (45, 294, 181))
    yield summary(next(result for result in results if result.verdict == "lost"))
    with monkeypatch.context() as patch:
        patch.setattr(searches, "_ROOMS", (1000, 2000, 4000))
        yield summary(sp.solve(sp.deal(284, suits=4), max_states=1500))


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


def other_games(monkeypatch):
    monkeypatch.setattr(searches, "_ROOMS", (600, 2000, 4000))
    for variant, number in (("spider", 1), ("scorpion", 3)):
        start = sp.deal(number, suits=1, variant=variant)
        yield solver.score(start), summary(sp.solve(start, max_states=700))
        yield complete(beams.sweep(start, 1, 100, guessing=True))
        yield find_way(start.observed(), Size(40))
        seen = start.observed()
        table = seen.unchecked(
            ((*seen.columns[0], HIDDEN), *seen.columns[1:]), seen.stock - 1, seen.deck, seen.rules
        )
        yield odds_by_hand(table, pack_piles([(card,) for card in table.unseen[:3]]), Size(10))
    yield [summary(sp.solve(sp.deal(n, variant="scorpion"), max_states=100)) for n in range(1, 12)]


@pytest.mark.slow
def test_every_entry_point_of_every_kernel_answers_the_same_both_ways(monkeypatch):
    def answers():
        return [
            list(ask(monkeypatch)) for ask in (solving, shortening_a_line, coaching, other_games)
        ]

    # Blocks made with the small rooms above must not be left for other tests.
    monkeypatch.setattr(searches, "_spares", cache(searches._spares.__wrapped__))
    compiled = answers()
    plain = {
        (game, kernel.name, name): function
        for game, rules in VARIANTS.items()
        for kernel in KERNELS
        for name, function in entry_points(rules, kernel).items()
    }
    uncalled = set(plain)

    def plainly(block, name, work=0):
        uncalled.discard((block.game, block.kernel, name))
        return plain[block.game, block.kernel, name](block.arrays, work)

    monkeypatch.setattr(Block, "call", plainly)
    assert answers() == compiled
    assert not uncalled, "a new entry point needs a question in this file"


def test_searches_on_several_threads_answer_as_they_do_alone():
    def answer(number):
        start = sp.deal(number, suits=4)
        return summary(sp.solve(start, max_states=20_000))[:2], sp.advise(start)

    alone = list(map(answer, range(1, 25)))
    lookahead._mean_odds.cache_clear()
    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(answer, range(1, 25))) == alone

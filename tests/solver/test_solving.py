import os
import pickle
import signal
import subprocess
import sys
import threading

import pytest

import spiderette_widget as sp
from spiderette_widget import solver

from ..support import rows

# No budget that a test can afford decides this one.
ENDLESS = sp.deal(284, suits=4)


def test_a_win_comes_with_a_line_that_the_rules_accept():
    game = sp.Game(deal=42)
    game.play("deal")
    result = sp.solve(game)
    game.play(result.moves)
    assert (result.verdict, result[-1], game.is_won) == ("winnable", game.position, True)


def test_a_line_that_does_not_win_never_becomes_a_result():
    result = sp.solve(sp.deal(42))
    with pytest.raises(RuntimeError, match="does not win"):
        sp.Result(result.start, result.verdict, sp.Line(result.moves[:-1]), result.stats, 1)


@pytest.mark.parametrize("suits", ["1", "2", "4"])
def test_no_verdict_contradicts_the_known_deals(suits):
    known = [row for row in rows("numbered.tsv") if row["suits"] == suits]
    chosen = known[:40] + [row for row in known if row["verdict"] == "lost"][:15]
    assert len(chosen) > 40
    decided = 0
    for row in chosen:
        verdict = sp.solve(sp.deal(int(row["deal"]), suits=int(suits)), max_states=10_000).verdict
        assert {verdict, row["verdict"]} != {"winnable", "lost"}, row
        decided += verdict == row["verdict"] != "unknown"
    assert decided >= len(chosen) // 3


def test_every_known_midgame_gets_its_verdict():
    for row in rows("midgames.tsv"):
        assert sp.solve(row["position"]).verdict == row["verdict"], row


def test_the_relaxed_rule_changes_the_verdict():
    dead_end = "Stock: TS 9S 8S 7S 6S 5S 4S 3S 2S AS / KS QS JS" + " / -" * 6
    assert sp.solve(dead_end).verdict == "lost"
    assert sp.solve("Relaxed / " + dead_end).verdict == "winnable"


def test_a_won_position_needs_no_move():
    result = sp.solve("Stock: -" + " / -" * 7)
    assert (result.verdict, result.moves, result.shorten().moves) == ("winnable", (), ())


@pytest.mark.parametrize("budget", [1, 2, 100, 8192, 70_000])
def test_a_spent_budget_is_unknown_and_is_kept_exactly(budget):
    result = sp.solve(ENDLESS, max_states=budget)
    assert (result.verdict, result.moves, result.stopped_by) == ("unknown", (), "states")
    assert result.stats.states == sum(stage.states for stage in result.stats.stages) == budget


def test_a_larger_budget_repeats_the_same_search():
    results = (sp.solve(sp.deal(n, suits=4), max_states=100_000) for n in range(1, 30))
    first = next(result for result in results if result.moves and result.stats.states > 10_000)
    again = sp.solve(first.start, max_states=first.stats.states)
    assert (again.moves, again.stats.expansions) == (first.moves, first.stats.expansions)


def test_each_seed_breaks_ties_in_its_own_way():
    counts = {solver.run(sp.deal(42), seed=seed).stats.states for seed in range(6)}
    assert len(counts) > 1


def test_a_deadline_and_a_cancel_end_the_search_as_unknown():
    assert sp.solve(ENDLESS, max_seconds=0.01).stopped_by == "seconds"
    cancel = threading.Event()
    result = solver.run(ENDLESS, cancel=cancel, on_progress=lambda stats: cancel.set())
    assert (result.verdict, result.stopped_by) == ("unknown", "cancel")


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl+C to one process")
def test_ctrl_c_interrupts_a_search():
    program = (
        "import signal, spiderette_widget as sp; from spiderette_widget import solver\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        f"solver.run(sp.{ENDLESS!r}, on_progress=lambda stats: print('searching', flush=True))"
    )
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", program], **pipes) as child:
        assert child.stdout.readline() == "searching\n"
        child.send_signal(signal.SIGINT)
        assert "KeyboardInterrupt" in child.communicate(timeout=60)[1]


@pytest.mark.parametrize("states", [3_000, 30_000])
def test_the_course_runs_from_the_start_to_the_totals(states):
    result = pickle.loads(pickle.dumps(sp.solve(ENDLESS, max_states=states)))
    course = list(result.stats.course)
    assert 100 < len(course) < 300
    assert (course[0].states, course[-1].states) == (1, states)
    assert [sample.seconds for sample in course] == sorted(sample.seconds for sample in course)
    for sample in course[::40]:
        game = sp.Game(position=ENDLESS)
        game.play(sample.best_line)
        assert solver.score(game.position) == sample.best


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"max_states": 0}, sp.OptionError, "at least 1"),
        ({"max_states": 2e6}, TypeError, "integer"),
        ({"max_states": 10**13}, sp.OptionError, "too large for the memory"),
        ({"max_seconds": float("nan")}, sp.OptionError, "zero or more"),
        ({"max_seconds": "1"}, TypeError, "number of seconds"),
    ],
)
def test_a_bad_budget_says_why(options, error, message):
    with pytest.raises(error, match=message):
        sp.solve(sp.deal(1), **options)

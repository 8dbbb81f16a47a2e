"""Shorten, which goes on in the background."""

import pytest

import spiderette_widget as sp
from spiderette_widget import solver
from spiderette_widget.widgets.replay import shortening
from tests.support import eventually, rows

from .test_replay import ask, send


@pytest.fixture
def efforts(monkeypatch):
    """The efforts that were begun. Any above 2 lasts until it is stopped."""
    begun, improved = [], solver.improved

    def noted(start, best, effort):
        begun.append(effort)
        while effort > 2:
            yield 0.005
        return (yield from improved(start, best, effort))

    monkeypatch.setattr(solver, "improved", noted)
    monkeypatch.setattr(shortening, "_EFFORTS", (1, 2, 3))
    return begun


def test_a_stop_keeps_the_best_line_and_the_next_press_goes_on(efforts):
    result = sp.solve(sp.deal(20))
    replay, best = sp.Replay(result), result.shorten(effort=2)
    lengths = {"before": len(result.moves), "moves": len(best.moves), "bound": best.lower_bound}
    for begun in ([1, 2, 3], [1, 2, 3, 3]):
        send(replay, "shorten", node=len(result.moves))
        eventually(lambda begun=begun: efforts == begun)
        assert (replay._notice["key"], replay._notice["busy"]) == ("shortening", True)
        assert ask(replay, "stop") == ("shortened", {"step": 0, **lengths})
        assert replay.moves == best.moves


def test_it_ends_by_itself_once_the_line_is_proven_shortest(efforts):
    row = rows("endgames.tsv")[-1]
    game, shortest = sp.Game(position=row["position"]), int(row["shortest"])
    game.play(game.position.legal_moves()[-1])
    game.play(sp.solve(game).moves)
    replay = sp.Replay(game)
    lengths = {"before": len(game.moves), "moves": shortest, "bound": shortest}
    assert ask(replay, "shorten", node=len(game.moves)) == ("shortened", {"step": 0, **lengths})
    assert (len(replay.moves), efforts) == (shortest, [1])
    assert shortest < len(game.moves)


def test_a_win_from_some_step_is_shortened_from_there(monkeypatch):
    monkeypatch.setattr(shortening, "_EFFORTS", (2,))
    game = sp.Game(deal=20)
    game.play("deal")
    replay = sp.Replay(game, step=1)
    _, first = ask(replay, "solve")
    _, second = ask(replay, "shorten", node=replay._end)
    assert (second["step"], second["before"]) == (1, first["moves"])
    assert 0 < first["bound"] <= second["bound"] <= second["moves"] == len(replay.moves) - 1


def test_a_line_that_does_not_win_is_refused():
    replay = sp.Replay(sp.deal(20))
    assert ask(replay, "shorten") == ("no_win", {})


def test_the_length_of_a_line_that_was_not_cut_is_said_only_of_that_line(monkeypatch):
    monkeypatch.setattr(shortening, "_EFFORTS", (1,))
    replay = sp.Replay(sp.solve(sp.deal(20)))
    ask(replay, "shorten", node=replay._end)
    assert "end" not in replay._notice
    ask(replay, "shorten", node=replay._end)
    assert replay._notice["end"] == replay._end != replay._opening["main"]


def test_the_solver_does_not_take_back_a_bound_that_the_board_has_shown(monkeypatch):
    monkeypatch.setattr(shortening, "_EFFORTS", (4,))
    result = sp.solve(sp.deal(1))
    best = result.shorten(effort=4)
    assert best.lower_bound > result.shorten().lower_bound
    shortened = sp.Replay(result)
    ask(shortened, "shorten", node=shortened._end)
    for replay in (shortened, sp.Replay(best)):
        _, said = ask(replay, "solve", node=0)
        assert (said["moves"], said["bound"]) == (len(best.moves), best.lower_bound)

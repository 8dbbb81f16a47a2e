"""Ctrl+C in a cell that plays on a shown game."""

import itertools
import random
import signal
import sys

import pytest

import spiderette_widget as sp
from spiderette_widget.storage.saves.scorecards import scorecard_of
from spiderette_widget.widgets import pacer
from tests.support import eventually
from tests.support_saves import NEARLY_WON, whole
from tests.tables import listen, sent_values

# Python drops a Ctrl+C that falls in a finalizer, and reports it.
pytestmark = pytest.mark.filterwarnings("ignore::pytest.PytestUnraisableExceptionWarning")
LAST_ERROR = []
"""IPython keeps it too, and with it whatever its frames hold."""


def interrupt_at(moment, action, *arguments):
    """Python looks for a signal as a function begins and as a built-in returns."""
    moments, raised = itertools.count(), []

    def count(frame, event, argument):
        if event in ("call", "c_return") and next(moments) == moment:
            raised.append(f"{frame.f_code.co_filename}:{frame.f_lineno}")
            signal.raise_signal(signal.SIGINT)

    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        sys.setprofile(count)
        action(*arguments)
    except KeyboardInterrupt as error:
        LAST_ERROR[:] = [error]
    finally:
        sys.setprofile(None)
        signal.signal(signal.SIGINT, handler)
    return raised


def wander(game, source):
    for _ in range(8):
        legal = game.position.legal_moves()
        if game.can_undo and (not legal or source.random() < 0.5):
            game.undo()
        else:
            game.play(source.choice(legal))


def test_a_tree_is_whole_after_an_interrupt_at_any_moment():
    for moment in itertools.count():
        game = sp.Game(position=NEARLY_WON)
        game.play("1>5 2>6")
        raised = interrupt_at(moment, game.go_to, "1>5 3>6 2>7")
        line = game.moves
        game.undo()
        game.redo()
        assert game.moves == line
        game.go_to("1>5 3>6 2>7")
        assert len(game.history.nodes) == 5
        if not raised:
            break
    assert moment > 50


@pytest.mark.slow
def test_table_game_and_one_save_agree_after_each_of_hundreds_of_interrupts(home, monkeypatch):
    monkeypatch.setattr(pacer, "_GAP_SECONDS", 0.002)
    game, source, places = sp.Game(deal=1, suits=1), random.Random(1), set()
    sent = listen(table := sp.Play(game))
    table._store.follow(game)
    game.play("deal")
    for _ in range(300):
        raised = interrupt_at(source.randrange(6000), wander, game, source)
        places.update(raised)
        (path,) = (home / "games").glob("*.json")
        assert whole(sp.Game.load(path)) == whole(game), raised
        assert (table.position, table._state["moves"]) == (game.position, len(game.moves)), raised
        assert table._state["warning"] is None, raised
        eventually(lambda: sent_values(sent, "_state")[-1] == table._state, seconds=10)
    table.close()
    assert len(places) > 100


def test_play_goes_on_after_an_interrupt_at_any_moment_of_writing_the_score():
    for moment in itertools.count():
        card = scorecard_of(game := sp.Game(deal=1))
        raised = interrupt_at(moment, card.record)
        game.play("deal")
        assert card.record().moves == 1
        if not raised:
            break
    assert moment > 5

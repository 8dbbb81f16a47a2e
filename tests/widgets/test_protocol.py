"""What every widget does when a message is lost, repeated or overtaken."""

import subprocess
import sys

import pytest

import spiderette_widget as sp
from spiderette_widget import search
from tests.tables import listen
from tests.thrown import thrown_game


def outbox(*gestures):
    return {"client": "page", "items": [g | {"seq": seq} for seq, g in enumerate(gestures, 1)]}


def write(**traits):
    return {"type": "write", "traits": traits}


def repeat(widget, message):
    widget._handle_custom_msg(message, [])


@pytest.fixture(params=["Replay", "Explore"])
def stepper(request):
    if request.param == "Replay":
        return sp.Replay(thrown_game())
    return sp.Explore(search.trace(search.breadth_first, search.Problem(sp.deal(1)), max_states=99))


@pytest.mark.parametrize("echoes", [0, 1], ids=["as in ipywidgets 7", "as in ipywidgets 8"])
def test_a_step_is_acknowledged_and_comes_back_only_as_the_echo(stepper, echoes, monkeypatch):
    monkeypatch.setattr("ipywidgets.widgets.widget.JUPYTER_WIDGETS_ECHO", bool(echoes))
    sent = listen(stepper)
    stepper.set_state({"step": 3, "_outbox": outbox(write(step=3))})
    steps = [(m["method"], m["state"]["step"]) for m in sent if "step" in m["state"]]
    assert (stepper.step, stepper._acks, steps) == (3, {"page": 1}, [("echo_update", 3)] * echoes)


def test_a_repeated_step_is_taken_once_and_not_sent_back(stepper):
    sent = listen(stepper)
    repeat(stepper, outbox(write(step=3)))
    assert (stepper.step, sent[-1]["state"]["_acks"]) == (3, {"page": 1})
    assert [message for message in sent if "step" in message["state"]] == []
    stepper.step = 5
    repeat(stepper, outbox(write(step=3)))
    assert stepper.step == 5


def test_a_link_in_the_page_has_the_last_word(stepper):
    stepper.set_state({"step": 4, "_outbox": outbox(write(step=3))})
    assert stepper.step == 4


def test_a_write_that_was_overtaken_does_not_undo_the_move_after_it():
    replay = sp.Replay(thrown_game())
    message = outbox(write(step=2), {"type": "deal", "node": 2})
    repeat(replay, message)
    replay.set_state({"step": 2, "_outbox": message})
    assert replay.position == thrown_game()[2].after("deal")


@pytest.mark.parametrize("make", [sp.Replay, sp.Play])
def test_an_answer_is_repeated_until_the_page_stops_asking(make):
    widget = make(thrown_game())
    sent = listen(widget)
    message = outbox({"type": "click", "node": 0, "card": 99})
    widget.set_state({"_outbox": message})
    repeat(widget, message)
    widget.set_state({"_outbox": outbox()})
    repeat(widget, outbox())
    first, second = (each["content"] for each in sent if each["method"] == "custom")
    assert first == second
    assert (first["client"], first["seq"]) == ("page", 1)
    assert first["trouble"]["message"] == "a card must be at most 51, not 99"
    widget.close()


@pytest.mark.slow
@pytest.mark.parametrize("name", ["Play", "Replay", "Explore"])
def test_any_widget_can_be_the_first_to_be_imported(name):
    subprocess.run([sys.executable, "-c", f"from spiderette_widget import {name}"], check=True)

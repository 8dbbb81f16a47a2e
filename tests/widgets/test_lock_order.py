"""A thread that holds some other lock must never wait for ours."""

import gc
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor

import pytest

import spiderette_widget as sp
from spiderette_widget import search
from spiderette_widget.caching import cached_property
from spiderette_widget.game.lock import LOCK

WIDGETS = {
    "Play": lambda: sp.Play(sp.Game(deal=1)),
    "Replay": lambda: sp.Replay(sp.deal(1)),
    "Explore": lambda: sp.Explore(search.trace(search.astar, search.small_problems()[0])),
}


@pytest.mark.parametrize("name", WIDGETS)
def test_a_closed_widget_is_collected_while_another_thread_has_the_lock(name):
    widget = WIDGETS[name]()
    widget.close()
    widget.itself, reference = widget, weakref.ref(widget)
    with ThreadPoolExecutor(1) as pool, LOCK:
        gc.disable()
        try:
            del widget
            pool.submit(gc.collect).result(timeout=30)
        finally:
            gc.enable()
    assert reference() is None


def test_a_cached_value_does_not_wait_for_that_of_another_object():
    meeting = threading.Barrier(2, timeout=30)

    class Guest:
        @cached_property
        def place(self):
            return meeting.wait()

    guests = Guest(), Guest()
    with ThreadPoolExecutor(2) as pool:
        places = list(pool.map(lambda guest: guest.place, guests))
    assert sorted(places) == [0, 1]
    assert [guest.place for guest in guests] == places

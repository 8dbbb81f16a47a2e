"""The one way to do work later or in the background.

Long work is a generator of `Slices`. It does a little, and yields the seconds to wait before it
goes on. So the same code runs in the caller, on a thread or on an event loop, and to cancel it is
simply not to resume it.
"""

import signal
import sys
import threading
import time
from collections.abc import Callable, Generator
from typing import TypeVar

Answer = TypeVar("Answer")
Slices = Generator[float, None, Answer]

HAS_THREADS = sys.platform not in ("emscripten", "wasi")

_SPELL_SECONDS, _REST_SECONDS = 0.1, 0.005
_rest_ends = _slice_ended = 0.0


def complete(work: Slices[Answer], between: Callable[[], object] = lambda: None) -> Answer:
    """Do the work here and now, and call `between` after each slice."""
    try:
        while True:
            if pause := next(work):
                time.sleep(pause)
            between()
    except StopIteration as end:
        return end.value  # type: ignore[no-any-return]


def in_background(work: Slices[object], stop: threading.Event) -> None:
    """Do the work until `stop` is set: on a thread, or on the event loop where there are none."""
    if HAS_THREADS:
        thread = threading.Thread(
            target=_run, args=(work, stop), name="spiderette-job", daemon=True
        )
        uninterrupted(thread.start)
    else:
        _resume_later(0, work, stop)


def uninterrupted(action: Callable[[], object]) -> None:
    """Hold Ctrl+C back for a moment. Inside `threading` it can leave a lock taken for ever."""
    handler, held = signal.getsignal(signal.SIGINT), []
    if not callable(handler) or threading.current_thread() is not threading.main_thread():
        action()
        return
    try:
        signal.signal(signal.SIGINT, lambda *interrupt: held.append(interrupt))
        action()
    finally:
        signal.signal(signal.SIGINT, handler)
        if held:
            handler(*held[0])


def _run(work: Slices[object], stop: threading.Event) -> None:
    pause: float | None = 0
    while pause is not None and not stop.wait(min(pause, threading.TIMEOUT_MAX)):
        pause = next(work, None)


def _resume_later(pause: float, work: Slices[object], stop: threading.Event) -> None:
    """A busy browser worker takes one message between two slices, and JupyterLite answers each that
    it sends. Stop would wait behind ever more answers, so after a spell all work rests together.
    """
    import asyncio

    loop = asyncio.get_running_loop()

    def wake() -> None:
        global _rest_ends
        if (now := loop.time()) > _slice_ended + _SPELL_SECONDS:
            _rest_ends = now  # It has been idle, so a new spell begins.
        elif now > _rest_ends + _SPELL_SECONDS:
            _rest_ends = now + _REST_SECONDS
        if now < _rest_ends:
            loop.call_later(_rest_ends - now, resume)
        else:
            resume()

    def resume() -> None:
        global _slice_ended
        pause = None if stop.is_set() else next(work, None)
        _slice_ended = loop.time()
        if pause is not None:
            _resume_later(pause, work, stop)

    loop.call_later(pause, wake)

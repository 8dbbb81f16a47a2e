"""Stopping a student's code, even code that never calls ours."""

import math
import sys
import threading
import time
from collections.abc import Callable
from pathlib import Path
from types import FrameType
from typing import Any, TypeVar

from ..game import scheduler
from .waits import waits_for_ever, waking

T = TypeVar("T")

_REPEAT_SECONDS = 0.02
_PACKAGE = str(Path(__file__).parents[1])


class OverBudget(BaseException):
    """Raised into an algorithm to stop it. `except Exception` does not catch it."""


def within(seconds: float, work: Callable[[], T]) -> T:
    """Call `work` on this thread, and raise `OverBudget` inside it once the time is up.

    It is raised again until the work ends, in case a bare `except` took the first. A wait is cut
    short too, but not one long computation in C.
    """
    if seconds == math.inf:
        return work()
    try:
        return (_interrupted if scheduler.HAS_THREADS else _watched)(seconds, work)
    except OverBudget as stop:
        # One that was still pending when Ctrl+C came would otherwise take its place.
        earlier = stop.__context__
        while isinstance(earlier, OverBudget):
            earlier = earlier.__context__
        if isinstance(earlier, KeyboardInterrupt):
            raise earlier from None
        raise


def _interrupted(seconds: float, work: Callable[[], T]) -> T:
    """Signals reach only the main thread, so background work asks the interpreter to raise."""
    import ctypes

    interrupt = ctypes.pythonapi.PyThreadState_SetAsyncExc
    thread, error = threading.get_ident(), ctypes.py_object(OverBudget)
    address = ctypes.c_ulong(thread)
    armed, ended = False, threading.Event()

    def alarm() -> scheduler.Slices[None]:
        yield seconds
        while True:
            if armed:
                interrupt(address, error)
            yield _REPEAT_SECONDS
            if armed:  # Code that runs has taken it by now, so this may be waiting.
                wake(thread)
                yield _REPEAT_SECONDS

    with waking() as wake:
        try:
            scheduler.in_background(alarm(), ended)
            armed = True
            return work()
        finally:
            # No call comes before this store, so the interpreter cannot raise ahead of it.
            armed = False
            ended.set()


def _watched(seconds: float, work: Callable[[], T]) -> T:
    """The work never lets an event loop run, so each call reads the clock, and each line that is
    not ours. Our own loops all make calls, and to watch their lines would be slow.
    """
    due, tracer, profiler = time.perf_counter() + seconds, sys.gettrace(), sys.getprofile()

    def watch(frame: FrameType, event: str, argument: object) -> Any:
        nonlocal due
        if time.perf_counter() < due:
            if frame.f_code.co_filename.startswith(_PACKAGE):
                return None
            # Before its first line, a frame would be missing from the traceback.
            if event == "call" or not waits_for_ever(frame):
                return watch
        due = time.perf_counter() + _REPEAT_SECONDS
        # Python drops a tracer that raises, so the next call or return puts it back.
        sys.setprofile(lambda *_: sys.settrace(watch))
        raise OverBudget

    try:
        sys.settrace(watch)
        return work()
    finally:
        sys.setprofile(profiler)
        sys.settrace(tracer)


def stretched(seconds: float) -> float:
    """A time limit that was chosen for Python outside a browser, as it suits this platform."""
    return seconds * 5 if sys.platform == "emscripten" else seconds

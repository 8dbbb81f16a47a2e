"""Waking a thread that waits, since an exception reaches it only while it runs Python."""

import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from types import FrameType

_WAIT = threading.Condition.wait.__code__
"""Where `queue.Queue`, `Event` and `Semaphore` all wait."""


@contextmanager
def waking() -> Iterator[Callable[[int], None]]:
    """Gives a function, for another thread to call, that ends a wait of this one.

    A signal ends any wait, a sleep too, but only on the main thread and not on Windows.
    """
    if threading.current_thread() is not threading.main_thread() or sys.platform == "win32":
        yield _notify
        return
    # SIGURG is ignored by default, so one that comes too late does no harm.
    previous = signal.signal(signal.SIGURG, _on_signal)
    try:
        yield lambda thread: signal.pthread_kill(thread, signal.SIGURG)
    finally:
        signal.signal(signal.SIGURG, previous or signal.SIG_DFL)


def _on_signal(number: int, frame: FrameType | None) -> None:
    """To run any Python at all is enough: the pending exception is raised in here."""


def _notify(thread: int) -> None:
    frame = sys._current_frames().get(thread)
    if frame is not None and frame.f_code is _WAIT:
        with suppress(KeyError, RuntimeError):  # It has yet to wait, or has just been woken.
            frame.f_locals["waiter"].release()


def was_woken(stop: BaseException) -> bool:
    """Whether an exception reached its thread by way of the signal."""
    frames = traceback.walk_tb(stop.__traceback__)
    return any(frame.f_code is _on_signal.__code__ for frame, _ in frames)


def waits_for_ever(frame: FrameType) -> bool:
    """Where there are no threads, nothing can end a wait that has no timeout."""
    return frame.f_code is _WAIT and frame.f_locals["timeout"] is None

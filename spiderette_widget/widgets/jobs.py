"""Searches that run off the message thread, so that a widget never waits for one."""

import threading
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import TypeVar

Answer = TypeVar("Answer")
Value = TypeVar("Value")


class Job:
    """One piece of background work at a time. Starting another cancels it and drops its answer.

    `guard` gives the lock that protects the widget's state. Call `start` and `cancel` under it:
    answers are delivered under it too, so none can arrive once it has been cancelled.
    """

    def __init__(self, guard: Callable[[], AbstractContextManager[object]]) -> None:
        self._guard = guard
        self._cancel: threading.Event | None = None

    @property
    def is_running(self) -> bool:
        return self._cancel is not None

    def start(
        self,
        work: Callable[[threading.Event], Answer],
        on_answer: Callable[[Answer], object],
        on_error: Callable[[Exception], object],
    ) -> None:
        """Call `work` on a thread, with an event that is set when it should give up."""
        self.cancel()
        cancel = self._cancel = threading.Event()

        def deliver(report: Callable[[Value], object], value: Value) -> None:
            with self._guard():
                if not cancel.is_set():
                    self._cancel = None
                    report(value)

        def run() -> None:
            try:
                answer = work(cancel)
            except Exception as error:
                deliver(on_error, error)
            else:
                deliver(on_answer, answer)

        threading.Thread(target=run, name="spiderette-job", daemon=True).start()

    def cancel(self) -> None:
        if self._cancel:
            self._cancel.set()
            self._cancel = None

"""Background work whose news is delivered under the lock."""

import threading
from collections.abc import Callable
from typing import Any

from .lock import LOCK
from .scheduler import Answer, Slices, in_background, uninterrupted

Post = Callable[[Callable[[Any], object], Any], None]


class Job:
    """One piece of background work at a time. Starting another cancels it.

    Use it under the lock. The slices run outside the lock and their news is delivered under it,
    so none can arrive once the work has been cancelled.
    """

    def __init__(self) -> None:
        self._stop = threading.Event()
        self._stop.set()

    @property
    def is_running(self) -> bool:
        return not self._stop.is_set()

    def start(
        self,
        work: Callable[[Post], Slices[Answer]],
        on_answer: Callable[[Answer], object],
        on_error: Callable[[Exception], object],
    ) -> None:
        """`work` is given `post`, and reports its progress as `post(listener, news)`."""
        self.cancel()
        stop = threading.Event()

        def post(listener: Callable[[Any], object], news: object, *, last: bool = False) -> None:
            with LOCK:
                if not stop.is_set():
                    if last:
                        stop.set()
                    listener(news)

        def run() -> Slices[None]:
            try:
                answer = yield from work(post)
            except Exception as error:
                post(on_error, error, last=True)
            else:
                post(on_answer, answer, last=True)

        try:
            self._stop = stop
            in_background(run(), stop)
        except BaseException:  # Otherwise work that never began would count as running.
            self.cancel()
            raise

    def after(self, seconds: float, action: Callable[[], object]) -> None:
        def wait(_: Post) -> Slices[None]:
            yield seconds

        self.start(wait, lambda _: action(), lambda _: None)

    def cancel(self) -> None:
        if self.is_running:
            uninterrupted(self._stop.set)

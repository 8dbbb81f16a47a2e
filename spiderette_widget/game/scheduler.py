"""The one lock, and the one way to do work later or in the background.

Long work is a generator of `Slices`. It does a little, and yields the seconds to wait before it
goes on. So the same code runs in the caller, on a thread or on an event loop, and to cancel it is
simply not to resume it.
"""

import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Generator
from typing import Any, TypeVar

Answer = TypeVar("Answer")
Slices = Generator[float, None, Answer]
Post = Callable[[Callable[[Any], object], Any], None]

HAS_THREADS = sys.platform not in ("emscripten", "wasi")

LOCK = threading.RLock()
"""Guards every game and widget. Observers can tie any two, so two locks would have no order."""

if hasattr(os, "register_at_fork"):  # The thread that holds it does not live on in a child.
    os.register_at_fork(after_in_child=LOCK._at_fork_reinit)  # type: ignore[attr-defined]

_GAP_SECONDS = 0.05
_BURST = 12
_SPELL_SECONDS, _REST_SECONDS = 0.1, 0.005
_rest_ends = 0.0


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
        if (now := loop.time()) > _rest_ends + _SPELL_SECONDS:
            _rest_ends = now + _REST_SECONDS
        if now < _rest_ends:
            loop.call_later(_rest_ends - now, resume)
        else:
            resume()

    def resume() -> None:
        if not stop.is_set() and (pause := next(work, None)) is not None:
            _resume_later(pause, work, stop)

    loop.call_later(pause, wake)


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


class Pacer(Job):
    """Sends changed traits at once for a short burst, and after that twenty times a second.

    A loop in a cell makes thousands of moves a second. The page would fall far behind, and a
    Jupyter server drops the messages past its rate limit, which may include the last one.
    """

    def __init__(self, send: Callable[[list[str]], None]) -> None:
        super().__init__()
        self._send = send
        self._unsent: set[str] = set()
        self._paid_until = 0.0

    def tell(self, trait: str) -> None:
        """A trait has changed. It is sent now or shortly."""
        self._unsent.add(trait)
        if self.is_running:
            return
        now = time.monotonic()
        self._paid_until = max(self._paid_until, now) + _GAP_SECONDS
        if self._paid_until - now <= _BURST * _GAP_SECONDS:
            self.flush()
        else:
            self._paid_until = now + (_BURST + 1) * _GAP_SECONDS
            self.after(_GAP_SECONDS, self.flush)

    def flush(self) -> None:
        """Send the news that is being held back, if there is any."""
        self.cancel()
        traits, self._unsent = sorted(self._unsent), set()
        if traits:
            self._send(traits)

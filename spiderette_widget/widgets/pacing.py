"""A brake on news for the page, where only the latest matters."""

import threading
import time
from collections.abc import Callable

from .jobs import Job

_GAP_SECONDS = 0.05
_BURST = 12


class Pacer:
    """Sends changed traits at once for a short burst, and after that twenty times a second.

    A loop in a cell makes thousands of moves a second. The page would fall far behind, and a
    Jupyter server drops the messages past its rate limit, which may include the last one.
    """

    def __init__(self, send: Callable[[list[str]], None]) -> None:
        self._send = send
        self._unsent: set[str] = set()
        self._lock = threading.RLock()
        self._later = Job(lambda: self._lock)
        self._paid_until = 0.0

    def tell(self, trait: str) -> None:
        """A trait has changed. It is sent now or shortly, by this thread or another."""
        with self._lock:
            self._unsent.add(trait)
            if self._later.is_running:
                return
            now = time.monotonic()
            self._paid_until = max(self._paid_until, now) + _GAP_SECONDS
            if self._paid_until - now <= _BURST * _GAP_SECONDS:
                self._due()
            else:
                self._paid_until = now + (_BURST + 1) * _GAP_SECONDS
                self._later.start(lambda cancel: cancel.wait(_GAP_SECONDS), self._due, self._due)

    def _due(self, _: object = None) -> None:
        traits, self._unsent = sorted(self._unsent), set()
        self._send(traits)

    def flush(self) -> None:
        """Send the news that is being held back, if there is any."""
        with self._lock:
            if self._later.is_running:
                self._later.cancel()
                self._due()

    def close(self) -> None:
        with self._lock:
            self._later.cancel()

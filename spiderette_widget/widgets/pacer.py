"""How often a widget sends its news to the page."""

import time
from collections.abc import Callable

from ..game.jobs import Job

_GAP_SECONDS = 0.05
_BURST = 12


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

"""Sharing files with other kernels, with virus scanners and over a network."""

import errno
import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from ..game.scheduler import uninterrupted

if TYPE_CHECKING:
    from filelock import SoftFileLock

Answer = TypeVar("Answer")

_TURN_SECONDS = 1
_PAUSES = (0.01, 0.03, 0.1)
# Windows reports a file that another program has open as EACCES.
_PASSING = {
    *(errno.EACCES, errno.EPERM, errno.EBUSY, errno.EAGAIN),
    *(errno.ESTALE, errno.EIO, errno.ETIMEDOUT),
}


def with_retries(action: Callable[[], Answer]) -> Answer:
    """Try again for a moment after a fault that may pass. `action` must be safe to repeat."""
    for pause in _PAUSES:
        try:
            return action()
        except OSError as error:
            if error.errno not in _PASSING:
                raise
        time.sleep(pause)
    return action()


@contextmanager
def turn(path: Path) -> Iterator[None]:
    """Keep other kernels off a file, for the few milliseconds of one read and one write.

    The lock is a marker beside the file, because network drives often have no `flock`. One that
    stays for a second was left by a crash. If none can be made, the write itself will say why.
    """
    # Ctrl+C inside filelock could leave a lock of its own taken, and stop every other thread.
    lock = _lock(path.with_name(f".{path.name}.lock"), os.getpid())

    def acquire() -> None:
        uninterrupted(lambda: lock.acquire(_TURN_SECONDS, 0.002))

    try:
        with suppress(OSError):
            try:
                with_retries(acquire)
            except TimeoutError:
                Path(lock.lock_file).unlink(missing_ok=True)
                acquire()
        yield
    finally:
        with suppress(OSError):
            uninterrupted(lambda: lock.release(force=True))


@lru_cache(maxsize=64)
def _lock(marker: Path, process: int) -> "SoftFileLock":
    """Kept, since Python ignores a Ctrl+C that falls in the finalizer of a lock."""
    from filelock import SoftFileLock

    return SoftFileLock(marker)

"""Sharing files with other kernels, with virus scanners and over a network."""

import errno
import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

Answer = TypeVar("Answer")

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
def sole_draft(target: Path) -> Iterator[Path]:
    """An empty draft of `target`, once every other writer's draft of it has been removed.

    This takes the place of a lock. A writer makes its draft, then reads the file, and then renames
    the draft over it. If another has begun meanwhile the draft is gone, so the rename fails with
    `FileNotFoundError`, however long the writer has stalled. Nobody waits, even after a crash.
    """
    drafts = target.with_name(f".{target.name}.drafts")
    draft = drafts / secrets.token_hex(6)

    def begin() -> None:
        drafts.mkdir(exist_ok=True)
        draft.touch()
        for other in drafts.iterdir():
            # NFS gives a name with a dot to a removed file that is still open.
            if other != draft and not other.name.startswith("."):
                other.unlink(missing_ok=True)

    try:
        with_retries(begin)
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink(missing_ok=True)
            drafts.rmdir()

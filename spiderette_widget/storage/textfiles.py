"""Reading text as editors really save it, and writing it so that a kill damages nothing."""

import errno
import json
import os
import re
import secrets
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ..errors import OptionError, SaveFileError, brief
from .file_problems import in_file, problem
from .sharing import sole_draft, with_retries

MAX_BYTES = 20_000_000
"""The largest file that is read by default. The longest game fits, even in UTF-16."""

PathLike = str | os.PathLike[str]

_MOST_TRIES = 12
_REASONS = {
    errno.ENOSPC: "disk_full",
    errno.EDQUOT: "disk_full",
    errno.EROFS: "read_only",
    errno.EACCES: "read_only",
    errno.EPERM: "read_only",
    errno.EBUSY: "busy",
}


def as_path(path: PathLike) -> Path:
    if not isinstance(path, str | os.PathLike):
        raise TypeError(f"a path is text or a Path, not {brief(path)}")
    text = os.fsdecode(path)
    if not text or "\0" in text:
        raise OptionError(f"{brief(text)} is not a path")
    if isinstance(path, Path) and not text.startswith("~"):
        return path
    # Unlike Path.expanduser, this leaves a name such as "~draft.json" alone.
    return Path(os.path.expanduser(text))  # noqa: PTH111


def decode(data: bytes | str, *, limit: int = MAX_BYTES) -> str:
    """The text of UTF-8, UTF-16 or UTF-32, with plain line ends and no byte-order mark.

    A byte of another code page becomes U+FFFD: harmless in a comment, and named by the parser
    anywhere else.
    """
    if len(data) > limit:
        raise problem("too_large", megabytes=limit // 10**6)
    text = data if isinstance(data, str) else data.decode(json.detect_encoding(data), "replace")
    if "\0" in text:
        raise problem("not_text")
    # Ctrl+Z ends a file that was typed or joined at a Windows prompt.
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: PathLike, *, limit: int = MAX_BYTES) -> str:
    """The decoded text of a user's file. Any failure is a `SaveFileError` that names the file."""
    source = as_path(path)
    with reading(source):
        return decode(_read_bytes(source, limit), limit=limit)


def read_log(path: Path, *, limit: int = MAX_BYTES) -> list[str]:
    """The lines of a log, and none if there is no such file yet.

    A power cut leaves a run of NUL bytes, which ends a line. The other NUL bytes are the padding
    of UTF-16 or UTF-32: a log is ASCII, and goes on in UTF-8 after an editor has saved it so.
    """
    with reading(path), suppress(FileNotFoundError):
        data = re.sub(rb"\0\0\0\0+\n?", b"\n", _read_bytes(path, limit)).replace(b"\0", b"")
        return decode(data.lstrip(b"\xff\xfe"), limit=limit).split("\n")
    return []


def _read_bytes(path: Path, limit: int) -> bytes:
    def read() -> bytes:
        with path.open("rb", buffering=0) as file:
            # In pieces, as one call would first set aside memory for the whole limit.
            data = bytearray()
            while len(data) <= limit and (piece := file.read(1 << 16)):
                data += piece
            return bytes(data)

    if len(data := with_retries(read)) > limit:
        raise problem("too_large", megabytes=limit // 10**6)
    return data


def write_text(path: PathLike, text: str | bytes) -> None:
    """Replace a file in one step, so that it holds either all the old text or all the new."""
    given = as_path(path)
    with writing(given):
        target = Path(os.path.realpath(given))
        draft = target.with_name(f".spiderette-{secrets.token_hex(6)}.tmp")
        try:
            _check_writable(target, given)
            with_retries(draft.touch)
            _publish(draft, text, target, given)
        finally:
            with suppress(OSError):
                draft.unlink()


def update_text(path: Path, new_text: Callable[[], str | None]) -> None:
    """Replace a file that other kernels write too, with a text that depends on what it holds.

    `new_text` reads the file, and gives None to leave it alone. It is asked again if another
    kernel may have written since, so nothing that it has not seen is ever overwritten.
    """
    with writing(path):
        target = Path(os.path.realpath(path))
        _check_writable(target, path)
        for tries in range(_MOST_TRIES):
            with (
                suppress(FileNotFoundError, FileExistsError),  # Another writer has cut in.
                _held_by_another(path),
                sole_draft(target) as draft,
            ):
                if (text := new_text()) is not None:
                    _publish(draft, text, target, path)
                return
            if not target.parent.is_dir():
                raise FileNotFoundError(errno.ENOENT, "")
            time.sleep(secrets.randbelow(min(2 << tries, 250)) / 1000)
    raise problem("busy", file=str(path))


def _check_writable(target: Path, name: Path) -> None:
    if with_retries(lambda: target.exists() and not target.is_file()):
        raise problem("unwritable", cause="it is a folder or a device", file=str(name))
    for each in (target, target.parent):
        if with_retries(each.exists) and not os.access(each, os.W_OK):
            raise problem("read_only", file=str(name))


def _publish(draft: Path, text: str | bytes, target: Path, name: Path) -> None:
    def fill() -> None:
        with draft.open("r+b") as file:  # This mode cannot bring a removed draft back.
            file.write(text.encode() if isinstance(text, str) else text)
            file.flush()
            os.fsync(file.fileno())

    with_retries(fill)
    with suppress(OSError):
        shutil.copymode(target, draft)
    with _held_by_another(name):
        with_retries(lambda: draft.replace(target))


def append_line(path: Path, line: str) -> None:
    """Add a line to a log. One that a kill cut short is left on a line of its own.

    It is for one writer, since appending is not atomic on NFS or Windows. After a fault the line
    may be there twice.
    """

    def append() -> None:
        with path.open("a+b") as file:
            file.seek(max(0, file.seek(0, os.SEEK_END) - 1))
            gap = b"" if file.read(1) in (b"", b"\n") else b"\n"
            file.write(gap + line.encode() + b"\n")

    with writing(path), _held_by_another(path):
        with_retries(append)


@contextmanager
def _held_by_another(path: Path) -> Iterator[None]:
    """Windows denies access to a file that may be written, while another program has it open."""
    try:
        yield
    except PermissionError:
        if os.access(path if path.exists() else path.parent, os.W_OK):
            raise problem("busy", file=str(path)) from None
        raise


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Turn a failure to read or to understand `path` into an error that names it."""
    try:
        yield
    except FileNotFoundError:
        raise problem("missing", file=str(path)) from None
    except OSError as error:
        raise problem("unreadable", cause=error.strerror or "", file=str(path)) from None
    except SaveFileError as error:
        raise in_file(error, path) from None


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turn a failure to write `path` into an error that names it."""
    try:
        yield
    except OSError as error:
        cause = "its folder does not exist" if error.errno == errno.ENOENT else error.strerror
        reason = _REASONS.get(error.errno or 0, "unwritable")
        raise problem(reason, cause=cause or str(error), file=str(path)) from None

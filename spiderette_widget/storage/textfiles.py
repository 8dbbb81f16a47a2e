"""Reading text as editors really save it, and writing it so that a kill damages nothing."""

import errno
import json
import os
import re
import secrets
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path

from ..errors import OptionError, SaveFileError, brief
from .file_problems import in_file, problem
from .sharing import turn, with_retries

MAX_BYTES = 20_000_000
"""The largest file that is read by default. The longest game fits, even in UTF-16."""

PathLike = str | os.PathLike[str]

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
    """The lines of a log that `append_line` keeps, and none if there is no such file yet.

    A power cut leaves a run of NUL bytes, which ends a line. The other NUL bytes are the padding
    of UTF-16 or UTF-32: a log is ASCII, and goes on in UTF-8 after an editor has saved it so.
    """
    with reading(path), suppress(FileNotFoundError):
        data = re.sub(rb"\0\0\0\0+\n?", b"\n", _read_bytes(path, limit)).replace(b"\0", b"")
        return decode(data.lstrip(b"\xff\xfe"), limit=limit).split("\n")
    return []


def _read_bytes(path: Path, limit: int) -> bytes:
    def read() -> bytes:
        with path.open("rb") as file:
            # In pieces, as one call would first set aside memory for the whole limit.
            data = bytearray()
            while len(data) <= limit and (piece := file.read(1 << 18)):
                data += piece
            return bytes(data)

    if len(data := with_retries(read)) > limit:
        raise problem("too_large", megabytes=limit // 10**6)
    return data


def write_text(path: PathLike, text: str, *, only_if: Callable[[], bool] | None = None) -> bool:
    """Replace a file in one step, so that it holds either all the old text or all the new.

    `only_if` is asked at the last moment, while no other kernel can write, and may call it off.
    """
    given = as_path(path)
    with writing(given):
        target = Path(os.path.realpath(given))
        draft = target.with_name(f".spiderette-{secrets.token_hex(6)}.tmp")
        try:
            with_retries(lambda: _write_draft(draft, text, target, str(given)))
            with turn(target) if only_if else nullcontext(), _held_by_another(given):
                if only_if and not only_if():
                    return False
                with_retries(lambda: draft.replace(target))
                return True
        finally:
            with suppress(OSError):
                draft.unlink()


def _write_draft(draft: Path, text: str, target: Path, name: str) -> None:
    if target.exists() and not target.is_file():
        raise problem("unwritable", cause="it is a folder or a device", file=name)
    if any(each.exists() and not os.access(each, os.W_OK) for each in (target, target.parent)):
        raise problem("read_only", file=name)
    with draft.open("wb") as file:
        file.write(text.encode())
        file.flush()
        os.fsync(file.fileno())
    with suppress(OSError):
        shutil.copymode(target, draft)


def append_line(path: Path, line: str) -> None:
    """Add a line to a log. One that a kill cut short is left on a line of its own.

    It takes a turn, since appending is not atomic on NFS or Windows. After a fault the line may
    be there twice.
    """

    def append() -> None:
        with path.open("a+b") as file:
            file.seek(max(0, file.seek(0, os.SEEK_END) - 1))
            gap = b"" if file.read(1) in (b"", b"\n") else b"\n"
            file.write(gap + line.encode() + b"\n")

    with writing(path), turn(path), _held_by_another(path):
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

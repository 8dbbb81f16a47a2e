"""Where in a student's own code a search went wrong, in words."""

import ast
import linecache
import re
import traceback
from collections import Counter
from itertools import takewhile
from pathlib import Path
from traceback import FrameSummary
from types import CodeType

from .waits import was_woken

_PACKAGE = Path(__file__).parents[1]
_STANDARD = Path(traceback.__file__).parent  # in a browser, a zip file
_BLAME = re.compile(r"from \S+, line \d+")
_WAITS = re.compile(r"\b(get|sleep|acquire|wait|join|input|recv|read)\(")


def describe(error: BaseException) -> str:
    """An exception, with the last line of the user's own code that it passed through."""
    lines = traceback.TracebackException.from_exception(error, limit=0).format_exception_only()
    words = " ".join(next(line for line in lines if not line.startswith(" ")).split())[:300]
    frames = [frame for frame in own_frames(error) if not frame.filename.endswith("functools.py")]
    if source := next(filter(_BLAME.fullmatch, getattr(error, "__notes__", ())), None):
        return f"raised {words} ({source})"
    if not frames:
        return f"raised {words}{_hint_at_ties(words, error)}"
    if isinstance(error, RecursionError):
        places = Counter((frame.filename, frame.lineno) for frame in frames)
        frame = max(frames, key=lambda frame: places[frame.filename, frame.lineno])
        return f"raised {words} ({place(frame)}). Does the recursion ever end?"
    return f"raised {words} ({place(frames[-1])}){_hint_at_ties(words, error)}"


def blame(error: BaseException, code: CodeType) -> None:
    """Lay an error at the door of a function that has already returned, if it is the user's."""
    if not Path(code.co_filename).is_relative_to(_PACKAGE):
        error.add_note(f"from {code.co_name}, line {code.co_firstlineno}")


def describe_stall(stop: BaseException) -> str:
    """What the code was doing when `stop` was raised into it, for code that made no progress."""
    frames = own_frames(stop)
    if not frames:
        return ""
    inner = [frame for frame in _frames(stop) if not _is_within(frame, _PACKAGE)][-1]
    in_threading = Path(inner.filename).name == "threading.py" and inner.name == "wait"
    if in_threading or (was_woken(stop) and _WAITS.search(inner.line or "")):
        queues = any(Path(frame.filename).name == "queue.py" for frame in _frames(stop))
        hint = ". A queue's get() waits for ever once it is empty: loop while not frontier.empty()"
        return f"it was waiting ({place(frames[-1])}){hint * queues}"
    loop = next(filter(None, map(_loop_around, reversed(frames))), None)
    if loop is None:
        return f"it seems to be in an endless loop, or one slow call ({place(frames[-1])})"
    return f"it seems to be in an endless loop ({place(loop)})"


def describe_circling(stop: BaseException) -> str:
    """The same, for a search that went on expanding and found nothing new."""
    frames = own_frames(stop)
    loop = next(filter(None, map(_loop_around, reversed(frames))), None)
    where = f" ({place(loop or frames[-1])})" if frames else ""
    return f"it expands the same states again and again, in what seems an endless loop{where}"


def own_frames(error: BaseException) -> list[FrameSummary]:
    """The user's frames, outermost first. A library's count only if there is no other."""
    frames = [frame for frame in _frames(error) if not _is_within(frame, _PACKAGE)]
    return [frame for frame in frames if not _is_library(frame)] or frames


def place(frame: FrameSummary) -> str:
    code = f": {frame.line[:120]}" if frame.line else ""
    return f"in {frame.name}, line {frame.lineno}{code}"


def _frames(error: BaseException) -> list[FrameSummary]:
    """Down to the compiled solver or coach, since a line of their runtime tells a user nothing."""
    frames = traceback.extract_tb(error.__traceback__)
    return list(takewhile(lambda frame: "wasmtime" not in Path(frame.filename).parts, frames))


def _is_within(frame: FrameSummary, folder: Path) -> bool:
    return Path(frame.filename).is_relative_to(folder)


def _is_library(frame: FrameSummary) -> bool:
    # A dataclass or a named tuple compiles its methods from a string.
    generated = frame.filename == "<string>" and frame.name.startswith("__")
    installed = not {"site-packages", "dist-packages"}.isdisjoint(Path(frame.filename).parts)
    standard = _is_within(frame, _STANDARD)
    return generated or installed or standard or frame.filename.startswith("<frozen")


def _loop_around(frame: FrameSummary) -> FrameSummary | None:
    """The innermost `while` that holds a frame's line, in the frame's own function."""
    if frame.name.startswith("<") and frame.name != "<module>":  # A comprehension or a lambda.
        return None
    try:
        tree = ast.parse("".join(linecache.getlines(frame.filename)))
    except SyntaxError:
        return None
    around = [
        node
        for node in ast.walk(tree)  # Outer nodes come first.
        if isinstance(node, ast.While | ast.FunctionDef)
        and node.lineno <= (frame.lineno or 0) <= (node.end_lineno or 0)
    ]
    if around and isinstance(around[-1], ast.While):
        return FrameSummary(frame.filename, around[-1].lineno, frame.name)
    return None


def _hint_at_ties(words: str, error: BaseException) -> str:
    """Tuples of equal priority are ordered by what comes next in them, which may have no order."""
    kinds = re.match(r"TypeError: '<' not supported between instances of (\S+) and (\S+)", words)
    in_heap = any("heap" in (frame.line or "") for frame in _frames(error)[-1:])
    if kinds is None or (kinds[1] != kinds[2] and not in_heap):
        return ""
    return (
        ". If two priorities tied, break the tie with a counter: push (priority, next(counter), "
        "node), where counter = itertools.count(), or use search.PriorityQueue().push(node, number)"
    )

"""Exercises that check themselves. They stop no student's notebook, and fail under nbgrader."""

import dis
import inspect
import linecache
import os
import sys
import traceback
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from math import inf
from types import CodeType, FrameType
from typing import Any, NamedTuple

from ...errors import brief, check_seconds
from ...time_limits import OverBudget, stretched, within
from ...time_limits.faults import describe, describe_stall

_NOT_DONE, _NOT_RIGHT = "Not done yet.", "✗ Not right yet:"


class _Failure(NamedTuple):
    words: str
    shown: object = None
    """A report or a picture to show under the words."""


class CheckFailed(AssertionError):
    """What nbgrader sees of a check that did not pass."""

    def _render_traceback_(self) -> list[str]:
        """IPython shows this in place of a traceback, which would only point into this file."""
        return [f"No points. {self}"]


def exercise(
    *answers: object, max_seconds: float | None = 60
) -> Callable[[Callable[[], object]], None]:
    """Decorate a function of assertions about some answers, to run it at once and say how it went.

    It is not run while an answer is `...`, or is a function that still returns or assigns `...`.
    An assertion's message is shown as a cell's value would be, so it can be a report or a picture.
    Nothing is raised, except while nbgrader marks or validates the notebook.
    A check may `yield` points as it goes. If it then fails, nbgrader gives those points.
    """
    seconds = stretched(check_seconds("max_seconds", max_seconds))

    def run(check: Callable[[], object]) -> None:
        earned: list[float] = []
        failure = _unfinished(answers) or _attempt(partial(_run, check, earned), answers, seconds)
        if failure is None:
            print("✓ Correct.")
            return
        print(failure.words)
        if failure.shown is not None:
            from IPython.display import display

            display(failure.shown)  # type: ignore[no-untyped-call]
        if points := sum(earned):
            print(f"So far this earns {points:g} point{'s' * (points != 1)}.")
        if os.environ.get("NBGRADER_EXECUTION") and not (points and _award(points)):
            raise CheckFailed(" ".join(str(part) for part in failure if part is not None))

    if len(answers) == 1 and callable(only := answers[0]) and _decorates(sys._getframe(1), only):
        answers = ()
        run(only)
    return run


def _decorates(caller: FrameType, function: object) -> bool:
    """Whether the call is a bare `@exercise`. An answer, too, may be a function of no arguments."""
    code = _code_of(function)
    if code is None or code.co_name == "<lambda>":
        return False
    # A decorated function starts on the line of its decorator.
    return code in caller.f_code.co_consts and caller.f_lineno == code.co_firstlineno


def _unfinished(answers: Sequence[object]) -> _Failure | None:
    places = [place for code in _codes(answers) for place in _blanks(code)]
    if not places and not any(answer is ... for answer in answers):
        return None
    advice = f"{_NOT_DONE} Fill in each ... above, and run both cells again."
    return _Failure("\n  ".join([advice, *dict.fromkeys(places)]))


def _attempt(
    check: Callable[[], object], answers: Sequence[object], seconds: float
) -> _Failure | None:
    try:
        within(seconds, check)
    except AssertionError as error:
        *_, (frame, _) = traceback.walk_tb(error.__traceback__)
        if not error.args or frame.f_code in _codes(answers):  # The student's own assertion.
            return _Failure(f"{_NOT_RIGHT} it {describe(error)}")
        message = error.args[0]
        if isinstance(message, str):
            return _Failure(f"{_NOT_RIGHT} {message}")
        return _Failure(_NOT_RIGHT, message)
    except OverBudget as stop:
        stall = describe_stall(stop) or "does every loop end?"
        return _Failure(f"{_NOT_RIGHT} still running after {seconds:g} s: {stall}")
    except NotImplementedError as error:  # What nbgrader leaves in place of a solution.
        return _Failure(f"{_NOT_DONE} It {describe(error)}")
    except (Exception, SystemExit) as error:
        return _Failure(f"{_NOT_RIGHT} it {describe(error)}")
    return None


def _award(points: float) -> bool:
    """nbgrader reads part of a cell's points from its result, which a `def` does not have."""
    from IPython.core.getipython import get_ipython

    if (shell := get_ipython()) is None:
        return False
    # Calling the hook would show nothing in a cell that ends in ";", and so give full points.
    hook: Any = shell.displayhook
    hook.start_displayhook()
    hook.write_output_prompt()
    hook.write_format_data({"text/plain": f"{points:g}"}, {})
    hook.finish_displayhook()
    return True


def _run(check: Callable[[], object], earned: list[float]) -> None:
    """A check that returns its answer, or never runs, must not pass for want of an assertion."""
    outcome = check()
    if inspect.isawaitable(outcome) or inspect.isasyncgen(outcome):
        raise TypeError("a check must be a plain function, with no async")
    if inspect.isgenerator(outcome):
        outcome = _gather(outcome, earned)
    if outcome is not None and not outcome:
        raise AssertionError(f"the check returned {brief(outcome)}")


def _gather(parts: Iterator[object], earned: list[float]) -> object:
    """Keeps the points that a check yields, and gives what it returns."""
    while True:
        try:
            points = next(parts)
        except StopIteration as end:
            return end.value
        if isinstance(points, bool) or not isinstance(points, int | float) or not 0 <= points < inf:
            raise TypeError(f"a check may yield only a number of points, not {brief(points)}")
        earned.append(points)


def _code_of(answer: object) -> CodeType | None:
    code = getattr(inspect.unwrap(answer) if callable(answer) else None, "__code__", None)
    return code if isinstance(code, CodeType) else None


def _codes(answers: Sequence[object]) -> list[CodeType]:
    """The code of each answer that is a function, and of the functions within it."""
    codes = list(filter(None, map(_code_of, answers)))
    for code in codes:  # The list grows as it is read.
        codes.extend(inner for inner in code.co_consts if isinstance(inner, CodeType))
    return codes


def _blanks(code: CodeType) -> Iterator[str]:
    """Where `...` is returned or assigned. One in an index or a type is no blank."""
    for this, following in pairwise([*dis.get_instructions(code), None]):
        if this and this.argval is ...:
            use = following.opname if following and this.opname == "LOAD_CONST" else this.opname
            if use.startswith(("RETURN", "STORE")) and use != "STORE_SUBSCR":
                number = (this.positions and this.positions.lineno) or code.co_firstlineno
                line = linecache.getline(code.co_filename, number).strip()
                yield f"In {code.co_name}, line {number}" + (f": {line}" if line else "")

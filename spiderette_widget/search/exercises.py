"""Exercises that check themselves, and never stop a notebook."""

import dis
from collections.abc import Callable
from inspect import isawaitable, isgenerator
from itertools import pairwise
from types import CodeType

from ..errors import brief
from .budgets import OverBudget, within
from .traces import describe

_MOST_SECONDS = 60


def exercise(*answers: object) -> Callable[[Callable[[], object]], None]:
    """Decorate a function of assertions about some answers, to run it at once and say how it went.

    It is not run while an answer is `...`, or is a function that still returns or assigns `...`.
    An assertion's message is shown as a cell's value would be, so it can be a report or a picture.
    """

    def run(check: Callable[[], object]) -> None:
        if any(map(_is_blank, answers)):
            print("Not done yet. Fill in each ... above, and run both cells again.")
            return
        try:
            _check_outcome(within(_MOST_SECONDS, check))
        except AssertionError as failure:
            _show_failure(failure.args[0] if failure.args else describe(failure))
        except OverBudget:
            print(f"✗ Not right yet: still running after {_MOST_SECONDS} s. Does every loop end?")
        except (Exception, SystemExit) as error:
            print(f"✗ Not right yet: it {describe(error)}")
        else:
            print("✓ Correct.")

    return run


def _check_outcome(outcome: object) -> None:
    """A check that returns its answer, or never runs, must not pass for want of an assertion."""
    if isgenerator(outcome) or isawaitable(outcome):
        raise TypeError("a check must be a plain function, with no yield or async")
    if outcome is not None and not outcome:
        raise AssertionError(f"the check returned {brief(outcome)}")


def _is_blank(answer: object) -> bool:
    """`...` within an index or a type, as in `tuple[int, ...]`, is no blank."""
    code = getattr(answer, "__code__", answer)
    if not isinstance(code, CodeType):
        return answer is ...
    for this, following in pairwise([*dis.get_instructions(code), None]):
        if this and this.argval is ...:
            use = following.opname if following and this.opname == "LOAD_CONST" else this.opname
            if use.startswith(("RETURN", "STORE")):
                return True
    return any(_is_blank(inner) for inner in code.co_consts if isinstance(inner, CodeType))


def _show_failure(message: object) -> None:
    if isinstance(message, str):
        print(f"✗ Not right yet: {message}")
        return
    from IPython.display import display

    print("✗ Not right yet:")
    display(message)  # type: ignore[no-untyped-call]

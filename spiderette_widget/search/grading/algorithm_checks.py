"""Grading an algorithm by its answers and, if asked, its order. Any order of ties will do."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import inf
from typing import TYPE_CHECKING, Any, NamedTuple, NoReturn

from ...errors import OptionError, check_int
from ...render import pages
from ...render.pages import Panel, line_text, number
from ...render.text import pretty
from ...solver.verdicts import Verdict
from ..algorithms import Algorithm, astar
from ..costs import exceeds
from ..problems import (
    Searchable,
    Variant,
    as_heuristic,
    as_problems,
    caption_of,
    name_of,
    proven_bound,
)
from ..tracing.traces import DEFAULT_STATES, Trace, bound_heuristic, trace
from .orders import Order, as_order, out_of_order
from .supply import small_problems
from .traps import detour_problem, reopening_problem, toll_problem

if TYPE_CHECKING:
    from pandas import DataFrame

_MOST_TIMEOUTS = 2
_WORDS = {True: "yes", False: "no", None: "undecided"}

# The default problems beyond `small_problems()`, each with what to tell one who fails it.
_TRAPS = {
    "the problem with a cheap detour": (
        detour_problem,
        "Its moves differ in cost, so the fewest moves need not be the cheapest.",
    ),
    "the problem with tolls": (
        toll_problem,
        "Its moves differ in cost, so the first way found to a state, even to a goal, "
        "need not be the cheapest.",
    ),
    "the problem that needs reopening": (
        reopening_problem,
        "Its heuristic is admissible but not consistent, so a cheaper way to a state "
        "may turn up after that state was expanded.",
    ),
}


class Case(NamedTuple):
    """What happened on one problem. A grade of None is undecided."""

    problem: str
    legal: bool | None = None
    complete: bool | None = None
    optimal: bool | None = None
    in_order: bool | None = None
    cost: float | None = None
    cheapest: float | None = None
    expansions: int | None = None
    note: str = ""


@dataclass(frozen=True, repr=False)
class AlgorithmCheck:
    """Grades over a set of problems: False if one fails, None if a budget left one undecided.

    `legal`: nothing was raised, and each answer was None or a legal line to a goal.
    `complete`: it found a line wherever there is one, and returned None elsewhere.
    `optimal`: wherever there is a line, it found a cheapest.
    `in_order`: it expanded states in the `order` asked for, up to ties. None if none was.
    `failure` is the trace of the smallest problem that it did not pass, or None.
    """

    name: str
    legal: bool | None
    complete: bool | None
    optimal: bool | None
    in_order: bool | None
    failure: Trace | None
    _grades: tuple[str, ...]
    _cases: tuple[Case, ...]
    _reason: str

    def to_dataframe(self) -> "DataFrame":
        """A row for each problem. What is undecided or unknown is missing."""
        import pandas as pd

        kinds = dict.fromkeys(self._grades, "boolean") | {"expansions": "Int64"}
        columns = ["problem", *self._grades, "cost", "cheapest", "expansions", "note"]
        return pd.DataFrame(self._cases)[columns].astype(kinds)

    def _headline(self) -> str:
        grades = (
            f"{_spoken(grade).capitalize()}: {_WORDS[getattr(self, grade)]}."
            for grade in self._grades
        )
        which = f"these {len(self._cases):,} problems" if len(self._cases) > 1 else "this problem"
        return f"{self.name}, on {which} only. {' '.join(grades)}"

    def __bool__(self) -> NoReturn:
        raise TypeError("a report is neither true nor false: ask for .legal, .complete or .optimal")

    def __repr__(self) -> str:
        return f"<{self._headline()}>"

    def __str__(self) -> str:
        if self.failure is None:
            return f"{self._headline()}\n{self._reason}"
        start = pages.state_text(self.failure.problem.start)
        return "\n".join([self._headline(), self._reason, start])

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        pretty(printer, self, str(self))

    def _repr_html_(self) -> str:
        parts = [pages.paragraph(self._headline(), bold=True), pages.paragraph(self._reason)]
        if self.failure is not None:
            start = Panel(caption_of(self.failure.problem), self.failure.problem.start)
            parts.append(pages.panels([start]))
        rows = [
            [case.problem, *(_WORDS[getattr(case, grade)] for grade in self._grades), case.note]
            for case in self._cases
        ]
        header = ["", *map(_spoken, self._grades), "what happened"]
        table = pages.table(header, rows, left=len(header))
        return pages.page(*parts, f"<details><summary>Every problem</summary>{table}</details>")


def _spoken(grade: str) -> str:
    return grade.replace("_", " ")


def check_algorithm(
    algorithm: Algorithm,
    problems: Any = None,
    *,
    max_states: int = DEFAULT_STATES,
    max_seconds: float | None = 5,
    order: Algorithm | str | None = None,
) -> AlgorithmCheck:
    """Grade an algorithm on some problems, by default `small_problems()` and three traps.

    With an `order`, such as `search.breadth_first`, it must also expand states as that one may.
    The budgets are for each run, and after two runs out of time the rest are left undecided.
    The true answers come from A* with a proven heuristic or none, never the problem's own.
    """
    max_states = check_int("max_states", max_states, 1)
    wanted = None if order is None else as_order(order)
    grades = ("legal", "complete", "optimal", *["in_order"] * (wanted is not None))
    named = _default_problems() if problems is None else as_problems(problems)
    cases, failure, timeouts, doubt = [], None, 0, ""
    smallest = (True, True, inf, inf)
    reason = "That holds for these problems, and proves nothing of others."
    for name, problem in named.items():
        if timeouts == _MOST_TIMEOUTS:
            cases.append(Case(name, note="Not run, since others ran out of time."))
            continue
        run = trace(algorithm, problem, max_states=max_states, max_seconds=max_seconds)
        timeouts += run.stopped_by == "seconds"
        truth = _truth(problem, max(max_states, DEFAULT_STATES))
        case = _case(name, run, truth)
        if problems is None and name in _TRAPS and case.complete and not case.optimal:
            case = case._replace(note=f"{case.note} {_TRAPS[name][1]}")
        if wanted is not None:
            case = _with_order(case, wanted, algorithm, run, max_states)
        if truth._doubt:
            doubt = doubt or f" On {name}: {truth.summary}"
        cases.append(case)
        marks = [getattr(case, grade) for grade in grades]
        # Depth-first is not meant to be optimal, so a breach of the order asked for comes first.
        rank = False not in marks, case.in_order is not False, truth.stats.states, len(truth.moves)
        if not all(marks) and rank < smallest:
            which = "fails" if False in marks else "leaves undecided"
            smallest, failure = rank, run
            reason = f"The smallest that it {which} is {name}. {case.note}"
    legal, complete, optimal, in_order = map(_overall, zip(*(c[1:5] for c in cases), strict=True))
    name = name_of(algorithm)
    return AlgorithmCheck(
        name, legal, complete, optimal, in_order, failure, grades, tuple(cases), reason + doubt
    )


def _default_problems() -> dict[str, Searchable]:
    return as_problems(small_problems()) | {name: make() for name, (make, _) in _TRAPS.items()}


def _case(name: str, run: Trace, truth: Trace) -> Case:
    legal, complete, optimal, note = _grade(run, truth)
    work = run.cost, truth.cost, run.stats.expansions
    return Case(name, legal, complete, optimal, None, *work, note)


def _with_order(case: Case, order: Order, algorithm: Algorithm, run: Trace, most: int) -> Case:
    problem = run.problem
    if own := bound_heuristic(algorithm):
        problem = Variant.of(problem, as_heuristic(own, problem))
    # A run that goes round in circles may be huge, and can never be passed anyway.
    expanded = run.expanded[:most] if run.stopped_by else run.expanded
    if breach := out_of_order(order, problem, expanded, run.path):
        note = f"{case.note} It leaves the order of {order.name}. {breach}"
        return case._replace(in_order=False, note=note)
    return case._replace(in_order=case.legal or None)


def _truth(problem: Searchable, max_states: int) -> Trace:
    trusted = Variant.of(problem, proven_bound(problem))
    truth = trace(astar, trusted, max_states=max_states, max_seconds=None)
    # Our own A* is sound, so a fault here is the problem's, and no algorithm can be graded on it.
    if truth.exception is not None:
        raise truth.exception
    if truth.error:
        raise OptionError(f"the problem is at fault: on it, even {truth.summary}")
    return truth


def _overall(grades: Iterable[bool | None]) -> bool | None:
    seen = set(grades)
    return False if False in seen else None if None in seen else True


def _grade(run: Trace, truth: Trace) -> tuple[bool | None, bool | None, bool | None, str]:
    unsolvable = " This problem has no solution, so it should return None." * (
        truth.verdict == Verdict.LOST
    )
    if run.error:
        note = f"It {run.error}" + "." * (not run.error.endswith("?"))
        return False, False, False, note + unsolvable
    if run.kind == "local" and not run.stopped_by:
        return False, False, False, "It returned a state: return the list of moves that lead there."
    if run.stopped_by:
        return None, None, None, run.summary + unsolvable
    if run.cost is None:
        if Verdict.LOST in (truth.verdict, run.verdict):
            return True, True, True, f"It rightly returned None{truth._doubt or '.'}"
        if truth.cost is None:
            return True, None, None, "It returned None, and the true answer is out of reach."
        line = line_text(truth.moves) or "the empty list, since the start is a goal"
        return True, False, False, f"It returned None, but there is a line: {line}."
    found = f"Its line costs {number(run.cost)}"
    if truth.cost is None:
        return True, True, None, f"{found}, and the cheapest is out of reach."
    if exceeds(run.cost, truth.cost):
        better = line_text(truth.moves) or "the empty list"
        note = f"{found} ({line_text(run.moves)}), but {better} costs {number(truth.cost)}."
        return True, True, False, note
    return True, True, True, f"{found}, the least possible."

"""The problem that a traced algorithm is handed, in our form and in those of the textbooks."""

import inspect
import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial, wraps
from typing import Any, TypeVar

from ...errors import OptionError
from ...time_limits.faults import blame
from ..members import SUPPLIED
from ..problems import heuristic_of
from ..textbooks import (
    AIMA_FORM,
    BERKELEY_FORM,
    Successor,
    TextbookForms,
    cost_between,
    cost_of_line,
    successor_by,
)
from .contracts import check_estimate, check_successor, check_successors
from .tags import untagged
from .tapes import Tape

Checked = TypeVar("Checked")

_TEXTBOOK_NAMES = frozenset(name for name in vars(TextbookForms) if not name.startswith("_"))


class WatchedProblem:
    """Behaves as the problem does, and logs what is asked of it."""

    def __init__(self, tape: Tape) -> None:
        self._tape, self._observer, self._log = tape, tape.observer, tape.log
        self._problem = tape.log.problem
        self._forms = _WatchedForms(self, tape)
        self._check = partial(_checked, check_successor, source=self._problem.successors)
        # A member of the problem's own stays its own, unless it is part of a textbook's form.
        own = {name for name in _TEXTBOOK_NAMES if _has_own(self._problem, name)}
        for form in (AIMA_FORM, BERKELEY_FORM):
            if own.issuperset(form):
                own.difference_update(form)
        self._own = own

    def __getattr__(self, name: str) -> Any:
        problem = object.__getattribute__(self, "_problem")
        if name in _TEXTBOOK_NAMES and name not in self._own:
            return getattr(self._forms, name)
        self._observer.heuristic_was_read |= name == "h"
        member = getattr(self._tape.completed if name in SUPPLIED else problem, name)
        if not inspect.isroutine(member):
            return member
        if name == "value":  # A local search asks for it at every neighbour.
            self._observer.heuristic_was_read = True
            return vars(self).setdefault(name, lambda state: member(untagged(state)))
        return wraps(member)(lambda *given, **named: member(*map(untagged, given), **named))

    def is_goal(self, state: Any) -> Any:
        return self._problem.is_goal(untagged(state))

    @property
    def start(self) -> Any:
        self._tape.start_read()
        return self._log.start

    def successors(self, state: Any) -> Iterable[Successor]:
        return self._expand(state, self._problem.successors, False)

    def predecessors(self, state: Any) -> Iterable[Successor]:
        return self._expand(state, self._tape.completed.predecessors, True)

    def _expand(self, state: Any, source: Any, backward: bool) -> Iterable[Successor]:
        tape = self._tape
        if tape.walk:
            tape.expansions += 1
            return source(untagged(state))  # type: ignore[no-any-return]
        expansion, number = tape.expand(state, backward)
        successors = source(untagged(state))
        finished = self._log.finished_backward if backward else self._log.finished
        if type(successors) is not list and not isinstance(successors, Sequence | set):
            successors = _checked(check_successors, successors, source)
            return self._one_by_one(expansion, successors, partial(finished.add, number))
        given = tape.made(expansion, successors, self._check)
        finished.add(number)
        return given

    def _one_by_one(
        self, expansion: int, successors: Iterable[Any], finish: Callable[[], None]
    ) -> Iterator[Successor]:
        for each in successors:
            yield from self._tape.made(expansion, [each], self._check)
        finish()

    def heuristic(self, state: Any) -> float:
        self._observer.heuristic_was_read, state = True, untagged(state)
        number = None if self._observer.own_heuristic else self._log.find(state)
        if number is None or math.isnan(self._log.estimates[number]):
            heuristic = heuristic_of(self._problem)
            return _checked(
                check_estimate, heuristic(state), getattr(self._problem, "_estimate", heuristic)
            )
        return self._log.estimates[number]


def _checked(check: Callable[[Any], Checked], value: Any, source: Any) -> Checked:
    """No traceback shows which of the user's functions gave a bad value, so a note does."""
    try:
        return check(value)
    except (TypeError, OptionError) as error:
        if code := getattr(source, "__code__", None):
            blame(error, code)
        raise


def _has_own(problem: object, name: str) -> bool:
    inherited = getattr(type(problem), name, None) is getattr(TextbookForms, name)
    if inherited:
        return name != "initial" and name in vars(problem)
    return hasattr(problem, name)


class _WatchedForms(TextbookForms):
    """In aima's form, `actions` is the expansion, and each `result` then makes one state."""

    def __init__(self, watched: WatchedProblem, tape: Tape) -> None:
        self._watched, self._tape, self._problem = watched, tape, tape.log.problem
        self._unmade: dict[int, list[tuple[int, list[Successor]]]] = defaultdict(list)
        """For each state, its expansions that have successors yet to be asked for."""
        self._listed: tuple[Any, list[Successor]] | None = None
        self._last: tuple[Any, Successor] | None = None

    @property
    def initial(self) -> Any:
        return self._watched.start

    def successors(self, state: Any) -> Iterable[Successor]:
        return self._watched.successors(state)

    def is_goal(self, state: Any) -> Any:
        return self._watched.is_goal(state)

    def heuristic(self, state: Any) -> float:
        return self._watched.heuristic(state)

    def _unlogged(self, state: Any) -> list[Successor]:
        return list(
            map(check_successor, check_successors(self._problem.successors(untagged(state))))
        )

    def actions(self, state: Any) -> list[Any]:
        if self._tape.walk:
            self._listed = state, list(self._watched.successors(state))
            return [move for move, _, _ in self._listed[1]]
        expansion, number = self._tape.expand(state)
        if successors := self._unlogged(state):
            self._unmade[number].append((expansion, successors))
        else:
            self._tape.log.finished.add(number)
        return [move for move, _, _ in successors]

    def result(self, state: Any, action: Any) -> Any:
        successor = self._make(state, action) or successor_by(self._unlogged(state), state, action)
        self._last = state, successor
        return successor[1]

    def _make(self, state: Any, action: Any) -> Successor | None:
        if self._listed and self._listed[0] is state:
            return successor_by(self._listed[1], state, action)
        log = self._tape.log
        number = log.find(state)
        if number is None or not (expansions := self._unmade.get(number)):
            return None
        expansion, successors = expansions[-1]
        index = next((n for n, each in enumerate(successors) if each[0] == action), None)
        if index is None:
            return None
        [successor] = self._tape.made(expansion, [successors.pop(index)], check_successor)
        if not successors:
            expansions.pop()
            log.finished.add(number)
        return successor

    def action_cost(self, state: Any, action: Any, after: Any) -> Any:
        if self._last and self._last[0] is state:
            move, made, cost = self._last[1]
            if made is after and move == action:
                return cost
        return cost_between(self._unlogged(state), state, action, after)

    def getStartState(self) -> Any:
        self._tape.observer.in_berkeley_form = True
        return self._watched.start

    def getCostOfActions(self, actions: Iterable[Any]) -> Any:
        return cost_of_line(self._problem, actions)

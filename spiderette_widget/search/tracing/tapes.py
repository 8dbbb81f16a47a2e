"""The little that is recorded while a search runs. The observer works out the rest on demand."""

import time
from collections.abc import Callable, Iterable, Iterator
from itertools import count
from math import inf
from typing import Any

from ..frontiers import FrontierKind, Watcher
from ..members import Completed
from ..nodes import Node
from ..notes import LOCAL_EVENTS
from ..textbooks import Successor
from .tags import TAGGABLE, tagged, untagged
from .watchers import Observer

_LONGEST = 3_000_000
"""A tape keeps alive all that it names, so it is played once it is this long."""

_PLAIN = (int, float)
_WIDTH = 6
_ARGUMENTS: dict[Any, int] = {
    Observer.start_read: 0,
    Observer.popped: 1,
    Observer.dropped: 1,
    Observer.expand: 3,
    Observer.pushed: 4,
    Observer.noted: 4,
    Observer.made: 5,
}

Event = tuple[str, Any, float, dict[str, float]]


class Tape(Watcher):
    """Keeps the budgets and hands out successors. Each entry is a call to make on the observer.

    Entries are padded to one width and laid end to end in one list. As objects of their own, they
    would keep the garbage collector busy.
    """

    def __init__(self, observer: Observer) -> None:
        self.observer, self.log = observer, observer.log
        self.completed = Completed(self.log.problem)
        self.walk: list[Event] = []
        """The events of a local search. From the first on, its calls are only counted."""
        self.expansions = 0
        self._entries: list[Any] = []
        self._unplayed: Iterator[tuple[Any, ...]] = iter(())
        self._tickets = count()
        self._nodes, self._notes = 1, 0
        self._handed = {id(self.log.start)}

    def play(self) -> Observer:
        """Bring the observer up to date. An interrupted call is taken up by the next one."""
        while True:
            for entry in self._unplayed:
                entry[0](self.observer, *entry[1 : 1 + _ARGUMENTS[entry[0]]])
            if not self._entries:
                return self.observer
            self._unplayed, self._entries = zip(*[iter(self._entries)] * _WIDTH, strict=True), []

    def start_read(self) -> None:
        self._entries += (Observer.start_read, 0, 0, 0, 0, 0)

    def pushed(self, kind: FrontierKind, item: object, priority: object = None) -> int:
        ticket = next(self._tickets)
        if ticket > 2 * self.log.max_nodes:
            self.log.stop("nodes")
        self._entries += (Observer.pushed, ticket, kind, item, priority, 0)
        # An item of another type may be changed before the tape is played.
        if (type(item) is not Node and type(item) is not tuple) or len(self._entries) > _LONGEST:
            self.play()
        return ticket

    def popped(self, ticket: int) -> None:
        self._entries += (Observer.popped, ticket, 0, 0, 0, 0)

    def dropped(self, ticket: int) -> None:
        self._entries += (Observer.dropped, ticket, 0, 0, 0, 0)

    def noted(self, event: str, state: Any, value: Any, figures: dict[str, float]) -> None:
        self._notes += event != "score"  # Its node has been counted.
        if self.log.stopped_by or self._notes > self.log.max_nodes:
            self.log.stop("nodes")
        if event not in LOCAL_EVENTS:
            self._entries += (Observer.noted, event, state, value, figures, 0)
            return
        self.log.number(state := untagged(state), estimated=False)
        self.log.times.append(time.perf_counter() - self.log.began)
        value = self.completed.value(state) if value is None else value
        self.walk.append((event, state, value, figures))

    def expand(self, state: Any, backward: bool = False) -> tuple[int, int]:
        """The number of this expansion, and that of its state."""
        log, now = self.log, time.perf_counter()
        number = log.number(untagged(state))
        if log.stopped_by or now >= log.deadline:
            log.stop("seconds")
        if self.expansions >= log.max_nodes:
            log.stop("nodes")
        if len(self._entries) > _LONGEST:
            self.play()
        log.times.append(now - log.began)
        self._entries += (Observer.expand, state, number, backward, 0, 0)
        self.expansions += 1
        return self.expansions - 1, number

    def made(
        self, expansion: int, successors: Iterable[Any], check: Callable[[Any], Successor]
    ) -> list[Successor]:
        """Log successors, and give those that the algorithm gets. Only odd ones need `check`."""
        log, handed, known, given = self.log, self._handed, self.log.numbers.get, []
        entries, made = self._entries, Observer.made
        for each in successors:
            try:
                move, state, cost = each
                number = known(state)
                is_plain = type(each) is tuple and type(cost) in _PLAIN and 0 <= cost < inf
            except (TypeError, ValueError):
                number, is_plain = None, False
            if not is_plain:
                move, state, cost = check(each)
            if self._nodes >= log.max_nodes:
                log.stop("nodes")
            if number is None:
                number = log.number(state)
            if type(state) is tuple and id(state) not in handed:  # It tells its own making.
                handed.add(id(state))
            elif type(state) in TAGGABLE:
                state, is_plain = tagged(state, self.observer.mark, self._nodes), False
            if not is_plain:
                each = getattr(each, "_make", tuple)((move, state, cost))
            entries += (made, expansion, move, state, cost, number)
            given.append(each)
            self._nodes += 1
        return given

"""The little that is recorded while a search runs. The observer works out the rest on demand."""

import math
import time
from collections import deque
from collections.abc import Callable, Iterable
from itertools import count
from typing import Any

from ..frontiers import FrontierKind, Watcher
from ..members import Completed
from ..nodes import Node
from ..notes import LOCAL_EVENTS
from ..textbooks import Successor
from .tags import TAGGABLE, tagged, untagged
from .watchers import Observer

_LONGEST = 250_000
"""A tape keeps alive all that it names, so it is played once it has this many entries or nodes."""

Event = tuple[str, Any, float, dict[str, float]]


class Tape(Watcher):
    """Keeps the budgets and hands out successors. Each entry is a call to make on the observer."""

    def __init__(self, observer: Observer) -> None:
        self.observer, self.log = observer, observer.log
        self.completed = Completed(self.log.problem)
        self.walk: list[Event] = []
        """The events of a local search. From the first on, its calls are only counted."""
        self.expansions = 0
        self._entries: deque[tuple[Any, ...]] = deque()
        self._tickets = count()
        self._nodes, self._due = 1, _LONGEST
        self._handed = {id(self.log.start)}

    def play(self) -> Observer:
        entries, observer = self._entries, self.observer
        while entries:
            entry = entries.popleft()
            entry[0](observer, *entry[1:])
        self._due = self._nodes + _LONGEST
        return observer

    def start_read(self) -> None:
        self._entries.append((Observer.start_read,))

    def pushed(self, kind: FrontierKind, item: object, priority: object = None) -> int:
        ticket = next(self._tickets)
        if ticket > 2 * self.log.max_nodes:
            self.log.stop("nodes")
        self._entries.append((Observer.pushed, ticket, kind, item, priority))
        # An item of another type may be changed before the tape is played.
        if (type(item) is not Node and type(item) is not tuple) or len(self._entries) > _LONGEST:
            self.play()
        return ticket

    def popped(self, ticket: int) -> None:
        self._entries.append((Observer.popped, ticket))

    def dropped(self, ticket: int) -> None:
        self._entries.append((Observer.dropped, ticket))

    def noted(self, event: str, state: Any, value: Any, figures: dict[str, float]) -> None:
        if self.log.stopped_by or len(self.walk) + len(self._entries) >= 2 * self.log.max_nodes:
            self.log.stop("nodes")
        if event not in LOCAL_EVENTS:
            self._entries.append((Observer.noted, event, state, value, figures))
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
        if self._nodes > self._due or len(self._entries) > _LONGEST:
            self.play()
        log.times.append(now - log.began)
        self._entries.append((Observer.expand, state, number, backward))
        self.expansions += 1
        return self.expansions - 1, number

    def made(
        self, expansion: int, successors: Iterable[Any], check: Callable[[Any], Successor]
    ) -> list[Successor]:
        """Log successors, and give those that the algorithm gets. Only odd ones need `check`."""
        log, handed = self.log, self._handed
        given: list[Successor] = []
        numbers: list[int] = []
        self._entries.append((Observer.made, expansion, given, numbers))
        for each in successors:
            is_plain = type(each) is tuple and len(each) == 3 and type(each[2]) in (int, float)
            move, state, cost = each if is_plain and 0 <= each[2] < math.inf else check(each)
            if self._nodes >= log.max_nodes:
                log.stop("nodes")
            numbers.append(log.number(state))
            kind = type(state)
            if kind is tuple and id(state) not in handed:  # A new object tells its own making.
                handed.add(id(state))
            elif kind in TAGGABLE:
                state, is_plain = tagged(state, self.observer.mark, self._nodes), False
            if not is_plain:
                each = (
                    each._make((move, state, cost))
                    if hasattr(each, "_make")
                    else (move, state, cost)
                )
            given.append(each)
            self._nodes += 1
        return given.copy()

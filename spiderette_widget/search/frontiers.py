"""Where nodes wait to be expanded. The order in which they leave is what makes an algorithm.

An item is a state, a tuple or list that holds one, or anything with a `state`, such as a `Node`.
"""

import heapq
from collections import deque
from contextvars import ContextVar
from itertools import count
from typing import Any, Generic, Literal, TypeVar

from ..errors import check_int
from .ties import alphabetical, check_ties

Item = TypeVar("Item")
FrontierKind = Literal["queue", "stack", "priority", "inferred"]


class Watcher:
    """Told what a frontier does. This one ignores it; `trace` puts its own in `WATCHER`."""

    def pushed(self, kind: FrontierKind, item: object, priority: object = None) -> int:
        """Return a ticket, which comes back when the item leaves."""
        return -1

    def popped(self, ticket: int) -> None:
        pass

    def dropped(self, ticket: int) -> None:
        pass

    def noted(self, event: str, state: Any, value: Any, figures: dict[str, float]) -> None:
        pass


NOBODY = Watcher()
WATCHER = ContextVar("watcher", default=NOBODY)


class _Row(Generic[Item]):
    _kind: FrontierKind

    def __init__(self) -> None:
        self._watcher = WATCHER.get()
        self._entries: deque[tuple[Item, int]] = deque()

    def __len__(self) -> int:
        return len(self._entries)

    def push(self, item: Item) -> None:
        self._entries.append((item, self._watcher.pushed(self._kind, item)))

    def pop(self) -> Item:
        item, ticket = self._entries.popleft() if self._kind == "queue" else self._entries.pop()
        self._watcher.popped(ticket)
        return item


class Queue(_Row[Item]):
    """First in, first out."""

    _kind = "queue"


class Stack(_Row[Item]):
    """Last in, first out."""

    _kind = "stack"


class PriorityQueue(Generic[Item]):
    """Lowest priority first. A priority is a number or a tuple.

    Among equals `ties` picks the one pushed "first" or "last", or goes by "alphabetical" order.
    """

    def __init__(self, *, ties: str = "first") -> None:
        self._watcher, self._ties = WATCHER.get(), check_ties(ties)
        self._heap: list[tuple[Any, Any, Item, int]] = []
        self._arrivals = count()

    def __len__(self) -> int:
        return len(self._heap)

    def push(self, item: Item, priority: Any) -> None:
        tie: Any = next(self._arrivals)
        told = priority
        if self._ties != "first":
            tie = -tie if self._ties == "last" else (alphabetical(item), tie)
            told = (*priority, tie) if isinstance(priority, tuple) else (priority, tie)
        ticket = self._watcher.pushed("priority", item, told)
        heapq.heappush(self._heap, (priority, tie, item, ticket))

    def pop(self) -> Item:
        _, _, item, ticket = heapq.heappop(self._heap)
        self._watcher.popped(ticket)
        return item

    def lowest(self) -> Any:
        """The priority of the item that would leave next."""
        return self._heap[0][0]

    def keep_best(self, size: int) -> None:
        """Throw away all but the first `size` items."""
        size = check_int("size", size, 0)
        self._heap.sort()
        for _, _, _, ticket in self._heap[size:]:
            self._watcher.dropped(ticket)
        del self._heap[size:]

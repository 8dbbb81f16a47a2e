"""Python's side of `js/host/outbox.js`: each gesture is taken exactly once, and in order."""

from collections.abc import Iterator
from typing import Any, TypeVar

from ..errors import OptionError, brief

Gesture = dict[str, Any]
Value = TypeVar("Value")

_MAX_CLIENTS = 64
_MAX_CLIENT_CHARACTERS = 64
_MAX_SEQ = 2**53


def field(gesture: Gesture, name: str, kind: type[Value]) -> Value:
    """A field of a gesture, if it has exactly that type. Otherwise an `OptionError`."""
    value = gesture.get(name)
    if not isinstance(value, kind) or type(value) is not kind:
        raise OptionError(f"a gesture's {name} cannot be {brief(value)}")
    return value


class Receipts:
    """The number of the last gesture taken from each page that shows a widget."""

    def __init__(self) -> None:
        self.acks: dict[str, int] = {}

    def take(self, outbox: object) -> Iterator[Gesture]:
        """The gestures not yet taken, each with its `client`. Anything malformed is passed over."""
        if not isinstance(outbox, dict):
            return
        client, items = outbox.get("client"), outbox.get("items")
        if not isinstance(client, str) or len(client) > _MAX_CLIENT_CHARACTERS:
            return
        for item in items if isinstance(items, list) else ():
            seq = item.get("seq") if isinstance(item, dict) else None
            if type(seq) is not int or not self.acks.get(client, 0) < seq < _MAX_SEQ:
                continue
            # Every reload is a new client, so the one that has been silent longest is forgotten.
            others = [pair for pair in self.acks.items() if pair[0] != client]
            self.acks = dict([*others[1 - _MAX_CLIENTS :], (client, seq)])
            if isinstance(item.get("type"), str):
                yield {**item, "client": client}

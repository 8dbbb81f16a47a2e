"""Successors that say which making of a state they are.

Equal strings or numbers are often one object, so a student's heap would hide which making it gave
up. Each is handed out as an instance of a subclass, which behaves as the state does.
"""

from typing import Any


class Tagged:
    """The class's own values stand for one that a student made, as by `type(state)(…)`."""

    maker: object = None
    node = -1
    original: Any = None

    def __copy__(self) -> Any:
        return self

    def __deepcopy__(self, memo: object) -> Any:
        return self

    def __reduce_ex__(self, protocol: object) -> Any:
        kind: Any = type(self).__bases__[1]
        return kind, (kind(self),)


# Each keeps its base's name, which shows in a repr and in Python's own errors.
_SUBCLASSES = {
    kind: type(kind.__name__, (Tagged, kind), {}) for kind in (str, int, tuple, frozenset)
}
TAGGABLE = frozenset(_SUBCLASSES)


def tagged(state: Any, maker: object, node: int) -> Any:
    """A state of any other type comes back as it is."""
    subclass = _SUBCLASSES.get(type(state))
    if subclass is None:
        return state
    made = subclass(state)
    made.maker, made.node, made.original = maker, node, state
    return made


def untagged(state: Any) -> Any:
    """The very object that the problem made, since a problem may test it with `is` or `type`."""
    return state.original if isinstance(state, Tagged) and state.node >= 0 else state

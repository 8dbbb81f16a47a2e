"""What a kernel's source imports. It is plain Python, which Numba can also compile."""

from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, Any, TypeVar, cast

Array = Any
"""A NumPy array, or what `as_pointers` makes of one."""

UNREGISTERED: list[Callable[..., Any]] = []
UNREGISTERED_TABLES: list[tuple[Callable[[int], int], Array]] = []
_Function = TypeVar("_Function", bound=Callable[..., Any])
_Arrays = TypeVar("_Arrays", bound=tuple[Array, ...])


def jitable(function: _Function) -> _Function:
    """Mark a function for `machine_code` to hand to Numba, without importing Numba here."""
    UNREGISTERED.append(function)
    return function


def pure(function: _Function) -> _Function:
    """`jitable`, for a function of integers alone. Plain Python remembers its latest answers."""
    return jitable(cast(_Function, lru_cache(1 << 14)(function)))


def copy_items(source: Array, at: int, target: Array, to: int, count: int) -> None:
    """Between two arrays of one type, or two parts of one that do not overlap."""
    target[to : to + count] = source[at : at + count]


def add_items(source: Array, at: int, target: Array, to: int, count: int) -> None:
    """Add a part of one array of `as_pointers` to a part of another. No sum may overflow."""
    target.obj[to : to + count] += source.obj[at : at + count]


def dot_items(short: Array, long: Array, at: int, count: int) -> int:
    """The dot product of the start of one such array and a part of another. It must fit 32 bits."""
    return int(short.obj[:count].astype("int64") @ long.obj[at : at + count])


def as_pointers(arrays: _Arrays) -> _Arrays:
    """The same named tuple, with the quickest way to index each array in its place.

    Compiled, that is a bare pointer. Here it is a view whose items are Python's own integers,
    which unlike NumPy's do not wrap round in a sum.
    """
    return type(arrays)(*[memoryview(array) for array in arrays])


def wrapped(number: int) -> int:
    """The low 64 bits, unsigned. Compiled sums and products wrap round, and Python's need this."""
    return number & 0xFFFF_FFFF_FFFF_FFFF


if TYPE_CHECKING:
    Hash = int
else:
    Hash = wrapped


def signed(number: Hash) -> int:
    """A hash below 2**63 as an ordinary integer. Numba would make a float of a mix of the two."""
    return number


def hash_table(array: Array) -> Callable[[int], Hash]:
    """A function that looks up an array of hashes which never changes."""
    items: list[Hash] = array.tolist()

    def look_up(index: int) -> Hash:
        return items[index]

    UNREGISTERED_TABLES.append((look_up, array))
    return look_up

"""What a kernel's source may call, as plain Python. `scripts/kernel_forms.py` compiles each."""

from hashlib import shake_128
from typing import TYPE_CHECKING

import numpy as np

from .arrays import Array

KEYS = np.frombuffer(shake_128(b"spiderette").digest(8 * 128 * 106), "<u8").astype(np.uint64)
"""Fixed random numbers. They are our own, so that no library's update changes a search."""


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


def key_at(index: int) -> Hash:
    return KEYS.item(index)


# Each `size` below is a constant, and a power of two if it is above 64.


def copy_items(source: Array, at: int, target: Array, to: int, size: int) -> None:
    """Between two arrays of one type, or two parts of one that do not overlap."""
    target[to : to + size] = source[at : at + size]


def sum_rows(table: Array, rows: Array, count: int, row: int, size: int) -> None:
    """Write to one row of a table the sum of the first `count` in `rows`. It may not overflow."""
    matrix = np.asarray(table).reshape(-1, size)
    matrix[row] = matrix[np.asarray(rows[:count])].sum(axis=0)


def clip_items(array: Array, at: int, most: int, size: int) -> None:
    """Bring each item to within 0 and `most`."""
    part = np.asarray(array)[at : at + size]
    part[:] = part.clip(0, most)


def dot_items(one: Array, at: int, other: Array, start: int, size: int) -> int:
    """The dot product of parts of two arrays of 16-bit integers. It must fit 32 bits."""
    return int(np.asarray(one[at : at + size], np.int64) @ np.asarray(other[start : start + size]))

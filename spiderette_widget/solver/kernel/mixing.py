"""What the kernel's 64-bit hashes are made of."""

from hashlib import shake_128

import numpy as np

from ...compiling import Array, Hash, hash_table, pure
from ...rules.shape import CARDS


def _keys(count: int) -> Array:
    """Fixed random numbers. They are our own, so that no library's update changes a search."""
    return np.frombuffer(shake_128(b"spiderette").digest(8 * count), "<u8").astype(np.uint64)


key_at = hash_table(_keys(128 * (CARDS + 2)))


@pure
def mix(total: Hash, word: int) -> Hash:
    """A hash of `total` and then `word`, which is not negative."""
    total ^= Hash(word)
    total = Hash((total ^ total >> Hash(32)) * Hash(0xD6E8FEB86659FD93))
    total = Hash((total ^ total >> Hash(32)) * Hash(0xD6E8FEB86659FD93))
    return total ^ total >> Hash(32)

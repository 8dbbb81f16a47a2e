"""The set of states made, as 64-bit hashes that are blind to the order of like columns."""

from ...kernels.arrays import Array
from ...kernels.primitives import Hash, key_at, signed
from ...kernels.shape import CARDS, COLUMNS
from .. import memory as m
from ..boards import HEIGHT, ROW, STAGE
from ..memory import Memory
from .board import ALL_COLUMNS, next_dealt

_COLUMN_KEYS, _STAGE_KEYS = 128 * CARDS, 128 * (CARDS + 1)


def mix(total: Hash, word: int) -> Hash:
    """A hash of `total` and then `word`, which is not negative."""
    total ^= Hash(word)
    total = Hash((total ^ total >> Hash(32)) * Hash(0xD6E8FEB86659FD93))
    total = Hash((total ^ total >> Hash(32)) * Hash(0xD6E8FEB86659FD93))
    return total ^ total >> Hash(32)


def column_hash(board: Array, column: int) -> Hash:
    """A state's hash is the sum of these. Only a column that a deal will reach keeps its number."""
    total = key_at(_COLUMN_KEYS + (column + 1 if next_dealt(board, column) else 0))
    total ^= key_at(_STAGE_KEYS + board[STAGE])
    for index in range(board[column * ROW + HEIGHT]):
        total ^= key_at(128 * index + board[column * ROW + index])
    # Without this mixing, two columns could swap their upper cards and keep the sum.
    return mix(total, 0)


def locate(seen: Array, size: int, key: Hash, ignored: Hash) -> int:
    """Where `key` is in `seen`, but for the `ignored` low bits, or else the free place for it."""
    at = signed((key >> Hash(32)) * Hash(size) >> Hash(32))
    while seen[at] and (seen[at] ^ key) > ignored:
        at = at + 1 if at + 1 < size else 0
    return at


def hash_child(memory: Memory, changed: int, total: Hash) -> Hash:
    """The hash of `child`, from `total`, that of `board`."""
    if changed == ALL_COLUMNS:
        total = Hash(0)
    for column in range(COLUMNS):
        if changed >> column & 1:
            memory.hashes[COLUMNS + column] = column_hash(memory.child, column)
            total += memory.hashes[COLUMNS + column]
            if changed != ALL_COLUMNS:
                total -= memory.hashes[column]
    return max(Hash(total), Hash(256))  # zero marks a free place


def depth_bits(memory: Memory) -> Hash:
    """A search for a short line keeps a state's depth in its hash, to remake it when nearer."""
    return Hash(255 if memory.counters[m.LIMIT] else 0)


def marked(memory: Memory, key: Hash, depth: int) -> Hash:
    bits = depth_bits(memory)
    return key & ~bits | min(Hash(depth), bits)


def rehash(memory: Memory, count: int) -> int:
    """Put that many places of `old_seen` into `seen`."""
    for index in range(count):
        key = memory.old_seen[index]
        if key:
            memory.seen[locate(memory.seen, memory.counters[m.SEEN_SIZE], key, Hash(0))] = key
    return 0

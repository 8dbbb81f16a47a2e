"""A block of memory that holds a kernel's arrays, and the calls of the kernel on them."""

import struct
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, Generic, Protocol, TypeVar

from .arrays import Array, item_types

MODULES = Path(__file__).with_name("modules")
MOST_BYTES = 2**32 - 2**27
"""A module's addresses have 32 bits, and it needs a little room of its own."""

Layout = TypeVar("Layout", bound=tuple[Array, ...])
_ALIGNMENT = 64


class Instance(Protocol):
    """A module with some memory, which starts as zeros, never moves, and lives while viewed."""

    memory: memoryview
    address: int

    def function(self, name: str) -> Callable[[int, int], int]: ...


def instantiate(path: Path, size: int) -> Instance:
    if sys.platform == "emscripten":
        from .in_pyodide import Instance
    else:
        from .in_wasmtime import Instance
    return Instance(path, size)


class Block(Generic[Layout]):
    """One thread at a time may use a block. A call lets the other threads run."""

    def __init__(self, game: str, kernel: str, layout: type[Layout], **lengths: int) -> None:
        """Raises `MemoryError` if arrays of these lengths cannot be had."""
        # An entry point is given the address of a table of the arrays' addresses.
        places, end = [], 4 * len(lengths)
        for name, item, size in _items(layout):
            start = end + -end % _ALIGNMENT
            end = start + size * lengths[name]
            places.append((start, end, item))
        if end > MOST_BYTES:
            raise MemoryError
        self.game, self.kernel = game, kernel
        self._instance = instantiate(MODULES / f"{game}-{kernel}.wasm", end)
        memory, address = self._instance.memory, self._instance.address
        struct.pack_into(f"<{len(places)}I", memory, 0, *[address + at for at, _, _ in places])
        self.arrays = layout(*[memory[start:end].cast(item) for start, end, item in places])

    def call(self, entry_point: str, work: int = 0) -> int:
        return self._instance.function(entry_point)(self._instance.address, work)


class Spares(Generic[Layout]):
    """Blocks that wait to be used again, as a new one costs more than a short search.

    One that is not given back, as after Ctrl+C, is simply dropped.
    """

    def __init__(self, make: Callable[[], Block[Layout]]) -> None:
        self._make = make
        self._blocks: list[Block[Layout]] = []

    def take(self) -> Block[Layout]:
        try:
            return self._blocks.pop()
        except IndexError:
            return self._make()

    def give_back(self, block: Block[Layout]) -> None:
        self._blocks.append(block)
        del self._blocks[:-4]


@cache
def _items(layout: type[Layout]) -> list[tuple[str, Any, int]]:
    return [(name, item, struct.calcsize(item)) for name, item in item_types(layout).items()]

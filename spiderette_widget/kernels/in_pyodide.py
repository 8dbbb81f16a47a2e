"""Runs a module in a browser, where it shares the memory of Python itself."""

import ctypes
from collections.abc import Callable
from functools import cache
from pathlib import Path


class Instance:
    def __init__(self, path: Path, size: int) -> None:
        self._library = _library(path)
        self.memory = memoryview(bytearray(size))
        self.address = ctypes.addressof(ctypes.c_char.from_buffer(self.memory))

    def function(self, name: str) -> Callable[[int, int], int]:
        return getattr(self._library, name)  # type: ignore[no-any-return]


@cache
def _library(path: Path) -> ctypes.CDLL:
    return ctypes.CDLL(str(path))

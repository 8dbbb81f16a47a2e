"""Runs a module under wasmtime. Threads may share engines and modules, but never a store."""

import atexit
import sys
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import Any

import wasmtime

_PAGE = 1 << 16
# The module's stack comes first, then its constants, and then the caller's memory.
_STACK_TOP, _OWN_SIZE = _PAGE, 4 * _PAGE


class Instance:
    def __init__(self, path: Path, size: int) -> None:
        engine = _engine(_has_few_addresses())
        module, wanted = _module(engine, path)
        self._store = store = wasmtime.Store(engine)
        pages = -(-(_OWN_SIZE + size) // _PAGE)
        try:
            memory = wasmtime.Memory(store, wasmtime.MemoryType(wasmtime.Limits(pages, pages)))
        except wasmtime.WasmtimeError as error:
            raise MemoryError(str(error)) from None
        imports = [memory if kind is None else _global(store, kind) for kind in wanted]
        self._exports = wasmtime.Instance(store, module, imports).exports(store)
        buffer: Any = memory.get_buffer_ptr(store, size, _OWN_SIZE)
        buffer.owner = store
        self.memory, self.address = memoryview(buffer).cast("B"), _OWN_SIZE

    def function(self, name: str) -> Callable[[int, int], int]:
        function: Any = self._exports[name]
        return partial(function, self._store)


@atexit.register
def _stop_freeing() -> None:
    """Late in Python's exit wasmtime's destructors fail, and a search may still be on a thread."""
    for kind in (wasmtime.Store, wasmtime.Engine, wasmtime.Module, wasmtime.GlobalType):
        kind.__del__ = lambda self: None  # type: ignore[method-assign]


def _global(store: wasmtime.Store, kind: wasmtime.GlobalType) -> wasmtime.Global:
    return wasmtime.Global(store, kind, _STACK_TOP)


def _has_few_addresses() -> bool:
    """Whether `ulimit -v` is in force."""
    if sys.platform == "win32":
        return False
    import resource

    return resource.getrlimit(resource.RLIMIT_AS)[0] != resource.RLIM_INFINITY


@cache
def _engine(has_few_addresses: bool) -> wasmtime.Engine:
    config = wasmtime.Config()
    # Neither its threads nor its Mach ports would live on in a forked process.
    config.parallel_compilation = False
    config.macos_use_mach_ports = False
    if has_few_addresses:
        # Each memory otherwise reserves 4 GB, which spares a check of every address.
        config.memory_reservation = config.memory_reservation_for_growth = 0
        config.memory_guard_size = _PAGE
    return wasmtime.Engine(config)


@cache
def _module(
    engine: wasmtime.Engine, path: Path
) -> tuple[wasmtime.Module, list[wasmtime.GlobalType | None]]:
    """The module, and what it imports: None for its memory, or the type of a global."""
    module = wasmtime.Module(engine, path.read_bytes())
    kinds = [wanted.type for wanted in module.imports]
    return module, [kind if isinstance(kind, wasmtime.GlobalType) else None for kind in kinds]

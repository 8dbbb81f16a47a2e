"""Numba's side of a kernel: compiling it, and turning the result into bytes and back.

`dump` and `restore` use private parts of Numba, and so does the option `_nrt`. `loading` does
without whichever of them fails.
"""

import hashlib
import inspect
import pickle
import sys
import sysconfig
import threading
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import llvmlite.binding
import numba

from ..rules import shape
from . import marks, twins

Function = Callable[..., Any]
Examples = Mapping[Function, tuple[object, ...]]
"""The entry points of a kernel, each with an example of its arguments."""

_SETTINGS = ("CPU_NAME", "CPU_FEATURES", "ENABLE_AVX", "BOUNDSCHECK")
_registering = threading.Lock()


def fingerprint(examples: Examples) -> str:
    """A name for all that the machine code depends on: the source, the versions and the CPU."""
    folders = sorted({Path(inspect.getfile(function)).parent for function in examples})
    files = [file for folder in folders for file in sorted(folder.iterdir()) if file.is_file()]
    files += map(Path, (shape.__file__, marks.__file__, twins.__file__, __file__))
    facts = [
        [(function.__name__, str(_signature(given))) for function, given in examples.items()],
        (sys.implementation.cache_tag, sysconfig.get_config_var("EXT_SUFFIX")),
        (numba.__version__, llvmlite.__version__),
        [getattr(numba.config, name, None) for name in _SETTINGS],
        _processor(),
    ]
    contents = [repr(facts).encode(), *map(Path.read_bytes, files)]
    return hashlib.sha256(b"".join(contents)).hexdigest()[:20]


def _processor() -> str:
    name: str = llvmlite.binding.get_host_cpu_name()
    try:
        return f"{name} {llvmlite.binding.get_host_cpu_features().flatten()}"
    except RuntimeError:  # LLVM cannot list them on every system, and then goes by the name
        return name


def is_switched_off() -> bool:
    return bool(numba.config.DISABLE_JIT)  # type: ignore[attr-defined]


def compile_all(examples: Examples) -> dict[Function, Any]:
    compiled = {function: _dispatcher(function) for function in examples}
    for function, dispatcher in compiled.items():
        dispatcher.compile(_signature(examples[function]))
    return compiled


def dump(compiled: Mapping[Function, Any]) -> bytes:
    from numba.core.serialize import dumps

    results = [one.overloads[one.signatures[0]] for one in compiled.values()]
    return bytes(dumps([result._reduce() for result in results]))  # type: ignore[no-untyped-call]


def restore(examples: Examples, dumped: bytes) -> dict[Function, Any]:
    from numba.core.compiler import CompileResult
    from numba.core.compiler_lock import global_compiler_lock

    compiled = {function: _dispatcher(function) for function in examples}
    with global_compiler_lock:
        for dispatcher, parts in zip(compiled.values(), pickle.loads(dumped), strict=True):
            context = dispatcher.targetctx
            context.refresh()
            result = CompileResult._rebuild(context, *parts)  # type: ignore[no-untyped-call]
            context.insert_user_function(result.entry_point, result.fndesc, [result.library])
            dispatcher.add_overload(result)
    return compiled


def _signature(arguments: tuple[object, ...]) -> tuple[Any, ...]:
    return tuple(map(numba.typeof, arguments))


def _dispatcher(function: Function) -> Any:
    with _registering:
        while marks.UNREGISTERED:
            twins.register(marks.UNREGISTERED.pop())
        while marks.UNREGISTERED_TABLES:
            twins.register_table(*marks.UNREGISTERED_TABLES.pop())
    return numba.njit(nogil=True, **twins.OPTIONS)(function)

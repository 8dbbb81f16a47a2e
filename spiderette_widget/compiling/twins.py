"""What the functions of `marks` mean in compiled code.

Numba passes an array as seven values and checks each index for a negative. A pointer is one value
with no check, which makes the search faster and quicker to compile.
"""

import inspect
from typing import Any

import numpy as np
from numba import extending, types

from .marks import Array, add_items, as_pointers, copy_items, dot_items, signed, wrapped

# No kernel allocates, and counting references to the arrays would double the time.
OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy"}
_extending: Any = extending  # untyped


def register(function: Any, twin: Any = None) -> None:
    """Compiled code calls `twin` in the place of a function: by default itself, with no cache."""
    twin = twin or inspect.unwrap(function)
    _extending.overload(function, jit_options=OPTIONS, strict=False)(lambda *arguments: twin)


def _copy_items(source: Array, at: int, target: Array, to: int, count: int) -> None:
    for index in range(count):
        target[to + index] = source[at + index]


def _add_items(source: Array, at: int, target: Array, to: int, count: int) -> None:
    for index in range(count):
        target[to + index] += source[at + index]


def _dot_items(short: Array, long: Array, at: int, count: int) -> int:
    total = 0
    for index in range(count):
        total += short[index] * long[at + index]
    return int(np.int32(total))  # knowing that 32 bits do, the compiler takes many items at once


register(copy_items, _copy_items)
register(add_items, _add_items)
register(dot_items, _dot_items)


def _as_pointers(typing_context: Any, arrays: Any) -> Any:
    """The same named tuple, with a pointer to the first item in place of each array."""
    pointers = [types.CPointer(array.dtype) for array in arrays]  # type: ignore[no-untyped-call]
    result = types.NamedTuple(pointers, arrays.instance_class)  # type: ignore[no-untyped-call]

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        values = [
            context.make_array(array)(context, builder, builder.extract_value(arguments[0], index))
            for index, array in enumerate(arrays)
        ]
        return context.make_tuple(builder, result, [value.data for value in values])

    return result(arrays), generate


_pointers = _extending.intrinsic(_as_pointers)
_extending.overload(as_pointers, inline="always")(lambda arrays: lambda arrays: _pointers(arrays))


def _register_cast(function: Any, result: Any) -> None:
    """As a bare instruction, where an overload would be one more function to compile."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return context.cast(builder, arguments[0], signature.args[0], result)

    _extending.type_callable(function)(lambda context: lambda number: result)
    _extending.lower_builtin(function, types.Integer)(generate)


_register_cast(wrapped, types.uint64)
_register_cast(signed, types.int64)


def register_table(look_up: Any, array: Array) -> None:
    def compiled(index: int) -> Any:
        return array[np.uint64(index)]

    _extending.overload(look_up, inline="always", strict=False)(lambda index: compiled)

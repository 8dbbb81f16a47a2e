"""Teaches Numba a kernel's source: its own functions, and what each of the primitives means.

An array is a bare pointer, which is one value with no check on its index.
"""

import inspect
import sys
from collections.abc import Callable
from typing import Any

import numba
import numpy as np
from kernel_source import is_source
from llvmlite import ir
from numba import extending, types
from numba.core import cgutils

from spiderette_widget.coach import memory
from spiderette_widget.kernels import codes, primitives
from spiderette_widget.kernels.arrays import item_types

# No kernel allocates, or divides by zero.
OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy"}
_LANES = 64  # the most items to hold in registers at once
_I16, _I32, _I64 = ir.IntType(16), ir.IntType(32), ir.IntType(64)
_extending: Any = extending  # untyped
_cgutils: Any = cgutils
_types: Any = types
_registered: set[object] = set()


def register_source() -> None:
    """Let compiled code call every function of the source that has been imported."""
    modules = [module for name, module in sys.modules.items() if is_source(name)]
    functions: list[Any] = [codes.pack_move, codes.unpack_move, memory.worth]
    for module in modules:
        members = inspect.getmembers(module, inspect.isfunction)
        functions += [each for _, each in members if each.__module__ == module.__name__]
    for function in functions:
        if function not in _registered:
            _registered.add(function)
            _extending.register_jitable(**OPTIONS)(function)


def pointers_of(layout: Any) -> Any:
    """Numba's type for a named tuple of a kernel's arrays."""
    items = (numba.from_dtype(np.dtype(item)) for item in item_types(layout).values())
    return _types.NamedTuple([*map(_types.CPointer, items)], layout)


@_extending.intrinsic  # type: ignore[untyped-decorator]
def as_pointers(typing_context: Any, arrays: Any) -> Any:
    """For a script's own compiled code: a named tuple of NumPy's arrays, as a kernel takes it."""
    result = pointers_of(arrays.instance_class)

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        values = [
            context.make_array(array)(context, builder, builder.extract_value(arguments[0], index))
            for index, array in enumerate(arrays)
        ]
        return context.make_tuple(builder, result, [value.data for value in values])

    return result(arrays), generate


def _form(function: Any, result: Any) -> Callable[[Any], None]:
    """The decorated function writes the instructions for a call. A `size` reaches it as an int."""
    count = function.__code__.co_argcount
    has_size = "size" in function.__code__.co_varnames[:count]

    def register(write: Any) -> None:
        @numba.core.typing.templates.infer_global(function)  # type: ignore[no-untyped-call]
        class Call(numba.core.typing.templates.AbstractTemplate):
            prefer_literal = True

            def generic(self, given: Any, named: Any) -> Any:
                return result(*given)

        def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            given = [
                context.cast(builder, value, kind, types.int64)
                if isinstance(kind, types.Integer)
                else value
                for value, kind in zip(values, signature.args, strict=True)
            ]
            if has_size:
                given[-1] = signature.args[-1].literal_value
            return write(context, builder, *given) or context.get_dummy_value()

        _extending.lower_builtin(function, *[types.Any] * count)(generate)

    return register


def _vector_at(builder: Any, array: Any, at: Any, offset: int, lanes: int) -> Any:
    item = builder.gep(array, [builder.add(at, _I64(offset))])
    return builder.bitcast(item, ir.VectorType(array.type.pointee, lanes).as_pointer())


def _load(builder: Any, array: Any, at: Any, offset: int, lanes: int) -> Any:
    return builder.load(_vector_at(builder, array, at, offset, lanes), align=1)


def _pick(builder: Any, vector: Any, lanes: range) -> Any:
    return builder.shuffle_vector(vector, vector, ir.VectorType(_I32, len(lanes))([*lanes]))


_form(primitives.wrapped, types.uint64)(lambda context, builder, number: number)
_form(primitives.signed, types.int64)(lambda context, builder, number: number)


@_form(primitives.key_at, types.uint64)
def _key_at(context: Any, builder: Any, index: Any) -> Any:
    from spiderette_widget.kernels.shape import CARDS

    if not (keys := builder.module.globals.get("keys")):
        used = primitives.KEYS[: 128 * (CARDS + 2)].view(np.int64).tolist()
        keys = ir.GlobalVariable(builder.module, ir.ArrayType(_I64, len(used)), "keys")
        keys.initializer, keys.global_constant = keys.value_type(used), True
        keys.linkage = "linkonce_odr"
    return builder.load(builder.gep(keys, [_I32(0), index]))


@_form(primitives.copy_items, types.none)
def _copy(
    context: Any, builder: Any, source: Any, at: Any, target: Any, to: Any, size: int
) -> None:
    lanes = 128 // source.type.pointee.width
    for offset in range(0, size, lanes):
        count = min(lanes, size - offset)
        part = _load(builder, source, at, offset, count)
        builder.store(part, _vector_at(builder, target, to, offset, count), align=1)


@_form(primitives.sum_rows, types.none)
def _sum(
    context: Any, builder: Any, table: Any, rows: Any, count: Any, row: Any, size: int
) -> None:
    for offset in range(0, size, _LANES):
        total = _cgutils.alloca_once_value(builder, ir.VectorType(_I16, _LANES)(None))
        with _cgutils.for_range(builder, count) as loop:
            at = builder.sext(builder.load(builder.gep(rows, [loop.index])), _I64)
            part = _load(builder, table, builder.mul(at, _I64(size)), offset, _LANES)
            builder.store(builder.add(builder.load(total), part), total)
        target = _vector_at(builder, table, builder.mul(row, _I64(size)), offset, _LANES)
        builder.store(builder.load(total), target, align=1)


@_form(primitives.clip_items, types.none)
def _clip(context: Any, builder: Any, array: Any, at: Any, most: Any, size: int) -> None:
    kind = ir.VectorType(_I16, _LANES)
    top = builder.insert_element(kind(None), builder.trunc(most, _I16), _I32(0))
    top = builder.shuffle_vector(top, top, ir.VectorType(_I32, _LANES)(None))
    for offset in range(0, size, _LANES):
        part = _load(builder, array, at, offset, _LANES)
        for sign, bound in ((">", kind(None)), ("<", top)):
            part = builder.select(builder.icmp_signed(sign, part, bound), part, bound)
        builder.store(part, _vector_at(builder, array, at, offset, _LANES), align=1)


def _pair_products(module: Any) -> Any:
    """Eight products, added in pairs. A module has WebAssembly's own instruction in its place."""
    kind = ir.FunctionType(ir.VectorType(_I32, 4), [ir.VectorType(_I16, 8)] * 2)
    function = _cgutils.get_or_insert_function(module, kind, "pair_products")
    if function.is_declaration:
        function.linkage = "linkonce_odr"
        builder = ir.IRBuilder(function.append_basic_block())
        wide = builder.mul(*(builder.sext(part, ir.VectorType(_I32, 8)) for part in function.args))
        builder.ret(builder.add(*(_pick(builder, wide, range(first, 8, 2)) for first in (0, 1))))
    return function


@_form(primitives.dot_items, types.int64)
def _dot(context: Any, builder: Any, one: Any, at: Any, other: Any, start: Any, size: int) -> Any:
    total = ir.VectorType(_I32, 4)(None)
    for offset in range(0, size, 8):
        parts = _load(builder, one, at, offset, 8), _load(builder, other, start, offset, 8)
        total = builder.add(total, builder.call(_pair_products(builder.module), parts))
    kind = ir.FunctionType(_I32, [total.type])
    add_up = _cgutils.get_or_insert_function(builder.module, kind, "llvm.vector.reduce.add.v4i32")
    return builder.sext(builder.call(add_up, [total]), _I64)

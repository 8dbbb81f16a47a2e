"""The types of a kernel's arrays. A named tuple of them is the layout of all that it works on."""

from typing import Annotated, Any, TypeAlias, get_args

Array: TypeAlias = Any
"""A memory view of integers, which is a bare pointer once compiled."""

# Each names its items as the `array` module does.
Int8s: TypeAlias = Annotated[Array, "b"]
Int16s: TypeAlias = Annotated[Array, "h"]
Int32s: TypeAlias = Annotated[Array, "i"]
Int64s: TypeAlias = Annotated[Array, "q"]
Hashes: TypeAlias = Annotated[Array, "Q"]


def item_types(layout: type[tuple[Array, ...]]) -> dict[str, Any]:
    return {name: get_args(kind)[1] for name, kind in layout.__annotations__.items()}

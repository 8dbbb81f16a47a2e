"""Runs the solver's and the coach's kernels, compiled or not. Importing this loads no Numba."""

from .budgets import IN_BROWSER, stretched, suited
from .loading import Compile, Loader
from .marks import (
    Array,
    Hash,
    add_items,
    as_pointers,
    copy_items,
    dot_items,
    hash_table,
    jitable,
    pure,
    signed,
)

__all__ = [
    "IN_BROWSER",
    "Array",
    "Compile",
    "Hash",
    "Loader",
    "add_items",
    "as_pointers",
    "copy_items",
    "dot_items",
    "hash_table",
    "jitable",
    "pure",
    "signed",
    "stretched",
    "suited",
]

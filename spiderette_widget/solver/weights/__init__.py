"""The solver's weights, in a file for each game. All the files list the same names in one order.

Each name has a row of values for each of `PURPOSES`, by the number of deals left. Here the name is
a constant, such as `FACE_DOWN`: its place among the `WEIGHTS` of one stage.
"""

import json
from array import array
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

PURPOSES = ("solve", "shorten", "beam")
POINT = 8
"""Weights are in eighths of a point."""


def file_of(game: str) -> Path:
    return Path(__file__).with_name(f"{game}.json")


def table_of(game: str) -> dict[str, list[list[int]]]:
    return json.loads(file_of(game).read_bytes())  # type: ignore[no-any-return]


NAMES = tuple(table_of("spiderette"))
WEIGHTS = len(NAMES)
globals().update({name: place for place, name in enumerate(NAMES)})
if TYPE_CHECKING:

    def __getattr__(name: str) -> int: ...


@cache
def load(game: str, purpose: str) -> "array[int]":
    """The weights for one of `PURPOSES`: `WEIGHTS` of them for each number of deals left."""
    table = table_of(game)
    rows = [table[name][PURPOSES.index(purpose)] for name in NAMES]
    return array("q", [weight for stage in zip(*rows, strict=True) for weight in stage])

"""The solver, which sees every card. Its compiled module loads at the first search."""

from .results import Result
from .searches import score
from .shortening import MOST_EFFORT, Bounded, improved, tidied
from .solving import DEFAULT_STATES, Proofs, check_budget, in_slices, run, solve

VERSION = 3
"""Goes up with any change after which a state budget could give another answer."""

__all__ = [
    "DEFAULT_STATES",
    "MOST_EFFORT",
    "VERSION",
    "Bounded",
    "Proofs",
    "Result",
    "check_budget",
    "improved",
    "in_slices",
    "run",
    "score",
    "solve",
    "tidied",
]

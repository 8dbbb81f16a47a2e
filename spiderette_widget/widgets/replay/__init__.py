"""The analysis board: a line to step through, with variations and the solver's opinion."""

from .widget import Replay

__all__ = ["Replay"]

"""The explorer of a traced algorithm or of the solver."""

from .widget import Explore

__all__ = ["Explore"]

"""The table to play on, with its hints, settings and saved games."""

from .widget import Play

__all__ = ["Play"]

"""Running a user's own code: a limit on its time, and words for where it failed or stalled."""

from .limits import OverBudget, stretched, within

__all__ = ["OverBudget", "stretched", "within"]

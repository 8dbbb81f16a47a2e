"""What an algorithm tells a trace, where its calls to the problem do not show it."""

from typing import Any

from ..errors import OptionError, brief
from .costs import NUMBERS
from .frontiers import WATCHER

LOCAL_EVENTS = ("start", "accept", "reject", "generation")
EVENTS = (*LOCAL_EVENTS, "back_up", "rollout", "score", "forget", "skip")


def note(event: str, state: Any, value: float | None = None, **figures: float) -> None:
    """Tell the trace what has just happened to a state. Outside a trace this does nothing.

    A local search notes "start", "accept", "reject" and "generation". A game search notes
    "back_up", and "rollout" before it plays one. A search for a line notes "score", "forget"
    and "skip". `figures` are any other numbers to show, such as `alpha` or `visits`.
    """
    if event not in EVENTS:
        raise OptionError(f"an event is one of {', '.join(EVENTS)}, not {brief(event)}")
    if value is not None and not isinstance(value, NUMBERS):
        raise TypeError(f"the value in a note must be a number, not {brief(value)}")
    for name in figures:
        if not isinstance(figures[name], NUMBERS):
            raise TypeError(f"{name} in a note must be a number, not {brief(figures[name])}")
    WATCHER.get().noted(event, state, value, figures)

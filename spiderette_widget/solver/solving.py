"""Runs the search within a budget of states and time, and turns its end into a verdict."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from ..errors import OptionError, check_int, check_seconds
from ..game.game import Game, origin_of, position_of
from ..game.scheduler import Slices, complete
from ..kernels.arrays import Array
from ..rules.moves import Line
from ..rules.positions import Position
from ..rules.variants import SPIDERETTE, Rules
from . import free_memory, weights
from . import memory as m
from .results import Result, StopReason
from .searches import Search
from .verdicts import Stats, Verdict

DEFAULT_STATES = 2_000_000
_PROGRESS_SECONDS = 0.1
_VERDICTS = {m.WON: Verdict.WINNABLE, m.EXHAUSTED: Verdict.LOST}


@dataclass
class Proofs:
    """What the easier game has settled, for the next search of a position of the same game.

    That search is then quicker, and may give another line or decide within a smaller budget.
    """

    table: Array = None


def solve(
    position: Position | Game | str,
    *,
    max_states: int = DEFAULT_STATES,
    max_seconds: float | None = None,
) -> Result:
    """Decide a position, or a game's current one. The solver sees the face-down cards.

    The verdict is "winnable" with a line that the rules have replayed, "lost" if that is proven,
    or "unknown" if `max_states` distinct states, `max_seconds` or the memory were not enough.
    """
    result = run(position_of(position), max_states=max_states, max_seconds=max_seconds)
    # `replace` would replay the line once more.
    object.__setattr__(result, "_origin", origin_of(position))
    return result


def run(position: Position, **options: Any) -> Result:
    """`solve` for the package's own use, with the options of `in_slices`."""
    return complete(in_slices(position, **options))


def in_slices(
    position: Position,
    *,
    max_states: int = DEFAULT_STATES,
    max_seconds: float | None = None,
    cancel: threading.Event | None = None,
    on_progress: Callable[[Stats], None] | None = None,
    seed: int = 0,
    proofs: Proofs | None = None,
) -> Slices[Result]:
    """The search. `cancel` ends it with a result, and each `seed` breaks ties in another order."""
    max_states = check_budget(max_states, position.rules)
    deadline = time.perf_counter() + check_seconds("max_seconds", max_seconds)

    if position.is_won:
        return Result(position, Verdict.WINNABLE, Line(), Stats(1, 0, 0, 0, 0, 0.0), max_states)
    search = Search(position, weights.load(position.rules.name, "solve"), max_states, seed=seed)
    if proofs and proofs.table:
        with suppress(MemoryError):
            search.proofs = proofs.table
    reason: StopReason | None = None
    reported = 0.0
    while not reason and (status := search.step()) == m.PAUSED:
        yield 0
        if cancel and cancel.is_set():
            reason = "cancel"
        elif time.perf_counter() >= deadline:
            reason = "seconds"
        elif on_progress and search.seconds >= reported + _PROGRESS_SECONDS:
            reported = search.seconds
            on_progress(search.stats())
    if status == m.SPENT:
        reason = "memory" if search.is_short_of_memory else "states"
    line, stats = search.winning_line() if status == m.WON else Line(), search.stats()
    if proofs:
        with suppress(MemoryError):
            proofs.table = search.proofs
    search.close()
    return Result(position, _VERDICTS.get(status, Verdict.UNKNOWN), line, stats, max_states, reason)


def check_budget(max_states: object, rules: Rules = SPIDERETTE) -> int:
    """A state budget that the kernel can address, and that the free memory can hold."""
    budget = check_int("max_states", max_states, 1)
    if budget > DEFAULT_STATES:
        size = m.bytes_per_state(rules)
        fits, which = min(
            (free_memory.for_this_process() // size, "is free"),
            (m.most_states(rules), "the solver can address, which is 4 GB"),
        )
        if budget > fits:
            raise OptionError(
                f"max_states is too large for the memory that {which}: at {size} bytes a state, "
                f"at most {fits:,} states fit"
            )
    return budget

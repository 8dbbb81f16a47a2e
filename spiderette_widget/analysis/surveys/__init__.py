"""Solving many deals, on every core or on a cluster."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import BrokenExecutor, Executor
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import Any

from ... import solver
from ...errors import OptionError, brief, check_bool, check_int
from ...game import scheduler
from ...rules.deals import suits_for
from ...rules.positions import Position
from ...rules.variants import SPIDERETTE, Rules, check_same_game, rules_for
from ...solver import free_memory
from ...solver.memory import bytes_per_state
from ...storage.textfiles import PathLike, as_path
from .. import pools
from ..progress import progress_bar
from .checkpoints import Checkpoint
from .outcomes import Deal, Outcome, Settings, solve_some
from .results import Survey

__all__ = ["Survey", "survey"]

_RESTARTS = 2
_WORKER_BYTES = 200_000_000  # Python, the compiled solver and a reserve


def survey(
    deals: Iterable[int | str] | Iterable[Position] | str,
    *,
    suits: int | None = None,
    relaxed: bool = False,
    variant: str | None = None,
    max_states: int = solver.DEFAULT_STATES,
    shorten: bool = False,
    coach: bool = False,
    features: bool = False,
    executor: Executor | None = None,
    workers: int | None = None,
    checkpoint: PathLike | None = None,
    progress: bool = True,
) -> Survey:
    """Solve these deal numbers or positions within `max_states`. Ctrl+C returns what is done.

    The work goes to `workers` processes, by default one for each core, or else to your own
    `executor`. With `workers=0` it is done in this process.
    With a `checkpoint` file, a second call solves only the deals that are not in it,
    and one with a larger `max_states` also those that were undecided. With `shorten`, each
    winning line is shortened before its length is taken. `coach` and `features` add columns: how
    the coach fares, and plain facts about each start.
    """
    numbers, rules = _starts(deals, suits, relaxed, variant)
    check_bool("features", features)
    settings = Settings(
        suits_for(rules, suits),
        rules,
        # Workers elsewhere have their own memory, and check the budget against that.
        check_int("max_states", max_states, 1)
        if executor
        else solver.check_budget(max_states, rules),
        check_bool("shorten", shorten),
        solver.VERSION,
        check_bool("coach", coach),
    )
    workers = pools.check_pool(executor, workers)
    quiet = not check_bool("progress", progress)
    file = None if checkpoint is None else Checkpoint(checkpoint, settings)
    done = file.outcomes if file else {}
    waiting = deque(number for number in numbers if number not in done)
    initial = len(numbers) - len(waiting)
    showing = progress_bar(
        desc="Solving", total=len(numbers), initial=initial, unit="deal", disable=quiet, smoothing=0
    )

    def collect(outcomes: list[Outcome]) -> None:
        if file:
            file.add(outcomes)
        done.update((outcome.deal, outcome) for outcome in outcomes)
        bar.update(len(outcomes))

    with suppress(KeyboardInterrupt), showing as bar, pools.keeping(done, "survey"):
        if waiting:
            if executor:
                _spread_on(executor, waiting, settings, collect)
            elif workers == 0 or not scheduler.HAS_THREADS:
                for number in waiting:
                    collect(solve_some([number], settings))
            else:
                _spread_over_cores(waiting, settings, collect, workers)
    kept = None if checkpoint is None else as_path(checkpoint).resolve()
    outcomes = tuple(done[n] for n in numbers if n in done)
    return Survey(outcomes, settings, len(numbers), kept, features)


def _starts(
    deals: Any, suits: int | None, relaxed: bool, variant: str | None
) -> tuple[Sequence[Deal], Rules]:
    """Positions bring their own rules, which must be the same for all."""
    if isinstance(deals, Iterable) and not isinstance(deals, str | bytes | range):
        deals = list(islice(deals, pools.MAX_DEALS + 1))
    if not (isinstance(deals, list) and any(isinstance(one, Position) for one in deals)):
        rules = rules_for(SPIDERETTE.name if variant is None else variant, relaxed)
        return pools.check_deals(deals, "a survey"), rules
    if not all(isinstance(one, Position) for one in deals):
        raise TypeError(
            "a survey takes positions or deal numbers, not both; deal(42) is a position"
        )
    rules = deals[0].rules
    check_same_game("the first position", rules, variant)
    if suits is not None or (check_bool("relaxed", relaxed) and not rules.relaxed):
        raise OptionError("suits and relaxed go with deal numbers; a position has its own")
    if len(deals) > pools.MAX_DEALS:
        raise OptionError(f"a survey takes up to {pools.MAX_DEALS:,} positions")
    first: dict[Position, int] = {}
    for index, position in enumerate(deals):
        check_same_game(f"the position at index {index}", position.rules, rules.name)
        if position.rules is not rules:
            raise OptionError(f"the position at index {index} has other rules than the first")
        if first.setdefault(position, index) != index:
            raise OptionError(
                f"the positions at indexes {first[position]} and {index} are the same, "
                "which would skew the counts"
            )
    return list(map(str, deals)), rules


def _spread_on(
    executor: Executor,
    waiting: deque[Deal],
    settings: Settings,
    collect: Callable[[list[Outcome]], None],
) -> None:
    work = partial(solve_some, settings=settings)
    if deadly := list(pools.spread_on_own_executor(waiting, work, collect, executor)):
        raise BrokenExecutor(f"they died on deals {brief(deadly)}, perhaps for want of memory")


def _spread_over_cores(
    waiting: deque[Deal],
    settings: Settings,
    collect: Callable[[list[Outcome]], None],
    workers: int | None,
) -> None:
    count = min(
        workers or _workers_that_fit(pools.cores(), settings.max_states, settings.rules),
        len(waiting),
    )
    work = partial(solve_some, settings=settings)
    for restarts_left in range(_RESTARTS, -1, -1):
        try:
            with pools.own_pool(count) as pool:
                return pools.spread(waiting, work, collect, pool, in_flight=2 * count)
        except BrokenExecutor:
            if not restarts_left:
                raise


def _workers_that_fit(cores: int, max_states: int, rules: Rules) -> int:
    each = _WORKER_BYTES + max_states * bytes_per_state(rules)
    return max(1, min(cores, free_memory.for_all_processes() // each))

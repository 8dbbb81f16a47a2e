"""Evidence for a choice: each candidate is played out on the same guesses at the hidden cards."""

import time
from collections import deque
from collections.abc import Iterable
from concurrent.futures import Executor
from contextlib import suppress
from functools import partial

from ...errors import check_bool, check_int
from ...game import scheduler
from ...game.game import Game
from ...rules.moves import LineLike
from ...rules.observations import Observation
from ...rules.positions import Position
from .. import pools
from ..advising import observation_of
from ..progress import late_progress
from .playouts import Outcome, candidates, play_some
from .results import Rollout

__all__ = ["Rollout", "rollout"]

_MOST_GAMES = 1_000_000
_TRIAL_SECONDS, _POOL_SECONDS = 0.2, 3
"""After a trial in this process, work that would take this long is worth starting others for."""


def rollout(
    seen: Observation | Position | Game | str,
    lines: Iterable[LineLike] | LineLike | None = None,
    *,
    games: int = 200,
    seed: int = 0,
    executor: Executor | None = None,
    workers: int | None = None,
    progress: bool = True,
) -> Rollout:
    """Let the quick coach finish the game after each of `lines`, on the same `games` shuffles.

    The default is the coach's line and its best rivals. Ctrl+C returns the games that are done.
    Long work goes to `workers` processes, by default one for each core, or else to your own
    `executor`. With `workers=0` it is all done in this process.
    """
    seen, games = observation_of(seen), check_int("games", games, 1, _MOST_GAMES)
    seed, workers = check_int("seed", seed), pools.check_pool(executor, workers)
    quiet, tried = not check_bool("progress", progress), candidates(seen, lines)
    work = partial(play_some, seen, tried, seed)
    waiting, done = deque(range(games)), list[Outcome]()

    def collect(outcomes: list[Outcome]) -> None:
        done.extend(outcomes)
        show(len(done))

    def is_long() -> bool:
        spent = time.monotonic() - started
        return spent > _TRIAL_SECONDS and spent * len(waiting) > _POOL_SECONDS * len(done)

    showing = late_progress(desc="Playing out", total=games, unit="game", disable=quiet)
    with suppress(KeyboardInterrupt), showing as show, pools.keeping(done, "rollout"):
        if executor:
            pools.spread(waiting, work, collect, executor)
        else:
            collect(work([waiting.popleft()]))  # before the clock starts, as it loads the coach
        may_spread, started = workers != 0 and scheduler.HAS_THREADS, time.monotonic()
        while waiting and not (may_spread and (workers or (is_long() and pools.cores() > 1))):
            collect(work([waiting.popleft()]))
        if waiting:
            count = min(workers or pools.cores(), len(waiting))
            with pools.own_pool(count) as pool:
                pools.spread(waiting, work, collect, pool, in_flight=2 * count)
    return Rollout(seen, tried, tuple(wins for _, wins in sorted(done)), games)

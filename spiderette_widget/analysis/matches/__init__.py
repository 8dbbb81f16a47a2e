"""Players that see only what shows, measured against each other on the same deals."""

import time
from collections import deque
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import BrokenExecutor, Executor
from contextlib import suppress
from functools import partial

from ...errors import OptionError, brief, check_bool, check_seconds
from ...game import scheduler
from ...rules.deals import suits_for
from ...rules.variants import SPIDERETTE, rules_for
from ...time_limits import stretched
from .. import pools
from ..progress import progress_bar
from .fixtures import Fixture, Settings, Team, play_some
from .referee import Played, Player
from .results import Match

__all__ = ["Match", "arena"]

MAX_PLAYERS = 100
_GAME_SECONDS = stretched(30)

Collect = Callable[[list[Played]], None]


def arena(
    players: Mapping[str, Player],
    deals: Iterable[int | str] | str,
    *,
    suits: int | None = None,
    relaxed: bool = False,
    variant: str = SPIDERETTE.name,
    max_seconds: float | None = _GAME_SECONDS,
    executor: Executor | None = None,
    workers: int | None = None,
    progress: bool = True,
) -> Match:
    """Let each player play each deal, with no undo. Ctrl+C returns the part that is done.

    A player is a function from an `Observation` to a move, a line, or None to resign. One that
    raises, moves illegally or loops loses that game. One over `max_seconds` is undecided.
    The games go to `workers` processes, by default one for each core, or to your own `executor`.
    With `workers=0` they are played in this process.
    """
    team = Team(_check_players(players))
    numbers = pools.check_deals(deals, "a match")
    rules = rules_for(variant, relaxed)
    settings = Settings(
        suits_for(rules, suits),
        rules,
        check_seconds("max_seconds", max_seconds),
    )
    workers = pools.check_pool(executor, workers)
    quiet = not check_bool("progress", progress)
    waiting = deque((name, number) for number in numbers for name in team.players)
    showing = progress_bar(
        desc="Playing", total=len(waiting), unit="game", disable=quiet, smoothing=0
    )
    done: dict[Fixture, Played] = {}

    def collect(records: list[Played]) -> None:
        done.update(((record.player, record.deal), record) for record in records)
        bar.update(len(records))

    with suppress(KeyboardInterrupt), showing as bar, pools.keeping(done, "match"):
        if executor:
            _play_on(executor, waiting, team, settings, collect)
        elif workers == 0 or not scheduler.HAS_THREADS:
            for fixture in waiting:
                collect(play_some([fixture], team, settings))
        else:
            _play_on_cores(workers or pools.cores(), waiting, team, settings, collect)
    # Players can be compared only on deals that all of them have played.
    played = [n for n in numbers if all((name, n) in done for name in team.players)]
    records = {name: tuple(done[name, n] for n in played) for name in team.players}
    return Match(records, settings, len(numbers))


def _play_on(
    executor: Executor, waiting: deque[Fixture], team: Team, settings: Settings, collect: Collect
) -> None:
    work = partial(play_some, team=team, settings=settings)
    for fixture in pools.spread_on_own_executor(waiting, work, collect, executor):
        collect([Played(*fixture, "crashed", "ended its process", "", 0.0)])


def _play_on_cores(
    workers: int, waiting: deque[Fixture], team: Team, settings: Settings, collect: Collect
) -> None:
    """A pool that breaks does not say which game broke it. So then they are played one by one."""
    work = partial(play_some, team=team, settings=settings, expendable=True)
    team.packed  # noqa: B018  (here, since a pool would wrap the error in its own)
    while waiting:
        count = min(workers, len(waiting))
        with suppress(BrokenExecutor), pools.own_pool(count) as pool:
            pools.spread(waiting, work, collect, pool, in_flight=2 * count)
        if waiting:
            with pools.own_pool(1) as pool:
                pool.submit(work, []).result()  # so that its start is not taken for a game's time
                _play_until_broken(pool, waiting, work, settings, collect)


def _play_until_broken(
    pool: Executor,
    waiting: deque[Fixture],
    work: Callable[[list[Fixture]], list[Played]],
    settings: Settings,
    collect: Collect,
) -> None:
    while waiting:
        fixture, started = waiting.popleft(), time.perf_counter()
        try:
            pools.spread(deque([fixture]), work, collect, pool)
        except BrokenExecutor:
            seconds = time.perf_counter() - started
            if seconds < settings.last_moment:
                return collect([Played(*fixture, "crashed", "ended its process", "", seconds)])
            reason = f"took over {settings.max_seconds:g} s, and could not be interrupted"
            return collect([Played(*fixture, "overran", reason, "", seconds)])


def _check_players(players: Mapping[str, Player]) -> Mapping[str, Player]:
    if not isinstance(players, Mapping):
        raise TypeError(
            f"players must map names to functions, as in {{'mine': my_player}}, "
            f"not {brief(players)}"
        )
    if not 1 <= len(players) <= MAX_PLAYERS:
        raise OptionError(f"a match takes from 1 to {MAX_PLAYERS} players")
    for name, player in players.items():
        if not isinstance(name, str):
            raise TypeError(f"a player's name must be text, not {brief(name)}")
        if not callable(player):
            raise TypeError(f"player {brief(name)} must be a function, not {brief(player)}")
    return players

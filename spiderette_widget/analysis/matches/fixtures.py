"""What a worker is sent: the players and the rules of a match, and the games to play."""

import faulthandler
import os
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from ...caching import cached_property
from ...errors import OptionError, brief
from ...rules.deals import start_of
from ...rules.variants import Rules
from .. import players
from .referee import Played, Player, play

_BATCH_SECONDS = 0.25
_GRACE_SECONDS = 3
_LONGEST_ALARM = 1e6

Fixture = tuple[str, int]
"""A player's name, and a deal number."""


class Settings(NamedTuple):
    suits: int
    rules: Rules
    max_seconds: float

    @property
    def last_moment(self) -> float:
        """When a game that could not be interrupted is ended, together with its process."""
        return min(self.max_seconds + _GRACE_SECONDS, _LONGEST_ALARM)


class Team:
    """The players by name. Any pickler can carry it, even with functions from a notebook."""

    def __init__(self, given: Mapping[str, Player]) -> None:
        self.players = dict(given)

    @cached_property
    def packed(self) -> dict[str, bytes]:
        import cloudpickle

        packed = {}
        for name, player in self.players.items():
            with _travelling(name):
                packed[name] = cloudpickle.dumps(player)
        return packed

    # A worker unpacks at first use. An error while it unpickles its work would break the pool.
    @cached_property
    def players(self) -> dict[str, Player]:
        import cloudpickle

        unpacked = {}
        for name, packed in self.packed.items():
            with _travelling(name):
                unpacked[name] = cloudpickle.loads(packed)
        return unpacked

    def __getstate__(self) -> object:
        return {"packed": self.packed}

    def warm_up(self, settings: Settings) -> None:
        """Load the coach if it takes part, so that the wait counts against no game."""
        if any(player is players.coach for player in self.players.values()):
            players.coach(start_of(1, settings.suits, settings.rules).observed())


def play_some(
    fixtures: list[Fixture], team: Team, settings: Settings, *, expendable: bool = False
) -> list[Played]:
    """The records of the first few games: at least one, and as many as a moment allows.

    An `expendable` process exits if a game goes on long after it was interrupted.
    """
    team.warm_up(settings)
    records: list[Played] = []
    deadline = time.perf_counter() + _BATCH_SECONDS
    for name, number in fixtures:
        start = start_of(number, settings.suits, settings.rules)
        with _exit_after(settings.last_moment if expendable else None):
            records.append(play(name, team.players[name], number, start, settings.max_seconds))
        if time.perf_counter() > deadline:
            break
    return records


@contextmanager
def _exit_after(seconds: float | None) -> Iterator[None]:
    """faulthandler's timer needs no GIL, so it ends even one long computation in C."""
    if seconds is None:
        yield
        return
    with Path(os.devnull).open("w") as nowhere:
        faulthandler.dump_traceback_later(seconds, exit=True, file=nowhere)
        try:
            yield
        finally:
            faulthandler.cancel_dump_traceback_later()


@contextmanager
def _travelling(name: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        raise OptionError(
            f"player {brief(name)} cannot be sent to another process ({error}); it may use a "
            "widget, a lock or an open file. With workers=0 it plays in this process"
        ) from error

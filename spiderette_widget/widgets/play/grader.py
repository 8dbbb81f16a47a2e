"""Finds the chance that the player gave away in each game, in the background, for the ledger."""

import time
from collections.abc import Iterable
from pathlib import Path

from ...analysis.assessments import grading
from ...game import scheduler
from ...game.game import Game
from ...game.jobs import Job
from ...game.scheduler import Slices
from ...storage.saves.reader import Origin
from ...storage.saves.scorecards import scorecard_of
from ...storage.store import Store
from ...storage.store.ledger import Grade
from ...storage.store.listing import Glimpse

_WATCHED_SECONDS = 2.5


class Grader:
    """Assesses saved games one after another. Call it under the lock."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._job = Job()
        self._queue: dict[Glimpse, None] = {}
        self._tried: set[Glimpse] = set()
        self._watched_until = 0.0

    @property
    def pending(self) -> int:
        return len(self._queue)

    def add(self, files: Iterable[Glimpse]) -> None:
        """Each is tried once, so a damaged game or a full disk cannot keep it busy."""
        self._queue |= dict.fromkeys(file for file in files if file not in self._tried)
        self._watched_until = time.monotonic() + _WATCHED_SECONDS
        self._go_on()

    def _go_on(self) -> None:
        if self._job.is_running or not self._queue:
            return
        file = next(iter(self._queue))
        path = self._store.folder.game(file.id)

        def finish(found: tuple[Origin, Grade] | Exception) -> None:
            del self._queue[file]
            self._tried.add(file)
            if file.identity and not isinstance(found, Exception):
                self._store.note_grade(file.identity, *found)
            self._go_on()

        self._job.start(lambda _: self._grade(path), finish, finish)

    def _grade(self, path: Path) -> Slices[tuple[Origin, Grade]]:
        game = Game.load(path)
        origin, updated = Origin.of(game), scorecard_of(game).updated
        _keep_own_line(game)
        if not game.moves:
            return origin, Grade(updated, None)
        slices = grading.in_slices(game, lambda _: None)
        while True:
            # Without threads a search holds up the table, so it runs only while it is awaited.
            while not scheduler.HAS_THREADS and time.monotonic() > self._watched_until:
                yield 0.5
            try:
                yield next(slices)
            except StopIteration as end:
                return origin, Grade(updated, round(sum(end.value.costs), 4))

    def close(self) -> None:
        self._job.cancel()
        self._queue.clear()


def _keep_own_line(game: Game) -> None:
    """Go to the player's win, or else as far along the current line as the moves are theirs."""
    card, history = scorecard_of(game), game.history
    history.visit(card.own_win() or card.last_own(history.current))

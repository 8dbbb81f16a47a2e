"""Finds what the player gave away in each game, in the background, for statistics and insights."""

import time
from collections.abc import Iterable

from ...analysis.practice import findings
from ...game import scheduler
from ...game.game import Game
from ...game.jobs import Job
from ...game.scheduler import Slices
from ...storage.saves.reader import Origin
from ...storage.store import Store
from ...storage.store.journal import Finding
from ...storage.store.ledger import Grade
from ...storage.store.listing import Glimpse

_WATCHED_SECONDS = 2.5


class Grader:
    """Assesses saved games one after another. Call it under the lock."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._job = Job()
        self._queue: dict[Glimpse, bool] = {}
        self._tried: set[tuple[Glimpse, bool]] = set()
        self._watched_until = 0.0

    @property
    def pending(self) -> int:
        return len(self._queue)

    def add(self, files: Iterable[Glimpse], *, graded: bool = True) -> None:
        """Each is tried once, so a damaged game or a full disk cannot keep it busy.

        Practice asks for games that are not `graded`, and so leaves the statistics as they are.
        """
        for file in (file for file in files if (file, graded) not in self._tried):
            self._queue[file] = graded or self._queue.get(file, False)
        self._watched_until = time.monotonic() + _WATCHED_SECONDS
        self._go_on()

    def _go_on(self) -> None:
        if self._job.is_running or not self._queue:
            return
        file = next(iter(self._queue))

        def finish(found: tuple[Game, Finding] | Exception) -> None:
            is_graded = self._queue.pop(file)
            self._tried.add((file, is_graded))
            if not isinstance(found, Exception):
                game, finding = found
                self._store.note_finding(finding)
                if file.identity and is_graded:
                    grade = Grade(finding.played, finding.cost if game.moves else None)
                    self._store.note_grade(file.identity, Origin.of(game), grade)
            self._go_on()

        self._job.start(lambda _: self._assess(file.id), finish, finish)

    def _assess(self, id: str) -> Slices[tuple[Game, Finding]]:
        slices = findings.of_saved(self._store.folder, id)
        while True:
            # Without threads a search holds up the table, so it runs only while it is awaited.
            while not scheduler.HAS_THREADS and time.monotonic() > self._watched_until:
                yield 0.5
            try:
                yield next(slices)
            except StopIteration as end:
                found: tuple[Game, Finding] = end.value
                return found

    def close(self) -> None:
        self._job.cancel()
        self._queue.clear()

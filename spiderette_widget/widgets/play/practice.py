"""Practise: one puzzle after another on the table, while the game in hand waits."""

import time
from collections.abc import Callable
from contextlib import suppress

from ...analysis.practice import findings
from ...analysis.practice.insights import LEAST_GAMES, Insights
from ...analysis.practice.puzzles import ALL_THEMES, Puzzle, id_of, puzzle_of
from ...analysis.practice.schedule import Agenda
from ...errors import OptionError, SpideretteError, brief
from ...storage.store import Store
from ...storage.store.journal import Mistake, Try
from .. import lessons
from ..outbox import Gesture, Message, field
from .grader import Grader
from .sitting import Sitting

_MOST_ASSESSED = 50
"""Of the games that still need it, the table assesses only the latest."""


class Practice:
    """Call it under the lock. It calls `on_news` when `report()` has changed by itself."""

    def __init__(self, store: Store, grader: Grader, on_news: Callable[[], None]) -> None:
        self._store, self._grader, self._on_news = store, grader, on_news
        self.sitting: Sitting | None = None
        self._topic: tuple[str | None, bool] = None, False
        self._passed: set[str] = set()
        self._due = 0

    def _insights(self) -> Insights:
        known = self._store.findings()
        if self._store.enabled:
            due = findings.unassessed(self._store.folder, known)
            self._grader.add(due[:_MOST_ASSESSED], graded=False)
        return Insights(findings.latest(known))

    def insights(self) -> Message:
        """The page asks again while any games are `pending`."""
        found = self._insights()
        themes = [
            row._asdict() | {"diagram": lessons.diagram(row.theme)}
            for row in found._rows[:-1]
            if row.cost
        ]
        figures = ("games", "decisions", "cost", "margin", "weakness")
        return {name: getattr(found, name) for name in figures} | {
            "trend": found.trend and found.trend._asdict(),
            "rival": found._rival,
            "themes": themes,
            "least_games": LEAST_GAMES,
            "pending": self._grader.pending,
        }

    def open(self, gesture: Gesture, variant: str) -> None:
        """On a `theme`, and perhaps the player's `own` examples of it, or else on what is due."""
        theme = field(gesture, "theme", str) if "theme" in gesture else None
        if theme not in (None, *ALL_THEMES):
            raise OptionError(f"there is no theme {brief(theme)}")
        self._topic, self._passed = (theme, gesture.get("own") is True), set()
        self._next(variant)

    def _next(self, variant: str) -> None:
        (theme, is_own), found = self._topic, self._insights()
        agenda = Agenda(found, self._store.tries(), time.time())
        queue = [*found._mistakes(theme)] if is_own else [] if theme else agenda.due()
        queue = [each for each in queue if _id(each) not in self._passed]
        for done, each in enumerate(queue):
            with suppress(SpideretteError):  # from a line of the log that was edited
                puzzle = puzzle_of(each) if isinstance(each, Mistake) else each
                if puzzle.solution:
                    return self.set(puzzle, due=0 if is_own else len(queue) - done)
        return self.set(agenda.fresh(variant, theme, self._passed))

    def set(self, puzzle: Puzzle, *, due: int = 0) -> None:
        def note(rating: int) -> None:
            self._store.note_try(Try(puzzle.id, round(time.time(), 3), rating))

        self.close()
        self._passed.add(puzzle.id)
        self.sitting, self._due = Sitting(puzzle, note, self._on_news), due

    def act(self, gesture: Gesture, variant: str) -> None:
        """A gesture for a puzzle that has left the table is dropped."""
        if not self.sitting or gesture.get("sitting") != self.sitting.number:
            return
        match field(gesture, "do", str):
            case "next":
                self._next(variant)
            case "leave":
                self.close()
            case action:
                self.sitting.act(gesture | {"type": action})

    def report(self) -> Message | None:
        return self.sitting.report() | {"due": self._due} if self.sitting else None

    def close(self) -> None:
        if self.sitting:
            self.sitting.close()
        self.sitting = None


def _id(item: Mistake | Puzzle) -> str:
    return id_of(item) if isinstance(item, Mistake) else item.id

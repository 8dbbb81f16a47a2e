"""Why each mistake is one, and the evidence for it. `js/replay/coach/lesson.js` shows both."""

import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ...analysis.assessments import Assessment
from ...analysis.endgames import advice_on
from ...analysis.rollouts import Rollout, playouts
from ...coach.advice import contrast_with
from ...coach.contrasts import Contrast, own_moves
from ...coach.foresight import foreseen_tables
from ...errors import OptionError
from ...game.history import Node
from ...game.jobs import Job, Post
from ...game.scheduler import Slices
from ...rules.moves import Line
from .. import lessons
from ..outbox import Message
from .analysis import Analysis

_GAMES = 200
_NEWS_SECONDS = 0.25


class Teaching:
    """A contrast is named by the end of the assessed line and the mistake's number, and that of a
    second try by its last node too. Use this under the lock.
    """

    def __init__(
        self,
        analysis: Analysis,
        on_change: Callable[[], None],
        on_error: Callable[[Exception], None],
    ) -> None:
        self._analysis, self._on_change, self._on_error = analysis, on_change, on_error
        self._contrasts: dict[str, Contrast] = {}
        self._step = 0
        self.lessons: Message = {}
        self.rollouts: Message = {}
        self.job, self.playing = Job(), Job()

    def look(self, node: Node) -> None:
        """Find the contrasts that are missing, first those of the mistakes nearest to `node`."""
        self._step = node.depth
        if self.job.is_running or not (waiting := self._missing()):
            return

        def work(post: Post) -> Slices[None]:
            while waiting:
                yield 0
                name = min(waiting, key=lambda name: abs(waiting[name][1] - 1 - self._step))
                report, number = waiting.pop(name)
                post(partial(self.keep, name), report._contrast(number))

        self.job.start(work, lambda _: self.look(node), self._on_error)

    def finish(self) -> None:
        """Find them all now, for a page that will have no kernel."""
        for name, (report, number) in self._missing().items():
            self.keep(name, report._contrast(number))

    def _missing(self) -> dict[str, tuple[Assessment, int]]:
        return {
            name: (report, number)
            for end, report in self._analysis.assessments.items()
            for number in report.mistakes
            if (name := f"{end.index} {number}") not in self._contrasts
        }

    def keep(self, name: str, contrast: Contrast) -> None:
        self._contrasts[name] = contrast
        self.lessons = self.lessons | {name: _lesson(contrast)}
        self._on_change()

    def play_out(self, name: str) -> None:
        """The coach's line and the player's move on the same shuffles, in the background."""
        if not (contrast := self._contrasts.get(name)):
            raise OptionError("the coach has no better line for that move")
        self.stop()

        def show(found: Rollout) -> None:
            message = lessons.rollout(found, is_running=not found.complete)
            self.rollouts = self.rollouts | {name: message}
            self._on_change()

        def work(post: Post) -> Slices[Rollout]:
            told = time.monotonic()

            def hear(found: Rollout) -> None:
                nonlocal told
                if time.monotonic() - told > _NEWS_SECONDS:
                    told = time.monotonic()
                    post(show, found)

            return playouts.in_slices(contrast.seen, lines, hear, games=_GAMES)

        def fail(error: Exception) -> None:
            self.stop()
            self._on_error(error)

        lines = contrast.coachs.moves, contrast.moves
        self.playing.start(work, show, fail)
        show(Rollout(contrast.seen, lines, (), _GAMES))

    def stop(self) -> None:
        """A rollout that is stopped keeps its figures."""
        self.playing.cancel()
        self.rollouts = {name: one | {"running": False} for name, one in self.rollouts.items()}
        self._on_change()


def contrast_of_try(report: Assessment, number: int, line: Line, chance: float) -> Contrast:
    """Of a second try at move `number`, which leaves `chance`."""
    seen = report._game[number - 1].observed()
    advice = replace(advice_on(seen), moves=report.better[number])
    return contrast_with(advice, own_moves(seen, line), report.chances[number - 1] - chance)


def _lesson(contrast: Contrast) -> Message:
    """The board moves its own cards, so each side has the columns' heights in place of a view."""
    message = lessons.contrast(contrast)
    for side, course in (("yours", contrast.yours), ("coachs", contrast.coachs)):
        tables = foreseen_tables(contrast.seen, course.moves)[1:]
        message[side]["heights"] = [list(map(len, table.columns)) for table in tables]
        del message[side]["view"]
    return message

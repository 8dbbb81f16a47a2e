"""The coach's answer to "Why not mine?", and the playouts that test it, found in the background."""

from collections.abc import Callable

from ...analysis.endgames import advice_on
from ...analysis.rollouts import Rollout, playouts
from ...coach.contrasts import Contrast, own_moves
from ...game.jobs import Job, Post
from ...game.scheduler import Slices
from ...rules.moves import LineLike
from ...rules.observations import Observation
from ...rules.refusals import refusal
from .. import lessons
from ..outbox import Message

_GAMES = 200
_NEWS_EVERY = 5


class WhyNot:
    """One question at a time. It is given observations, and never the game.

    Call it under the lock. It calls `on_news` when a search has news.
    """

    def __init__(self, on_news: Callable[[], None]) -> None:
        self._on_news = on_news
        self._job = Job()
        self._contrast: Contrast | None = None
        self._answer: Message | None = None
        self._rollout: Rollout | None = None

    @property
    def has_told(self) -> bool:
        return self._contrast is not None

    def report(self) -> Message:
        rollout = self._rollout and lessons.rollout(self._rollout, is_running=self._job.is_running)
        return {"why_not": self._answer and self._answer | {"rollout": rollout}}

    def ask(self, seen: Observation, line: LineLike) -> None:
        if seen.is_waiting:
            raise refusal("waiting")
        moves = own_moves(seen, line)

        def search(_: Post) -> Slices[Contrast]:
            yield 0
            return advice_on(seen).why_not(moves)

        self.close()
        self._answer = {"kind": "thinking"}
        self._job.start(search, self._show, self._fail)

    def _show(self, found: Contrast) -> None:
        self._contrast = found
        self._answer = {"kind": "contrast", "contrast": lessons.contrast(found)}
        self._on_news()

    def play_out(self) -> None:
        """The coach's line first, and then the player's as the contrast went on with it."""
        if not (self._contrast and self._contrast.coachs.moves):
            raise refusal("stale_offer")
        seen, lines = self._contrast.seen, (self._contrast.coachs.moves, self._contrast.yours.moves)

        def play(post: Post) -> Slices[Rollout]:
            def tell(found: Rollout) -> None:
                if found.games % _NEWS_EVERY == 0:
                    post(self._fill_in, found)

            return playouts.in_slices(seen, lines, tell, games=_GAMES)

        self._rollout = Rollout(seen, lines, (), _GAMES)
        self._job.start(play, self._fill_in, self._fail)

    def _fill_in(self, found: Rollout) -> None:
        self._rollout = found
        self._on_news()

    def stop(self) -> None:
        """Stop the playouts, and keep those that are done."""
        if self._rollout:
            self._job.cancel()

    def _fail(self, error: Exception) -> None:
        self._answer = {"kind": "failed", "cause": str(error) or type(error).__name__}
        self._on_news()

    def close(self) -> None:
        self._job.cancel()
        self._contrast = self._answer = self._rollout = None

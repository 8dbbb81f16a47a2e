"""What the solver has to say about the position on a table, found in the background."""

from collections.abc import Callable
from functools import partial

from ...analysis import hints
from ...analysis.hints import Hint, HintKind
from ...game.game import Game
from ...game.jobs import Job, Post
from ...game.scheduler import Slices
from ...rules.moves import Line, Move
from ...rules.positions import Position
from ...rules.refusals import refusal
from ...solver.verdicts import Stats, Verdict
from ...storage.saves.scorecards import by_hand
from ..outbox import Message
from .messages import planned

_FINISH_STEP_SECONDS = 0.14
_PROGRESS_STATES = 250_000
_LOSSES = (HintKind.NO_LONGER_WINNABLE, HintKind.NEVER_WINNABLE, HintKind.LOST)


class Adviser:
    """The hint, the live verdict and the offer to finish, for one game.

    Call it under the lock. It calls `on_news` when a search has news.
    """

    def __init__(self, game: Game, on_news: Callable[[], None], *, live: bool) -> None:
        self._game = game
        self._on_news = on_news
        self._live = live
        self._keeper = hints.HintKeeper()
        self._asked = Job()
        self._unasked = Job()
        self._hint: Hint | None = None
        self._status: Message | None = None
        self._verdict: Verdict | None = None
        self._finish: Line | None = None
        self._stepping = False
        self.way_to_loss: set[Position] = set()
        """From each position that a hint offered to go back to, up to the lost one."""

    @property
    def hinted_move(self) -> Move | None:
        return self._hint.move if self._hint else None

    @property
    def has_told(self) -> bool:
        """Whether `report()` holds a finding. The offer to finish comes with nothing hidden."""
        is_lost = self._status == {"kind": "way_back"}
        return bool(self._hint or is_lost or (self._live and self._verdict))

    @property
    def has_told_loss(self) -> bool:
        if self._hint and self._hint.kind in _LOSSES:
            return True
        return self._live and self._verdict is Verdict.LOST

    def report(self) -> Message:
        is_known = not self._game.start.unknown_cards
        return {
            "advice": self._advice(self._hint) if self._hint else self._status,
            "verdict": str(self._verdict or "pending") if self._live and is_known else None,
            "finish": bool(self._finish),
        }

    def _advice(self, hint: Hint) -> Message:
        advice: Message = {"kind": str(hint.kind), "longer": hint.can_search_longer}
        if hint.move:
            advice |= planned(hint.position, hint.move) | {"left": len(hint.line)}
        if hint.back_to is not None:
            advice["back"] = self._game.history.current.depth - hint.back_to
        return advice

    def moved(self) -> None:
        """Forget what was said of the last position, and look at the new one."""
        self.close()
        self._hint = self._status = self._verdict = self._finish = None
        if self._stepping:
            self._verdict = Verdict.WINNABLE
        else:
            self._look()

    def set_live(self, live: bool) -> None:
        if live != self._live:
            self._live = live
            self._look()

    def ask(self, *, longer: bool) -> None:
        """Give a hint: at once on a line that is kept, and otherwise after a search."""
        if self._status and self._asked.is_running:
            return
        if hint := self._keeper.kept_hint(self._game.position):
            self._answer(hint)
            return
        played = list(self._game)

        def search(post: Post) -> Slices[Hint]:
            def count(stats: Stats) -> None:
                states = stats.states - stats.states % _PROGRESS_STATES
                post(self._tell, {"kind": "searching", "states": states})

            way_back = partial(post, self._tell, {"kind": "way_back"})
            return self._keeper.hint(played, longer=longer, on_progress=count, on_lost=way_back)

        # One search at a time, since each may take hundreds of megabytes.
        self._unasked.cancel()
        self._hint = None
        self._status = {"kind": "searching", "states": 0}
        self._asked.start(search, self._answer, self._fail)

    def _tell(self, status: Message) -> None:
        if status != self._status:
            self._status = status
            self._on_news()

    def stop(self) -> None:
        """Give up the search for a hint, or stop finishing the game."""
        self._asked.cancel()
        self._status = None
        self._look()

    def withdraw(self) -> None:
        """Take the hint off the table, or give up the search for it."""
        self._hint = None
        if self._status:
            self.stop()

    def go_back(self) -> None:
        """Return to the latest position proven winnable. The moves since stay as a branch."""
        if not self._hint or self._hint.back_to is None:
            raise refusal("stale_offer")
        self._game.go_to(self._game.moves[: self._hint.back_to])

    def finish(self, *, at_once: bool) -> None:
        """With nothing left to discover, these moves count as the player's own."""
        if not self._finish:
            raise refusal("stale_offer")
        if at_once:
            with by_hand(self._game, len(self._finish)):
                self._game.play(self._finish)
        else:
            self._step(self._finish)

    def _step(self, line: tuple[Move, ...]) -> None:
        """Play a line slowly enough to watch. Any other move cancels the wait, and so ends it."""
        self._stepping = True
        try:
            with by_hand(self._game):
                self._game.play(line[0])
        finally:
            self._stepping = False
        if line[1:]:
            self._status = {"kind": "finishing"}
            self._asked.after(_FINISH_STEP_SECONDS, lambda: self._step(line[1:]))
            self._on_news()

    def _answer(self, hint: Hint) -> None:
        self._asked.cancel()
        self._hint, self._status = hint, None
        if hint.move:
            self._note_hint(hint.move)
        if hint.back_to is not None:
            self.way_to_loss.update(list(self._game)[hint.back_to : -1])
        if hint.kind is not HintKind.WON:
            self._look()
        self._on_news()

    def _note_hint(self, move: Move) -> None:
        self._game._study.hints.add((self._game.history.current.index, move))

    def _fail(self, error: Exception) -> None:
        self._status = {"kind": "failed", "cause": str(error) or type(error).__name__}
        self._verdict = Verdict.UNKNOWN
        self._on_news()

    def _look(self) -> None:
        """Find what is shown without being asked for: the verdict, and a line that finishes."""
        self._unasked.cancel()
        position, live = self._game.position, self._live
        if (
            self._asked.is_running
            or position.unknown_cards
            or not (live or hints.is_open(position))
        ):
            return
        played = list(self._game) if live else []

        def search(_: Post) -> Slices[tuple[Verdict | None, Line | None]]:
            verdict = (yield from self._keeper.verdict(played)) if live else None
            return verdict, (yield from self._keeper.finish(position))

        def show(found: tuple[Verdict | None, Line | None]) -> None:
            self._verdict, self._finish = found
            self._on_news()

        self._unasked.start(search, show, self._fail)

    def close(self) -> None:
        self._asked.cancel()
        self._unasked.cancel()

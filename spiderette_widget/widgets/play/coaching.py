"""What the coach has to say about the table, found in the background."""

from collections.abc import Callable

from ...analysis.endgames import advice_on
from ...coach.advice import Advice
from ...coach.parts import Part, line_of, parts_after
from ...coach.reasons import reasons_for
from ...game.jobs import Job, Post
from ...game.scheduler import Slices
from ...rules.moves import Line, Move
from ...rules.observations import Observation
from .. import lessons
from ..outbox import Message
from .messages import planned

# A loop in a cell moves on sooner than this, and so starts no search that was not asked for.
_DELAY_SECONDS = 0.02


class Coaching:
    """The coach's hint and the meter of its chance. It is given observations, and never the game.

    Call it under the lock. It calls `on_news` when a search has news.
    """

    def __init__(self, seen: Observation, on_news: Callable[[], None]) -> None:
        self._seen = seen
        self._on_news = on_news
        self._metered = False
        self._job = Job()
        self._is_asked = False
        self._advice: Advice | None = None
        self._plan: tuple[Part, ...] = ()
        """What is left of the plan that was announced. A new search could change or lengthen it."""
        self._parts_done = 0
        self._was_left = False
        self._failure: str | None = None
        self.has_no_way = False
        """Whether what shows proves the game lost. With the stock gone, it looks unasked."""

    @property
    def hinted_move(self) -> Move | None:
        return self._plan[0].moves[0] if self._plan and self._is_asked else None

    @property
    def hinted_line(self) -> Line:
        return line_of(self._plan if self._is_asked else ())

    @property
    def has_told(self) -> bool:
        return bool(self._plan or self._advice) and (self._is_asked or self._metered)

    def report(self) -> Message:
        return {
            "coach": self._hint() if self._is_asked else None,
            "left_plan": self._was_left,
            "chance": self._advice.chance if self._advice and self._metered else None,
        }

    def _hint(self) -> Message:
        if self._failure:
            return {"kind": "failed", "cause": self._failure}
        if line := line_of(self._plan):
            reasons = lessons.reasons(reasons_for(self._seen, line, is_complete=True))
            # Any position that looks the same names the same face-up cards.
            move = planned(self._seen.sample(seed=0), line[0])
            parts = {"parts": lessons.plan(self._seen, self._plan), "parts_done": self._parts_done}
            return move | parts | {"kind": "move", "left": len(line), "reasons": reasons}
        if not self._advice:
            return {"kind": "thinking"}
        return {"kind": "stuck", "reasons": lessons.reasons(self._advice.reasons)}

    def moved(self, seen: Observation, move: Move | None) -> None:
        """`move` led here from the last position. While it is the coach's, its plan stays up."""
        self._was_left = bool(move and self.hinted_move and move != self.hinted_move)
        rest = parts_after(self._plan, move) if self._is_asked else ()
        self._parts_done = self._parts_done + len(self._plan) - len(rest) if rest else 0
        self._plan = rest
        self._is_asked = bool(self._plan)
        self.has_no_way &= move is not None
        self._seen, self._advice, self._failure = seen, None, None
        self.close()
        self._look()

    def ask(self) -> None:
        self._is_asked = not self._seen.is_won
        self._look()

    def withdraw(self) -> None:
        self._is_asked = False

    def set_metered(self, metered: bool) -> None:
        self._metered = metered
        self._look()

    def _look(self) -> None:
        is_wanted = self._is_asked or self._metered or not (self._seen.stock or self._seen.is_won)
        if self._advice or self._job.is_running or not is_wanted or self._seen.is_waiting:
            return
        seen, delay = self._seen, 0 if self._is_asked else _DELAY_SECONDS

        def search(_: Post) -> Slices[Advice]:
            if delay:
                yield delay
            return advice_on(seen)

        self._failure = None
        self._job.start(search, self._answer, self._fail)

    def _answer(self, advice: Advice) -> None:
        self._advice, self._plan = advice, self._plan or advice.parts
        self.has_no_way |= advice.reasons[0].key == "no_way"
        self._on_news()

    def _fail(self, error: Exception) -> None:
        self._failure = str(error) or type(error).__name__
        self._on_news()

    def close(self) -> None:
        self._job.cancel()

"""What the solver adds once a game is lost: the cause, and a warning not to repeat it."""

from collections.abc import Callable, Container
from functools import reduce

from ... import solver
from ...analysis import verdict_store
from ...analysis.stories.losses import Loss, explain_loss
from ...game.card_ids import faces
from ...game.game import Game
from ...game.jobs import Job
from ...rules.moves import Line
from ...rules.positions import Position
from ...rules.refusals import refusal
from ...solver.verdicts import Verdict
from ..losses import loss_message
from ..outbox import Message
from ..views import face_of


class PostMortem:
    """It looks at hidden cards. Call it under the lock. It calls `on_news` when it has news."""

    def __init__(self, game: Game, on_news: Callable[[], None]) -> None:
        self._game = game
        self._on_news = on_news
        self._explaining, self._vetting = Job(), Job()
        self._loss: Loss | None = None
        self._cause: Message | None = None
        self._plan_end: Position | None = None
        self._plan_loses = False

    @property
    def has_told(self) -> bool:
        return self._loss is not None

    def report(self) -> Message:
        return {"cause": self._cause, "plan_loses": self._plan_loses}

    def explain(self) -> None:
        """The position must be proven lost."""
        position = self._game.position
        position.check_known()
        self.withdraw()
        self._cause = {"kind": "searching"}
        self._explaining.start(
            lambda _: explain_loss(position, solver.DEFAULT_STATES), self._show, self._fail
        )

    def _show(self, loss: Loss) -> None:
        """Only the stuck cards are shown, so that the rest can still be played for."""
        node = self._game.history.current
        deck, piles = faces(self._game.start), zip(node.card_ids.columns, loss.stuck, strict=True)
        stuck = {str(id): face_of(deck[id]) for ids, count in piles for id in ids[:count]}
        self._loss = loss
        self._cause = {"kind": "loss", "loss": loss_message(loss), "faces": stuck}
        self._on_news()

    def _fail(self, error: Exception) -> None:
        self._cause = {"kind": "failed", "cause": str(error) or type(error).__name__}
        self._on_news()

    def furthest_game(self) -> Game:
        """A game of its own, so that the player's stays as it is."""
        if not self._loss:
            raise refusal("stale_offer")
        game = Game(position=self._game.position)
        game.play(self._loss.furthest)
        return game

    def withdraw(self) -> None:
        self._explaining.cancel()
        self._loss = self._cause = None

    def vet(self, plan: Line, way_to_loss: Container[Position]) -> None:
        """Solve the end of the coach's plan, if it sets out from the way that led to a loss."""
        position = self._game.position
        is_concerned = plan and (self._plan_end or position in way_to_loss)
        end = reduce(Position.after, plan, position) if is_concerned else None
        if end == self._plan_end:
            return
        self._vetting.cancel()
        self._plan_end, self._plan_loses = None, False
        if end and position in way_to_loss:
            self._plan_end = end
            self._vetting.start(
                lambda _: verdict_store.search(end, solver.DEFAULT_STATES),
                lambda found: self._warn(found.verdict),
                lambda _: None,
            )

    def _warn(self, verdict: Verdict) -> None:
        self._plan_loses = verdict is Verdict.LOST
        self._on_news()

    def close(self) -> None:
        self._explaining.cancel()
        self._vetting.cancel()

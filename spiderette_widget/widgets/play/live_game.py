"""One game for as long as it lies on one table."""

import itertools
from collections.abc import Callable

from ...analysis.hints import obstacle
from ...game.card_ids import faces
from ...game.game import Game
from ...game.history import Node
from ...rules.moves import Move
from ...rules.refusals import refusal
from ...storage.saves.scorecards import by_hand, scorecard_of
from ..gestures import CARD_GESTURES, Hand
from ..outbox import Gesture, Message, field
from ..views import build_view, last_moved, origin
from . import following, messages
from .adviser import Adviser
from .coaching import Coaching
from .post_mortem import PostMortem
from .why_not import WhyNot

_numbers = itertools.count(1)


class LiveGame:
    """Plays gestures on a game and reports its state. Use it under the lock.

    `on_news` is called whenever `report()` may have changed by itself.
    """

    def __init__(self, game: Game, on_news: Callable[[], None], *, live: bool) -> None:
        self.game = game
        self.number = next(_numbers)
        self.adviser = adviser = Adviser(game, on_news, live=live)
        self.coach = Coaching(game.position.observed(), self._hear_coach)
        self.why_not = why_not = WhyNot(on_news)
        self.post_mortem = post_mortem = PostMortem(game, on_news)
        self._on_news = on_news
        self._hand = Hand()
        self._node: Node | None = None
        self._changes = 0
        self._unsubscribe: Callable[[], None] | None = None
        self.actions: dict[str, Callable[[Gesture], None]] = {
            **dict.fromkeys(CARD_GESTURES, self._play),
            "undo": lambda _: game.undo(),
            "redo": lambda _: game.redo(),
            "restart": lambda _: game.restart(),
            "show": lambda gesture: following.show(game, gesture),
            "correct": lambda gesture: following.correct(game, gesture),
            "hint": self._ask_solver,
            "coach": self._ask_coach,
            "play_out": lambda _: why_not.play_out(),
            "stop_playing_out": lambda _: why_not.stop(),
            "why_lost": self._ask_why_lost,
            "hide_cause": lambda _: post_mortem.withdraw(),
            "stop": lambda _: adviser.stop(),
            "back": lambda _: adviser.go_back(),
            "finish": lambda gesture: adviser.finish(at_once=gesture.get("at_once") is True),
        }

    @property
    def has_moved(self) -> bool:
        return self._changes > 1

    @property
    def is_told_lost(self) -> bool:
        # Another listener may publish before this one has heard of a move.
        is_current = self._node is self.game.history.current
        return is_current and (self.coach.has_no_way or self.adviser.has_told_loss)

    def begin(self) -> None:
        self._unsubscribe = self.game.history.subscribe(self._moved)
        self._moved()

    def end(self) -> None:
        self.adviser.close()
        self.coach.close()
        self.why_not.close()
        self.post_mortem.close()
        if self._unsubscribe:
            self._unsubscribe()
            self._unsubscribe = None

    @property
    def _hinted_move(self) -> Move | None:
        """Each of the two hints takes the other off the table."""
        return self.adviser.hinted_move or self.coach.hinted_move

    def _ask_solver(self, gesture: Gesture) -> None:
        self.game.position.check_known()
        self.coach.withdraw()
        self.post_mortem.withdraw()
        self._vet_plan()
        self.adviser.ask(longer=gesture.get("longer") is True)

    def _ask_coach(self, gesture: Gesture) -> None:
        if self.game.position.is_waiting:
            raise refusal("waiting")
        self.adviser.withdraw()
        self.post_mortem.withdraw()
        self.coach.ask()
        self._vet_plan()

    def _hear_coach(self) -> None:
        self._vet_plan()
        self._on_news()

    def _vet_plan(self) -> None:
        if self._node is self.game.history.current:
            self.post_mortem.vet(self.coach.hinted_line, self.adviser.way_to_loss)

    def ask_why_not(self, gesture: Gesture) -> None:
        """About a `move` from here, or else about the one that led here."""
        node = self.game.history.current
        if "move" in gesture:
            self.why_not.ask(node.position.observed(), field(gesture, "move", str))
        elif node.parent and node.move:
            self.why_not.ask(node.parent.position.observed(), node.move)
        else:
            raise refusal("stale_offer")

    def _ask_why_lost(self, _: Gesture) -> None:
        if not (self.is_told_lost or obstacle(self.game.position)):
            raise refusal("stale_offer")
        self.post_mortem.explain()

    def _play(self, gesture: Gesture) -> None:
        if advised := self.coach.hinted_move:
            self.game._study.coached.add((self.game.history.current.index, advised))
        with by_hand(self.game):
            self._hand.play(self.game, gesture, self._hinted_move)

    def _moved(self) -> None:
        scorecard_of(self.game).notice()
        node = self.game.history.current
        self._change = messages.change(self._node, node)
        self.coach.moved(node.position.observed(), node.move if node.parent is self._node else None)
        self._node = node
        self._changes += 1
        self.why_not.close()
        self.post_mortem.withdraw()
        self._vet_plan()
        self.adviser.moved()
        self._on_news()

    def report(self) -> Message:
        game, node = self.game, self.game.history.current
        targets = self._hand.targets(node, self._hinted_move)
        return {
            "visit": self.number,
            "changes": self._changes,
            "change": self._change,
            "origin": origin(game),
            "view": build_view(
                node.position,
                node.card_ids,
                faces(game.start),
                last=last_moved(node),
                targets=targets,
            ),
            "follow": following.report(game),
            "moves": node.depth,
            "won": game.is_won,
            "can_undo": game.can_undo,
            "can_redo": game.can_redo,
            "obstacle": obstacle(node.position) or ("no_way" if self.coach.has_no_way else None),
            **self.adviser.report(),
            **self.coach.report(),
            **self.why_not.report(),
            **self.post_mortem.report(),
        }

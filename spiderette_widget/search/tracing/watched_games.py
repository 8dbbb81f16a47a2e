"""The game that a traced algorithm is handed."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from ...errors import OptionError, brief
from ...time_limits import OverBudget
from ..frontiers import Watcher
from ..game_forms import CompleteGame
from .tags import TAGGABLE, Tagged, tagged, untagged


class WatchedGame(Watcher):
    """Behaves as the game does. Each call of `result` outside a rollout makes a node.

    A state need not be hashable, so the object that comes back tells which node it is.
    """

    def __init__(self, game: Any, max_nodes: int) -> None:
        self._game, self._max_nodes, self._mark = game, max_nodes, object()
        self.initial = game.initial
        self._states: list[Any] = [self.initial]
        self._nodes = {id(self.initial): 0}
        self._tape: list[tuple[Any, ...]] = []
        """(event, node, …). An event is a note's, or "made", "actions" or "leaf"."""
        self._is_rolling = self._is_full = False
        self.terminal_test = self.is_terminal
        self._player = game.to_move(self.initial)

    def __getattr__(self, name: str) -> Any:
        member = getattr(object.__getattribute__(self, "_game"), name)
        if not callable(member):
            return member
        return wraps(member)(lambda *given, **named: member(*map(untagged, given), **named))

    def _node(self, state: Any) -> int:
        if isinstance(state, Tagged) and state.maker is self._mark:
            return state.node
        if (node := self._nodes.get(id(state))) is None:
            raise OptionError(
                f"{brief(state)} did not come from game.initial or game.result, so it has no place "
                "in the tree. Pass each state on as it is, and do not copy or change it"
            )
        return node

    def _log(self, *entry: Any) -> None:
        if len(self._states) > self._max_nodes or len(self._tape) > 30 * self._max_nodes:
            self._is_full = True
            raise OverBudget
        self._tape.append(entry)

    def to_move(self, state: Any) -> Any:
        return self._game.to_move(state.original if isinstance(state, Tagged) else state)

    def is_terminal(self, state: Any) -> Any:
        return self._game.is_terminal(state.original if isinstance(state, Tagged) else state)

    def actions(self, state: Any) -> Any:
        moves = tuple(self._game.actions(untagged(state)))
        if not self._is_rolling:
            self._log("actions", self._node(state), moves)
        return list(moves)

    def result(self, state: Any, move: Any) -> Any:
        return self._made(state, move, self._game.result(untagged(state), move))

    def _made(self, state: Any, move: Any, after: Any) -> Any:
        if self._is_rolling:
            return after
        parent, node = self._node(state), len(self._states)
        self._states.append(after)
        self._log("made", node, parent, move)
        if type(after) in TAGGABLE:
            return tagged(after, self._mark, node)
        self._nodes[id(after)] = node
        return after

    def utility(self, state: Any, player: Any) -> Any:
        return self._valued(self._game.utility, state, player)

    def evaluate(self, state: Any, player: Any) -> Any:
        return self._valued(self._game.evaluate, state, player)

    def _valued(self, worth: Callable[[Any, Any], Any], state: Any, player: Any) -> Any:
        value = worth(original := untagged(state), player)
        if not self._is_rolling:
            own = value if player == self._player else worth(original, self._player)
            self._log("leaf", self._node(state), own, {})
        return value

    def noted(self, event: str, state: Any, value: Any, figures: dict[str, float]) -> None:
        if event not in ("back_up", "rollout"):
            raise OptionError(f'a game search notes "back_up" and "rollout", not {brief(event)}')
        self._is_rolling = event == "rollout"
        self._log(event, self._node(state), value, figures)


class WatchedDiceGame(WatchedGame):
    """For an algorithm that asks aima's `StochasticGame` for its rolls itself."""

    def __init__(self, game: Any, max_nodes: int) -> None:
        super().__init__(CompleteGame(game.original), max_nodes)

    def outcome(self, state: Any, roll: Any) -> Any:
        return self._made(state, roll, self._game.outcome(untagged(state), roll))

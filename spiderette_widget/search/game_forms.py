"""What a game search is given: a game in the form of either edition of aima-python."""

from dataclasses import dataclass
from typing import Any

from ..errors import OptionError, brief
from ..game.game import Game
from ..rules.observations import Observation
from ..rules.positions import Position
from .card_games import CardGame
from .textbooks import Adapter, has_form

CHANCE = "chance"
_FORM = ("initial", "to_move", "actions", "result", "utility")


def is_game(game: object) -> bool:
    return has_form(game, ("to_move", "utility")) and not isinstance(game, type)


def as_game(game: Any) -> Any:
    """A game with every member that an algorithm may ask for. A position stands for its cards."""
    if isinstance(game, CompleteGame):
        return game
    if isinstance(game, Position | Observation | Game | str):
        game = CardGame(game)
    if isinstance(game, type):
        raise TypeError(f"{game.__name__} is a class: give a game made from it")
    if missing := [name for name in _FORM if not hasattr(game, name)]:
        raise TypeError(
            f"a game has {', '.join(_FORM)}, but {brief(game)} lacks {', '.join(missing)}"
        )
    has_dice = has_form(game, ("chances", "outcome")) and not hasattr(game, "rolls_are_nodes")
    return _WithDice(game) if has_dice else CompleteGame(game)


class CompleteGame(Adapter):
    """Members are bound once, since a search calls them for every node."""

    def __init__(self, original: Any) -> None:
        super().__init__(original)
        for name in (*_FORM, "evaluate", "probability"):
            if hasattr(original, name):
                setattr(self, name, getattr(original, name))
        test = getattr(original, "is_terminal", getattr(original, "terminal_test", None))
        self.is_terminal = self.terminal_test = test or self._has_no_moves

    def _has_no_moves(self, state: Any) -> bool:
        return not list(self.original.actions(state))

    def evaluate(self, state: Any, player: Any) -> Any:
        """As in aima-python, `utility` stands in at a depth limit."""
        try:
            return self.original.utility(state, player)
        except LookupError as error:
            raise OptionError("a depth limit needs the game's evaluate(state, player)") from error


@dataclass(frozen=True)
class BeforeRoll:
    """A state of a game with dice, after a move and before the next roll."""

    state: Any


class _WithDice(CompleteGame):
    """Aima's `StochasticGame`, where a roll follows every move. Each roll gets a node."""

    rolls_are_nodes = True

    def __init__(self, game: Any) -> None:
        super().__init__(game)
        if getattr(game.initial, "chance", True) is None:
            raise OptionError("roll first: set game.initial = game.outcome(game.initial, roll)")
        ends, evaluate = self.is_terminal, self.evaluate

        def result(state: Any, move: Any) -> Any:
            if isinstance(state, BeforeRoll):
                return game.outcome(state.state, move)
            return after if ends(after := game.result(state, move)) else BeforeRoll(after)

        vars(self).update(
            result=result,
            to_move=lambda s: CHANCE if isinstance(s, BeforeRoll) else game.to_move(s),
            actions=lambda s: game.chances(s.state) if type(s) is BeforeRoll else game.actions(s),
            probability=lambda _, roll: game.probability(roll),
            evaluate=lambda s, player: evaluate(s.state if type(s) is BeforeRoll else s, player),
        )
        self.is_terminal = self.terminal_test = lambda s: type(s) is not BeforeRoll and ends(s)

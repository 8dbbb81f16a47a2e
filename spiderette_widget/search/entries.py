"""The algorithms as a user calls them.

Their arguments are checked here, so that what `inspect.getsource` prints is the textbook's code,
and a copy of it needs only public names.
"""

from collections.abc import Callable
from functools import partial, wraps
from math import inf
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

from ..errors import OptionError, brief, check_bool, check_int
from . import algorithms, game_search, local_search
from .costs import NUMBERS, addable
from .game_forms import CHANCE, CompleteGame, as_game
from .members import Completed
from .problems import Variant, as_problem, heuristic_of
from .ties import TIES, check_ties

Options = ParamSpec("Options")
Result = TypeVar("Result")

_LEAST = {"width": 1, "limit": 0, "restarts": 0, "steps": 0, "generations": 0}
_LEAST |= {"population": 2, "rollouts": 1, "depth": 1, "seed": 0}
_MOST = {"weight": inf, "temperature": inf, "exploration": inf, "cooling": 1, "mutation": 1}


def _guided(given: Any) -> Any:
    problem = as_problem(given)
    return Variant.of(problem, partial(_estimate, heuristic_of(problem)))


def _completed(problem: Any) -> Any:
    return Completed(as_problem(problem))


def _breedable(given: Any) -> Any:
    """Half of one cell and half of another may be a wall, so maps are refused too."""
    problem = _completed(given)
    is_map = hasattr(problem, "_goals") and hasattr(problem, "_edges") | hasattr(problem, "_open")
    if is_map or not isinstance(problem.start, tuple | str):
        raise OptionError(
            "genetic needs states that are tuples or strings, where the head of one and the tail "
            "of another make a state. Maps and cards have none: try search.WeightsProblem"
        )
    return problem


def _playable(given: Any) -> Any:
    game = as_game(given)
    if game.to_move(game.initial) == CHANCE:
        raise OptionError("the game starts with a chance node, so there is no move to choose")
    return game


def _without_chance(given: Any) -> Any:
    game = _playable(given)
    if not hasattr(game, "probability"):
        return game

    def to_move(state: Any) -> Any:
        if (mover := game.to_move(state)) == CHANCE:
            raise OptionError(
                "minimax has no rule for a chance node: use expectimax, "
                'or for cards search.CardGame(position, dealer="worst")'
            )
        return mover

    guarded = CompleteGame(game)
    vars(guarded)["to_move"] = to_move
    return guarded


def _checked(
    algorithm: Callable[Concatenate[Any, Options], Result], prepare: Callable[[Any], Any] = _guided
) -> Callable[Concatenate[Any, Options], Result]:
    @wraps(algorithm)
    def run(problem: Any, *args: Options.args, **options: Options.kwargs) -> Result:
        problem = prepare(problem)
        for name, value in options.items():
            options[name] = _check_option(name, value)
        if "ties" in options:
            check_ties(options["ties"], (*TIES, "h") if algorithm is algorithms.astar else TIES)
        return algorithm(problem, *args, **options)

    run.__module__ = __name__  # Pickle finds a function by its module and name.
    return cast("Callable[Concatenate[Any, Options], Result]", run)


def _estimate(heuristic: Callable[[Any], float], state: Any) -> Any:
    return addable(heuristic(state))


def _check_option(name: str, value: Any) -> Any:
    if (name == "seed" and value is None) or (name == "depth" and value == inf):
        return value
    if name in _LEAST:
        return check_int(name, value, _LEAST[name])
    if name in _MOST:
        return _check_amount(name, value, _MOST[name])
    if name in ("last_first", "prune", "detect_duplicates"):
        return check_bool(name, value)
    if name == "seen_when" and value not in ("pushed", "expanded"):
        raise OptionError(f'seen_when must be "pushed" or "expanded", not {brief(value)}')
    return value


def _check_amount(name: str, amount: object, most: float) -> Any:
    if isinstance(amount, bool) or not isinstance(amount, NUMBERS):
        raise TypeError(f"{name} must be a number, not {brief(amount)}")
    if not 0 <= float(amount) < inf or float(amount) > most:
        allowed = "finite and zero or more" if most == inf else f"from 0 to {most}"
        raise OptionError(f"{name} must be {allowed}, not {brief(amount)}")
    return addable(amount)


astar = _checked(algorithms.astar)
beam = _checked(algorithms.beam)
best_first = _checked(algorithms.best_first)
breadth_first = _checked(algorithms.breadth_first)
depth_first = _checked(algorithms.depth_first)
greedy = _checked(algorithms.greedy)
ida_star = _checked(algorithms.ida_star)
iterative_deepening = _checked(algorithms.iterative_deepening)
uniform_cost = _checked(algorithms.uniform_cost)
depth_limited = _checked(algorithms.depth_limited)
rbfs = _checked(algorithms.rbfs)
bidirectional = _checked(algorithms.bidirectional, _completed)
hill_climbing = _checked(local_search.hill_climbing, _completed)
simulated_annealing = _checked(local_search.simulated_annealing, _completed)
genetic = _checked(local_search.genetic, _breedable)
minimax = _checked(game_search.minimax, _without_chance)
expectimax = _checked(game_search.expectimax, _playable)
mcts = _checked(game_search.mcts, _playable)

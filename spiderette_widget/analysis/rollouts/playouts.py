"""The candidates of a rollout, and its games."""

from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from random import Random

from ...coach.contrasts import own_moves
from ...coach.foresight import can_take_back, shows_cards
from ...coach.searches import QUICK
from ...errors import OptionError
from ...game.scheduler import Slices
from ...rules.moves import Line, LineLike, Move
from ...rules.observations import Observation
from ...rules.positions import Position
from ..endgames import advice_on
from ..self_play import play_out
from .results import Rollout

MOST_LINES = 50
_RIVALS = 3

Outcome = tuple[int, tuple[bool, ...]]
"""The number of a game, and whether each candidate won it."""


def candidates(seen: Observation, lines: Iterable[LineLike] | LineLike | None) -> tuple[Line, ...]:
    """The lines to play out, each with its counts and up to the first card that it shows."""
    if lines is None:
        return _rivals(seen)
    is_one = isinstance(lines, str | Line | Move) or not isinstance(lines, Iterable)
    tried: list[Line] = []
    for line in [lines] if is_one else lines:  # type: ignore[union-attr]
        if len(tried) == MOST_LINES:
            raise OptionError(f"a rollout takes at most {MOST_LINES} lines")
        tried.append(own_moves(seen, line))  # type: ignore[arg-type]
    if not tried:
        raise OptionError("a rollout needs a line to play out, such as ['3>4', 'deal']")
    return tuple(tried)


def _rivals(seen: Observation) -> tuple[Line, ...]:
    """The coach's line, and the best other moves that cannot be taken back."""
    advice = advice_on(seen)
    if not advice.moves:
        raise OptionError(f"there is nothing to play out: {advice.reason}")
    others = [move for move in advice.options if move != advice.moves[0]]
    final = [move for move in others if shows_cards(seen, move) or not can_take_back(seen, move)]
    return (advice.moves, *(Line([move]) for move in final[:_RIVALS]))


def play_some(
    seen: Observation, lines: Sequence[Line], seed: int, numbers: list[int]
) -> list[Outcome]:
    """A game's cards depend only on the seed and its number, whoever plays it and when."""
    outcomes = []
    for number in numbers:
        start = seen.sample(seed=Random(f"{seed} {number}").getrandbits(64))
        wins = [play_out(reduce(Position.after, line, start), QUICK)[1] for line in lines]
        outcomes.append((number, tuple(wins)))
    return outcomes


def in_slices(
    seen: Observation,
    lines: Sequence[Line],
    on_progress: Callable[[Rollout], None],
    *,
    games: int = 200,
    seed: int = 0,
) -> Slices[Rollout]:
    """`rollout` of some `candidates`, a game at a time. `on_progress` hears the result so far."""
    found = Rollout(seen, tuple(lines), (), games)
    for number in range(games):
        yield 0
        ((_, wins),) = play_some(seen, lines, seed, [number])
        on_progress(found := Rollout(seen, found.lines, (*found.outcomes, wins), games))
    return found

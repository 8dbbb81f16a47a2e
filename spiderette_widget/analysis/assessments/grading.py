"""The cost and the luck of each move.

The coach's estimates of neighbouring positions can differ a little although no card has shown,
because each search sees one move further. That is neither skill nor luck. So a game is graded from
its end: a position is worth what the next one is, plus what the move between them gave away. The
chain starts afresh before each move that shows a card, so no cost depends on a hidden one.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import NamedTuple

from ...coach.advice import chance_after
from ...coach.foresight import foresee, shows_cards
from ...game.game import Game
from ...game.scheduler import Slices
from ...rules.moves import Line, Move
from ...rules.observations import Observation
from ...rules.positions import Position
from ..endgames import advice_on, is_known
from .results import Assessment

_NO_COST = 0.005
_NO_COST_SHARE = 0.1


class _Choice(NamedTuple):
    """The coach's view of a move, before any card that it shows."""

    best: float
    chosen: float
    advised: Line
    shows_cards: bool


def in_slices(game: Game, on_progress: Callable[[int], None]) -> Slices[Assessment]:
    """`assess` of a game that nothing else will change. `on_progress` hears the moves done."""
    positions, moves = game.history.walk()
    choices: list[_Choice] = []
    for choice in _choices(positions, moves):
        choices.append(choice)
        on_progress(len(choices))
        yield 0
    last = positions[-1].observed()
    # Cards that have shown and are not named yet have brought no luck so far.
    end = choices[-1].chosen if choices and last.is_waiting else advice_on(last).chance
    chances = [0.0] * len(moves) + [end]
    costs, luck = [0.0] * len(moves), [0.0] * len(moves)
    for step, (best, chosen, _, shows) in reversed(list(enumerate(choices))):
        left = chosen if shows else chances[step + 1]
        luck[step] = round(chances[step + 1] - left, 4)
        # What the player went on to find counts, even if the coach had not seen it.
        costs[step] = round(max(best - max(chosen, left), 0.0), 4)
        chances[step] = round(left + costs[step], 4)
    hinted = frozenset(node.depth for node in game.history.path if game._study.is_hinted(node))
    for step in (number - 1 for number in hinted):
        # The solver chose by the hidden cards, so all that its move changes is their doing.
        costs[step], luck[step] = 0.0, round(luck[step] - costs[step], 4)
    better = {step + 1: choices[step].advised for step, cost in enumerate(costs) if cost}
    return Assessment(tuple(chances), tuple(costs), tuple(luck), better, game, hinted)


def _choices(positions: Sequence[Position], moves: Line) -> Iterator[_Choice]:
    """One who reaches a table of the coach's line is not blamed, whatever the order of the moves.

    Nor is one who follows that line, though the coach may see more from halfway.
    """
    played = zip(positions, moves, strict=False)
    reached = {_table(at.observed(), move): step for step, (at, move) in enumerate(played)}
    advised, best, joined = Line(), 0.0, -1
    for step, move in enumerate(moves):
        seen, chosen = positions[step].observed(), best
        if step > joined:
            advice = advice_on(seen)
            advised, best = advice.moves, advice.chance
            joined = max((reached.get(table, -1) for table in _tables(seen, advised)), default=-1)
            chosen = best if step <= joined else chance_after(advice, move)
        yield _Choice(best, chosen, advised, shows_cards(seen, move))


def _tables(seen: Observation, line: Line) -> Iterator[Hashable]:
    for move in line:
        yield _table(seen, move)
        seen = foresee(seen, move)


def _table(seen: Observation, move: Move) -> Hashable:
    """What a move leads to, before any card shows. With no deal to come, columns have no order."""
    columns = foresee(seen, move).columns
    return columns if seen.stock else tuple(sorted(columns)), seen.stock, move.is_deal


def was_bad_luck(seen: Observation, move: Move) -> bool:
    """Whether a move that lost the game was as good as the coach's, given what showed."""
    if is_known(seen):
        return False
    advice = advice_on(seen)
    # Where the chance is slight, even a move that throws all of it away costs little.
    return advice.chance - chance_after(advice, move) < min(
        _NO_COST, _NO_COST_SHARE * advice.chance
    )

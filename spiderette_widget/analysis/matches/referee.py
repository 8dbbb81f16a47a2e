"""One game of one player. The referee holds the cards, and the player is told only what shows."""

import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import Literal

from ...errors import SpideretteError, brief
from ...rules.moves import Line, LineLike, Move, as_line
from ...rules.observations import Observation
from ...rules.positions import Position
from ...time_limits import OverBudget, faults, within
from ..dice import DICE

Player = Callable[[Observation], LineLike | None]
Ending = Literal["won", "stuck", "resigned", "illegal", "raised", "looped", "overran", "crashed"]

FAULTS = ("illegal", "raised", "looped", "overran", "crashed")
# A player that chooses at random comes back to a position now and then, and is in no loop.
MOST_VISITS = 20
MOST_QUIET_MOVES = 1000


@dataclass(frozen=True, slots=True)
class Played:
    """How one game went. `moves` is the notation of its legal moves."""

    player: str
    deal: int
    ending: Ending
    reason: str
    moves: str
    seconds: float = field(compare=False)


def play(name: str, player: Player, deal: int, start: Position, max_seconds: float) -> Played:
    """Nothing that the player does is an error here, except that Ctrl+C gets through."""
    moves: list[Move] = []
    late = f"took over {max_seconds:g} s"
    dice, started = DICE.set(Random(f"dice {deal}")), time.perf_counter()
    try:
        ending, reason = within(max_seconds, lambda: _play(player, start, moves))
        if time.perf_counter() - started > max_seconds:  # it caught what was to stop it
            ending, reason = "overran", late
    except OverBudget as stop:
        if time.perf_counter() - started < max_seconds:  # the budget of an exercise around us
            raise
        frames = faults.own_frames(stop)
        ending, reason = "overran", late + (f" ({faults.place(frames[-1])})" if frames else "")
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        ending, reason = "raised", faults.describe(error)
    finally:
        DICE.reset(dice)
    seconds = round(time.perf_counter() - started, 6)
    return Played(name, deal, ending, reason, str(Line(moves)), seconds)


def _play(player: Player, position: Position, moves: list[Move]) -> tuple[Ending, str]:
    """Adds to `moves` as it goes, so that they outlast an exception."""
    visits, unseen = Counter([position]), _unseen(position)
    while position.legal_moves():
        answer = player(seen := position.observed())
        try:
            # Moves in words are read on a table that has only the player's cards right.
            table = seen.sample(seed=0) if isinstance(answer, str) else None
            line = as_line(() if answer is None else answer, table)
        except (TypeError, SpideretteError) as error:
            if faults.own_frames(error):  # from the body of a generator
                raise
            return "illegal", f"returned {brief(answer)}, which is no move, line or None: {error}"
        if not line:
            return "resigned", ""
        for move in line:
            try:
                exact, position = position.apply(move)
            except SpideretteError as error:
                return "illegal", f"played {move} as move {len(moves) + 1:,}: {error}"
            moves.append(exact)
            if position.is_won:
                return "won", ""
            if _unseen(position) < unseen:
                visits, unseen = Counter(), _unseen(position)
            visits[position] += 1
            if visits[position] == MOST_VISITS:
                return "looped", f"came to the same position {MOST_VISITS} times"
            if visits.total() > MOST_QUIET_MOVES:
                return "looped", f"made {MOST_QUIET_MOVES:,} moves in a row that showed no card"
    return "stuck", ""


def _unseen(position: Position) -> int:
    return position.face_down + len(position.stock)

"""The steps of a win at which most choices that cannot be taken back are proven to lose."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ... import solver
from ...game.scheduler import Slices
from ...rules.moves import Move, shift
from ...rules.positions import Position
from ...solver.verdicts import Verdict

_STATES = 10_000


class KeyMove(NamedTuple):
    """At move `number`, at least these `losing` moves lose, out of so many lasting `choices`."""

    number: int
    losing: tuple[Move, ...]
    choices: int


def find_key_moves(
    positions: Sequence[Position], on_step: Callable[[int, KeyMove | None], object]
) -> Slices[tuple[KeyMove, ...]]:
    """`positions` are those of a win. `on_step` hears of each move's number when it is settled."""
    is_lost, found = dict.fromkeys(positions, False), []
    for number, position in enumerate(positions[:-1], 1):
        choices = lasting_choices(position)
        losing: list[Move] = []
        others = 0
        for move in sorted(choices, key=lambda move: choices[move] not in is_lost):
            if 2 * others >= len(choices):
                break
            if (after := choices[move]) not in is_lost:
                result = yield from solver.in_slices(after, max_states=_STATES)
                is_lost[after] = result.verdict is Verdict.LOST
                is_lost |= dict.fromkeys(result[1:], False)
                yield 0
            losing += [move] * is_lost[after]
            others += not is_lost[after]
        is_key = 2 * len(losing) > len(choices)
        found += [KeyMove(number, tuple(losing), len(choices))] * is_key
        on_step(number, found[-1] if is_key else None)
    return tuple(found)


def lasting_choices(position: Position) -> dict[Move, Position]:
    """The legal moves that no one move takes back, and where they lead."""
    choices = {move: position.after(move) for move in position.legal_moves()}
    return {move: after for move, after in choices.items() if not _returns(after, move, position)}


def _returns(after: Position, move: Move, before: Position) -> bool:
    if move.is_deal:
        return False
    back = shift(move.target, move.source, move.count)
    return back in after.legal_moves() and after.after(back) == before

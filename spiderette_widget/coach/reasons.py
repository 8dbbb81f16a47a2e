"""Why a line is worth playing, drawn from what it does. A table translates the same keys."""

from collections.abc import Sequence
from functools import reduce
from itertools import pairwise
from typing import NamedTuple

from ..rules.moves import Move
from ..rules.observations import Observation
from .foresight import foresee, turning_columns

REASONS = {
    "wins": "wins the game",
    "turns_up": "turns up a card in column {column}",
    "turns_up_two": "turns up cards in columns {column} and {other}",
    "deals": "deals the next cards",
    "deals_now": "brings new cards, as the coach sees nothing to gain first",
    "completes_run": "completes a run",
    "completes_runs": "completes {count} runs",
    "empties": "empties column {column}",
    "empties_several": "empties {count} columns",
    "suits_one": "puts a card on its own suit",
    "suits_several": "puts {count} cards on their own suit",
    "fills": "fills every column",
    "builds": "puts more cards in order of rank",
    # These are the aims of parts, with some of those above.
    "builds_run": "builds the run {run}",
    "makes_way": "makes way for a later move of {card}",
    "unblocks": "frees {under} from under {card}",
    "opens_place": "uncovers {card}, so that a new card one rank lower has a place",
    "opens_suit": "uncovers {card}, since the next card of its suit is still to come",
    "lightens": "leaves fewer cards on the face-down ones in column {column}",
    "fills_column": "puts {card} in column {column}, since a deal needs every column filled",
    "fills_columns": "fills empty columns, since a deal needs every column filled",
    "prepares": "prepares the moves that follow",
    "rated": "rearranges the cards, which adds {points}% to the coach's chance",
    "rated_slightly": "rearranges the cards, which the coach rates a little higher",
    "proven": "keeps to a line that is proven to win",
    "shifts": "moves {card} to column {column}",
    # Each of these is the whole reason for an advice with no moves.
    "won": "the game is already won",
    "no_way": "there is no way on, so the game cannot be won",
    "none_found": "the coach sees no way on, though it could not try every line",
}


class Reason(NamedTuple):
    """A key of `REASONS`, and the numbers and the cards, such as "7♥", for its clause."""

    key: str
    details: dict[str, int | str]

    def __str__(self) -> str:
        return REASONS[self.key].format(**self.details)


def reason(key: str, **details: int | str) -> Reason:
    return Reason(key, details)


def clauses(reasons: Sequence[Reason]) -> str:
    return ", and ".join(map(str, reasons))


def ending(after: Observation, move: Move) -> Reason:
    """What a way out does, from the table foreseen after it."""
    if after.is_won or move.is_deal:
        return reason("deals" if move.is_deal else "wins")
    column, *others = turning_columns(after)
    if others:
        return reason("turns_up_two", column=column, other=others[0])
    return reason("turns_up", column=column)


def reasons_for(seen: Observation, line: Sequence[Move], is_complete: bool) -> tuple[Reason, ...]:
    """One clause or two: how the line ends, and the best of what else it gains."""
    if not line:
        return (reason("won" if seen.is_won else "no_way" if is_complete else "none_found"),)
    after = reduce(foresee, line, seen)
    if after.is_won:
        return (reason("wins"),)
    if line[0].is_deal:
        return (reason("deals_now"),)
    gains = _gains(seen, after)
    if line[-1].is_deal:
        if not all(seen.columns) and all(after.columns):
            gains.append(reason("fills"))
        return (*gains[:1], reason("deals"))
    return (ending(after, line[-1]), *gains[:1])


def _gains(seen: Observation, after: Observation) -> list[Reason]:
    """What is better on the table than it was, the greatest first."""
    gains = []
    if runs := len(seen.deck) - len(after.deck):
        gains.append(_counted("completes_run", "completes_runs", runs))
    pairs = enumerate(zip(seen.columns, after.columns, strict=True), 1)
    emptied = [number for number, (old, new) in pairs if old and not new]
    # A column that is emptied only by filling another is no gain.
    if after.columns.count(()) > seen.columns.count(()):
        several = reason("empties_several", count=len(emptied))
        gains.append(several if emptied[1:] else reason("empties", column=emptied[0]))
    old, new = _steps(seen), _steps(after)
    if (suited := sum(new) - sum(old)) > 0:
        gains.append(_counted("suits_one", "suits_several", suited))
    if len(new) > len(old):
        gains.append(reason("builds"))
    return gains


def _counted(one: str, several: str, count: int) -> Reason:
    return reason(one) if count == 1 else Reason(several, {"count": count})


def _steps(seen: Observation) -> list[bool]:
    """For each card that lies on one a rank higher, whether that is of its suit."""
    return [
        under.suit == card.suit
        for column in seen.columns
        for under, card in pairwise(column)
        if under.rank == card.rank + 1 and card.face_up
    ]

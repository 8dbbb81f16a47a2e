"""A line cut where an aim is reached, so that each part says what it is for.

A move has an aim of its own if it gains something that lasts, or if no later move builds on it.
Any other move serves the first such move that needs it.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from ..rules.cards import HIDDEN, Card, Pile, run_length, run_name
from ..rules.moves import Line, Move
from ..rules.observations import Observation
from .courses import Step, course_of
from .foresight import foreseen_tables, turning_columns
from .reasons import Reason, clauses, ending, reason

_LONGEST = 5
"""A part with more moves than this is hard to follow."""


class Part(NamedTuple):
    """Some moves in a row, and what they are for."""

    moves: Line
    reasons: tuple[Reason, ...]

    @property
    def aim(self) -> str:
        """Such as "empties column 2"."""
        return clauses(self.reasons)

    def __repr__(self) -> str:
        return f"<Part: {self.moves} {self.aim}>"


class Errand(NamedTuple):
    """The steps of a line, from 0, that serve one aim. The last of them reaches it."""

    steps: tuple[int, ...]
    reasons: tuple[Reason, ...]  # none, if what it gains has no name


def parts_of(
    seen: Observation, line: Sequence[Move], unnamed: Callable[[Errand], Reason] | None = None
) -> tuple[Part, ...]:
    """The parts of a legal line with its counts, in which only the last move may show a card.

    `unnamed` gives the aim of an errand that has no name. Without it, the aim restates the move.
    """
    tables, errands = foreseen_tables(seen, line), errands_of(seen, line)
    served = {step: errand for errand in errands for step in errand.steps}
    spans: list[tuple[int, int, tuple[Reason, ...]]] = []
    for errand, group in groupby(range(len(line)), served.__getitem__):
        steps, last = list(group), errand.steps[-1]
        start, end, reasons = steps[0], steps[-1] + 1, errand.reasons
        if steps[-1] != last:
            reasons = (_preparation(course_of(seen, line).steps[: last + 1], start, end),)
        elif not reasons:
            card, column = _lifted(tables[last], line[last]).name, line[last].target
            reasons = (unnamed(errand) if unnamed else reason("shifts", card=card, column=column),)
        while spans and (both := _merged(tables, line, spans[-1], end, reasons)):
            start, reasons = spans.pop()[0], both
        spans.append((start, end, reasons))
    pieces = (piece for span in spans for piece in _pieces(tables, line, *span))
    return tuple(
        Part(Line(line[start:end]), tuple(_as_gained(tables[start], tables[end], r) for r in aims))
        for start, end, aims in pieces
    )


def _as_gained(before: Observation, after: Observation, aim: Reason) -> Reason:
    """A part has not emptied a column that it only borrowed."""
    if aim.key != "empties" or before.columns[int(aim.details["column"]) - 1]:
        return aim
    piles = enumerate(zip(before.columns, after.columns, strict=True), 1)
    gained = (reason("empties", column=n) for n, (old, new) in piles if old and not new)
    return next(gained, aim)


def _pieces(
    tables: Sequence[Observation],
    line: Sequence[Move],
    start: int,
    end: int,
    reasons: tuple[Reason, ...],
) -> Iterator[tuple[int, int, tuple[Reason, ...]]]:
    """A long part is cut where it has dug out a card that the rest of it needs."""
    steps = course_of(tables[0], line).steps[:end] if end - start > _LONGEST else ()
    runs = [str(each.details["run"]) for each in reasons if each.key == "builds_run"]
    for cut in range(min(start + _LONGEST, len(steps) - 1), start + 1, -1):
        aim, uncovered = _preparation(steps, start, cut), steps[cut - 1].uncovered
        is_dug = all(step.covered != uncovered for step in steps[start:cut])
        is_built = any(_shows_run(tables[cut], run) for run in runs)
        if "under" in aim.details and is_dug and not is_built:
            yield start, cut, (aim,)
            yield from _pieces(tables, line, cut, end, reasons)
            return
    yield start, end, reasons


def _preparation(steps: Sequence[Step], start: int, end: int) -> Reason:
    """What some steps do for those after them, of which the last reaches the aim."""
    step, card = steps[end - 1], steps[-1].cards[0]
    for later in steps[end:]:
        if step.under and step.uncovered in later.moved:
            return reason("frees_card", under=step.under.name)
        if step.under and step.uncovered == later.covered and later.lifted != step.lifted:
            return reason("clears_place", under=step.under.name, card=later.cards[0].name)
    is_own = any(steps[-1].lifted in each.moved for each in steps[start:end])
    return reason("parks" if is_own else "makes_way", card=card.name)


def parts_after(parts: Sequence[Part], move: Move | None) -> tuple[Part, ...]:
    """What is left of a plan once a move is made. Nothing, unless that was its next move."""
    if not parts or parts[0].moves[0] != move:
        return ()
    rest = parts[0].moves[1:]
    return (parts[0]._replace(moves=rest), *parts[1:]) if rest else tuple(parts[1:])


def line_of(parts: Sequence[Part]) -> Line:
    return Line(move for part in parts for move in part.moves)


def errands_of(seen: Observation, line: Sequence[Move]) -> list[Errand]:
    """Every step of the line is in just one of these."""
    tables = foreseen_tables(seen, line)
    goals: dict[int, int] = {}
    aims: dict[int, tuple[Reason, ...]] = {}
    for step in reversed(range(len(line))):
        needing = [goals[later] for later in goals if _share_a_column(line[step], line[later])]
        gains = _gains(tables, line, step)
        if gains or not needing:
            aims[step] = gains or _small_gain(tables, line, step)
        goals[step] = step if step in aims else min(needing)
    return [
        Errand(tuple(step for step in range(goal + 1) if goals[step] == goal), aims[goal])
        for goal in sorted(aims)
    ]


def without(line: Sequence[Move], errand: Errand) -> tuple[Move, ...]:
    """The line less an errand that has no name, but for those of its moves that others need."""
    kept: list[Move] = []
    for step, move in reversed(list(enumerate(line))):
        if step not in errand.steps or any(_share_a_column(move, later) for later in kept):
            kept.append(move)
    return tuple(reversed(kept))


def _share_a_column(move: Move, later: Move) -> bool:
    return not {move.source, move.target}.isdisjoint({later.source, later.target})


def _lifted(table: Observation, move: Move) -> Card:
    card: Card = table.columns[move.source - 1][-move.count]
    return card


def _gains(tables: Sequence[Observation], line: Sequence[Move], step: int) -> tuple[Reason, ...]:
    """What a move plainly gains, whatever follows."""
    before, after, move = tables[step], tables[step + 1], line[step]
    if move.is_deal or after.is_won:
        return (ending(after, move),)
    gains = [ending(after, move)] if turning_columns(after) else []
    source, target = before.columns[move.source - 1], before.columns[move.target - 1]
    if after.deck != before.deck:
        runs = len(before.deck) - len(after.deck)
        gains.append(reason("completes_run") if runs == 1 else reason("completes_runs", count=runs))
    elif target:
        run = _built_run(source, target, move.count) if _stays(tables, line, step) else ()
        is_borrowed = not tables[0].columns[move.source - 1]
        if move.count == len(source) and not (run and is_borrowed):
            gains.append(reason("empties", column=move.source))
        elif run:
            gains.append(reason("builds_run", run=run_name(run)))
    return tuple(gains)


def _built_run(source: Pile, target: Pile, count: int) -> Pile:
    """The run that the first moved card becomes part of, if that is longer than the one it left."""
    cards = source[-count:]
    head = next(n for n in range(count, 0, -1) if run_length(cards[:n]) == n)
    grown = target + cards[:head]
    length = run_length(grown)
    return grown[-length:] if length > run_length(source[:-count] + cards[:head]) else ()


def _stays(tables: Sequence[Observation], line: Sequence[Move], step: int) -> bool:
    """Whether the moved cards are left on the card that they were put on."""
    column = line[step].target
    height = len(tables[step].columns[column - 1])
    for table, move in zip(tables[step + 1 :], line[step + 1 :], strict=False):
        if move.source == column:
            left = len(table.columns[column - 1]) - move.count
            if left == height:
                return False
            if left < height:
                column, height = move.target, len(table.columns[move.target - 1]) + height - left
    return True


def _small_gain(
    tables: Sequence[Observation], line: Sequence[Move], step: int
) -> tuple[Reason, ...]:
    """What a move gains for the cards that are about to show, if no later move builds on it."""
    before, move, rules = tables[step], line[step], tables[0].rules
    source, target = before.columns[move.source - 1], before.columns[move.target - 1]
    card, left, deals = source[-move.count], source[: -move.count], line[-1].is_deal
    if not target and deals and not rules.deals_on_spaces:
        return (reason("fills_column", column=move.target),)
    if not left:
        return ()
    under = left[-1]
    if not rules.fits(card, under):
        return (reason("unblocks", card=card.name, under=under.name),)
    tops = [column[-1] for column in tables[-1].columns if column and column[-1] != HIDDEN]
    takes = [new for new in before.unseen if rules.fits(new, under)]
    # A card that the deal covers is no place for another.
    covered = reason("bares_for_deal", card=under.name)
    is_covered = deals and move.source <= before.stock
    if takes and sum(rules.fits(takes[0], top) for top in [*tops, *target[-1:]]) == 1:
        return (covered if is_covered else reason("opens_place", card=under.name),)
    if deals and move.source <= before.stock < move.target:
        return (reason("dodges_deal", card=card.name),)
    fewest = min(len(table.columns[move.source - 1]) for table in tables[: step + 1])
    if HIDDEN in left and HIDDEN not in target and len(left) < fewest:
        return (reason("lightens", column=move.source),)
    if target and _waits_in_suit(tables[-1], under) and not _waits_in_suit(tables[-1], target[-1]):
        return (covered if is_covered else reason("opens_suit", card=under.name),)
    return ()


def _waits_in_suit(table: Observation, card: Card) -> bool:
    return Card(card.rank - 1, card.suit) in table.unseen


def _merged(
    tables: Sequence[Observation],
    line: Sequence[Move],
    earlier: tuple[int, int, tuple[Reason, ...]],
    end: int,
    reasons: tuple[Reason, ...],
) -> tuple[Reason, ...]:
    """The one aim of a part and the part before it, where they are one piece of work."""
    start, middle, first = earlier
    old, new = first[-1].key, reasons[0].key
    had, has = tables[start].columns.count(()), tables[end].columns.count(())
    is_linked = any(_share_a_column(line[middle - 1], move) for move in line[middle:end])
    if old == "builds_run" and is_linked:
        if new in ("completes_run", "completes_runs", "wins"):
            return reasons
        if new == "builds_run" and _holds(
            tables[end], line[end - 1], tables[middle], line[middle - 1]
        ):
            return reasons
    if old == "empties" and tables[middle].columns.count(()) <= had:
        return reasons  # it only gave back a column that it had borrowed
    if new == "empties" and has <= had and old == "builds_run":
        run = str(first[-1].details["run"])
        return first if _shows_run(tables[end], run) else ()
    if old == new == "fills_column":
        return (reason("fills_columns"),)
    return first if (old, new) == ("fills_columns", "fills_column") else ()


def _holds(table: Observation, move: Move, earlier: Observation, earlier_move: Move) -> bool:
    """Whether the run that a move made has taken in the run that an earlier one made."""
    new, old = table.columns[move.target - 1], earlier.columns[earlier_move.target - 1]
    return set(old[-run_length(old) :]) <= set(new[-run_length(new) :])


def _shows_run(table: Observation, name: str) -> bool:
    return any(
        run_name(column[end - length : end]) == name
        for column in table.columns
        for end in range(column.count(HIDDEN) + 2, len(column) + 1)
        for length in range(2, run_length(column[:end]) + 1)
    )

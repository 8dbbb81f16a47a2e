"""What a move did that the coach's line does not, and the theme that this falls under."""

from typing import NamedTuple

from ..rules.cards import KING, Card, run_name
from ..rules.moves import Line, Move
from ..rules.observations import Observation
from .courses import Course, Place, Step
from .differences import emptying_moves
from .foresight import can_take_back, foreseen_tables, shows_cards, turning_columns
from .reasons import Reason, reason


class Fault(NamedTuple):
    """A key of `THEMES`. A `reason` speaks of the moves, and `places` are on the first table."""

    theme: str | None
    reason: Reason | None = None
    places: tuple[Place, ...] = ()


def fault_of(seen: Observation, yours: Course, coachs: Course) -> Fault:
    number = _parting(seen, yours, coachs)
    if yours.moves[number].is_deal:
        return Fault(None if coachs.deals else "early_deal")
    step = yours.steps[number]
    if step.onto and step.covered:
        fault = _on_card(step, step.onto, step.covered, coachs)
    else:
        fault = _in_space(step, yours, coachs)
        if fault and seen.rules.builds_in_suit:
            # These lessons choose among the cards that may fill a column. Here only kings may.
            return fault._replace(theme=None)
    if fault:
        return fault
    turns_up = number == len(yours.moves) - 1 and turning_columns(yours.table)
    if turns_up and len(coachs.moves) > len(yours.moves):
        is_later = any(each.lifted == step.lifted for each in coachs.steps[1:])
        later = reason("moves_later", card=step.cards[0].name) if is_later else None
        return Fault("hasty_turn", later, (step.lifted,))
    if step.onto and step.covered and not turns_up and _can_wait(step, coachs):
        words = reason("can_wait", card=run_name(step.cards), onto=step.onto.name)
        return Fault("needless_move", words, (step.lifted, step.covered))
    return Fault(None)


def no_fault(seen: Observation, moves: Line, coachs: Course) -> Fault:
    """Why some moves cost less than a point."""
    tables = foreseen_tables(seen, moves[:-1])
    if not coachs.moves:
        key = "no_rival"
    elif coachs.moves[: len(moves)] == moves:
        key = "is_advised"
    elif not shows_cards(tables[-1], moves[-1]) and all(map(can_take_back, tables, moves)):
        key = "can_undo"
    else:
        key = "as_good"
    return Fault(None, reason(key))


def _can_wait(step: Step, coachs: Course) -> bool:
    """Whether the coach turns up a card, and could then still put the one card on the other."""
    card, onto = coachs.place_of(step.lifted), step.covered and coachs.place_of(step.covered)
    if coachs.deals or not (card and onto):
        return False
    source, target = (coachs.table.columns[place.column - 1] for place in (card, onto))
    move = Move(card.column, onto.column, len(source) - card.height)
    return onto.height == len(target) - 1 and move in coachs.table.legal_moves()


def _parting(seen: Observation, yours: Course, coachs: Course) -> int:
    """The first of your moves that leaves the coach's line and cannot be taken back."""
    tables = foreseen_tables(seen, yours.moves)
    for number, move in enumerate(yours.moves[:-1]):
        is_shared = yours.moves[: number + 1] == coachs.moves[: number + 1]
        if not (is_shared or can_take_back(tables[number], move)):
            return number
    return len(yours.moves) - 1


def _in_space(step: Step, yours: Course, coachs: Course) -> Fault | None:
    card, is_king = run_name(step.cards), step.cards[0].rank == KING
    fills = [each for each in coachs.steps if each.onto is None]
    lodgers = [each for each in fills if coachs.place_of(each.lifted) == (each.move.target, 0)]
    visitors = [each for each in fills if each not in lodgers and each.lifted != step.lifted]
    is_same = any(each.lifted == step.lifted for each in lodgers)
    if visitors:
        other = visitors[0]
        words = reason("borrows", card=card, other=run_name(other.cards))
        theme = "hasty_king" if is_king and not is_same else "unused_space"
        return Fault(theme, words, (step.lifted, other.lifted))
    if is_same:
        return None
    theme = "hasty_king" if is_king else "wasted_space"
    if len(coachs.spaces) > len(yours.spaces) or not lodgers:
        unneeded = None if fills else reason("needs_no_space", card=card)
        return Fault(theme, unneeded, (step.lifted,))
    exits = emptying_moves(coachs.table)
    guest = max(lodgers, key=lambda each: each.move.target in exits)
    words = reason("other_guest", card=card, other=run_name(guest.cards))
    if onto := exits.get(guest.move.target):
        words = reason("passing_guest", **words.details, onto=coachs.card_at(onto).name)
    return Fault(theme, words, (step.lifted, guest.lifted))


def _on_card(step: Step, onto: Card, covered: Place, coachs: Course) -> Fault | None:
    card, places = step.cards[0], (step.lifted, covered)
    names: dict[str, int | str] = {"card": run_name(step.cards), "onto": onto.name}
    for other in (each for each in coachs.steps if each.lifted == step.lifted):
        if other.onto and other.covered and other.onto.suit == card.suit != onto.suit:
            words = reason("own_suit", other=other.onto.name, **names)
            return Fault("wrong_suit", words, (*places, other.covered))
    for other in coachs.steps:
        if other.covered == covered:
            if other.lifted == step.lifted:
                return None
            words = reason("takes_place", other=run_name(other.cards), **names)
            if other.cards[0] == card:
                columns = {"own": step.move.source, "column": other.move.source}
                words = reason("takes_twins_place", **names, **columns)
            is_suit = other.cards[0].suit == onto.suit != card.suit
            return Fault("wrong_suit" if is_suit else "lost_place", words, (*places, other.lifted))
        if covered in other.moved and card.suit != onto.suit:
            return Fault("pinned_card", reason("pins", column=other.move.target, **names), places)
    return None

"""What a move did that the coach's line does not, and the theme that this falls under."""

from functools import partial
from typing import NamedTuple

from ..rules.cards import HIDDEN, KING, Card, run_name
from ..rules.moves import Line, Move
from ..rules.observations import Observation
from .courses import Course, Place, Step, can_catch_up
from .differences.spaces import emptying_moves
from .foresight import can_take_back, foreseen_tables, shows_cards, turning_columns
from .reasons import Reason, reason


class Fault(NamedTuple):
    """A key of `THEMES`. A `reason` speaks of the moves, and `places` are on the first table.

    `gain` says what the coach gets from the move that the `reason` names.
    """

    theme: str | None
    reason: Reason | None = None
    places: tuple[Place, ...] = ()
    gain: Reason | None = None

    @property
    def reasons(self) -> tuple[Reason, ...]:
        return tuple(filter(None, (self.reason, self.gain)))


def fault_of(seen: Observation, yours: Course, coachs: Course) -> Fault:
    number = _parting(seen, yours, coachs)
    if yours.moves[number].is_deal:
        if not coachs.deals:
            return Fault("early_deal")
        moved = [min(step.move.source, step.move.target) for step in coachs.steps]
        is_blocked = number == 0 and any(column <= seen.stock for column in moved)
        return Fault(None, reason("tidies_first") if is_blocked else None)
    step = yours.steps[number]
    if step.onto and step.covered:
        fault = _on_card(seen, step, step.onto, step.covered, yours, coachs)
    else:
        fault = _in_space(step, yours, coachs)
        if fault and seen.rules.builds_in_suit:
            # These lessons choose among the cards that may fill a column. Here only kings may.
            return fault._replace(theme=None)
    if fault:
        return fault
    turns_up = number == len(yours.moves) - 1 and turning_columns(yours.table)
    if step.onto and step.covered and _can_wait(step, coachs):
        key = "waits_for_deal" if coachs.deals else "can_wait" if turns_up else "uses_place"
        words = reason(key, card=run_name(step.cards), onto=step.onto.name)
        theme = None if turns_up or coachs.deals else "needless_move"
        is_longer = turns_up and len(coachs.moves) > len(yours.moves)
        is_moved = any(step.lifted == each.lifted for each in coachs.steps)
        if not (is_longer or (turns_up and (coachs.deals or is_moved))):
            return Fault(theme, words, (step.lifted, step.covered))
    if fault := _covering(step, coachs):
        return fault
    instead = _instead(step, yours, coachs)
    return Fault(None, instead, (step.lifted,) if instead else ())


def no_fault(seen: Observation, moves: Line, coachs: Course) -> Fault:
    """Why some moves cost less than a point."""
    tables = foreseen_tables(seen, moves[:-1])
    if not coachs.moves:
        key = "no_rival"
    elif coachs.moves[: len(moves)] == moves:
        key = "is_advised"
    elif not shows_cards(tables[-1], moves[-1]) and all(map(can_take_back, tables, moves)):
        key = "can_undo"
    elif can_catch_up(seen, moves, coachs):
        key = "transposes"
    else:
        key = "as_good"
    return Fault(None, reason(key))


def _covering(step: Step, coachs: Course) -> Fault | None:
    """You cover a card that the coach keeps free and moves."""
    mover = next((each for each in coachs.steps if each.lifted == step.covered), None)
    if not (mover and step.onto) or any(each.covered == step.covered for each in coachs.steps):
        return None
    card = run_name(step.cards)
    words = reason("covers_mover", card=card, onto=step.onto.name, column=mover.move.target)
    return Fault(None, words, (step.lifted, mover.lifted), _gain(mover, coachs))


def _instead(step: Step, yours: Course, coachs: Course) -> Reason | None:
    """What the coach does with the card that you moved."""
    card = step.cards[0].name
    carrier = next((each for each in coachs.steps if step.lifted in each.moved), None)
    if not carrier:
        if step.onto and step.covered and _is_left_open(step.covered, coachs):
            return reason("covers_place", card=run_name(step.cards), onto=step.onto.name)
        stays = coachs.moves and coachs.place_of(step.lifted)
        return reason("leaves_card", card=card, column=step.lifted.column) if stays else None
    if carrier.covered != step.covered:
        return reason("moves_elsewhere", card=card, column=carrier.move.target)
    own = [each.lifted for each in yours.steps[: yours.steps.index(step)]]
    before = coachs.steps[: coachs.steps.index(carrier)]
    fill = next((each for each in before if not each.onto and each.lifted not in own), None)
    if fill and not step.onto and carrier.lifted == step.lifted != fill.lifted:
        return reason("fills_later", card=run_name(carrier.cards), other=run_name(fill.cards))
    other = next((each for each in before if each.lifted not in own), None)
    return reason("moves_later", card=card, other=run_name(other.cards)) if other else None


def _gain(step: Step, coachs: Course) -> Reason | None:
    """What the coach's line does with what one of its moves uncovers."""
    column, rest = step.move.source, coachs.steps[coachs.steps.index(step) + 1 :]
    moving = partial(reason, card=run_name(step.cards), source=column)
    if column != step.lifted.column:
        return None  # No table that the player sees has the card in that column.
    if step.under is None:
        return moving("to_empty") if step.onto else None
    if step.under == HIDDEN:
        return moving("to_turn_up")
    if rest and rest[-1].move.source == column and rest[-1].under == HIDDEN:
        return moving("to_dig")
    if step.onto and any(e.move.source == column and e.onto and not e.under for e in rest):
        return moving("to_clear")
    for later in rest:
        if step.uncovered in later.moved:
            if not later.onto:
                return moving("to_move_on", under=step.under.name)
            return moving(
                "to_move_onto",
                under=step.under.name,
                run=run_name(later.cards),
                onto=later.onto.name,
            )
        if step.uncovered == later.covered and later.lifted != step.lifted:
            return moving("to_build_on", under=step.under.name, other=run_name(later.cards))
    if step.uncovered and _is_left_open(step.uncovered, coachs):
        return moving("to_open", under=step.under.name)
    return None


def _is_left_open(origin: Place, coachs: Course) -> bool:
    """Whether a card ends up on top, as a place that the card which turns up might take."""
    place, table = coachs.place_of(origin), coachs.table
    if not place or coachs.deals or place.height < len(table.columns[place.column - 1]) - 1:
        return False
    return any(table.rules.fits(card, coachs.card_at(place)) for card in table.unseen)


def _can_wait(step: Step, coachs: Course) -> bool:
    """Whether the coach shows a card, and could then still put the one card on the other."""
    card, onto = coachs.place_of(step.lifted), step.covered and coachs.place_of(step.covered)
    if not (card and onto) or min(card.column, onto.column) <= coachs.table.stock * coachs.deals:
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
        return Fault(theme, words, (step.lifted, other.lifted), _gain(other, coachs))
    if is_same:
        return None
    theme = "hasty_king" if is_king else "wasted_space"
    if len(coachs.spaces) > len(yours.spaces) or not lodgers:
        is_filled = fills or any(map(coachs.deals_on, coachs.spaces))
        unneeded = None if is_filled else reason("needs_no_space", card=card)
        return Fault(theme, unneeded, (step.lifted,))
    exits = {} if coachs.deals else emptying_moves(coachs.table)  # A deal may cover the way out.
    guest = max(
        lodgers,
        key=lambda each: (
            bool(each.under),
            each.move.target in exits,
            each.move.target == step.move.target,
        ),
    )
    words = reason("other_guest", card=card, other=run_name(guest.cards))
    if onto := exits.get(guest.move.target):
        words = reason("passing_guest", **words.details, onto=coachs.card_at(onto).name)
    elif guest.cards == step.cards and guest.move.source != step.move.source:
        words = reason("twin_guest", card=card, own=step.move.source, column=guest.move.source)
    gain = None if onto else _gain(guest, coachs)
    return Fault(theme, words, (step.lifted, guest.lifted), gain)


def _on_card(
    seen: Observation, step: Step, onto: Card, covered: Place, yours: Course, coachs: Course
) -> Fault | None:
    card, places = step.cards[0], (step.lifted, covered)
    names: dict[str, int | str] = {"card": run_name(step.cards), "onto": onto.name}
    for other in (each for each in coachs.steps if each.lifted == step.lifted):
        if other.covered == covered:
            break  # The coach makes your move too.
        if other.onto and other.covered and other.onto.suit == card.suit != onto.suit:
            if _lies_on(yours, step.lifted, other.covered):
                break  # Your line gets it there too.
            words = reason("own_suit", other=other.onto.name, **names)
            return Fault("wrong_suit", words, (*places, other.covered))
    builds = any((each.lifted, each.covered) == places for each in coachs.steps)
    for other in coachs.steps:
        if other.covered == covered:
            if any((each.lifted, each.covered) == (other.lifted, covered) for each in yours.steps):
                return None  # Your line gives the place to that card too.
            rival, own, start = other.cards[0], step.move.source, other.lifted.column
            names |= {"other": rival.name, "column": start}
            words = reason("takes_place", **names)
            if builds:
                words = reason("borrows_place", **names | {"column": other.move.source})
            elif rival == card:
                # The twin is named by where the player sees it, unless both are in one column.
                names |= {"own": own, "column": other.move.source if start == own else start}
                words = reason("takes_twins_place", **names)
                if start != own and (over := _lying_on(seen, other)) and over != rival:
                    words = reason("takes_buried_twins_place", **names, over=over.name)
            is_suit = rival.suit == onto.suit != card.suit and other.under != onto
            theme = "wrong_suit" if is_suit else "lost_place"
            return Fault(theme, words, (*places, other.lifted), _gain(other, coachs))
        if covered in other.moved and card.suit != onto.suit:
            names |= {"run": run_name(other.cards), "column": other.move.target}
            words = reason("pins_early" if builds else "pins", **names)
            return Fault("pinned_card", words, places, _gain(other, coachs))
    return None


def _lies_on(course: Course, origin: Place, under: Place) -> bool:
    place, below = course.place_of(origin), course.place_of(under)
    return bool(place and below and place == (below.column, below.height + 1))


def _lying_on(seen: Observation, step: Step) -> Card | None:
    """The first card that has to be taken off the cards of a step before they can move."""
    column, height = step.lifted
    above = list(enumerate(seen.columns[column - 1]))[height:]
    return next((card for at, card in above if (column, at) not in step.moved), None)

"""The moves of a line that are made for a card that does not show yet.

Such a move turns up no card and sends none home. It leaves a card on top, and the next thing that
the line does with that card involves one that is still face down or in the stock.
"""

from .courses import Course
from .sentences import Sentence, say


def purposes_of(course: Course) -> dict[int, Sentence]:
    """By the number of the move, from 1."""
    found = ((step + 1, _purpose(course, step)) for step in range(len(course.moves)))
    return {number: purpose for number, purpose in found if purpose}


def _purpose(course: Course, step: int) -> Sentence | None:
    lifted, under, onto = course.lifted(step), course.uncovered(step), course.covered(step)
    if not lifted or under in course.hidden[step] or course.sent_home(step, step + 1):
        return None
    move = course.moves[step]
    for card, column in ((lifted[-1], move.target), (under, move.source)):
        if card is not None and (catch := _catch(course, step, card, column)):
            return catch
    # A move that puts a card on its own suit needs no further reason.
    if under is None or (onto is not None and course.links(onto, lifted[0])):
        return None
    for later in range(step + 1, len(course.moves)):
        taken, target = course.lifted(later), course.covered(later)
        if target == under:
            return _for_card(course, step, "place_for", under, taken[0])
        if under in taken:
            is_join = target is not None and course.links(target, taken[0])
            if target is not None and is_join and taken[0] == under:
                return _for_card(course, step, "frees_for", under, target)
            break
    return None


def _catch(course: Course, step: int, card: int, column: int) -> Sentence | None:
    """Whether the column is left alone until the next deal, whose card then fits on it."""
    for later, move in enumerate(course.moves[step + 1 :], step + 1):
        if move.is_deal:
            for dealt in course.ids[later].stock[column - 1 : column]:
                if course.positions[0].rules.fits(course.faces[dealt], course.faces[card]):
                    names = {"card": course.name(card), "other": course.name(dealt)}
                    return say("catches", **names, column=column, nth=course.deal_of(dealt))
        if move.is_deal or column in (move.source, move.target):
            break
    return None


def _for_card(course: Course, step: int, key: str, card: int, other: int) -> Sentence | None:
    names = {"card": course.name(card), "other": course.name(other)}
    if other in course.hidden[step]:
        return say(f"{key}_hidden", **names, column=course.hidden[step][other])
    if other in course.ids[step].stock:
        return say(f"{key}_stock", **names, nth=course.deal_of(other))
    return None

"""Why a position is lost: the cards that never move, and what each of them waits for."""

from typing import NamedTuple

from ...game.scheduler import Slices
from ...rules.cards import KING, Card, is_linked
from ...rules.moves import Line
from ...rules.positions import Position, follow
from ...solver.stuck import Stuck, find_stuck
from .sentences import Sentence, say

STOCK = 0
_MOST_NAMED = 3


class Spot(NamedTuple):
    """A column from 1, or `STOCK`, and a place in it from 0, in the order of a position's piles."""

    column: int
    place: int


class Wait(NamedTuple):
    """A stuck card, and where the cards lie that it could go on.

    The `buried` ones are under a stuck card, and the `others` are never free at the right time.
    """

    card: Card
    spot: Spot
    buried: tuple[Spot, ...]
    others: tuple[Spot, ...]
    sentences: tuple[Sentence, ...]

    @property
    def needed(self) -> tuple[Spot, ...]:
        """Where its arrows lead: to the buried cards, or else to the others on the table."""
        return self.buried or tuple(spot for spot in self.others if spot.column != STOCK)


class Loss(NamedTuple):
    """`waits` has the lowest card of each column's highest stuck run, the plainest case first."""

    stuck: tuple[int, ...]
    furthest: Line
    waits: tuple[Wait, ...]
    finding: Sentence
    reach: Sentence

    @property
    def overview(self) -> tuple[Sentence, ...]:
        return (self.finding, *(self.waits[0].sentences if self.waits else ()), self.reach)

    @property
    def paragraphs(self) -> list[tuple[Sentence, ...]]:
        """All that there is to say, with the kings taken together."""
        kings = sorted(wait.spot.column for wait in self.waits if wait.card.rank == KING)
        waits = [wait.sentences for wait in self.waits]
        if len(kings) > 1:
            waits[-len(kings) :] = [(say("kings_wait", columns=tuple(kings)),)]
        return [(self.finding,), *waits, (self.reach,)]

    @property
    def locked_in(self) -> Sentence | None:
        """What a move did that led here from a winnable position, where every card could move."""
        if not self.waits:
            return None
        names = tuple(wait.card.name for wait in self.waits[:_MOST_NAMED])
        if sum(self.stuck) == 1:
            return say("locks", cards=names)
        return say("locks_more", cards=names, count=sum(self.stuck))


def explain_loss(start: Position, max_states: int) -> Slices[Loss]:
    """`start` must be proven lost."""
    found = yield from find_stuck(start, max_states)
    waits = []
    for number, count in enumerate(found.counts, 1):
        if count:
            place = count - 1
            while is_linked(start.columns[number - 1], place):
                place -= 1
            waits.append(wait_of(start, found.counts, Spot(number, place)))
    waits.sort(key=lambda wait: (wait.card.rank == KING, len(wait.others), -wait.spot.place))
    finding, reach = _finding(start, found), _reach(start, found.furthest)
    return Loss(found.counts, found.furthest, tuple(waits), finding, reach)


def wait_of(start: Position, stuck: tuple[int, ...], spot: Spot) -> Wait:
    card = start.columns[spot.column - 1][spot.place]
    buried: list[Spot] = []
    others: list[Spot] = []
    for number, pile in enumerate((start.stock, *start.columns)):
        for place, other in enumerate(pile):
            if start.rules.fits(card, other):
                is_buried = number != STOCK and place < stuck[number - 1] - 1
                (buried if is_buried else others).append(Spot(number, place))
    sentences = _waiting(card, spot, buried, others, start.rules.builds_in_suit)
    return Wait(card, spot, tuple(buried), tuple(others), sentences)


def _waiting(
    card: Card, spot: Spot, buried: list[Spot], others: list[Spot], in_suit: bool
) -> tuple[Sentence, ...]:
    if card.rank == KING:
        return (say("needs_space", card=card.name, column=spot.column),)
    kind: int | str = card.rank + 1
    need = say("needs_rank", card=card.name, column=spot.column, kind=kind)
    if in_suit:
        kind = Card(card.rank + 1, card.suit).name
        need = say("needs_card", card=card.name, column=spot.column, other=kind)
    if not buried and len(others) == 1 and others[0].column != STOCK:
        return need, say("only_late", column=others[0].column, card=card.name)
    if not buried:
        return need, say("all_late", kind=kind, card=card.name)
    columns, count = tuple(sorted({one.column for one in buried})), len(buried)
    if not others:
        return need, say("all_buried" if count > 1 else "only_buried", kind=kind, columns=columns)
    key = "some_buried" if count > 1 else "one_buried"
    where = say(key, kind=kind, several=count, columns=columns)
    return need, where, say("rest_late", card=card.name)


def _finding(start: Position, found: Stuck) -> Sentence:
    if start.is_dead_end:
        return say("dead_end")
    if not start.legal_moves():
        return say("no_move")
    columns = tuple(number for number, count in enumerate(found.counts, 1) if count)
    if not columns:
        return say("none_proven" if any(found.at_most) else "none_stuck")
    if sum(found.counts) == 1:
        return say("one_stuck", card=start.columns[columns[0] - 1][0].name, column=columns[0])
    if all(found.counts):
        return say("all_stuck", count=sum(found.counts))
    return say("some_stuck", columns=columns, count=sum(found.counts))


def _reach(start: Position, line: Line) -> Sentence:
    if not line:
        return say("no_further")
    end = follow(start, line)[-1][1]
    runs = end.runs_home - start.runs_home
    return say("furthest", moves=len(line), runs=runs, hidden=end.face_down)

"""What the coach says about an observation."""

from collections.abc import Callable
from dataclasses import dataclass, field

from ..caching import cached_property
from ..rules.moves import Line, LineLike, Move
from ..rules.observations import Observation
from .chances import chance_of
from .contrasts import Contrast, contrast_of, own_moves, plan_words
from .courses import can_catch_up, course_of
from .foresight import can_take_back, foreseen_tables, shows_cards
from .lookahead import close_odds
from .memory import LOST
from .parts import Part, parts_of
from .plans import find_plan, odds_of_line, parts_of_plan
from .points import percent, whole
from .reasons import Reason, clauses, reason, reasons_for
from .searches import FULL, Size, Way


@dataclass(frozen=True, repr=False)
class Advice:
    """The coach's line from `seen`, up to and including the next flip, deal or win.

    `moves` is empty if it sees no way on. `chance` is that the coach itself wins from here with no
    undo, from 0 to 1, and not the best possible.
    """

    seen: Observation
    moves: Line
    chance: float
    reasons: tuple[Reason, ...] = field(compare=False)
    _size: Size
    _way: Way = field(compare=False)
    _exact: Callable[[Line], float | None] | None = field(default=None, compare=False)
    """The chance after a line, where it can be proven."""

    @property
    def reason(self) -> str:
        """What the line does, such as "turns up a card in column 4, and empties column 2"."""
        return clauses(self.reasons)

    @cached_property
    def parts(self) -> tuple[Part, ...]:
        """The line, cut where an aim is reached. Each part has `moves` and an `aim`."""
        if self.moves != self._way.moves:
            return parts_of(self.seen, self.moves, lambda _: reason("proven"))
        return parts_of_plan(self.seen, self._way, self._size)

    @cached_property
    def options(self) -> dict[Move, float]:
        """The chance after each legal move, before any card shows. The advised move comes first,
        and the rest follow from best to worst. They are searched at the first use.
        """
        chances = {move: chance_after(self, move) for move in self.seen.legal_moves()}
        order = sorted(chances, key=lambda move: (move not in self.moves[:1], -chances[move]))
        return {move: chances[move] for move in order}

    def why_not(self, line: LineLike) -> Contrast:
        """Your move or line beside the coach's: its `cost`, its `theme`, and what differs.

        Moves after the first that shows a card are left out, since nobody knows that card yet.
        """
        return contrast_with(self, own_moves(self.seen, line))

    def __repr__(self) -> str:
        return f"<Advice: {self._headline}>"

    def __str__(self) -> str:
        return "\n".join([self._headline, *(f"  {words}" for words in self._plan)])

    @property
    def _headline(self) -> str:
        return f"{self.moves}: {self._remark}" if self.moves else self._remark.capitalize()

    @property
    def _plan(self) -> list[str]:
        return plan_words(course_of(self.seen, self.moves), self.parts)

    @property
    def _remark(self) -> str:
        odds = f"; the coach wins {percent(self.chance)} of games from here"
        return self.reason + odds * bool(self.moves)

    def _repr_svg_(self) -> str:
        from ..render import svg

        title, width = self._remark.capitalize(), svg.width_of(self.seen.rules)
        first = self.moves[0] if self.moves else None
        drawing = svg.stacked(
            svg.paragraph(title, size=14, bold=True, width=width),
            svg.table(self.seen.sample(seed=0), move=first, colour=svg.LILAC),
            *(svg.paragraph(words, width=width) for words in self._plan),
            svg.paragraph(str(self.moves), size=12, width=width),
        )
        return svg.document(drawing, title)


def advice_for(seen: Observation, size: Size = FULL) -> Advice:
    way = find_plan(seen, size)
    chance = 1.0 if seen.is_won else chance_of(way.odds, size, seen)
    reasons = reasons_for(seen, way.moves, way.is_complete)
    return Advice(seen, Line(way.moves), chance, reasons, size, way)


def contrast_with(advice: Advice, moves: Line, cost: float | None = None) -> Contrast:
    """`why_not` of legal moves with their counts. An assessment has its own figure for the cost."""
    *_, before, after = foreseen_tables(advice.seen, moves)
    way, sequel = None, Line()
    if advice.moves[: len(moves)] == moves:
        sequel = advice.moves[len(moves) :]
    elif not (after.is_won or shows_cards(before, moves[-1])):
        way = find_plan(after, advice._size)
        sequel = Line(way.moves)
    if cost is None:
        cost = round(advice.chance - _chance_after_line(advice, moves, way), 4)
    return contrast_of(advice.seen, moves, sequel, advice.parts, cost)


def chance_after(advice: Advice, move: Move) -> float:
    """One entry of `options`, for a legal move with its count."""
    return _chance_after_line(advice, Line([move]))


def _chance_after_line(advice: Advice, line: Line, sequel: Way | None = None) -> float:
    """Only the last move may show a card. `sequel` is the way out after it, if that is at hand."""
    seen, size, way, last = advice.seen, advice._size, advice._way, line[-1]
    *tables, after = foreseen_tables(seen, line)
    is_over = after.is_won or shows_cards(tables[-1], last)
    if line == advice.moves[: len(line)] or (advice._exact and not advice.chance):
        return advice.chance
    if not is_over and all(map(can_take_back, tables, line)):
        return advice.chance
    if advice._exact and (proven := advice._exact(line)) is not None:
        return proven
    if line[1:] and (after, last.is_deal) in _on_the_way(advice):
        return advice.chance
    if is_over and can_catch_up(seen, line, course_of(seen, advice.moves)):
        return advice.chance
    if is_over:
        odds = odds_of_line(seen, line, way)
    else:
        sequel = sequel or find_plan(after, size)
        odds, line = sequel.odds, line + Line(sequel.moves)
    chance = chance_of(odds, size, seen)
    if odds != LOST and whole(advice.chance - chance) > 0 and size.shortlist and not advice._exact:
        chance = _checked(advice, line) or chance
    # A line that the coach passed over as too long, or did not find, is not one that it would play.
    return min(chance, advice.chance)


def _checked(advice: Advice, line: Line) -> float | None:
    """The chance after a line that seems worse than the coach's, by a close look at both.

    The network takes work that is merely put off until after the new card for work that is lost.
    """
    own, theirs = (close_odds(advice.seen, each) for each in (line, advice.moves))
    if own is None or theirs is None:
        return None
    after, best = (chance_of(odds, advice._size, advice.seen) for odds in (own, theirs))
    return round(advice.chance * after / best, 4)


def _on_the_way(advice: Advice) -> list[tuple[Observation, bool]]:
    """The table after each move of the coach's line, and whether that move is a deal."""
    tables = foreseen_tables(advice.seen, advice.moves)[1:]
    return [(table, move.is_deal) for table, move in zip(tables, advice.moves, strict=True)]

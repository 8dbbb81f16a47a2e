"""A player's move or line beside the coach's, each followed to its next way out."""

import textwrap
from bisect import bisect_left
from dataclasses import dataclass
from itertools import accumulate
from typing import TYPE_CHECKING

from ..errors import OptionError
from ..rules.cards import KING
from ..rules.moves import Line, LineLike, as_line
from ..rules.observations import Observation
from ..wording import counted
from .courses import Course, Place, course_of, moves_in_words
from .differences import Difference, differences_of
from .faults import Fault, fault_of, no_fault
from .foresight import foresee, shows_cards, turning_columns
from .parts import Part, line_of
from .points import whole
from .reasons import Reason, clauses, reason
from .themes import THEMES
from .tips import tip_of

if TYPE_CHECKING:
    from ..render.svg import Drawing

_LISTED, _OPENING = 9, 4
"""Of a longer line, the text gives only the first parts and the chief aims of the rest."""
_LONG = 6
"""A line of fewer moves is taken in at a glance, and needs no word on its idea."""
_UNWEIGHED = ("subtle", "slight", "dead_end")
_CHIEF_AIMS = ("empties", "builds_run", "completes_run", "completes_runs")


@dataclass(frozen=True, repr=False)
class Contrast:
    """What `moves` give away from `seen`, as a chance from 0 to 1, and why.

    If they stop before a card shows, `yours` goes on from them with the coach's best play.
    """

    seen: Observation
    moves: Line
    cost: float
    yours: Course
    coachs: Course
    parts: tuple[Part, ...]
    """Of the coach's line."""
    differences: tuple[Difference, ...]
    fault: Fault

    @property
    def theme(self) -> str | None:
        """The kind of mistake, such as "early_deal", if it is one that has a name."""
        return self.fault.theme

    @property
    def reason(self) -> str:
        """What the move did, and how the two tables differ."""
        return " ".join(map(str, (*self.fault.reasons, *self.differences)))

    @property
    def marks(self) -> tuple[list[Place], list[Place]]:
        """The places that the sentences speak of, on your table and on the coach's."""
        named = self.fault.places
        own = {*self.yours.places_of(named), *(at for d in self.differences for at in d.yours)}
        theirs = {*self.coachs.places_of(named), *(at for d in self.differences for at in d.coachs)}
        return sorted(own), sorted(theirs)

    @property
    def _idea(self) -> tuple[Reason, ...]:
        coachs = self.coachs
        if len(coachs.moves) < _LONG:
            return ()
        if coachs.deals or coachs.table.is_won:
            return (reason("idea_deal" if coachs.deals else "idea_win"),)
        return (reason("idea_turn", column=turning_columns(coachs.table)[0]),)

    @property
    def _preamble(self) -> tuple[Reason, ...]:
        """Before the differences: that your line was played on, and what speaks for it."""
        yours, coachs = self.yours, self.coachs
        if not self.differences or self.differences[0].reason.key in _UNWEIGHED:
            return ()
        keeps = len(yours.spaces) > len(coachs.spaces) and not (yours.deals or coachs.deals)
        told = {
            "played_on": yours.moves != self.moves,
            "yours_turns_up": coachs.deals and turning_columns(yours.table),
            "yours_keeps_space": keeps and any(step.onto is None for step in coachs.steps),
        }
        return tuple(reason(key) for key, holds in told.items() if holds)

    @property
    def _tip(self) -> Reason | None:
        if self.theme or not self.differences:
            return None
        return tip_of(self.yours, self.coachs, self.differences)

    def __repr__(self) -> str:
        return f"<Contrast: {self._headline()}>"

    def __str__(self) -> str:
        notes = [self._headline(), *self._notes()]
        return "\n".join(textwrap.fill(note, 80, break_on_hyphens=False) for note in notes)

    def _repr_pretty_(self, printer: object, cycle: bool) -> None:
        from ..render.text import pretty

        pretty(printer, self, str(self))

    def _repr_svg_(self) -> str:
        from ..render import svg

        tables = self._tables()
        words = [svg.paragraph(note, size=16, width=tables.width) for note in self._notes()]
        title = svg.paragraph(self._headline(), size=18, bold=True, width=tables.width)
        drawing = svg.stacked(title, *words[:1], tables, *words[1:])
        return svg.document(drawing, self._headline(), scale=0.85)

    def _tables(self) -> "Drawing":
        """Both tables side by side, with the cards marked that the sentences speak of."""
        from ..render import svg

        width = svg.width_of(self.seen.rules)
        own = "Yours" + ", played on at its best" * (self.yours.moves != self.moves)
        names, colours = (own, "The coach's"), (svg.GOLD, svg.LILAC)
        sides = zip(names, (self.yours, self.coachs), self.marks, colours, strict=True)
        drawings = [
            svg.stacked(
                svg.paragraph(
                    name + ", before the deal" * course.deals, size=14, bold=True, width=width
                ),
                svg.table(course.table.sample(seed=0), marks=marks, colour=colour),
            )
            for name, course, marks, colour in sides
        ]
        return svg.beside(drawings, gap=36)

    def _headline(self) -> str:
        played = moves_in_words(self.yours, 0, len(self.moves))
        cost = "under a point" if self.cost else "nothing"
        cost = counted(whole(self.cost), "point") if whole(self.cost) else cost
        verb = "cost" if self.moves[1:] else "costs"
        return f"{played[0].upper()}{played[1:]} {verb} {cost}{self._label()}."

    def _label(self) -> str:
        return f": “{THEMES[self.theme].name}”" if self.theme else ""

    def _notes(self) -> list[str]:
        """Why it costs, what the coach would play, and the lesson."""
        if not self.differences:
            return [str(self.fault.reason)]
        why = " ".join(map(str, (*self.fault.reasons, *self._preamble, *self.differences)))
        notes = [why, " ".join([*map(str, self._idea), f"Better: {self._plan()}."])]
        lesson = self._rule(self.theme) if self.theme else self._tip
        return notes + [f"Next time: {lesson}"] * bool(lesson)

    def _plan(self) -> str:
        """The coach's first parts move by move, and then what the rest of its line does."""
        ends = list(accumulate(len(part.moves) for part in self.parts))
        told = len(ends) if ends[-1] <= _LISTED else bisect_left(ends, _OPENING) + 1
        if ends[-1] - ends[told - 1] < 2:
            return ". Then ".join(plan_words(self.coachs, self.parts))
        words, rest = ". Then ".join(plan_words(self.coachs, self.parts[:told])), self.parts[told:]
        aims = {each.key: each for part in rest[:-1] for each in part.reasons}
        chief = [aims[key] for key in aims if key in _CHIEF_AIMS]
        gains = clauses([*chief[-1:], rest[-1].reasons[0]])
        gains = ", ".join([*map(str, chief[:-1]), gains])
        return f"{words}. In {ends[-1] - ends[told - 1]} more moves the coach {gains}"

    def _rule(self, theme: str) -> str:
        """The theme's, unless the coach's own line goes against it."""
        kings = (step for step in self.coachs.steps if step.cards[0].rank == KING)
        if theme == "wasted_space" and any(step.onto is None for step in kings):
            return "Before you fill an empty column, compare what each move into it would uncover."
        return THEMES[theme].rule


def own_moves(seen: Observation, line: LineLike) -> Line:
    """A user's moves with their counts, up to the first that shows a card or wins."""
    moves = []
    for given in as_line(line):
        moves.append(move := seen.sample(seed=0).apply(given)[0])
        if shows_cards(seen, move) or (seen := foresee(seen, move)).is_won:
            break
    if not moves:
        raise OptionError("the line is empty; give a move, such as '3>4' or 'deal'")
    return Line(moves)


def contrast_of(
    seen: Observation, moves: Line, sequel: Line, parts: tuple[Part, ...], cost: float
) -> Contrast:
    """`sequel` is the best way out after `moves`, and `parts` are the coach's line."""
    yours = course_of(seen, moves + sequel)
    coachs = course_of(seen, line_of(parts))
    if not whole(cost):
        return Contrast(seen, moves, cost, yours, coachs, parts, (), no_fault(seen, moves, coachs))
    differences, fault = differences_of(yours, coachs, cost), fault_of(seen, yours, coachs)
    if fault.reason and fault.reason.key == "passing_guest" and differences[1:]:
        # That sentence has already named the move that empties the column.
        differences = tuple(each for each in differences if each.reason.key != "no_emptying")
    return Contrast(seen, moves, cost, yours, coachs, parts, differences, fault)


def plan_words(course: Course, parts: tuple[Part, ...]) -> list[str]:
    """Each part in words, such as "7♥ onto 8♥, which empties column 2"."""
    lines, done = list[str](), 0
    for part in parts:
        moves = moves_in_words(course, done, done := done + len(part.moves), _LISTED)
        deal = "deal" if lines else "deal at once"
        lines.append(deal if part.moves[0].is_deal else f"{moves}, which {part.aim}")
    return lines

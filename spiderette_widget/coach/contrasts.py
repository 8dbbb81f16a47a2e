"""A player's move or line beside the coach's, each followed to its next way out."""

import re
import textwrap
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ..errors import OptionError
from ..rules.moves import Line, LineLike, as_line
from ..rules.observations import Observation
from ..wording import counted
from .courses import MOVES_TOLD, Course, Place, course_of, moves_in_words
from .differences.marks import Difference, both_turn_up
from .differences.ranking import differences_of
from .faults import Fault, fault_of, no_fault
from .foresight import foresee, shows_cards, turning_columns
from .parts import Part, line_of
from .points import whole
from .reasons import Reason, reason
from .searches import can_turn_up
from .themes import THEMES
from .tips import tip_of

if TYPE_CHECKING:
    from ..render.svg import Drawing

_WIDEST = 880  # pixels, as a notebook does not shrink a picture to fit
_UNWEIGHED = ("subtle", "dead_end", "no_turn", "poor_turn")
_RATED = ("rated", "rated_slightly")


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
    def _preamble(self) -> tuple[Reason, ...]:
        """Before the differences: that your line was played on, and what speaks for it."""
        yours, coachs = self.yours, self.coachs
        if not self.differences or self.differences[0].reason.key in _UNWEIGHED:
            return ()
        keeps = len(yours.spaces) > len(coachs.spaces) and not (yours.deals or coachs.deals)
        told = {
            "both_turn_up": yours.moves == self.moves and both_turn_up(yours, coachs),
            "yours_turns_up": coachs.deals and turning_columns(yours.table),
            "yours_keeps_space": keeps and any(step.onto is None for step in coachs.steps),
        }
        return (*self._sequel, *(reason(key) for key, holds in told.items() if holds))

    @property
    def _sequel(self) -> tuple[Reason, ...]:
        """How your line was played on, unless it only goes on to the deal, as the coach's does."""
        yours, played = self.yours, len(self.moves)
        if yours.moves == self.moves or (self.coachs.deals and len(yours.steps) == played):
            return ()
        if len(yours.moves) > played + MOVES_TOLD:
            return (reason("played_far"),)
        return (reason("played_on", moves=moves_in_words(yours, played)),)

    @property
    def _tip(self) -> Reason | None:
        if not self.differences:
            return None
        return tip_of(self.yours, self.coachs, self.fault, self.differences)

    def __repr__(self) -> str:
        return f"<Contrast: {self._headline()}>"

    def __str__(self) -> str:
        return "\n".join(map(filled, [self._headline(), *self._notes()]))

    def _repr_pretty_(self, printer: object, cycle: bool) -> None:
        from ..render.text import pretty

        pretty(printer, self, str(self))

    def _repr_svg_(self) -> str:
        from ..render import svg

        tables = self._tables()
        words = [svg.paragraph(note, size=16, width=tables.width) for note in self._notes()]
        title = svg.paragraph(self._headline(), size=18, bold=True, width=tables.width)
        drawing = svg.stacked(title, *words[:1], tables, *words[1:])
        return svg.document(drawing, self._headline(), scale=min(0.85, _WIDEST / drawing.width))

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
        lesson = self._tip or (self.theme and THEMES[self.theme].rule)
        plan = plan_words(self.coachs, self.parts)
        return [why, "The coach's line:", *plan] + [f"Next time: {lesson}"] * bool(lesson)


def own_moves(seen: Observation, line: LineLike) -> Line:
    """A user's moves with their counts, up to the first that shows a card or wins."""
    moves = []
    for given in as_line(line, seen.sample(seed=0)):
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
    coachs, parts = course_of(seen, line_of(parts)), tuple(map(_unrated, parts))
    if not whole(cost):
        return Contrast(seen, moves, cost, yours, coachs, parts, (), no_fault(seen, moves, coachs))
    differences, fault = differences_of(yours, coachs, cost), fault_of(seen, yours, coachs)
    if sequel:
        differences = tuple(_why_you_deal(seen, moves, each) for each in differences)
    if fault.reason and fault.reason.key == "passing_guest" and differences[1:]:
        # That sentence has already named the move that empties the column.
        differences = tuple(each for each in differences if each.reason.key != "no_emptying")
    if fault.gain and not _sets_apart(fault.gain, yours, not sequel):
        fault = fault._replace(gain=None)
    return Contrast(seen, moves, cost, yours, coachs, parts, differences, fault)


def _why_you_deal(seen: Observation, moves: Line, difference: Difference) -> Difference:
    """A deal that only the sequel to your moves makes is forced, or else the coach's choice."""
    key, details = difference.reason
    can = can_turn_up(course_of(seen, moves).table) if key == "deals_first" else None
    if can is None:
        return difference
    return difference._replace(reason=reason("poor_turn" if can else "no_turn", **details))


def _sets_apart(gain: Reason, yours: Course, is_played: bool) -> bool:
    """Whether a gain of the coach's line is worth a sentence: yours must not have it too."""
    column, turning = gain.details["source"], turning_columns(yours.table)
    if gain.key in ("to_empty", "to_clear"):
        return not any(step.move.source == column and not step.under for step in yours.steps)
    if gain.key == "to_open":
        return all(pile[-1].name != gain.details["under"] for pile in yours.table.columns if pile)
    if gain.key == "to_turn_up" and turning and is_played:
        return False
    return gain.key not in ("to_turn_up", "to_dig") or column not in turning


def _unrated(part: Part) -> Part:
    """A gain in points is the network's guess, and need not agree with a cost that was checked."""
    key, details = part.reasons[0]
    if key not in _RATED:
        return part
    plain = reason("uncovers", card=details["card"], column=details["column"])
    return part._replace(reasons=(plain,))


def plan_words(course: Course, parts: tuple[Part, ...]) -> list[str]:
    """Each part in words, such as "1. Empties column 2: 7♥ onto 8♥."."""
    lines, done = list[str](), 0
    for number, part in enumerate(parts, 1):
        moves = moves_in_words(course, done, done := done + len(part.moves), len(part.moves))
        words = part.aim + f": {moves}" * (not part.moves[0].is_deal)
        lines.append(f"{number}. {words[0].upper()}{words[1:]}.")
    return lines


def filled(note: str, indent: str = "") -> str:
    """A paragraph in lines for a terminal. A numbered one is set further in."""
    number = re.match(r"\d+\. ", note)
    first = indent + "  " * bool(number)
    rest = first + " " * number.end() if number else first
    return textwrap.fill(
        note, 80, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False
    )

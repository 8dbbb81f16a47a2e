"""The coach's explanations as messages. `js/coach/views.js` draws them.

All are made from observations, so none can hold a hidden card.
"""

from collections.abc import Iterable, Sequence
from itertools import islice

from ..analysis.rollouts import Rollout
from ..coach.contrasts import Contrast
from ..coach.courses import Course, Place
from ..coach.foresight import foreseen_tables
from ..coach.parts import Part, line_of
from ..coach.reasons import Reason
from ..coach.themes import THEMES
from ..rules.cards import run_name
from ..rules.move_words import twins_of
from ..rules.moves import Line, Move
from ..rules.observations import Observation
from .outbox import Message
from .views import build_view


def steps(seen: Observation, line: Sequence[Move]) -> list[Message]:
    """The moves of a legal line with its counts, in which only the last may show a card."""
    return list(map(_step, foreseen_tables(seen, line), line))


def _step(table: Observation, move: Move) -> Message:
    step = {"move": str(move), "source": move.source, "target": move.target, "count": move.count}
    if move.is_deal:
        return step | {"cards": "", "onto": None}
    cards, target = table.columns[move.source - 1][-move.count :], table.columns[move.target - 1]
    twin_cards, twin_onto = twins_of(table.columns, move)
    return step | {
        "cards": run_name(cards),
        "onto": target[-1].name if target else None,
        "twin_cards": twin_cards,
        "twin_onto": twin_onto,
    }


def plan(seen: Observation, parts: Sequence[Part]) -> list[Message]:
    moves = iter(steps(seen, line_of(parts)))
    return [
        {"steps": list(islice(moves, len(part.moves))), "reasons": reasons(part.reasons)}
        for part in parts
    ]


def contrast(found: Contrast) -> Message:
    """`yours` has the `played` moves first, and then the best that can follow them."""
    own, theirs = found.marks
    return {
        "cost": found.cost,
        "played": len(found.moves),
        "theme": diagram(found.theme) if found.theme else None,
        "fault": reasons(found.fault.reasons),
        "places": list(map(list, found.fault.places)),
        "differences": reasons([*found._preamble, *(each.reason for each in found.differences)]),
        "yours": _side(found.seen, found.yours, own),
        "coachs": _side(found.seen, found.coachs, theirs),
        "tip": reasons([found._tip]),
        "plan": plan(found.seen, found.parts),
    }


def _side(seen: Observation, course: Course, marks: list[Place]) -> Message:
    return {
        "steps": steps(seen, course.moves),
        "view": build_view(course.table.sample(seed=0)),
        "marks": list(map(list, marks)),
    }


def diagram(key: str) -> Message:
    """The example of a theme. Its words are in `js/coach/themes.js`."""
    theme = THEMES[key]
    seen = Observation.parse(theme.table.replace(" / ", "\n"))
    return {
        "key": key,
        "view": build_view(seen.sample(seed=0)),
        "mistake": steps(seen, Line.parse(theme.mistake)),
        "better": steps(seen, Line.parse(theme.better)),
    }


def rollout(found: Rollout, *, is_running: bool) -> Message:
    """A row for each line. Each difference is from the first."""
    figures = ("rate", "margin", "difference", "difference_margin")
    rows = [{name: getattr(row, name) for name in figures} for row in found._rows()]
    return {
        "games": found.games,
        "wanted": found._wanted,
        "running": is_running,
        "rows": rows if found.games else [],
    }


def reasons(found: Iterable[Reason | None]) -> list[list[object]]:
    return [[*each, str(each)] for each in found if each]

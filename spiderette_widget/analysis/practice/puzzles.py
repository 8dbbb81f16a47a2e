"""Puzzles: those that `scripts/mine_puzzles.py` found, and a player's own mistakes."""

import csv
from dataclasses import dataclass, field
from functools import cache
from hashlib import blake2s
from importlib import resources

from ...caching import cached_property
from ...coach.themes import THEMES
from ...errors import OptionError, brief
from ...render import svg, text
from ...rules.moves import Line
from ...rules.observations import Observation
from ...rules.positions import Position
from ...storage.store.journal import Mistake
from ..endgames import advice_on

GAMES = ("spiderette", "spider")
GRADES = ("easy", "medium", "hard")
QUESTIONS = {
    "choose": "Find the best way to the next new card or deal.",
    "turn_up": "Turn up a card without dealing.",
    "make_space": "Empty a column before any new card shows.",
    "send_home": "Send a run home before any new card shows.",
    "win_ending": "Win this ending.",
}
ALL_THEMES = (*THEMES, "make_space", "send_home", "win_ending")

_WIDEST_OWN_MARGIN = 0.05


@dataclass(frozen=True, repr=False)
class Puzzle:
    """A question about `start` that needs no hidden card. `solution` is one line that answers it.

    A choice accepts each line that the coach puts within `margin` of its own.
    """

    id: str
    task: str
    theme: str
    grade: str | None
    variant: str
    solution: Line
    margin: float
    _start: str
    _mistake: Mistake | None = field(default=None, compare=False)

    @cached_property
    def start(self) -> Position:
        if self._mistake:  # The game may be unfinished, so its hidden cards were not kept.
            return Observation.parse(self._start).sample(seed=0)
        return Position.parse(self._start)

    @property
    def question(self) -> str:
        return QUESTIONS[self.task]

    def __repr__(self) -> str:
        return f"<Puzzle {self.id}: {self.theme}, {self.grade or 'your own'}>"

    def __str__(self) -> str:
        return f"{self.question}\n{text.position_text(self.start)}"

    def _repr_svg_(self) -> str:
        width = svg.width_of(self.start.rules)
        title = svg.paragraph(self.question, size=14, bold=True, width=width)
        return svg.document(svg.stacked(title, svg.table(self.start)), self.question)


def puzzles(
    theme: str | None = None, *, grade: str | None = None, variant: str | None = None
) -> list[Puzzle]:
    """The puzzles that come with the package, the easiest first. `Play(puzzle)` sets one."""
    theme, grade = one_of("theme", theme, ALL_THEMES), one_of("grade", grade, GRADES)
    variant = one_of("variant", variant, GAMES)
    return [
        each
        for each in shipped().values()
        if theme in (None, each.theme)
        and grade in (None, each.grade)
        and variant in (None, each.variant)
    ]


def one_of(name: str, value: object, keys: tuple[str, ...]) -> str | None:
    """A theme may go by its name too, such as "Hasty king"."""
    if value is None:
        return None
    names = {each.name.lower(): key for key, each in THEMES.items() if key in keys}
    typed = value.strip().lower() if isinstance(value, str) else ""
    if (key := names.get(typed, typed.replace(" ", "_"))) not in keys:
        raise OptionError(f"{name} must be one of {', '.join(keys)}, not {brief(value)}")
    return key


def rows_of(variant: str) -> list[dict[str, str]]:
    folder = sorted(resources.files(__package__).iterdir(), key=lambda file: file.name)
    files = (file for file in folder if file.name.startswith(f"{variant}-"))
    tables = (file.read_text(encoding="utf-8").splitlines() for file in files)
    return [row for table in tables for row in csv.DictReader(table, delimiter="\t")]


@cache
def shipped() -> dict[str, Puzzle]:
    found = [
        Puzzle(
            *(row["id"], row["task"], row["theme"], row["grade"], variant),
            *(Line.parse(row["solution"]), float(row["margin"] or 0), row["start"]),
        )
        for variant in GAMES
        for row in rows_of(variant)
    ]
    return {each.id: each for each in sorted(found, key=lambda each: GRADES.index(each.grade))}


def id_of(mistake: Mistake) -> str:
    """The same table is the same puzzle, in whichever game or fork it came up."""
    return f"own-{blake2s(mistake.seen.encode(), digest_size=8).hexdigest()}"


def puzzle_of(mistake: Mistake) -> Puzzle:
    seen = Observation.parse(mistake.seen)
    margin, line = min(mistake.cost / 3, _WIDEST_OWN_MARGIN), advice_on(seen).moves
    kind = id_of(mistake), "choose", mistake.theme, None, seen.variant
    return Puzzle(*kind, line, margin, mistake.seen, mistake)

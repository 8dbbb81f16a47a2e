"""A winning line cut into chapters, each named for what it reaches.

A chapter ends with a deal or with a run that goes home. A long one is cut again where a column is
emptied or dug out.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from ...game.card_ids import Ids
from ...rules.cards import run_name
from ...rules.moves import Line
from .courses import Course
from .purposes import purposes_of
from .sentences import Sentence, say

_SHORT, _LONG = 3, 11  # moves
_SHORTEST_RUN, _MOST_NAMED = 3, 3  # cards


@dataclass(frozen=True, repr=False)
class Chapter:
    """Some `moves` in a row, the first of which has the number `first`, and their `aim`.

    `purposes` says, by move number, which are made for a card that does not show yet.
    """

    moves: Line
    first: int
    clauses: tuple[Sentence, ...] = field(hash=False)
    purposes: dict[int, Sentence] = field(hash=False)

    @property
    def last(self) -> int:
        return self.first + len(self.moves) - 1

    @property
    def aim(self) -> str:
        """Such as "dig out column 5, then take the second deal"."""
        *gains, ending = map(str, self.clauses)
        return f"{', '.join(gains)}, then {ending}" if gains else ending

    def __str__(self) -> str:
        span = f"Moves {self.first}–{self.last}" if self.moves[1:] else f"Move {self.first}"
        return f"{span}: {self.aim}"

    def __repr__(self) -> str:
        return f"<{self}>"


def chapters_of(course: Course) -> tuple[Chapter, ...]:
    purposes, chapters = purposes_of(course), []
    cuts = [0]
    for first, last in pairwise([0, *_endings(course)]):
        cuts += _cuts(course, first, last)
    for first, last in pairwise(cuts):
        own = {
            number: purposes[number] for number in range(first + 1, last + 1) if number in purposes
        }
        clauses = _aim(course, first, last, own)
        chapters.append(Chapter(course.moves[first:last], first + 1, clauses, own))
    return tuple(chapters)


def _endings(course: Course) -> list[int]:
    """The steps after deals and runs. Deals in a row share one, and so do runs in short order."""
    steps: list[int] = []
    for step, move in enumerate(course.moves):
        if move.is_deal or course.sent_home(step, step + 1):
            gap = step - steps[-1] if steps else _LONG
            if (
                gap == 0
                if move.is_deal
                else gap < _SHORT and not course.moves[steps[-1] - 1].is_deal
            ):
                steps.pop()
            steps.append(step + 1)
    return steps


def _cuts(course: Course, first: int, last: int) -> list[int]:
    """Where the chapters between two endings end."""
    if last - first <= _LONG:
        return [last]

    def worth(step: int) -> tuple[bool, bool, int]:
        is_milestone = bool(course.emptied(step - 1) or _dug_out(course, step - 1, step))
        turns_up = len(course.hidden[step]) < len(course.hidden[step - 1])
        return is_milestone, turns_up, -abs(first + last - 2 * step)

    cut = max(range(first + _SHORT + 1, last - _SHORT), key=worth)
    if not any(worth(cut)[:2]) and last - first <= 2 * _LONG:
        return [last]
    return _cuts(course, first, cut) + _cuts(course, cut, last)


def _aim(
    course: Course, first: int, last: int, purposes: dict[int, Sentence]
) -> tuple[Sentence, ...]:
    """Two gains at most, in the order in which they come, and how the chapter ends."""
    deals = course.moves[first:last].count("deal")
    end = last
    while end > first and course.moves[end - 1].is_deal:
        end -= 1
    homes = course.sent_home(first, last)
    gains = list(_gains(course, first, end, builds=not homes))[: 1 if homes and deals else 2]
    clauses = [clause for _, clause in sorted(gains, key=lambda gain: gain[0])]
    endings = []
    if deals:
        endings.append(_dealing(course, first, last, purposes))
        if not clauses and not homes and end > first and endings[0].key != "prepare":
            was_open = not all(course.positions[first].columns)
            clauses.append(
                say("fill" if was_open and all(course.positions[end].columns) else "rearrange")
            )
    if homes:
        is_later = bool(course.sent_home(last - 1, last))
        endings.insert(len(endings) * is_later, _completing(course, first, last))
    return (*clauses, *endings) or (say("rearrange"),)


def _dealing(course: Course, first: int, last: int, purposes: dict[int, Sentence]) -> Sentence:
    if (count := course.moves[first:last].count("deal")) > 1:
        return say("deal_many", count=count)
    nth = course.deal_of(course.ids[first].stock[0])
    caught = [str(one.details["other"]) for one in purposes.values() if one.key == "catches"]
    return say("prepare", nth=nth, cards=tuple(caught)) if caught else say("deal", nth=nth)


def _completing(course: Course, first: int, last: int) -> Sentence:
    run, *others = course.sent_home(first, last)
    if course.positions[last].is_won:
        return say("win_many", count=1 + len(others)) if others else say("win")
    if others:
        return say("complete_many", count=1 + len(others))
    key = "complete_by_space" if _parkings(course, first, last, run) else "complete"
    return say(key, suit=course.faces[run[0]].suit)


def _gains(
    course: Course, first: int, last: int, *, builds: bool
) -> Iterator[tuple[int, Sentence]]:
    """What is reached between two steps, the greatest first, each with the step that reaches it."""
    steps = range(first, last)
    emptied = {column: step for step in steps for column in course.emptied(step)}
    run = _best_run(course, first, last) if builds else ()
    building = None
    if run:
        name = run_name(tuple(course.faces[card] for card in run))
        done = max(step for step in steps if set(run) & set(course.lifted(step)))
        parked = _parkings(course, first, done + 1, run)
        building = done, say("build_by_space" if parked else "build", run=name)
        for step in parked:
            if emptied.get(column := course.moves[step].target, last) < step:
                building = done, say("make_space_and_build", columns=(column,), run=name)
        if building[1].key == "make_space_and_build":
            yield building
    # A run that goes home empties its column as a matter of course, and a win empties them all.
    emptied = {n: step for n, step in emptied.items() if not course.sent_home(step, step + 1)}
    is_told = building is not None and building[1].key == "make_space_and_build"
    if emptied and not is_told and not course.positions[last].is_won:
        yield max(emptied.values()), say("empty", columns=tuple(sorted(emptied)))
    turns = {
        card: (step, column)
        for step in steps
        for card, column in course.hidden[step].items()
        if card not in course.hidden[step + 1]
    }
    told = () if course.positions[last].is_won else emptied
    dug = [column for column in _dug_out(course, first, last) if column not in told]
    if dug:
        done = max(step for step, column in turns.values() if column in dug)
        yield done, say("dig_out", columns=tuple(dug))
    elif turns := {card: turn for card, turn in turns.items() if turn[1] not in told}:
        columns = tuple(sorted({column for _, column in turns.values()}))
        cards = sorted(turns, key=lambda card: turns[card][::-1])  # in the order of `columns`
        few = say("turn_up", cards=tuple(map(course.name, cards)), columns=columns)
        count = len(course.hidden[first]) - len(course.hidden[last])
        many = say("turn_up_many", count=count)
        yield max(turns.values())[0], few if len(turns) <= _MOST_NAMED else many
    if building and not is_told:
        yield building


def _dug_out(course: Course, first: int, last: int) -> list[int]:
    """The columns whose last face-down card turns up between two steps."""
    return sorted(set(course.hidden[first].values()) - set(course.hidden[last].values()))


def _best_run(course: Course, first: int, last: int) -> Ids:
    """The longest run at step `last` that a move has joined since `first`, if it is long enough."""
    old = {pair for column in course.ids[first].columns for pair in pairwise(column)}
    joined = {(course.covered(step), *course.lifted(step)[:1]) for step in range(first, last)} - old
    runs: list[Ids] = []
    for column in course.ids[last].columns:
        shown = [card for card in column if card not in course.hidden[last]]
        for index, card in enumerate(shown):
            runs.append(
                (*runs.pop(), card) if index and course.links(shown[index - 1], card) else (card,)
            )
    new = (run for run in runs if len(run) >= _SHORTEST_RUN and joined & set(pairwise(run)))
    return max(new, key=len, default=())


def _parkings(course: Course, first: int, last: int, run: Ids) -> list[int]:
    """The moves to a space that take a card of the run off another card, or uncover one."""
    return [
        step
        for step in range(first, last)
        if course.lifted(step)
        and course.covered(step) is None
        and course.uncovered(step) is not None
        and (course.uncovered(step) in run or course.lifted(step)[0] in run)
    ]


def overview(course: Course, chapters: tuple[Chapter, ...]) -> tuple[Sentence, ...]:
    """The whole win in a few sentences."""
    steps = range(len(course.moves))
    if not steps:
        return (say("won"),)
    marks = []
    if all(course.positions[0].columns):
        space = next(step for step in steps if course.emptied(step))
        marks.append((space, say("first_space", move=space + 1, column=course.emptied(space)[0])))
    if course.hidden[0]:
        shown = next(step for step in steps if not course.hidden[step + 1])
        marks.append((shown, say("all_shown", move=shown + 1)))
    home = next(step for step in steps if course.sent_home(step, step + 1))
    if deals := course.positions[home + 1].deals_left:
        suit = course.faces[course.sent_home(home, home + 1)[0][0]].suit
        marks.append((home, say("first_run", suit=suit, move=home + 1, deals=deals)))
    elif course.positions[0].stock:
        marks.append((home, say("first_run_late", move=home + 1)))
    foreseen = sum(len(chapter.purposes) for chapter in chapters)
    return (
        say("wins", moves=len(steps)),
        *(sentence for _, sentence in sorted(marks, key=lambda mark: mark[0])),
        *[say("foresees", moves=foreseen)] * bool(foreseen),
    )

"""What to practise next: a mistake that is due, or else a new puzzle on the weakest theme.

Only the tries are stored. The schedule is worked out from them, so kernels cannot disagree on it.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from datetime import UTC, date, datetime
from itertools import accumulate

import fsrs

from ...storage.store.journal import Mistake, Try
from .insights import Insights
from .puzzles import ALL_THEMES, GAMES, GRADES, Puzzle, id_of, shipped

FAILED, HINTED, SOLVED = 1, 2, 3

_LEAST_COST = 0.04
_NEW_EACH_DAY = 5
_RECENT = 8
# With no steps of minutes, every interval is a whole number of days.
_SCHEDULER = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


def due_on(tries: Sequence[Try], now: float) -> date | None:
    """The local day on which a puzzle comes back, after these tries in the order made.

    None if it was solved at once, or without a hint on the last two days that it was tried.
    """
    # After a clock is set back, no try may seem later than one that followed it.
    times = list(accumulate((each.date for each in reversed(tries)), min))[::-1]
    days: dict[date, int] = {}
    card = fsrs.Card(card_id=0)
    for each, time in zip(tries, times, strict=True):
        if (day := date.fromtimestamp(time)) not in days:  # A second try knows the answer.
            days[day] = each.rating
            noon = datetime(day.year, day.month, day.day, 12, tzinfo=UTC)
            card, _ = _SCHEDULER.review_card(card, fsrs.Rating(each.rating), noon)
    if set(list(days.values())[-2:]) == {SOLVED}:
        return None
    today = date.fromtimestamp(now)
    return today if max(days) > today else card.due.date()


class Agenda:
    """A player's practice as it stands at `now`, a Unix time."""

    def __init__(self, insights: Insights, tries: Sequence[Try], now: float) -> None:
        self._insights, self._tries, self._now = insights, tries, now
        self._by_puzzle: dict[str, list[Try]] = defaultdict(list)
        for each in tries:
            self._by_puzzle[each.puzzle].append(each)

    def due(self) -> list[Mistake | Puzzle]:
        """What was tried before comes first, and then a few mistakes of the latest games."""
        today = date.fromtimestamp(self._now)
        own = {
            id_of(mistake): (mistake, game.played)
            for game in self._insights._findings
            for mistake in reversed(game.mistakes)
        }
        again: list[Mistake | Puzzle] = []
        room = _NEW_EACH_DAY
        for id, tries in self._by_puzzle.items():
            if id in own:
                room -= date.fromtimestamp(tries[0].date) == today
                # The game itself was the first try.
                day = due_on([Try(id, own[id][1], FAILED), *tries], self._now)
            else:
                day = due_on(tries, self._now) if id in shipped() else None
            if day and day <= today:
                again.append(own[id][0] if id in own else shipped()[id])
        waiting = [
            mistake
            for id, (mistake, played) in own.items()
            if id not in self._by_puzzle
            and mistake.cost >= _LEAST_COST
            and date.fromtimestamp(played) != today
        ]
        latest = sorted(waiting[-4 * _NEW_EACH_DAY :], key=lambda mistake: -mistake.cost)
        return again + latest[: max(room, 0)]

    def fresh(self, variant: str, theme: str | None, passed: Collection[str]) -> Puzzle:
        """A shipped puzzle at the player's grade, if possible one not tried or `passed` over."""
        theme, variant = theme or self._theme(passed), variant if variant in GAMES else GAMES[0]
        recent = self._tries[-_RECENT:]
        score = sum(1 if each.rating == SOLVED else -1 for each in recent)
        grade = min(max(score // 3, 0), len(GRADES) - 1)

        def unfitness(puzzle: Puzzle) -> tuple[int, ...]:
            gap = GRADES.index(puzzle.grade) - grade
            tries = len(self._by_puzzle.get(puzzle.id, ()))
            fit = max(gap, 0), puzzle.variant != variant, -gap
            return puzzle.id in passed, puzzle.theme != theme, tries, *fit

        return min(shipped().values(), key=unfitness)

    def _theme(self, passed: Collection[str]) -> str:
        """The costliest theme comes first and most often, and the others have their turns."""
        shares = dict.fromkeys(ALL_THEMES, 0.02) | {"make_space": 0.04}
        for row in self._insights._rows[:-1]:
            shares[row.theme] += row.share**2 * 4
        ids = [each.puzzle for each in self._tries[-_RECENT:] if each.puzzle in shipped()]
        had = Counter(shipped()[id].theme for id in ids)
        new = shipped().keys() - self._by_puzzle.keys() - set(passed)
        stocked = {shipped()[id].theme for id in new or shipped()}
        return max(sorted(stocked), key=lambda theme: shares[theme] / (1 + 2 * had[theme]))

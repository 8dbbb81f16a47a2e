"""What the New game dialog and the statistics show of the data folder."""

from collections import Counter
from datetime import date
from typing import Any

from ...errors import OptionError, brief
from ...game import daily
from ...game.game import Game, numbered_game
from ...rules.variants import rules_for
from ...storage.store import Store, listing
from ...storage.store.tallies import tallies
from ..outbox import Gesture, Message, field
from ..settings import CHOICES, checked
from ..views import origin
from .grader import Grader

_CHARTED = 50
"""The chart shows this many games for each game and number of suits."""


class Library:
    """Call it under the lock."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.grader = Grader(store)

    def recent(self, gesture: Gesture, current: Game) -> Message:
        """One page of the saved games."""
        games, page, pages = self._store.recent(
            field(gesture, "page", int) if "page" in gesture else 0
        )
        on_table = self._store.id_of(current)
        rows = [_row(file) | {"current": file.id == on_table} for file in games]
        return {"games": rows, "page": page, "pages": pages}

    def deals_of_the_day(self, gesture: Gesture) -> Message:
        day, variant = _day(gesture), _choice(gesture, "variant")
        won = {entry.origin.cards for _, entry in self._store.daily_games(day) if entry.win}
        deals = {int(suits): daily.deal_of(day, int(suits), variant) for suits in CHOICES["suits"]}
        return {
            "deals": [{"suits": n, "won": (variant, deals[n], n) in won} for n in sorted(deals)]
        }

    def game_of_the_day(self, gesture: Gesture) -> Game:
        """The player's latest try at that deal if it can go on, and otherwise a new one."""
        day, variant, suits = _day(gesture), _choice(gesture, "variant"), _choice(gesture, "suits")
        deal = daily.deal_of(day, suits, variant)
        cards = variant, deal, suits
        tries = {name for name, e in self._store.daily_games(day) if e.origin.cards == cards}
        files = self._store.glimpses() if tries else []
        latest = next((file for file in files if file.identity in tries), None)
        begun = latest and not latest.won and self._store.open(latest.id)
        return begun or numbered_game(deal, suits, daily.LEVEL, rules_for(variant))

    def statistics(self) -> Message:
        """The page asks again while any games are `pending`."""
        entries = self._store.entries()
        latest = {file.identity: file for file in reversed(self._store.glimpses())}
        charted: Counter[tuple[str, int | None]] = Counter()
        points, due = [], []
        for identity, (start, win, grade, *_) in reversed(entries.items()):
            file = latest.get(identity)
            is_due = file and not (grade and grade.assessed == file.updated)
            is_point = grade and grade.given_away is not None
            if charted[start.variant, start.suits] < _CHARTED and (is_due or is_point):
                charted[start.variant, start.suits] += 1
                if file and is_due:
                    due.append(file)
                if grade and is_point:
                    kind = {"variant": start.variant, "suits": start.suits}
                    points.append(kind | {"won": bool(win)} | grade._asdict())
        self.grader.add(due)
        return {
            "tallies": [
                row._asdict() | {"unaided": row.unaided._asdict(), "others": row.others._asdict()}
                for row in tallies(list(entries.values()))
            ],
            "given_away": sorted(points, key=lambda point: point["assessed"]),
            "pending": self.grader.pending,
        }

    def reset(self) -> Message:
        self.grader.close()
        self._store.reset_statistics()
        return self.statistics()

    def put_away(self, game: Game) -> None:
        """The player has played a game and left it. Assess it now, if that disturbs nothing."""
        id = self._store.id_of(game)
        if id and self._store.enabled:
            file = listing.glimpse(self._store.folder, id)
            self.grader.add([file] if file and file.identity else [])

    def close(self) -> None:
        self.grader.close()


def _row(file: listing.Glimpse) -> Message:
    if not (saved := file.saved):
        return {"id": file.id, "updated": file.updated, "outcome": "damaged", "moves": 0}
    record = saved.record
    return origin(saved) | {
        "id": saved.id,
        "moves": record.moves,
        "seconds": record.seconds,
        "updated": record.updated,
        "outcome": saved.outcome,
    }


def _choice(gesture: Gesture, name: str) -> Any:
    return checked(name, gesture.get(name))[name]


def _day(gesture: Gesture) -> date:
    """The player's date, since the kernel may be in another time zone."""
    text = field(gesture, "date", str)
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise OptionError(f"{brief(text)} is not a date") from None

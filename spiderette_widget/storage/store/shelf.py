"""The player's saved games, for Python."""

import os
import warnings
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from typing import TYPE_CHECKING, Any, overload

from ...errors import SaveFileError, StepError, brief
from ...game.game import Game
from ...wording import counted
from .. import saves
from ..saves.document import Document, parse
from ..saves.scorecards import is_unaided, outcome_of, scorecard_of
from ..textfiles import PathLike, read_text, write_text
from . import autosave, ledger, listing
from .folder import Folder
from .listing import SavedGame

if TYPE_CHECKING:
    from pandas import DataFrame

_SHOWN = 10
_COLUMNS: dict[str, Any] = {
    "deal": object,
    "suits": "Int64",
    "level": "string",
    "relaxed": "bool",
    "outcome": "string",
    "moves": "int64",
    "time": "timedelta64[ns]",
    "started": "datetime64[us]",
    "last_played": "datetime64[us]",
    "unaided": "boolean",
    "given_away": "float64",
    "file": "string",
    "variant": "string",
}


def saved_games() -> "SavedGames":
    """The games in the data folder, the latest first. A damaged one is left out with a warning."""
    folder, games, damage = Folder(), [], []
    for file in listing.glimpses(folder):
        try:
            games.append(file.saved or listing.summary(folder.game(file.id)))
        except SaveFileError as error:
            damage.append(error)
    if damage:
        warnings.warn(f"left out {counted(len(damage), 'file')}: {damage[0]}", stacklevel=2)
    return SavedGames(folder, games)


class SavedGames(Sequence[Game]):
    """A list of saved games. Each index reads a new `Game` from its file.

    To move in that game changes nothing on disk, until the player goes on with it at a table.
    """

    def __init__(self, folder: Folder, games: list[SavedGame]) -> None:
        self._folder = folder
        self._games = games

    def __len__(self) -> int:
        return len(self._games)

    @overload
    def __getitem__(self, index: int) -> Game: ...
    @overload
    def __getitem__(self, index: slice) -> "SavedGames": ...
    def __getitem__(self, index: int | slice) -> "Game | SavedGames":
        if isinstance(index, slice):
            return SavedGames(self._folder, self._games[index])
        try:
            saved = self._games[index]
        except IndexError:
            raise StepError(f"there is no game {index}: {self._caption()}") from None
        except TypeError:
            raise TypeError(f"saved games are numbered from 0, not by {brief(index)}") from None
        return autosave.load(self._folder.game(saved.id))

    def add(self, game: Game | PathLike) -> None:
        """Keep a copy of a game, or of a saved game's file, and count it in `insights` as yours.

        It does not enter the statistics. To add a game again brings its copy up to date.
        """
        if not isinstance(game, Game | str | os.PathLike):
            raise TypeError(f"add takes a Game or the path of a saved one, not {brief(game)}")
        game = saves.loads(saves.dumps(game)) if isinstance(game, Game) else saves.load(game)
        card, folder = scorecard_of(game), self._folder
        if card.is_blank:
            card.touch()
        text, is_own = saves.dumps(game), card.last_own(game.history.current).depth > 0
        path, new = folder.new_game_path(added=True), parse(text)
        for file in listing.glimpses(folder):
            if file.saved and file.saved.deal == game.deal and (is_own or folder.is_added(file.id)):
                with suppress(SaveFileError):
                    old = parse(read_text(folder.game(file.id)))
                    if _adds_nothing(new, old):
                        return
                    is_copy = (
                        folder.is_added(file.id)
                        and file.saved.record.family == card.record().family
                    )
                    if is_copy and _goes_on_from(new, old):
                        path = folder.game(file.id)
        folder.prepare()
        write_text(path, text)
        self._games[:] = [listing.summary(path), *(g for g in self._games if g.id != path.stem)]

    def to_dataframe(self) -> "DataFrame":
        """One row for each game, under its index. Dates are in local time."""
        from pandas import DataFrame, to_timedelta

        grades = ledger.grades(self._folder.ledger)
        rows = [self._row(saved, grades.get(saved.record.family or "")) for saved in self._games]
        frame = DataFrame(rows, columns=list(_COLUMNS), dtype=object)
        frame["time"] = to_timedelta(frame["time"].astype(float), unit="s").dt.round("100ms")
        fits = all((saved.deal or 0) < 2**63 for saved in self._games)
        return frame.astype(_COLUMNS | ({"deal": "Int64"} if fits else {}))

    def _row(self, saved: SavedGame, grade: ledger.Grade | None) -> tuple[object, ...]:
        record = saved.record
        is_known = "unrecorded" not in record.aids and (record.family or record.has_won)
        is_own = record.has_won or record.outcome != "won"
        return (
            *(saved.deal, saved.suits, saved.level, saved.relaxed),
            *(self._outcome(saved), record.moves, record.seconds),
            _started(saved),
            _local(record.updated),
            is_own and is_unaided(record.aids) if is_known else None,
            grade.given_away if grade else None,
            f"{self._folder.games}{os.sep}{saved.id}.json",
            saved.variant,
        )

    def _outcome(self, saved: SavedGame) -> str | None:
        """Version 1 stored it only for a win."""
        with suppress(SaveFileError):
            return saved.outcome or outcome_of(Game.load(self._folder.game(saved.id)).position)
        return None

    def _caption(self) -> str:
        return f"{counted(len(self), 'saved game')} in {self._folder.root}"

    def __repr__(self) -> str:
        lines = [self._caption()]
        for index, saved in enumerate(self._games[:_SHOWN]):
            facts = [
                *saved.rules.mention,
                f"deal {saved.deal}" if saved.deal else "from a position",
                saved.suits and counted(saved.suits, "suit"),
                saved.level,
                counted(saved.record.moves, "move"),
                self._outcome(saved),
            ]
            words = ", ".join(str(fact) for fact in facts if fact)
            lines.append(f"[{index}] {_local(saved.record.updated):%Y-%m-%d %H:%M}  {words}")
        return "\n".join(lines + ["…"] * (len(self) > _SHOWN))


def _adds_nothing(new: Document, old: Document) -> bool:
    is_same = all(new.get(name) == old.get(name) for name in ("start", "moves", "current"))
    notes = old.get("notes", [])
    return is_same and _goes_on_from(old, new) and all(n in notes for n in new.get("notes", []))


def _goes_on_from(new: Document, old: Document) -> bool:
    """Whether a game has every move of another, and a note wherever that one has."""
    lists = ((new.get(name, []), old.get(name, [])) for name in ("moves", "variations"))
    noted, was_noted = ({note["at"] for note in each.get("notes", [])} for each in (new, old))
    has_moves = all(longer[: len(shorter)] == shorter for longer, shorter in lists)
    return new.get("start") == old.get("start") and has_moves and noted >= was_noted


def _local(seconds: float) -> datetime:
    return datetime.fromtimestamp(int(seconds))


def _started(saved: SavedGame) -> datetime | None:
    """Version 1 kept only the day, in the name of the file."""
    if saved.record.started is not None:
        return _local(saved.record.started)
    with suppress(ValueError):
        return datetime.fromisoformat(saved.id[:10])
    return None

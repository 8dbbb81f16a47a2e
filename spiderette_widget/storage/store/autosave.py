"""One live game and its file."""

import atexit
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from weakref import WeakKeyDictionary

from ...errors import SaveFileError
from ...game.game import Game
from ...game.jobs import Job
from ...game.lock import LOCK
from ..file_problems import problem
from ..saves.document import parse
from ..saves.reader import Origin, rebuild
from ..saves.records import read_record
from ..saves.scorecards import scorecard_of
from ..saves.writer import Writer
from ..textfiles import read_text, reading, update_text
from . import ledger, order
from .folder import Folder

Warn = Callable[[SaveFileError | None], None]

_CLOCK_SECONDS = 1
_RETRY_SECONDS = 2
_PATIENCE_SECONDS = 30


class Autosave:
    """Writes a game after each change, while at least one table follows it.

    A file is replaced only while it holds what this object last read or wrote. Otherwise another
    kernel or an editor has changed it, and the game forks to a new file. A file that is out of
    reach is tried again for a while before the game moves to a new one. A game that could not be
    written is kept, even after the player has left it, and tried again until Python exits.

    It holds no reference to the `Game`, so that it can be kept in a weak dictionary under it.
    """

    def __init__(self, game: Game) -> None:
        self.path: Path | None = None
        self._card = scorecard_of(game)
        self._history = game.history
        self._writer = Writer(game)
        self._origin = Origin.of(game)
        self._folder = Folder()
        self._is_played = self._is_again = False
        self._logged: set[bool] = set()
        # A write that was interrupted, or that reported a fault, may still have taken place.
        self._on_disk = self._attempted = ""
        self._seconds_on_disk = 0.0
        self._behind_since: float | None = None
        self._news: SaveFileError | None = None
        self._retry = Job()
        self._followers: list[Warn] = []
        self._unsubscribe: Callable[[], None] | None = None

    def adopt(self, path: Path, text: str) -> None:
        """Carry on with the file that the game was loaded from."""
        self.path, self._on_disk, self._seconds_on_disk = path, text, self._card.seconds

    def follow(self, warn: Warn, *, counting: bool) -> None:
        with self._history.lock:
            if warn not in self._followers:
                self._followers.append(warn)
            if not self._unsubscribe:
                self._unsubscribe = self._history.subscribe(self.save)
            is_news = counting and self._count()
            if is_news or not self.path:
                self.path = self.path or self._folder.new_game_path()
                self.save()

    def _count(self) -> bool:
        """Have the game counted as played, and say whether that is news.

        Another try at a deal belongs to the game of the first, as a restart would.
        """
        card, identity = self._card, self._card.identity
        was_played, self._is_played = self._is_played, True
        card.name()
        is_start = not identity or (not was_played and len(self._history.nodes) == 1)
        if card.identity and is_start:
            first = ledger.identity_of(self._folder.ledger, self._origin)
            if first and first != card.identity:
                card.identity, self._is_again = first, True
                card.note("undo")
        return not was_played or card.identity != identity

    def leave(self, warn: Warn) -> None:
        with self._history.lock:
            if warn not in self._followers:
                return
            if self._behind_since is not None:
                self._catch_up(last_chance=len(self._followers) == 1)
            if self._card.seconds != self._seconds_on_disk:
                self._save_record()
            self._followers.remove(warn)
            if not self._followers and self._unsubscribe:
                self._unsubscribe()
                self._unsubscribe = None
                self._retry.cancel()

    def is_in_step(self, text: str) -> bool:
        """Whether a file with this text holds the game as last read or written, record aside.

        Time and help that another kernel has added to the record are taken over.
        """
        if text and text in (self._on_disk, self._attempted):
            return True
        with suppress(SaveFileError):
            found, aside = parse(text), {"record": None, "version": None}
            if found | aside == parse(self._on_disk) | aside:
                with suppress(SaveFileError):
                    record = read_record(found)
                    self._card.seconds = max(self._card.seconds, record.seconds)
                    self._card.aids |= set(record.aids.split())
                return True
        return False

    def add_seconds(self, seconds: float) -> None:
        with self._history.lock:
            if not self._history.current.position.is_won:
                self._card.seconds += seconds
            if self._card.seconds - self._seconds_on_disk >= _CLOCK_SECONDS:
                self._save_record()

    def refresh(self) -> None:
        """Take over the time that another kernel has put on the clock."""
        with self._history.lock, suppress(SaveFileError):
            if self.path:
                self.is_in_step(read_text(self.path))

    def note(self, aid: str) -> None:
        with self._history.lock:
            if aid not in self._card.aids and not self._card.has_won:
                self._card.note(aid)
                self._save_record()

    def note_loss(self) -> None:
        with self._history.lock:
            if self._card.outcome == "unfinished":
                self._card.note_loss()
                self._save_record()

    def keep_study(self) -> None:
        """Studying a game does not make it the latest played. Trouble is met as after a move."""
        with self._history.lock:
            with suppress(SaveFileError):
                if self.path and self._write(self.path, if_missing=False):
                    return
            self._catch_up()

    def save(self) -> None:
        self._card.notice()
        if self._card.is_blank:
            self._card.touch()
        _last_played[self._folder.root] = id(self)
        self._catch_up()

    def _catch_up(self, *, last_chance: bool = False, quiet: bool = False) -> None:
        self._retry.cancel()
        now, since = time.monotonic(), self._behind_since
        patient = not last_chance and (since is None or now - since < _PATIENCE_SECONDS)
        try:
            self._folder.prepare()
            # The log comes first, so that no file says "won" unless it or the log holds the win.
            trouble = self._log()
            path = self._write_or_fork(patient)
            if trouble:
                raise trouble
            if _last_played.get(self._folder.root) == id(self):
                order.put_first(self._folder.order, path.stem)
        except SaveFileError as error:
            self._behind_since = now if since is None else since
            _behind.add(self)
            if self._followers and not last_chance:
                self._retry.after(_RETRY_SECONDS, lambda: self._catch_up(quiet=True))
            if not quiet:
                self._warn(error)
        else:
            _behind.discard(self)
            news, self._news, self._behind_since = self._news, None, None
            if news or since is not None:
                self._warn(news)

    def _write_or_fork(self, patient: bool) -> Path:
        try:
            if self.path and self._write(self.path, if_missing=True):
                return self.path
            news = problem("forked")
        except SaveFileError as error:
            if patient or error.reason not in ("unreadable", "busy") or not self._on_disk:
                raise
            news = problem("moved")
        # Named before it is written, so that Ctrl+C cannot leave a file that no game goes on with.
        self.path, self._on_disk, self._news = self._folder.new_game_path(), "", news
        self._write(self.path, if_missing=True)
        return self.path

    def _save_record(self) -> None:
        """Time or help alone is no reason to fork a game, bring back a deleted one, or warn."""
        if self._followers and self.path:
            with suppress(SaveFileError):
                self._write(self.path, if_missing=False)

    def _write(self, path: Path, *, if_missing: bool) -> bool:
        text, is_ours = self._writer.text(), False

        def new_text() -> str | None:
            nonlocal is_ours
            found = None
            try:
                found = read_text(path)
            except SaveFileError as error:
                if error.reason == "unreadable":
                    raise
                self._attempted = text
                is_ours = if_missing and error.reason == "missing"
            else:
                if is_ours := self.is_in_step(found):
                    self._on_disk, self._attempted = found, text
            return text if is_ours and found != text else None

        update_text(path, new_text)
        if is_ours:
            self._on_disk, self._seconds_on_disk = text, self._card.seconds
        return is_ours

    def _log(self) -> SaveFileError | None:
        card, win = self._card, self._card.fresh_win
        is_due = win or (self._is_played and not card.has_won)
        if card.identity and is_due and bool(win) not in self._logged:
            card.win_pending = bool(win)
            try:
                ledger.add(
                    self._folder.ledger, card.identity, self._origin, win, again=self._is_again
                )
            except SaveFileError as error:
                return error
            self._logged.add(bool(win))
            card.win_pending = False
        return None

    def _warn(self, error: SaveFileError | None) -> None:
        for warn in self._followers[:]:
            warn(error)


# Tables in one kernel share a game's one file, and so never fork it.
_autosaves: WeakKeyDictionary[Game, Autosave] = WeakKeyDictionary()
_behind: set[Autosave] = set()
# By data folder. A game that is written late must not pass one that was played or picked since.
_last_played: dict[Path, int | None] = {}


def note_choice(folder: Folder) -> None:
    _last_played[folder.root] = None


def catch_up(folder: Folder | None = None) -> None:
    """Try once more to write the games that could not be written."""
    for autosave in list(_behind):
        if folder is None or autosave._folder.root == folder.root:
            with LOCK:
                autosave._catch_up(last_chance=folder is None, quiet=True)


atexit.register(catch_up)


def autosave_of(game: Game) -> Autosave:
    with LOCK:
        if game not in _autosaves:
            _autosaves[game] = Autosave(game)
        return _autosaves[game]


def load(path: Path) -> Game:
    """A new game from the data folder, which goes on in that file once a table follows it."""
    text = read_text(path)
    with reading(path):
        document = parse(text)
        read_record(document)
        game = rebuild(document)
    autosave_of(game).adopt(path, text)
    return game


def in_play(path: Path) -> Game | None:
    """The game that a table of this kernel follows in that file."""
    text = read_text(path)
    with LOCK:
        for game, autosave in list(_autosaves.items()):
            if autosave.path == path and autosave._followers and autosave.is_in_step(text):
                return game
    return None


def count_anew() -> None:
    """After a reset, a game counts again when the player next acts on it."""
    with LOCK:
        for autosave in list(_autosaves.values()):
            autosave._is_played = False
            autosave._logged.discard(False)

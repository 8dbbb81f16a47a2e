"""What a table keeps in the player's data folder: games, statistics, practice and settings."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import date
from weakref import WeakSet

from ...errors import SaveFileError, check_bool
from ...game import levels
from ...game.game import Game, numbered_game
from ...rules import deals
from ...rules.variants import SPIDERETTE, rules_for
from ..saves.document import read_rules
from ..saves.reader import Origin, read_origin
from ..saves.records import check_time
from ..saves.scorecards import Win, is_unaided, scorecard_of
from . import autosave, ledger, listing, order, settings
from .autosave import Autosave, Warn, autosave_of
from .folder import Folder
from .journal import Finding, Line, Log, Try, journal_of
from .listing import Glimpse, SavedGame
from .settings import Settings
from .tallies import Tally, Wins, tallies

__all__ = ["SavedGame", "Store", "Tally", "Wins"]

PAGE = 8


class Store:
    """One table's access to the data folder. One that is not `enabled` never touches the disk.

    Trouble with a file is never raised, so that play goes on. `on_warning` gets the error, and
    gets None once a game that could not be saved has been.
    """

    def __init__(self, *, enabled: bool = True, on_warning: Warn | None = None) -> None:
        self.enabled = check_bool("autosave", enabled)
        self.folder = Folder()
        self._journal = journal_of(self.folder if enabled else None)
        self._told: set[str] = set()
        self._on_warning = on_warning
        self._followed: WeakSet[Autosave] = WeakSet()
        self._dealt: set[tuple[str, int | None, int | None]] = set()
        self._choices: Settings = {}

    def follow(self, game: Game, *, counting: bool = True) -> None:
        """Save a game now if it is new, and after every change from here on.

        It is counted as played too, unless the player is only looking at it.
        """
        if self.enabled:
            self._followed.add(autosave_of(game))
            autosave_of(game).follow(self._warn, counting=counting)

    def choose(self, game: Game) -> None:
        """The player has picked this game, so a table opens with it until one is played."""
        if self.enabled:
            fresh = Origin.of(game)._asdict() | {"deal": str(game.deal)}
            autosave.note_choice(self.folder)
            with self._warning():
                self.folder.prepare()
                chosen = self.id_of(game) or fresh | {"relaxed": game.relaxed}
                order.choose(self.folder.order, chosen)

    def resume(self) -> Game | None:
        """The game just chosen, or else the latest unfinished. A damaged one is reported once."""
        if not self.enabled:
            return None
        self.folder.sweep()
        autosave.catch_up(self.folder)
        played, chosen, reported = order.read(self.folder.order)
        if isinstance(chosen, dict):
            with suppress(SaveFileError):
                deal, suits, level, _ = read_origin(chosen)
                if deal and suits:
                    return numbered_game(deal, suits, level, read_rules(chosen))
        for id, may_be_lost in self._to_resume(played, chosen):
            try:
                game = self._load(id)
            except SaveFileError as error:
                if id not in reported:
                    self._warn(error)
                    with suppress(SaveFileError):
                        if error.reason != "unreadable":
                            order.note_reported(self.folder.order, id)
            else:
                if may_be_lost or scorecard_of(game).outcome != "lost":
                    self.follow(game, counting=False)
                    return game
        return None

    def _to_resume(self, played: list[str], chosen: object) -> Iterator[tuple[str, bool]]:
        """Each game, and whether it may be a lost one: the player was last at that very game."""
        if isinstance(chosen, str) and self._has(chosen):
            yield chosen, True
        ids = set(self.folder.ids())
        for rank, file in enumerate(self._latest_first([id for id in played if id in ids])):
            is_lost = file.saved is not None and file.saved.outcome == "lost"
            if file.id != chosen and not file.won and not (rank and is_lost):
                yield file.id, rank == 0

    def _latest_first(self, played: list[str]) -> Iterator[Glimpse]:
        """Mostly the first will do, and the other files are never looked at."""
        yield from filter(None, (listing.glimpse(self.folder, id) for id in played))
        yield from (file for file in self.glimpses() if file.id not in played)

    def glimpses(self) -> list[Glimpse]:
        return listing.glimpses(self.folder) if self.enabled else []

    def recent(self, page: int = 0) -> tuple[list[Glimpse], int, int]:
        """One page of the games, the latest first; its number from 0; and how many there are."""
        files = self.glimpses()
        pages = max(1, -(-len(files) // PAGE))
        page = min(max(page, 0), pages - 1)
        return files[page * PAGE :][:PAGE], page, pages

    def open(self, id: str) -> Game | None:
        return self._open(id) if self._has(id) else None

    def take_in(self, game: Game) -> Game:
        """Keep a game from a file, or give the saved game that it is a copy of."""
        card = scorecard_of(game)
        for saved in self.glimpses() if card.identity else []:
            if saved.identity == card.identity and (kept := self._open(saved.id)):
                has_all = game._study.variations.items() <= kept._study.variations.items()
                has_all &= game._study.notes.items() <= kept._study.notes.items()
                if has_all and kept.history.__getstate__() == game.history.__getstate__():
                    return kept
                if len(kept.history.nodes) > len(game.history.nodes):
                    card.note("undo")
                card.aids |= set() if card.has_won else scorecard_of(kept).aids
        if len(game.history.nodes) == 1 and card.identity in dict(self._news()):
            card.note("undo")  # The game was played on from this start, and may have been deleted.
        self.follow(game, counting=False)
        return game

    def name(self, game: Game) -> None:
        """Make every copy of a file of this game one game, even if it has not been begun."""
        card = scorecard_of(game)
        card.name()
        if card.identity and card.is_blank:
            card.touch()

    def is_unaided(self, game: Game) -> bool:
        """Whether the game may yet count as a win with no undo or solver."""
        card = scorecard_of(game)
        is_open = self.enabled and bool(card.identity) and not card.has_won
        return is_open and is_unaided(" ".join(card.aids))

    def _news(self) -> list[tuple[str, ledger.Entry]]:
        return ledger.news(self.folder.ledger) if self.enabled else []

    def _mend(self) -> None:
        """Log each win that reached its game's file and not the log."""
        news = self._news()
        begun, won = dict(news), {identity for identity, entry in news if entry.win}
        for file in self.glimpses():
            if not file.saved or not (identity := file.identity) or identity in won:
                continue
            record = file.saved.record
            # Earlier releases left no sign but a game that the log has as begun.
            if record.has_won and (record.win_pending or identity in begun):
                with suppress(SaveFileError):
                    game = Game.load(self.folder.game(file.id))
                    if end := scorecard_of(game).own_win():
                        origin = Origin.of(game)
                        win = Win(end.depth, record.seconds, record.aids)
                        ledger.add(self.folder.ledger, identity, origin, win)
                        won.add(identity)

    def delete(self, id: str) -> None:
        """Drop a saved game. Its place in the statistics stays."""
        if self._has(id):
            self._mend()
            with self._warning():
                self.folder.remove(self.folder.game(id))

    def id_of(self, game: Game) -> str | None:
        """The id that a live game is saved under, if it has been saved."""
        path = autosave_of(game).path
        return path.stem if path else None

    def new_game(
        self,
        *,
        level: str = "easy",
        suits: int | None = None,
        relaxed: bool = False,
        variant: str = SPIDERETTE.name,
    ) -> Game:
        """A game of that level, and if possible a deal that this player has not had."""
        rules = rules_for(variant, relaxed)
        level, suits = levels.check_level(level), deals.suits_for(rules, suits)
        had = self._dealt | (ledger.deals_had(self.folder.ledger) if self.enabled else set())
        avoid = {deal for name, deal, count in had if (name, count) == (rules.name, suits)}
        number = levels.pick(level, suits, rules.name, avoid=avoid)
        self._dealt.add((rules.name, number, suits))
        return numbered_game(number, suits, level, rules)

    def daily_games(self, day: date) -> list[tuple[str, ledger.Entry]]:
        self._mend()
        return ledger.daily_games(self.folder.ledger, day) if self.enabled else []

    def seconds(self, game: Game) -> float:
        return scorecard_of(game).seconds

    def add_seconds(self, game: Game, seconds: float) -> None:
        """Put time on a game's clock, which stands still while the game is won."""
        autosave_of(game).add_seconds(check_time("the time", seconds))

    def refresh(self, game: Game) -> None:
        if self.enabled:
            autosave_of(game).refresh()

    def note_help(self, game: Game, kind: str) -> None:
        """The player has seen what the "solver" or the "coach" says of a game."""
        autosave_of(game).note(kind)

    def keep_study(self, game: Game) -> None:
        """Review has added variations or notes to a game."""
        if self.enabled:
            self.follow(game, counting=False)
            autosave_of(game).keep_study()

    def note_loss(self, game: Game) -> None:
        """The table has told the player that the game cannot be won from where it stands."""
        autosave_of(game).note_loss()

    def entries(self) -> dict[str, ledger.Entry]:
        """The games that the statistics count, by identity."""
        self._mend()
        entries, damage = ledger.read(self.folder.ledger) if self.enabled else ({}, None)
        if damage:
            self._warn(damage)
        return entries

    def statistics(self) -> list[Tally]:
        return tallies(list(self.entries().values()))

    def note_grade(self, identity: str, origin: Origin, grade: ledger.Grade) -> None:
        with self._warning():
            ledger.add(self.folder.ledger, identity, origin, grade)

    def findings(self) -> list[Finding]:
        return self._lines(self._journal.findings)

    def tries(self) -> list[Try]:
        return self._lines(self._journal.tries)

    def _lines(self, log: Log[Line]) -> list[Line]:
        """Damage is reported once. What could not be written is tried again."""
        with suppress(SaveFileError):
            log.flush()
        lines, damage = log.read()
        if damage and str(damage) not in self._told:
            self._told.add(str(damage))
            self._warn(damage)
        return lines

    def note_finding(self, finding: Finding) -> None:
        with self._warning():
            self._journal.findings.add(finding)

    def note_try(self, attempt: Try) -> None:
        with self._warning():
            self._journal.tries.add(attempt)

    def reset_statistics(self) -> None:
        if self.entries():
            with self._warning():
                ledger.reset(self.folder.ledger)
                autosave.count_anew()

    def settings(self) -> Settings:
        if self.enabled:
            try:
                return settings.read(self.folder) | self._choices
            except SaveFileError as error:
                self._warn(error)
                with suppress(SaveFileError):  # A damaged file is set aside, so it warns once.
                    settings.update(self.folder, {})
        return dict(self._choices)

    def remember(self, **changes: str | bool | int) -> None:
        self._choices |= settings.check(changes)
        if self.enabled:
            with self._warning():
                settings.update(self.folder, self._choices)
                self._choices = {}

    def close(self) -> None:
        """Write what is outstanding, and stop following."""
        for each in list(self._followed):
            each.leave(self._warn)
        if self._choices:
            self.remember()
        self._followed.clear()
        self._on_warning = None

    def _warn(self, error: SaveFileError | None) -> None:
        if self._on_warning:
            self._on_warning(error)

    @contextmanager
    def _warning(self) -> Iterator[None]:
        try:
            yield
        except SaveFileError as error:
            self._warn(error)

    def _has(self, id: str) -> bool:
        # An id comes from the browser, so it is made into a path only if it is among the names.
        return self.enabled and id in self.folder.ids()

    def _load(self, id: str) -> Game:
        path = self.folder.game(id)
        return autosave.in_play(path) or autosave.load(path)

    def _open(self, id: str) -> Game | None:
        with self._warning():
            game = self._load(id)
            self.follow(game, counting=False)
            return game
        return None

"""The Play widget."""

from collections.abc import Callable
from typing import Any
from weakref import WeakSet

import traitlets

from ...analysis.practice.puzzles import Puzzle
from ...coach.themes import THEMES
from ...errors import OptionError, SaveFileError, brief, check_bool
from ...game.game import Game
from ...game.lock import LOCK
from ...game.pasted import pasted_game
from ...render import svg, text
from ...rules.cards import DECKS
from ...rules.partly_known import PartlyKnown
from ...rules.positions import Position
from ...rules.refusals import refusal
from ...rules.variants import rules_for
from ...storage import saves
from ...storage.file_problems import in_file, problem
from ...storage.store import Store
from .. import lessons, settings
from ..base import Widget, bundle
from ..outbox import Gesture, Message, field, trouble
from ..replay.guests import Boards
from ..traits import Checked
from ..views import origin
from . import messages
from .library import Library
from .live_game import LiveGame
from .practice import Practice

_LONGEST_TURN_MS = 3_600_000

_tables: WeakSet["Play"] = WeakSet()


def _check_game(game: object) -> Game:
    if not isinstance(game, Game):
        raise TypeError(
            f"a table needs a Game, such as Game(deal=42) or Game.load(path), not {brief(game)}"
        )
    return game


class Play(Widget):
    """A table for `game`, or else for the latest unfinished game, or else for a new one.

    Given a puzzle, the table sets it, and leads on to that game.
    The table and the cells share the game. Observe the traits `game`, which New game replaces,
    and `position`. With `autosave=False` nothing is read from or written to the data folder.
    `language` is "en" or "ru", and `full_window` makes the table cover the whole page.
    """

    _script = traitlets.Unicode(bundle("play")).tag(sync=True)
    _paced = frozenset({"_state"})

    game = Checked(lambda _, game: _check_game(game))
    position = traitlets.Instance(Position, read_only=True)
    _state = traitlets.Dict().tag(sync=True)

    def __init__(
        self,
        game: Game | Puzzle | None = None,
        *,
        autosave: bool = True,
        language: str | None = None,
        full_window: bool = False,
    ) -> None:
        settings.check_language(language)
        puzzle, game = (game, None) if isinstance(game, Puzzle) else (None, game)
        if game is not None:
            _check_game(game)
        self._facts = {
            "autosave": check_bool("autosave", autosave),
            "full_window": check_bool("full_window", full_window),
            "variants": messages.variants(),
        }
        self._live: LiveGame | None = None
        self._warning: Message | None = None
        self._store = Store(enabled=autosave, on_warning=self._warn)
        self._library = Library(self._store)
        self._practice = Practice(self._store, self._library.grader, self._publish)
        if puzzle:
            self._practice.set(puzzle)
        self._stored = self._store.settings()
        self._settings = settings.completed(self._stored)
        if language:
            self._settings["language"] = language
        self._closed = False
        # The first message holds the game, since a page that loads slowly misses the next ones.
        super().__init__(game=game or self._store.resume() or self._new_game(self._settings))
        self._cleanup.callback(self._close)
        self._cleanup.callback(settings.follow(self._store.folder.root, self._take_settings))
        self._boards = Boards(self, self._store.keep_study)
        self.send_state("_state")  # a search may have answered while that message was built

    def _close(self) -> None:
        self._closed = True
        self._leave()
        self._practice.close()
        self._library.close()
        self._store.close()

    def _new_game(self, choices: dict[str, Any], deal: str = "") -> Game:
        """The relaxed rule stays chosen, and waits, while the player is at a game that has none."""
        variant = choices["variant"]
        relaxed = choices["relaxed"] and rules_for(variant).can_relax
        kind = {"variant": variant, "suits": choices["suits"], "relaxed": relaxed}
        if deal:
            return Game(deal=deal, **kind)
        return self._store.new_game(level=choices["level"], **kind)

    @traitlets.observe("game")
    def _sit_down(self, change: traitlets.Bunch) -> None:
        self._leave()
        if not self._closed:
            live = self._settings["live_verdict"]
            self._live = LiveGame(change.new, self._publish, live=live)
            self._live.begin()
            self._live.coach.set_metered(self._settings["chance_meter"])
            _tables.add(self)
            _publish_all(change.new)

    def _leave(self) -> None:
        live, self._live = self._live, None
        if live:
            live.end()
            _publish_all(live.game)
            if live.has_moved and not self._closed:
                self._library.put_away(live.game)

    def _publish(self) -> None:
        with LOCK:
            if live := self._live:
                if live.adviser.has_told or live.post_mortem.has_told:
                    self._store.note_help(live.game, "solver")
                if live.coach.has_told or live.why_not.has_told:
                    self._store.note_help(live.game, "coach")
                if live.is_told_lost:
                    self._store.note_loss(live.game)
                table = {"settings": self._settings, "warning": self._warning, **self._facts}
                table["practice"] = self._practice.report()
                self._state = live.report() | table | {"seconds": self._store.seconds(live.game)}
                self.set_trait("position", live.game.position)

    def _warn(self, error: SaveFileError | None) -> None:
        self._warning = trouble(error) if error else None
        self._publish()

    def _static_svg(self) -> str:
        sitting = self._practice.sitting
        return sitting.puzzle._repr_svg_() if sitting else svg.position_svg(self.position)

    def _static_text(self) -> str:
        with LOCK:
            if sitting := self._practice.sitting:
                return str(sitting.puzzle)
            return f"{self.game!r}\n{text.position_text(self.position)}"

    def _language(self) -> str:
        return str(self._settings["language"])

    def _on_gesture(self, gesture: Gesture) -> Message | None:
        try:
            return self._act(gesture)
        finally:
            _publish_all(self.game)

    def _act(self, gesture: Gesture) -> Message | None:
        kind, live = gesture["type"], self._live
        if not live:
            return None
        is_this_game = gesture.get("visit", live.number) == live.number
        if is_this_game and "ms" in gesture:
            ms = min(max(field(gesture, "ms", int), 0), _LONGEST_TURN_MS)
            self._store.add_seconds(live.game, ms / 1000)
        if kind in live.actions:
            if not is_this_game:
                raise refusal("other_game")
            if self._must_ask(gesture, live.game):
                return {"at_stake": True}
            self._store.follow(live.game)
            live.actions[kind](gesture)
            return None
        if kind not in _REQUESTS:
            raise OptionError(f"the table has no gesture {brief(kind)}")
        return _REQUESTS[kind](self, gesture)

    def _must_ask(self, gesture: Gesture, game: Game) -> bool:
        """A `careful` gesture brings in the solver only if that costs no unaided win."""
        return gesture.get("careful") is True and self._store.is_unaided(game)

    def _choose(self, changes: dict[str, Any]) -> None:
        """A choice is the player's, and so reaches each of their tables and boards."""
        self._store.remember(**changes)
        self._stored |= changes
        settings.spread(self._store.folder.root, changes)

    def _take_settings(self, changes: dict[str, Any]) -> None:
        self._settings = self._settings | changes
        if self._live:
            self._live.adviser.set_live(self._settings["live_verdict"])
            self._live.coach.set_metered(self._settings["chance_meter"])
        self._publish()

    def _on_set(self, gesture: Gesture) -> None:
        self._choose(settings.checked(field(gesture, "name", str), gesture.get("value")))

    def _on_new(self, gesture: Gesture) -> Message:
        choices = _choices(gesture, "variant", "suits", "level", "relaxed")
        game = self._new_game(choices, field(gesture, "deal", str))
        self._choose(choices)
        self._pick(game)
        return origin(self.game)

    def _on_follow(self, gesture: Gesture) -> None:
        choices = _choices(gesture, "variant", "suits", "relaxed")
        rules = rules_for(choices["variant"])
        rules = rules_for(rules.name, choices["relaxed"] and rules.can_relax)
        start = PartlyKnown.laid_out(DECKS[choices["suits"]] * rules.decks, rules)
        self._choose(choices)
        self._pick(self._store.take_in(Game(position=start)))

    def _on_code(self, gesture: Gesture) -> Message:
        seen = self.game.position.observed()
        return {"code": self.game.to_code() if gesture.get("whole") is True else seen.to_code()}

    def _on_paste(self, gesture: Gesture) -> Message | None:
        """Pasted text opens on a board of its own, until the player asks to play it."""
        game = pasted_game(field(gesture, "text", str))
        if gesture.get("play") is not True:
            return self._boards.open(game)
        self._pick(self._store.take_in(game))
        return None

    def _on_daily(self, gesture: Gesture) -> None:
        self._pick(self._library.game_of_the_day(gesture))

    def _pick(self, game: Game) -> None:
        self._store.choose(game)
        self.game = game

    def _on_resume(self, gesture: Gesture) -> None:
        warning = self._warning
        if game := self._store.open(field(gesture, "id", str)):
            self._pick(game)
        elif self._warning is warning:  # for a damaged file, the store has named the cause
            raise problem("missing")

    def _on_delete(self, gesture: Gesture) -> Message:
        self._store.delete(field(gesture, "id", str))
        return self._library.recent(gesture, self.game)

    def _on_download(self, gesture: Gesture) -> Message:
        self._store.name(self.game)
        return {"name": saves.file_name(self.game), "text": saves.dumps(self.game)}

    def _on_open(self, gesture: Gesture) -> None:
        name = field(gesture, "name", str)[:100]
        try:
            game = messages.read_upload(field(gesture, "data", str))
        except SaveFileError as error:
            raise in_file(error, name) from None
        self._pick(self._store.take_in(game))

    def _on_review(self, gesture: Gesture) -> Message:
        """Open the analysis board for a saved game, or else for the one on the table."""
        game = self._store.open(field(gesture, "id", str)) if "id" in gesture else self.game
        if game is None:
            raise problem("missing")
        if self._must_ask(gesture, game):
            return {"at_stake": True}
        self._store.note_help(game, "solver")
        return self._boards.open(game)

    def _on_why_not(self, gesture: Gesture) -> Message:
        """The answer says only that the question stands. The coach's comes with the state."""
        if self._live:
            self._live.ask_why_not(gesture)
        return {"asked": True}

    def _on_furthest(self, gesture: Gesture) -> Message | None:
        return self._boards.open(self._live.post_mortem.furthest_game()) if self._live else None

    def _on_return(self, gesture: Gesture) -> None:
        """The player is back from another window, perhaps from a table of another kernel."""
        self._store.refresh(self.game)
        before, self._stored = self._stored, self._store.settings()
        news = self._stored.items() - before.items() - self._settings.items()
        if changes := settings.allowed(dict(news)):
            settings.spread(self._store.folder.root, changes)


def _choices(gesture: Gesture, *names: str) -> dict[str, Any]:
    return {name: settings.checked(name, gesture.get(name))[name] for name in names}


def _tables_of(game: Game) -> list[Play]:
    return [table for table in _tables if table._live and table._live.game is game]


def _publish_all(game: Game) -> None:
    """The clock belongs to the game, so each of its tables shows the same."""
    for table in _tables_of(game):
        table._publish()


_REQUESTS: dict[str, Callable[[Play, Gesture], Message | None]] = {
    "clock": lambda table, gesture: None,
    "dismiss": lambda table, gesture: table._warn(None),
    "set": Play._on_set,
    "new": Play._on_new,
    "resume": Play._on_resume,
    "delete": Play._on_delete,
    "return": Play._on_return,
    "daily": Play._on_daily,
    "dailies": lambda table, gesture: table._library.deals_of_the_day(gesture),
    "library": lambda table, gesture: table._library.recent(gesture, table.game),
    "statistics": lambda table, gesture: table._library.statistics(),
    "insights": lambda table, gesture: table._practice.insights(),
    "practise": lambda table, gesture: table._practice.open(gesture, table.game.variant),
    "puzzle": lambda table, gesture: table._practice.act(gesture, table.game.variant),
    "reset": lambda table, gesture: table._library.reset(),
    "review": Play._on_review,
    "why_not": Play._on_why_not,
    "furthest": Play._on_furthest,
    "themes": lambda table, gesture: {"themes": list(map(lessons.diagram, THEMES))},
    "download": Play._on_download,
    "open": Play._on_open,
    "follow": Play._on_follow,
    "code": Play._on_code,
    "paste": Play._on_paste,
}

"""Boards that open inside another widget. `js/replay/guest.js` is the page's side.

Not every host can draw one widget inside another, so such a board has no comm of its own. Its
messages travel inside custom messages of the widget that it visits.
"""

import secrets
from collections.abc import Callable
from functools import partial

import traitlets

from ...game.game import Game
from ...game.lock import LOCK
from ...game.notes import Note
from ..base import Widget
from ..outbox import Message
from .widget import Replay

Keep = Callable[[Game], None]
"""Writes a game whose study has grown."""

_MOST_BOARDS = 4
"""A page that is reloaded never says that its board has closed."""


class Guest(Replay):
    """A board at the end of a game. It adds to the game's study, and never to its moves."""

    def __init__(self, game: Game, post: Callable[[Message], None], keep: Keep) -> None:
        self._game, self._keep = game, keep
        self._post: Callable[[Message], None] = lambda _: None
        self._heard, self._is_open = 0, False
        super().__init__(game, step=-1)
        self._source_game = None
        self._opening = self._opening | {"keeps": False}
        self._post, self._is_open = post, True

    def open(self) -> None:
        """It opens no comm."""

    @traitlets.observe("_added")
    def _keep_variations(self, change: object) -> None:
        if self._analysis.keep_variations(self._game):
            self._keep(self._game)

    @traitlets.observe("_notes")
    def _keep_notes(self, change: traitlets.Bunch) -> None:
        analysis, study = self._analysis, self._game._study
        # The first value is the game's own, and a followed game's cards may have changed since.
        if not self._is_open or self._game.history.entered != analysis.game.history.entered:
            return
        for at in change.old.keys() | change.new.keys():
            if change.old.get(at) != change.new.get(at):
                node, note = analysis.nodes[int(at)], analysis.game._study.notes.get(int(at))
                study.write(self._game.history.nodes[0], node.line(), {node.depth: note or Note()})
        self._keep(self._game)

    def _stored_look(self) -> Message:
        return {}

    def _save_in_folder(self) -> None:
        """The working folder is nowhere that a player could find."""

    def notify_change(self, change: traitlets.Bunch) -> None:
        name = change["name"]
        with LOCK:
            # With no comm, ipywidgets leaves this out.
            if not self.comm and name in self.keys and self._should_send_property(name, change.new):
                self.send_state(name)
            super().notify_change(change)

    def _send(self, message: Message, buffers: object = None) -> None:
        self._post(message | {"heard": self._heard})

    def receive(self, message: object) -> None:
        match message:
            case {"method": "update", "state": dict(state), "number": int(number)}:
                self._heard = number
                self.set_state(state)
            case {"method": "custom", "content": content, "number": int(number)}:
                self._heard = number
                self._receive_again(content, [])

    def close(self) -> None:
        self._post = lambda _: None
        super().close()
        self.layout.close()


class Boards:
    """The boards that are open inside one widget. They close with it."""

    def __init__(self, widget: Widget, keep: Keep) -> None:
        self._widget, self._keep = widget, keep
        self._guests: dict[str, Guest] = {}
        widget.on_msg(self._receive)
        widget._cleanup.callback(self._keep_latest, 0)

    def open(self, game: Game) -> Message:
        """A board for a copy of the game, as the answer that the page opens it with."""
        self._keep_latest(_MOST_BOARDS - 1)
        name = secrets.token_hex(8)
        guest = self._guests[name] = Guest(game, partial(self._send, name), self._keep)
        return {"board": name, "state": guest.get_state()}

    def _send(self, name: str, message: Message) -> None:
        self._widget.send(message | {"board": name})

    def _receive(self, widget: Widget, message: object, buffers: object) -> None:
        with LOCK:
            match message:
                case {"board": str(name), "method": "close"} if name in self._guests:
                    self._guests.pop(name).close()
                case {"board": str(name)} if name in self._guests:
                    self._guests[name].receive(message)

    def _keep_latest(self, count: int) -> None:
        while len(self._guests) > count:
            self._guests.pop(next(iter(self._guests))).close()

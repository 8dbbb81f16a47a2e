"""What the three widgets share: a bundle, a static picture, gestures and a clean end."""

import secrets
from collections import deque
from collections.abc import Iterable
from contextlib import ExitStack
from importlib import resources
from typing import Any, ClassVar, NamedTuple

import anywidget
import traitlets

from ..errors import SpideretteError
from ..game.lock import LOCK
from ..render import svg
from .outbox import Gesture, Message, Receipts, gestures_in, trouble, written
from .pacer import Pacer
from .stills import Still, publish_stills


def bundle(name: str) -> str:
    """The built script of `js/<name>/main.js`."""
    return resources.files(__package__).joinpath("static", f"{name}.js").read_text("utf-8")


class Recording(NamedTuple):
    """What an exported page needs beside a widget's traits, for `js/page/stand_in.js`."""

    title: str
    traits: Message
    """Those that the page opens with, where they differ from the widget's."""
    frames: dict[str, Message]
    """The traits that Python sends on arriving at each place."""
    parents: list[int] | None = None
    """Of each node, if the places are those of a tree of moves."""


class Widget(anywidget.AnyWidget):
    """A subclass sends its `bundle` in a trait `_script`, and overrides the hooks below.

    It puts whatever must stop with it on `_cleanup`, such as `self._cleanup.callback(job.cancel)`.
    Gestures, observers and that clean-up all run under the lock.
    """

    _esm = bundle("loader")

    _browser_writes: ClassVar[frozenset[str]] = frozenset()
    """The traits that the browser may set. All else that it wants travels as a gesture."""
    _paced: ClassVar[frozenset[str]] = frozenset()
    """The traits that a loop in a cell can change faster than a page can follow."""
    _effects: ClassVar[frozenset[str]] = frozenset()
    """The other traits that a gesture can change."""

    _outbox = traitlets.Any(None).tag(sync=True, echo_update=False)
    _acks = traitlets.Dict().tag(sync=True)
    _still = traitlets.Unicode().tag(sync=True)
    """The CSS class of this widget's stills."""

    def __init__(self, **traits: Any) -> None:
        self._cleanup = ExitStack()
        self._receipts = Receipts()
        self._answers: list[Message] = []
        # A loop may show a widget a thousand times, clearing each. Only the last stills follow it.
        self._stills: deque[Still] = deque(maxlen=4)
        self._pacer = Pacer(super().send_state)
        self._cleanup.callback(self._pacer.cancel)
        self._cleanup.callback(self._drop_stills)
        super().__init__(_still=f"still-{secrets.token_hex(6)}", **traits)
        publish_stills(Widget)
        self.on_msg(Widget._receive_again)
        # Inside an HBox the widget must be free to shrink.
        self.layout.min_width = "0"

    def _static_svg(self) -> str:
        """The picture that a saved notebook shows where no widget can run."""
        return svg.document(svg.paragraph(self._static_text()), type(self).__name__)

    def _static_text(self) -> str:
        """The same for a terminal."""
        return f"<{type(self).__name__}>"

    def _recording(self) -> Recording:
        raise NotImplementedError

    def _language(self) -> str:
        """The language that the user has chosen. For "auto" only the page knows."""
        return "auto"

    def _on_gesture(self, gesture: Gesture) -> Message | None:
        """Act, and answer if need be. Only its `type`, `client` and `seq` have been checked."""

    def _fitted(self, traits: Message) -> Message:
        """What to make of the values that the browser has set."""
        return traits

    def __repr__(self) -> str:
        return self._static_text()

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        data["text/plain"] = self._static_text()
        data["image/svg+xml"] = self._static_svg()
        return data, metadata

    def _drop_stills(self) -> None:
        while self._stills:
            self._stills.pop().drop(self)

    def notify_change(self, change: traitlets.Bunch) -> None:
        # A cell's change would be lost if it fell inside a message that a search is building.
        with LOCK:
            for still in self._stills:
                still.outdate()
            super().notify_change(change)

    def send_state(self, key: str | Iterable[str] | None = None) -> None:
        with LOCK:
            if isinstance(key, str) and key in self._paced:
                self._pacer.tell(key)
            else:
                # The page takes an acknowledgement to mean that it has seen the gesture's effect.
                self._pacer.flush()
                super().send_state(key)

    def set_state(self, sync_data: dict[str, Any]) -> None:
        gestures = gestures_in(sync_data.get("_outbox"))
        numbered = [pair for gesture in gestures for pair in written(gesture).items()]
        with LOCK:
            try:
                self._receive(gestures)
            finally:
                # A numbered write has had its turn, and the page waits only for its echo. Any
                # other comes from a link in the page.
                if traits := {
                    name: getattr(self, name) if (name, value) in numbered else value
                    for name, value in self._writable(sync_data).items()
                }:
                    super().set_state(self._fitted(traits))

    def _writable(self, traits: Message) -> Message:
        return {name: value for name, value in traits.items() if name in self._browser_writes}

    def _receive_again(self, outbox: object, buffers: object) -> None:
        """The page has waited long. What it missed may be the gestures, or what came of them."""
        if not (gestures := gestures_in(outbox)):
            return
        # After writes alone the page knows its own values, and may have newer ones.
        effects = self._browser_writes | self._effects
        news = self._paced - effects if all(map(written, gestures)) else self._paced | effects
        with LOCK:
            for answer in self._answers:
                self.send(answer)
            self._receive(gestures)
            self.send_state(news | {"_acks"})

    def _receive(self, gestures: list[Gesture]) -> None:
        # The base class would hold back every notification, so observers would miss positions.
        failures, waiting = [], {(each["client"], each["seq"]) for each in gestures}
        self._answers = [a for a in self._answers if (a["client"], a["seq"]) in waiting]
        for gesture in self._receipts.take(gestures):
            try:
                self._take(gesture)
            except Exception as error:  # a user's observer must not strand later gestures
                failures.append(error)
        # The answers have been sent by now, so the browser never sees an ack without one.
        self._acks = self._receipts.acks
        if failures:
            raise failures[0]

    def _take(self, gesture: Gesture) -> None:
        if traits := self._fitted(self._writable(written(gesture))):
            # As in `set_state`, but with no echo: a second one would pull the page back.
            with self._lock_property(**traits), self.hold_trait_notifications():
                for name, value in traits.items():
                    self.set_trait(name, value)
            return
        try:
            answer = self._on_gesture(gesture)
        except SpideretteError as error:
            answer = {"trouble": trouble(error)}
        if answer is not None:
            # An answer is no trait, so a download never ends up in a saved notebook.
            self._answers.append(answer | {"client": gesture["client"], "seq": gesture["seq"]})
            self.send(self._answers[-1])

    def close(self) -> None:
        """Remove the widget from every page, and stop its background work."""
        with LOCK:
            self._cleanup.close()
        if self.comm is not None:
            self.layout.close()
        super().close()

    def __del__(self) -> None:
        """ipywidgets keeps every open widget alive, so there is nothing left to close.

        Its own `__del__` would wait for the lock wherever the collector happens to run, such as
        on a thread that the holder of the lock is waiting for.
        """

"""What the player has done with a game. It goes into every file of that game, and comes back."""

import re
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple
from weakref import WeakKeyDictionary

from ...game.game import Game
from ...game.history import History, Node
from ...game.lock import LOCK
from ...rules.positions import Position
from .records import StoredScorecard, spans


class Win(NamedTuple):
    moves: int
    seconds: float
    aids: str


def is_unaided(aids: str) -> bool:
    """The coach sees only what the player sees, so its advice spoils nothing."""
    return set(aids.split()) <= {"coach"}


def outcome_of(position: Position) -> str:
    """Only what needs no search is called lost."""
    if position.is_won:
        return "won"
    has_move = position.is_waiting or position.legal_moves()
    return "lost" if position.is_dead_end or not has_move else "unfinished"


class Scorecard:
    """A game's clock, the help that it had, and which moves are the player's own.

    A move is the player's only if it was made `by_hand`. So no other way to move, from a cell or
    from another widget, needs to know of this. Use it under the lock.
    """

    def __init__(self, history: History) -> None:
        self.identity: str | None = None
        """Names the game in the statistics, with all its forks and downloads, once it counts."""
        self.aids: set[str] = set()
        self.has_won = False
        self.fresh_win: Win | None = None
        """The first win, if it was made since the game was loaded."""
        self.win_pending = False
        """Whether the statistics could not be told of the win."""
        self.started: float | None = None
        self.updated = self.seconds = 0.0
        self._history = history
        self._node = history.current
        self._own = bytearray(1)  # by node
        self._moves_in_hand = 0
        self._lost: Node | None = None
        self._lost_with = history.entered

    @property
    def outcome(self) -> str:
        is_same_cards = self._lost_with is self._history.entered
        if (
            (lost := self._lost)
            and is_same_cards
            and self._history.path[lost.depth : lost.depth + 1] == [lost]
        ):
            return "lost"
        return outcome_of(self._history.current.position)

    def note_loss(self) -> None:
        """The current position is proven lost, and so is every one that follows from it."""
        self._lost, self._lost_with = self._history.current, self._history.entered

    @property
    def is_blank(self) -> bool:
        return not self.updated

    def touch(self) -> None:
        now = round(time.time(), 6)
        if self.is_blank:
            self.started = now
        self.updated = now

    def name(self) -> None:
        """Give the game an identity, unless others have begun or won it: it is not the player's.

        A followed game gets none, since its cards are whatever was typed.
        """
        self.notice()
        history = self._history
        if (
            self.identity
            or history.entered
            or self.last_own(history.current) is not history.current
        ):
            return
        if not any(node.position.is_won for node in history.nodes):
            self.identity = secrets.token_hex(8)

    def own_win(self) -> Node | None:
        """The first won position that the player reached by their own moves."""
        wins = (node for node in self._history.nodes if node.position.is_won)
        return next((node for node in wins if self.last_own(node) is node), None)

    def restore(self, record: StoredScorecard) -> None:
        self.identity, self.has_won = record.family, record.has_won
        self.aids, self.win_pending = set(record.aids.split()), record.win_pending
        self.started, self.updated, self.seconds = record.started, record.updated, record.seconds
        if record.outcome == "lost":
            self.note_loss()
        for first, last in spans(record.own):
            self._own += bytes(first - len(self._own)) + b"\1" * (last + 1 - first)
        del self._own[len(self._history.nodes) :]

    def record(self) -> StoredScorecard:
        self.notice()
        node = self._node
        # A copy, since a search that Ctrl+C has cut short would keep the array from growing.
        runs = re.finditer(b"\1+", bytes(self._own))
        return StoredScorecard(
            " ".join(f"{run.start()}-{run.end() - 1}" for run in runs),
            self.identity,
            " ".join(sorted(self.aids)),
            self.has_won,
            self.started,
            self.updated,
            round(self.seconds, 1),
            node.depth,
            node.position.runs_home,
            self.outcome,
            self.win_pending,
        )

    def note(self, aid: str) -> None:
        """Help that comes after the first win changes nothing."""
        if not self.has_won:
            self.aids.add(aid)

    def notice(self) -> None:
        """Take in a change of position. Each listener calls this first, so their order is free."""
        before, node = self._node, self._history.current
        if node is before:
            return
        ahead = [node] if node.parent is before else self._since(before)
        if not ahead:
            self.note("undo")
        own = ahead[: self._moves_in_hand]
        del self._own[len(self._history.nodes) :]
        self._own += bytes(len(self._history.nodes) - len(self._own))
        for each in own:
            self._own[each.index] = 1
        if own or not self.is_blank:
            self.touch()
        if node.position.is_won and not self.has_won and self.last_own(node) is node:
            aids = " ".join(sorted(self.aids))
            self.fresh_win, self.has_won = Win(node.depth, round(self.seconds, 1), aids), True
        self._node, self._moves_in_hand = node, 0

    def _since(self, before: Node) -> list[Node]:
        """The nodes that lead on from `before` to the current one, and none if it went back."""
        path = self._history.path[before.depth :]
        return path[1:] if path[:1] == [before] else []

    def last_own(self, end: Node) -> Node:
        """How far the line from the start to `end` is the player's own."""
        last = node = end
        while node.parent:
            if self._own[node.index : node.index + 1] != b"\1":
                last = node.parent
            node = node.parent
        return last


_cards: WeakKeyDictionary[Game, Scorecard] = WeakKeyDictionary()


def scorecard_of(game: Game) -> Scorecard:
    with LOCK:
        if game not in _cards:
            _cards[game] = Scorecard(game.history)
        return _cards[game]


@contextmanager
def by_hand(game: Game, moves: int = 1) -> Iterator[None]:
    """The next change of the game is the player's. What an observer then plays is not."""
    card = scorecard_of(game)
    with LOCK:
        card.notice()
        try:
            card._moves_in_hand = moves
            yield
            card.notice()
        finally:
            card._moves_in_hand = 0

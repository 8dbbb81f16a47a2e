"""From a game to the text of its file."""

import json
from collections.abc import Mapping

from ...game.game import Game
from ...game.history import Node
from ...game.studies import led_to
from ...rules.moves import MAX_MOVES
from .document import FORMAT, VERSION, Document
from .scorecards import scorecard_of


class Writer:
    """Writes one game again and again, with a line for each field and each move.

    Each move is encoded only once: `json.dumps` of a long game would slow every autosave.
    """

    def __init__(self, game: Game) -> None:
        self._history = game.history
        self._card = scorecard_of(game)
        self._study = game._study
        self._head = {
            "format": FORMAT,
            "version": VERSION,
            "variant": game.variant,
            # JavaScript would round a number of twenty digits.
            "deal": None if game.deal is None else str(game.deal),
            "suits": game.suits,
            "level": game.level,
            "relaxed": game.relaxed,
        }
        self._begin()

    def _begin(self) -> None:
        """A followed game's start changes as its cards are named."""
        self._entered = entered = self._history.entered
        self._head |= {"followed": True} if entered else {}
        self._head["start"] = str(entered or self._history.nodes[0].position)
        self._moves = ""
        self._written = 1
        self._forks: dict[int, Node] = {}

    def text(self) -> str:
        """The game as it stands, with its record if it has been played at a table."""
        with self._history.lock:
            self._catch_up()
            redo = sorted(
                node.redo.index
                for node in self._forks.values()
                if node.redo and node.redo is not node.children[-1]
            )
            tail: Document = {"redo": redo, "current": self._history.current.index}
            tail |= self._studied()
            if not self._card.is_blank:
                tail["record"] = self._card.record()._asdict()
            moves = f'  "moves": [{self._moves[1:]}\n  ]'
            return f"{{\n{_lines(self._head)},\n{moves},\n{_lines(tail)}\n}}\n"

    def _studied(self) -> Document:
        nodes = self._history.nodes
        # In a file that is full, the moves played take the room of the latest variations.
        tried = list(self._study.variations)[: max(0, MAX_MOVES - len(nodes))]
        fields = {
            "hinted": " ".join(map(str, led_to(self._study.hints, nodes))),
            "coached": " ".join(map(str, led_to(self._study.coached, nodes))),
            "variations": [[parent, str(move)] for parent, move in tried],
            "notes": [
                {"at": at, "text": note.text, "mark": note.mark, "arrows": str(note.arrows)}
                for at, note in self._study.notes.items()
                if at >= -len(tried)
            ],
        }
        return {name: value for name, value in fields.items() if value}

    def _catch_up(self) -> None:
        if self._entered is not self._history.entered:
            self._begin()
        nodes = self._history.nodes
        entries = []
        for node in nodes[self._written :]:
            if node.parent:
                entries.append(f',\n    [{node.parent.index}, "{node.move}"]')
                if len(node.parent.children) > 1:
                    self._forks[node.parent.index] = node.parent
        self._moves, self._written = self._moves + "".join(entries), len(nodes)


def _lines(fields: Mapping[str, object]) -> str:
    return ",\n".join(f'  "{name}": {json.dumps(value)}' for name, value in fields.items())

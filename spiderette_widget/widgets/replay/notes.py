"""The notes of a board. `js/replay/notes.js` describes the same shapes."""

from ...game.game import Game
from ...game.history import Node
from ...game.notes import checked_note, drawn
from ..outbox import Gesture, Message, field
from .messages import move_fields


def message(game: Game) -> Message:
    """By node. `typed` is the arrows as they were given, for the editor."""
    nodes = game.history.nodes
    return {
        str(index): {
            "text": note.text,
            "mark": note.mark or "",
            "typed": str(note.arrows),
            "arrows": [move_fields(drawn(nodes[index].position, move)) for move in note.arrows],
        }
        for index, note in game._study.notes.items()
    }


def write(gesture: Gesture, node: Node, own: Game, source: Game | None) -> None:
    """The game that the board was opened on gets the note too, but none of the board's moves."""
    text, mark, arrows = (field(gesture, name, str) for name in ("text", "mark", "arrows"))
    note = checked_note(node.position, text, mark, arrows)
    # The cards of a followed game may have changed since the board made its copy.
    if source is not None and source.history.entered == own.history.entered:
        source._note(node.line(), {node.depth: note})
    own._note(node.line(), {node.depth: note})

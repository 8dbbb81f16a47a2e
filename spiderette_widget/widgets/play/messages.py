"""What `Play` and its table tell each other, as JSON. `js/play/state.js` has the same shapes."""

import base64
import zlib

from ...errors import OptionError
from ...game.events import describe
from ...game.game import Game
from ...game.history import Node
from ...rules.cards import run_name
from ...rules.moves import Move
from ...rules.positions import Position
from ...rules.variants import VARIANTS
from ...storage import saves
from ..outbox import Message


def variants() -> Message:
    """What the New game dialog offers for each game."""
    return {
        name: {"usual_suits": rules.usual_suits, "can_relax": rules.can_relax}
        for name, rules in VARIANTS.items()
    }


def planned(position: Position, move: Move) -> Message:
    """A move before it is played. It names only cards that are face up."""
    event = describe(position, move)
    return {
        "move": str(event.move),
        "cards": "" if move.is_deal else run_name(event.cards),
        "onto": event.onto and event.onto.name,
        "source": move.source,
        "target": move.target,
        "count": event.move.count,
    }


def change(before: Node | None, after: Node) -> Message:
    """How the table came from one position to the next, for a screen reader."""
    if before is None:
        return {"kind": "game"}
    if after.parent is before and after.move:
        event = describe(before.position, after.move)
        return planned(before.position, after.move) | {
            "kind": "move",
            "dealt": [card.name for card in event.cards] if after.move.is_deal else [],
            "turned": [card.name for card in event.turned_up],
            "homes": len(event.suits_home),
        }
    if before.parent is after and before.move:
        return planned(after.position, before.move) | {"kind": "undo"}
    if not (before.parent or after.parent):
        return {"kind": "game"}  # A followed game's first cards have been named.
    return {"kind": "jump" if after.parent else "restart"}


def read_upload(text: str) -> Game:
    """The game in a file, which comes as gzip in base64 so that it fits a WebSocket message."""
    try:
        unpacker = zlib.decompressobj(wbits=zlib.MAX_WBITS | 16)
        data = unpacker.decompress(base64.b64decode(text), saves.MAX_BYTES + 1)
    except (ValueError, zlib.error):
        raise OptionError("the file did not arrive whole") from None
    return saves.loads(data)

"""What the card picker is told of a followed game, and the gestures that it sends."""

from ...errors import check_int
from ...game import following
from ...game.game import Game
from ...rules.cards import FACES
from ...rules.refusals import refusal
from ..outbox import Gesture, Message, field


def report(game: Game) -> Message | None:
    """The cards that wait to be named, and how many of each face are still possible."""
    if not (entered := game.history.entered):
        return None
    left, shown = entered.unknown(), following.face_up(game.history.current)
    return {
        "asks": [{"card": id, "column": column} for column, id, card in shown if not card.rank],
        "left": {str(face): left[face] for face in FACES if face.suit in entered.deck},
        "unknown": game.start.unknown_cards,
    }


def show(game: Game, gesture: Gesture) -> None:
    asked = [id for _, id, card in following.face_up(game.history.current) if not card.rank]
    if asked != gesture.get("cards"):
        raise refusal("stale_offer")
    game.play((), shows=field(gesture, "faces", str))


def correct(game: Game, gesture: Gesture) -> None:
    entered = following.entered_in(game.history)
    id = check_int("a card", field(gesture, "card", int), 0, len(entered.cards) - 1)
    game._correct(id, field(gesture, "faces", str))

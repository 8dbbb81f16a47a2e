"""What the table in the browser draws. `js/table/view.js` describes the same shape."""

from collections.abc import Mapping, Sequence
from typing import Any

from ..game.card_ids import CardIds, faces
from ..game.game import Game
from ..game.history import Node
from ..rules.cards import Card
from ..rules.positions import Position
from ..rules.variants import Rules
from ..storage.store import SavedGame

View = dict[str, Any]


def build_view(
    position: Position,
    card_ids: CardIds | None = None,
    deck: Sequence[Card] | None = None,
    *,
    xray: bool = False,
    last: Sequence[int] = (),
    targets: Mapping[int, Sequence[int]] | None = None,
) -> View:
    """The view of a position. Without `xray` it holds no face-down or stock face.

    `card_ids` and `deck`, which is `faces(start)`, keep ids steady along a game. A position that
    stands alone needs neither.
    """
    card_ids = card_ids or CardIds.first(position)
    down = [sum(not card.face_up for card in column) for column in position.columns]
    secret = (
        set()
        if xray
        else {*card_ids.stock}.union(
            *(ids[:count] for ids, count in zip(card_ids.columns, down, strict=True))
        )
    )
    view = {
        "shape": shape(position.rules),
        "columns": [list(ids) for ids in card_ids.columns],
        "down": down,
        "stock": list(card_ids.stock),
        "homes": [list(ids) for ids in card_ids.homes],
        "faces": ["" if i in secret else face_of(c) for i, c in enumerate(deck or faces(position))],
        "last": list(last),
    }
    if targets is not None:
        view["targets"] = {str(card): list(columns) for card, columns in targets.items()}
    return view


def face_of(card: Card) -> str:
    """A card that nobody knows has no face, even under the x-ray."""
    return str(card) if card.rank else ""


def shape(rules: Rules) -> dict[str, int]:
    sizes = {"columns": rules.columns, "homes": rules.homes, "deals": rules.deals}
    return sizes | {"laid": sum(rules.heights)}


def last_moved(node: Node) -> tuple[int, ...]:
    """The ids of the cards that the move into `node` took or dealt."""
    if not (node.parent and node.move):
        return ()
    before, move = node.parent.card_ids, node.move
    if not move.is_deal:
        return before.columns[move.source - 1][-move.count :]
    return before.stock[: len(before.columns)]


def origin(game: Game | SavedGame) -> dict[str, Any]:
    """The deal number is text, since JavaScript would round one above 2^53."""
    deal = None if game.deal is None else str(game.deal)
    facts = ("variant", "suits", "level", "relaxed")
    return {"deal": deal} | {
        name: getattr(game, name) for name in facts + ("followed",) * game.followed
    }

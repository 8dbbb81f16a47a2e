"""What the table in the browser draws. `js/table/view.js` describes the same shape."""

from collections.abc import Mapping, Sequence
from typing import Any

from ..cards import COLUMNS, Card
from ..history import Node
from ..placements import Placement, faces
from ..rules import Position

View = dict[str, Any]


def build_view(
    position: Position,
    placement: Placement | None = None,
    deck: Sequence[Card] | None = None,
    *,
    xray: bool = False,
    last: Sequence[int] = (),
    targets: Mapping[int, Sequence[int]] | None = None,
) -> View:
    """The view of a position. Without `xray` it holds no face-down or stock face.

    `placement` and `deck`, which is `faces(start)`, keep ids steady along a game. A position that
    stands alone needs neither.
    """
    placement = placement or Placement.first(position)
    down = [sum(not card.face_up for card in column) for column in position.columns]
    secret = (
        set()
        if xray
        else {*placement.stock}.union(
            *(ids[:count] for ids, count in zip(placement.columns, down, strict=True))
        )
    )
    view = {
        "columns": [list(ids) for ids in placement.columns],
        "down": down,
        "stock": list(placement.stock),
        "homes": [list(ids) for ids in placement.homes],
        "faces": ["" if i in secret else str(c) for i, c in enumerate(deck or faces(position))],
        "last": list(last),
    }
    if targets is not None:
        view["targets"] = {str(card): list(columns) for card, columns in targets.items()}
    return view


def last_moved(node: Node) -> tuple[int, ...]:
    """The ids of the cards that the move into `node` took or dealt."""
    if not (node.parent and node.move):
        return ()
    before, move = node.parent.placement, node.move
    if move.source and move.count:
        return before.columns[move.source - 1][-move.count :]
    return before.stock[:COLUMNS]

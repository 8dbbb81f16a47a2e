"""What a click or a drop on a card means. The browser only names the card and the column."""

from ..errors import IllegalMoveError, check_int
from ..game.game import Game
from ..game.history import Node
from ..rules.cards import KING, Card
from ..rules.legality import liftable
from ..rules.moves import DEAL, Move, shift
from ..rules.refusals import refusal
from ..rules.variants import Rules
from .outbox import Gesture, field

CARD_GESTURES = ("click", "drop", "deal")


class Hand:
    """Plays a table's gestures. It remembers where repeated clicks have taken one card."""

    def __init__(self) -> None:
        self._click: tuple[Node, Move, int] | None = None
        self._visited: list[int] = []

    def targets(self, node: Node, hint: Move | None = None) -> dict[int, list[int]]:
        """For each card that can be lifted, the columns that it can go to, in click order."""
        columns, ids = node.position.columns, node.card_ids.columns
        ranked: dict[int, list[tuple[bool, int, int, int]]] = {
            card: []
            for cards, pile in zip(ids, columns, strict=True)
            for card in cards[len(cards) - liftable(pile, node.position.rules) :]
        }
        for move in node.position.legal_moves():
            if not move.is_deal:
                card = ids[move.source - 1][-move.count]
                suit, under = columns[move.source - 1][-move.count].suit, columns[move.target - 1]
                fit = 2 if not under else int(under[-1].suit != suit)
                visited = self._tour(node, card)
                recency = visited.index(move.target) if move.target in visited else -1
                ranked[card].append((move != hint, recency, fit, move.target))
        return {card: [place[-1] for place in sorted(found)] for card, found in ranked.items()}

    def play(self, game: Game, gesture: Gesture, hint: Move | None = None) -> None:
        """Play one of `CARD_GESTURES`, or raise the error that says why not."""
        if game.position.is_waiting:
            raise refusal("waiting")
        if gesture["type"] == "deal":
            game._make(DEAL)
            return
        node = game.history.current
        card = check_int("a card", field(gesture, "card", int), 0, game.rules.cards - 1)
        source, count = _lift(node, card)
        if gesture["type"] == "drop":
            target = check_int("a column", field(gesture, "column", int), 1, game.rules.columns)
            game._make(shift(source, target, count))
            return
        places = self.targets(node, hint)[card]
        if not places:
            raise _no_place(node.position.columns[source - 1][-count], game.rules)
        visited = [column for column in self._tour(node, card) if column != source]
        move = shift(source, places[0], count)
        self._click, self._visited = (node, move, card), [*visited, source]
        game._make(move)

    def _tour(self, node: Node, card: int) -> list[int]:
        """The columns that the latest clicks took `card` from, least recent first."""
        return self._visited if (node.parent, node.move, card) == self._click else []


def _no_place(card: Card, rules: Rules) -> IllegalMoveError:
    if card.rank == KING:
        return refusal("king")
    return refusal("no_place_in_suit" if rules.builds_in_suit else "no_place", card=card.name)


def _lift(node: Node, card: int) -> tuple[int, int]:
    """The column of a card that can be lifted, and how many cards go with it."""
    for source, ids in enumerate(node.card_ids.columns, 1):
        if card in ids:
            pile, count = node.position.columns[source - 1], len(ids) - ids.index(card)
            if not pile[-count].face_up:
                raise refusal("face_down")
            if count > liftable(pile, node.position.rules):
                raise refusal("not_a_run", card=pile[-count].name)
            return source, count
    raise refusal("not_in_column")

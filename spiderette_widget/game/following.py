"""Following a real game: the cards that a move shows, and a slip that is put right later."""

from collections import deque
from collections.abc import Iterable

from ..errors import IllegalMoveError, OptionError, brief
from ..rules.card_notation import read_cards
from ..rules.cards import Card
from ..rules.moves import Line
from ..rules.partly_known import PartlyKnown
from ..rules.positions import follow
from ..rules.refusals import refusal
from ..rules.validity import check_card
from .history import History, Node

Cards = str | Card | Iterable[str | Card]


def entered_in(history: History) -> PartlyKnown:
    if history.entered is None:
        raise OptionError("this game knows its cards; Game(position=seen) follows a real one")
    return history.entered


def as_cards(cards: Cards, deck: str) -> list[Card]:
    """In a game of one suit, a rank alone will do."""
    if isinstance(cards, str):
        found = list(read_cards(cards, deck[0] if len(set(deck)) == 1 else ""))
    elif isinstance(cards, Card):
        found = [cards]
    elif isinstance(cards, Iterable):
        found = [card for each in cards for card in as_cards(each, deck)]
    else:
        raise TypeError(f"cards are given as text such as '7H KS', not {brief(cards)}")
    if not all(card.rank for card in found):
        raise OptionError("each card that shows needs its rank and suit")
    return [check_card(card)._replace(face_up=True) for card in found]


def face_up(node: Node) -> list[tuple[int, int, Card]]:
    """The column, the id and the face of each card that shows, from left to right."""
    piles = zip(node.card_ids.columns, node.position.columns, strict=True)
    return [
        (column, id, card)
        for column, (ids, cards) in enumerate(piles, 1)
        for id, card in zip(ids, cards, strict=True)
        if card.face_up
    ]


def _shown(node: Node) -> list[int]:
    """The ids that the move into `node` dealt, and then those that it turned up."""
    if not (node.parent and node.move):
        return []
    dealt = list(node.parent.card_ids.stock[: node.position.rules.columns * node.move.is_deal])
    before = {id for _, id, _ in face_up(node.parent)}.union(dealt)
    return dealt + [id for _, id, _ in face_up(node) if id not in before]


def learn(history: History, moves: Line, shows: Cards) -> PartlyKnown:
    """The start, once these moves from the current position have shown these cards."""
    entered = entered_in(history)
    cards = deque(as_cards(shows, entered.deck))
    given = len(cards)
    trial = History(entered)
    node = trial.extend(trial.current, follow(trial.current.position, history.current.line()))
    done = {id for _, id, card in face_up(node) if card.rank}
    for move in (None, *moves):
        if move:
            node = trial.extend(node, [node.position.apply(move)])
        # A dealt ace may finish a run, and so turn up one more card.
        while ids := [
            id
            for id in (_shown(node) if move else [id for _, id, _ in face_up(node)])
            if id not in done
        ]:
            if len(cards) < len(ids):
                raise refusal("shows_count", count=given - len(cards) + len(ids), given=given)
            faces = {id: cards.popleft() for id in ids}
            for id, face in faces.items():
                if (known := entered.cards[id]).rank and known[:2] != face[:2]:
                    raise refusal("seen_before", card=face.name, known=known.name)
            entered = entered.named(faces)
            trial.recast(entered)
            done.update(ids)
    if cards:
        raise refusal("shows_count", count=given - len(cards), given=given)
    return entered


def corrected(history: History, id: int, face: Card) -> PartlyKnown:
    """The start with another face for one card. If just one other card has it, the two swap."""
    entered = entered_in(history)
    faces, cards = {id: face}, entered.cards
    holders = [other for other, card in enumerate(cards) if card[:2] == face[:2]]
    if len(holders) == 1 and not entered.unknown()[face]:
        faces = {holders[0]: cards[id]} | faces
    entered = entered.named(faces)
    try:
        follow(entered.counted(), history.current.line())
    except IllegalMoveError as error:
        raise refusal("relied_on", card=face.name, number=error.details["place"]) from error
    return entered


def id_of(node: Node, face: Card, column: int | None) -> int:
    """The one card with this face that shows, perhaps in a given column."""
    found = [(at, id) for at, id, card in face_up(node) if card == face and column in (None, at)]
    if not found:
        raise OptionError(f"no {face.name} shows" + f" in column {column}" * (column is not None))
    if len(found) > 1:
        places = " and ".join(str(at) for at, _ in found)
        advice = "say which with column=" if column is None else "correct it at the table"
        raise OptionError(f"{face.name} shows in columns {places}; {advice}")
    return found[0][1]

"""One state, pictured for `js/explore/state_panel.js`."""

from collections import Counter, defaultdict
from types import SimpleNamespace
from typing import Any

from ...game.card_ids import CardIds, faces
from ...game.events import describe
from ...render.pages import state_svg, state_text
from ...rules.cards import KING, Card, Pile, run_name
from ...rules.move_words import twins_of
from ...rules.moves import Move
from ...rules.positions import Position
from ...rules.variants import Rules
from ..views import View, build_view
from .packing import Data, caption, sendable


def picture_after(before: Position, move: Move, start: object) -> Data:
    """The table after a legal move. The cards that moved are marked, unless a run went home."""
    move, position = before.apply(move)
    event = describe(before, move)
    cards = "" if move.is_deal else run_name(event.cards)
    onto = event.onto.name if event.onto else None
    twin_cards, twin_onto = (False, False) if move.is_deal else twins_of(before.columns, move)
    where = {"source": move.source, "target": move.target}
    said = caption(
        "played", cards=cards, onto=onto, twin_cards=twin_cards, twin_onto=twin_onto, **where
    )
    return picture_of(position, start, said, None if event.suits_home else move)


def picture_of(
    state: object,
    start: object,
    said: Data | None,
    move: Move | None = None,
    *,
    problem: Any = None,
) -> Data:
    """A card table for a position. For any other state its repr, and an SVG if there is one."""
    if isinstance(state, Position):
        view = _view(state, start if isinstance(start, Position) else state, move)
        return {"caption": said, "text": "", "view": view}
    drawn = SimpleNamespace(_repr_svg_=lambda: problem.to_svg(state))
    svg = state_svg(state) or state_svg(drawn) or ""
    return {"caption": said, "text": sendable(state_text(state)), "svg": sendable(svg)}


def _view(position: Position, start: Position, move: Move | None) -> View:
    """Each id keeps its face from state to state, so the table never has to draw a card anew."""
    own, deck = faces(position), faces(start)
    in_play = len(own) - KING * position.runs_home
    if len(own) != len(deck) or not Counter(own[:in_play]) <= Counter(deck):
        deck = own
    spare: dict[Card, list[int]] = defaultdict(list)
    for number, card in reversed(list(enumerate(deck))):
        spare[card].append(number)

    def ids(pile: Pile) -> tuple[int, ...]:
        return tuple(spare[Card(card.rank, card.suit)].pop() for card in pile)

    columns, stock = tuple(map(ids, position.columns)), ids(position.stock)
    suits_home = [card.suit for card, left in spare.items() if card.rank == KING for _ in left]
    runs = [tuple(Card(rank, suit) for rank in range(KING, 0, -1)) for suit in sorted(suits_home)]
    card_ids = CardIds(columns, stock, tuple(map(ids, runs)))
    return build_view(
        position, card_ids, deck, xray=True, last=_moved(card_ids, move, position.rules)
    )


def _moved(card_ids: CardIds, move: Move | None, rules: Rules) -> list[int]:
    if move is None:
        return []
    if not move.is_deal:
        return list(card_ids.columns[move.target - 1][-move.count :])
    dealt = rules.columns if card_ids.stock else rules.stock_sizes[-2]
    return [column[-1] for column in card_ids.columns[:dealt]]

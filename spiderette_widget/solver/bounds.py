"""How many moves a win must take at least, from the cards alone. docs/lines.md has the proof."""

from ..rules.cards import KING, Card
from ..rules.positions import Position


def fewest_moves(position: Position) -> int:
    """The deals, the loose cards, and the cards of the stock that cannot land linked for free."""
    moves = position.deals_left
    for column in position.columns:
        for under, card in zip((None, *column), column, strict=False):
            moves += card.rank != KING and under != Card(card.rank + 1, card.suit)
    if position.rules.lifts_any:  # any card may ride along for free, and wait for the deal
        return moves
    held = [{card[:2] for card in column} for column in position.columns]
    for first in range(0, len(position.stock), position.rules.columns):
        on_table = set().union(*held)
        for cards, (rank, suit, _) in zip(held, position.stock[first:], strict=False):
            above = rank + 1
            while (above, suit) in on_table - cards:
                above += 1
            moves += rank != KING and (above, suit) not in cards
            cards.add((rank, suit))
    return moves

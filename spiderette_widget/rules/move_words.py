"""A move of cards in words. A column is named only where the cards alone would not tell it."""

from .cards import Pile, run_name
from .moves import Move


def twins_of(columns: tuple[Pile, ...], move: Move) -> tuple[bool, bool]:
    """Whether another column has that card as deep, and whether one ends in the same place."""
    card, onto = columns[move.source - 1][-move.count], columns[move.target - 1][-1:]
    return (
        sum(len(column) >= move.count and column[-move.count] == card for column in columns) > 1,
        sum(column[-1:] == onto for column in columns) > 1,
    )


def in_words(columns: tuple[Pile, ...], move: Move) -> str:
    """Such as "7♥–5♥ onto 8♥ in column 2" or "K♠ to empty column 3". The move has its count."""
    twin_cards, twin_onto = twins_of(columns, move)
    lifted = run_name(columns[move.source - 1][-move.count :])
    lifted += f" from column {move.source}" * twin_cards
    if not (target := columns[move.target - 1]):
        return f"{lifted} to empty column {move.target}"
    return f"{lifted} onto {target[-1].name}" + f" in column {move.target}" * twin_onto

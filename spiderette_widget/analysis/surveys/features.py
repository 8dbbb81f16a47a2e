"""Plain facts about a start, as columns of a survey. They see the face-down cards."""

from itertools import pairwise
from typing import NamedTuple

from ...rules.cards import ACE, KING
from ...rules.positions import Position


class Features(NamedTuple):
    """docs/surveys.md says what each counts."""

    face_down: int
    first_moves: int
    suited_moves: int
    top_ranks: int
    kings_down: int
    aces_down: int
    under_kings: int
    fitting_pairs: int
    suited_pairs: int


def features_of(start: Position) -> Features:
    columns = start.columns
    moves = [move for move in start.legal_moves() if not move.is_deal]
    down = [card.rank for column in columns for card in column if not card.face_up]
    pairs = [pair for column in columns for pair in pairwise(column)]
    fitting = [(under, card) for under, card in pairs if start.rules.fits(card, under)]
    return Features(
        face_down=len(down),
        first_moves=len(moves),
        suited_moves=sum(
            columns[move.source - 1][-move.count].suit == onto.suit
            for move in moves
            for onto in columns[move.target - 1][-1:]
        ),
        top_ranks=len({column[-1].rank for column in columns if column}),
        kings_down=down.count(KING),
        aces_down=down.count(ACE),
        under_kings=sum(
            max((place for place, card in enumerate(column) if card.rank == KING), default=0)
            for column in columns
        ),
        fitting_pairs=len(fitting),
        suited_pairs=sum(under.suit == card.suit for under, card in fitting),
    )

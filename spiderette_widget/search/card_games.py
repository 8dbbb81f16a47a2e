"""The next few moves at the table, as a game against whoever chooses the cards that turn up."""

from collections.abc import Callable
from copy import copy
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Any

from ..errors import OptionError, brief, check_int
from ..game.game import Game, position_of
from ..rules.cards import HIDDEN, KING, Card, Pile
from ..rules.observations import Observation
from ..rules.positions import Position
from .problems import check_function


@dataclass(frozen=True)
class Turn:
    """What the player sees, and the moves left. A blank on top of a column is about to turn up."""

    seen: Observation
    moves: int

    @property
    def blank(self) -> int | None:
        return next((n for n, pile in enumerate(self.seen.columns) if pile[-1:] == (HIDDEN,)), None)

    def _repr_svg_(self) -> str:
        return self.seen._repr_svg_()


class CardGame:
    """The player makes `moves` moves, and the table is then worth `evaluate(observation)`.

    Only what shows is used. A "fair" dealer turns up any unseen card with equal chance, and the
    "worst" one is an opponent who picks it. A deal has too many outcomes to list, so it ends the
    game with the table as it stands.
    """

    def __init__(
        self,
        position: Position | Observation | Game | str,
        *,
        moves: int = 2,
        dealer: str = "fair",
        evaluate: Callable[[Observation], float] | None = None,
    ) -> None:
        if dealer not in ("fair", "worst"):
            raise OptionError(f'dealer must be "fair" or "worst", not {brief(dealer)}')
        if isinstance(position, str):
            position = Observation.parse(position)
        seen = position if isinstance(position, Observation) else position_of(position).observed()
        self.initial = Turn(seen, check_int("moves", moves, 1))
        self._dealer = "chance" if dealer == "fair" else "dealer"
        self._cards = max(1, KING * len(seen.deck))
        self._worth = self._order if evaluate is None else check_function("evaluate", evaluate)

    def to_move(self, state: Turn) -> str:
        return "player" if state.blank is None else self._dealer

    def actions(self, state: Turn) -> list[Any]:
        """The legal moves, or the names of the different cards that may turn up."""
        if state.blank is not None:
            return list(_unseen(state.seen))
        return list(state.seen.legal_moves()) if state.moves else []

    def probability(self, state: Turn, card: str) -> Fraction:
        unseen = _unseen(state.seen)
        return Fraction(len(unseen[card]), sum(map(len, unseen.values())))

    def result(self, state: Turn, move: Any) -> Turn:
        seen, blank = state.seen, state.blank
        if blank is not None:
            return Turn(_with_top(seen, blank, _unseen(seen)[move][0]), state.moves)
        # Any cards will do beneath, since those that the move turns up are covered again.
        move, position = _sample(seen).apply(move)
        if move.is_deal:
            return Turn(seen, 0)
        after = position.observed()
        for column, (old, new) in enumerate(zip(seen.columns, after.columns, strict=True)):
            if new.count(HIDDEN) < old.count(HIDDEN):
                after = _with_top(after, column, HIDDEN)
        return Turn(after, state.moves - 1)

    def is_terminal(self, state: Turn) -> bool:
        return state.blank is None and not (state.moves and state.seen.legal_moves())

    def utility(self, state: Turn, player: str) -> float:
        return self._worth(state.seen) * (1 if player == "player" else -1)

    def _order(self, seen: Observation) -> float:
        """1 for a win. A card takes off a share if it is unseen, and half of one if it is loose."""
        return 1 - (2 * seen.stock + sum(map(_faults, seen.columns))) / (2 * self._cards)

    def __repr__(self) -> str:
        return f"<CardGame: {self.initial.moves} moves from {self.initial.seen}>"


def _faults(column: Pile) -> int:
    return sum(
        2 if card == HIDDEN else card.rank != KING and under != Card(card.rank + 1, card.suit)
        for under, card in zip((None, *column), column, strict=False)
    )


@lru_cache(maxsize=256)
def _sample(seen: Observation) -> Position:
    return seen.sample(seed=0)


@lru_cache(maxsize=256)
def _unseen(seen: Observation) -> dict[str, list[Card]]:
    cards: dict[str, list[Card]] = {}
    for card in seen.unseen:
        cards.setdefault(card.name, []).append(card)
    return cards


def _with_top(seen: Observation, column: int, card: Card) -> Observation:
    columns, changed = list(seen.columns), copy(seen)
    columns[column] = (*columns[column][:-1], card)
    object.__setattr__(changed, "columns", tuple(columns))
    return changed

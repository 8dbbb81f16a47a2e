"""Positions that count as equal when they differ only in the order of interchangeable columns."""

from typing import Any

from ..rules.cards import Pile
from ..rules.moves import Move
from ..rules.positions import Position
from ..rules.variants import Rules


class MergedPosition(Position):
    """Its columns stay where they really are, so its moves are real moves. Only `==` is wider.

    A deal reaches as many columns as the stock has cards, from the left, and tells those apart.
    The rules treat all the others alike.
    """

    __slots__ = ("_key",)
    _key: tuple[object, ...]

    def _fill(self, columns: tuple[Pile, ...], stock: Pile, rules: Rules) -> None:
        super()._fill(columns, stock, rules)
        reached = len(stock)
        key = (*columns[:reached], *sorted(columns[reached:]), stock, rules)
        object.__setattr__(self, "_key", key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, MergedPosition) and self._key == other._key

    def __hash__(self) -> int:
        return hash(self._key)

    def __reduce__(self) -> tuple[Any, ...]:
        return self.unchecked, (self.columns, self.stock, self.rules)

    def is_redundant(self, move: Move) -> bool:
        """Whether a move only swaps two such columns, or could use an earlier empty one."""
        if move.is_deal:
            return False
        reached = len(self.stock)
        if move.target <= reached or self.columns[move.target - 1]:
            return False
        swaps = move.source > reached and move.count == len(self.columns[move.source - 1])
        return swaps or () in self.columns[reached : move.target - 1]

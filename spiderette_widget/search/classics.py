"""The problems that a course sets for local search and for games."""

from collections.abc import Mapping
from math import isclose
from random import Random
from typing import Any

from ..errors import IllegalMoveError, OptionError, brief, check_int
from .costs import NUMBERS
from .textbooks import Successor, TextbookForms

Rows = tuple[int, ...]
_LINES = ("012", "345", "678", "036", "147", "258", "048", "246")
_WINS = [tuple(map(int, line)) for line in _LINES]


def _board(cells: list[str], side: int) -> str:
    squares = "".join(
        f'<rect x="{n % side}" y="{n // side}" width="1" height="1" '
        f'fill="{"#dcebf8" if (n % side + n // side) % 2 else "#f6f8fa"}"/>'
        f'<text x="{n % side + 0.5}" y="{n // side + 0.78}">{sign}</text>'
        for n, sign in enumerate(cells)
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}" width="{32 * side}" '
        f'font-size=".8" font-family="sans-serif" text-anchor="middle">{squares}</svg>'
    )


class QueensProblem(TextbookForms):
    """A state holds the row of the queen in each column. A move takes one queen to another row."""

    def __init__(self, size: int = 8) -> None:
        self.start: Rows = (0,) * check_int("size", size, 1, 100)

    def successors(self, state: Rows) -> list[Successor]:
        return [
            ((column, row), (*state[:column], row, *state[column + 1 :]), 1)
            for column, own in enumerate(state)
            for row in range(len(state))
            if row != own
        ]

    def heuristic(self, state: Rows) -> int:
        """The pairs of queens that attack each other."""
        return sum(
            abs(row - other) in (0, gap)
            for column, row in enumerate(state)
            for gap, other in enumerate(state[column + 1 :], 1)
        )

    def value(self, state: Rows) -> int:
        return -self.heuristic(state)

    def is_goal(self, state: Rows) -> bool:
        return not self.heuristic(state)

    def random_state(self, random: Random) -> Rows:
        return tuple(random.randrange(len(self.start)) for _ in self.start)

    def to_svg(self, state: Rows) -> str:
        size = len(state)
        return _board(["♛" * (own == row) for row in range(size) for own in state], size)


class TicTacToe:
    """A state is nine signs, row by row, such as "X...O....". A move is a square from 0 to 8."""

    def __init__(self, board: str = ".........") -> None:
        if not isinstance(board, str):
            raise TypeError(f"a board is a text of X, O and ., not {brief(board)}")
        signs = "".join(board.upper().replace("/", "").replace("|", "").split())
        if len(signs) != 9 or set(signs) - set("XO."):
            raise OptionError(f"a board is nine signs, each X, O or ., not {brief(board)}")
        if signs.count("X") - signs.count("O") not in (0, 1):
            raise OptionError("X moves first, so a board has as many Xs as Os, or one more")
        self.initial = signs

    def to_move(self, state: str) -> str:
        return "X" if state.count(".") % 2 else "O"

    def actions(self, state: str) -> list[int]:
        return [square for square, sign in enumerate(state) if sign == "."]

    def result(self, state: str, square: int) -> str:
        if square not in range(9) or state[square] != ".":
            raise IllegalMoveError(f"{brief(square)} is no free square of {state}")
        return state[:square] + self.to_move(state) + state[square + 1 :]

    def is_terminal(self, state: str) -> bool:
        return "." not in state or bool(self.utility(state, "X"))

    def utility(self, state: str, player: str) -> int:
        for a, b, c in _WINS:
            if state[a] == state[b] == state[c] != ".":
                return 1 if state[a] == player else -1
        return 0

    def to_svg(self, state: str) -> str:
        return _board([sign.strip(".") for sign in state], 3)


class GameTree:
    """A game written out. A number is a leaf, and a list or a dict holds a player's choices.

    MAX and MIN take turns, MAX first. A list of (probability, tree) pairs is a chance node. A state
    is the tuple of the moves that lead to it: a dict's keys, or a list's places from 0.
    """

    initial: tuple[Any, ...] = ()

    def __init__(self, tree: Any) -> None:
        self._movers: dict[Any, str] = {}
        self._moves: dict[Any, list[Any]] = {}
        self._numbers: dict[Any, float] = {}
        self._odds: dict[Any, float] = {}
        self._read(tree, (), "MAX")

    def _read(self, tree: Any, state: tuple[Any, ...], mover: str) -> None:
        self._movers[state], self._moves[state] = mover, []
        if isinstance(tree, NUMBERS):
            self._numbers[state] = tree  # type: ignore[assignment]
            return
        if not isinstance(tree, list | Mapping) or not tree:
            raise OptionError(
                "a game tree is a number, a list or dict of trees, or a list of "
                f"(probability, tree) pairs, not {brief(tree)}"
            )
        branches = dict(tree if isinstance(tree, Mapping) else enumerate(tree))
        if all(isinstance(each, tuple) and len(each) == 2 for each in branches.values()):
            odds = [each[0] for each in branches.values()]
            if not all(isinstance(p, NUMBERS) and 0 <= float(p) <= 1 for p in odds) or not isclose(
                sum(odds), 1
            ):
                raise OptionError(f"probabilities must add up to 1, not {brief(odds)}")
            self._movers[state] = "chance"
            self._odds |= {(*state, move): each[0] for move, each in branches.items()}
            branches = {move: each[1] for move, each in branches.items()}
        else:
            mover = "MIN" if mover == "MAX" else "MAX"
        self._moves[state] = list(branches)
        for move, branch in branches.items():
            self._read(branch, (*state, move), mover)

    def to_move(self, state: tuple[Any, ...]) -> str:
        return self._movers[state]

    def actions(self, state: tuple[Any, ...]) -> list[Any]:
        return list(self._moves[state])

    def result(self, state: tuple[Any, ...], move: Any) -> tuple[Any, ...]:
        return (*state, move)

    def probability(self, state: tuple[Any, ...], move: Any) -> float:
        return self._odds[(*state, move)]

    def is_terminal(self, state: tuple[Any, ...]) -> bool:
        return state in self._numbers

    def utility(self, state: tuple[Any, ...], player: str) -> float:
        return self._numbers[state] * (1 if player == "MAX" else -1)

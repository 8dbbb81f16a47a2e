"""Route finding on a map that is typed as text."""

import re
from math import sqrt
from textwrap import dedent

from ..errors import NotationError, OptionError, brief, check_bool
from .textbooks import TextbookForms

Cell = tuple[int, int]

_STRAIGHT = {"up": (-1, 0), "right": (0, 1), "down": (1, 0), "left": (0, -1)}
_DIAGONAL = {"up-right": (-1, 1), "down-right": (1, 1), "down-left": (1, -1), "up-left": (-1, -1)}
_TERRAIN = "123456789"
_OPPOSITE = {"up": "down", "down": "up", "left": "right", "right": "left"}

_MOVING_AI_HEADER = re.compile(r"\s*type +\w+\s+(?:(?:height|width) +\d+\s+){2}map\s", re.I)
_MOVING_AI = str.maketrans("@OTW", "####")
_PACMAN = str.maketrans("%P.Go1234", "#SG......")
_A_TO_B = str.maketrans("AB", "SG")


class GridProblem(TextbookForms):
    """The way from `S` to any `G` of a map, where `#` is a wall and `.` is open.

    A state is (row, column), from (0, 0) at the top left. A step costs 1, or the digit of the cell
    that it enters. With `diagonal`, a step across a corner costs √2 times that, and needs both
    cells beside it open. The heuristic is the cost to the nearest goal over open, level ground.
    """

    def __init__(
        self,
        text: str,
        *,
        diagonal: bool = False,
        start: Cell | None = None,
        goal: Cell | None = None,
    ) -> None:
        self._rows = _read_rows(text)
        self._diagonal = check_bool("diagonal", diagonal)
        self._open = set(self._cells("SG." + _TERRAIN))
        for sign, name, cell in ("S", "start", start), ("G", "goal", goal):
            if cell is not None:
                self._mark(sign, name, cell)
        starts, self._goals = self._cells("S"), self._cells("G")
        if start is not None and start == goal:
            starts = self._goals
        if len(starts) != 1:
            raise NotationError(
                f"a map has one S for the start, not {len(starts)}. Or give start=(row, column)"
            )
        if not self._goals:
            raise NotationError("a map needs a G for the goal. Or give goal=(row, column)")
        self.start, self.goal = starts[0], self._goals[0]
        self._terrain = {cell: int(self._rows[cell[0]][cell[1]]) for cell in self._cells(_TERRAIN)}

    def _mark(self, sign: str, name: str, cell: Cell) -> None:
        if not isinstance(cell, tuple | list) or tuple(cell) not in self._open:
            raise OptionError(f"the {name} must be an open (row, column), not {brief(cell)}")
        rows, (row, column) = [each.replace(sign, ".") for each in self._rows], cell
        rows[row] = rows[row][:column] + sign + rows[row][column + 1 :]
        self._rows = rows

    def successors(self, state: Cell) -> list[tuple[str, Cell, float]]:
        """The steps clockwise from up, and then the diagonal ones."""
        row, column = state
        steps = _STRAIGHT | _DIAGONAL if self._diagonal else _STRAIGHT
        level = [
            (move, (row + down, column + right), sqrt(2) if down and right else 1)
            for move, (down, right) in steps.items()
            if self._open
            >= {(row + down, column + right), (row + down, column), (row, column + right)}
        ]
        if not self._terrain:
            return level
        return [(move, cell, cost * self._terrain.get(cell, 1)) for move, cell, cost in level]

    @property
    def goals(self) -> list[Cell]:
        return list(self._goals)

    def predecessors(self, state: Cell) -> list[tuple[str, Cell, float]]:
        """(move, cell, cost) for each step that leads from a cell to this one."""
        entry = self._terrain.get(state, 1)
        return [
            (
                "-".join(_OPPOSITE[way] for way in move.split("-")),
                cell,
                (sqrt(2) if move in _DIAGONAL else 1) * entry,
            )
            for move, cell, _ in self.successors(state)
        ]

    def is_goal(self, state: Cell) -> bool:
        return state in self._goals

    def heuristic(self, state: Cell) -> float:
        """The Manhattan distance, or the octile distance with diagonal steps."""
        if len(self._goals) == 1 and not self._diagonal:
            return abs(state[0] - self._goals[0][0]) + abs(state[1] - self._goals[0][1])
        gaps = [(abs(state[0] - row), abs(state[1] - column)) for row, column in self._goals]
        if self._diagonal:
            return min(max(gap) + (sqrt(2) - 1) * min(gap) for gap in gaps)
        return min(map(sum, gaps))

    def _cells(self, signs: str) -> list[Cell]:
        return [
            (row, column)
            for row, line in enumerate(self._rows)
            for column, sign in enumerate(line)
            if sign in signs
        ]

    def __str__(self) -> str:
        return "\n".join(self._rows)

    def __repr__(self) -> str:
        return f"GridProblem({str(self)!r}{', diagonal=True' * self._diagonal})"


def _typed_rows(text: str) -> list[str]:
    rows = [line.strip() for line in text.strip().splitlines()]
    if all(len(cell) == 1 for row in rows for cell in row.split()):
        packed = ["".join(row.split()) for row in rows]
        if "." in text or (
            len(set(map(len, packed))) == 1 and not any("  " in row for row in rows)
        ):
            return packed
    is_even = len(set(map(len, rows))) == 1
    if "." in text or (is_even and " " not in "".join(rows)):
        return rows
    # With no dots, the open cells are blank. Then only the indent that all rows share is one.
    lines = dedent("\n".join(text.splitlines())).strip("\n").split("\n")
    indented = [line.startswith(" ") for line in lines]
    if all(row[:1] == row[-1:] == "#" for row in rows) and (is_even or not any(indented)):
        return [row.replace(" ", ".") for row in rows]
    if " " not in "".join(lines) or (len(lines) > 1 and all(indented[1:])):
        return rows  # Its first row may have lost the indent of the others.
    width = max(len(line.rstrip()) for line in lines)
    return [line.rstrip().ljust(width).replace(" ", ".") for line in lines]


def _read_rows(text: str) -> list[str]:
    """Indents and blank lines around the map do not count, nor does a space after every cell."""
    if not isinstance(text, str):
        raise TypeError(f"a map is a text of S, G, # and ., not {brief(text)}")
    text = text.lstrip("\ufeff").replace("…", "...")
    if header := _MOVING_AI_HEADER.match(text):
        rows = text[header.end() :].translate(_MOVING_AI).split()
    elif "%" in text and "P" in text:
        rows = [
            line.strip().translate(_PACMAN).replace(" ", ".") for line in text.strip().splitlines()
        ]
    else:
        rows = _typed_rows(text if set("SGsg") & set(text) else text.translate(_A_TO_B))
    for number, row in enumerate(rows, 1):
        if stray := next((sign for sign in row if sign not in "SGsg#." + _TERRAIN), None):
            raise NotationError(
                f"row {number} of the map has {brief(stray)}: "
                "use S for the start, G for a goal, # for a wall and . for an open cell, "
                "or 1 to 9 for one that costs so much"
            )
        if len(row) != len(rows[0]):
            raise NotationError(
                f"row {number} of the map is {len(row)} wide, but row 1 is {len(rows[0])}"
            )
    return [row.upper() for row in rows]

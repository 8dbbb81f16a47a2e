"""The solver's verdict after each legal move."""

from typing import TYPE_CHECKING, Any

from .. import solver
from ..errors import SpideretteError, check_bool
from ..game.events import describe
from ..game.game import Game, position_of
from ..render.text import pretty
from ..rules.moves import Move, MoveLike, as_move
from ..rules.positions import Position
from ..solver import Result
from ..solver.verdicts import Verdict
from .progress import late_progress

if TYPE_CHECKING:
    from pandas import DataFrame

_ORDER = (Verdict.WINNABLE, Verdict.UNKNOWN, Verdict.LOST)
_COLUMNS = ("move", "words", "verdict", "moves", "lower_bound")


class Verdicts(dict[Move, Result]):
    """The shortest wins come first, and the losses last. A move's notation works as a key."""

    def __init__(self, start: Position, results: dict[Move, Result]) -> None:
        ranked = sorted(results.items(), key=lambda item: _rank(item[1]))
        super().__init__(ranked)
        self.start = start

    def __missing__(self, move: MoveLike) -> Result:
        return self[self.start.apply(as_move(move, self.start))[0]]

    def get(self, move: Any, default: Any = None) -> Any:
        try:
            return self[move]
        except (SpideretteError, TypeError):
            return default

    def __contains__(self, move: Any) -> bool:
        return self.get(move) is not None

    def rows(self) -> list[dict[str, object]]:
        rows = (
            (
                *(str(move), describe(self.start, move).words, result.verdict.value),
                len(result.moves) if result.verdict is Verdict.WINNABLE else None,
                result.lower_bound,
            )
            for move, result in self.items()
        )
        return [dict(zip(_COLUMNS, row, strict=True)) for row in rows]

    def to_dataframe(self) -> "DataFrame":
        """A row for each move. `moves` and `lower_bound` count from the position after it."""
        from pandas import DataFrame

        frame = DataFrame(self.rows(), columns=list(_COLUMNS))
        return frame.astype({"moves": "Int64", "lower_bound": "Int64"})

    def __str__(self) -> str:
        rows = self.rows()
        width = max((len(str(row["words"])) + 2 for row in rows), default=0)
        lines = [
            "{move:<9}{words:<{width}}{verdict}".format(**row, width=width)
            + ("" if row["moves"] is None else f" in {row['moves']} more")
            for row in rows
        ]
        return "\n".join(lines) or "No move is legal."

    def _repr_pretty_(self, printer: object, cycle: bool) -> None:
        pretty(printer, self, str(self))


def _rank(result: Result) -> tuple[int, int]:
    return _ORDER.index(result.verdict), len(result.moves)


def verdicts(
    position: Position | Game | str,
    *,
    max_states: int = solver.DEFAULT_STATES,
    progress: bool = True,
) -> Verdicts:
    """For each legal move, the result of solving the position after it, with any win shortened.

    Each search has `max_states`. Work that takes over a second shows its `progress`.
    """
    start = position_of(position)
    solver.check_budget(max_states, start.rules)
    moves, results = start.legal_moves(), {}
    options = {"desc": "Solving", "unit": "move", "disable": not check_bool("progress", progress)}
    with late_progress(total=len(moves), **options) as show:
        for move in moves:
            result = solver.run(start.after(move), max_states=max_states)
            results[move] = result.shorten() if result.moves else result
            show(len(results))
    return Verdicts(start, results)

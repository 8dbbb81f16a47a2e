"""Several algorithms on one problem or many, side by side."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from ...errors import OptionError, brief
from ...render import pages
from ...render.text import pretty
from ...solver.verdicts import Stats, Verdict
from ...wording import counted
from ..algorithms import Algorithm
from ..game_forms import is_game
from ..problems import Searchable, as_problem, as_problems, check_function, name_of
from . import traces
from .solver_runs import is_solver, run_solver
from .traces import DEFAULT_SECONDS, DEFAULT_STATES, trace

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure
    from pandas import DataFrame

_MOST_ROWS = 60
_COLUMNS = ("problem", "algorithm", "outcome", "moves", "cost")


class Row(NamedTuple):
    """One run. Its tree is not kept, since a comparison may hold hundreds."""

    problem: str
    algorithm: str
    verdict: Verdict
    moves: int | None
    cost: float | None
    stopped_by: str | None
    error: str | None
    stats: Stats
    doubt: str = ""
    found: str = ""
    """What a local search or a game search came to, in words."""

    def _cells(self) -> tuple[str, str, str, int | None, float | None]:
        return self.problem, self.algorithm, self._outcome(), self.moves, self.cost

    def _outcome(self) -> str:
        if self.stopped_by:
            return f"hit its budget of {self.stopped_by}"
        if self.error or self.found:
            return self.error or self.found
        words = {"winnable": "solved", "lost": "proved lost", "unknown": "gave up"}
        return words[self.verdict] + self.doubt


@dataclass(frozen=True, repr=False)
class Comparison:
    """A row for each problem and algorithm. It shows as a table, and `plot` draws a chart."""

    rows: tuple[Row, ...]

    def to_dataframe(self) -> "DataFrame":
        """The table's columns, then each run's `verdict`, `stopped_by`, `error` and `inferred`."""
        from pandas import DataFrame

        figures = [name.replace(" ", "_") for name in traces.FIGURES]
        records = [
            dict(zip(_COLUMNS, row._cells(), strict=True))
            | {name: getattr(row.stats, name) for name in figures}
            | {"verdict": row.verdict.value, "stopped_by": row.stopped_by, "error": row.error}
            | {"inferred": ", ".join(row.stats.inferred)}
            for row in self.rows
        ]
        return DataFrame(records).astype({"moves": "Int64", "cost": "float64"})

    def plot(self, *, ax: "Axes | None" = None) -> "Figure":
        """States, peak frontier, time and cost, with the runs that hit a budget marked."""
        from .plots import Run, plot_comparison

        problems = len({row.problem for row in self.rows})
        # One algorithm is being compared across its problems, so those name the bars.
        alone = problems == len(self.rows) > 1
        runs = [
            Run(
                row.problem if alone else row.algorithm,
                row.stats,
                None if row.cost is None else float(row.cost),
                hit_budget=bool(row.stopped_by),
                undecided=row.verdict is Verdict.UNKNOWN and not (row.stopped_by or row.found),
            )
            for row in self.rows
        ]
        rows_are = "problem" if alone else "algorithm"
        return plot_comparison(runs, title=self._title(), rows_are=rows_are, ax=ax)

    def _title(self) -> str:
        names = {row.algorithm for row in self.rows}
        who = counted(len(names), "algorithm") if len(names) > 1 else self.rows[0].algorithm
        return f"{who} on {counted(len(self.rows) // len(names), 'problem')}"

    def _table(self) -> tuple[list[str], list[list[str]], int]:
        skip = int(len({row.problem for row in self.rows}) == 1)
        header = [*_COLUMNS, *traces.FIGURES]
        body = []
        for row in self.rows[:_MOST_ROWS]:
            line = ["" if n is None else pages.number(n) for n in (row.moves, row.cost)]
            figures = traces.figures(row.stats)
            if row.stopped_by:
                figures[0] = f"≥ {figures[0]}"
            body.append([row.problem, row.algorithm, row._outcome(), *line, *figures][skip:])
        return header[skip:], body, 3 - skip

    def _notes(self) -> list[str]:
        more = len(self.rows) - _MOST_ROWS
        notes = [f"{counted(more, 'more row')} in to_dataframe()."] * (more > 0)
        return notes + traces.inference_notes(row.stats for row in self.rows)

    def __repr__(self) -> str:
        return f"<Comparison of {self._title()}>"

    def __str__(self) -> str:
        header, body, left = self._table()
        return "\n".join([pages.text_table(header, body, left=left), *self._notes()])

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        pretty(printer, self, str(self))

    def _repr_html_(self) -> str:
        header, body, left = self._table()
        notes = map(pages.paragraph, self._notes())
        return pages.page(pages.table(header, body, left=left), *notes)


def compare(
    algorithms: Iterable[Algorithm] | Mapping[str, Algorithm] | Algorithm,
    problems: Any,
    *,
    max_states: int = DEFAULT_STATES,
    max_seconds: float | None = DEFAULT_SECONDS,
    max_nodes: int | None = None,
) -> Comparison:
    """Trace each algorithm on each problem. Give one, a list, or a dict that names them.

    The budgets are those of `trace`, and apply to each run. `solve` may be one of the algorithms.
    """
    named = _named(algorithms)
    budgets = {"max_states": max_states, "max_seconds": max_seconds, "max_nodes": max_nodes}
    return Comparison(
        tuple(
            (_solved if is_solver(algorithm) else _traced)(label, name, algorithm, problem, budgets)
            for label, problem in as_problems(problems, _as_subject).items()
            for name, algorithm in named.items()
        )
    )


def _as_subject(given: Any) -> Any:
    return given if is_game(given) else as_problem(given)


def _traced(
    label: str, name: str, algorithm: Algorithm, problem: Searchable, budgets: dict[str, Any]
) -> Row:
    run = trace(algorithm, problem, **budgets)
    length = None if run.cost is None else len(run.moves)
    ending = run.stopped_by, run.error, run.stats, run._doubt
    found = "" if run.kind == "line" else run.summary.removeprefix(f"{run.name} ").rstrip(".")
    return Row(label, name, run.verdict, length, run.cost, *ending, found)


def _solved(
    label: str, name: str, solver: Algorithm, problem: Searchable, budgets: dict[str, Any]
) -> Row:
    solved = run_solver(solver, problem, budgets["max_states"], budgets["max_seconds"])
    if solved is None:
        error = "cannot take this problem: it only plays cards, to win"
        return Row(label, name, Verdict.UNKNOWN, None, None, None, error, Stats(0, 0, 0, 0, 0, 0))
    result, cost = solved
    length = None if cost is None else len(result.moves)
    return Row(label, name, result.verdict, length, cost, result.stopped_by, None, result.stats)


def _named(algorithms: Any) -> dict[str, Algorithm]:
    if isinstance(algorithms, Mapping):
        pairs = [(str(name), algorithm) for name, algorithm in algorithms.items()]
    elif callable(algorithms):
        pairs = [(name_of(algorithms), algorithms)]
    elif isinstance(algorithms, Iterable) and not isinstance(algorithms, str):
        pairs = [(name_of(algorithm), algorithm) for algorithm in algorithms]
    else:
        raise TypeError(
            f"algorithms must be a list or a dict of functions, not {brief(algorithms)}"
        )
    if not pairs:
        raise OptionError("give at least one algorithm")
    named: dict[str, Algorithm] = {}
    repeats: Counter[str] = Counter()
    for name, algorithm in pairs:
        label = name
        while label in named:
            repeats[name] += 1
            label = f"{name} ({repeats[name] + 1})"
        named[label] = check_function("an algorithm", algorithm)
    return named

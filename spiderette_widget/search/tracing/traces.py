"""One run of an algorithm under watch."""

import pickle
import threading
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from ...caching import cached_property
from ...errors import OptionError, brief, check_int, check_seconds
from ...render import pages
from ...rules.moves import Line, Move
from ...solver.verdicts import Stats, Verdict
from ...wording import counted
from ..algorithms import Algorithm
from ..costs import total
from ..entries import expectimax, mcts, minimax
from ..game_forms import as_game, is_game
from ..heuristics import zero
from ..problems import as_heuristic, as_problem, check_function, heuristic_of, name_of
from .contracts import check_state
from .differences import Difference, first_difference
from .logs import Log
from .outcomes import Outcome, run_and_judge
from .records import Kind, SearchHistory
from .tapes import Tape
from .watchers import Observer

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure
    from networkx import DiGraph
    from pandas import DataFrame

DEFAULT_STATES = 100_000
DEFAULT_SECONDS = 60.0
NODES_PER_STATE = 30
_MOST_NODES = 2**31 - 2
_BUILDING = threading.RLock()


@dataclass(frozen=True, eq=False, repr=False)
class Trace:
    """One run of an algorithm: its verdict, its line, its statistics and every step on the way.

    "winnable" means that `moves` was replayed to a goal, at that `cost`, through the states of
    `path`. "lost" means that no goal can be reached. `stopped_by` names the budget that ran out,
    and `error` says what the algorithm or the problem did wrong.
    """

    name: str
    problem: Any
    verdict: Verdict
    moves: tuple[Any, ...]
    cost: float | None
    path: pages.Path
    stopped_by: str | None
    error: str | None
    exception: BaseException | None
    summary: str
    kind: Kind
    """What the algorithm looked for: a "line", a state by "local" search, or a move in a "game"."""
    answer: Any
    _value: float | None
    _later: "_Later"
    _doubt: str = ""
    """Why the problem itself may be wrong, if it looks so. The summary ends with this."""
    _own_heuristic: Any = None
    """The heuristic that came with the algorithm, if one did."""
    _ending: dict[str, Any] | None = None
    """The summary as a key and its details, unless it diagnoses the algorithm or the problem."""

    @property
    def record(self) -> SearchHistory:
        return self._later.get()[0]

    @property
    def stats(self) -> Stats:
        return self._later.get()[1]

    @property
    def value(self) -> float | None:
        """The value of the state that was found, or the last one noted for the move chosen."""
        if self.kind != "game":
            return self._value
        chosen = self.record.solution[1:]
        notes = (
            n for n in reversed(self.record.notes) if n.node in chosen and n.event != "rollout"
        )
        return next((note.value for note in notes), None)

    @property
    def start(self) -> Any:
        return self.problem.initial if self.kind == "game" else self.problem.start

    @property
    def _heuristic(self) -> Callable[[Any], float]:
        own = self._own_heuristic
        return heuristic_of(self.problem) if own is None else as_heuristic(own, self.problem)

    @cached_property
    def expanded(self) -> tuple[Any, ...]:
        """The states in the order of their expansion. One that was expanded twice comes twice."""
        return tuple(map(self.record.state_of, self.record.order.tolist()))

    def first_difference(self, other: "Trace") -> Difference | None:
        """The first step at which two traces of one problem part, or None if they never do."""
        if not isinstance(other, Trace):
            raise TypeError(f"a trace is compared with another trace, not {brief(other)}")
        return first_difference(self, other)

    def plot_tree(
        self,
        *,
        step: int | None = None,
        duplicates: bool = True,
        max_nodes: int = 32,
        ax: "Axes | None" = None,
    ) -> "Figure":
        """The tree after `step` expansions, or at the end, with the order, g, h and f."""
        from .tree_plots import plot_tree
        from .tree_scenes import scene_of

        return plot_tree(scene_of(self, step, duplicates, max_nodes), ax)

    def plot_map(self, step: int | None = None, ax: "Axes | None" = None) -> "Figure":
        """The graph or the grid: blank, or after `step` expansions. The last step is also -1."""
        from .map_plots import plot_map

        return plot_map(self, step, ax)

    def to_table(self, *, steps: int | None = None) -> "DataFrame":
        """A row for each of the first `steps`: what is expanded, waiting and explored."""
        from .step_tables import step_table

        if self.kind != "line":
            raise OptionError("only a search for a line has a frontier: use to_dataframe()")
        return step_table(self.record, steps)

    def to_networkx(self) -> "DiGraph[int]":
        """The tree, with a node for each making of a state."""
        from .exports import to_networkx

        return to_networkx(self)

    def plot(self, *, ax: "Axes | None" = None) -> "Figure":
        """The course of the search."""
        from ...solver.plots import plot_stats
        from .value_plots import plot_values

        if self.kind != "line":
            return plot_values(self.record, self.name, self.summary, ax)
        return plot_stats(self.stats, title=f"{self.name}: {self.verdict}", ax=ax)

    def to_dataframe(self) -> "DataFrame":
        """The course of the search, as a table."""
        from ...solver.plots import stats_dataframe
        from .value_plots import notes_dataframe

        return stats_dataframe(self.stats) if self.kind == "line" else notes_dataframe(self.record)

    def __getstate__(self) -> dict[str, Any]:
        """An exception of a student's own making may not pickle. `error` still tells of it.

        Nor may a heuristic that came with the algorithm. A map then shows no estimates.
        """
        state = dict(vars(self))
        for name in ("exception", "_own_heuristic"):
            try:
                pickle.loads(pickle.dumps(state[name]))
            except Exception:
                state[name] = None if name == "exception" else zero
        return state

    def __repr__(self) -> str:
        states, expansions = self.stats.states, self.stats.expansions
        work = f"{counted(states, 'state')}, {counted(expansions, 'expansion')}"
        return f"<{self.summary} {work}.>"

    def _repr_html_(self) -> str:
        if self.kind != "line":
            work = [figures(self.stats)[FIGURES.index(name)] for name in _EVENT_FIGURES]
            summary = pages.paragraph(self.summary, bold=True)
            return pages.page(summary, pages.table(_EVENT_FIGURES, [work], left=0))
        return pages.page(
            pages.paragraph(self.summary, bold=True),
            pages.paragraph(pages.line_text(self.moves)),
            pages.table(FIGURES, [figures(self.stats)], left=0),
            *map(pages.paragraph, inference_notes([self.stats])),
        )


class _Later:
    """The record and the statistics, which are worked out when they are first asked for."""

    def __init__(self, build: Callable[[], tuple[SearchHistory, Stats]]) -> None:
        self._work: Any = build

    def get(self) -> tuple[SearchHistory, Stats]:
        with _BUILDING:
            if callable(self._work):
                self._work = self._work()
        return self._work  # type: ignore[no-any-return]

    def __getstate__(self) -> dict[str, Any]:
        return {"_work": self.get()}


def trace(
    algorithm: Callable[..., Any],
    problem: Any,
    *,
    max_states: int = DEFAULT_STATES,
    max_seconds: float | None = DEFAULT_SECONDS,
    max_nodes: int | None = None,
) -> Trace:
    """Run `algorithm(problem)`, record what it does, and check its answer.

    `max_states` counts distinct states, all passes together. `max_nodes` counts repeats too, and
    so stops a search that goes round in circles; by default it is 30 times `max_states`. A fault
    in the algorithm is reported in the trace, not raised. Ctrl+C is raised as usual.
    """
    from .game_runs import run_game

    check_function("algorithm", algorithm)
    max_states = check_int("max_states", max_states, 1)
    if max_nodes is None:
        max_nodes = NODES_PER_STATE * max_states
    max_nodes = min(check_int("max_nodes", max_nodes, 1), _MOST_NODES)
    seconds = check_seconds("max_seconds", max_seconds)

    if is_game(problem) or getattr(algorithm, "func", algorithm) in (minimax, expectimax, mcts):
        game = as_game(problem)
        ending = run_game(algorithm, game, min(max_states, max_nodes), seconds)
        return _trace_of(algorithm, game.original, *ending)
    problem = as_problem(problem)
    check_state(problem.start)
    bound = bound_heuristic(algorithm)
    heuristic = heuristic_of(problem) if bound is None else as_heuristic(bound, problem)
    log = Log(problem, heuristic, max_states, max_nodes, seconds)
    tape = Tape(Observer(log, own_heuristic=bound is not None))
    outcome, elapsed = run_and_judge(algorithm, tape, seconds)
    if tape.walk:
        outcome = outcome._replace(kind="local")

    def build() -> tuple[SearchHistory, Stats]:
        from .recording import make_record, make_stats
        from .stories import walk_record

        if tape.walk:
            return walk_record(log, tape.walk, tape.expansions, elapsed)
        record = make_record(tape.play(), outcome.steps)
        return record, make_stats(log, record, elapsed)

    return _trace_of(algorithm, problem, outcome, log.stopped_by, build)


def _trace_of(
    algorithm: Algorithm,
    problem: Any,
    outcome: Outcome,
    stopped_by: str | None,
    build: Callable[[], tuple[SearchHistory, Stats]],
) -> Trace:
    name, steps = name_of(algorithm), outcome.steps or []
    states = [] if outcome.steps is None else [problem.start, *(step.state for step in steps)]
    moves = tuple(step.move for step in steps)
    return Trace(
        name=name,
        problem=problem,
        verdict=outcome.verdict,
        moves=Line(moves) if all(isinstance(move, Move) for move in moves) else moves,
        cost=None if outcome.steps is None else total(step.cost for step in steps),
        path=pages.Path(tuple(states), moves),
        stopped_by=stopped_by,
        error=outcome.words + outcome.doubt if outcome.faulty else None,
        exception=outcome.exception,
        summary=_sentence(f"{name} {outcome.words}{outcome.doubt}"),
        kind=outcome.kind,
        answer=outcome.answer if outcome.steps is None else list(moves),
        _value=outcome.value,
        _later=_Later(build),
        _doubt=outcome.doubt,
        _ending=None if outcome.doubt else outcome.ending,
        _own_heuristic=bound_heuristic(algorithm),
    )


def _sentence(words: str) -> str:
    return words if words.endswith("?") else f"{words}."


def bound_heuristic(algorithm: Algorithm) -> Any:
    """The heuristic that a `partial` hands to a textbook's A*, if there is one."""
    options = getattr(algorithm, "keywords", {})
    return next(filter(callable, map(options.get, ("heuristic", "h"))), None)


FIGURES = (
    "states",
    "expansions",
    "duplicates",
    "peak frontier",
    "depth",
    "branching factor",
    "seconds",
)
_EVENT_FIGURES = ("states", "expansions", "depth", "seconds")


def figures(stats: Stats) -> list[str]:
    counts = stats.states, stats.expansions, stats.duplicates, stats.peak_frontier, stats.depth
    texts = [*map(pages.number, counts), f"{stats.branching_factor:.2f}", f"{stats.seconds:.2f}"]
    return [
        f"{text} (inferred)" if name.replace(" ", "_") in stats.inferred else text
        for name, text in zip(FIGURES, texts, strict=True)
    ]


def inference_notes(runs: Iterable[Stats]) -> list[str]:
    note = (
        "Inferred: a frontier of the algorithm's own cannot be seen. This one counts the states "
        "made and not yet expanded, and the real one may be larger. "
        "To have it observed, use search.Queue, search.Stack or search.PriorityQueue."
    )
    return [note] * any(stats.inferred for stats in runs)

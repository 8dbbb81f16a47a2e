"""Testing a heuristic against true distances."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import inf
from typing import TYPE_CHECKING, Any, NoReturn

from ... import solver
from ...errors import check_int
from ...render import pages
from ...render.pages import Panel, move_text, number
from ...render.text import pretty
from ...rules.positions import follow
from ...wording import counted
from ..algorithms import astar, breadth_first, greedy
from ..costs import addable
from ..graphs import GraphProblem
from ..heuristics import zero
from ..problems import (
    Problem,
    Searchable,
    Variant,
    as_heuristic,
    as_problem,
    heuristic_of,
    keeps_the_rules,
    name_of,
    proven_bound,
)
from ..tracing.contracts import check_estimate, check_state
from ..tracing.traces import trace
from .graphs import Edge, Graph
from .heuristic_plots import Estimate, plot_estimates

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_SOLVER_STATES = 200_000


@dataclass(frozen=True, eq=False, repr=False)
class Counterexample:
    """A `state` whose `estimate` is more than the `limit` that these `moves` from it set."""

    state: Any
    estimate: float
    limit: float
    moves: tuple[Any, ...]
    _words: str
    _panels: tuple[Panel, ...]

    def __repr__(self) -> str:
        return f"{self._words}\n{pages.state_text(self.state)}"

    def _repr_html_(self) -> str:
        return pages.page(pages.paragraph(self._words), pages.panels(self._panels))


@dataclass(frozen=True, repr=False)
class HeuristicCheck:
    """False is proven, by `overestimate` or `inconsistency`. True is proven only if `exhaustive`.

    `admissible` is None if no goal was found, so that there was no distance to compare with.
    """

    name: str
    admissible: bool | None
    consistent: bool
    exhaustive: bool
    states: int
    overestimate: Counterexample | None
    inconsistency: Counterexample | None
    _scope: str
    _estimates: tuple[Estimate, ...]

    def plot(self, *, ax: "Axes | None" = None) -> "Figure":
        """The heuristic against the true cost, at each state that was tested."""
        return plot_estimates(self._estimates, self.name, ax)

    def _headline(self) -> str:
        passed = "yes" if self.exhaustive else "no counterexample found"
        words = {True: passed, False: "no", None: "not tested"}
        return (
            f"{self.name}. Admissible: {words[self.admissible]}. "
            f"Consistent: {words[self.consistent]}."
        )

    def _examples(self) -> list[Counterexample]:
        return list(dict.fromkeys(filter(None, (self.overestimate, self.inconsistency))))

    def __bool__(self) -> NoReturn:
        raise TypeError("a report is neither true nor false: ask for .admissible or .consistent")

    def __repr__(self) -> str:
        return f"<{self._headline()} {self._scope}>"

    def __str__(self) -> str:
        return "\n".join([self._headline(), self._scope, *map(repr, self._examples())])

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        pretty(printer, self, str(self))

    def _repr_html_(self) -> str:
        return pages.page(
            pages.paragraph(self._headline(), bold=True),
            pages.paragraph(self._scope),
            *(example._repr_html_() for example in self._examples()),
        )


def check_heuristic(
    heuristic: Callable[..., float] | Mapping[Any, float], problem: Any, *, max_states: int = 10_000
) -> HeuristicCheck:
    """Test that a heuristic never overestimates, and never falls by more than a move costs.

    If the problem has more than `max_states` states, those around one line to a goal are tested.
    """
    problem = as_problem(problem)
    of_state = as_heuristic(heuristic, problem)
    check_state(problem.start)
    max_states = check_int("max_states", max_states, 1)
    towns = problem._edges if isinstance(problem, GraphProblem) else ()
    graph = Graph(problem, [problem.start, *towns], max_states)
    if graph.unfinished and (line := _line_to_goal(problem, max_states)):
        graph = Graph(problem, reversed(line), max_states)
    exhaustive = not graph.unfinished and problem.start in graph.states

    # A line within the graph is a real line, so it bounds a distance from above. A line that
    # leaves the graph costs at least the proven bound from where it leaves.
    goals: dict[int, float] = dict.fromkeys(graph.goals, 0)
    upper, onward = graph.distances(goals)
    bound = proven_bound(problem)
    lower, _ = graph.distances(goals | {n: bound(graph.states[n]) for n in graph.unfinished})
    exact = [not graph.exceeds(high, low) for high, low in zip(upper, lower, strict=True)]

    def estimate(state: Any) -> float:
        given = of_state(state)
        graph.allow_for(given)
        checked: float = addable(check_estimate(given))
        return checked

    h = list(map(estimate, graph.states))
    h_after = [
        h[edge.target] if edge.after is graph.states[edge.target] else estimate(edge.after)
        for edge in graph.edges
    ]
    # A merged state is held in one order of its columns, which must then speak for all the others.
    uneven = any(
        graph.exceeds(after, h[edge.target]) or graph.exceeds(h[edge.target], after)
        for edge, after in zip(graph.edges, h_after, strict=True)
    )
    exhaustive = exhaustive and not uneven
    scope = _scope(graph, exhaustive, upper, exact)
    if exhaustive and goals and isinstance(problem, Problem):
        scope += " Positions beyond a goal were left out, since no search comes to them."
    if exhaustive and not goals:
        blind = trace(breadth_first, problem, max_states=max_states, max_seconds=None)
        scope = scope.removesuffix(".") + (blind._doubt or ".")
    if uneven:
        scope += " The heuristic tells merged columns apart: check it without merge_columns."

    at_goal = _wrong_at_goal(graph, h)
    overestimate = at_goal or _overestimate(problem, graph, estimate, h, upper, exact, onward)
    inconsistency = at_goal or _inconsistency(graph, h, h_after, upper)
    return HeuristicCheck(
        name=name_of(heuristic),
        admissible=overestimate is None if exhaustive or goals else None,
        consistent=inconsistency is None,
        exhaustive=exhaustive,
        states=len(graph.states),
        overestimate=overestimate,
        inconsistency=inconsistency,
        _scope=scope,
        _estimates=tuple(
            Estimate(float(cost), float(own), known, graph.exceeds(own, cost))
            for cost, own, known in zip(upper, h, exact, strict=True)
        ),
    )


def _line_to_goal(problem: Searchable, max_states: int) -> Sequence[Any]:
    bound = proven_bound(problem)
    guided = Variant.of(problem, heuristic_of(problem) if bound is zero else bound)
    for algorithm in (astar, greedy):
        if path := trace(algorithm, guided, max_states=max_states, max_seconds=None).path:
            return path
    if not keeps_the_rules(problem):
        return []
    moves = solver.solve(problem.start, max_states=_SOLVER_STATES).moves
    line = [problem.start, *(after for _, after in follow(problem.start, moves))]
    return next((line[: n + 1] for n, state in enumerate(line) if problem.is_goal(state)), [])


def _scope(graph: Graph, exhaustive: bool, upper: list[float], exact: list[bool]) -> str:
    seen = f"{counted(len(graph.states), 'state')} and {counted(len(graph.edges), 'move')}"
    if exhaustive:
        lost = "" if graph.goals else " No goal can be reached, so no estimate can be too high."
        return f"The check was exhaustive for this problem: all {seen}.{lost}"
    lined = [known for known, distance in zip(exact, upper, strict=True) if distance < inf]
    found = (
        f"At {counted(len(lined), 'state')}, h was compared with the cost of a line to a goal. "
        f"That line is proven cheapest at {sum(lined):,} of them."
        if lined
        else "No goal was found."
    )
    return f"The check was not exhaustive: it covered {seen}. {found}"


def _wrong_at_goal(graph: Graph, h: list[float]) -> Counterexample | None:
    # Nothing is near 0 in relative terms, so rounding is measured against the cheapest move.
    unit = min((edge.cost for edge in graph.edges if edge.cost), default=1)
    for goal in graph.goals:
        if graph.exceeds(unit + abs(h[goal]), unit):
            state, shown = graph.states[goal], f"h = {number(h[goal])}"
            words = f"At a goal h must be 0, but here {shown}."
            return Counterexample(state, h[goal], 0, (), words, (Panel(shown, state),))
    return None


def _overestimate(
    problem: Searchable,
    graph: Graph,
    estimate: Callable[[Any], float],
    h: list[float],
    upper: list[float],
    exact: list[bool],
    onward: dict[int, Edge],
) -> Counterexample | None:
    goals = set(graph.goals)  # They have been checked, with more room for rounding.
    too_high = [n for n in range(len(h)) if n not in goals and graph.exceeds(h[n], upper[n])]
    if not too_high:
        return None
    first = min(too_high, key=lambda n: (upper[n], not exact[n]))
    line = list(_real_line(problem, graph, first, onward))
    moves = tuple(move for _, move in line)
    words = (
        f"Not admissible: here h = {number(h[first])}, but the true cost is "
        f"{'' if exact[first] else 'at most '}{number(upper[first])}, "
        f"by {pages.line_text(moves)}."
    )
    shown = tuple(_panel(state, estimate(state), move) for state, move in line[:3])
    return Counterexample(graph.states[first], h[first], upper[first], moves, words, shown)


def _real_line(
    problem: Searchable, graph: Graph, at: int, onward: dict[int, Edge]
) -> Iterator[tuple[Any, Any]]:
    """Each state and move to a goal. Merged states number their columns each in its own way."""
    state = graph.states[at]
    while at in onward:
        edge = onward[at]
        move, after = edge.move, edge.after
        if state is not graph.states[at]:
            same = (each for each in problem.successors(state) if each[1] == after)
            move, after, _ = min(same, key=lambda each: each[2], default=(move, after, 0))
        yield state, move
        state, at = after, edge.target


def _inconsistency(
    graph: Graph, h: list[float], h_after: list[float], upper: list[float]
) -> Counterexample | None:
    pairs = zip(graph.edges, h_after, strict=True)
    steep = [
        (edge, after) for edge, after in pairs if graph.exceeds(h[edge.source], edge.cost + after)
    ]
    if not steep:
        return None
    edge, after = min(steep, key=lambda pair: upper[pair[0].source])
    state, before = graph.states[edge.source], h[edge.source]
    words = (
        f"Not consistent: the move {move_text(edge.move)} costs {number(edge.cost)}, "
        f"but takes h from {number(before)} down to {number(after)}."
    )
    shown = _panel(state, before, edge.move), Panel(f"h = {number(after)}", edge.after)
    return Counterexample(state, before, edge.cost + after, (edge.move,), words, shown)


def _panel(state: Any, estimate: float, move: Any) -> Panel:
    return Panel(f"h = {number(estimate)}, then {move_text(move)}", state, move)

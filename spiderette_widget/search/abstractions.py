"""Heuristics that are looked up: the true costs of a small problem, or of an abstraction."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any

from ..errors import OptionError, brief, check_int
from ..wording import counted
from .card_patterns import CardPatterns
from .goals import win
from .grading.graphs import Graph
from .graphs import GraphProblem
from .problems import Searchable, as_problem, check_function, keeps_the_rules, per_card, per_move
from .tracing.contracts import check_state, check_successor, check_successors

Abstraction = Callable[[Any], Hashable]
Moves = dict[Hashable, dict[Hashable, float]]
"""For each pattern, the least cost of a move to each other."""

_SAMPLE = 2_000
_COSTS = (per_move, per_card)


def true_costs(problem: Any, *, max_states: int = 200_000) -> dict[Any, float]:
    """The cost of a cheapest line to a goal from each state, or infinity where there is none."""
    graph = _states_of(as_problem(problem), check_int("max_states", max_states, 1))
    if graph.unfinished:
        raise OptionError(
            f"the problem has more than {counted(max_states, 'state')}, and true costs need all "
            "of them. Raise max_states, or let check_heuristic test those around one line"
        )
    return _costs(graph)


@dataclass(frozen=True, eq=False, repr=False)
class PatternDatabase:
    """A heuristic. `table` has the cost from each pattern to that of a goal."""

    abstraction: Abstraction
    table: dict[Hashable, float]
    __name__ = "pattern_database"

    def __call__(self, state: Any) -> float:
        return self.table.get(self.abstraction(state), 0)

    def __repr__(self) -> str:
        return f"<A pattern database of {counted(len(self.table), 'pattern')}>"


def pattern_database(
    problem: Any, abstraction: Abstraction | None = None, *, max_states: int = 200_000
) -> Callable[[Any], float]:
    """A heuristic: the true cost of a state's pattern, which is `abstraction(state)`.

    A problem too large to list needs `goals`, and states of one pattern must have moves to the
    same patterns. The problem of winning a card game needs no abstraction, since it has its own.
    """
    problem, max_states = as_problem(problem), check_int("max_states", max_states, 1)
    if abstraction is None:
        if keeps_the_rules(problem) and problem._goal is win and problem._cost in _COSTS:
            return CardPatterns()
        raise OptionError(
            "give an abstraction: a function from a state to its pattern. "
            "Only the problem of winning a card game, at a cost per move or card, has its own"
        )
    pattern = check_function("abstraction", abstraction)(problem.start)
    try:
        hash(pattern)
    except TypeError:
        raise TypeError(f"a pattern must be hashable, as a tuple is: {brief(pattern)}") from None
    known = getattr(problem, "_edges", None) or getattr(problem, "_open", ())
    graph = _states_of(problem, max(_SAMPLE, len(known) + 1))
    if graph.unfinished and not (goals := _goals_of(problem)):
        graph = _states_of(problem, max_states)
        if graph.unfinished:
            raise OptionError(
                f"the problem has more than {counted(max_states, 'state')}, "
                "so a pattern database needs its goals, as a list of states"
            )
    patterns = list(map(abstraction, graph.states))
    if graph.unfinished:
        moves = _moves_by_example(problem, abstraction, max_states)
        _check_examples(graph, patterns, moves)
    else:
        goals, moves = [graph.states[goal] for goal in graph.goals], {p: {} for p in patterns}
        for edge in graph.edges:
            _add(moves[patterns[edge.source]], patterns[edge.target], edge.cost)
    abstract: Any = SimpleNamespace(
        successors=lambda each: [(None, *move) for move in moves[each].items()],
        is_goal=set(map(abstraction, goals)).__contains__,
    )
    return PatternDatabase(abstraction, _costs(Graph(abstract, moves, len(moves))))


def _states_of(problem: Searchable, max_states: int) -> Graph:
    check_state(problem.start)
    towns = problem._edges if isinstance(problem, GraphProblem) else ()
    graph = Graph(problem, [problem.start, *towns], max_states)
    if len(towns) > max_states:
        graph.unfinished.append(0)
    return graph


def _costs(graph: Graph) -> dict[Any, float]:
    distances, _ = graph.distances(dict.fromkeys(graph.goals, 0))
    return dict(zip(graph.states, distances, strict=True))


def _goals_of(problem: Any) -> list[Any]:
    """An aima problem has a `goal`, which may be a list."""
    if hasattr(problem, "goals"):
        return list(problem.goals)
    goal = getattr(problem, "goal", None)
    goals = [] if goal is None else goal if isinstance(goal, list) else [goal]
    return goals if all(map(problem.is_goal, goals)) else []


def _add(costs: dict[Hashable, float], target: Hashable, cost: float) -> None:
    costs[target] = min(cost, costs.get(target, cost))


def _moves_by_example(problem: Searchable, abstraction: Abstraction, most: int) -> Moves:
    """The first state that is met of each pattern stands for all the others."""
    moves: Moves = {abstraction(problem.start): {}}
    examples = [problem.start]
    for state in examples:  # The list grows as it is read.
        own = moves[abstraction(state)]
        for _, after, cost in map(check_successor, check_successors(problem.successors(state))):
            _add(own, pattern := abstraction(after), cost)
            if pattern not in moves:
                moves[pattern] = {}
                examples.append(after)
        if len(moves) > most:
            raise OptionError(
                f"the abstraction leaves more than {counted(most, 'pattern')}. "
                "Let it forget more, or raise max_states"
            )
    return moves


def _check_examples(graph: Graph, patterns: list[Hashable], moves: Moves) -> None:
    for edge in graph.edges:
        source, target = patterns[edge.source], patterns[edge.target]
        cost = moves.get(source, {}).get(target)
        if source != target and (cost is None or graph.exceeds(cost, edge.cost)):
            raise OptionError(
                f"a move leads from the pattern {brief(source, 60)} to {brief(target, 60)}, but "
                "another state of that pattern has no such move, or a dearer one. The abstraction "
                "must keep whatever decides the moves, such as the blank of a sliding puzzle"
            )

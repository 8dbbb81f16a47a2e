"""Running an algorithm within its budgets, and judging how it ended."""

import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from ...errors import IllegalMoveError, brief
from ...render import pages
from ...rules.positions import Position
from ...solver.verdicts import Verdict
from ...time_limits import OverBudget, within
from ...time_limits.faults import describe, describe_circling, describe_stall
from ...wording import counted
from ..algorithms import Algorithm
from ..costs import total
from ..frontiers import WATCHER
from ..textbooks import FromAima, call_algorithm, moves_of
from .logs import Log
from .records import Kind
from .returned_lines import Step, replay
from .solver_runs import is_solver
from .tags import untagged
from .tapes import Tape
from .walks import observed_walk, tell_walk
from .watched_problems import WatchedProblem

_LEAST_REPLAY_SECONDS = 10.0
_CIRCLING = 100
"""A search that has made each state this many times, on average, is going round in circles."""


class Outcome(NamedTuple):
    verdict: Verdict
    words: str
    steps: list[Step] | None = None
    faulty: bool = False
    exception: BaseException | None = None
    doubt: str = ""
    kind: Kind = "line"
    answer: Any = None
    value: float | None = None
    ending: dict[str, Any] | None = None
    """The words as a key and its details, unless they diagnose the algorithm or the problem."""


def run_and_judge(algorithm: Algorithm, tape: Tape, seconds: float) -> tuple[Outcome, float]:
    log = tape.log
    if is_solver(algorithm):
        words = "keeps no tree to trace: use compare or Explore"
        return Outcome(Verdict.UNKNOWN, words, faulty=True), 0

    def search() -> object:
        log.estimate_start()
        return call_algorithm(algorithm, WatchedProblem(tape))

    stop: OverBudget | None = None
    watching = WATCHER.set(tape)
    try:
        try:
            answer = within(seconds, search)
        finally:
            elapsed = time.perf_counter() - log.began
            WATCHER.reset(watching)
            log.has_ended = True
        if elapsed > seconds:
            log.stop("seconds")
        if not log.stopped_by:
            limit = max(seconds, _LEAST_REPLAY_SECONDS)
            return within(limit, lambda: _judge(tape, answer)), elapsed
    except OverBudget as raised:
        log.stopped_by, stop = log.stopped_by or "seconds", raised
    except (Exception, SystemExit) as error:
        if not log.stopped_by:
            doubt = _hint_at_swap(tape)
            return Outcome(Verdict.UNKNOWN, describe(error), None, True, error, doubt), elapsed
    tape.play()
    cause = _cause_of_stop(log, stop, elapsed) if stop else ""
    hint = _hint_at_equality(log) + (cause and f": {cause}")
    return over_budget(str(log.stopped_by), log.max_states, log.max_nodes, seconds, hint), elapsed


def over_budget(budget: str, states: int, nodes: int, seconds: float, hint: str = "") -> Outcome:
    limit, spent = {
        "states": (states, counted(states, "state")),
        "nodes": (nodes, f"{nodes:,} nodes, repeats included (max_nodes)"),
        "seconds": (seconds, f"{seconds:g} s"),
    }[budget]
    ending = None if hint else {"key": f"spent_{budget}", "limit": limit}
    return Outcome(Verdict.UNKNOWN, f"was stopped by its budget of {spent}{hint}", ending=ending)


def _cause_of_stop(log: Log, stop: OverBudget, elapsed: float) -> str:
    """Nothing, for a search that was still getting on."""
    if log.stopped_by == "seconds" and (log.times[-1] if log.times else 0) < elapsed / 2:
        return describe_stall(stop)
    if len(log.tree.roots) == 1 and len(log.tree.order) > _CIRCLING * len(log.states):
        return describe_circling(stop)
    return ""


def _hint_at_swap(tape: Tape) -> str:
    """Berkeley's triples, read as ours, give moves that are states and states that lead nowhere."""
    log = tape.play().log
    tree, problem = log.tree, log.problem
    made = [node for node in range(len(tree.parent)) if tree.parent[node] >= 0]
    if not made or any(tree.state[tree.parent[node]] for node in made):
        return ""
    for node in made[:8]:
        move, state = log.moves[tree.move[node]], log.states[tree.state[node]]
        if type(move) is type(log.start) and (
            type(state) is not type(move)
            or _holds(problem.is_goal, move)
            or _holds(lambda state: any(True for _ in problem.successors(state)), move)
        ):
            return (
                f". But the move {brief(move)} looks like a state, and the state {brief(state)} "
                "like a move: successors must give (move, state, cost). Are the two swapped?"
            )
    return ""


def _holds(test: Callable[[Any], object], value: Any) -> bool:
    with suppress(Exception, OverBudget):
        return within(_LEAST_REPLAY_SECONDS, lambda: bool(test(value)))
    return False


def _hint_at_equality(log: Log) -> str:
    kind: Any = type(log.start)
    if log.stopped_by == "states" and kind.__eq__ is object.__eq__ and not log.repeats_a_state():
        return f" (no two {kind.__name__} states are equal: define __eq__ and __hash__)"
    return ""


def _judge(tape: Tape, answer: object) -> Outcome:
    if tape.walk:
        return _judge_state(tape, getattr(answer, "state", answer))
    log, observer, answer = tape.log, tape.observer, moves_of(answer)
    if not log.is_intact():
        words = (
            "cannot be judged, since a state changed after it was made: "
            "each move must make a new state that shares no list with the old one"
        )
        return Outcome(Verdict.UNKNOWN, words, faulty=True)
    # Berkeley's algorithms return an empty list when they find nothing.
    is_empty = observer.in_berkeley_form and isinstance(answer, list) and not answer
    if answer is None or (is_empty and not log.problem.is_goal(log.start)):
        return _judge_none(tape)
    if getattr(log.problem, "_merges", False):
        tape.play()
    try:
        steps, realigned = replay(log, answer)
    except IllegalMoveError as error:
        is_pair = type(answer) is tuple and len(answer) == 2 and tape.completed.has_value
        parts = answer if is_pair else ()  # a state, perhaps, and its value
        tape.walk = next(filter(None, (observed_walk(tape, each) for each in (answer, *parts))), [])
        if tape.walk:
            return _judge_state(tape, answer)
        return Outcome(Verdict.UNKNOWN, f"gave a wrong answer: {error}".rstrip("."), faulty=True)
    if isinstance(log.problem, FromAima):
        log.problem.check_line(steps)
    cost = total(step.cost for step in steps)
    words = f"reached the goal in {counted(len(steps), 'move')}"
    ending = {"key": "reached", "moves": len(steps), "renumbered": bool(realigned)}
    if cost != len(steps):
        ending["cost"] = pages.number(cost)
        words += f", at a cost of {ending['cost']}"
    if realigned:
        words += (
            " (its moves came from different orders of the merged columns, and were renumbered)"
        )
    return Outcome(Verdict.WINNABLE, words, steps, ending=ending)


def _judge_state(tape: Tape, answer: Any) -> Outcome:
    """A card position has no line to replay here, so it is never called winnable."""
    problem, answer = tape.completed, untagged(answer)
    is_pair = type(answer) is tuple and any(event[1] in answer[:2] for event in tape.walk[-1:])
    if is_pair or not any(isinstance(answer, type(event[1])) for event in tape.walk):
        words = f"gave a wrong answer: a local search returns a state alone, not {brief(answer)}"
        return Outcome(Verdict.UNKNOWN, words, faulty=True)
    value, is_goal = problem.value(answer), bool(problem.is_goal(answer))
    verdict = Verdict.WINNABLE if is_goal and not isinstance(answer, Position) else Verdict.UNKNOWN
    words, ending = tell_walk(tape, answer, value, is_goal)
    return Outcome(verdict, words, answer=answer, value=value, ending=ending)


def _judge_none(tape: Tape) -> Outcome:
    """Lost only if the states made are closed under every move, and hold no goal."""
    log = tape.log
    if log.finished_backward:
        return _judge_two_sides(tape)
    tests: list[object] = list(map(log.problem.is_goal, log.states))
    if any(tests):
        return Outcome(Verdict.UNKNOWN, "returned None, although it had made a goal state")
    if waiting := len(log.states) - len(log.finished):
        words = f"gave up with {counted(waiting, 'state')} not fully expanded: no proof"
        return Outcome(Verdict.UNKNOWN, words, ending={"key": "gave_up", "states": waiting})
    everything = counted(len(log.states), "state")
    words = f"proved that there is no goal, by expanding all {everything}"
    ending: dict[str, Any] | None = {"key": "exhausted", "states": len(log.states)}
    if all(test is None for test in tests):
        words, ending = f"{words} (but is_goal gave None every time: is a return missing?)", None
    return Outcome(Verdict.LOST, words, doubt=_hint_at_swap(tape), ending=ending)


def _judge_two_sides(tape: Tape) -> Outcome:
    """Lost if one side has run out of states without meeting the other's end."""
    log, problem = tape.play().log, tape.completed
    sides: tuple[set[int], set[int]] = set(), set()
    for node in range(len(log.tree.parent)):
        sides[node in log.tree.backward].add(log.tree.state[node])
    goals = {log.numbers.get(goal) for goal in problem.goals}
    if sides[0] & sides[1]:
        return Outcome(Verdict.UNKNOWN, "returned None, although its two sides had met")
    if sides[0] <= log.finished and not any(problem.is_goal(log.states[n]) for n in sides[0]):
        words = "proved that there is no goal, by running out of states"
        return Outcome(Verdict.LOST, words, ending={"key": "exhausted_forward"})
    if sides[1] <= log.finished_backward and goals <= sides[1] and problem.knows_predecessors:
        words = "proved that no goal can be reached, by searching back"
        return Outcome(Verdict.LOST, words, ending={"key": "exhausted_backward"})
    words = "gave up with states not fully expanded: no proof"
    return Outcome(Verdict.UNKNOWN, words, ending={"key": "gave_up"})

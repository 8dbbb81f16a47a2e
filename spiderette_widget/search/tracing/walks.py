"""Judging a local search, whose answer is a state."""

from collections import defaultdict
from contextlib import suppress
from typing import Any

from ...errors import brief
from ...render.pages import number
from ...wording import counted
from .tapes import Event, Tape


def observed_walk(tape: Tape, answer: Any) -> list[Event]:
    """The events of a search that noted none, if its expansions go from neighbour to neighbour.

    A state that no expansion made is a new start. Any other search gives no events.
    """
    log, problem = tape.log, tape.completed
    last = None
    with suppress(TypeError):
        last = log.numbers.get(answer)
    if last is None or not (problem.has_value or tape.observer.heuristic_was_read):
        return []
    observer, tree = tape.play(), log.tree
    neighbours = defaultdict(set)
    for parent, state in zip(tree.parent, tree.state, strict=False):
        if parent >= 0:
            neighbours[tree.state[parent]].add(state)
    held = [tree.state[node] for node in tree.order]
    if not held or (last != held[-1] and last in neighbours[held[-1]] and last not in held):
        held.append(last)
    events: list[Event] = []
    for step, state in enumerate(held):
        if step and state == held[step - 1]:
            event = "stay"
        elif step and state in neighbours[held[step - 1]] and step not in observer.unmade:
            event = "accept"
        elif not step or step in observer.unmade:
            event = "accept" if step and state in neighbours[held[step - 1]] else "start"
        else:
            return []
        events.append((event, log.states[state], problem.value(log.states[state]), {}))
    return events


def tell_walk(tape: Tape, answer: Any, value: float, is_goal: bool) -> tuple[str, dict[str, Any]]:
    """How it ended, in words, and as a key with its details."""
    steps = len(tape.walk) - (tape.walk[0][0] in ("start", "generation"))
    restarts = sum(event[0] == "start" for event in tape.walk[1:])
    state, worth = "" if is_goal else brief(answer), number(round(value, 4))
    words = f"found {state or 'a goal'}, of value {worth}, in {counted(steps, 'step')}"
    if restarts:
        words += f", with {counted(restarts, 'restart')}"
    details = {"state": state, "value": worth, "steps": steps, "restarts": restarts}
    return words, {"key": "found", **details}

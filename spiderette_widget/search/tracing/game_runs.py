"""Running a game search within its budgets, and building its tree afterwards."""

import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from math import inf
from typing import Any

from ...errors import brief
from ...render.pages import move_text, number
from ...solver.verdicts import Stats, Verdict
from ...time_limits import OverBudget, within
from ...time_limits.faults import describe
from ...wording import counted
from ..frontiers import WATCHER
from ..game_forms import CHANCE
from ..textbooks import parameters_of
from .outcomes import Outcome, over_budget
from .records import SearchHistory
from .stories import Story
from .watched_games import WatchedDiceGame, WatchedGame


def run_game(
    algorithm: Callable[..., Any], game: Any, max_states: int, seconds: float
) -> tuple[Outcome, str | None, Callable[[], tuple[SearchHistory, Stats]]]:
    """How it ended, the budget that ran out, and a function that builds the record."""
    names = [p.name for p in parameters_of(algorithm).values() if p.default is p.empty]
    takes_state = "state" in names[:2] and len(names) > 1
    has_dice = takes_state and hasattr(game.original, "outcome")
    watched = (WatchedDiceGame if has_dice else WatchedGame)(game, max_states)
    given = [watched.initial if name == "state" else watched for name in names[:2]]
    began, watching, stopped_by = time.perf_counter(), WATCHER.set(watched), None
    try:
        answer = within(seconds, lambda: algorithm(*(given if takes_state else [watched])))
        if watched._is_full:
            raise OverBudget
        outcome = _judge(watched, game, answer)
    except OverBudget:
        stopped_by = "states" if watched._is_full else "seconds"
        outcome = over_budget(stopped_by, max_states, max_states, seconds)
    except (Exception, SystemExit) as error:
        outcome = Outcome(Verdict.UNKNOWN, describe(error), None, True, error)
    finally:
        WATCHER.reset(watching)
    elapsed, ended = time.perf_counter() - began, not stopped_by and outcome.exception is None
    outcome = outcome._replace(kind="game")
    return outcome, stopped_by, lambda: _record(watched, outcome, ended, elapsed)


def _judge(watched: WatchedGame, game: Any, answer: Any) -> Outcome:
    if game.is_terminal(game.initial):
        words = "had no move to choose, since the game is over"
        return Outcome(Verdict.UNKNOWN, words, ending={"key": "game_over"})
    if answer not in (moves := list(game.actions(game.initial))):
        words = f"gave a wrong answer: {brief(answer)} is not one of the moves {brief(moves, 80)}"
        return Outcome(Verdict.UNKNOWN, words, faulty=True)
    words, last = f"chose the move {move_text(answer)}", watched._tape[-1:]
    ending: dict[str, Any] = {"key": "chose", "move": move_text(answer)}
    if rollouts := sum(entry[0] == "rollout" for entry in watched._tape):
        ending["rollouts"] = rollouts
        words += f" after {counted(rollouts, 'rollout')}"
    elif last and last[0][:2] == ("back_up", 0) and last[0][2] is not None:
        ending["value"] = number(round(last[0][2], 4))
        words += f", with a value of {ending['value']}"
    return Outcome(Verdict.UNKNOWN, words, answer=answer, ending=ending)


def _record(
    watched: WatchedGame, outcome: Outcome, ended: bool, seconds: float
) -> tuple[SearchHistory, Stats]:
    """A step makes a node or backs a value up. With rollouts, it is one whole iteration."""
    story, tape = Story(watched.initial), watched._tape
    is_sampled = any(entry[0] == "rollout" for entry in tape)
    children: dict[int, dict[str, int]] = defaultdict(dict)
    offered: dict[int, tuple[Any, ...]] = {}
    nodes, order, is_open = {0: 0}, story.order, False
    for event, made, *rest in tape:
        if event == "made":
            parent, move = nodes[rest[0]], rest[1]
            if (node := children[parent].get(name := repr(move))) is None:
                node = story.add(parent, move, watched._states[made], len(order) + 1)
            nodes[made] = children[parent][name] = node
            if not is_sampled:
                order.append(node)
        elif event == "actions":
            offered[nodes[made]] = rest[0]
        else:
            node = nodes[made]
            is_new = order[-1:] != [node] if not is_sampled else event == "rollout" or not is_open
            if is_new:
                order.append(node)
            is_open = True
            story.note(node, event, *rest)
    if max(story.made) > len(order):
        order.append(len(story.made) - 1)
    for node, state in enumerate(story.states):
        with suppress(Exception):
            _cast(story, watched, node, state)
    if not is_sampled:
        _prune(story, children, offered, ended)
    chosen = children[0].get(repr(outcome.answer)) if ended and not outcome.faulty else None
    record = story.history("game", () if chosen is None else (0, chosen))
    return record, Stats(int(record.states_made[-1]), len(offered), 0, 0, max(story.depth), seconds)


def _cast(story: Story, watched: WatchedGame, node: int, state: Any) -> None:
    game, parent = watched._game, story.parent[node]
    if story.roles.get(parent) == CHANCE:
        odds = game.probability(story.states[parent], story.moves[node])
        story.probabilities[node] = float(odds)
    if game.is_terminal(state):
        story.roles[node] = "leaf"
    elif (mover := game.to_move(state)) == CHANCE:
        story.roles[node] = CHANCE
    elif isinstance(watched, WatchedDiceGame) and story.depth[node] % 2:
        story.roles[node] = "roll"
    else:
        story.roles[node] = "max" if mover == watched._player else "min"


def _prune(
    story: Story, children: dict[int, dict[str, int]], offered: dict[int, Any], ended: bool
) -> None:
    """Add the moves never tried as their node is left, and mark the values that are only bounds."""
    size, steps = len(story.parent), len(story.order)
    left = story.made.copy()
    for step, node in enumerate(story.order, 1):
        left[node] = step
    latest = {note.node: index for index, note in enumerate(story.notes)}
    spans: dict[int, tuple[float, float]] = {}
    for node in reversed(range(size)):
        tried, role = children.get(node, {}), story.roles.get(node)
        left[node] = max([left[node], *(left[child] for child in tried.values())])
        below = [spans[child] for child in tried.values()]
        for move in offered.get(node, ()) if tried and (ended or left[node] < steps) else ():
            if repr(move) not in tried:
                story.unvisited.append(story.add(node, move, story.states[node], left[node]))
                below.append((-inf, inf))
        note = story.notes[latest[node]] if node in latest else None
        if below and role in ("max", "min"):
            best = max if role == "max" else min
            low, high = spans[node] = best(low for low, _ in below), best(high for _, high in below)
        else:
            low, high = spans[node] = (note.value, note.value) if note else (-inf, inf)
        if note and low < high and (low, high) != (-inf, inf):
            bound = "≥" if note.value <= low else "≤" if note.value >= high else "≈"
            story.notes[latest[node]] = note._replace(bound=bound)

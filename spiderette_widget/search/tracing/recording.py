"""Turns the log of a finished search into its record and its statistics."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...solver.verdicts import Sample, Stats
from .logs import Log
from .meetings import joined
from .passes import passes_of
from .records import NEVER, SearchHistory
from .returned_lines import Step
from .trees import Link, Tree
from .watchers import Observer, priority_numbers, tie_ranks

Ints = NDArray[np.int32]

_SAMPLES = 400


def _ints(values: Iterable[int]) -> Ints:
    return np.fromiter(values, np.int32)


def make_record(observer: Observer, answer: Sequence[Step] | None) -> SearchHistory:
    log = observer.log
    log.tree.drop_unfinished_row()
    states, line = _numbered(log, answer or ())
    tree = log.tree
    both = None if answer is None else joined(tree, line)
    if observer.kind == "inferred" and not both:
        tree.follow(line)
    searched = len(tree.parent)
    solution, meeting = both or (() if answer is None else _solution(tree, line), ())

    size, steps = len(tree.parent), len(tree.order)
    parent, move, state, depth, made = (
        np.array(column, np.int32)
        for column in (tree.parent, tree.move, tree.state, tree.depth, tree.made)
    )
    order, roots = np.array(tree.order, np.int32), _ints(tree.roots)
    estimates = log.estimates[: len(log.states)] + [np.nan] * (len(states) - len(log.states))
    g, h = np.array(tree.g), np.array(estimates, np.float64)[state]
    backward = np.zeros(size, bool)
    backward[_ints(tree.backward)] = True
    h[backward] = np.nan  # The heuristic looks the other way.
    pass_index = (np.searchsorted(roots, np.arange(size), "right") - 1).astype(np.int32)
    # A later root appears with its first expansion, so the step before shows a whole pass.
    made[roots[1:]] = np.minimum(made[roots[1:]] + 1, steps)
    made = np.maximum.accumulate(made)
    expanded = np.full(size, NEVER, np.int32)
    expanded[order] = np.arange(1, steps + 1)

    key = (2 * pass_index.astype(np.int64) + backward) * len(states) + state
    _, firsts, group = np.unique(key, return_index=True, return_inverse=True)
    first = firsts[group].astype(np.int32)
    is_first = first == np.arange(size)

    if observer.kind == "inferred" and any(n.event in ("forget", "skip") for n in observer.notes):
        closed = _noted_closing(observer, parent, expanded)
    elif observer.kind == "inferred":
        closed = _inferred_closing(made, expanded, first)
        if solution and (goal := solution[-1]) < searched and closed[first[goal]] == NEVER:
            closed[first[goal]], closed[goal] = made[goal], NEVER  # It waited as the answer has it.
    else:
        closed = _observed_closing(observer, made, expanded, solution)
    pass_ends = np.append(made[roots[1:]], NEVER).astype(np.int32)
    closed = np.maximum(made, np.minimum(closed, pass_ends[pass_index]))
    closed[searched:] = made[searched:]
    state_expanded = np.bincount(first[order], minlength=size) > 0
    dropped = is_first & ~state_expanded & (closed < NEVER)
    if solution:  # What the last expansion made was not given up: the search just ended.
        dropped &= made < steps
        dropped[list(solution)] = False
        dropped[first[solution[-1]]] &= observer.kind != "inferred"

    priority, tie = np.full(size, np.nan), np.zeros(size)
    if observer.kind == "priority" and observer.queued:
        numbers = np.array([priority_numbers(value) for value in observer.queued.values()])
        priority[_ints(observer.queued)], tie[_ints(observer.queued)] = numbers.T
        if (ranks := tie_ranks(list(observer.queued.values()))) is not None:
            tie[_ints(observer.queued)] = ranks
    elif observer.kind != "inferred":
        arrivals = np.arange(len(observer.queued))
        tie[_ints(observer.queued)] = arrivals if observer.kind == "queue" else -arrivals

    is_new = np.zeros(size, bool)
    is_new[np.unique(state, return_index=True)[1]] = True
    seen = np.cumsum(is_new)
    repeats = ~(is_first if tree.backward else is_new) & (parent >= 0)
    repeats[tree.copies] = False
    newest = _last_nodes(made[:searched], np.arange(steps + 1))
    guessed = np.zeros(size, bool)
    guessed[_ints(tree.guessed)] = True
    inferred = _inherited(guessed, parent)
    inferred[list(solution)] = False
    variants = {tree.order[index]: each for index, each in log.variants.items() if index < steps}
    if not meeting:
        variants |= {n: s.state for n, s in zip(solution[1:], answer or (), strict=True)}

    changes = np.bincount(made, minlength=steps + 1)
    changes -= np.bincount(closed[closed < NEVER], minlength=steps + 1)
    record = SearchHistory(
        parent=parent,
        move=move,
        state=state,
        g=g,
        h=h,
        depth=depth,
        pass_index=pass_index,
        made=made,
        expanded=expanded,
        closed=closed,
        duplicate_of=np.where(is_first, np.int32(-1), first),
        dropped=dropped,
        guessed=guessed,
        inferred=inferred,
        priority=priority,
        tie=tie,
        order=order,
        frontier_size=np.cumsum(changes).astype(np.int32),
        states_made=seen[newest].astype(np.int32),
        duplicates=np.cumsum(repeats)[newest].astype(np.int32),
        best_h=np.fmin.accumulate(h)[newest],
        passes=(),
        solution=solution,
        added=size - searched,
        frontier=observer.kind,
        informed=observer.heuristic_was_read,
        states=states,
        moves=log.moves,
        variants=variants,
        backward=backward,
        meeting=meeting,
        notes=observer.notes,
        scores=observer.scores,
    )
    return replace(record, passes=passes_of(record, tree.roots))


def _numbered(log: Log, answer: Sequence[Step]) -> tuple[list[Any], list[Link]]:
    """The log's states and then any others of the answer, and the answer in their numbers."""
    others: dict[Any, int] = {}
    line = []
    for move, state, cost in answer:
        number = log.numbers.get(state)
        if number is None:
            number = others.setdefault(state, len(log.states) + len(others))
        line.append(Link(log.move_number(move), number, float(cost)))
    return [*log.states, *others], line


def _solution(tree: Tree, line: Sequence[Link]) -> tuple[int, ...]:
    """The nodes of the answer. Those that the search did not make are added to the tree."""
    nodes = tree.branch(line)
    for node, link in zip(nodes[1:], line, strict=False):
        tree.move[node] = link.move  # With merged columns, it may have been renumbered.
    for link in line[len(nodes) - 1 :]:
        nodes.append(tree.add_child(nodes[-1], *link))
        tree.guessed.add(nodes[-1])
    return tuple(nodes)


def _inherited(marked: NDArray[np.bool_], parent: Ints) -> NDArray[np.bool_]:
    """The nodes that are marked or lie below one that is. Each round doubles the reach."""
    marked, above = marked.copy(), parent.copy()
    while marked.any() and (below := np.flatnonzero(above >= 0)).size:
        marked[below] |= marked[above[below]]
        above[below] = above[above[below]]
    return marked


def _last_nodes(made: Ints, steps: NDArray[Any]) -> NDArray[np.intp]:
    return np.searchsorted(made, steps, "right") - 1


def _inferred_closing(made: Ints, expanded: Ints, first: Ints) -> Ints:
    """A state waits until it is expanded. A duplicate waits only if it is expanded itself."""
    soonest = np.full(len(made), NEVER, np.int32)
    np.minimum.at(soonest, first, expanded)
    unexpanded = np.where(first == np.arange(len(made)), soonest, made)
    return np.where(expanded < NEVER, expanded, unexpanded)


def _noted_closing(observer: Observer, parent: Ints, expanded: Ints) -> Ints:
    """A node waits until it is expanded or skipped, or a node above it is forgotten."""
    closed, forgotten = expanded.tolist(), [NEVER] * len(parent)
    for note in observer.notes:
        if note.event == "skip":
            closed[note.node] = min(closed[note.node], note.step)
        elif note.event == "forget":
            forgotten[note.node] = min(
                forgotten[note.node], note.step + 1, len(observer.log.tree.order)
            )
    for node, above in enumerate(parent.tolist()):
        if above >= 0:
            closed[node] = min(closed[node], forgotten[above])
            forgotten[node] = min(forgotten[node], forgotten[above])
    return np.array(closed, np.int32)


def _observed_closing(
    observer: Observer, made: Ints, expanded: Ints, solution: tuple[int, ...]
) -> Ints:
    closed = made.copy()
    closed[_ints(observer.queued)] = NEVER
    closed[observer.log.tree.roots] = NEVER
    steps = len(observer.log.tree.order)
    closed[_ints(observer.left)] = np.minimum(_ints(observer.left.values()), steps)
    if solution and solution[-1] in observer.queued:
        closed[solution[-1]] = NEVER  # The last step shows the goal about to be taken.
    return np.where(expanded < NEVER, expanded, closed)


def make_stats(log: Log, record: SearchHistory, seconds: float) -> Stats:
    counts = (record.duplicate_of < 0) | (record.expanded < NEVER)
    counts[list(record.solution)] = True
    inferred = ("peak_frontier",) * (record.frontier == "inferred")
    inferred += ("depth", "branching_factor") * bool(record.inferred[counts].any())
    depth = np.maximum.accumulate(np.where(counts, record.depth, 0))
    steps = np.unique(np.linspace(0, record.steps, _SAMPLES).round().astype(int))
    course = tuple(
        Sample(
            seconds=log.times[step] if step < record.steps else seconds,
            states=int(record.states_made[step]),
            expansions=step,
            duplicates=int(record.duplicates[step]),
            frontier=int(record.frontier_size[step]),
            depth=int(depth[node]),
            best=float(record.best_h[step]),
        )
        for step, node in zip(steps.tolist(), _last_nodes(record.made, steps), strict=True)
    )
    last = course[-1]
    peak = int(record.frontier_size.max())
    work = last.states, last.expansions, last.duplicates
    return Stats(*work, peak, last.depth, seconds, course, inferred=inferred)

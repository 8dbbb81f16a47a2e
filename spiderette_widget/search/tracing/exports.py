"""The tree of a trace, for networkx."""

from typing import TYPE_CHECKING

import networkx as nx

from .records import NEVER

if TYPE_CHECKING:
    from .traces import Trace


def to_networkx(run: "Trace") -> "nx.DiGraph[int]":
    record = run.record
    meaning, f = record.evaluation()
    graph: nx.DiGraph[int] = nx.DiGraph(name=run.name, frontier=record.frontier, f=meaning)
    solution, searched = set(record.solution), len(record.parent) - record.added
    for node, parent in enumerate(record.parent.tolist()):
        order, made = int(record.expanded[node]), int(record.made[node])
        is_kept = order != NEVER or node in solution or record.closed[node] > made
        steps = {"order": order} if order != NEVER else {}
        graph.add_node(
            node,
            state=record.state_of(node),
            **steps | ({"made": made} if node < searched else {}),
            g=float(record.g[node]),
            h=float(record.h[node]),
            f=float(f[node]),
            depth=int(record.depth[node]),
            duplicate=bool(record.duplicate_of[node] >= 0 and not is_kept),
            solution=node in solution,
            inferred=bool(record.inferred[node]),
        )
        if parent >= 0:
            move, guessed = record.moves[record.move[node]], bool(record.guessed[node])
            cost = float(record.g[node] - record.g[parent])
            graph.add_edge(parent, node, move=move, cost=cost, inferred=guessed)
    return graph

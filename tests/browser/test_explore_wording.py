"""Explore words Python's data itself, and must agree with what Python prints."""

import json
import subprocess
from functools import partial
from pathlib import Path

import spiderette_widget as sp
from spiderette_widget import search
from spiderette_widget.game.events import describe
from spiderette_widget.widgets.explore.states import picture_after
from spiderette_widget.widgets.explore.subjects import Solved, Traced

SCRIPT = """
import { readFileSync } from "node:fs";
const { say } = await import("./js/explore/captions.js");
console.log(JSON.stringify(JSON.parse(readFileSync(0)).map(say)));
"""


def worded(captions):
    command, root = ["node", "--input-type=module", "-e", SCRIPT], Path(__file__).parents[2]
    data = json.dumps(captions, allow_nan=False).encode()
    return json.loads(subprocess.check_output(command, input=data, cwd=root))


def test_every_ending_of_a_trace_reads_as_its_summary():
    roads, tree = search.random_graph(1), search.GameTree([[3, 12], [2, 4]])
    apart = search.GraphProblem({"S": ["A"], "B": ["G"]}, "S", "G")
    walled = search.GraphProblem({"S": ["A"], "A": ["B"], "B": ["C"], "G": []}, "S", "G")
    runs = [
        search.trace(search.astar, roads),
        search.trace(search.astar, search.GridProblem("S.G")),
        search.trace(search.astar, roads, max_states=2),
        search.trace(search.astar, roads, max_nodes=2),
        search.trace(search.astar, apart),
        search.trace(search.bidirectional, apart),
        search.trace(search.bidirectional, walled),
        search.trace(partial(search.depth_limited, limit=1), walled),
        search.trace(search.hill_climbing, search.QueensProblem(3)),
        search.trace(partial(search.hill_climbing, restarts=20), search.QueensProblem(6)),
        search.trace(search.minimax, tree),
        search.trace(partial(search.mcts, rollouts=5), tree),
        search.trace(search.minimax, search.TicTacToe("XXX OO. ...")),
    ]
    faulty = search.trace(lambda problem: 1 / 0, roads)
    endings = [Traced(run).data["outcome"]["ending"] for run in [*runs, faulty]]
    assert [each["key"] == "diagnosis" for each in endings] == [False] * len(runs) + [True]
    assert worded(endings) == [run.summary for run in [*runs, faulty]]


def test_the_solvers_findings_and_its_moves_read_as_in_python():
    game = sp.Game(deal=42, suits=1, relaxed=True)
    game.play("deal")
    won = sp.solve(sp.deal(42, suits=1))
    results = [won, sp.solve(game), sp.solve(sp.Game(deal=1, variant="spider"), max_states=1)]
    subjects = [*map(Solved.of, results), Solved(won.start, won.stats)]
    captions = [subject.data["outcome"]["ending"] for subject in subjects]
    expected, position = [subject.caption for subject in subjects], won.start
    for move in won.moves:
        captions.append(picture_after(position, move, won.start)["caption"])
        expected.append(describe(position, move).words)
        position = position.after(move)
    assert worded(captions) == expected

"""Tie rules, the table of steps, the map, and a variant for each student."""

import pickle
import re
from functools import partial
from math import dist, inf

import networkx as nx
import pytest
from matplotlib.figure import Figure

import spiderette_widget as sp
from spiderette_widget import search
from spiderette_widget.search.grading import students

ROADS = {"S": {"A": 1, "B": 4}, "A": {"B": 2, "G": 9}, "B": {"G": 3}}
PROBLEM = search.GraphProblem(ROADS, "S", "G", heuristic={"S": 5, "A": 4, "B": 3})
STAR = {"S": {"b": 1, "C": 1, "A10": 1, "A2": 1}, "G": {}}
FIVE = search.breadth_first, search.depth_first, search.uniform_cost, search.greedy, search.astar


def texts(figure):
    return [text.get_text() for text in figure.axes[0].texts]


@pytest.mark.parametrize("algorithm", [*FIVE, search.depth_limited])
@pytest.mark.parametrize(
    ("ties", "order"),
    [("first", "b C A10 A2"), ("last", "A2 A10 C b"), ("alphabetical", "A2 A10 b C")],
)
def test_a_tie_rule_orders_the_expansions_and_the_frontier(algorithm, ties, order):
    run = search.trace(partial(algorithm, ties=ties), search.GraphProblem(STAR, "S", "G"))
    assert list(run.expanded[1:]) == order.split()
    assert [each.split()[0] for each in run.to_table().frontier[1].split(", ")] == order.split()


def test_only_astar_breaks_ties_by_h():
    problem = search.GraphProblem(
        {"S": {"A": 1, "B": 2}, "G": {}}, "S", "G", heuristic={"S": 0, "A": 2, "B": 1}
    )
    assert search.trace(search.astar, problem).expanded == tuple("SBA")
    assert search.trace(partial(search.astar, ties="alphabetical"), problem).expanded == tuple(
        "SAB"
    )
    with pytest.raises(sp.OptionError, match="alphabetical"):
        search.greedy(problem, ties="h")


def test_the_table_is_the_one_worked_by_hand():
    table = search.trace(search.astar, PROBLEM).to_table()
    assert table.to_numpy().tolist() == [
        ["S", "A (g=1 h=4 f=5), B (g=4 h=3 f=7)", "S"],
        ["A", "B (g=3 h=3 f=6), [B (g=4 h=3 f=7)], G (g=10 h=0 f=10)", "S, A"],
        ["B", "G (g=6 h=0 f=6), [B (g=4 h=3 f=7)], [G (g=10 h=0 f=10)]", "S, A, B"],
    ]
    assert table.frontier[3] in table._repr_html_()
    assert pickle.loads(pickle.dumps(table)).equals(table)


def test_names_stay_text_in_markdown_and_latex():
    table = search.trace(
        search.astar, search.GraphProblem({"a|b_&": ["G"]}, "a|b_&", "G")
    ).to_table()
    assert r"a\|b\_&" in table.to_markdown()
    assert r"a|b\_\&" in table.to_latex()


def test_a_table_tells_passes_apart_and_refuses_a_long_run():
    table = search.trace(search.ida_star, PROBLEM).to_table()
    assert table.explored.tolist() == ["S", "S, A", "S", "S, A", "S, A, B"]
    assert table["pass"].unique().tolist() == ["f ≤ 5", "f ≤ 6"]
    run = search.trace(search.breadth_first, search.GridProblem("S" + "." * 600 + "G"))
    with pytest.raises(sp.OptionError, match="steps=20"):
        run.to_table()
    assert len(run.to_table(steps=3)) == 3


def test_a_blank_map_gives_nothing_away_and_a_step_moves_nothing():
    run = search.trace(search.astar, PROBLEM)
    blank, second, last = run.plot_map(), run.plot_map(2), run.plot_map(-1)
    assert texts(blank) == texts(search.trace(search.depth_first, PROBLEM).plot_map())
    assert "g=" not in "".join(texts(blank)) + blank.axes[0].get_title()
    assert {"h=3\ng=3", "goal\nh=0\ng=10"} <= set(texts(second))
    assert "goal\nh=0\ng=6" in texts(last)
    frames = [(*f.get_size_inches(), *f.axes[0].viewLim.bounds) for f in (blank, second, last)]
    assert len(set(frames)) == 1
    with pytest.raises(sp.OptionError, match="step"):
        run.plot_map(4)


def test_every_figure_draws_in_the_axes_that_it_is_given():
    run = search.trace(search.astar, PROBLEM)
    draws = [
        run.plot,
        run.plot_tree,
        run.plot_map,
        search.trace(search.astar, search.GridProblem("S2#\n..G")).plot_map,
        search.trace(search.minimax, search.GameTree([[1, 2], [3]])).plot,
        search.compare(FIVE[:2], PROBLEM).plot,
        search.check_heuristic(PROBLEM.heuristic, PROBLEM).plot,
    ]
    figure = Figure()
    for draw, ax in zip(draws, figure.subplots(len(draws)), strict=True):
        assert draw(ax=ax) is figure
        assert ax.texts
    assert len(figure.axes) == len(draws)
    with pytest.raises(TypeError, match="one matplotlib Axes"):
        run.plot_map(ax=figure)


@pytest.mark.parametrize("seed", [0, 1, 2, "ada", "Юля"])
def test_a_random_graph_has_no_ties_and_tells_the_algorithms_apart(seed):
    graph = search.random_graph(seed)
    runs = [search.trace(algorithm, graph) for algorithm in FIVE]
    assert len({run.expanded for run in runs}) == 5
    assert [run.cost == search.true_costs(graph)["S"] for run in runs] == [0, 0, 1, 0, 1]
    assert len(runs[-1].expanded) == 5
    assert search.check_heuristic(graph.heuristic, graph).consistent
    for algorithm, run in zip(FIVE[2:], runs[2:], strict=True):
        assert search.trace(partial(algorithm, ties="last"), graph).expanded == run.expanded


def test_a_seed_keeps_its_graph():
    assert search.random_graph("ada").successors("S") == [("C", "C", 13), ("H", "H", 2)]


def test_marking_overrules_the_name_that_was_typed(monkeypatch, capsys, tmp_path):
    assert search.student(" Ada ") == "ada"
    monkeypatch.setenv("NBGRADER_EXECUTION", "autograde")
    with pytest.raises(sp.OptionError, match="whose notebook"):
        search.student("ada")
    monkeypatch.setattr(students, "_FOLDER_AT_IMPORT", tmp_path / "autograded" / "Bob" / "week1")
    assert search.student("ada") == "bob"
    assert "marked on the variant of 'bob'" in capsys.readouterr().out


def test_a_map_gives_both_costs_of_a_town_where_two_sides_meet():
    roads = search.GraphProblem({"S": {"M": 5}, "M": {"G": 3}}, "S", "G")
    texts = search.trace(search.bidirectional, roads).plot_map(-1).axes[0].texts
    assert "g=5\ng=3 back" in [text.get_text() for text in texts]


def spots(figure, words):
    return [text.get_position() for text in figure.axes[0].texts if text.get_text() == words]


def test_a_road_on_a_map_bends_round_a_town_that_lies_in_its_way():
    row = nx.Graph(
        [("A", "B", {"weight": 2}), ("B", "C", {"weight": 3}), ("A", "C", {"weight": 4})]
    )
    nx.set_node_attributes(row, {"A": (0, 0), "B": (1, 0), "C": (2, 0)}, "pos")
    figure = search.trace(search.uniform_cost, search.GraphProblem(row, "A", "C")).plot_map(-1)
    [town], [cost] = spots(figure, "B"), spots(figure, "4")
    [taken] = [each for each in figure.axes[0].patches if each.get_linewidth() > 2]
    assert min(dist(town, point) for point in taken.get_path().vertices[:-1]) > 0.3
    assert dist(town, cost) > 0.3


def test_costs_on_a_map_keep_apart_where_roads_cross_and_a_loop_has_its_own():
    roads = {"S": {"G": 2, "S": 9}, "A": {"B": 3}}
    graph = nx.DiGraph([(a, b, {"weight": n}) for a in roads for b, n in roads[a].items()])
    nx.set_node_attributes(graph, {"S": (0, 0), "G": (1, 1), "A": (0, 1), "B": (1, 0)}, "pos")
    figure = search.trace(search.uniform_cost, search.GraphProblem(graph, "S", "G")).plot_map()
    assert dist(*spots(figure, "2"), *spots(figure, "3")) > 0.3
    assert dist(*spots(figure, "9"), *spots(figure, "S")) < 0.6


def test_a_table_of_rbfs_has_the_values_that_it_backs_up():
    roads = {"S": {"A": 1, "B": 2}, "A": {"C": 3}, "B": {"D": 5}, "C": {"G": 1}}
    run = search.trace(search.rbfs, search.GraphProblem(roads, "S", "G"))
    assert [re.findall(r"(\w) \(.*?f=(\d)", row) for row in run.to_table().frontier] == [
        [("A", "1"), ("B", "2")],
        [("B", "2"), ("C", "4")],
        [("A", "4"), ("D", "7")],
        [("C", "4"), ("B", "7")],
        [("G", "5"), ("B", "7")],
    ]
    assert any("f 1 → 4" in text for text in texts(run.plot_tree(step=3)))


def test_a_table_rounds_a_long_cost():
    run = search.trace(search.astar, search.GridProblem("S.#\n..G", diagonal=True))
    assert run.to_table().frontier[1].startswith("(1, 1) (g=1.414 h=1 f=2.414)")


def test_alpha_and_beta_have_met_in_a_node_that_prunes():
    record = search.trace(search.minimax, search.GameTree([[3, 12, 8], [2, 4, 6]])).record
    windows = [tuple(note.figures.values()) for note in record.notes if note.event == "back_up"]
    assert windows == [(-inf, 3), (3, 2), (3, inf)]

from math import sqrt
from types import SimpleNamespace

import networkx as nx
import pytest

import spiderette_widget as sp
from spiderette_widget import search
from spiderette_widget.search import GraphProblem, GridProblem

EDGES = [("s", "a", 1), ("a", "g", 2), ("s", "g", 5)]


@pytest.mark.parametrize("kind", [nx.Graph, nx.DiGraph, nx.MultiGraph, nx.MultiDiGraph])
def test_a_cheapest_line_costs_what_networkx_says(kind):
    for seed in range(10):
        graph = kind(nx.gnm_random_graph(12, 30, seed=seed, directed=True))
        for number, (_, _, edge) in enumerate(graph.edges(data=True)):
            edge["km"] = number * 7 % 11
        run = search.trace(search.uniform_cost, GraphProblem(graph, 0, 11, weight="km"))
        assert run.cost == nx.single_source_dijkstra_path_length(graph, 0, weight="km").get(11)


@pytest.mark.parametrize(
    "graph",
    [
        {"s": {"a": 1, "g": 5}, "a": {"g": 2}},
        {"s": {"a": {"weight": 1}, "g": {"weight": 5}}, "a": {"g": {"weight": 2}}},
        {"s": [("a", 1), ("g", 5)], "a": [("g", 2)]},
        SimpleNamespace(graph_dict={"s": {"a": 1, "g": 5}, "a": {"g": 2}}),
    ],
)
def test_a_graph_is_read_as_people_write_it(graph):
    assert search.uniform_cost(GraphProblem(graph, "s", "g")) == ["a", "g"]
    assert search.uniform_cost(GraphProblem(graph, "s", "g", weight=None)) == ["g"]
    assert search.uniform_cost(GraphProblem(graph, "s", ["g", "a"])) == ["a"]
    assert search.uniform_cost(GraphProblem(graph, "g", "s")) is None


def test_nodes_may_be_pairs():
    graph = nx.grid_2d_graph(3, 3)
    for form in graph, nx.to_dict_of_lists(graph):
        assert len(search.astar(GraphProblem(form, (0, 0), (2, 2)))) == 4


@pytest.mark.parametrize(
    ("change", "error", "words"),
    [
        ({"start": "arad"}, sp.OptionError, "did you mean 'Arad'"),
        ({"goal": "Paris"}, sp.OptionError, "the goal 'Paris' is no node"),
        ({"graph": EDGES}, TypeError, "networkx graph or a dict of dicts"),
        ({"graph": {"Arad": {"Sibiu": "far"}}}, TypeError, "must cost a number"),
        ({"graph": {"Arad": {"Sibiu": -1}}}, sp.OptionError, "from 'Arad' to 'Sibiu'"),
        ({"weight": "length"}, sp.OptionError, "They have: 'km'"),
        ({"weight": "weight"}, sp.OptionError, "They have: 'km'"),
        ({"heuristic": {"Sibiu": 0}}, sp.OptionError, "no estimate for 'Arad'"),
    ],
)
def test_a_slip_in_a_graph_is_named(change, error, words):
    given = {"graph": {"Arad": {"Sibiu": {"km": 1}}}, "start": "Arad", "goal": "Sibiu"}
    with pytest.raises(error, match=words):
        GraphProblem(**given | {"weight": "km"} | change)


@pytest.mark.parametrize(
    "text", ["\n    S.#\n    ..G\n  ", "\ufeffS.#\r\n..G\r\n", "S . #\n. . G", "s.#\n..g"]
)
def test_a_map_is_read_as_people_type_it(text):
    assert repr(GridProblem(text)) == "GridProblem('S.#\\n..G')"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "one S for the start, not 0"),
        ("SSG", "not 2"),
        ("S..", "needs a G"),
        ("S.G\n..", "row 2 of the map is 2 wide"),
        ("S.G\n.x.", "row 2 of the map has 'x'"),
        ("#.###\n#S G#", "row 2 of the map has ' '"),
    ],
)
def test_a_slip_in_a_map_is_named(text, words):
    with pytest.raises(sp.NotationError, match=words):
        GridProblem(text)


@pytest.mark.parametrize(
    ("graph", "start", "goal", "cost"),
    [
        ({(0, 0): [((0, 1), 2)], (0, 1): []}, (0, 0), (0, 1), 2),
        ({(0, 0): [((0, 1), 2)]}, (0, 0), (0, 1), 2),
        ({(0, 0): [(3, (0, 1))]}, (0, 0), (0, 1), 3),
        ({(0, 0): [(0, 2)]}, (0, 0), (0, 2), 1),
        ({"s": [("g", 1), ("g", 9)]}, "s", "g", 1),
        ({"s": [("g", 2)], "g": None}, "s", "g", 2),
        ({"s": [(4, "g")]}, "s", "g", 4),
        ({"s": ["a", ("g", 4)], "a": ["g"]}, "s", "g", 2),
        ({1: [(2, 1), (3, 1)], 2: [(4, 1)]}, 1, 4, 2),
    ],
)
def test_lists_of_neighbours_are_read_as_they_are_meant(graph, start, goal, cost):
    assert search.trace(search.astar, GraphProblem(graph, start, goal)).cost == cost


@pytest.mark.parametrize("graph", [{1: [(5, 2)], 2: []}, {1: [(5, 2)]}])
def test_a_cost_before_a_numbered_neighbour_is_refused(graph):
    with pytest.raises(sp.OptionError, match="swapped"):
        GraphProblem(graph, 1, 2)


@pytest.mark.parametrize("kind", [nx.Graph, nx.MultiDiGraph])
def test_a_networkx_graph_may_have_text_for_lengths_and_functions_for_costs(kind):
    graph = kind()
    graph.add_weighted_edges_from(
        [("s", "g", "10.0"), ("s", "a", "1.5"), ("a", "g", "1.5")], "length"
    )
    assert search.trace(search.astar, GraphProblem(graph, "s", "g", weight="length")).cost == 3
    with pytest.raises(sp.OptionError, match="They have: 'length'"):
        GraphProblem(graph, "s", "g")

    def weight(source, target, edge):
        return None if {source, target} == {"s", "g"} else 4

    def h(node, target):
        return 4 * (node != target)

    problem = GraphProblem(graph, "s", "g", weight=weight, heuristic=h)
    assert search.trace(search.astar, problem).cost == 8
    assert [problem.heuristic(node) for node in "sg"] == [4, 0]
    assert search.check_heuristic(h, problem).admissible


@pytest.mark.parametrize(
    ("text", "ends"),
    [
        ("#####\nS  G#\n#####", {}),
        ("\n    #####\n    S  G#\n    #####\n", {}),
        ("#####\r\nA  B#\r\n#####\r\n", {}),
        ("%%%%%\nP G.%\n%%%%%\n", {}),
        (
            "type octile\nheight 3\nwidth 5\nmap\n@@@@@\n.SG.T\nWWOO@\n",
            {"start": (1, 0), "goal": (1, 3)},
        ),
    ],
)
def test_a_maze_is_read_as_other_programs_save_it(text, ends):
    assert str(GridProblem(text, **ends)) == "#####\nS..G#\n#####"


def test_a_start_in_a_wall_is_refused():
    with pytest.raises(sp.OptionError, match="must be an open"):
        GridProblem("S#G", start=(0, 1))


def test_a_diagonal_step_cuts_no_corner():
    assert search.trace(search.astar, GridProblem("S.\n.G", diagonal=True)).cost == sqrt(2)
    assert search.astar(GridProblem("S#\n.G", diagonal=True)) == ["down", "right"]


@pytest.mark.parametrize("diagonal", [False, True])
def test_the_heuristic_of_a_map_is_consistent(diagonal):
    grid = GridProblem("S....G\n.##...\n...#..\nG.....", diagonal=diagonal)
    report = search.check_heuristic(grid.heuristic, grid)
    assert (report.consistent, report.exhaustive, grid.heuristic(grid.start)) == (True, True, 3)


def test_a_walled_maze_may_leave_its_open_cells_blank():
    maze = search.GridProblem("  #####\n  #S#G#\n  #   #\n  #####")
    assert search.astar(maze) == ["down", "right", "right", "up"]
    with pytest.raises(sp.NotationError, match="row 1 of the map has ' '"):
        search.GridProblem("S ##\n  G#")

from types import SimpleNamespace

import networkx as nx
import numpy as np
import pytest

import spiderette_widget as sp
from spiderette_widget import search
from tests.search.stand_ins import ROADS, ThirdEdition
from tests.search.toys import detour, romania


def data_of(problem):
    return sp.Explore(search.trace(search.astar, problem, max_states=50))._data


def column(packed, name):
    return np.frombuffer(packed[name]["bytes"], packed[name]["type"]).tolist()


def test_the_solution_lies_on_the_map_where_it_went():
    data = data_of(romania())
    graph, places = data["map"], column(data["map"]["nodes"], "place")
    towns = [graph["names"][places[node]] for node in data["solution"]]
    assert towns == ["Arad", "Sibiu", "Rimnicu", "Pitesti", "Bucharest"]
    assert (len(graph["edges"]), any(one_way for *_, one_way in graph["edges"])) == (23, False)
    assert graph == data_of(romania())["map"]


def test_a_graph_keeps_its_own_places_with_north_up():
    graph = nx.DiGraph([("s", "g")])
    nx.set_node_attributes(graph, {"s": (5, 1), "g": (7, 4)}, "pos")
    drawn = data_of(search.GraphProblem(graph, "s", "g"))["map"]
    assert [column(drawn["places"], axis) for axis in "xy"] == [[0, 2], [3, 0]]
    assert drawn["edges"] == [[0, 1, "1", True]]


@pytest.mark.parametrize(
    "graph", [{0: {}}, {0: {0: 1}, 1: {}}, nx.star_graph(9), nx.empty_graph(5)]
)
def test_no_two_nodes_are_laid_out_in_one_place(graph):
    places = data_of(search.GraphProblem(graph, 0, 0))["map"]["places"]
    points = np.round([column(places, axis) for axis in "xy"], 2).T
    assert np.isfinite(points).all()
    assert len(np.unique(points, axis=0)) == len(graph)


def test_which_problems_have_a_map():
    theirs = ThirdEdition()
    theirs.graph, theirs.goal = SimpleNamespace(graph_dict=ROADS), "Bucharest"
    assert len(data_of(theirs)["map"]["names"]) == 20
    assert "map" not in data_of(detour())
    large = data_of(search.GraphProblem(nx.path_graph(401), 0, 9))
    assert ("map" in large, large["notes"]) == (False, [{"key": "large_graph", "count": 400}])


def test_a_loose_part_leaves_the_rest_of_a_graph_most_of_the_room():
    graph = nx.relabel_nodes(nx.petersen_graph(), str)
    graph.add_edge("x", "y")
    graph.add_node("z")
    widget = sp.Explore(search.trace(search.astar, search.GraphProblem(graph, "0", "7")))
    for column in widget._data["map"]["places"].values():
        places = np.frombuffer(column["bytes"], "<f4")
        assert np.ptp(places[:10]) > 0.6 * np.ptp(places)

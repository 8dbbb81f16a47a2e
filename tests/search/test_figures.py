import random
from functools import partial
from itertools import combinations

import networkx as nx
import pytest

import spiderette_widget as sp
from spiderette_widget import search
from spiderette_widget.search.tracing.tree_layouts import lay_out

from .handwritten import dijkstra_over_a_dict, heap_by_cost
from .toys import ENDGAMES, Counting, Maze, detour, romania

RUN = search.trace(search.astar, romania())


def words(figure):
    axes = figure.axes[0]
    texts = [*figure.texts, *axes.texts, *axes.get_legend().get_texts()]
    return [text.get_text().strip() for text in texts]


def test_the_order_of_expansion():
    assert RUN.expanded == ("Arad", "Sibiu", "Rimnicu", "Fagaras", "Pitesti")


def test_a_tree_shows_the_order_and_g_h_and_f():
    shown = words(RUN.plot_tree())
    at = shown.index("Pitesti")
    assert shown[at : at + 4] == ["Pitesti", "g 317  h 100", "f 417", "5"]
    assert shown[0] == "astar after 5 expansions: 4 moves, cost 418"
    assert "inferred" not in " ".join(shown)


def test_a_board_of_the_eight_puzzle_is_named_in_full():
    start, goal = (1, 2, 3, 4, 5, 6, 7, 0, 8), (1, 2, 3, 4, 5, 6, 7, 8, 0)
    run = search.trace(search.astar, Maze({start: {goal: 1}}, start, [goal]))
    assert {"(1,2,3,4,5,6,7,0,8)", "(1,2,3,4,5,6,7,8,0)"} <= set(words(run.plot_tree()))


def test_a_tree_stops_at_a_step():
    shown = words(RUN.plot_tree(step=2))
    assert {"Rimnicu", "2"} <= set(shown)
    assert not {"Pitesti", "3", "the line returned"} & set(shown)
    with pytest.raises(sp.StepError):
        RUN.plot_tree(step=6)


def test_a_tree_says_what_is_inferred_and_shows_no_estimate_that_was_not_used():
    towns = search.GraphProblem({"S": {"A": 1, "B": 4, "C": 99}, "A": {"B": 1, "G": 9}}, "S", "G")
    shown = words(search.trace(partial(dijkstra_over_a_dict, truth=[]), towns).plot_tree())
    assert {"g≈2", "g 1", "parent not known", "on the frontier (inferred)"} <= set(shown)
    assert not any(text.startswith("f ") for text in shown)


def test_a_tree_of_passes_shows_the_one_at_its_step():
    run = search.trace(search.ida_star, romania())
    assert run.plot_tree().get_suptitle().endswith("(pass 6, f ≤ 418)")
    assert run.plot_tree(step=1).get_suptitle().endswith("(pass 1, f ≤ 366)")


def test_a_large_tree_folds_its_leaves_and_then_stops_early():
    shown = words(search.trace(search.astar, ENDGAMES[0][1]).plot_tree())
    assert {"leaves not drawn", "the goal"} <= set(shown)
    endless = search.trace(search.breadth_first, Counting(), max_states=200)
    assert "larger max_nodes" in " ".join(words(endless.plot_tree()))
    with pytest.raises(sp.OptionError, match="choose an earlier step"):
        endless.plot_tree(step=150)


def test_every_word_lies_on_the_paper_and_none_on_another():
    odd = Maze({"S": {"$a^$": 1e6, "a long name for a state, indeed": 0.123456}}, goals=["$a^$"])
    for run in RUN, search.trace(search.astar, odd), search.trace(lambda _: None, odd):
        figure = run.plot_tree()
        figure.draw_without_rendering()
        boxes = [text.get_window_extent() for text in figure.axes[0].texts if text.get_text()]
        assert all(figure.bbox.contains(*corner) for box in boxes for corner in box.corners())
        assert not any(a.padded(-1).overlaps(b.padded(-1)) for a, b in combinations(boxes, 2))


def test_a_layout_keeps_each_level_in_order_and_apart():
    source = random.Random(1)
    for _ in range(30):
        parents = {node: source.randrange(-1, node) for node in range(25)}
        places = lay_out(parents)
        for a, b in combinations(places, 2):
            assert places[a][1] != places[b][1] or abs(places[a][0] - places[b][0]) >= 1
            assert parents[a] != parents[b] or places[a][0] < places[b][0]


def test_the_tree_is_exported():
    tree = RUN.to_networkx()
    line = [node for node, on_line in tree.nodes(data="solution") if on_line]
    assert nx.is_arborescence(tree)
    assert nx.path_weight(tree, line, "cost") == 418
    wanted = {"state": "Pitesti", "order": 5, "g": 317, "h": 100, "f": 417, "inferred": False}
    assert tree.nodes[line[-2]].items() >= wanted.items()
    own = search.trace(partial(heap_by_cost, truth=[]), romania()).to_networkx()
    assert sum(guessed for _, _, guessed in own.edges(data="inferred")) == 0


def test_where_two_traces_first_differ():
    difference = RUN.first_difference(search.trace(search.greedy, romania()))
    assert (difference.step, difference.states) == (3, ("Rimnicu", "Fagaras"))
    assert "astar expanded 'Rimnicu' (g = 220; h = 193), but greedy" in str(difference)
    assert RUN.first_difference(search.trace(search.astar, romania())) is None
    cut = RUN.first_difference(search.trace(search.astar, romania(), max_states=5))
    assert (cut.step, cut.states[1], "was stopped" in str(cut)) == (3, None, True)
    with pytest.raises(sp.OptionError, match="different problems"):
        RUN.first_difference(search.trace(search.astar, detour()))

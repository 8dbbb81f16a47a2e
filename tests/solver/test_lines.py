"""Short lines, and the bound that no line beats."""

import pytest

import spiderette_widget as sp
from spiderette_widget.solver.bounds import fewest_moves

from ..support import benchmark, random_game, rows


@pytest.mark.parametrize("seed", range(1, 7))
def test_shorten_keeps_the_win_and_repeats(seed):
    result = sp.solve(random_game(seed, 3, suits=(1, 2, 4)[seed % 3]), max_states=100_000)
    short = result.shorten()
    assert short[-1].is_won
    assert len(set(short)) == len(short) <= len(result)
    assert short.moves == result.shorten().moves
    assert result.lower_bound <= short.lower_bound <= len(short.moves)
    for step, position in enumerate(short):
        assert fewest_moves(position) <= len(short.moves) - step


def test_every_known_ending_gets_its_shortest_line_and_the_proof():
    for row in rows("endgames.tsv"):
        short = sp.solve(row["position"]).shorten()
        assert len(short.moves) == short.lower_bound == int(row["shortest"]), row


def test_more_effort_gives_no_longer_a_line_and_no_lower_a_bound():
    result = sp.solve(sp.deal(200_001))
    quick, thorough = result.shorten(), result.shorten(effort=8)
    assert quick.lower_bound <= thorough.lower_bound < len(thorough.moves) < len(quick.moves)
    assert thorough.shorten().lower_bound == thorough.lower_bound


def test_there_is_no_bound_without_a_win():
    undecided = sp.solve(sp.deal(1), max_states=2)
    assert (undecided.lower_bound, undecided.shorten().lower_bound) == (None, None)


@pytest.mark.parametrize(
    ("effort", "error"), [(0, sp.OptionError), (101, sp.OptionError), (1.5, TypeError)]
)
def test_a_bad_effort_is_named(effort, error):
    with pytest.raises(error, match="effort"):
        sp.solve(sp.deal(1), max_states=2).shorten(effort=effort)


@pytest.mark.slow
def test_no_line_is_shorter_than_the_bound_with_twins_and_face_down_cards():
    tally = benchmark("bounds")["compare"](12)
    assert tally["of them raised by the count of the stock"]
    assert tally["of them raised by search"]

"""Moves that must not be blamed, and endgames in which nothing is left to chance."""

from itertools import accumulate

import pytest

import spiderette_widget as sp
from tests.support import eventually
from tests.tables import Page

SWAPPED = (
    "Stock: 3C 6H 3D JH KS 2S TS 9C KD 2H 4H 9S AC TD 8D 5D 6S / QD JD QC / <7C> KC QH JC TH 9D / "
    "9H 8S 7D 6D 5S 4S 3S 2D 7S / 4D 3H 2C AS KH / 6C 5C 4C AD / <QS> <5H> <TC> 8H 7H 8C / JS AH"
)
COUNTED = (
    "Stock: - / KH 4H / 7S 6S 8S / 5H / QS 5S QS 2S 4S 3S KH QH JH TS 9S 8H 7H 6H / "
    "<4H> 3H 2S AS / AS 2H 3S 2H KS QH JH TH 9S 8H 7H 6H 5S 4S 3H / "
    "AH 9H AH TH JS 5H KS JS TS 9H 8S 7S 6S"
)
TANGLED = (
    "Stock: - / 4S KH QH 6H 5H 6H 7H / <2S> JS TH QS JH TH 9H 4H / 3S JS KS 3H KH 4H / "
    "JH TS 7S 8H 9S 8S / 7S QS 5H AH 6S 5S / 4S TS AS AS KS 5S 2S 3S 2H AH / "
    "9H QH 9S 6S 8H 7H 8S 3H 2H"
)


def test_the_coachs_line_in_another_order_costs_nothing():
    game = sp.Game(position=SWAPPED)
    game.play("6>2x1 3>2x1 1>4x1 5>3x1 1>4x1 5>2x3 6>5x2")
    assert not any(sp.assess(game).costs)


def test_a_sure_win_that_is_thrown_away_is_a_mistake_and_no_luck():
    game = sp.Game(position=COUNTED)
    game.play("1>3x1")
    report = sp.assess(game)
    assert (report.chances, report.costs, report.luck) == ((1, 0), (1,), (0,))
    assert sp.solve(
        list(accumulate(report.better[1], sp.Position.after, initial=game[0]))[-1]
    ).moves


@pytest.mark.parametrize("start", [TANGLED, COUNTED])
def test_the_coach_wins_what_counting_shows_to_be_winnable_move_by_move(start):
    game = sp.Game(position=start)
    assert sp.players.coach(game.start.observed()) == sp.advise(game).moves
    while not game.is_won:
        advice = sp.advise(game)
        assert advice.chance == 1
        game.play(advice.moves[0])
        assert game.position not in list(game)[:-1]


def test_a_move_from_the_solver_is_no_mistake_even_after_saving(tmp_path):
    game, unaided = sp.Game(deal=20), sp.Game(deal=20)
    page = Page(sp.Play(game, autosave=False))
    for _ in range(15):
        page.send("hint")
        game.play(eventually(lambda: page.table._live.adviser.hinted_move))
    game.save(tmp_path / "game.json")
    unaided.play(game.moves)
    report = sp.assess(tmp_path / "game.json")
    assert sp.assess(unaided).mistakes
    assert not any(report.costs)
    assert report.chances[0] + sum(report.luck) == pytest.approx(report.chances[-1])
    assert "15 moves from the solver" in str(report)

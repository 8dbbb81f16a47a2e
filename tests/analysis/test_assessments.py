import pickle
import random
from functools import cache
from xml.etree import ElementTree

import pytest

import spiderette_widget as sp
from spiderette_widget.analysis.assessments import Assessment
from spiderette_widget.analysis.assessments.grading import in_slices, was_bad_luck
from spiderette_widget.analysis.self_play import play_out
from spiderette_widget.game.events import describe
from spiderette_widget.game.scheduler import complete
from spiderette_widget.render import svg
from tests.coach.games import KINDS, shows_cards
from tests.support import random_game
from tests.thrown import LOSING_MOVE, thrown_game


@cache
def spoiled(number, suits=2, relaxed=False):
    """The coach's game with one move in ten made at random, and the numbers of those."""
    game, source, random_moves = (
        sp.Game(deal=number, suits=suits, relaxed=relaxed),
        random.Random(number),
        [],
    )
    while len(game) < 60 and (advice := sp.advise(game)).moves:
        if source.random() < 0.1:
            random_moves.append(len(game))
            game.play(source.choice(game.position.legal_moves()))
        else:
            game.play(advice.moves[0])
    return game, random_moves


@pytest.mark.parametrize("kind", KINDS)
def test_the_account_adds_up_and_only_cards_bring_luck(kind):
    for game in (spoiled(1, *kind)[0], random_game(2, 30, *kind)):
        report = sp.assess(game)
        assert len(report.chances) == len(game) == len(report.costs) + 1
        assert report.chances[-1] == sp.advise(game).chance
        assert 0 <= min(report.chances) <= max(report.chances) <= 1
        assert min(report.costs) >= 0
        for step, (cost, luck) in enumerate(zip(report.costs, report.luck, strict=True)):
            assert report.chances[step] - cost + luck == pytest.approx(report.chances[step + 1])
            assert shows_cards(game[step], game[step + 1]) or luck == 0
        assert any(report.luck)


def test_the_coach_gives_nothing_away():
    for number in (1, 2, 15, 26, 85):
        game = sp.Game(deal=number)
        game.play(play_out(game.start)[0])
        report = sp.assess(game)
        assert (sum(report.costs), report.mistakes, report.better) == (0, (), {})
        assert (report.chances[-1] == 1) == game.is_won


def test_random_moves_are_found_and_no_others():
    found = 0
    for number in range(1, 11):
        game, random_moves = spoiled(number)
        report = sp.assess(game)
        assert set(report.mistakes) <= set(report.better) <= set(random_moves)
        costs = [report.costs[move - 1] for move in report.mistakes]
        assert costs == sorted((cost for cost in report.costs if cost >= 0.02), reverse=True)
        for move in random_moves:
            advice = sp.advise(game[move - 1])
            regret = advice.chance - advice.options[game.moves[move - 1]]
            assert report.costs[move - 1] == pytest.approx(regret, abs=0.02)
            assert report.better.get(move, advice.moves) == advice.moves
        found += len(costs)
    assert found >= 5


def test_no_cost_depends_on_a_hidden_card():
    game = thrown_game()
    costs, start, differs = sp.assess(game).costs, 0, False
    for end in range(1, len(game)):
        if shows_cards(game[end - 1], game[end]):
            other = sp.Game(position=game[start].observed().sample(seed=end))
            other.play(game.moves[start:end])
            assert sp.assess(other).costs == costs[start:end]
            differs |= other.position.observed() != game[end].observed()
            start = end
    assert differs
    assert any(costs)


def test_it_works_on_a_copy_or_a_file_and_pickles(tmp_path):
    game = thrown_game()
    game.save(tmp_path / "game.json")
    report = sp.assess(game)
    text = str(report)
    game.restart()
    assert str(report) == text
    assert report == sp.assess(tmp_path / "game.json") == pickle.loads(pickle.dumps(report))
    with pytest.raises(TypeError, match="assess takes a Game"):
        sp.assess(game.position)


def test_it_comes_in_slices_with_progress():
    game, done = thrown_game(), []
    assert complete(in_slices(game, done.append)) == sp.assess(game)
    assert done == list(range(1, len(game)))


def test_it_shows_the_costliest_mistake_with_the_better_line():
    report = sp.assess(thrown_game())
    assert report.mistakes[0] == LOSING_MOVE
    assert f"Move {LOSING_MOVE} (deal) cost" in str(report)
    words = " ".join(ElementTree.fromstring(report._repr_svg_()).itertext())
    first = describe(thrown_game()[LOSING_MOVE - 1], report.better[LOSING_MOVE][0]).words
    assert first in words.partition("The coach's line: 1.")[2]
    assert report.themes[LOSING_MOVE] == "early_deal"
    assert set(report.themes) <= set(report.mistakes)
    assert "“Early deal”" in words
    assert ">" not in str(report)
    row = report.to_dataframe().loc[LOSING_MOVE]
    assert (row.move, row.cost, row.better) == (
        "deal",
        max(report.costs),
        str(report.better[LOSING_MOVE]),
    )
    drawn = report.plot().axes[0].lines[0].get_ydata()
    assert list(drawn) == [100 * chance for chance in report.chances]


def test_a_game_with_no_moves_has_a_chance_and_nothing_else():
    report = sp.assess(sp.Game(deal=1))
    assert (report.chances, report.costs) == ((sp.advise(sp.deal(1)).chance,), ())
    assert report.to_dataframe().empty
    assert "No move has been made" in report._repr_svg_()
    assert report.plot()._repr_mimebundle_()


def test_a_review_calls_the_coachs_own_losing_move_bad_luck():
    def losses():
        for number in range(1, 40):
            game = sp.Game(deal=number)
            game.play(play_out(game.start)[0])
            yield sp.review(game, max_states=5_000, progress=False)

    assert "bad luck" in next(report for report in losses() if report.losing_move).summary
    assert "bad luck" not in sp.review(thrown_game(), progress=False).summary


def test_no_move_is_unlucky_when_every_card_shows():
    games = (sp.Game(deal=number, suits=1) for number in range(1, 20))
    game = next(game for game in games if game.play(play_out(game.start)[0]) or game.is_won)
    assert not was_bad_luck(game[-2].observed(), game.moves[-1])


def test_a_long_better_line_is_told_in_numbered_parts():
    report = sp.assess(thrown_game())
    assert len(report.better[LOSING_MOVE]) == 11
    assert "\n  The coach's line:\n    1. " in str(report)
    assert "\n    3. " in str(report)


@pytest.mark.parametrize(
    ("chances", "costs", "luck", "words"),
    [
        ((0.436, 0.436, 0.524), (0, 0), (0, 0.088), ["Luck gave 9 points", "gave 9 points.\nP"]),
        ((0.436, 0.412, 0.412), (0.024, 0), (0, 0), ["cost 2 points", "Luck gave 0 points"]),
        ((0.436, 0.48, 0.524), (0, 0), (0.044, 0.044), ["44% to 52%", "Luck gave 8 points"]),
        ((0.998, 0.998, 0.003), (0, 0), (0, -0.995), ["from over 99% to under 1%"]),
    ],
)
def test_the_rounded_totals_add_up_but_contradict_no_move(chances, costs, luck, words):
    game = sp.Game(deal=42)
    game.play("6>4 deal")
    report = Assessment(chances, costs, luck, {1: sp.Line("7>5x1")}, game)
    for each in words:
        assert each in f"{report.summary} {report}"


def test_the_coachs_arrow_is_lilac_in_pictures_and_the_solvers_gold():
    start, report = sp.deal(42), sp.assess(random_game(2, 30))
    arrows = [
        ElementTree.fromstring(each._repr_svg_()).findall(".//{*}polygon")[-1].get("fill")
        for each in (sp.advise(start), report, sp.solve(start))
    ]
    assert arrows == [svg.LILAC, svg.LILAC, svg.GOLD]

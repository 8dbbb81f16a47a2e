from concurrent.futures import ThreadPoolExecutor

import pytest

import spiderette_widget as sp
from spiderette_widget.analysis import rollouts
from spiderette_widget.analysis.rollouts import playouts
from spiderette_widget.game.scheduler import complete

START, LINES = sp.deal(20), ["3>1", "deal"]


def test_every_line_meets_the_same_cards_so_equal_lines_differ_by_nothing():
    found = sp.rollout(START, ["deal", "deal"], games=20)
    assert 0 < found.rates[0] < 1
    assert all(first == second for first, second in found.outcomes)


def test_it_depends_on_the_seed_and_on_no_hidden_card_or_worker():
    found = sp.rollout(START, LINES, games=12)
    assert found == sp.rollout(START.observed().sample(seed=5), LINES, games=12)
    assert found != sp.rollout(START, LINES, games=12, seed=1)
    with ThreadPoolExecutor(2) as pool:
        assert found == sp.rollout(START, LINES, games=12, executor=pool)


@pytest.mark.slow
def test_processes_give_the_same_result():
    assert sp.rollout(START, LINES, games=8, workers=2) == sp.rollout(START, LINES, games=8)


def test_it_gives_rates_and_paired_differences():
    found = sp.rollout(START, LINES, games=30)
    rows = found.to_dataframe()
    assert list(rows.line) == ["3>1x1", "deal"]
    assert list(rows.wins) == [sum(each) for each in zip(*found.outcomes, strict=True)]
    assert rows.difference[1] == pytest.approx(found.rates[1] - found.rates[0])
    assert rows.difference_margin[0] == 0 < rows.difference_margin[1] < sum(rows.margin)
    assert f"wins {found.rates[0]:.1%}" in str(found)
    assert list(found.plot().axes[0].lines[0].get_xdata()) == [100 * each for each in found.rates]


@pytest.mark.parametrize("variant", ["spiderette", "spider", "scorpion"])
def test_by_default_it_tries_the_coachs_line_against_its_rivals(variant):
    start = sp.deal(20, variant=variant)
    found = sp.rollout(start, games=1)
    assert found.lines[0] == sp.advise(start).moves
    assert len(set(found.lines)) == len(found.lines) > 1


def test_it_fills_in_a_game_at_a_time():
    heard, seen = [], START.observed()
    found = complete(
        playouts.in_slices(seen, playouts.candidates(seen, LINES), heard.append, games=3)
    )
    assert [(each.games, each.complete) for each in heard] == [(1, False), (2, False), (3, True)]
    assert found == sp.rollout(START, LINES, games=3)


@pytest.mark.parametrize("done", [0, 2])
def test_an_interrupt_returns_the_games_that_are_done(monkeypatch, done):
    def interrupted(seen, lines, seed, numbers):
        if numbers == [done]:
            raise KeyboardInterrupt
        return playouts.play_some(seen, lines, seed, numbers)

    monkeypatch.setattr(rollouts, "play_some", interrupted)
    found = sp.rollout(START, LINES, workers=0)
    assert (found.games, found.complete, len(found.to_dataframe())) == (done, False, 2)
    assert "stopped short of 200" in str(found)


@pytest.mark.parametrize(
    ("lines", "options", "error", "words"),
    [
        ([], {}, sp.OptionError, "needs a line"),
        (["1>1"], {}, sp.IllegalMoveError, "column 1"),
        (["deal"] * 51, {}, sp.OptionError, "at most 50"),
        (7, {}, TypeError, "not 7"),
        (LINES, {"games": 0}, sp.OptionError, "games"),
    ],
)
def test_bad_input_is_refused_with_its_cause(lines, options, error, words):
    with pytest.raises(error, match=words):
        sp.rollout(START, lines, **options)

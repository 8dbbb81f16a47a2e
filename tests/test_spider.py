"""Spider goes wherever Spiderette does, and the two are never taken for each other."""

import hashlib
import json
import pickle
from itertools import pairwise

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env

import spiderette_widget as sp
from spiderette_widget import search
from spiderette_widget.game.card_ids import CardIds, faces
from spiderette_widget.storage import saves
from spiderette_widget.storage.saves.scorecards import by_hand
from spiderette_widget.storage.store import Store

START = sp.deal(1, suits=1, variant="spider")
TEXT = str(START)
ENDING = "Spider / Stock: - / KS QS JS TS 9S 8S 7S" + " / -" * 8 + " / 6S 5S 4S 3S 2S AS"


@pytest.fixture(scope="module")
def win():
    return sp.solve(START)


@pytest.mark.parametrize(
    ("number", "suits", "digest"),
    [
        (1, 4, "96f4864714b1"),
        (2, 1, "16bb58579291"),
        (14934, 4, "c59a4068de25"),
        (31999, 2, "e5eb654ef653"),
        (32000, 4, "04bdffbd54ee"),
        (99999999999999999999, 2, "53428d91edcd"),
    ],
)
def test_a_deal_number_keeps_its_cards(number, suits, digest):
    """The digests come from a separate statement of the shuffle."""
    text = str(sp.deal(number, suits=suits, variant="spider"))
    assert hashlib.sha256(text.encode()).hexdigest()[:12] == digest


def test_a_position_carries_its_game():
    relaxed = sp.deal(1, variant=" SPIDER", relaxed=True)
    assert str(relaxed).startswith("Spider / Relaxed / Stock: ")
    assert (relaxed.variant, relaxed.deals_left, relaxed.face_down) == ("spider", 5, 44)
    assert sp.Position.parse(str(relaxed)) == relaxed == pickle.loads(pickle.dumps(relaxed))
    seen = relaxed.observed()
    assert str(seen).startswith("Spider / Relaxed / Deck: HHHHSSSS / Stock: 50 / ")
    assert sp.Observation.parse(str(seen)) == seen == seen.sample(seed=1).observed()
    assert sp.Position.parse(f"Spiderette / {sp.deal(1)}") == sp.deal(1)
    assert sp.Position.parse(TEXT.replace("Spider", "Relaxed spider")).relaxed


@pytest.mark.parametrize("name", ["", "spider", "Game: Spider", "Паук", "My best Spider game"])
def test_a_typed_position_with_numbered_columns(name):
    _, stock, *columns = TEXT.split(" / ")
    lines = [name, stock, *(f"{number}: {cards}" for number, cards in enumerate(columns, 1))]
    assert sp.Position.parse("\n".join(lines)) == START


def test_a_position_judges_a_column():
    assert sp.Position.parse(ENDING).after("10 to 1").runs_home == 8
    with pytest.raises(sp.IllegalMoveError, match="no column 10: Spiderette has 7"):
        sp.deal(1).after("10>1")


def test_one_game_given_to_the_other_names_both(tmp_path):
    saved = json.loads(saves.dumps(sp.Game(position=START)))
    survey = {"workers": 0, "progress": False, "checkpoint": tmp_path / "survey.jsonl"}
    sp.survey([1], suits=1, variant="spider", **survey)
    for mix_up in (
        lambda: sp.Game(position=START, variant="spiderette"),
        lambda: sp.Position(START.columns, START.stock),
        lambda: sp.Position.parse(TEXT.replace("Spider", "Spiderette")),
        lambda: sp.Position.parse(f"Spider / {sp.deal(1)}"),
        lambda: saves.loads(json.dumps(saved | {"variant": "spiderette"})),
        lambda: sp.survey([1], suits=1, **survey),
    ):
        with pytest.raises(sp.SpideretteError, match=r"(?i)^(?=.*spider\b)(?=.*spiderette\b)"):
            mix_up()


def test_each_card_keeps_its_id_all_the_way_home(win):
    ids, deck = CardIds.first(START), faces(START)
    for step, move in enumerate(win.moves, 1):
        ids = ids.after(move, win[step])
    assert [[deck[id].rank for id in home] for home in ids.homes] == [[*range(13, 0, -1)]] * 8
    assert len(faces(sp.Position.parse(ENDING))) == 104


def test_the_heuristics_stay_consistent(win):
    for before, after in pairwise(win):
        assert search.lower_bound(before) <= 1 + search.lower_bound(after)
    assert search.disorder(win[-1]) == search.lower_bound(win[-1]) == 0
    assert search.per_card(START, sp.Move.parse("deal")) == 10
    assert str(search.trace(search.astar, search.Problem(ENDING)).moves) == "10>1x6"


def test_the_data_folder_keeps_the_games_apart(win):
    half = next(step for step, position in enumerate(win) if position.runs_home == 4)
    spider, spiderette = (sp.Game(deal=1, suits=1, variant=v) for v in ("spider", "spiderette"))
    store = Store()
    for game, line in ((spiderette, ["deal"]), (spider, win.moves[:half])):
        store.follow(game)
        with by_hand(game, len(line)):
            game.play(line)
    assert Store().resume().position == win[half]
    with by_hand(spider, len(win)):
        spider.play(win.moves[half:])
    store.close()
    rows = [(row.variant, row.played, row.unaided.won) for row in Store().statistics()]
    assert rows == [("spiderette", 1, 0), ("spider", 1, 1)]
    listed = sp.saved_games().to_dataframe()[["variant", "outcome"]]
    assert listed.to_numpy().tolist() == [["spider", "won"], ["spiderette", "unfinished"]]
    assert sp.saved_games()[0].moves == win.moves
    store.choose(chosen := sp.Game(deal=2, variant="spider", relaxed=True))
    assert Store().resume().start == chosen.start


def test_titles_and_rows_name_the_game(win):
    options = {"variant": "spider", "suits": 1, "workers": 0, "progress": False}
    found, match = sp.survey([1], **options), sp.arena({"g": sp.players.greedy}, [1], **options)
    assert found.to_dataframe()[["variant", "moves"]].to_numpy().tolist() == [
        ["spider", len(win.moves)]
    ]
    assert all("Spider, 1 suit" in repr(each) for each in (found, match))
    assert "Spider deal 1, 1 suit" in repr(win)
    assert match.game("g", 1).start == START
    assert match.to_dataframe().ending[0] in ("won", "resigned", "stuck")
    assert START.to_text().startswith("Spider   Deck: SSSSSSSS   Stock: 5 deals   Home: 0 of 8")


def test_an_agent_can_win_in_gymnasium(win):
    name = "spiderette_widget.environment:Spiderette-v0"
    env = gymnasium.make(name, variant="spider", suits=1).unwrapped
    check_env(env, skip_render_check=True)
    env.reset(options={"deal": 1})
    steps = [env.step(env.actions.index(move)) for move in win.moves]
    assert all(arrays in env.observation_space for arrays, *_ in steps)
    assert steps[-1][1:3] == (1, True)

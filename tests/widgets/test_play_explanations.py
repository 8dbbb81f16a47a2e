"""The table says why: the plan in parts, "Why not mine?", playouts, and the cause of a loss."""

import asyncio

import pytest

import spiderette_widget as sp
from spiderette_widget.coach.reasons import Reason
from spiderette_widget.coach.themes import THEMES
from spiderette_widget.game import scheduler
from spiderette_widget.rules.variants import VARIANTS
from spiderette_widget.storage.store import Store
from spiderette_widget.widgets.play import why_not
from tests import tables
from tests.tables import Page, page_for
from tests.widgets.test_play_coach import ask


def contrast(page, **move):
    assert page.send("why_not", **move)["asked"]
    return page.wait_for(lambda state: state["why_not"]["kind"] != "thinking")["why_not"][
        "contrast"
    ]


def cause(page, **fields):
    assert page.send("why_lost", **fields) is None
    return page.wait_for(lambda state: state["cause"]["kind"] != "searching")["cause"]


def told(page):
    page.send("hint")
    return page.wait_for(lambda state: "longer" in state["advice"])["advice"]


def test_the_part_in_hand_follows_the_plan_that_was_announced():
    seen = sp.Observation.parse(THEMES["unused_space"].table.replace(" / ", "\n"))
    page, parts = page_for(seen.sample(seed=0)), sp.advise(seen).parts
    ask(page)
    assert len(parts) > 1
    for done, part in enumerate(parts):
        for move in part.moves:
            hint = page.state["coach"]
            assert (hint["parts_done"], len(hint["parts"])) == (done, len(parts) - done)
            assert tuple(Reason(*each[:2]) for each in hint["parts"][0]["reasons"]) == part.reasons
            page.table.game.play(move)
            assert not page.state["left_plan"]


def test_a_move_gets_the_same_answer_before_and_after_it_is_played():
    page = page_for(sp.deal(20))
    ask(page)
    before = contrast(page, move="deal")
    assert not page.table.game.moves
    assert before["cost"] == sp.advise(sp.deal(20)).why_not("deal").cost > 0
    page.send("deal")
    assert (page.state["left_plan"], page.state["why_not"]) == (True, None)
    assert contrast(page) == before


@pytest.mark.parametrize("variant", VARIANTS)
def test_no_answer_or_playout_depends_on_a_hidden_card(variant, monkeypatch):
    monkeypatch.setattr(why_not, "_GAMES", 2)

    def everything(position):
        page = page_for(position, autosave=False)
        contrast(page, move="deal")
        page.send("play_out")
        state = page.wait_for(lambda state: not state["why_not"]["rollout"]["running"])
        assert state["why_not"]["rollout"]["games"] == 2
        return state["why_not"]

    seen = sp.Game(deal=3, variant=variant).position.observed()
    assert everything(seen.sample(seed=1)) == everything(seen.sample(seed=2))


def test_a_followed_game_is_answered_while_its_new_cards_wait_to_be_named():
    page = Page(sp.Play(sp.Game(position=sp.deal(20).observed()), autosave=False))
    page.send("deal")
    assert "trouble" in page.send("why_not", move="deal")
    assert contrast(page) == contrast(page_for(sp.deal(20)), move="deal")


def test_without_threads_the_table_answers_between_playouts(monkeypatch):
    monkeypatch.setattr(scheduler, "HAS_THREADS", False)

    async def stopped_early():
        page = page_for(sp.deal(20), autosave=False)
        page.send("why_not", move="deal")
        while page.state["why_not"]["kind"] == "thinking":
            await asyncio.sleep(0)
        page.send("play_out")
        while not page.state["why_not"]["rollout"]["games"]:
            await asyncio.sleep(0)
        page.send("stop_playing_out")
        return page.state["why_not"]["rollout"]

    found = asyncio.run(asyncio.wait_for(stopped_early(), 60))
    assert found["games"] < found["wanted"]


def test_playouts_fill_in_and_stop(monkeypatch):
    monkeypatch.setattr(why_not, "_GAMES", 100_000)
    page = page_for(sp.deal(20))
    contrast(page, move="deal")
    page.send("play_out")
    page.wait_for(lambda state: state["why_not"]["rollout"]["games"])
    page.send("stop_playing_out")
    found = page.state["why_not"]["rollout"]
    lines = [sp.advise(sp.deal(20)).moves, "deal"]
    same = sp.rollout(sp.deal(20), lines, games=found["games"], workers=0, progress=False)
    assert not found["running"]
    assert tuple(row["rate"] for row in found["rows"]) == same.rates


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("why_not", {}),
        ("why_not", {"move": "1>1"}),
        ("why_not", {"move": 3}),
        ("play_out", {}),
        ("why_lost", {}),
        ("furthest", {}),
    ],
)
def test_a_question_that_does_not_apply_is_refused(kind, fields):
    page = page_for(sp.deal(45))
    assert "trouble" in page.send(kind, **fields)
    assert (page.state["why_not"], page.state["cause"]) == (None, None)


def test_a_loss_shows_its_stuck_cards_and_no_others():
    page, story = page_for(sp.deal(45)), sp.explain(sp.deal(45))
    assert told(page)["kind"] == "never_winnable"
    found = cause(page)
    piles = zip(page.state["view"]["columns"], story.stuck, strict=True)
    assert set(found["faces"]) == {str(id) for ids, count in piles for id in ids[:count]}
    assert found["loss"]["furthest"] == len(story.furthest)
    board = page.table._boards._guests[page.send("furthest")["board"]]
    assert board.moves == story.furthest
    assert not page.table.game.moves
    page.send("deal")
    assert page.state["cause"] is None


def test_why_asks_before_it_costs_an_unaided_win():
    page = page_for(tables.BEFORE_IDLE)
    page.send("drop", card=page.card(6, 1), column=7)
    page.wait_for(lambda state: state["obstacle"])
    assert page.send("why_lost", careful=True)["at_stake"]
    assert Store().is_unaided(page.table.game)
    assert cause(page)["kind"] == "loss"
    assert not Store().is_unaided(page.table.game)


def coached_loss():
    """The first winnable deal that the coach loses, played to its end."""
    for number in range(1, 40):
        game = sp.Game(deal=number)
        while moves := sp.advise(game).moves:
            game.play(moves)
        if not game.is_won and sp.solve(game.start).verdict == "winnable":
            return game
    raise AssertionError("the coach won them all")


def test_after_going_back_the_same_losing_plan_comes_with_a_warning():
    page = Page(sp.Play(coached_loss(), autosave=False))
    assert told(page)["kind"] == "no_longer_winnable"
    page.send("back")
    unwarned = page_for(page.table.position, autosave=False)
    assert ask(page) == ask(unwarned)
    page.wait_for(lambda state: state["plan_loses"])
    assert not unwarned.state["plan_loses"]
    assert told(page)["kind"] == "move"
    assert not page.state["plan_loses"]

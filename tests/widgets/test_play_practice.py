"""Practise at the table."""

import json
import time

import spiderette_widget as sp
from spiderette_widget.widgets.play import practice
from tests.analysis.test_practice import CARELESS, DAY
from tests.support import eventually
from tests.tables import Page
from tests.widgets.test_play_library import drag


def do(page, action, **fields):
    answer = page.send("puzzle", do=action, sitting=page.state["practice"]["sitting"], **fields)
    assert answer is None
    return page.state["practice"]


def play(page, line):
    for move in line:
        if move.is_deal:
            do(page, "deal")
        else:
            card = page.state["practice"]["view"]["columns"][move.source - 1][-move.count]
            do(page, "drop", card=card, column=move.target)
    is_judged = lambda state: state["practice"]["outcome"] in ("right", "wrong")  # noqa: E731
    return page.wait_for(is_judged)["practice"]


def ratings(home):
    return [json.loads(line)["rating"] for line in (home / "practice.jsonl").open()]


def test_a_set_puzzle_shows_no_new_card_and_saves_no_game(home):
    puzzle = next(each for each in sp.puzzles("early_deal") if each.task == "turn_up")
    page = Page(sp.Play(puzzle))
    before = page.state["practice"]
    after = play(page, puzzle.solution)
    assert (before["plan"], after["outcome"]) == (None, "right")
    assert after["view"]["faces"] == before["view"]["faces"]
    assert ratings(home) == [3]
    assert not (home / "statistics.jsonl").exists()
    assert not sp.saved_games()


def test_hints_tell_more_each_time_and_only_the_first_outcome_counts(home):
    puzzle = sp.puzzles("make_space")[0]
    page = Page(sp.Play(puzzle))
    hints = [do(page, "hint") for _ in range(3)]
    told = [(hint["length"], bool(hint["step"]), hint["has_arrow"]) for hint in hints]
    moves = len(puzzle.solution)
    assert told == [(moves, False, False), (moves, True, False), (moves, True, True)]
    assert play(page, puzzle.solution)["comes_back"]
    assert ratings(home) == [1]


def test_an_own_mistake_comes_back_the_next_day_and_the_game_waits(home, monkeypatch):
    page = drag(Page(sp.Play(sp.Game(deal=20))), CARELESS)
    game, statistics = page.table.game, (home / "statistics.jsonl").read_text()
    eventually(lambda: page.send("insights")["games"])
    page.send("practise")
    assert page.state["practice"]["grade"] == "easy"

    tomorrow = time.time() + DAY
    monkeypatch.setattr(practice.time, "time", lambda: tomorrow)
    page.send("practise")
    puzzle, worst = page.table._practice.sitting.puzzle, sp.assess(game).mistakes[0]
    assert puzzle.start.observed() == game[worst - 1].observed()
    again = sp.advise(puzzle.start).why_not(game.moves[worst - 1]).yours.moves
    assert play(page, again)["contrast"]["cost"] > puzzle.margin
    do(page, "restart")
    assert play(page, puzzle.solution)["outcome"] == "right"
    assert do(page, "leave") is None
    assert page.table.game is game
    assert (home / "statistics.jsonl").read_text() == statistics


def test_a_move_that_the_coach_showed_is_noted(home):
    page = Page(sp.Play(sp.Game(deal=20)))
    page.send("coach")
    drag(page, page.wait_for(lambda state: state["coach"]["kind"] == "move")["coach"]["move"])
    assert sp.saved_games()[0]._study.coached == {(0, page.table.game.moves[0])}


def test_without_autosave_practice_leaves_the_disk_alone(home):
    page = Page(sp.Play(autosave=False))
    page.send("practise")
    first = do(page, "solution")
    assert do(page, "next")["view"] != first["view"]
    assert not home.exists()

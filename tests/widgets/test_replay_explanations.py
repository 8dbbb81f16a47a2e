"""What a Replay explains: mistakes, the plan of a win, the cause of a loss, and two lines."""

import json
import subprocess
from pathlib import Path

import pytest

import spiderette_widget as sp
from spiderette_widget.analysis.stories.alignment import align
from spiderette_widget.widgets import lessons
from spiderette_widget.widgets.replay import teaching
from spiderette_widget.widgets.views import build_view
from tests.support import eventually
from tests.thrown import LOSING_MOVE, thrown_game

from .test_replay import ask, send
from .test_replay_coach import assessed

FORESEEING = """
import { readFileSync } from "node:fs";
import { foreseenView, Tree } from "./js/replay/tree.js";
const [{ rows, main, shape, faces }, steps, heights] = JSON.parse(readFileSync(0));
console.log(JSON.stringify(foreseenView(new Tree(rows, main, shape).main, faces, steps, heights)));
"""


@pytest.fixture
def board():
    opened = []
    yield lambda *args, **options: opened.append(sp.Replay(*args, **options)) or opened[-1]
    for replay in opened:
        replay.close()


def shown(view):
    return [
        ["" if place < down else view["faces"][card] for place, card in enumerate(cards)]
        for cards, down in zip(view["columns"], view["down"], strict=True)
    ]


def test_each_mistake_gets_its_contrast_and_the_one_on_show_comes_first(board):
    report = assessed()
    replay = board(report, step=max(report.mistakes) - 1)
    eventually(lambda: len(replay._lessons) == len(report.mistakes))
    assert list(replay._lessons) == [f"20 {n}" for n in sorted(report.mistakes, reverse=True)]
    for number in report.mistakes:
        lesson = replay._lessons[f"20 {number}"]
        assert lesson["cost"] == report.costs[number - 1]
        assert (lesson["theme"] or {}).get("key") == report.themes.get(number)
        steps = [step["move"] for part in lesson["plan"] for step in part["steps"]]
        assert steps == list(map(str, report.better[number]))


@pytest.mark.parametrize(
    "start",
    [
        thrown_game()[LOSING_MOVE - 1],
        sp.Position.parse("Stock: - / 3S 2S AS / 6S 5S 4S / 9S 8S 7S / KS QS JS TS / - / - / -"),
    ],
)
def test_the_page_moves_its_cards_to_the_table_that_the_coach_means(board, start):
    contrast = sp.advise(start).why_not(start.legal_moves()[-1])
    side = teaching._lesson(contrast)["coachs"]
    data = json.dumps([board(start)._opening, side["steps"], side["heights"]]).encode()
    command, root = ["node", "--input-type=module", "-e", FORESEEING], Path(__file__).parents[2]
    view = json.loads(subprocess.check_output(command, input=data, cwd=root))
    meant = build_view(contrast.coachs.table.sample(seed=0))
    assert (shown(view), len(view["homes"])) == (shown(meant), len(meant["homes"]))


def test_a_try_that_costs_gets_a_contrast_of_its_own(board):
    report, number = assessed(), assessed().mistakes[0]
    replay = board(report, step=number - 1)
    replay.play("3>4 deal")
    send(replay, "judge", end=20, number=number)
    [(name, tried)] = eventually(lambda: replay._coach["tries"]).items()
    lesson = replay._lessons[name]
    assert [step["move"] for step in lesson["yours"]["steps"]] == ["3>4x1", "deal"]
    assert lesson["cost"] == pytest.approx(report.chances[number - 1] - tried["chance"])


def test_a_rollout_fills_in_as_sp_rollout_would_and_can_be_stopped(board, monkeypatch):
    report, number = assessed(), assessed().mistakes[0]
    replay, name = board(report, step=number - 1), f"20 {number}"
    eventually(lambda: name in replay._lessons)
    send(replay, "play_out", name=name)
    eventually(lambda: replay._rollouts[name]["games"])
    send(replay, "stop_playing_out")
    assert 0 < replay._rollouts[name]["games"] < 200
    assert not replay._rollouts[name]["running"]
    assert not replay._teaching.playing.is_running

    monkeypatch.setattr(teaching, "_GAMES", 6)
    send(replay, "play_out", name=name)
    eventually(lambda: not replay._rollouts[name]["running"])
    lines = [report.better[number], thrown_game().moves[number - 1]]
    found = sp.rollout(thrown_game()[number - 1], lines, games=6, workers=0)
    assert replay._rollouts[name] == lessons.rollout(found, is_running=False)


def test_chapters_come_at_once_and_key_moves_fill_in(board):
    story = sp.explain(thrown_game()[LOSING_MOVE - 1])
    replay, end = board(story), str(len(story.moves))
    told = replay._wins[end]
    assert replay.moves == story.moves
    assert [tuple(each.values()) for each in told["chapters"]] == [
        (each.first, each.last, each.clauses) for each in story.chapters
    ]
    assert told["sentences"] == list(story.sentences)
    eventually(lambda: replay._wins[end]["is_settled"])
    assert tuple(map(int, replay._wins[end]["keys"])) == story.key_moves


def test_only_the_solver_is_said_to_move_for_a_hidden_card(board):
    result, game = sp.solve(sp.deal(42)).shorten(), sp.Game(deal=42)
    game.play(result.moves)
    [solvers], [players] = board(result)._wins.values(), board(game)._wins.values()
    assert solvers["purposes"]
    assert not players["purposes"]
    assert "foresees" not in dict(players["sentences"])


def test_a_win_from_the_middle_of_a_game_is_told_from_there(board):
    replay = board(thrown_game(), step=9)
    ask(replay, "solve")
    chapters = replay._wins[str(replay._end)]["chapters"]
    assert (chapters[0]["first"], chapters[-1]["last"]) == (10, len(replay.moves))


def test_the_losing_move_says_what_it_locked_in(board):
    review = sp.review(thrown_game())
    replay = board(review)
    loss = eventually(lambda: replay._losses.get(str(LOSING_MOVE)))
    assert loss["stuck"] == review.locked_in
    assert loss["locked_in"].key == "locks_more"


def test_a_lost_result_is_explained_and_offers_its_furthest_line(board):
    game = sp.Game(deal=48)
    game.play("deal 3>2 3>7 5>7 2>1 deal 7>6 7>5 deal 6>2")
    story, replay = sp.explain(game), board(sp.solve(game))
    assert eventually(lambda: replay._losses)["0"]["stuck"] == story.stuck
    send(replay, "furthest")
    assert (replay.step, replay.moves) == (0, story.furthest)
    assert story.furthest
    assert board(story)._losses["0"] == replay._losses["0"]


def test_an_export_holds_every_contrast_and_the_knot(board):
    traits = board(assessed())._recording().traits
    assert len(traits["_lessons"]) == len(assessed().mistakes)
    assert list(traits["_losses"]) == ["20"]


def test_two_lines_are_aligned_and_the_first_is_the_main_one(board):
    game, result = thrown_game(), sp.solve(sp.deal(20))
    replay = board([game, result], step=3)
    pair = replay._opening["pair"]
    assert (pair["pairs"], pair["solvers"]) == (align(game, result).pairs, [False, True])
    assert (replay.moves, replay.position) == (game.moves, game[3])
    assert result.moves in replay.to_game().branches()
    assert board((result, result))._opening["pair"]["parting"].key == "same_lines"


@pytest.mark.parametrize(
    ("sources", "words"),
    [([], "not 0"), ([sp.deal(1)] * 3, "not 3"), ([sp.deal(1), sp.deal(2)], "same position")],
)
def test_a_list_that_is_no_pair_is_refused(sources, words):
    with pytest.raises(sp.SpideretteError, match=words):
        sp.Replay(sources)


def test_a_story_has_the_title_of_its_deal(board):
    won = sp.Game(deal=20, suits=1)
    won.play(sp.solve(won).moves)
    assert board(sp.explain(won))._analysis.title.startswith("Game of deal 20, 1 suit")
    assert board(sp.explain(sp.deal(45)))._analysis.title.startswith("Game of deal 45, 2 suits")
    assert "from a position" in board(sp.explain(won[len(won) - 3]))._analysis.title

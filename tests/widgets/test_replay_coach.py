"""The coach on a Replay: the assessment that it shows, and second tries at mistakes."""

import json
from dataclasses import replace
from functools import cache

import pytest

import spiderette_widget as sp
from spiderette_widget.analysis.assessments.retries import judge
from spiderette_widget.game.scheduler import complete
from tests.support import eventually, random_game
from tests.tables import Page
from tests.thrown import LOSING_MOVE, thrown_game

from .test_replay import ask, send


@cache
def assessed():
    return sp.assess(thrown_game())


def test_it_opens_an_assessment_with_its_figures():
    report = assessed()
    replay = sp.Replay(report)
    [sent] = json.loads(json.dumps(replay._coach))["reports"]
    assert replay.moves == thrown_game().moves
    for name in ("chances", "costs", "luck"):
        assert tuple(sent[name]) == getattr(report, name)
    assert {each["number"]: each["better"]["move"] for each in sent["mistakes"]} == {
        number: str(report.better[number][0]) for number in report.mistakes
    }


def test_review_assesses_each_line_once_before_the_solver_starts():
    replay, news = sp.Replay(thrown_game()), []
    replay.observe(lambda change: news.append(change.new["key"]), "_notice")
    assert replay._coach["reports"] == []
    assert ask(replay, "review", node=20)[0] == "losing_move"
    assert replay._coach == sp.Replay(assessed())._coach
    assert "assessing" not in news[news.index("reviewing") :]
    replay.go_to(thrown_game().moves[:5])
    replay.play("deal")
    news.clear()
    ask(replay, "review", node=20)
    assert "assessing" not in news
    ask(replay, "review", node=replay._end)
    assert [len(each["costs"]) for each in replay._coach["reports"]] == [20, 6]


@pytest.mark.parametrize("is_bad_luck", [False, True])
def test_bad_luck_is_passed_on(is_bad_luck):
    replay = sp.Replay(replace(sp.review(thrown_game()), _bad_luck=is_bad_luck))
    assert replay._notice["details"]["bad_luck"] is is_bad_luck
    assert replay._found["unlucky"] == [LOSING_MOVE] * is_bad_luck


def test_the_better_line_becomes_a_variation_and_a_try_is_judged():
    report, game = assessed(), thrown_game()
    replay, number = sp.Replay(report), report.mistakes[0]
    send(replay, "better", end=20, number=number)
    assert replay.position == game[number - 1]
    assert replay.moves[number - 1 :] == report.better[number]
    send(replay, "judge", end=20, number=number, node=replay._end)
    [(name, tried)] = eventually(lambda: replay._coach["tries"]).items()
    assert name == f"20 {number} {replay._end}"
    assert tried == {"grade": "best", "chance": report.chances[number - 1], "is_over": True}


@pytest.mark.parametrize("wrong", [{"end": 3}, {"number": 0}, {"number": "1"}, {"node": 0}])
def test_a_try_at_no_mistake_is_refused(wrong):
    fields = {"end": 20, "number": assessed().mistakes[0], "node": 20}
    assert "trouble" in Page(sp.Replay(assessed())).send("judge", **fields | wrong)


def test_every_first_move_is_graded_as_the_coach_ranks_it():
    grades = set()
    for seed in (1, 2, 3):
        report = sp.assess(game := random_game(seed, moves=25))
        for number in report.mistakes:
            played, before = game.moves[number - 1], report.chances[number - 1]
            advice, old = sp.advise(game[number - 1]), before - report.costs[number - 1]
            for move, chance in advice.options.items():
                tried = complete(judge(report, number, sp.Line([move])))
                grades.add(tried.grade)
                assert (tried.grade == "same") == (move == played)
                assert tried.is_over == (move.is_deal or shows_more(game[number - 1], move))
                if tried.grade != "same" and tried.is_over:
                    cost = advice.chance - chance
                    assert tried.chance == pytest.approx(max(before - cost, 0), abs=1e-3)
                if tried.grade in ("best", "better", "worse"):
                    assert (tried.chance > old) == (tried.grade != "worse")
    assert {"same", "best", "worse"} <= grades


def shows_more(position, move):
    return position.after(move).face_down < position.face_down


def test_a_move_that_can_be_taken_back_is_no_answer_yet():
    start = sp.Position.parse(
        "Stock: - / KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S / AS / - / - / - / - / -"
    )
    game = sp.Game(position=start)
    game.play("1>3x1")
    report = sp.Assessment((1.0, 0.5), (0.5,), (0.0,), {1: sp.Line.parse("2>1")}, game)
    grades = [
        complete(judge(report, 1, sp.Line.parse(line))).grade
        for line in ("2>3x1", "2>3x1 3>2x1", "2>3x1 3>1x1")
    ]
    assert grades == ["open", "open", "best"]


def test_the_start_of_the_coachs_line_is_known_for_it():
    report = assessed()
    number = max(report.mistakes, key=lambda number: len(report.better[number]))
    line = report.better[number]
    grades = [complete(judge(report, number, line[:length])).grade for length in (1, len(line))]
    assert grades == ["advised", "best"]


def test_a_try_is_judged_the_same_whatever_the_hidden_cards():
    report = assessed()
    number = report.mistakes[0]
    seen, found = thrown_game()[number - 1].observed(), set()
    for seed in range(3):
        game = sp.Game(position=seen.sample(seed=seed))
        game.play(thrown_game().moves[number - 1])
        figures = (each[number - 1 :] for each in (report.chances, report.costs, report.luck))
        alike = sp.Assessment(*figures, {1: report.better[number]}, game)
        tries = (complete(judge(alike, 1, sp.Line([move]))) for move in seen.legal_moves())
        found.add(tuple(tries))
    assert len(found) == 1


def test_an_assessed_board_has_the_coachs_chance_after_each_legal_move():
    replay = sp.Replay(assessed())
    replay.step = step = assessed().mistakes[0] - 1
    eventually(lambda: replay._options.get("node") == step)
    options = sp.advise(replay.position).options
    assert replay._options["chances"] == {str(move): chance for move, chance in options.items()}


def test_the_solver_judges_a_try_at_the_losing_move():
    review = sp.review(thrown_game())
    replay = sp.Replay(review)
    for move, grade in (
        (review.winning_line[0], "winnable"),
        (thrown_game().moves[LOSING_MOVE - 1], "same"),
    ):
        replay.go_to([*thrown_game().moves[: LOSING_MOVE - 1], move])
        node = replay._here["node"]
        send(replay, "judge", end=20, number=LOSING_MOVE, node=node, loses=True)
        name = f"20 {LOSING_MOVE} {node}"
        assert eventually(lambda name=name: replay._coach["tries"].get(name))["grade"] == grade

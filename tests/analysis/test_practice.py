"""Puzzles, insights, and the schedule of what comes back."""

import errno
import os
from collections import Counter
from datetime import date, datetime
from functools import reduce

import pytest

import spiderette_widget as sp
from spiderette_widget.analysis.intervals import ratio
from spiderette_widget.analysis.practice import findings
from spiderette_widget.analysis.practice.insights import Insights
from spiderette_widget.analysis.practice.judging import judge
from spiderette_widget.analysis.practice.puzzles import Puzzle, rows_of, shipped
from spiderette_widget.analysis.practice.schedule import FAILED, SOLVED, Agenda, due_on
from spiderette_widget.analysis.practice.tasks import GOALS
from spiderette_widget.coach.foresight import foreseen_tables, shows_cards
from spiderette_widget.storage.store import Store, journal
from spiderette_widget.storage.store.journal import Finding, Try
from tests.coach import facts

CARELESS = "3>1 4>2 1>2 7>3 5>1 6>7 6>5 deal 6>5 1>6 4>6 4>6 4>6 6>5 deal 7>3 5>7 deal"
DAY = 86_400
EVENING = datetime(2026, 3, 2, 22).timestamp()


def careless():
    game = sp.Game(deal=20)
    game.play(CARELESS)
    return game


def found(cost, **themes):
    costs = {theme: (part, 1) for theme, part in themes.items()}
    return Finding("", "", "", EVENING, "spiderette", 2, 20, cost, costs, [])


def test_enough_puzzles_of_each_kind_are_shipped():
    every = sp.puzzles()
    assert len({each.start.observed() for each in every}) == len(every) >= 600
    assert len({each.theme for each in every}) >= 6
    kinds = Counter((each.variant, each.task == "choose") for each in every)
    assert len(kinds) == 4
    assert {each.grade for each in every} == {"easy", "medium", "hard"}
    assert sp.puzzles(" Early deal") == [each for each in every if each.theme == "early_deal"]
    with pytest.raises(sp.OptionError, match="hasty_king"):
        sp.puzzles("kings")


def test_every_solution_is_legal_and_needs_no_hidden_card():
    for puzzle in sp.puzzles():
        seen = puzzle.start.observed()
        reduce(sp.Position.after, puzzle.solution, seen.sample(seed=1))
        tables = foreseen_tables(seen, puzzle.solution)
        assert not any(map(shows_cards, tables, puzzle.solution[:-1])), puzzle
        if goal := GOALS.get(puzzle.task):
            assert goal(seen, tables[-1]), puzzle
            assert not goal(seen, seen), puzzle


@pytest.mark.parametrize("task", ["choose", "turn_up", "make_space", "send_home"])
def test_the_tempting_line_is_wrong_and_is_told_why(task):
    row = next(row for row in rows_of("spiderette") if row["task"] == task)
    puzzle = shipped()[row["id"]]
    outcome, contrast, reasons = judge(puzzle, sp.Line.parse(row["tempting"]))
    assert outcome == "wrong"
    assert str(contrast.moves) == row["tempting"] if contrast else reasons
    assert judge(puzzle, puzzle.solution).outcome == "right"


def test_what_is_said_of_a_spoilt_task_is_true_and_bears_on_the_task():
    kinds = Counter()
    for row in [row for row in rows_of("spiderette") if row["task"] in GOALS][::12]:
        puzzle, line = shipped()[row["id"]], sp.Line.parse(row["tempting"] or "deal")
        if puzzle.task == "win_ending":
            continue
        seen, (_, contrast, reasons) = puzzle.start.observed(), judge(puzzle, line)
        kinds["contrast" if contrast else "reasons" if reasons else "solution"] += 1
        if contrast:
            assert contrast.cost >= 0.005
            tables = foreseen_tables(seen, contrast.coachs.moves)
            assert any(GOALS[puzzle.task](seen, table) for table in tables)
        yours, solution = facts.Table(seen, line), facts.Table(seen, puzzle.solution)
        assert all(facts.CONTRASTS[key](yours, solution, **details) for key, details in reasons)
    assert min(kinds["contrast"], kinds["reasons"]) >= 5


def test_a_task_accepts_a_line_that_is_not_its_solution():
    start = sp.deal(1)
    puzzle = Puzzle("", "turn_up", "", None, "spiderette", sp.Line.parse("3>4x1"), 0, str(start))
    assert judge(puzzle, sp.Line.parse("4>5x1")).outcome == "right"
    assert judge(puzzle, sp.Line.parse("deal")).outcome == "wrong"


def test_the_rows_add_up_to_the_assessment():
    report, frame = sp.assess(careless()), sp.insights([careless()]).to_dataframe()
    assert frame["cost"].sum() == pytest.approx(sum(report.costs), abs=1e-3)
    for theme, cost in zip(frame["theme"][:-1], frame["cost"], strict=False):
        numbers = [number for number, each in report.themes.items() if each == theme]
        assert cost == pytest.approx(sum(report.costs[number - 1] for number in numbers))


@pytest.mark.parametrize("helper", ["hints", "coached"])
def test_moves_made_by_a_hint_are_left_out_even_from_a_file(helper, tmp_path):
    game = careless()
    getattr(game._study, helper).update(enumerate(game.moves[:-1]))
    game.save(tmp_path / "game.json")
    assert sp.insights(tmp_path / "game.json").decisions <= 1 < sp.insights(careless()).decisions


def test_an_added_game_is_assessed_once_and_stays_out_of_the_statistics(tmp_path, monkeypatch):
    careless().save(tmp_path / "game.json")
    for game in (careless(), tmp_path / "game.json"):
        sp.saved_games().add(game)
    assert [game.moves for game in sp.saved_games()] == [careless().moves]
    assert sp.insights().cost == sp.insights(careless()).cost
    monkeypatch.setattr(findings, "of_saved", lambda *_: pytest.fail("it was assessed twice"))
    assert "too few games" in " ".join(str(sp.insights()).split())
    assert Store().statistics() == []
    with pytest.raises(TypeError, match="Game or the path"):
        sp.saved_games().add(20)


def test_a_game_that_is_added_again_keeps_its_new_moves_and_notes_and_loses_none():
    game, bare = sp.Game(deal=7), sp.Game(deal=7)
    bare.play("deal deal")
    for change in (
        lambda: game.play("deal"),
        lambda: game.annotate(1, "a"),
        lambda: game.play("deal"),
    ):
        change()
        sp.saved_games().add(game)
    sp.saved_games().add(bare)
    bare.play("deal")
    sp.saved_games().add(bare)
    kept = {
        len(each.moves): [note.text for note in each.notes.values()] for each in sp.saved_games()
    }
    assert (len(sp.saved_games()), kept) == (2, {2: ["a"], 3: []})


def test_a_margin_is_students():
    assert ratio([1, 2, 3, 4, 5], [1] * 5) == pytest.approx((3, 1.963), abs=0.005)


def test_a_weakness_and_a_trend_are_named_only_as_far_as_the_games_show():
    old = [found(0.6 + n / 100, hasty_king=0.4, early_deal=0.1) for n in range(5)]
    new = [found(0.2 + n / 100, hasty_king=0.15) for n in range(5)]
    assert (Insights(old[:4]).weakness, Insights(old).trend) == (None, None)
    assert (Insights(old).weakness, Insights(old)._rival) == ("hasty_king", None)
    close = [found(1, hasty_king=n / 5, early_deal=0.3) for n in range(5)]
    assert Insights(close)._rival == "early_deal"
    trend = Insights(old + new).trend
    assert trend.change == pytest.approx(-0.02)
    assert 0 < trend.margin < 0.002
    assert Agenda(Insights(old), [], EVENING).fresh("spider", None, ()).theme == "hasty_king"


def test_a_failure_comes_back_over_days_until_it_is_solved_twice():
    def due(*tries, now=EVENING + 30 * DAY):
        return due_on([Try("", EVENING + day * DAY, rating) for day, rating in tries], now)

    assert due((0, SOLVED)) is None
    assert due((0, FAILED)) == due((0, FAILED), (0.01, SOLVED)) == date(2026, 3, 3)
    assert due((0, FAILED), (1, SOLVED)) > date(2026, 3, 4)
    assert due((0, FAILED), (1, SOLVED), (4, SOLVED)) is None
    # The clock was a year ahead.
    assert due((365, FAILED), now=EVENING) == date(2026, 3, 2)
    assert due((365, FAILED), (0, FAILED), now=EVENING) == date(2026, 3, 3)


def test_tries_outlast_a_full_disk_another_kernel_and_a_torn_line(home, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "full")

    warnings = []
    first = Store(on_warning=warnings.append)
    monkeypatch.setattr(journal, "_journals", {})
    second = Store()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        first.note_try(Try("a", 1, FAILED))
    second.note_try(Try("b", 2, SOLVED))
    with (home / "practice.jsonl").open("a") as file:
        file.write('{"version": 3, "puz')
    first.note_try(Try("c", 3, SOLVED))
    assert [each.puzzle for each in second.tries()] == ["b", "a", "c"]
    assert [error.reason for error in warnings] == ["disk_full"]


def test_a_beginner_at_spider_gets_an_easy_puzzle_of_any_theme_that_has_one():
    agenda = Agenda(Insights([]), [], EVENING)
    for theme in {each.theme for each in sp.puzzles(grade="easy")}:
        assert agenda.fresh("spider", theme, ()).grade == "easy"

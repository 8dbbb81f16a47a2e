import pytest

import spiderette_widget as sp
from spiderette_widget import solver
from spiderette_widget.analysis import reviews, verdict_store
from spiderette_widget.analysis.verdict_store import SEARCHES, Conclusions
from spiderette_widget.game.scheduler import complete
from spiderette_widget.solver import memory
from spiderette_widget.solver.searches import Search
from spiderette_widget.solver.verdicts import Verdict
from tests.support import random_game, rows
from tests.thrown import LOSING_MOVE, thrown_game


def test_it_names_the_losing_move_and_wins_from_just_before_it():
    game = thrown_game()
    report = sp.review(game)
    assert (report.outcome, report.losing_move) == ("thrown", LOSING_MOVE)
    assert (report.last_winnable, report.first_lost) == (LOSING_MOVE - 1, LOSING_MOVE)
    assert report.verdicts == ("winnable",) * LOSING_MOVE + ("lost",) * (len(game) - LOSING_MOVE)
    assert game.moves == thrown_game().moves
    assert len(game.branches()) == 1
    game.go_to([*game.moves[: report.last_winnable], *report.winning_line])
    assert game.is_won


def test_its_verdicts_agree_with_a_search_of_each_position():
    decided = 0
    for row in rows("midgames.tsv")[:12]:
        game = sp.Game(position=row["position"])
        while len(game) < 8 and (legal := game.position.legal_moves()):
            game.play(legal[len(game) % len(legal)])
        report = sp.review(game, max_states=2_000)
        assert report.verdicts[0] in (row["verdict"], "unknown")
        for position, verdict in zip(game, report.verdicts, strict=True):
            pair = {verdict, sp.solve(position, max_states=2_000).verdict}
            assert pair != {"winnable", "lost"}
            decided += "unknown" not in pair
    assert decided > 30


def test_proofs_carried_from_one_position_save_steps_in_the_one_before(monkeypatch):
    steps, stats = [], Search.stats

    def noted(search):
        steps.append(search._counters[memory.STEPS])
        return stats(search)

    start, proofs = sp.deal(200_227, suits=4), solver.Proofs()
    assert solver.run(start.after("4>1"), proofs=proofs).verdict == "lost"
    monkeypatch.setattr(Search, "stats", noted)
    assert solver.run(start, proofs=proofs).verdict == solver.run(start).verdict == "lost"
    carried, alone = steps
    assert carried < alone / 2


def test_a_review_carries_one_table_of_proofs_and_keeps_it_from_the_store(monkeypatch):
    tables, run = [], solver.in_slices

    def noted(position, **options):
        tables.extend(filter(None, [options["proofs"]]))
        return run(position, **options)

    game = thrown_game()
    monkeypatch.setattr(solver, "in_slices", noted)
    monkeypatch.setattr(verdict_store, "_EASY_STATES", 5)
    sp.review(game)
    assert len(tables) > 1
    assert all(one is tables[0] and any(one.table) for one in tables)
    assert max(kept.states for kept in SEARCHES.values()) == 5


def test_a_game_that_is_won_or_can_be_is_winnable():
    game = thrown_game()
    game.go_to(game.moves[:1])
    report = sp.review(game)
    assert (report.outcome, report.last_winnable, report.first_lost) == ("winnable", 1, None)
    game.play(report.winning_line)
    assert sp.review(game).summary == "The game is won."
    assert report.summary.startswith("The game can still be won")


def test_no_move_is_blamed_in_a_game_that_began_lost():
    report = sp.review(sp.Game(position=thrown_game().position))
    assert (report.outcome, report.losing_move, report.first_lost) == ("never_winnable", None, 0)
    assert report.winning_line == ()


def test_a_small_budget_leaves_a_game_undecided():
    report = sp.review(random_game(1, moves=2), max_states=1)
    assert (report.outcome, set(report.verdicts)) == ("undecided", {"unknown"})
    assert "decided no position" in str(report)


def test_undecided_positions_give_a_range_and_no_move(monkeypatch):
    game, run = thrown_game(), solver.in_slices

    def blind_at_the_turn(position, **options):
        if position != game[LOSING_MOVE]:
            return (yield from run(position, **options))
        stats = sp.Stats(1, 0, 0, 0, 0, 0.0)
        return sp.Result(position, Verdict.UNKNOWN, sp.Line(), stats, 1, "states")

    monkeypatch.setattr(solver, "in_slices", blind_at_the_turn)
    report = sp.review(game)
    assert (report.outcome, report.losing_move) == ("thrown", None)
    assert (report.last_winnable, report.first_lost) == (LOSING_MOVE - 1, LOSING_MOVE + 1)
    assert report.verdicts[LOSING_MOVE] == "unknown"
    assert f"One of moves {LOSING_MOVE} to {LOSING_MOVE + 1} threw" in report.summary
    assert "<polygon" not in report._repr_svg_()


def test_a_review_shows_the_game_as_it_was(tmp_path):
    game = thrown_game()
    game.save(tmp_path / "game.json")
    report, before = sp.review(game), game[LOSING_MOVE - 1]
    game.restart()
    assert sp.review(tmp_path / "game.json").losing_move == LOSING_MOVE
    assert str(report).startswith(f"Move {LOSING_MOVE} (Deal) threw the win away.")
    assert before.to_text() in str(report)
    assert f"Move {LOSING_MOVE} (Deal)" in report._repr_svg_()


@pytest.mark.parametrize("progress", [True, False])
def test_a_slow_review_shows_progress_unless_told_not_to(monkeypatch, capsys, progress):
    monkeypatch.setattr(reviews, "_QUIET_SECONDS", 0)
    sp.review(thrown_game(), progress=progress)
    assert ("positions decided" in capsys.readouterr().err) == progress


def test_a_hopeless_review_gives_up_and_counts_states_meanwhile(monkeypatch):
    game, budgets, points = sp.Game(deal=20), [], []
    game.play("deal deal deal")

    def hopeless(position, *, max_states, on_progress, **_):
        budgets.append(max_states)
        stats = sp.Stats(12_345, 0, 0, 0, 0, 0.0)
        on_progress(stats)
        yield 0
        return sp.Result(position, Verdict.UNKNOWN, sp.Line(), stats, max_states, "states")

    monkeypatch.setattr(solver, "in_slices", hopeless)
    report = complete(reviews.in_slices(game, Conclusions(), 10**6, points.append))
    assert (report.outcome, budgets) == ("undecided", [10_000, 200_000] * 4 + [10**6] * 2)
    assert [reviews.progress_words(point, 4) for point in points[:2]] == [
        "Reviewing: 0 of 4 positions decided",
        "Reviewing: 0 of 4 positions decided; 12,345 states at step 3",
    ]


@pytest.mark.parametrize(("finished", "outcome"), [(0, "undecided"), (1, "thrown")])
def test_an_interrupted_review_gives_what_it_has_proven(monkeypatch, finished, outcome):
    run, asked, game = solver.in_slices, [], thrown_game()

    def interrupt(position, **options):
        if len(asked) == finished:
            raise KeyboardInterrupt
        asked.append(position)
        return (yield from run(position, **options))

    with monkeypatch.context() as patch:
        patch.setattr(solver, "in_slices", interrupt)
        partial = sp.review(game)
    whole = sp.review(game)
    assert (partial.outcome, partial.losing_move, whole.losing_move) == (outcome, None, LOSING_MOVE)
    for position, found, true in zip(game, partial.verdicts, whole.verdicts, strict=True):
        assert found == true or (found == "unknown" and position not in asked)
    if outcome == "thrown":
        game.go_to(game.moves[: partial.last_winnable] + partial.winning_line)
        assert game.is_won


def test_bad_arguments_are_named():
    with pytest.raises(TypeError, match="review takes a Game or the path"):
        sp.review(sp.deal(1))
    with pytest.raises(sp.OptionError, match="max_states must be at least 1"):
        sp.review(thrown_game(), max_states=0)
    with pytest.raises(sp.SaveFileError):
        sp.review("no such game.json")

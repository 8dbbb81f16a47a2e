"""No game or win is lost, and none counts twice."""

import errno
import gc
import itertools
import os
from pathlib import Path

import pytest

import spiderette_widget as sp
from spiderette_widget.storage.store import Store, Wins, autosave, ledger
from tests import tables
from tests.storage.test_faults import fail
from tests.storage.test_store import begin, other_kernel, play, saved_lines  # noqa: F401
from tests.support_saves import NEARLY_WON, WINNING_LINE
from tests.tables import Page, page_for
from tests.widgets.test_play import NEW
from tests.widgets.test_play_library import TODAY, drag, figures, upload

WON = "3>4x3 2>4x3 1>4x3"


class Killed(BaseException):
    pass


def forget_the_kernel():
    for each in list(autosave._autosaves.values()):
        each._retry.cancel()
    autosave._autosaves.clear()
    autosave._behind.clear()


def test_a_win_counts_once_wherever_the_process_dies(tmp_path, monkeypatch):
    replace = Path.replace
    for moment in range(4):
        monkeypatch.setenv("SPIDERETTE_HOME", str(tmp_path / str(moment)))
        game, calls = begin(Store(), "3>4 2>4"), itertools.count()

        def dying(*paths, calls=calls, moment=moment):
            if next(calls) >= moment:
                raise Killed
            return replace(*paths)

        with monkeypatch.context() as patch:
            patch.setattr(Path, "replace", dying)
            try:
                play(game, "1>4")
            except Killed:
                assert moment < 2
        forget_the_kernel()
        if unfinished := Store().resume():
            play(unfinished, "1>4")
        assert figures() == [(1, 1, Wins(1, 3, None), Wins())]


@pytest.mark.parametrize("logged", [0, 2])
def test_a_win_that_missed_the_log_is_found_in_its_file(monkeypatch, logged):
    moves = WINNING_LINE.split()
    game = begin(Store(), " ".join(moves[:logged])) if logged else None
    with monkeypatch.context() as patch:
        fail(patch, Path, "replace", errno.ENOSPC, on="statistics")
        play(game or begin(Store()), " ".join(moves[logged:]))
        forget_the_kernel()
    assert figures() == figures() == [(1, 1, Wins(1, 3, None), Wins())]


def test_a_win_whose_line_an_earlier_release_cut_short_is_mended_in_silence(home):
    begin(Store(), WINNING_LINE)
    log, warnings = home / "statistics.jsonl", []
    log.write_text(log.read_text()[:-30])
    assert (Store(on_warning=warnings.append).statistics()[0].unaided.won, warnings) == (1, [])


@pytest.mark.parametrize("ending", ["close", "exit"])
def test_a_game_that_was_left_on_a_full_disk_is_written_once_there_is_room(
    home, monkeypatch, ending
):
    page = page_for(NEARLY_WON)
    with monkeypatch.context() as patch:
        fail(patch, os, "fsync", errno.ENOSPC)
        drag(page, WINNING_LINE).send("new", **NEW)
        gc.collect()
        if ending == "exit":
            page.table.close()
    page.table.close() if ending == "close" else autosave.catch_up()
    assert (saved_lines(home), figures()[0][2].won) == ([WON], 1)


@pytest.mark.parametrize("stall_in", [(os, "fsync"), (Path, "replace")])
@pytest.mark.parametrize("file", ["game", "log", "settings"])
def test_a_stalled_writer_overwrites_nothing(home, monkeypatch, other_kernel, stall_in, file):  # noqa: F811
    """The other kernel does all its work during the stall, so its length makes no difference."""
    first, second = begin(one := Store()), other_kernel(other := Store())
    origin = ledger.Origin(None, None, None)
    slow, quick, read, expected = {
        "game": (
            lambda: first.play("1>5"),
            lambda: second.play("2>5"),
            lambda: saved_lines(home),
            ["1>5x3", "2>5x3"],
        ),
        "log": (
            lambda: ledger.add(one.folder.ledger, "a", origin),
            lambda: ledger.add(one.folder.ledger, "b", origin),
            lambda: list(one.entries())[1:],
            ["b", "a"],
        ),
        "settings": (
            lambda: one.remember(felt="blue"),
            lambda: other.remember(suits=4),
            lambda: Store().settings(),
            {"felt": "blue", "suits": 4},
        ),
    }[file]
    real = getattr(*stall_in)

    def stalled(*arguments):
        monkeypatch.setattr(*stall_in, real)
        quick()
        return real(*arguments)

    monkeypatch.setattr(*stall_in, stalled)
    slow()
    assert read() == expected


def test_a_deal_counts_once_and_a_second_try_is_not_unaided():
    page = Page(sp.Play())
    page.send("daily", suits=1, **TODAY)
    line = sp.solve(page.table.game.start).moves
    first = begin(Store(), deal=page.table.game.deal, suits=1)
    page.send("deal")  # The second try shows hidden cards of the first.
    play(first, str(line))
    page.send("new", **NEW)
    play(begin(Store(), deal=first.deal, suits=1), str(line))
    assert figures() == [(1, 1, Wins(), Wins(1, len(line), None))]


def test_a_file_downloaded_before_the_first_move_is_one_game():
    page = page_for(NEARLY_WON)
    text = page.send("download")["text"]
    assert figures() == []
    for _ in range(3):
        upload(page, text)
        drag(page, WINNING_LINE)
    assert figures() == [(1, 1, Wins(1, 3, 3.0), Wins())]


def test_each_second_of_the_clock_reaches_the_file():
    drag(page_for(NEARLY_WON), "3>4").send("clock", ms=1000)
    assert sp.saved_games().to_dataframe().time[0].total_seconds() == 2


@pytest.mark.parametrize("way", ["review", "review by id", "hint"])
def test_a_careful_gesture_asks_before_it_costs_an_unaided_win(way):
    page = drag(page_for(NEARLY_WON), "3>4")
    id = {"id": page.send("library")["games"][0]["id"]} if "id" in way else {}
    assert page.send(way.split()[0], careful=True, **id)["at_stake"]
    drag(page, "2>4 1>4")
    assert figures()[0][2].won == 1
    assert "at_stake" not in page.send("review", careful=True)


def test_a_lost_game_comes_back_only_if_it_was_the_last():
    lost = begin(Store(), "2>1", position=tables.BEFORE_DEAD_END)
    assert Store().resume() is lost
    begin(Store(), WINNING_LINE)
    assert Store().resume() is None


def test_a_damaged_save_warns_once_and_is_listed_for_deleting(home):
    drag(page_for(NEARLY_WON), "3>4").table.close()
    (path,) = (home / "games").iterdir()
    path.write_text("{")
    (home / "settings.json").write_text("{")
    assert Page(sp.Play()).state["warning"]["reason"] == "not_json"
    page = Page(sp.Play())
    (row,) = page.send("library")["games"]
    assert (page.state["warning"], row["outcome"]) == (None, "damaged")
    assert (page.send("delete", id=row["id"])["games"], path.exists()) == ([], False)

"""Power cuts, network drives, virus scanners and clocks."""

import errno
import itertools
import os
import threading
import time
from pathlib import Path

import pytest

import spiderette_widget as sp
from spiderette_widget.storage import sharing, textfiles
from spiderette_widget.storage.store import Store, autosave
from tests.storage.test_store import begin, recent, saved_lines
from tests.support_saves import WINNING_LINE


@pytest.fixture
def warnings():
    return []


@pytest.fixture
def table(warnings, monkeypatch):
    monkeypatch.setattr(sharing, "_PAUSES", (0, 0, 0))
    table = Store(on_warning=lambda error: warnings.append(error and error.reason))
    yield table
    table.close()


def fail(patch, owner, name, code, *, calls=None, on=""):
    """Make these calls fail, counted from 0 among those that mention `on`; by default all."""
    real, count, failed = getattr(owner, name), itertools.count(), []

    def faulty(*arguments, **options):
        if on in str(arguments) and (calls is None or next(count) in calls):
            failed.append(arguments)
            raise OSError(code, os.strerror(code))
        return real(*arguments, **options)

    patch.setattr(owner, name, faulty)
    return failed


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("nuls", [0, 1, 3, 4096])
def test_a_power_cut_costs_no_whole_line_of_the_statistics(table, warnings, home, encoding, nuls):
    begin(table, WINNING_LINE)
    log = home / "statistics.jsonl"
    log.write_bytes(log.read_text().encode(encoding) + bytes(nuls))
    assert table.statistics()[0].unaided.won == 1
    begin(table, WINNING_LINE)
    assert (table.statistics()[0].unaided.won, warnings) == (2, [])


def test_a_hole_anywhere_in_a_log_joins_no_lines_and_keeps_the_others(tmp_path):
    log, data = tmp_path / "log", b"[111]\n[222]\n[333]\n[444]\n"
    for start in range(len(data)):
        damaged = data[:start] + bytes(6) + data[start + 6 :]
        log.write_bytes(damaged)
        read = [line for line in textfiles.read_log(log) if line[:1] + line[-1:] == "[]"]
        assert read == [line.decode() for line in data.split() if line in damaged]


def test_the_game_played_last_is_resumed_whatever_the_clock_says(table, monkeypatch):
    first = begin(table, deal=1)
    yesterday = round(time.time()) - 86_400.5
    monkeypatch.setattr(time, "time", lambda: yesterday)
    second, _ = begin(table, deal=2), begin(table, WINNING_LINE)
    assert Store().resume() is second
    assert [saved.deal for saved in recent(table)] == [None, 2, 1]
    first.play("deal")
    assert (Store().resume(), recent(table)[0].record.updated) == (first, yesterday)


@pytest.mark.parametrize("damage", ["", "[1]", '{"games": 3}', "\0\0\0"])
def test_without_their_order_games_go_by_date(table, warnings, home, damage):
    first, second = begin(table, deal=1), begin(table, deal=2)
    (home / "order.json").write_text(damage)
    assert Store().resume() is second
    first.play("deal")
    assert (Store().resume(), warnings) == (first, [])


@pytest.mark.parametrize("code", [errno.ENOSYS, errno.ENOLCK])
def test_a_drive_with_no_flock_has_one_save_that_keeps_up(table, warnings, home, monkeypatch, code):
    fail(monkeypatch, pytest.importorskip("fcntl"), "flock", code)
    monkeypatch.setattr(time, "sleep", lambda _: pytest.fail("a move stalled"))
    begin(table, "1>5").play("2>6")
    table.remember(felt="blue")
    assert (saved_lines(home), warnings) == (["1>5x3 2>6x3"], [])
    assert (table.statistics()[0].played, Store().settings()) == (1, {"felt": "blue"})


def test_a_draft_that_a_crash_left_is_cleared(table, warnings, home):
    game = begin(table)
    (drafts := home / "games" / f".{table.id_of(game)}.json.drafts").mkdir()
    (drafts / "left").touch()
    game.play("1>5")
    assert (saved_lines(home), warnings, drafts.exists()) == (["1>5x3"], [], False)


def test_racing_writers_lose_no_line(tmp_path):
    log = tmp_path / "log"

    def append(name):
        for _ in range(10):
            textfiles.update_text(log, lambda: "".join(textfiles.read_log(log)) + name)

    writers = [threading.Thread(target=append, args=[name]) for name in "abc"]
    for writer in writers:
        writer.start()
    for writer in writers:
        writer.join()
    assert "".join(sorted(log.read_text())) == "a" * 10 + "b" * 10 + "c" * 10


@pytest.mark.parametrize("code", [errno.ESTALE, errno.EACCES])
@pytest.mark.parametrize("call", ["open", "stat", "replace", "mkdir", "listdir"])
def test_any_one_failed_call_goes_unnoticed(warnings, tmp_path, monkeypatch, call, code):
    monkeypatch.setattr(sharing, "_PAUSES", (0,))
    for number in itertools.count():
        home = tmp_path / str(number)
        monkeypatch.setenv("SPIDERETTE_HOME", str(home))
        table = Store(on_warning=warnings.append)
        table.remember(suits=4)
        with monkeypatch.context() as patch:
            failed = fail(patch, os if call == "listdir" else Path, call, code, calls=[number])
            game = begin(table, "1>5")
            table.remember(felt="blue")
            seen = table.resume(), table.statistics()[0].played, table.settings()
        assert seen == (game, 1, {"suits": 4, "felt": "blue"})
        assert (saved_lines(home), warnings) == (["1>5x3"], [])
        if not failed:
            break
    assert number > 0


LASTING = [("open", errno.ESTALE, "unreadable"), ("replace", errno.EACCES, "busy")]


@pytest.mark.parametrize(("call", "code", "reason"), LASTING)
def test_a_longer_fault_is_named_and_then_made_good(home, monkeypatch, call, code, reason):
    monkeypatch.setattr(autosave, "_RETRY_SECONDS", 0.01)
    warnings, saved = [], threading.Event()
    table = Store(on_warning=lambda error: warnings.append(error.reason) if error else saved.set())
    game = begin(table)
    with monkeypatch.context() as patch:
        fail(patch, Path, call, code, on=table.id_of(game))
        game.play("1>5")
    assert saved.wait(30)
    assert (saved_lines(home), set(warnings)) == (["1>5x3"], {reason})


@pytest.mark.parametrize("ending", ["close", "wait"])
@pytest.mark.parametrize(("call", "code", "reason"), LASTING)
def test_a_game_leaves_a_file_that_stays_out_of_reach(
    table, warnings, home, monkeypatch, call, code, reason, ending
):
    monkeypatch.setattr(autosave, "_RETRY_SECONDS", 60)
    game = begin(table)
    with monkeypatch.context() as patch:
        fail(patch, Path, call, code, on=table.id_of(game))
        game.play("1>5")
        if ending == "close":
            table.close()
        else:
            patch.setattr(autosave, "_PATIENCE_SECONDS", 0)
            game.go_to("1>5 2>6")
    assert (saved_lines(home), warnings) == (["", str(game.moves)], [reason, "moved"])


def test_a_write_that_took_place_but_reported_a_fault_causes_no_fork(table, home, monkeypatch):
    game, replace = begin(table), Path.replace
    with monkeypatch.context() as patch:
        # NFS repeats a request whose answer was lost.
        patch.setattr(Path, "replace", lambda *paths: [replace(*paths), replace(*paths)])
        game.play("1>5")
        game.play("2>6")
    game.play("3>7")
    assert saved_lines(home) == ["1>5x3 2>6x3 3>7x3"]


def test_settings_that_cannot_be_read_just_now_are_not_set_aside(table, warnings, monkeypatch):
    table.remember(suits=4)
    with monkeypatch.context() as patch:
        fail(patch, Path, "open", errno.ESTALE, on="settings")
        table.remember(felt="blue")
    table.remember(live=True)
    assert Store().settings() == {"suits": 4, "felt": "blue", "live": True}
    assert warnings == ["unreadable"]


def test_saving_over_a_file_that_is_held_says_so(tmp_path, monkeypatch):
    sp.Game().save(tmp_path / "mine.json")
    fail(monkeypatch, os, "replace", errno.EACCES)
    with pytest.raises(sp.SaveFileError, match="another program is holding it"):
        sp.Game().save(tmp_path / "mine.json")
    assert [path.name for path in tmp_path.iterdir()] == ["mine.json"]

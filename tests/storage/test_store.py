import errno
import gc
import os
import subprocess
import sys
import weakref

import pytest

import spiderette_widget as sp
from spiderette_widget.game import levels
from spiderette_widget.storage import saves
from spiderette_widget.storage.saves.scorecards import by_hand
from spiderette_widget.storage.store import Store, Tally, Wins, autosave
from tests.support_saves import NEARLY_WON, WINNING_LINE, branching_game, whole


@pytest.fixture
def warnings():
    return []


@pytest.fixture
def table(warnings):
    table = Store(on_warning=lambda error: warnings.append(error and error.reason))
    yield table
    table.close()


@pytest.fixture
def other_kernel(monkeypatch):
    """Resume as a kernel does that shares no live game with this one."""

    def resume(table):
        with monkeypatch.context() as patch:
            patch.setattr(autosave, "_autosaves", weakref.WeakKeyDictionary())
            game = table.resume()
            saver = game and autosave._autosaves[game]
        if game:
            autosave._autosaves[game] = saver
        return game

    return resume


def begin(table, line="", **start):
    game = sp.Game(**(start or {"position": NEARLY_WON}))
    table.follow(game)
    play(game, line)
    return game


def play(game, line):
    with by_hand(game, len(line.split())):
        game.play(line)


def recent(table):
    return [file.saved for file in table.recent()[0] if file.saved]


def saved_lines(home):
    return sorted(str(sp.Game.load(path).moves) for path in (home / "games").glob("*.json"))


def test_nothing_is_written_before_the_first_gesture(table, home):
    game = table.resume() or table.new_game()
    game.play("deal")
    table.add_seconds(game, 60)
    assert (recent(table), table.statistics(), table.settings()) == ([], [], {})
    table.close()
    assert not home.exists()


def test_a_store_that_is_off_writes_nothing(home):
    table = Store(enabled=False)
    begin(table, WINNING_LINE)
    table.remember(felt="blue")
    assert (table.settings(), home.exists()) == ({"felt": "blue"}, False)


def test_a_game_resumes_with_its_history_and_clock(table, other_kernel):
    game = branching_game(4, level="any", suits=4, seed=4)
    table.follow(game)
    game.undo()
    table.add_seconds(game, 2.5)
    table.close()
    resumed = other_kernel(Store())
    assert resumed is not game
    assert (whole(resumed), Store().seconds(resumed)) == (whole(game), 2.5)


def test_a_move_is_saved_although_an_observer_raises(table, home):
    game = sp.Game(position=NEARLY_WON)
    game.history.subscribe(lambda: 1 / 0)
    table.follow(game)
    with pytest.raises(ZeroDivisionError):
        game.play("1>5")
    assert saved_lines(home) == ["1>5x3"]


def test_the_latest_unfinished_game_is_resumed(table):
    first, _ = begin(table, deal=1), begin(table, deal=2)
    first.play("deal")
    begin(table, WINNING_LINE)
    assert Store().resume() is first
    rows = [(saved.deal, saved.record.moves, saved.record.has_won) for saved in recent(table)]
    assert rows == [(None, 3, True), (1, 1, False), (2, 0, False)]


def test_the_second_kernel_to_move_forks(table, other_kernel, warnings, home):
    first = begin(Store())
    second = other_kernel(table)
    first.play("1>5")
    table.add_seconds(second, 60)
    assert (saved_lines(home), warnings) == (["1>5x3"], [])
    second.play("2>5")
    first.play("2>6")
    second.play("1>6")
    assert (saved_lines(home), warnings) == (["1>5x3 2>6x3", "2>5x3 1>6x3"], ["forked"])


def test_time_passing_in_another_kernel_causes_no_fork(table, other_kernel, home):
    first = begin(table)
    second = other_kernel(Store())
    table.add_seconds(first, 60)
    second.play("1>5")
    assert saved_lines(home) == ["1>5x3"]


RACER = """
import sys
from spiderette_widget.storage.store import Store
game = Store().resume()
print(flush=True)
sys.stdin.readline()
for _ in range(10):
    game.play(f"{sys.argv[1]}>5")
    game.play(f"5>{sys.argv[1]}")
"""


def test_racing_kernels_lose_no_move(table, home):
    begin(table)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    racers = [subprocess.Popen([sys.executable, "-c", RACER, column], **pipes) for column in "123"]
    for racer in racers:
        racer.stdout.readline()
    for racer in racers:
        racer.stdin.close()
    for racer in racers:
        with racer:
            assert racer.wait() == 0
    assert saved_lines(home) == [" ".join([f"{n}>5x3 5>{n}x3"] * 10) for n in "123"]
    assert table.statistics()[0].played == 1


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("{", "", "not_json"),
        ('"version": 3', '"version": 4', "newer"),
        ('"deal"]', '"1>1"]', "illegal_move"),
        ('"seconds": 0.0', '"seconds": NaN', "bad_field"),
    ],
)
def test_a_damaged_save_is_reported_and_kept(table, other_kernel, warnings, home, old, new, reason):
    begin(Store(), deal=1)
    path = home / "games" / f"{table.id_of(begin(Store(), 'deal', deal=2))}.json"
    damaged = path.read_text().replace(old, new, 1)
    path.write_text(damaged)
    resumed = other_kernel(table)
    resumed.play("deal")
    assert (resumed.deal, warnings, path.read_text()) == (1, [reason], damaged)


def test_a_save_that_is_damaged_during_play_is_kept(table, home):
    game = begin(table)
    (path,) = (home / "games").iterdir()
    path.write_text("oops")
    game.play("1>5")
    assert (path.read_text(), [saved.record.moves for saved in recent(table)]) == ("oops", [1])


@pytest.mark.parametrize(("code", "reason"), [("ENOSPC", "disk_full"), ("EROFS", "read_only")])
def test_play_goes_on_when_the_disk_fails(table, warnings, home, monkeypatch, code, reason):
    def fail(descriptor):
        raise OSError(getattr(errno, code), code)

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fail)
        game = begin(table, "1>5")
    game.play("2>6")
    assert (warnings, saved_lines(home)) == ([reason, reason, None], ["1>5x3 2>6x3"])
    assert table.statistics()[0].played == 1


def test_a_data_folder_that_is_a_file_only_warns(table, warnings, home):
    home.write_text("")
    assert str(begin(table, "1>5").moves) == "1>5x3"
    assert (table.resume(), recent(table), warnings) == (None, [], ["unwritable"] * 2)


def test_deleting_drops_one_game_and_no_figure(table, home):
    game, _ = begin(table, deal=1), begin(table, deal=2)
    table.remember(felt="blue")
    table.delete("../settings")
    table.delete(table.id_of(game))
    table.add_seconds(game, 60)
    assert [saved.deal for saved in recent(table)] == [2]
    assert (table.statistics()[0].played, table.settings()) == (2, {"felt": "blue"})


def test_statistics_follow_wins_and_streaks(table):
    for seconds, line in [(9, WINNING_LINE), (7, "1>5 5>1 " + WINNING_LINE), (1, ""), (8, "1>5")]:
        game = begin(table)
        table.add_seconds(game, seconds)
        play(game, line)
    game.restart()
    play(game, WINNING_LINE)
    begin(table)
    assert table.statistics() == [Tally(None, None, 5, 1, 2, Wins(2, 3, 7.0), Wins(1, 3, 8.0))]
    begin(table, level="any", suits=1)
    assert table.statistics() == [
        Tally(1, "any", 1, 0, 0, Wins(), Wins()),
        Tally(None, None, 5, 0, 2, Wins(2, 3, 7.0), Wins(1, 3, 8.0)),
    ]


def test_a_win_counts_once_through_redo_forks_and_downloads(table, other_kernel):
    game = begin(table)
    fork = other_kernel(Store())
    play(game, WINNING_LINE)
    play(fork, "1>5 5>1 " + WINNING_LINE)
    download = saves.loads(saves.dumps(game))
    table.follow(download)
    for again in (game, download):
        again.undo()
        again.redo()
    assert table.statistics() == [Tally(None, None, 1, 1, 1, Wins(1, 3, None), Wins())]


def test_a_torn_line_costs_the_statistics_nothing_else(table, warnings, home):
    begin(table, WINNING_LINE)
    with (home / "statistics.jsonl").open("a") as log:
        log.write('{"family": "12')
    begin(table, WINNING_LINE)
    assert (table.statistics()[0].unaided.won, warnings) == (2, [])


def test_a_new_game_prefers_a_deal_that_the_player_has_not_had(table, monkeypatch):
    monkeypatch.setattr(levels, "deals_of", lambda *_: list(range(1, 11)))
    for number in range(1, 10):
        begin(table, deal=number)
    begin(table, deal=10, suits=1)
    games = [Store().new_game(level="hard", relaxed=True) for _ in range(5)]
    assert {(game.deal, game.level, game.relaxed) for game in games} == {(10, "hard", True)}


def test_settings_of_two_tables_are_merged(table):
    other = Store()
    table.remember(felt="blue", live=True)
    other.remember(felt="red")
    table.remember(suits=4)
    assert Store().settings() == {"felt": "red", "live": True, "suits": 4}


def test_damaged_settings_are_reported_and_kept(table, warnings, home):
    home.mkdir()
    (home / "settings.json").write_text("{felt")
    assert (table.settings(), warnings) == ({}, ["not_json"])
    table.remember(felt="blue")
    assert [path.read_text() for path in home.glob("settings-damaged-*")] == ["{felt"]
    assert Store().settings() == {"felt": "blue"}


def test_files_from_a_later_release_are_reported_and_left_as_they_are(table, warnings, home):
    begin(table, WINNING_LINE)
    with (home / "statistics.jsonl").open("a") as log:
        log.write('{"version": 4, "reset": 1}')
    (home / "settings.json").write_text(later := '{"version": 4, "felt": {"hue": 120}}')
    table.remember(felt="blue")
    assert (table.statistics()[0].played, warnings) == (1, ["newer", "newer"])
    assert (home / "settings.json").read_text() == later


def test_a_closed_store_saves_and_holds_nothing(table, home):
    game = begin(table)
    table.close()
    game.play("1>5")
    alive = weakref.ref(game)
    del game
    gc.collect()
    assert (saved_lines(home), alive()) == ([""], None)

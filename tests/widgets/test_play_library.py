"""What the table keeps of a player's games: whose win it is, the way back to a game, the lists."""

import asyncio
import shutil
import threading
import weakref
from datetime import date, timedelta

import pytest

import spiderette_widget as sp
from spiderette_widget.game import daily, scheduler
from spiderette_widget.game.lock import LOCK
from spiderette_widget.storage import store
from spiderette_widget.storage.store import Store, Wins, autosave
from spiderette_widget.widgets.play import grader
from tests import tables
from tests.support import DATA, eventually
from tests.support_saves import NEARLY_WON, WINNING_LINE, whole
from tests.tables import Page, page_for
from tests.widgets.test_play import NEW, packed, reason
from tests.widgets.test_replay import ask, send

DAY = date.today()
TODAY = {"variant": "spiderette", "date": str(DAY)}
CARELESS = "3>1 4>2 1>2 7>3 5>1 6>7 6>5 deal 6>5 1>6"  # on deal 20


@pytest.fixture
def new_kernel(monkeypatch):
    """A table that shares nothing but the data folder with those before it."""

    def start(patch=monkeypatch):
        patch.setattr(autosave, "_autosaves", weakref.WeakKeyDictionary())
        patch.setattr("spiderette_widget.widgets.play.widget._tables", weakref.WeakSet())
        patch.setattr("spiderette_widget.widgets.settings._followers", {})
        return Page(sp.Play())

    return start


def drag(page, line, ms=1000):
    for move in sp.Line.parse(str(line)):
        if move.is_deal:
            assert page.send("deal", ms=ms) is None
        else:
            card = page.card(move.source, page.table.position.apply(move)[0].count)
            assert page.send("drop", card=card, column=move.target, ms=ms) is None
    return page


def figures():
    """Games played, the streak, and the two kinds of win."""
    return [(row.played, row.streak, row.unaided, row.others) for row in Store().statistics()]


def upload(page, text):
    assert page.send("open", name="game.json", data=packed(text.encode())) is None


def assessed(page):
    return eventually(lambda: not (found := page.send("statistics"))["pending"] and found)


def shown(page, setting, is_there):
    page.send("set", name=setting, value=True)
    page.wait_for(is_there)
    page.send("set", name=setting, value=False)


UNAIDED, OTHER = [(1, 1, Wins(1, 3, 3.0), Wins())], [(1, 1, Wins(), Wins(1, 3, 3.0))]
NOT_WON = [(1, 0, Wins(), Wins())]


@pytest.mark.parametrize(
    ("meanwhile", "expected"),
    [
        (lambda page: None, UNAIDED),
        (lambda page: shown(page, "chance_meter", lambda state: state["chance"]), UNAIDED),
        (lambda page: (page.send("coach"), page.wait_for(lambda s: "move" in s["coach"])), UNAIDED),
        (lambda page: shown(page, "live_verdict", lambda s: s["verdict"] == "winnable"), OTHER),
        (lambda page: page.hint(), OTHER),
        (lambda page: page.send("review"), OTHER),
        (lambda page: (page.send("undo"), page.send("redo")), OTHER),
        (lambda page: (page.send("restart"), page.send("redo")), OTHER),
        (lambda page: (page.table.game.go_to("1>5"), page.table.game.go_to("3>4")), OTHER),
    ],
)
def test_help_sets_a_win_apart_even_across_a_restart_of_the_kernel(meanwhile, expected, new_kernel):
    meanwhile(page := drag(page_for(NEARLY_WON), "3>4"))
    page.table.close()
    page = drag(new_kernel(), "2>4 1>4")
    page.send("undo")
    page.send("redo")
    assert figures() == expected


@pytest.mark.parametrize("at_once", [True, False])
def test_letting_the_table_finish_an_open_game_is_the_players_win(at_once):
    page = drag(page_for(NEARLY_WON), "3>4")
    page.wait_for(lambda state: state["finish"])
    page.send("finish", at_once=at_once)
    page.wait_for(lambda state: state["won"])
    with LOCK:  # the last move is saved under it
        assert figures()[0][2].won == 1


def send_the_solvers_line(page):
    replay = sp.Replay(page.table.game, step=1)
    ask(replay, "solve")
    replay.step = len(replay.moves)
    send(replay, "keep")


@pytest.mark.parametrize(
    "finish",
    [
        send_the_solvers_line,
        lambda page: page.table.game.play(sp.solve(page.table.position).moves),
        lambda page: (page.table.game.play("2>4"), drag(page, "1>4")),
        lambda page: (page.table.game.play("2>4 1>4"), page.send("undo"), page.send("redo")),
    ],
)
def test_a_win_with_moves_from_elsewhere_is_not_the_players_until_they_make_them(finish):
    finish(page := drag(page_for(NEARLY_WON), "3>4"))
    assert (page.state["won"], figures()) == (True, NOT_WON)
    assert page.send("library")["games"][0]["outcome"] == "won_elsewhere"
    assert sp.saved_games().to_dataframe().outcome.tolist() == ["won_elsewhere"]
    page.send("restart")
    drag(page, WINNING_LINE)
    assert repr(sp.saved_games()).endswith(", won")
    assert figures()[0][3].won == 1


def test_moves_that_an_observer_adds_to_a_gesture_are_not_the_players():
    page = page_for(NEARLY_WON)
    game = page.table.game
    page.table.observe(lambda _: len(game.moves) == 1 and game.play("2>4 1>4"), "position")
    drag(page, "3>4")
    assert (game.is_won, figures()) == (True, NOT_WON)


def test_a_game_that_a_cell_began_is_saved_but_not_counted():
    game = sp.Game(position=NEARLY_WON)
    game.play("3>4 2>4")
    drag(Page(sp.Play(game)), "1>4")
    assert (sp.saved_games()[0].is_won, figures()) == (True, [])


@pytest.mark.parametrize("way", ["download", "save and open", "save and load"])
@pytest.mark.parametrize("played", [1, 3])
def test_a_game_that_is_deleted_comes_back_from_its_file_as_the_same_game(way, played, tmp_path):
    line, path = sp.Line.parse(WINNING_LINE), tmp_path / "game.json"
    page = drag(page_for(NEARLY_WON), line[:played])
    first = page.table.game
    path.write_text(page.send("download")["text"]) if way == "download" else first.save(path)
    page.send("new", **NEW)
    assert page.send("delete", id=page.send("library")["games"][0]["id"])["games"] == []
    if way == "save and load":
        page.table.game = sp.Game.load(path)
    else:
        upload(page, path.read_text())
    assert (whole(page.table.game), page.state["seconds"]) == (whole(first), played)
    drag(page, line[played:])
    assert figures() == UNAIDED


def test_a_file_opens_as_its_saved_game_and_an_older_copy_counts_as_an_undo():
    page = drag(page_for(NEARLY_WON), "3>4")
    text = page.send("download")["text"]
    upload(page, text)
    assert len(sp.saved_games()) == 1
    drag(page, "1>5")
    upload(page, text)
    drag(page, "2>4 1>4")
    assert (len(sp.saved_games()), figures()) == (2, OTHER)


@pytest.mark.parametrize(
    "name", ["download-v1-won.json", "saved-game-v1.json", "saved-game-v2.json"]
)
def test_opening_a_file_counts_no_game(name):
    upload(page := Page(sp.Play()), (DATA / name).read_text())
    assert (len(sp.saved_games()), figures()) == (1, [])
    assert page.send("library")["games"][0]["outcome"] != "won_elsewhere"


def test_a_reset_forgets_old_wins_for_good_and_keeps_the_games(new_kernel):
    won, begun = drag(page_for(NEARLY_WON), WINNING_LINE), drag(page_for(NEARLY_WON), "3>4")
    assert won.send("reset")["tallies"] == []
    won.send("undo")
    won.send("redo")
    assert (figures(), len(sp.saved_games())) == ([], 2)
    drag(begun, "2>4")
    assert figures() == NOT_WON
    drag(new_kernel(), "1>4")
    assert figures() == UNAIDED


@pytest.mark.parametrize("way", ["typed", "level", "daily", "resumed", "resumed won", "opened"])
def test_the_game_last_chosen_comes_back_and_counts_only_once_it_is_played(way, new_kernel):
    page = drag(page_for(NEARLY_WON), WINNING_LINE)
    for deal in "12":
        page.send("new", **NEW | {"deal": deal})
        page.send("deal")
    before, games = figures(), page.send("library")["games"]
    {
        "typed": lambda: page.send("new", **NEW | {"deal": "777", "relaxed": True}),
        "level": lambda: page.send("new", **NEW | {"level": "hard", "suits": 4}),
        "daily": lambda: page.send("daily", suits=1, **TODAY),
        "resumed": lambda: page.send("resume", id=games[1]["id"]),
        "resumed won": lambda: page.send("resume", id=games[2]["id"]),
        "opened": lambda: upload(page, (DATA / "download-v1-won.json").read_text()),
    }[way]()
    assert page.table.game.deal != 2
    assert whole(new_kernel().table.game) == whole(page.table.game)
    assert (figures(), len(sp.saved_games())) == (before, 3 + (way == "opened"))
    Page(sp.Play(sp.Game(deal=3))).send("deal")
    assert new_kernel().table.game.deal == 3


@pytest.mark.parametrize("autosave", [True, False])
def test_tables_share_a_games_clock_and_the_players_choices(autosave):
    game = sp.Game(deal=42)
    one, other, third = (Page(sp.Play(g, autosave=autosave)) for g in (game, game, sp.Game()))
    one.send("deal", ms=2000)
    one.send("clock", ms=1500)
    one.send("set", name="language", value="ru")
    assert [page.state["seconds"] for page in (one, other, third)] == [3.5, 3.5, 0]
    assert [page.state["settings"]["language"] for page in (one, other, third)] == ["ru"] * 3


def test_a_table_of_another_kernel_catches_up_when_the_player_returns_to_it(new_kernel):
    first = drag(page_for(NEARLY_WON), "3>4")
    with pytest.MonkeyPatch.context() as patch:
        second = new_kernel(patch)
        second.send("set", name="language", value="ru")
        second.send("clock", ms=60_000)
    assert first.state["settings"]["language"] == "auto"
    first.send("return")
    assert (first.state["settings"]["language"], first.state["seconds"]) == ("ru", 61)


def test_the_deal_of_the_day_goes_on_where_it_was_left_and_is_marked_once_won():
    page = Page(sp.Play())
    page.send("set", name="relaxed", value=True)
    page.send("daily", suits=1, **TODAY)
    game = page.table.game
    deal = daily.deal_of(DAY, 1)
    assert (game.start, game.level) == (sp.deal(deal, suits=1), "daily")
    line = sp.solve(game.start).moves
    drag(page, line[:5])
    page.send("new", **NEW)
    page.send("daily", suits=1, **TODAY)
    assert page.table.game is game

    def marks(**day):
        return {each["suits"]: each["won"] for each in page.send("dailies", **TODAY | day)["deals"]}

    assert marks(**TODAY) == {1: False, 2: False, 4: False}
    drag(page, line[5:])
    assert Store().statistics()[0][:3] == (1, "daily", 1)
    page.send("reset")
    assert marks(**TODAY) == {1: True, 2: False, 4: False}
    assert daily.deal_of(DAY + timedelta(996), 1) == deal
    for days in (1, 996):
        assert not any(marks(date=str(DAY + timedelta(days))).values())
    page.send("daily", suits=1, **TODAY)
    assert (page.table.game.deal, page.table.game.moves) == (deal, ())
    assert reason(page.send("daily", suits=1, **TODAY | {"date": "2026-02-30"})) == "bad_gesture"


def test_the_list_comes_a_page_at_a_time(monkeypatch):
    monkeypatch.setattr(store, "PAGE", 2)
    page = Page(sp.Play())
    for deal in "12345":
        page.send("new", **NEW | {"deal": deal})
        page.send("deal")

    def listed(answer):
        return "".join(game["deal"] for game in answer["games"]), answer["page"], answer["pages"]

    pages = [page.send("library", page=number) for number in (-1, 1, 99)]
    assert list(map(listed, pages)) == [("54", 0, 3), ("32", 1, 3), ("1", 2, 3)]
    assert listed(page.send("delete", id=pages[2]["games"][0]["id"], page=2)) == ("32", 1, 2)


def test_the_chance_given_away_is_that_of_the_players_own_moves_and_is_stored(monkeypatch):
    page = drag(Page(sp.Play(game := sp.Game(deal=20))), CARELESS)
    cost = sum(sp.assess(game).costs)
    assert cost > 0
    game.play("deal")
    (point,) = assessed(page)["given_away"]
    assert (point["suits"], point["won"], point["given_away"]) == (2, False, pytest.approx(cost))
    assert sp.saved_games().to_dataframe().given_away[0] == pytest.approx(cost)
    monkeypatch.setattr(grader.Grader, "_assess", lambda *_: pytest.fail("it was assessed twice"))
    later = Page(sp.Play()).send("statistics")
    assert (later["given_away"], later["pending"]) == ([point], 0)


def test_a_game_is_assessed_as_the_player_leaves_it_and_its_figure_outlives_it():
    page = drag(Page(sp.Play(sp.Game(deal=20))), CARELESS)
    cost = sum(sp.assess(page.table.game).costs)
    page.send("new", **NEW)
    eventually(lambda: next(iter(Store().entries().values())).grade)
    page.send("delete", id=page.send("library")["games"][0]["id"])
    assert page.send("statistics")["given_away"][0]["given_away"] == pytest.approx(cost)


def test_games_of_version_1_are_assessed_and_a_damaged_one_is_passed_over(home):
    shutil.copytree(DATA / "folder-v1", home)
    path = home / "games" / "2026-12-25-be6288861b56.json"
    path.write_text(path.read_text().replace('"deal"]', '"1>1"]'))
    points = assessed(Page(sp.Play(sp.Game(deal=1))))["given_away"]
    assert [(point["suits"], point["won"]) for point in points] == [(1, True)]


def test_without_threads_games_are_assessed_only_while_the_page_asks(monkeypatch):
    sp.advise(sp.deal(1))
    monkeypatch.setattr(scheduler, "HAS_THREADS", False)
    monkeypatch.setattr(threading.Thread, "start", lambda _: pytest.fail("a thread was started"))

    async def play():
        page = drag(Page(sp.Play(sp.Game(deal=20))), "3>1 4>2")
        with monkeypatch.context() as patch:
            patch.setattr(grader, "_WATCHED_SECONDS", -1)
            page.send("statistics")
            await asyncio.sleep(0.3)
            assert page.send("statistics")["pending"] == 1
        while (found := page.send("statistics"))["pending"]:
            await asyncio.sleep(0.01)
        page.table.close()
        return found

    assert len(asyncio.run(asyncio.wait_for(play(), 120))["given_away"]) == 1


def test_a_lost_game_is_listed_as_lost():
    page = drag(page_for(tables.BEFORE_DEAD_END), "2>1")
    assert page.send("library")["games"][0]["outcome"] == "lost"

"""New games, saves, advice, settings and access, in JupyterLab."""

import functools
import random
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import spiderette_widget as sp
from tests import tables

from .notebook import PATIENCE
from .table import Table

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
SEARCH = {"timeout": PATIENCE * 1000}
MENU = "Settings and statistics"


@pytest.fixture(scope="module")
def notebook(lab):
    with lab.open(["import spiderette_widget as sp\ntable = sp.Play()\ntable"]) as opened:
        yield opened


@pytest.fixture
def table(notebook):
    return Table(notebook).start("deal=42")


@pytest.fixture
def no_motion(notebook):
    """For a long game, whose moving cards would take most of the time. test_play.py has one."""
    notebook.set_reduced_motion(True)
    yield
    notebook.set_reduced_motion(False)


def choose(table, *labels):
    table.button(MENU).click()
    for label in labels:
        table.dialog.get_by_label(label).click()
    table.press("Escape")


@functools.cache
def lost_game():
    """Deal 42 after careless play that has thrown the win away."""
    for seed in range(100):
        game = sp.Game(deal=42)
        source = random.Random(seed)
        while len(game.moves) < 30 and (legal := game.position.legal_moves()):
            game.play(source.choice(legal))
        if sp.solve(game, max_states=5000).verdict == "lost":
            return game
    raise AssertionError("careless play never lost")


def test_the_dialog_starts_a_game_of_the_chosen_kind(notebook, table):
    table.button("New game").click()
    expect(table.dialog.get_by_label("2 suits", exact=True)).to_be_checked()
    expect(table.dialog.get_by_label("Easy")).to_be_checked()
    table.dialog.get_by_label("Any").check()
    expect(table.dialog).to_contain_text("may be hopeless")
    for label in ("Hard", "Relaxed rule"):
        table.dialog.get_by_label(label).check()
    table.button("Start").click()
    expect(table.root.locator(".kind")).to_have_text("2 suits · Hard · Relaxed")
    assert notebook.eval("g = table.game; g.suits, g.level, g.relaxed") == [2, "hard", True]


def test_a_typed_deal_number_is_checked_shown_and_copied_exactly(table):
    number = "98765432109876543211"
    table.press("n")
    table.dialog.get_by_label("4 suits", exact=True).check()
    field = table.dialog.get_by_label("Deal number")
    field.fill("12x")
    field.press("Enter")
    expect(table.dialog).to_contain_text("'12x' is no deal number. Type a whole number")
    field.fill(f" #{number}")
    field.press("Enter")
    table.expect_position(sp.deal(int(number), suits=4))
    table.button(f"Deal {number}").click()
    expect(table.message).to_contain_text("copied")
    assert table.page.evaluate("navigator.clipboard.readText()") == number


def test_a_lost_game_offers_the_way_back_and_keeps_the_branch(notebook, table):
    game = lost_game()
    notebook.eval(f"table.game.play('{game.moves}')")
    table.expect_position(game.position)
    table.press("h")
    expect(table.message).to_contain_text("can no longer be won", **SEARCH)
    expect(table.speech).to_contain_text("Tab reaches the button Go back")
    table.press("Tab", "Enter")
    kept = len(table.moves().split())
    assert kept < len(game.moves)
    assert sp.solve(game[kept]).verdict == "winnable"
    assert notebook.eval("str(table.game.branches()[0])") == str(game.moves)


def test_an_undecided_position_is_not_called_lost(notebook, table):
    budget = sp.solve(sp.deal(42)).stats.states // 4
    notebook.eval(
        "from spiderette_widget.analysis.hints import HintKeeper\n"
        f"table._live.adviser._keeper = HintKeeper(max_states={budget})"
    )
    table.press("h")
    expect(table.message).to_contain_text("Undecided", **SEARCH)
    table.button("Search longer").click()
    expect(table.message).to_contain_text("A win in", **SEARCH)


def test_no_moves_and_the_dead_end_are_explained(table):
    table.start(f"position={tables.NO_MOVES!r}")
    expect(table.message).to_contain_text("No moves left")
    table.press("h")
    expect(table.message).to_contain_text("never could be won")
    table.start(f"position={tables.BEFORE_DEAD_END!r}")
    expect(table.message).not_to_contain_text("Dead end")
    table.click(2)
    expect(table.message).to_contain_text("Dead end: a deal needs a card in every column")


def test_the_live_verdict_is_off_at_first_and_then_follows_the_moves(notebook, table):
    verdict = table.root.locator(".verdict")
    expect(verdict).to_be_hidden()
    choose(table, "Show after each move")
    expect(verdict).to_have_text("Winnable", **SEARCH)
    notebook.eval(f"table.game.play('{lost_game().moves}')")
    expect(verdict).to_have_text("Lost")
    choose(table, "Show after each move")
    expect(verdict).to_be_hidden()


def test_the_two_hints_look_different_and_enter_follows_the_coach(table):
    def colour():
        return table.felt.locator(".mark.pointed").evaluate("e => getComputedStyle(e).boxShadow")

    advice = sp.advise(sp.deal(42))
    table.hint()
    expect(table.message.locator(".speaker")).to_have_text("Solver")
    solvers = colour()
    table.press("c")
    expect(table.message).to_contain_text(advice.parts[0].aim, **SEARCH)
    expect(table.message.locator(".speaker")).to_have_text("Coach")
    expect(table.speech).to_contain_text(advice.parts[0].aim.partition(",")[0])
    assert colour() != solvers
    table.press("Enter")
    assert table.moves() == str(advice.moves[0])


def test_the_meter_is_off_at_first_and_then_shows_the_coachs_chance(table):
    meter = table.root.get_by_role("meter", name="Coach's chance")
    expect(meter).to_have_count(0)
    choose(table, "the coach's chance")
    table.deal()
    chance = sp.advise(sp.deal(42).after("deal")).chance
    expect(meter).to_have_attribute("aria-valuenow", str(chance), **SEARCH)
    choose(table, "the coach's chance")
    expect(meter).to_have_count(0)


def test_an_open_game_can_be_finished_and_counts_as_a_win(table):
    table.start(f"position={tables.OPEN!r}").button("Finish the game").click()
    expect(table.root.locator(".victory")).to_be_visible()
    table.button(MENU).click()
    table.button("Statistics").click()
    kind = table.dialog.locator("tbody", has_text="From a position")
    expect(kind.get_by_role("cell").first).to_have_text("1")
    table.press("Escape")


@pytest.mark.usefixtures("no_motion")
def test_a_whole_game_is_won_by_keys_alone_and_spoken(table):
    table.button("Full screen").focus()
    table.press("Tab")
    table.press("6", "Escape")
    expect(table.speech).to_contain_text(re.compile(r"Column 6: 5 face down, \w+ of \w+\."))
    result = sp.solve(sp.deal(42)).shorten()
    for position, move in zip(result, line := result.moves, strict=False):
        if move.is_deal:
            table.press("d")
            continue
        table.settle()
        most = position.apply(sp.Move(move.source, move.target))[0].count
        if most == move.count:
            table.press(str(move.source), str(move.target))
        else:
            table.press(str(move.source), "Escape", *["ArrowDown"] * (most - move.count))
            table.press("Space", str(move.target))
    assert table.moves() == str(line)
    expect(table.speech).to_contain_text("Runs home: 4 of 4. You won!")


def test_arrows_choose_a_move_and_enter_follows_a_hint(table):
    table.start(f"position={tables.CHOICES!r}").press("2", "Escape", "ArrowLeft", "r")
    expect(table.speech).to_contain_text("5 of hearts, can go to column 4 or 2 or 3 or 7")
    expect(table.speech).to_contain_text("Runs home: 2 of 4. Column 1: 1 face down, 5 of hearts.")
    table.press("Space", "ArrowRight", "Enter")
    assert table.moves() == "1>2x1"
    expect(table.speech).to_contain_text("5 of hearts onto 6 of spades in column 2. Turned up king")
    move = table.hint()
    table.press("Enter")
    assert table.moves() == f"1>2x1 {move}"


@pytest.mark.usefixtures("no_motion")
def test_enter_follows_every_hint_to_the_win_deals_included(table):
    """From the last deal on. test_play.py follows the hints of a whole game."""
    line = sp.solve(sp.deal(42)).shorten()
    game = sp.Game(position=[position for position in line if position.stock][-1])
    table.start(f"position={str(game.position)!r}")
    while not game.is_won:
        game.play(table.hint())
        table.press("Enter")
        assert table.moves() == str(game.moves)
        assert len(set(game)) == len(game), "the hints went in a circle"


def test_the_clock_runs_only_while_the_table_is_in_use(notebook, table):
    clock = table.root.get_by_role("timer")
    expect(clock).to_have_attribute("title", "Time, paused")
    table.deal()
    expect(clock).not_to_have_text("0:00")
    table.press("Escape")
    expect(clock).to_have_attribute("title", "Time, paused")
    assert notebook.wait_for("table._state['seconds'] >= 1")


def test_f_toggles_full_screen_even_where_the_browser_refuses_it(table):
    for refused in (False, True):
        if refused:
            table.root.evaluate("r => { r.parentNode.host.requestFullscreen = undefined }")
        table.press("f")
        expect(table.root).to_have_css("width", "1280px")
        expect(table.root).to_have_css("height", "900px")
        assert table.page.evaluate("document.fullscreenElement === null") is refused
        table.deal()
        table.press("f")
        expect(table.root).not_to_have_css("height", "900px")
    assert table.moves() == "deal deal"


def test_a_downloaded_game_opens_again_and_a_damaged_one_is_explained(table, tmp_path):
    table.deal()
    table.press("n")
    with table.page.expect_download() as started:
        table.button("Download this game").click()
    path = tmp_path / started.value.suggested_filename
    started.value.save_as(path)
    game = sp.Game.load(path)
    assert (game.deal, str(game.moves)) == (42, "deal")

    table.start("deal=7")
    table.dialog.locator("[type=file]").set_input_files(path)
    table.expect_position(game.position)
    table.press("n")
    damaged = {"name": "<b>.json", "mimeType": "text/plain", "buffer": path.read_bytes()[:-20]}
    table.dialog.locator("[type=file]").set_input_files(damaged)
    expect(table.message).to_contain_text("<b>.json: the file is damaged")
    assert table.moves() == "deal"


def test_a_full_disk_gives_a_warning_and_play_goes_on(notebook, table):
    notebook.eval("""
        import errno, os, unittest.mock
        full = unittest.mock.patch("os.replace", side_effect=OSError(errno.ENOSPC, "full"))
        full.start()
    """)
    try:
        table.deal()
        expect(table.root.locator(".warning")).to_contain_text("the disk is full")
    finally:
        notebook.eval("full.stop()")
    table.deal()
    assert table.moves() == "deal deal"
    expect(table.root.locator(".warning")).to_be_hidden()


@pytest.mark.parametrize("dark", [False, True])
def test_the_theme_follows_the_notebook_and_axe_finds_nothing_serious(notebook, table, dark):
    def findings():
        found = table.root.evaluate(
            "async root => (await axe.run(root.parentNode.host)).violations"
        )
        return [
            (finding["id"], [node["html"] for node in finding["nodes"]])
            for finding in found
            if finding["impact"] in ("serious", "critical")
        ]

    notebook.set_dark(dark)
    expect(table.root).to_have_attribute("data-theme", "dark" if dark else "light")
    table.page.evaluate(AXE.read_text(encoding="utf-8"))
    table.felt.focus()
    table.hint()
    assert findings() == []
    table.press("n")
    expect(table.dialog).to_contain_text("On the table")
    assert findings() == []
    table.press("Escape", "?")
    for tab in ("Help", "Statistics", "Settings"):
        table.button(tab).click()
        expect(table.dialog).not_to_contain_text("Loading")
        assert findings() == []
    table.press("Escape")


def test_a_new_kernel_resumes_the_game_with_its_history_and_choices(notebook, table):
    table.start("deal=1234").deal()
    table.settle()
    table.start("deal=4321, suits=4")
    choose(table, "Wine", "Plum", "Four-colour deck")
    table.press("d", "d", "Control+z")
    assert table.moves() == "deal"
    notebook.restart_kernel()

    table.show().expect_position(sp.deal(4321, suits=4).after("deal"))
    expect(table.root).to_have_attribute("data-felt", "wine")
    expect(table.root).to_have_attribute("data-back", "plum")
    colours = "all => new Set(all.map(card => getComputedStyle(card).color)).size"
    assert table.felt.locator(".up .front").evaluate_all(colours) == 4
    table.button("Redo").click()
    assert table.moves() == "deal deal"
    table.button("Restart").click()
    table.expect_position(sp.deal(4321, suits=4))

    table.press("n")
    table.dialog.get_by_role("button", name=re.compile("^Deal 1234")).click()
    table.expect_position(sp.deal(1234).after("deal"))
    table.press("n")
    table.button("Delete: Deal 4321").click()
    table.button("Delete for good").click()
    expect(table.dialog).not_to_contain_text("4321")
    expect(table.dialog).to_contain_text("Deal 1234")
    table.press("Escape")


def test_a_full_window_table_covers_the_page(notebook):
    cell = notebook.add_cell("whole = sp.Play(sp.Game(deal=42), full_window=True)\nwhole")
    table = Table(notebook, cell).show()
    expect(table.root).to_have_css("height", "900px")
    assert table.root.bounding_box() == {"x": 0, "y": 0, "width": 1280, "height": 900}
    table.rest()
    table.deal()
    table.expect_position(sp.deal(42).after("deal"))
    notebook.eval("whole.close()")
    expect(table.root).to_have_count(0)

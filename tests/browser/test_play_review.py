"""From the table to the analysis board and back."""

import pytest
from playwright.sync_api import expect

import spiderette_widget as sp
from tests import tables
from tests.thrown import LOSING_MOVE, thrown_game

from .notebook import PATIENCE
from .table import Table


@pytest.fixture(scope="module")
def notebook(lab):
    cell = "import spiderette_widget as sp\ntable = sp.Play()\ntable"
    with lab.open([cell], reduced_motion=True) as opened:
        yield opened


@pytest.fixture
def table(notebook):
    return Table(notebook)


def board_of(table, step):
    board = table.root.locator(".review")
    expect(board.locator(".counter")).to_contain_text(step)
    expect(table.root.locator(".game")).to_be_hidden()
    return board


def test_the_menu_opens_the_board_and_back_returns_to_the_game_as_it_was(notebook, table):
    table.start("deal=42").button("Settings and statistics").click()
    expect(table.button("Review")).to_be_disabled()
    table.press("Escape", "d", "d", "d", "Control+z")
    table.settle()
    table.button("Settings and statistics").click()
    table.button("Review").dblclick()
    board = board_of(table, "2")
    table.press("ArrowLeft", "d", "Control+z", "n")
    expect(board.locator(".counter")).to_contain_text("0")
    expect(table.dialog).to_be_hidden()
    table.button("Back").dblclick()

    expect(board).to_be_hidden()
    expect(table.dialog).to_be_hidden()
    expect(table.felt).to_be_focused()
    table.expect_position(sp.deal(42).after("deal").after("deal"))
    table.press("Control+Shift+z")
    assert table.moves() == "deal deal deal"
    notebook.wait_for("not table._boards._guests")


def test_a_loss_and_a_win_each_offer_review(table):
    table.start(f"position={tables.BEFORE_IDLE!r}").drag(6, to=7)
    expect(table.message).to_contain_text("No way on", timeout=PATIENCE * 1000)
    table.button("Review").click()
    table.button("Review anyway").click()
    expect(board_of(table, "1")).to_contain_text("??", timeout=PATIENCE * 1000)
    table.press("Escape")
    expect(table.message).to_be_visible()

    table.start(f"position={tables.ONE_MOVE_LEFT!r}").drag(2, to=1, depth=6)
    table.root.locator(".victory").get_by_role("button", name="Review").click()
    board_of(table, "1")
    table.press("Escape")
    expect(table.root.locator(".victory")).to_be_visible()


def test_the_review_keeps_the_last_move_in_sight_and_a_try_has_room(notebook, table):
    line = "deal 3>2 3>7 5>7 2>1 deal 7>6 7>5 deal 6>2 deal 3>4 1>2 5>4 5>2 4>7 2>5"
    table.start("deal=48")
    notebook.eval(f"table.game.play({line!r})")
    expect(table.root).to_contain_text("17 moves")
    table.press("v")
    board = board_of(table, "17")
    expect(board).to_contain_text("threw the win away", timeout=PATIENCE * 1000)
    table.button("Moves").click()
    rows, last = (board.locator(part).bounding_box() for part in (".moves", ".move[aria-current]"))
    assert rows["y"] <= last["y"] <= rows["y"] + rows["height"] - last["height"] + 1
    table.button("Why").click()
    table.button("Try your mistakes again").click()
    expect(board.locator(".retry")).to_be_visible()
    assert board.locator(".table").bounding_box()["height"] > 450
    table.press("Escape", "Escape")
    expect(board).to_be_hidden()


def test_a_recent_game_is_reviewed_without_leaving_the_present_one(table):
    table.start("deal=555").press("d")
    table.settle()
    table.start("deal=42").press("n")
    table.button("Review: Deal 555").click()
    table.button("Review anyway").click()
    expect(board_of(table, "1")).to_contain_text("555")
    table.press("Escape")
    expect(table.button("Deal 42")).to_be_visible()
    table.expect_position(sp.deal(42))


def test_v_asks_before_it_costs_an_unaided_win_and_the_clock_reaches_python(notebook, table):
    table.start("deal=556").press("d")
    expect(table.root.locator(".time")).to_have_text("0:03", timeout=PATIENCE * 1000)
    assert notebook.eval("table._state['seconds'] >= 1")
    table.press("v")
    expect(table.message).to_contain_text("would no longer count")
    table.button("Play on").click()
    expect(table.message).not_to_contain_text("would no longer count")
    table.press("v")
    table.button("Review anyway").click()
    board_of(table, "1")
    table.press("Escape")


def test_a_losing_move_that_is_no_mistake_is_tried_again_and_the_try_is_kept(notebook, table):
    table.start("deal=20")
    notebook.eval(f"table.game.play({str(thrown_game().moves)!r})")
    # Marked as a hint, the move has no cost, so only the solver blames it.
    notebook.eval(f"table.game._study.note_hint(table.game.history.nodes[{LOSING_MOVE}])")
    expect(table.root).to_contain_text("20 moves")
    table.button("Settings and statistics").click()
    table.button("Review").click()
    board = board_of(table, "20")
    expect(board).to_contain_text("threw the win away", timeout=PATIENCE * 1000)
    table.button(f"Go to losing move {LOSING_MOVE}").click()
    table.button("Legal moves").click()
    expect(board.locator(".choice .score").first).to_contain_text("%")
    best = sp.advise(thrown_game()[LOSING_MOVE - 1]).moves[0]
    expect(board.locator(".choice").first).to_have_attribute("data-move", str(best))
    table.button("Try again").click()
    table.press("Escape", "t")
    expect(board.locator(".retry")).to_contain_text("The losing move")
    board.locator(".table").press("d")
    expect(board.locator(".grade")).to_contain_text("The same move")
    table.press("Escape", "Escape")
    expect(board).to_be_hidden()
    table.button("Settings and statistics").click()
    table.button("Review").click()
    notebook.wait_for("len(table.game._study.variations) > 0")
    table.button("Moves").click()
    expect(board_of(table, "20").locator(".fork").first).to_be_attached()
    table.press("Escape")

"""Slips of the hand: double clicks, keys held down, and drags that are given up."""

import pytest
from playwright.sync_api import expect

import spiderette_widget as sp
from tests import tables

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


def slow_double_click(table, target, between):
    """The page has time to change under the pointer before the second half."""
    target.click()
    between()
    table.page.mouse.down(click_count=2)
    table.page.mouse.up(click_count=2)


def hold(table, key):
    for _ in range(4):
        table.page.keyboard.down(key)
    table.page.keyboard.up(key)


def test_a_double_click_or_tap_on_the_cards_plays_one_move(table):
    table.start("deal=42").page.mouse.dblclick(*table.stock_spot())
    assert table.moves() == "deal"
    table.start(f"position={tables.CHOICES!r}").page.mouse.dblclick(*table.spot(1))
    assert table.moves() == "1>4x1"

    x, y = table.start("deal=42").stock_spot()
    session = table.page.context.new_cdp_session(table.page)
    session.send("Emulation.setTouchEmulationEnabled", {"enabled": True})
    now = table.page.evaluate("Date.now() / 1000") + 1
    for step in range(4):  # The stamps keep the taps close together on a busy machine.
        kind, points = ("touchEnd", []) if step % 2 else ("touchStart", [{"x": x, "y": y}])
        touch = {"type": kind, "touchPoints": points, "timestamp": now + step / 20}
        session.send("Input.dispatchTouchEvent", touch)
    assert table.moves() == "deal"
    session.detach()


def test_a_double_click_opens_a_dialog_once_and_undoes_twice(table):
    table.start("deal=42").press("d", "d")
    table.button("Undo").dblclick()
    assert table.moves() == ""
    table.button("New game").dblclick()
    relaxed = table.dialog.get_by_label("Relaxed rule")
    expect(table.button("Start")).to_be_focused()
    relaxed.dblclick()
    expect(relaxed).to_be_checked()
    table.press("Escape")


def test_a_double_click_on_start_plays_no_move_in_the_new_game(table):
    def dealt():
        expect(table.dialog).to_be_hidden()
        table.settle()
        table.page.mouse.move(*table.stock_spot())  # Whatever lies under Start, this would deal.

    table.start("deal=42").press("n")
    slow_double_click(table, table.button("Start"), dealt)
    assert table.moves() == ""


def test_neither_a_double_click_nor_a_held_enter_passes_the_bins_question(table):
    table.start("deal=555").press("d")
    table.settle()
    table.start("deal=42").press("n")
    table.button("Delete: Deal 555").dblclick()
    expect(table.button("Delete for good")).to_be_visible()
    table.press("Escape", "n")
    table.button("Delete: Deal 555").focus()
    hold(table, "Enter")
    expect(table.button("Delete for good")).to_be_visible()
    table.press("Escape", "n")
    expect(table.dialog).to_contain_text("Deal 555")
    table.press("Escape")


def test_a_double_click_on_go_back_shows_no_error(table):
    table.start(f"position={tables.BEFORE_DEAD_END!r}").drag(2, to=1)
    table.button("Find the way back").click()
    table.button("Ask anyway").click()
    expect(table.button("Go back 1 move")).to_be_visible(timeout=PATIENCE * 1000)
    table.button("Go back 1 move").dblclick()
    assert table.moves() == ""
    expect(table.message).not_to_have_attribute("data-tone", "bad")


def test_a_held_key_deals_once_wherever_the_focus_is(table):
    table.start("deal=42").button("Hint").focus()
    hold(table, "d")
    assert table.moves() == "deal"


@pytest.mark.parametrize("key", ["Escape", "n", "Tab"])
def test_a_drag_that_a_key_has_ended_plays_nothing(table, key):
    table.start(f"position={tables.CHOICES!r}").lift(1, to=2)
    table.press(key)
    table.page.mouse.move(*table.spot(4))
    expect(table.felt.locator(".mark.target")).to_have_count(0)
    table.page.mouse.up()
    assert table.moves() == ""
    table.press("Escape")


def test_escape_takes_back_a_press_on_the_stock_and_keeps_the_keys(table):
    table.start("deal=42").page.mouse.move(*table.stock_spot())
    table.page.mouse.down()
    table.press("Escape")
    table.page.mouse.up()
    assert table.moves() == ""
    expect(table.felt).to_be_focused()


def test_a_drag_ends_when_a_cell_puts_another_game_on_the_table(notebook, table):
    table.start(f"position={tables.CHOICES!r}").lift(1, to=2)
    notebook.eval("table.game = sp.Game(deal=42)")
    table.expect_position(sp.deal(42))
    table.page.mouse.up()
    assert table.moves() == ""
    expect(table.message).not_to_have_attribute("data-tone", "bad")

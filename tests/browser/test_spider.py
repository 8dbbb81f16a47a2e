"""Spider, from New game to the next day."""

from playwright.sync_api import expect

import spiderette_widget as sp

from .notebook import PATIENCE
from .table import Table

LOST_DEAL = 4
"""With two suits it can be won, but not after five deals in a row."""


def start(table, deal):
    table.press("n")
    table.dialog.get_by_label("Deal number").fill(str(deal))
    table.dialog.get_by_label("Spider", exact=True).check()
    table.button("Start").click()
    expect(table.dialog).to_be_hidden()


def test_a_game_is_won_by_hints_another_is_reviewed_and_both_reopen(open_notebook):
    cell = "import spiderette_widget as sp\ntable = sp.Play()\ntable"
    notebook = open_notebook(cell, reduced_motion=True)
    table = Table(notebook).show()
    table.felt.focus()
    start(table, 1)
    expect(table.root.locator(".kind")).to_have_text("Spider · 2 suits")
    table.press("9", "1", "0", "Escape")
    assert table.moves() == "9>1x1"
    expect(table.speech).to_contain_text("Column 10: 5 face down, 3 of spades")
    notebook.eval("table.game.play(sp.solve(table.game).moves[:-8])")
    table.expect_position(sp.Position.parse(notebook.eval("table.position")))
    victory = table.root.locator(".victory")
    while not victory.is_visible():
        table.hint()
        table.press("Enter")
        table.settle()
    expect(table.felt.get_by_role("img", name="Runs home: 8 of 8")).to_be_attached()

    start(table, LOST_DEAL)
    table.press(*"ddddd", "h")
    expect(table.message).to_contain_text("can no longer be won", timeout=PATIENCE * 1000)
    table.button("Review").click()
    board = table.root.locator(".review")
    expect(board).to_contain_text("??", timeout=PATIENCE * 1000)
    expect(board.locator(".slot.column")).to_have_count(10)
    table.press("Escape")

    notebook.restart_kernel()
    table = Table(notebook).show()
    expect(table.root.locator(".facts")).to_contain_text("5 moves")
    table.button("New game").click()
    expect(table.dialog.get_by_label("Spider", exact=True)).to_be_checked()
    table.dialog.locator(".entry", has_text="Won").click()
    expect(table.root.locator(".victory")).to_be_visible()

"""Following a real game of Spider by keyboard, and sending it as a code."""

from playwright.sync_api import expect

import spiderette_widget as sp

from .notebook import PATIENCE
from .table import Table


def test_spider_is_followed_to_its_review_and_its_code_opens_beside_it(open_notebook):
    cell = "import spiderette_widget as sp\ntable = sp.Play()\ntable"
    notebook = open_notebook(cell, reduced_motion=True)
    table, real = Table(notebook).show(), sp.deal(1, suits=2, variant="spider")
    picker, board = table.root.locator(".picker"), table.root.locator(".review")
    table.button("New game").click()
    table.dialog.get_by_label("Spider", exact=True).check()
    table.button("Follow a real game").click()
    expect(picker).to_contain_text("column 1?")
    table.page.keyboard.type("10d")
    expect(picker).to_contain_text("This game's deck has no 10♦")
    picker.locator(f'[data-pick="{real.columns[0][-1]}"]').dblclick()
    table.page.keyboard.type("".join(str(column[-1]) for column in real.columns[1:]))
    table.expect_position(real)
    table.settle()
    expect(table.message).to_contain_text("Click a card to move it")

    table.press("9", "1")
    real = real.after("9>1")
    expect(picker).to_contain_text("column 9?")
    picker.locator('[data-pick="KH"]').click()
    table.settle()
    table.button("Correct a card").click()
    chosen = picker.get_by_role("combobox").locator("option:checked")
    table.click(1)
    expect(chosen).to_contain_text("Column 1:")
    table.click(9)
    expect(chosen).to_have_text("Column 9: K♥")
    table.page.keyboard.type(str(real.columns[8][-1]))
    table.expect_position(real)
    table.settle()
    table.page.keyboard.type("d" + "".join(map(str, real.stock[:10])).lower())
    table.expect_position(real.after("deal"))
    table.settle()

    table.press("c")
    expect(table.message).to_contain_text("Coach", timeout=PATIENCE * 1000)
    table.press("h")
    expect(table.message).to_contain_text("The solver needs every card, and 83")
    table.press("v")
    expect(board).to_contain_text("The solver needs every card", timeout=PATIENCE * 1000)
    table.press("Escape")

    table.button("New game").click()
    table.button("Copy what shows").click()
    expect(table.dialog.locator("textarea")).to_have_value(real.after("deal").observed().to_code())
    table.button("Look at it").click()
    expect(board.locator(".slot.column")).to_have_count(10)
    assert table.moves() == "9>1x1 deal"

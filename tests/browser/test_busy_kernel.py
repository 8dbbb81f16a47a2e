"""A table and a running cell, when gestures wait for the cell and when they do not."""

import json
import random
import re

import pytest
from playwright.sync_api import expect

import spiderette_widget as sp
from tests import tables

from .table import Table
from .test_play import BUSY, CELLS

SETTINGS = "JUPYTERLAB_SETTINGS_DIR/@jupyterlab/apputils-extension/kernels-settings"


@pytest.fixture
def subshells(server):
    path = server.folder / f"{SETTINGS}.jupyterlab-settings"
    path.write_text(json.dumps({"commsOverSubshells": "perCommTarget"}))
    yield
    path.unlink()


def test_over_subshells_a_gesture_plays_between_the_moves_of_a_cell(subshells, open_notebook):
    notebook = open_notebook(CELLS, reuse=False)  # A page reads its settings as it loads.
    if not notebook.eval("getattr(get_ipython().kernel, '_supports_kernel_subshells', False)"):
        pytest.skip("this kernel has no subshells")
    # From 7.4, ipykernel would send each gesture to the shell that last wrote to the widget.
    notebook.eval("table.comm._reply_subshell_for = lambda data, subshell: subshell")
    table = Table(notebook).start("deal=42")
    # Only the gesture can end this cell.
    notebook.add_cell("while not table.game.moves: time.sleep(0.02)", wait=False)
    table.show().deal()
    table.expect_position(sp.deal(42).after("deal"))
    notebook.wait_for_cell()

    spades = "Stock: AS 2S 3S / KS / QS / JS / TS / 9S / 8S / 7S 6S 5S 4S"
    table.start(f"position={spades!r}, relaxed=True")
    notebook.eval("table.game.play('6>5')")
    table.press("Control+z", "Control+y")
    table.settle()
    loop = "try:\n    while True: table.game.play('7>6x4 6>7x4')\nexcept KeyboardInterrupt: pass"
    notebook.add_cell(loop, wait=False)
    table.show().deal()
    expect(table.felt.locator(".card[data-pile='1']")).to_have_count(2)
    notebook.interrupt_kernel()
    notebook.wait_for_cell()
    moves = table.moves()
    assert moves.count("deal") == 1
    table.expect_position(sp.Position.parse(notebook.eval("table.game.position")))
    saves = [sp.Game.load(path) for path in (notebook.home / "games").glob("*.json")]
    assert sorted(str(game.moves) for game in saves) == [moves, "deal"]


def test_two_of_the_largest_uploads_both_arrive_after_a_busy_cell(open_notebook):
    notebook = open_notebook(CELLS)
    table = Table(notebook).start(f"position={tables.CHOICES!r}")
    noise = random.Random(1).randbytes(3_990_000)
    notebook.add_cell(BUSY, wait=False)
    try:
        for name in ("first.json", "second.json"):
            table.show().felt.focus()
            table.press("n")
            upload = {"name": name, "mimeType": "application/json", "buffer": noise}
            table.dialog.locator("[type=file]").set_input_files(upload)
            expect(table.dialog).to_be_hidden()
        expect(table.message).to_contain_text(re.compile("[2-9] actions queued"))
    finally:
        (notebook.folder / "go").touch()
    expect(table.message).to_contain_text("second.json: the file is not text")
    table.click(1)
    assert table.moves() == "1>4x1"

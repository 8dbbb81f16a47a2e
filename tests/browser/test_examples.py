"""The examples that show a table or a board, after Run All in JupyterLab."""

import pytest
from playwright.sync_api import expect

import spiderette_widget as sp

from .table import Table
from .test_replay import press


def test_run_all_on_the_example_leaves_a_playable_table_and_no_saved_game(open_notebook):
    notebook = open_notebook(example="play")
    table = Table(notebook, cell=3)
    notebook.output(3).scroll_into_view_if_needed()
    table.show().expect_position(sp.deal(42))
    assert not notebook.home.exists()
    table.button("Redo").click()
    assert notebook.wait_for("len(game.moves)") == 1


@pytest.mark.parametrize(("example", "boards"), [("solver", 2), ("replay", 2)])
def test_an_example_shows_its_boards_and_saves_their_pictures(open_notebook, example, boards):
    notebook = open_notebook(example=example)
    expect(notebook.page.locator(".replay")).to_have_count(boards)
    board = notebook.page.locator(".replay").first
    step = notebook.eval("replay.step")
    press(board, "Step forward")
    notebook.wait_for(f"replay.step == {step + 1}")
    expect(
        notebook.page.locator(f".spiderette-still img[alt*='step {step + 1} of']")
    ).to_be_attached()
    cell = next(cell for cell in notebook.save()["cells"] if "replay = " in "".join(cell["source"]))
    saved = cell["outputs"][-2]["data"]
    assert f"step {step + 1} of" in "".join(saved["image/svg+xml"])
    assert "Stock: " in "".join(saved["text/plain"])

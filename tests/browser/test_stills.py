"""What a notebook shows once its kernel has gone."""

import subprocess
import sys

import nbformat
from playwright.sync_api import expect

from .pages import cut_off, new_page
from .table import Table

CELLS = [
    """
import ipywidgets
import spiderette_widget as sp

table = sp.Play(sp.Game(deal=42), autosave=False, language="ru")
table""",
    """
game = sp.Game(deal=20)
game.play("3>1 4>2 1>2")
problem = sp.search.Problem(sp.deal(42), goal=sp.search.turn_up(2))
run = sp.search.trace(sp.search.astar, problem)
display(sp.Replay(game, step=0))""",
    "ipywidgets.HBox([sp.Replay(game), ipywidgets.VBox([sp.Explore(run)])])",
    "closed = sp.Explore(run)\nclosed",
]
VIEWPORT = (1400, 3600)


def expect_stills(page, count, screenshot):
    """That many pictures, each whole on a wide page and on a narrow one, and nothing else."""
    pictures = page.locator(".spiderette-still img:visible")
    for width in (VIEWPORT[0], 400):
        page.set_viewport_size({"width": width, "height": VIEWPORT[1]})
        expect(pictures).to_have_count(count)
        page.wait_for_function(
            """() => [...document.querySelectorAll(".spiderette-still img")].every(image => {
              const { right, width, height } = image.getBoundingClientRect();
              const shape = image.naturalWidth / image.naturalHeight;
              return width > 200 && right <= innerWidth && Math.abs(width / height - shape) < 0.02;
            })"""
        )
        page.screenshot(path=screenshot.with_name(f"{screenshot.name}-{width}.png"))
    page.set_viewport_size({"width": VIEWPORT[0], "height": VIEWPORT[1]})
    for text in ("model not found", "Loading widget", "HBox(children", "Game(deal=42, "):
        expect(page.get_by_text(text).locator("visible=true")).to_have_count(0)


def test_a_widget_says_that_its_kernel_has_gone_and_leaves_a_still(open_notebook, tmp_path):
    notebook = open_notebook(CELLS, viewport=VIEWPORT)
    page, table = notebook.page, Table(notebook).show()
    stills, notices = page.locator(".spiderette-still"), page.locator(".spiderette-gone")
    expect(page.locator(".spiderette > .root")).to_have_count(5)
    expect(stills).to_have_count(4)
    expect(stills.locator("visible=true")).to_have_count(0)

    notebook.eval("closed.close()")
    picture = stills.first.locator("img")
    dealt = picture.get_attribute("src")
    table.deal()
    expect(picture).not_to_have_attribute("src", dealt)
    expect(page.locator(".spiderette-still img")).to_have_count(4)
    expect(stills.locator("visible=true")).to_have_count(0)
    expect(notices).to_have_count(0)
    page.screenshot(path=tmp_path / "live.png")

    notebook.restart_kernel(run=False)
    expect(notices).to_contain_text(["Выполните ячейку снова", *["Run the cell again"] * 3])
    before = table.columns()
    table.deal()
    expect(table.message).to_contain_text("выполните ячейку снова")
    assert table.columns() == before
    replay = Table(notebook, 1)
    replay.button("Step forward").click()
    expect(replay.root.locator(".counter")).to_contain_text("1")
    page.screenshot(path=tmp_path / "gone.png")

    for trusted in (True, False):
        notebook.reopen(trusted=trusted)
        expect(page.locator(".jp-OutputArea-output > style")).to_have_count(4 if trusted else 0)
        if trusted:
            expect(page.get_by_text("model not found").nth(2)).to_be_attached()
        expect_stills(page, 4, tmp_path / f"trusted-{trusted}")


def test_nbconvert_leaves_stills_and_widgets_that_say_so(browser, open_notebook, tmp_path):
    notebook = open_notebook(CELLS[:3], viewport=VIEWPORT, run=False)
    path = notebook.file
    convert = [sys.executable, "-m", "nbconvert", path]
    execute = ["--execute", "--ExecutePreprocessor.kernel_name=python3", "--inplace"]
    subprocess.run([*convert, *execute], check=True)
    subprocess.run([*convert, "--to=html", f"--output-dir={tmp_path}", "--output=page"], check=True)
    assert "widgets" in nbformat.read(path, as_version=4).metadata
    with new_page(browser, VIEWPORT) as page:
        cut_off(page)
        page.goto((tmp_path / "page.html").as_uri())
        expect_stills(page, 4, tmp_path / "exported")

    notebook.load()
    expect_stills(notebook.page, 4, tmp_path / "executed")
    notebook.page.evaluate("void jupyterapp.commands.execute('notebook:trust')")
    notebook.page.locator(".jp-Dialog .jp-mod-accept").click()
    expect(notebook.page.locator(".spiderette-gone")).to_have_count(4)
    expect(notebook.page.locator(".spiderette-still:visible")).to_have_count(0)
    expect(Table(notebook).felt.locator(".card[data-face]")).to_have_count(7)
    notebook.page.screenshot(path=tmp_path / "state.png")


ENDLESS = """
import itertools
import spiderette_widget as sp
from spiderette_widget import solver

solver.improved = lambda *_: (0.05 for _ in itertools.count())
replay = sp.Replay(sp.solve(sp.deal(20)))
replay"""


def test_a_search_speaks_only_of_its_line_and_ends_with_its_kernel(open_notebook):
    notebook = open_notebook(ENDLESS)
    replay = Table(notebook)
    said = replay.root.locator(".said")
    replay.button("Shorten").click()
    expect(said).to_contain_text("Still looking")
    notebook.eval("replay.play('deal deal deal')")
    expect(said).to_have_text("Searching…")
    expect(replay.button("Stop")).to_be_visible()
    notebook.restart_kernel(run=False)
    expect(said).to_have_text("Stopped.")
    expect(replay.button("Stop")).to_be_hidden()

"""The three widgets in each host, side by side and in tabs."""

import sys
import textwrap

import nbformat
from playwright.sync_api import expect

from .lab import free_port, serving, wait_until
from .pages import cut_off, new_page

VIEWPORT = (1500, 1000)
NAMES = ("table", "replay", "explore")
SETUP = """
import pathlib
import spiderette_widget as sp

def three(layout):
    game = sp.Game(deal=20)
    game.play("3>1 4>2 1>2")
    problem = sp.search.Problem(sp.deal(42), goal=sp.search.turn_up(4))
    run = sp.search.trace(sp.search.astar, problem)
    widgets = sp.Play(sp.Game(deal=42), autosave=False), sp.Replay(game), sp.Explore(run)
    for widget, name in zip(widgets[1:], ("replay", "explore")):
        widget.step = 0
        heard = pathlib.Path({folder!r}, f"{{layout}}-{{name}}")
        widget.observe(lambda change, heard=heard: heard.write_text(str(change.new)), "step")
    return widgets
"""
LAYOUTS = [
    "import ipywidgets\nipywidgets.HBox(three('row'))",
    f"ipywidgets.Tab(three('tabs'), titles={[f'My {name}' for name in NAMES]})",
]
MARIMO = """
import marimo
app = marimo.App(width="full")

@app.cell
def _():
    import marimo as mo
{setup}
    return mo, three

@app.cell
def _(mo, three):
    mo.hstack([mo.ui.anywidget(widget) for widget in three("row")], widths="equal")

@app.cell
def _(mo, three):
    _widgets = map(mo.ui.anywidget, three("tabs"))
    mo.ui.tabs(dict(zip(["My table", "My replay", "My explore"], _widgets)))
"""


def jupyter_cells(folder):
    return [SETUP.format(folder=str(folder)), *LAYOUTS]


def use(widget, name, heard):
    """One gesture, which Python must hear."""
    widget.scroll_into_view_if_needed()
    assert widget.bounding_box()["width"] >= 250
    assert widget.evaluate("root => root.scrollWidth <= root.clientWidth + 1"), f"{name} overflows"
    if name == "table":
        expect(widget.locator(".card[data-face]")).to_have_count(7)
        widget.locator(".stock").click(force=True)
        expect(widget.locator(".card[data-face]")).to_have_count(14)
    else:
        widget.get_by_role("button", name="Step forward").click()
        wait_until(lambda: heard.exists() and heard.read_text() == "1")


def use_all(page, folder):
    shown = page.locator(".spiderette > .root:visible")
    shown.nth(2).wait_for()
    for index, name in enumerate(NAMES):
        use(shown.nth(index), name, folder / f"row-{name}")
    page.screenshot(path=folder / "row.png")
    tabs = page.locator(".widget-tab, marimo-tabs")
    for name in reversed(NAMES):
        tabs.get_by_role("tab", name=f"My {name}").click()
        use(tabs.locator(shown), name, folder / f"tabs-{name}")
        page.screenshot(path=folder / f"tab-{name}.png")


def test_jupyterlab_shows_them_and_they_fetch_nothing(open_notebook, tmp_path):
    notebook = open_notebook(jupyter_cells(tmp_path), viewport=VIEWPORT, run=False, reuse=False)
    outside = cut_off(notebook.page)
    notebook.run_all()
    notebook.output(1).scroll_into_view_if_needed()
    use_all(notebook.page, tmp_path)
    assert outside == []


def test_they_hear_python_after_a_load_that_anywidget_finds_too_slow(open_notebook, tmp_path):
    slow_down = """
import traitlets
for name in ("Play", "Replay", "Explore"):
    kind = getattr(sp, name)
    script = kind._script.default() + ";await new Promise(done => setTimeout(done, 2500))"
    setattr(sp, name, type(name, (kind,), {"_script": traitlets.Unicode(script).tag(sync=True)}))
"""
    setup, row, _ = jupyter_cells(tmp_path)
    notebook = open_notebook([setup + slow_down, row], viewport=VIEWPORT)
    assert notebook.eval("sp.Play(autosave=False)._script.endswith('2500))')")
    notebook.output(1).scroll_into_view_if_needed()
    for index, name in enumerate(NAMES):
        use(notebook.page.locator(".spiderette > .root").nth(index), name, tmp_path / f"row-{name}")


def test_notebook_7_shows_them_and_d_d_on_the_table_deletes_no_cell(open_notebook, tmp_path):
    notebook = open_notebook(jupyter_cells(tmp_path), viewport=VIEWPORT, notebook7=True)
    page, cells = notebook.page, notebook.sources()
    assert page.evaluate("jupyterapp.name") == "Jupyter Notebook"
    notebook.output(1).scroll_into_view_if_needed()
    use_all(page, tmp_path)
    table = notebook.output(2).locator(".spiderette > .root").first
    table.get_by_role("button", name="Undo").focus()
    page.keyboard.type("dd")
    expect(table.locator(".card[data-face]")).to_have_count(28)
    assert notebook.sources() == cells


def test_voila_shows_them(browser, tmp_path):
    document = nbformat.v4.new_notebook()
    document.cells = list(map(nbformat.v4.new_code_cell, jupyter_cells(tmp_path)))
    document.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
    nbformat.write(document, tmp_path / "app.ipynb")
    flags = ["voila", "app.ipynb", "--no-browser", "--Voila.ip=127.0.0.1", "--theme=dark"]
    use_in_app(browser, flags, tmp_path)


def test_marimo_shows_them(browser, tmp_path):
    setup = textwrap.indent(SETUP.format(folder=str(tmp_path)), "    ")
    (tmp_path / "app.py").write_text(MARIMO.format(setup=setup), encoding="utf-8")
    folders = {f"XDG_{kind}_HOME": str(tmp_path / kind) for kind in ("CONFIG", "STATE", "CACHE")}
    flags = ["marimo", "run", "app.py", "--headless", "--host=127.0.0.1"]
    use_in_app(browser, flags, tmp_path, MARIMO_SERVER_SKIP_UPDATE_CHECK="1", **folders)


def use_in_app(browser, flags, folder, **variables):
    port = free_port()
    command = [sys.executable, "-m", *flags, f"--port={port}"]
    with serving(command, port, folder, **variables), new_page(browser, VIEWPORT) as page:
        cut_off(page)
        page.goto(f"http://127.0.0.1:{port}")
        use_all(page, folder)

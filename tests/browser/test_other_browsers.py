"""The table's main round, and a step in Replay and Explore, in Firefox and WebKit."""

import pytest
from selenium.webdriver import Keys

import spiderette_widget as sp
from tests import tables

from .lab import Lab, wait_until
from .notebook import Notebook
from .table import PILES, SPOT, visible_columns
from .webdriver import start_firefox, start_webkit

CELLS = [
    f"""
import spiderette_widget as sp
table = sp.Play(sp.Game(position={tables.CHOICES!r}))
table""",
    """
game = sp.Game(deal=20)
game.play("3>1 4>2 1>2")
replay = sp.Replay(game, step=0)
replay""",
    """
problem = sp.search.Problem(sp.deal(42), goal=sp.search.turn_up(4))
explore = sp.Explore(sp.search.trace(sp.search.astar, problem))
explore.step = 0
explore""",
]


class View:
    """The widget in a cell, scrolled into sight."""

    def __init__(self, notebook, cell):
        self.notebook, self.page = notebook, notebook.page
        panel = "window.jupyterapp.shell.currentWidget.content"
        self.host = f"{panel}.widgets[{cell}].node.querySelector('.spiderette')"
        self.page.evaluate(f"{panel}.scrollToItem({cell})")
        # JupyterLab lays out only the cells that are in sight, and cards wait for a layout.
        drawn = """root => {
          root.scrollIntoView({ block: "start" });
          return Boolean(root.querySelector(".card[data-pile]"));
        }"""
        self.until(".root", drawn)
        self.ask(".root", drawn)

    def ask(self, selector, script="element => true", argument=None):
        """What `script` makes of an element, if there is one."""
        return self.page.evaluate(
            f"""([selector, argument]) => {{
              const element = {self.host}?.shadowRoot.querySelector(selector);
              return element && ({script})(element, argument);
            }}""",
            [selector, argument],
        )

    def until(self, *question):
        return wait_until(lambda: self.ask(*question))

    def point(self, selector, across=0.5):
        box = self.until(selector, "element => element.getBoundingClientRect().toJSON()")
        return box["x"] + box["width"] * across, box["y"] + box["height"] / 2

    def click(self, selector):
        self.page.click(self.point(selector))

    def spot(self, column, depth=1):
        return self.ask(".table", SPOT, [column, depth])

    def shows(self, position):
        piles = self.ask(".table", PILES)
        return [piles.get(str(n), []) for n in range(1, 8)] == visible_columns(position)

    def expect(self, expression, value):
        wait_until(lambda: self.notebook.eval(expression) == value)

    def expect_game(self, game):
        self.expect("str(table.game.moves)", str(game.moves))
        self.until(".root[data-settled=true]")
        wait_until(lambda: self.shows(game.position))


@pytest.fixture(scope="module", params=[start_firefox, start_webkit], ids=["Firefox", "WebKit"])
def notebook(request, server, tmp_path_factory):
    folder = tmp_path_factory.mktemp("browser")
    with request.param(folder) as page:
        lab = Lab(server, browser=None)
        path, home = lab.create(CELLS)
        notebook = Notebook(page, server, path, home)
        notebook.load()
        notebook.run_all()
        # WebKit's MiniBrowser asks where to put a download, in a window that no test can reach.
        notebook.downloads = folder if request.param is start_firefox else None
        yield notebook
    lab.shut_down(path)


@pytest.fixture(autouse=True)
def no_errors(notebook):
    yield
    assert [error for error in notebook.page.evaluate("window.errors") if "blob:" in error] == []


def test_a_round_at_the_table(notebook):
    table, page, game = View(notebook, 0), notebook.page, sp.Game(position=tables.CHOICES)
    page.click(table.spot(1))
    game.play("1>4")
    table.expect_game(game)
    page.drag(table.spot(4), table.spot(3), table.spot(2))
    game.play("4>2x1")
    table.expect_game(game)
    assert page.evaluate("String(getSelection())") == ""
    page.press(Keys.CONTROL, "z")
    game.undo()
    table.expect_game(game)
    for key in ("4", "2"):
        page.press(key)
    game.redo()
    table.expect_game(game)

    visit = notebook.eval("table.game = sp.Game(deal=42); table._state['visit']")
    table.until(f".root[data-visit='{visit}']")
    game = sp.Game(deal=42)
    page.press("h")
    move = sp.Move.parse(table.until(".table[data-arrow]", "table => table.dataset.arrow"))
    page.click(table.point(".stock") if move.is_deal else table.spot(move.source, move.count))
    game.play(move)
    table.expect_game(game)
    for _ in range(2):
        page.press("d")
    table.expect("table.game.moves[-2:] == sp.Line.parse('deal deal')", True)
    table.click("[aria-label=Undo]")
    game.play("deal")
    table.expect_game(game)
    assert notebook.sources() == CELLS

    page.press(Keys.CONTROL, "s")
    saved = notebook.file
    wait_until(lambda: "spiderette-still" in saved.read_text(encoding="utf-8"))
    assert notebook.eval("str(sp.Play().game.moves)") == str(game.moves)
    if notebook.downloads:
        page.press("n")
        label = "Download this game"
        find = """(root, label) => {
          const button = [...root.querySelectorAll("button")].find(b => b.textContent === label);
          button?.focus();
          return Boolean(button);
        }"""
        table.until(".root", find, label)
        page.press(Keys.ENTER)
        files = wait_until(
            lambda: [f for f in notebook.downloads.glob("*.json") if f.stat().st_size]
        )
        assert sp.Game.load(files[0]).moves == game.moves
        page.press(Keys.ESCAPE)


@pytest.mark.parametrize(("cell", "name"), [(1, "replay"), (2, "explore")])
def test_steps_by_button_and_by_key(notebook, cell, name):
    view = View(notebook, cell)
    view.click("[aria-label='Step forward']")
    view.expect(f"{name}.step", 1)
    notebook.page.press(Keys.ARROW_RIGHT)
    view.expect(f"{name}.step", 2)
    assert view.ask(".root", "root => root.scrollWidth <= root.clientWidth + 1")
    if name == "replay":
        wait_until(lambda: view.shows(sp.deal(20).after("3>1").after("4>2")))

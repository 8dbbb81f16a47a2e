"""The table in JupyterLab: moves, hints, the kernel and the notebook round it."""

import pytest
from playwright.sync_api import expect

import spiderette_widget as sp
from tests import tables

from .table import Table

CELLS = [
    "import spiderette_widget as sp\ntable = sp.Play(sp.Game(deal=42))\ntable",
    "import pathlib, time",
]
# The kernel stays busy until the test says otherwise, however slow the machine is.
BUSY = "while not pathlib.Path('go').exists(): time.sleep(0.02)\npathlib.Path('go').unlink()"


@pytest.fixture(scope="module")
def notebook(lab):
    with lab.open(CELLS) as opened:
        yield opened


@pytest.fixture
def table(notebook):
    return Table(notebook)


def test_following_hints_with_real_clicks_wins_and_is_celebrated(table):
    table.start("deal=42")
    game = sp.Game(deal=42)
    table.hint()
    expect(table.message).to_contain_text("The solver sees the face-down cards")
    while not game.is_won:
        move = sp.Move.parse(table.hint())
        table.deal() if move.is_deal else table.click(move.source, move.count)
        game.play(move)
        assert len(set(game)) == len(game), "the hints went in a circle"
    expect(table.root.locator(".victory")).to_contain_text(f"You won!{len(game.moves)} moves")
    assert table.moves() == str(game.moves)


def test_repeated_clicks_take_a_card_to_every_place_best_first(table):
    table.start(f"position={tables.CHOICES!r}")
    for column in (1, 4, 2, 3):
        table.click(column)
        table.settle()
    assert table.moves() == "1>4x1 4>2x1 2>3x1 3>7x1"
    expect(table.felt.locator(".card.last")).to_have_attribute("data-face", "5H")


def test_a_click_inside_a_run_takes_it_from_that_card_up(table):
    table.start(f"position={tables.CHOICES!r}").click(5, depth=3)
    assert table.moves() == "5>3x3"


def test_a_mouse_drag_lights_the_legal_targets_and_drops_where_it_ends(table):
    table.start(f"position={tables.CHOICES!r}").lift(1, to=2)
    expect(table.felt.locator(".mark.target")).to_have_count(4)
    expect(table.felt.locator(".mark.over")).to_have_count(1)
    table.page.mouse.up()
    assert table.moves() == "1>2x1"
    expect(table.felt.locator(".mark.target")).to_have_count(0)


def test_a_wrong_drop_says_why_and_the_card_goes_back(table):
    table.start(f"position={tables.CHOICES!r}").rest()
    card = table.felt.locator("[data-face='5H'][data-pile='1']")
    before = card.bounding_box()
    table.drag(1, to=5)
    expect(table.message).to_contain_text("5♥ cannot go on 7♠")
    table.rest()
    assert card.bounding_box() == before
    assert table.moves() == ""


def test_a_refused_deal_names_the_empty_column(table):
    table.start(f"position={tables.EMPTY_COLUMN!r}").deal()
    expect(table.message).to_contain_text("Fill column 3 before dealing")
    expect(table.speech).to_contain_text("Fill column 3 before dealing")
    assert table.moves() == ""


def test_undo_redo_and_restart_work_by_button_and_by_key(table):
    table.start("deal=42")
    packets = table.felt.locator(".card[data-pile=stock]:not(.buried)")
    expect(packets).to_have_count(4)
    table.deal()
    table.deal()
    expect(packets).to_have_count(2)
    table.button("Undo").click()
    assert table.moves() == "deal"
    table.press("Control+z")
    assert table.moves() == ""
    table.press("Control+Shift+z")
    table.button("Redo").click()
    assert table.moves() == "deal deal"
    table.button("Restart").click()
    table.expect_position(sp.deal(42))


def test_cells_move_the_table_and_observe_the_mouse(notebook, table):
    table.start("deal=42")
    notebook.eval("seen = []; table.observe(lambda change: seen.append(change.new), 'position')")
    notebook.eval("table.game.play('6>4')")
    first = sp.deal(42).after("6>4")
    table.expect_position(first)
    table.deal()
    table.settle()
    assert notebook.eval("seen") == [str(first), str(first.after("deal"))]


def test_the_page_holds_no_hidden_face(table):
    table.start("deal=42")
    assert table.felt.locator("[data-face]").count() == 7


def test_cards_are_animated_unless_motion_is_reduced(notebook, table):
    count = """table => new Promise(resolve => {
      const observer = new MutationObserver(() => {
        observer.disconnect();
        resolve(table.getAnimations({ subtree: true }).length);
      });
      observer.observe(table, { subtree: true, attributeFilter: ["data-face"] });
      table.dispatchEvent(new KeyboardEvent("keydown", { key: "d" }));
    })"""
    table.start("deal=42").rest()
    assert table.felt.evaluate(count) >= 7
    table.rest()
    notebook.set_reduced_motion(True)
    try:
        assert table.felt.evaluate(count) == 0
    finally:
        notebook.set_reduced_motion(False)


def test_ten_clicks_with_a_busy_kernel_give_the_same_game_as_ten_slow_ones(notebook, table):
    def click_ten_times(after_each):
        for name in ("5H", "5H", "6S", "7S", "5H", "QH", "6H", "9S", "5H", "JS"):
            card = table.felt.locator(f"[data-face='{name}']:not([data-pile=home])")
            pile = int(card.get_attribute("data-pile"))
            table.click(pile, table.columns()[pile - 1][::-1].index(name) + 1)
            after_each()

    click_ten_times(table.start(f"position={tables.CHOICES!r}").settle)
    slow = table.moves()
    assert len(slow.split()) >= 8

    table.start(f"position={tables.CHOICES!r}")
    notebook.add_cell(BUSY, wait=False)
    try:
        table.show()
        click_ten_times(lambda: None)
        expect(table.message).to_contain_text("Waiting for the kernel… 10 actions queued")
        assert table.columns()[3] == ["?", "6H", "5H"], "the first move is shown at once"
        expect(table.felt.locator(".card.queued")).to_have_count(7)
    finally:
        (notebook.folder / "go").touch()
    notebook.wait_for_cell()
    assert table.moves() == slow
    expect(table.message).not_to_contain_text("Waiting")


def test_no_key_on_the_table_edits_the_notebook(notebook, table):
    table.start("deal=42")
    sources = notebook.sources()
    table.press("d", "d")
    assert table.moves() == "deal deal"
    table.button("Undo").focus()
    table.press("d", "d", "x", "a", "b", "m", "z", "Shift+m", "Shift+Enter")
    table.felt.focus()
    table.press("n", "d", "d", "x", "Escape", "x", "b")
    table.settle()
    assert notebook.sources() == sources
    expect(table.felt).to_be_focused()


def test_ctrl_s_saves_the_notebook_and_escape_gives_back_the_keys(notebook, table):
    table.start("deal=42")
    notebook.page.evaluate("jupyterapp.shell.currentWidget.model.setMetadata('mark', 'by Ctrl+S')")
    table.press("Control+s")
    # The notebook stays dirty if its still is redrawn during the save, so look at the file.
    notebook.wait_for(f"b'by Ctrl+S' in pathlib.Path({str(notebook.file)!r}).read_bytes()")
    table.press("Escape")
    assert notebook.page.evaluate("document.activeElement.classList.contains('jp-Cell')")


def test_a_connection_that_swallows_a_gesture_does_not_freeze_the_table(notebook, table):
    table.start("deal=42")
    notebook.swallow('"deal"')
    table.press("d", "d")
    assert table.moves() == "deal deal"
    assert notebook.has_swallowed()


def test_two_views_stay_in_step_and_outlive_a_reload(notebook, table):
    table.start("deal=42")
    cell = notebook.add_cell(
        "import ipywidgets\ntwin = sp.Play(table.game)\n"
        "ipywidgets.HBox([table, ipywidgets.VBox([twin])])"
    )
    views = [Table(notebook, cell, 0), Table(notebook, cell, 1)]
    game = sp.Game(deal=42)
    for view in views:
        view.show().deal()
        game.play("deal")
        for other in views:
            other.expect_position(game.position)
    widths = [view.root.bounding_box()["width"] for view in views]
    assert min(widths) > 400

    notebook.reload()
    table = Table(notebook).show()
    table.expect_position(game.position)
    table.button("Undo").click()
    assert table.moves() == "deal"

"""The outputs that a kernel publishes for a widget."""

from base64 import b64decode

import ipywidgets
import nbformat
import pytest
from nbclient import NotebookClient

import spiderette_widget as sp

VIEW = "application/vnd.jupyter.widget-view+json"
CELLS = {
    "played": """
import time
import ipywidgets
import spiderette_widget as sp
table = sp.Play(sp.Game(deal=42), autosave=False)
table""",
    "playing": """
from spiderette_widget.game.lock import LOCK
table.game.play("deal")
while table._stills[0]._redraw.is_running:
    time.sleep(0.1)
with LOCK:  # A job counts as ended just before it draws, which it does under the lock.
    pass""",
    "in order": """
for deal in (1, 2):
    print(deal, flush=True)
    display(sp.Replay(sp.Game(deal=deal)))""",
    "another's box": "ipywidgets.HBox([ipywidgets.Label('plain')])",
    "half closed": """
left, right = (sp.Replay(sp.Game(deal=deal)) for deal in (3, 4))
display(ipywidgets.Tab([ipywidgets.VBox([left]), right]))
right.close()""",
    "appended": """
out = ipywidgets.Output()
for widget in left, ipywidgets.Label():
    out.append_display_data(widget)
print(*(",".join(output["data"]) for output in out.outputs), sep=";")""",
}

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def outputs():
    document = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, CELLS.values())))
    NotebookClient(document, kernel_name="python3").execute()
    return {name: cell.outputs for name, cell in zip(CELLS, document.cells, strict=True)}


def test_a_still_follows_the_game_and_shows_no_hidden_card(outputs):
    still, view = outputs["played"]
    picture = sp.deal(42).after("deal").to_svg()
    assert still.data["image/svg+xml"] == picture
    assert b64decode(still.data["text/html"].split("base64,")[1].split('"')[0]).decode() == picture
    assert view.output_type == outputs["another's box"][0].output_type
    # ipywidgets 7 writes the view's output itself, with the start of its repr.
    most_text = 111 if ipywidgets.__version__.startswith("7.") else 0
    assert set(view.data) == {VIEW, "text/plain"}
    assert len(view.data["text/plain"]) <= most_text


def test_each_still_stands_where_its_widget_does(outputs):
    kinds = [out.get("text") or VIEW in out.data for out in outputs["in order"]]
    assert kinds == ["1\n", False, True, "2\n", False, True]


def test_a_box_of_other_widgets_is_shown_as_ever(outputs):
    (view,) = outputs["another's box"]
    assert view.data["text/plain"].startswith("HBox(children=(Label(")


def test_a_closed_widget_leaves_the_still(outputs):
    still, _ = outputs["half closed"]
    assert still.data["text/html"].count("<img") == 1
    assert "deal 3" in still.data["text/plain"].lower()


def test_an_output_widget_takes_one_as_it_does_a_label(outputs):
    """In ipywidgets 7 it takes neither."""
    ours, label = outputs["appended"][-1].text.split(";")
    assert (VIEW in ours) == (VIEW in label)

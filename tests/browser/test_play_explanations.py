"""Asking why at the table."""

from playwright.sync_api import expect

from .notebook import PATIENCE
from .table import Table


def test_a_question_is_not_played_and_a_loss_draws_its_knot(lab):
    cell = "import spiderette_widget as sp\ntable = sp.Play()\ntable"
    with lab.open([cell], reduced_motion=True) as notebook:
        table, patience = Table(notebook).start("deal=20"), PATIENCE * 1000
        table.press("c")
        table.button("Why not mine?").click()
        table.press("Escape")
        table.button("Why not mine?").click()
        table.deal()
        expect(table.dialog).to_contain_text("Early deal", timeout=patience)
        expect(table.dialog.locator(".coachs .marked").first).to_be_visible()
        table.button("Play it out").click()
        expect(table.dialog).to_contain_text("Yours against the coach's", timeout=patience)
        table.press("Escape")
        assert table.moves() == ""

        table.start("deal=45").press("h")
        table.button("Why?").click()
        expect(table.root.locator(".cause")).to_contain_text("needs a queen", timeout=patience)
        expect(table.felt.locator(".knot .stuck")).to_have_count(7)
        table.press("Escape")
        expect(table.root.locator(".cause")).to_be_hidden()

        table.start("deal=1, variant='scorpion'").press("h")
        table.button("Why?").click()
        expect(table.felt.locator(".knot .needed")).to_have_count(1, timeout=patience)

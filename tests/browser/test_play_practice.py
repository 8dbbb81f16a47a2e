"""Practise, by mouse and by keys."""

from playwright.sync_api import expect

from .notebook import PATIENCE
from .table import Table


def test_a_puzzle_is_failed_and_solved_and_leads_back_to_the_game(lab):
    cell = "import spiderette_widget as sp\ntable = sp.Play()\ntable"
    with lab.open([cell], reduced_motion=True) as notebook:
        table, patience = Table(notebook).start("deal=20"), PATIENCE * 1000
        table.button("Practise").click()
        pane = table.root.locator(".practice .game")
        expect(pane).to_contain_text("Empty a column", timeout=patience)
        game_felt, table.felt = table.felt, pane.locator(".stage .table")
        table.press("d")
        expect(pane.locator(".contrast")).to_be_visible(timeout=patience)
        table.press("a")
        expect(pane).to_have_attribute("data-outcome", "open")
        solution = "table._practice.sitting.puzzle.solution"
        for source, target, count in notebook.eval(
            f"[[m.source, m.target, m.count] for m in {solution}]"
        ):
            at = pane.get_attribute("data-sitting")
            table.drag(source, target, count)
            expect(pane).not_to_have_attribute("data-sitting", at)
        expect(pane).to_contain_text("Solved!", timeout=patience)
        table.press("Escape")
        expect(pane).to_have_count(0)
        expect(game_felt).to_be_focused()
        assert table.moves() == ""

"""An exported page, opened from a file with the network off."""

from playwright.sync_api import expect

import spiderette_widget as sp
from spiderette_widget import search
from tests.search.toys import detour
from tests.thrown import thrown_game


def test_pages_step_from_a_file_and_in_a_sandboxed_frame(browser, tmp_path):
    game, run = thrown_game(), search.trace(search.uniform_cost, detour())
    game.annotate(1, "<img src=x> </script>", mark="!", arrows=["1>4"])
    sp.export(run, tmp_path / "run.html")
    (tmp_path / "blog.html").write_text(
        '<iframe src="run.html" sandbox="allow-scripts" width="1000" height="700"></iframe>'
    )
    with browser.new_context(offline=True) as context:
        page, troubles = context.new_page(), []
        page.on("pageerror", lambda error: troubles.append(error))
        page.on("request", lambda r: r.url.startswith(("file:", "data:")) or troubles.append(r.url))
        page.goto(sp.export(game, tmp_path / "game.html").as_uri())
        page.locator(".root").press("ArrowRight")
        expect(page.locator(".note .shown")).to_contain_text("<img src=x> </script>")
        expect(page.locator(".arrow .noted .body")).to_have_count(1)
        expect(page.locator(".choice")).to_have_count(len(game[1].legal_moves()))
        expect(page.get_by_role("button", name="Ask the solver")).to_have_count(0)

        page.goto((tmp_path / "blog.html").as_uri())
        frame = page.frame_locator("iframe")
        frame.locator(".explore").press("End")
        expect(frame.locator(".state pre")).to_have_text(repr(run.expanded[-1]))
        assert troubles == []

"""A site's size, and its times to the first card, the first move, a hint and the coach's advice.

Run: python benchmarks/site.py [FOLDER]. Without the folder of a site, it builds one with no plots.
"""

import importlib
import os
import statistics
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import spiderette_widget as sp

VISITS = 3
DEALS = range(1, 22)
# The seconds from a key until the table matches a selector, on the page's own clock.
TIMED = """([key, answered]) => new Promise((resolve) => {
  const shadow = document.querySelector(".spiderette").shadowRoot;
  const began = performance.now();
  const press = { key, code: `Key${key.toUpperCase()}`, bubbles: true, cancelable: true };
  shadow.querySelector(".table").dispatchEvent(new KeyboardEvent("keydown", press));
  new MutationObserver((_, observer) => {
    if (!shadow.querySelector(answered)) return;
    observer.disconnect();
    resolve((performance.now() - began) / 1000);
  }).observe(shadow, { subtree: true, attributes: true });
})"""
# Deals as soon as there are cards. Only Python knows the faces, so the deal shows with its answer.
FIRST_MOVE = f"""window.firstMove = new Promise(function look(resolve) {{
  const card = document.querySelector(".spiderette")?.shadowRoot.querySelector(".card[data-face]");
  if (card) resolve(({TIMED})(["d", ".root[data-settled=true]"]));
  else setTimeout(look, 5, resolve);
}})"""
ANSWERED = ".game[data-adviser={}] :is(.table[data-arrow], .message[data-tone=bad])"


def spread(times: list[float]) -> str:
    return f"median {statistics.median(times):.3f} s, most {max(times):.3f} s"


def first_cards(pages: Any, browser: Any, server: Any) -> None:
    """A cold visit has a new profile. A warm one opens the page again in that profile."""
    times: dict[str, list[float]] = {"cold": [], "warm": []}
    moves = []
    for _ in range(VISITS):
        with browser.new_context() as visitor:
            visitor.add_init_script(FIRST_MOVE)
            for kind in times:
                server.sent, began = 0, time.perf_counter()
                first = pages.FirstPage(visitor, server.address)
                times[kind].append(time.perf_counter() - began)
                moves.append(first.page.evaluate("window.firstMove"))
                if kind == "cold":
                    sent = server.sent
                first.page.close()
    print(f"first page: {sent / 1e6:.1f} MB")
    for kind, seconds in times.items():
        print(f"first card, {kind}: {spread(seconds)} (target 10 s)")
    print(f"a move made as soon as the cards show: {spread(moves)} (target 0.3 s)")


def hints(pages: Any, browser: Any, server: Any, work: Path) -> None:
    """The solver is asked at the start of each deal, and the coach after some of its own moves."""
    solver, coach, answered = [], [], 0
    with browser.new_context() as visitor:
        visitor.set_default_timeout(pages.PATIENCE_MS)
        first = pages.FirstPage(visitor, server.address)
        for deal in DEALS:
            first.open(game := sp.Game(deal=deal, suits=2), work)
            solver.append(first.page.evaluate(TIMED, ["h", ANSWERED.format("solver")]))
            answered += first.table.root.locator(".table[data-arrow]").count()
            while len(game.moves) < 2 * deal and (plan := sp.advise(game).moves):
                game.play(plan)
            first.open(game, work)
            coach.append(first.page.evaluate(TIMED, ["c", ANSWERED.format("coach")]))
    print(
        f"the solver's hint, two-suit deals 1-{DEALS[-1]}: {spread(solver)} (target: median 0.2 s)"
    )
    print(f"the first: {solver[0]:.3f} s; {answered} of them gave a move")
    print(f"the coach's advice in those deals: {spread(coach)} (target: median 0.05 s)")


def first_cell(pages: Any, browser: Any, server: Any) -> None:
    with browser.new_context() as visitor:
        server.sent, began = 0, time.perf_counter()
        lesson = pages.NotebookPage(visitor, server.address, "lesson1_blind_search.ipynb")
        lesson.run("from spiderette_widget import search")
        seconds = time.perf_counter() - began
        print(f"a lesson, cold, with its imports: {seconds:.1f} s, {server.sent / 1e6:.1f} MB")


def main() -> None:
    sys.path.insert(0, str(Path(__file__).parents[1]))
    pages, lab = (importlib.import_module(f"tests.browser.{name}") for name in ("site", "lab"))
    with tempfile.TemporaryDirectory() as name:
        site = Path(sys.argv[1]) if sys.argv[1:] else Path(name, "site")
        if not sys.argv[1:]:
            began = time.perf_counter()
            pages.build(site)
            print(f"build: {time.perf_counter() - began:.0f} s")
        print(f"whole site: {sum(file.stat().st_size for file in site.rglob('*.*')) / 1e6:.0f} MB")
        print(f"load average: {os.getloadavg()[0]:.1f}")
        with pages.serve(site) as server, lab.start_browser() as browser:
            first_cards(pages, browser, server)
            hints(pages, browser, server, Path(name))
            first_cell(pages, browser, server)
        print(f"load average: {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    main()

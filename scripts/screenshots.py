"""Take the pictures in docs/images from a real JupyterLab. Name some to take only those."""

import importlib
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

ROOT = Path(__file__).parents[1]

PLAY = """
game = sp.Game(deal=42)
result = sp.solve(game).shorten()
courts = lambda i: len({pile[-1].rank for pile in result[i].columns if pile} & {11, 12, 13})
shifts = [i for i in range(8, 30) if not result.moves[i].is_deal and result[i].stock]
game.play(result.moves[: max(shifts, key=courts)])
sp.Play(game, autosave=False)
"""

EXPLORE = """
problem = sp.search.Problem(sp.deal(42), goal=sp.search.turn_up(7))
sp.Explore(sp.search.trace(sp.search.astar, problem), step=10)
"""

REPLAY = """
game = sp.Game(deal=48)
game.play("deal 3>2 3>7 5>7 2>1 deal 7>6 7>5 deal 6>2 deal 3>4 1>2 5>4 5>2 4>7 2>5")
sp.Replay(sp.assess(game, progress=False), step=3)
"""


def study_a_mistake(widget: Any) -> None:
    widget.page.set_viewport_size({"width": 1240, "height": 1000})
    widget.get_by_role("button", name="Play it out").click()
    widget.locator(".rates b:not(:empty)").wait_for()


def wait_for_the_tree(widget: Any) -> None:
    widget.page.set_viewport_size({"width": 1240, "height": 1150})
    widget.locator("canvas[aria-label]").wait_for()


def ask_for_a_hint(widget: Any) -> None:
    widget.get_by_role("button", name="Hint").click()
    widget.locator(".table[data-arrow]").wait_for()


PICTURES: dict[str, tuple[str, Callable[[Any], None]]] = {
    "play": (PLAY, ask_for_a_hint),
    "replay": (REPLAY, study_a_mistake),
    "explore": (EXPLORE, wait_for_the_tree),
}
"""For each picture, the cell that shows its widget, and what to do to the widget first."""


def main(names: list[str]) -> None:
    sys.path.insert(0, str(ROOT))
    with importlib.import_module("tests.browser.lab").start_lab() as lab:
        for name in names or PICTURES:
            source, prepare = PICTURES[name]
            cell = f"import spiderette_widget as sp\n{source}"
            with lab.open([cell], viewport=(1240, 860), scale=1.5, reduced_motion=True) as notebook:
                widget = notebook.output(0).locator(".spiderette > .root")
                prepare(widget)
                notebook.page.mouse.move(0, 0)
                widget.screenshot(path=ROOT / "docs" / "images" / f"{name}.png")


if __name__ == "__main__":
    main(sys.argv[1:])

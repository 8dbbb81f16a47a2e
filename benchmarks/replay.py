"""Open a 5,000-move game in Replay, in a real JupyterLab, and scrub through it."""

import importlib
import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

import spiderette_widget as sp

SCRUB = """async board => {
  const [slider, times] = [board.querySelector("[type=range]"), []];
  for (let jump = 1; jump <= 100; jump++) {
    await new Promise(requestAnimationFrame);
    const began = performance.now();
    slider.value = (jump * 997) % slider.max;
    slider.dispatchEvent(new Event("input"));
    await null;
    board.getBoundingClientRect();
    times.push(performance.now() - began);
  }
  return times;
}"""


def long_game(moves: int) -> sp.Game:
    """Random moves on a one-suit deal, preferring those that reach a new position."""
    source, game = random.Random(1), sp.Game(deal=1, suits=1)
    game.play(sp.solve(game).moves[:40])
    seen = set(game)
    while game.history.current.depth < moves:
        reached = {move: game.position.after(move) for move in game.position.legal_moves()}
        legal = [move for move, after in reached.items() if after.legal_moves()]
        game.play(source.choice([move for move in legal if reached[move] not in seen] or legal))
        seen.add(game.position)
    return game


def main() -> None:
    sys.path.insert(0, str(Path(__file__).parents[1]))
    start_lab = importlib.import_module("tests.browser.lab").start_lab
    cells = ["import spiderette_widget as sp; sp.Replay"]
    with tempfile.TemporaryDirectory() as folder, start_lab() as lab:
        for moves, target in [(5_000, " (target: under 2 s)"), (50_000, "")]:
            path = Path(folder) / "long.json"
            long_game(moves).save(path)
            with lab.open(cells) as notebook:
                began = time.perf_counter()
                board = notebook.output(notebook.add_cell(f"sp.Replay({str(path)!r})"))
                board.locator(".move[aria-current]").wait_for()
                print(
                    f"{moves:,} moves, file to screen: {time.perf_counter() - began:.2f} s{target}"
                )
                times = board.locator(".replay").evaluate(SCRUB)
                print(f"  a jump of the slider: median {statistics.median(times):.1f} ms")


if __name__ == "__main__":
    main()

"""Open and step traces of 100,000 states in the explorer, in JupyterLab.

Opening runs from the start of the cell to the first frame with the tree in it, at the last step,
where the tree is largest. A step runs from the key press to the end of the frame that shows it.
"""

import importlib
import statistics
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

SETUP = """
from functools import partial
import spiderette_widget as sp
from spiderette_widget import search
sp.Explore
"""
SEARCHES = {
    "wide: breadth-first": "search.breadth_first, search.Problem(sp.deal(42))",
    "deep: depth-first": "search.depth_first, search.Problem(sp.deal(42, suits=4))",
    "ragged: greedy": "search.greedy, search.Problem(sp.deal(7, suits=4))",
    "a game: minimax": "partial(search.minimax, prune=False), search.TicTacToe()",
}

# A message that is posted in an animation frame arrives once that frame has been painted.
HELPERS = """
  const painted = () => new Promise(done => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = done;
    port2.postMessage(0);
  }));
  const find = () => document.querySelector(".spiderette")?.shadowRoot;
"""
OPEN = """
  const app = window.jupyterapp;
  await app.commands.execute("notebook:clear-all-cell-outputs");
  app.shell.currentWidget.content.activeCellIndex = 1;
  const began = performance.now();
  app.commands.execute("notebook:run-cell");
  while (!find()?.querySelector("canvas[aria-label]")) await painted();
  await painted();
  return performance.now() - began;
"""
STEP = """
  const steps = [];
  for (const key of [...Array(30).fill("ArrowLeft"), ...Array(30).fill("ArrowRight")]) {
    await new Promise(done => setTimeout(done, 100));
    const root = find().querySelector(".explore");
    const before = root.dataset.step;
    const began = performance.now();
    root.dispatchEvent(new KeyboardEvent("keydown", { key }));
    await painted();
    steps.push(performance.now() - began);
    if (root.dataset.step === before) throw new Error("the key did not step");
  }
  return steps;
"""


def processor_seconds(page: Any) -> Callable[[], tuple[float, float]]:
    """A clock of the page's main thread, and of the whole browser. Load hardly moves either."""
    own, whole = page.context.new_cdp_session(page), page.context.browser.new_browser_cdp_session()
    own.send("Performance.enable", {"timeDomain": "threadTicks"})

    def read() -> tuple[float, float]:
        metrics = own.send("Performance.getMetrics")["metrics"]
        main = next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")
        processes = whole.send("SystemInfo.getProcessInfo")["processInfo"]
        return main, sum(process["cpuTime"] for process in processes)

    return read


def main() -> None:
    sys.path.insert(0, str(Path(__file__).parents[1]))
    start_lab = importlib.import_module("tests.browser.lab").start_lab
    cells = [SETUP, "explorer = sp.Explore(run, step=-1); explorer"]
    with start_lab() as lab, lab.open(cells, run=False, viewport=(1280, 1100)) as notebook:
        notebook.run_cell(0)
        clock = processor_seconds(notebook.page)
        for name, arguments in SEARCHES.items():
            states = notebook.eval(
                f"run = search.trace({arguments}, max_states=100_000, max_seconds=None)\n"
                "run.stats.states"
            )
            opening = notebook.page.evaluate(f"async () => {{ {HELPERS} {OPEN} }}")
            before = clock()
            steps = notebook.page.evaluate(f"async () => {{ {HELPERS} {STEP} }}")
            own, whole = (1000 * (b - a) / len(steps) for a, b in zip(before, clock(), strict=True))
            notebook.eval("explorer.close()")
            print(
                f"{name}, {states:,} states: opens in {opening / 1000:.2f} s (target: under 2 s); "
                f"a step takes a median {statistics.median(steps):.0f} ms, and "
                f"{statistics.quantiles(steps, n=20)[-1]:.0f} ms at the 95th percentile "
                f"(target: under 50 ms); with its card table it uses {own:.0f} ms of the page's "
                f"thread, and {whole:.0f} ms of all the browser's together",
                flush=True,
            )


if __name__ == "__main__":
    main()

"""Open and close each widget 200 times in JupyterLab, and count what is left on both sides.

Each one is drawn and used before it is closed. The counts are taken after a few rounds of warming
up and again at the end, both after garbage collection. A widget with no code of ours is the
control: what it leaves behind belongs to JupyterLab and anywidget.
"""

import argparse
import importlib
import sys
from pathlib import Path
from typing import Any

WARM_UP = 3

SETUP = '''
import gc, sys, threading, weakref
import anywidget, ipywidgets
import spiderette_widget as sp
from spiderette_widget import search

game = sp.Game(deal=42)
game.play("6>4 deal deal")
trace = search.trace(search.breadth_first, search.Problem(sp.deal(42)), max_states=200)

class Control(anywidget.AnyWidget):
    _esm = """export default { render({ el }) {
      el.innerHTML = '<div class="spiderette"><div class="card" data-pile="1">1</div></div>';
    } }"""

opened = weakref.WeakSet()

def show(widget):
    opened.add(widget)
    box.children = [widget]

def close():
    widget, = box.children
    box.children = []
    widget.close()

def count():
    for thread in threading.enumerate():
        if thread.name.startswith("spiderette"):
            thread.join(5)
    gc.collect()
    return {
        "kernel: widgets": len(opened),
        "kernel: threads": threading.active_count(),
        "kernel: listeners on the game": len(game.history._listeners),
        "kernel: blocks of memory": sys.getallocatedblocks(),
    }

box = ipywidgets.Box()
box
'''
# The code that makes each widget, and a key that gives it work: a search, a timer or a step.
WIDGETS = {
    "control": ("Control()", "h"),
    "Play": ("sp.Play(game)", "h"),
    "Replay": ("sp.Replay(game)", " "),
    "Explore": ("sp.Explore(trace)", "ArrowRight"),
}
# No handle to an element leaves the page, since one would keep the element alive.
USE = """key => {
  const host = document.querySelector(".spiderette");
  const card = (host?.shadowRoot ?? host)?.querySelector(".card[data-pile]");
  card?.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  return Boolean(card);
}"""
GONE = "() => !document.querySelector('.spiderette')"


def cycle(notebook: Any, code: str, key: str, times: int) -> None:
    for _ in range(times):
        notebook.eval(f"show({code})")
        notebook.page.wait_for_function(USE, arg=key)
        notebook.eval("close()")
        notebook.page.wait_for_function(GONE)


def count(notebook: Any, devtools: Any) -> dict[str, int]:
    counts: dict[str, int] = notebook.eval("count()")
    for _ in range(2):
        devtools.send("HeapProfiler.collectGarbage")
    page = devtools.send("Memory.getDOMCounters")
    return counts | {
        "page: nodes": page["nodes"],
        "page: listeners": page["jsEventListeners"],
        "page: KB of heap": round(devtools.send("Runtime.getHeapUsage")["usedSize"] / 1000),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--widgets", type=int, default=200, help="how many of each kind")
    times = parser.parse_args().widgets
    sys.path.insert(0, str(Path(__file__).parents[1]))
    lab = importlib.import_module("tests.browser.lab")
    growth = {}
    with lab.start_lab() as running, running.open([SETUP]) as notebook:
        devtools = notebook.page.context.new_cdp_session(notebook.page)
        for name, (code, key) in WIDGETS.items():
            notebook.output(0).evaluate("output => output.scrollIntoView()")
            cycle(notebook, code, key, WARM_UP)
            before = count(notebook, devtools)
            cycle(notebook, code, key, times)
            growth[name] = {what: n - before[what] for what, n in count(notebook, devtools).items()}
    print(f"growth over {times} widgets of each kind (target: no more than the control's)")
    print(" " * 30 + "".join(f"{name:>10}" for name in growth))
    for what in growth["control"]:
        print(f"{what:<30}" + "".join(f"{counts[what]:>10,}" for counts in growth.values()))


if __name__ == "__main__":
    main()

"""The table in JupyterLab: how soon a card moves, and whether page and kernel stay in step.

A click is timed with the kernel kept busy, so an answer from Python cannot be what moved the card.
With --storm, 10,000 random gestures follow, or as many as it names, while Python makes moves too.
"""

import argparse
import importlib
import statistics
import sys
import time
from pathlib import Path
from typing import Any

FRAME_MS = 1000 / 60
CLICKS = 15
RANDOM_GESTURES = 10_000
ROUND = 500

SETUP = """
import pathlib, random, threading, time
import spiderette_widget as sp
table = sp.Play(sp.Game(deal=42))
table
"""
BUSY = "while not pathlib.Path('go').exists(): time.sleep(0.01)\npathlib.Path('go').unlink()"
# The rival moves once for every few changes on the table. One that kept to a clock would, on a
# slow machine, send positions faster than the page can take them, and the page would never settle.
RIVAL = """
source, played, turn = random.Random(1), [], threading.Event()
def wake():
    if threading.current_thread().name != "rival" and random.random() < 0.4:
        turn.set()
table.game.history.subscribe(wake)
def rival(game, stop):
    while turn.wait() and not stop.wait(source.random() / 200):
        turn.clear()
        with game.history.lock:
            legal = game.position.legal_moves()
            game.play(source.choice(legal)) if legal and source.random() < 0.95 else game.restart()
        played.append(1)
"""
BEGIN = """
stop = threading.Event()
thread = threading.Thread(target=rival, name="rival", args=(table.game, stop))
turn.set()
thread.start()
"""
END = """
stop.set()
while thread.is_alive():
    turn.set()
    thread.join(0.01)
table.position
"""
TAKEN = "sum(table._acks.values())"

# Notes, for the next click, its cost in script and whether its first frame has the card moving.
WATCH = """table => {
  window.timing = new Promise(resolve => {
    const card = table.querySelector('[data-face="5H"][data-pile="1"]');
    const before = card.dataset.pile;
    let began;
    const begin = () => { began = performance.now() };
    addEventListener("pointerup", begin, { capture: true, once: true });
    addEventListener("pointerup", () => {
      const ms = performance.now() - began;
      requestAnimationFrame(() =>
        resolve([ms, card.dataset.pile !== before && card.getAnimations().length > 0]));
    }, { once: true });
  });
}"""
# Bursts of up to 100 gestures, so that both a settled table and a queue are tried.
STORM = """async (table, count) => {
  const draw = n => (window.seed = (window.seed ?? 1) * 48271 % 2147483647) % n;
  const press = (key, more) =>
    table.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, ...more }));
  const box = table.getBoundingClientRect();
  const point = (type, column) => {
    const top = [...table.querySelectorAll(`.card[data-pile="${column}"]`)]
      .sort((a, b) => b.style.zIndex - a.style.zIndex)[0];
    if (!top) return;
    const { e, f } = new DOMMatrix(top.style.transform);
    const at = { clientX: box.left + e + 8, clientY: box.top + f + 8 };
    const mouse = { pointerId: 1, pointerType: "mouse", isPrimary: true, bubbles: true };
    table.dispatchEvent(new PointerEvent(type, { ...at, ...mouse }));
  };
  for (let made = 0; made < count; ) {
    for (let left = 1 + draw(100); left > 0 && made < count; left--, made++) {
      const [kind, from, to] = [draw(20), 1 + draw(7), 1 + draw(7)];
      if (kind < 5) press("z", { ctrlKey: true, shiftKey: kind === 0 });
      else if (kind < 6) press("d");
      else if (kind < 9) for (const column of [from, to]) press(`${column}`);
      else {
        point("pointerdown", from);
        if (kind < 12) point("pointermove", to);
        point("pointerup", kind < 12 ? to : from);
      }
    }
    const deadline = performance.now() + 30_000;
    while (table.closest(".root").dataset.settled === "false") {
      if (performance.now() > deadline) throw new Error("the kernel has stopped answering");
      await new Promise(done => setTimeout(done, 5));
    }
  }
}"""


def time_clicks(notebook: Any, table: Any, position: str) -> None:
    timings = []
    for _ in range(CLICKS):
        table.start(f"position={position!r}").rest()
        notebook.run_cell(1, wait=False)
        table.show().felt.evaluate(WATCH)
        table.click(1)
        timings.append(table.page.evaluate("window.timing"))
        (notebook.folder / "go").touch()
        notebook.wait_for_cell()
    costs = [ms for ms, _ in timings]
    moving = sum(moved for _, moved in timings)
    print(f"moving in the first frame: {moving} of {CLICKS} clicks (target: all)", flush=True)
    print(
        f"script for a click: median {statistics.median(costs):.1f} ms, most {max(costs):.1f} ms "
        f"(target: under {FRAME_MS:.1f} ms)",
        flush=True,
    )


def storm(notebook: Any, table: Any, gestures: int) -> None:
    """Python rests after each round, and the page must then show its position."""
    import spiderette_widget as sp

    table.start("deal=5, suits=1")
    notebook.set_reduced_motion(True)
    before = notebook.eval(RIVAL + TAKEN)
    began = time.perf_counter()
    taken = rounds = 0
    while taken < gestures:
        notebook.eval(BEGIN)
        table.felt.evaluate(STORM, min(ROUND, gestures))
        table.expect_position(sp.Position.parse(notebook.eval(END)))
        taken, rounds = notebook.eval(TAKEN) - before, rounds + 1
    print(
        f"{taken:,} random gestures and {notebook.eval('len(played)'):,} moves from Python "
        f"in {time.perf_counter() - began:.0f} s: both sides agreed at all {rounds} checks"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--storm", type=int, nargs="?", const=RANDOM_GESTURES, metavar="GESTURES")
    gestures = parser.parse_args().storm
    sys.path.insert(0, str(Path(__file__).parents[1]))
    lab, driver, tables = map(
        importlib.import_module, ("tests.browser.lab", "tests.browser.table", "tests.tables")
    )
    with lab.start_lab() as running, running.open([SETUP, BUSY], run=False) as notebook:
        notebook.run_cell(0)
        table = driver.Table(notebook)
        time_clicks(notebook, table, tables.CHOICES)
        if gestures:
            storm(notebook, table, gestures)


if __name__ == "__main__":
    main()

"""Whether time and memory grow in proportion, from a usual size to ten times that.

Each run has a new process, since one that has run before reuses its memory at the small size only.
Time is the median CPU time of five runs, with the garbage collection that a run has made due.
Memory is the peak that `tracemalloc` sees in another.
Name trials on the command line to run only those.
"""

import gc
import json
import os
import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from pathlib import Path
from statistics import median

from saves import SHUFFLE, long_game

import spiderette_widget as sp
from spiderette_widget import search
from spiderette_widget.analysis.progress import progress_bar
from spiderette_widget.solver import VERSION
from spiderette_widget.storage.store import Store

Action = Callable[[], object]
UNDECIDED = sp.deal(284, suits=4)


def load(size: int, home: Path) -> Action:
    path = home / "game.json"
    if not path.exists():
        long_game(size).save(path)
    return lambda: sp.Game.load(path)


def save(size: int, home: Path) -> Action:
    game = load(size, home)()
    assert isinstance(game, sp.Game)
    return lambda: game.save(home / "copy.json")


def play(size: int, home: Path) -> Action:
    return lambda: sp.Game(position=SHUFFLE).play("1>5 5>1 " * (size // 2))


def replay(size: int, home: Path) -> Action:
    load(size, home)
    sp.Replay(sp.Game()).close()
    return lambda: sp.Replay(home / "game.json")


def statistics(size: int, home: Path) -> Action:
    rows = ({"family": f"{n:016x}", "deal": str(n + 1), "suits": 2} for n in range(size))
    (home / "statistics.jsonl").write_text("\n".join(map(json.dumps, rows)))
    return lambda: Store().statistics()


def checkpoint(size: int, home: Path) -> Action:
    path = home / "survey.jsonl"
    if not path.exists():
        sp.survey([1], checkpoint=path, progress=False)
        with path.open("a") as file:
            file.writelines(
                f'["{n + 2}", "lost", null, 5, 5, 0.1, {VERSION}]\n' for n in range(size)
            )
    progress_bar(disable=True)  # imports tqdm
    return lambda: sp.survey(range(1, size + 1), checkpoint=path, progress=False)


def solve(size: int, home: Path) -> Action:
    sp.solve(sp.deal(1))
    return lambda: sp.solve(UNDECIDED, max_states=size)


def trace(size: int, home: Path) -> Action:
    problem = search.Problem(sp.deal(1, suits=1))
    return lambda: search.trace(search.breadth_first, problem, max_states=size, max_seconds=None)


TRIALS = {
    "load": (load, 10_000, "moves"),
    "save": (save, 10_000, "moves"),
    "play": (play, 10_000, "moves"),
    "replay": (replay, 5_000, "moves"),
    "statistics": (statistics, 5_000, "games"),
    "checkpoint": (checkpoint, 10_000, "deals"),
    "solve": (solve, 200_000, "states"),
    "trace": (trace, 5_000, "states"),
}


def run(what: str, name: str, size: int) -> float:
    action = TRIALS[name][0](size, Path(os.environ["SPIDERETTE_HOME"]))
    gc.collect()
    if what == "--memory":
        tracemalloc.start()
        action()
        return tracemalloc.get_traced_memory()[1]
    started = time.process_time()
    _kept = action()
    gc.collect(0)
    return time.process_time() - started


def measure(name: str, size: int) -> tuple[float, float]:
    with tempfile.TemporaryDirectory() as home:

        def figure(what: str) -> float:
            command = [sys.executable, __file__, what, name, str(size)]
            output = subprocess.check_output(command, env=os.environ | {"SPIDERETTE_HOME": home})
            return float(output.split()[-1])

        memory = figure("--memory")  # This run also writes the files that the others read.
        return median(figure("--time") for _ in range(5)), memory


def main(words: list[str]) -> None:
    if words[:1] in (["--time"], ["--memory"]):
        print(run(words[0], words[1], int(words[2])))
        return
    for name in words or TRIALS:
        _, size, unit = TRIALS[name]
        (seconds, memory), (later, more) = (measure(name, n) for n in (size, 10 * size))
        print(
            f"{name}, {size:,} {unit} and ten times that: "
            f"{seconds:.3f} s, {later:.3f} s ({later / seconds:.1f}×); "
            f"{memory / 1e6:.1f} MB, {more / 1e6:.1f} MB ({more / memory:.1f}×)",
            flush=True,
        )


if __name__ == "__main__":
    main(sys.argv[1:])

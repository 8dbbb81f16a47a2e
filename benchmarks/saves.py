"""The cost of autosave and loading, the speed of refusals, and kills in the middle of a save."""

import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import spiderette_widget as sp
from spiderette_widget.rules.moves import MAX_MOVES
from spiderette_widget.storage import saves
from spiderette_widget.storage.store import Store

KILLS = 200

# It reports each move once the autosave of that move has returned.
PLAYER = """
from spiderette_widget.storage.store import Store
game = Store().resume()
while True:
    game.play("5>1" if game.position.columns[4] else "1>5")
    print(game.history.current.depth, flush=True)
"""
SHUFFLE = "Stock: - / 3S 2S AS / 6S 5S 4S / 9S 8S 7S / KS QS JS TS / - / - / -"


def seconds(action: Callable[..., object], *arguments: object) -> float:
    started = time.perf_counter()
    action(*arguments)
    return time.perf_counter() - started


def long_game(size: int) -> sp.Game:
    """Random play on a real deal, with a step back now and then, until it holds `size` moves."""
    source, game = random.Random(1), sp.Game(deal=1, suits=1)
    while len(game.history.nodes) <= size:
        legal = game.position.legal_moves()
        if game.can_undo and (not legal or source.random() < 0.1):
            game.undo()
        else:
            game.play(source.choice(legal))
    return game


def measure_size(size: int, home: Path) -> None:
    game, store = long_game(size), Store()
    store.follow(game)
    times = []
    for _ in range(50):
        legal = game.position.legal_moves()
        times.append(seconds(game.play, legal[0]) if legal else seconds(game.undo))
    store.close()
    path = home / "games" / f"{store.id_of(game)}.json"
    load = seconds(sp.Game.load, path)
    tracemalloc.start()
    sp.Game.load(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    print(
        f"{size:>7,} moves: move with autosave {statistics.median(times) * 1000:.1f} ms "
        f"(slowest {max(times) * 1000:.1f}), load {load:.2f} s and {peak / 1e6:.0f} MB, "
        f"file {path.stat().st_size / 1e6:.2f} MB"
    )
    path.unlink()


def measure_refusals() -> None:
    head, size = '{"format": "spiderette-game", "version": 1, "moves": [', saves.MAX_BYTES
    files = {
        "too large": " " * (size + 1),
        "too deep": "[" * size,
        "one move too many": head + ",".join(['[0, "deal"]'] * (MAX_MOVES + 1)) + "]}",
        "millions of lists": head + "[]," * (size // 4),
        "a million numbers": head + "1," * 1_400_000 + "1]}",
        "many empty objects": head + "{}," * 700_000 + "1]}",
        "endless string": '"' + "\\\\" * (size // 2 - 1),
    }

    def refuse(text: str) -> None:
        with suppress(sp.SaveFileError):
            saves.loads(text)
            raise AssertionError("the file was accepted")

    times = {name: seconds(refuse, text) for name, text in files.items()}
    slowest = max(times, key=times.__getitem__)
    print(f"slowest of {len(files)} refusals: {times[slowest]:.2f} s, {slowest} (target: 1 s)")


def measure_kills(home: Path) -> None:
    game = sp.Game(position=SHUFFLE)
    game.play("1>5 5>1 " * 500)
    Store().follow(game)
    source, lost = random.Random(1), 0
    for _ in range(KILLS):
        with subprocess.Popen([sys.executable, "-c", PLAYER], stdout=subprocess.PIPE) as player:
            assert player.stdout
            first = player.stdout.readline()
            time.sleep(source.uniform(0, 0.01))
            player.kill()
            reported = int((first + player.stdout.read()).split()[-1])
        (path,) = home.glob("games/*.json")
        lost += len(sp.Game.load(path).moves) < reported
    drafts = len(list(home.glob("games/.*.drafts/*")))
    print(
        f"{KILLS} kills, {drafts} of them with a file half written: {lost} lost a move (target: 0)"
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["SPIDERETTE_HOME"] = home
        print("targets at 10,000 moves: 20 ms a move, 1 s to load; in proportion at 100,000")
        for size in (10_000, 100_000):
            measure_size(size, Path(home))
        measure_refusals()
        measure_kills(Path(home))


if __name__ == "__main__":
    main()

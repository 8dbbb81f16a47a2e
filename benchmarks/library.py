"""A data folder of 5,000 games: opening the table, the list of games and the statistics."""

import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import spiderette_widget as sp
from spiderette_widget.storage import saves
from spiderette_widget.storage.saves.document import VERSION

GAMES = 5000
RUNS = 5
FOLDERS = {
    "as the table leaves it": (0.3, True),
    "from version 1, with no order.json": (0.3, False),
    "every game won, so a new one is dealt": (1.0, False),
}


def fill(home: Path, share_won: float, ordered: bool) -> None:
    """Copies of a few real games in version 1, which is the slower to read, with their log."""
    source, texts = random.Random(1), {}
    for deal in range(1, 6):
        line = sp.solve(sp.deal(deal, suits=1)).moves
        for won in (True, False):
            game = sp.Game(deal=deal, suits=1)
            game.play(line if won else line[: len(line) // 2])
            text = saves.dumps(game).replace(f'"version": {VERSION}', '"version": 1')
            texts[deal, won] = game, text.removesuffix("\n}\n")
    (home / "games").mkdir()
    log = []
    for number in range(GAMES):
        game, text = texts[source.randint(1, 5), source.random() < share_won]
        family, score = f"{number:016x}", {"seconds": 300.0, "moves": len(game.moves)}
        record = {"family": family, "updated": 1.7e9 + 3600 * number, **score}
        record["runs_home"] = game.position.runs_home
        path = home / "games" / f"2025-01-01-{number:012x}.json"
        path.write_text(f'{text},\n  "autosave": {json.dumps(record)}\n}}\n')
        begun = {"family": family, "deal": str(game.deal), "suits": 1, "level": None}
        log += [begun, begun | score] if game.is_won else [begun]
    (home / "statistics.jsonl").write_text("\n".join(map(json.dumps, log)) + "\n")
    if ordered:
        os.environ["SPIDERETTE_HOME"] = str(home)
        sp.Play().game.undo()


def measure() -> None:
    """In a new process, whose imports are not counted."""
    import pandas  # noqa: F401

    figures: dict[str, tuple[float, float]] = {}

    def timed(name: str, action: Callable[[], Any]) -> Any:
        wall, cpu = time.perf_counter(), time.process_time()
        result = action()
        figures[name] = time.perf_counter() - wall, time.process_time() - cpu
        return result

    table = timed("open the table", sp.Play)
    page = timed("a page of the list", lambda: table._act({"type": "library"}))
    timed("saved_games().to_dataframe()", lambda: sp.saved_games().to_dataframe())
    timed("the statistics", lambda: table._act({"type": "statistics"}))
    print(json.dumps([figures, len(json.dumps(page))]), flush=True)
    table.close()


def main() -> None:
    print(f"{GAMES:,} games, median of {RUNS} processes (target: the table opens in 0.3 s)")
    for name, (share_won, ordered) in FOLDERS.items():
        with tempfile.TemporaryDirectory() as home:
            fill(Path(home), share_won, ordered)
            command, settings = [sys.executable, __file__, "measure"], {"SPIDERETTE_HOME": home}
            runs = [
                json.loads(subprocess.check_output(command, env=os.environ | settings))
                for _ in range(RUNS)
            ]
        print(f"{name}: a page is {runs[0][1]:,} bytes")
        for step in runs[0][0]:
            wall, cpu = (statistics.median(run[0][step][i] for run in runs) for i in (0, 1))
            print(f"  {step}: {wall:.3f} s ({cpu:.3f} s of CPU)", flush=True)


if __name__ == "__main__":
    measure() if sys.argv[1:] == ["measure"] else main()

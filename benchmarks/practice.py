"""Insights in a folder of 5,000 assessed games, and fresh playouts of the shipped choices."""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import spiderette_widget as sp
from spiderette_widget.analysis.intervals import paired
from spiderette_widget.analysis.practice import findings
from spiderette_widget.analysis.practice.judging import judge
from spiderette_widget.analysis.practice.puzzles import GAMES, rows_of, shipped
from spiderette_widget.storage.saves.document import VERSION
from spiderette_widget.storage.store.folder import Folder
from spiderette_widget.storage.store.journal import journal_of

SAVED = 5000
CALLS: dict[str, Callable[[], object]] = {
    "insights": lambda: str(sp.insights()),
    "saved_games": lambda: sp.saved_games().to_dataframe(),
}


def fill() -> None:
    """Copies of five games of the greedy player, each with its finding and its statistics."""
    for deal in range(1, 6):
        game = sp.Game(deal=deal, suits=2)
        while line := sp.players.greedy(game.position.observed()):
            game.play(line)
        sp.saved_games().add(game)
    folder, real, copies, log = Folder(), sp.insights()._findings, [], []
    for number in range(SAVED - len(real)):
        found, id, family = real[number % len(real)], f"{number}-added", f"{number:016x}"
        text = folder.game(found.file).read_text()
        folder.game(id).write_text(text.replace('"family": null', f'"family": "{family}"'))
        copies.append(found._replace(file=id, game=family, stamp=findings._stamp(folder, id)))
        begun = {"version": VERSION, "family": family, "deal": "1", "suits": 2}
        log += [begun, begun | {"assessed": found.played, "given_away": found.cost}]
    journal_of(folder).findings.add(*copies)
    folder.ledger.write_text("\n".join(json.dumps(line | {"level": None}) for line in log))


def time_call(name: str) -> None:
    """The first call of a new process, whose imports are not counted."""
    import pandas  # noqa: F401

    getattr(sp, name)
    wall, cpu = time.perf_counter(), time.process_time()
    CALLS[name]()
    wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
    print(f"{name}: {wall:.2f} s, and {cpu:.2f} s of CPU (target: 1 s)")


def speed() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["SPIDERETTE_HOME"] = str(Path(home))
        fill()
        for name in CALLS:
            subprocess.run([sys.executable, __file__, name], check=True)


def choices(count: int, games: int) -> None:
    """A choice holds if its solution wins more of the new shuffles than its tempting line."""
    rows = [row for variant in GAMES for row in rows_of(variant) if row["task"] == "choose"]
    leads, clear = [], 0
    for row in random.Random(0).sample(rows, min(count, len(rows))):
        puzzle, tempting = shipped()[row["id"]], sp.Line.parse(row["tempting"])
        assert judge(puzzle, tempting).outcome != "right", puzzle
        lines = [puzzle.solution, tempting]
        found = sp.rollout(puzzle.start, lines, games=games, seed=1, workers=0, progress=False)
        ahead, behind = (found.outcomes.count(pair) for pair in ((True, False), (False, True)))
        leads.append((ahead - behind) / games)
        clear += paired(ahead, behind, games)[0] > 0
    print(f"{sum(lead > 0 for lead in leads)} of {len(leads)} choices hold (target: 95%)")
    print(f"{clear} lead by more than the margin; the mean lead is {sum(leads) / len(leads):.0%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["speed", "choices", *CALLS])
    parser.add_argument("--count", type=int, default=60, help="the choices to play out")
    parser.add_argument("--games", type=int, default=50, help="the shuffles for each")
    options = parser.parse_args()
    if options.what == "choices":
        choices(options.count, options.games)
    elif options.what == "speed":
        speed()
    else:
        time_call(options.what)


if __name__ == "__main__":
    main()

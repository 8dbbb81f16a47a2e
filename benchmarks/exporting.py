"""The size of an exported page and of a GIF, and the CPU time that each takes, for 60 moves."""

import tempfile
import time
from pathlib import Path

import spiderette_widget as sp

TARGETS = {"html": "500 kB", "gif": "3,000 kB and 5 s"}


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for variant in ("spiderette", "spider"):
            game = sp.Game(deal=1, variant=variant)
            game.play(sp.solve(game).moves[:60])
            for step in range(0, len(game), 10):
                game.annotate(step, "A comment of about one line in length.", arrows=["1>2"])
            for kind, target in TARGETS.items():
                started = time.process_time()
                size = sp.export(game, Path(folder, f"line.{kind}")).stat().st_size
                spent = time.process_time() - started
                print(
                    f"{variant}, {len(game.moves)} moves, {kind}: {size / 1000:,.0f} kB "
                    f"in {spent:.1f} s (target: under {target})"
                )


if __name__ == "__main__":
    main()

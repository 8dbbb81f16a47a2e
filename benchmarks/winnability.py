"""How often Spiderette can be won. It takes hours of CPU time, and resumes from its checkpoints."""

import argparse
from pathlib import Path

import spiderette_widget as sp

DEALS = {1: 100_000, 2: 100_000, 4: 5_000}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="for the checkpoints")
    parser.add_argument("--suits", type=int, nargs="+", choices=DEALS, default=DEALS)
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    for suits in options.suits:
        checkpoint = options.folder / f"{suits}-suits.jsonl"
        found = sp.survey(range(1, DEALS[suits] + 1), suits=suits, checkpoint=checkpoint)
        print(found, flush=True)
        if not found.complete:
            return


if __name__ == "__main__":
    main()

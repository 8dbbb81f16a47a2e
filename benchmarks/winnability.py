"""How often Spiderette can be won. It takes about an hour, and resumes from its checkpoints.

Each budget after the first is spent only on the deals that the one before left undecided.
"""

import argparse
from pathlib import Path

import spiderette_widget as sp

DEALS = {1: 100_000, 2: 100_000, 4: 5_000}
BUDGETS = (2_000_000, 8_000_000)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="for the checkpoints")
    parser.add_argument("--suits", type=int, nargs="+", choices=DEALS, default=DEALS)
    parser.add_argument("--max-states", type=int, nargs="+", default=BUDGETS)
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    for budget in options.max_states:
        for suits in options.suits:
            checkpoint = options.folder / f"{suits}-suits.jsonl"
            deals = range(1, DEALS[suits] + 1)
            found = sp.survey(deals, suits=suits, max_states=budget, checkpoint=checkpoint)
            print(found, flush=True)
            if not found.complete:
                return


if __name__ == "__main__":
    main()

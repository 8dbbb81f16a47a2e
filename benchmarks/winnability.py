"""How often Spiderette can be won. Give a folder for checkpoints, so that the run can resume."""

import sys
from pathlib import Path

import spiderette_widget as sp
from spiderette_widget.surveys.results import wilson

# Suits, deals, and the budgets: each later one is spent on what the one before left undecided.
PLAN = ((1, 100_000, (30_000, 500_000)), (2, 100_000, (20_000,)), (4, 5_000, (100_000,)))


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for suits, total, budgets in PLAN:
        undecided, won, lost = list(range(1, total + 1)), 0, 0
        for budget in budgets:
            checkpoint = folder / f"{suits}-suits-{budget}.jsonl"
            found = sp.survey(undecided, suits=suits, max_states=budget, checkpoint=checkpoint)
            if not found.complete:
                return
            won, lost = won + found.counts["winnable"], lost + found.counts["lost"]
            undecided = list(found.deals("unknown"))
            low, high = wilson(won, total)[0], wilson(total - lost, total)[1]
            print(
                f"{suits} suits, deals 1-{total:,}, up to {budget:,} states: {won:,} won, "
                f"{lost:,} lost, {len(undecided):,} undecided; 95%: {low:.2%} to {high:.2%}",
                flush=True,
            )
            if not undecided:
                break


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))

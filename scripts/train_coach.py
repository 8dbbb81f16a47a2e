"""Train the coach's network by self-play, one term at a time, and write its weights.

Term 1 starts from nothing, and a later one from the weights that the one before wrote. Run
`calibrate_coach.py` afterwards. The run is seeded, and one that was stopped goes on from its
checkpoint to the same weights.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # the matrices are small, and sums must keep one order

import argparse
import pickle
import time
from collections import deque
from pathlib import Path

import numpy as np
from coach_games import Stage, play_lesson
from coach_learner import Learner, Lesson, rounded

from spiderette_widget.coach.kernel.memory import Network, allocate
from spiderette_widget.coach.weights import WEIGHTS_FILE, read_network

SEED = 1
FIRST_DEAL = 200_000
GAMES = 2000  # in a lesson
KEPT, REVIEWED = 25, 4  # lessons kept, and how many of them are studied again after each new one
_FIRST_MIX, _MIX = (2, 4, 2, 1, 2, 4, 2, 2), (2, 1, 4, 1, 2, 1, 4, 2)
TERMS = (
    (
        Stage(50, 60, 1e-3, 0, _FIRST_MIX),
        Stage(25, 80, 7e-4, 6, _MIX),
        Stage(20, 80, 3e-4, 6, _MIX),
    ),
    (
        Stage(5, 300, 0, 6, _MIX),  # only gathers lessons to review
        Stage(50, 300, 4e-4, 6, _MIX),
        Stage(30, 300, 2e-4, 6, _MIX),
        Stage(20, 300, 7e-5, 6, _MIX),
    ),
)
"""A term needs only the weights of the one before, so a new one can start from a weights file."""


def train(term: int, start: Network | None, checkpoint: Path, output: Path) -> None:
    lessons: deque[Lesson] = deque(maxlen=KEPT)
    done, learner = 0, Learner(np.random.default_rng(SEED + term), start)
    if checkpoint.exists():
        done, learner, lessons = pickle.loads(checkpoint.read_bytes())
    memory, results = allocate(rounded(learner.average)), []
    plan = [stage for stages in TERMS[: term + 1] for stage in stages for _ in range(stage.lessons)]
    done = done or sum(stage.lessons for stages in TERMS[:term] for stage in stages)
    for turn, stage in enumerate(plan[done:], done):
        deals = range(FIRST_DEAL + turn * GAMES, FIRST_DEAL + (turn + 1) * GAMES)
        memory = memory._replace(**rounded(learner.average)._asdict())
        comfort = max(0, 0.2 - turn / 50)  # for the first lessons, while wins are rare
        lesson, result = play_lesson(memory, deals, stage, comfort, learner.source)
        lessons.append(lesson)
        results.append(list(result.values()))
        for index in (-1, *learner.source.integers(len(lessons), size=REVIEWED)):
            learner.study(lessons[index], stage.rate)
        if len(results) == 5 or turn + 1 == len(plan):
            np.savez_compressed(output, **rounded(learner.average)._asdict())
            checkpoint.with_suffix(".new").write_bytes(pickle.dumps((turn + 1, learner, lessons)))
            checkpoint.with_suffix(".new").replace(checkpoint)
            shares = ", ".join(f"{share:.1%}" for share in np.mean(results, axis=0))
            spent = f"{(turn + 1) * GAMES:,} games, {time.process_time():.0f} s"
            print(f"{spent}, {stage.effort} states: won {shares} of 1, 2 and 4 suits", flush=True)
            results = []


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("term", type=int, choices=range(1, len(TERMS) + 1))
    parser.add_argument("checkpoint", type=Path, help="a file of about 250 MB to go on from")
    parser.add_argument("--weights", type=Path, default=WEIGHTS_FILE, help="where to keep them")
    arguments = parser.parse_args()
    start = read_network(arguments.weights) if arguments.term > 1 else None
    train(arguments.term - 1, start, arguments.checkpoint, arguments.weights)


if __name__ == "__main__":
    main()

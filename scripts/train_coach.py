"""Train the coach's network for a game by self-play, one term at a time, and write its weights.

    python scripts/train_coach.py GAME TERM CHECKPOINT

Term 1 starts from nothing, and a later one from the weights that the one before wrote. Run
`calibrate_coach.py` afterwards. The run is seeded, and one that was stopped goes on from its
checkpoint, a file of about 250 MB, to the same weights.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # the matrices are small, and sums must keep one order

import pickle
import sys
import time
from collections import deque
from pathlib import Path

import numpy as np
from kernel_source import use

from spiderette_widget.rules.variants import VARIANTS

if len(sys.argv) != 4 or sys.argv[1] not in VARIANTS:
    sys.exit(__doc__)
use(RULES := VARIANTS[sys.argv[1]])

from coach_games import Stage, play_lesson
from coach_learner import Learner, Lesson, rounded

from spiderette_widget.coach.memory import Memory
from spiderette_widget.coach.searches import allocate
from spiderette_widget.coach.weights import file_of, read_network, write_network

SEED = 1
FIRST_DEAL = 200_000
GAMES = 2000 // RULES.decks**2  # in a lesson
KEPT, REVIEWED = 25, 4  # lessons kept, and how many of them are studied again after each new one
_FIRST_MIX, _MIX = (2, 4, 2, 1, 2, 4, 2, 2), (2, 1, 4, 1, 2, 1, 4, 2)
_HARD_MIX, _LAST_MIX = (2, 4, 2, 1, 2, 2, 4, 2), (2, 1, 2, 4, 2, 1, 2, 4)
_EASY_MIX = (1, 2, 1, 4, 1, 2, 1, 4)
TERMS = {
    "spiderette": (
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
    ),
    "spider": (
        (
            Stage(20, 60, 1e-3, 0, (1, 2)),
            Stage(60, 80, 1e-3, 0, _HARD_MIX),
            Stage(25, 120, 5e-4, 4, _HARD_MIX),
            Stage(30, 200, 2e-4, 4, _LAST_MIX),
            Stage(15, 300, 7e-5, 4, _LAST_MIX),
        ),
        (
            Stage(5, 200, 0, 4, _MIX),
            Stage(70, 200, 4e-4, 4, _MIX),
            Stage(45, 300, 2e-4, 4, _MIX),
            Stage(25, 300, 7e-5, 4, _MIX),
        ),
        (
            Stage(5, 300, 0, 4, _EASY_MIX, sure=4),
            Stage(80, 300, 3e-4, 4, _EASY_MIX, sure=4),
            Stage(55, 400, 1.5e-4, 4, _EASY_MIX, sure=4),
            Stage(30, 500, 5e-5, 4, _EASY_MIX, sure=4),
        ),
    ),
    "scorpion": (
        (Stage(15, 60, 1e-3, 0, (2, 4, 1, 2, 4)), Stage(10, 100, 3e-4, 4, (2, 4, 1, 2, 4))),
    ),
}[RULES.name]
"""A term needs only the weights of the one before, so a new one can start from a weights file."""


def train(term: int, checkpoint: Path) -> None:
    lessons: deque[Lesson] = deque(maxlen=KEPT)
    start = read_network(file_of(RULES.name)) if term else None
    done, learner = 0, Learner(np.random.default_rng(SEED + term), start)
    if checkpoint.exists():
        done, learner, lessons = pickle.loads(checkpoint.read_bytes())
    results = []
    plan = [stage for stages in TERMS[: term + 1] for stage in stages for _ in range(stage.lessons)]
    done = done or sum(stage.lessons for stages in TERMS[:term] for stage in stages)
    for turn, stage in enumerate(plan[done:], done):
        deals = range(FIRST_DEAL + turn * GAMES, FIRST_DEAL + (turn + 1) * GAMES)
        memory = Memory(*map(np.asarray, allocate(RULES, rounded(learner.average)).arrays))
        comfort = max(0, 0.2 - turn * GAMES / 100_000)  # for the first lessons, while wins are rare
        lesson, result = play_lesson(RULES, memory, deals, stage, comfort, learner.source)
        lessons.append(lesson)
        results.append(result)
        for index in (-1, *learner.source.integers(len(lessons), size=REVIEWED)):
            learner.study(lessons[index], stage.rate)
        if len(results) == 5 or turn + 1 == len(plan):
            write_network(file_of(RULES.name), rounded(learner.average))
            checkpoint.with_suffix(".new").write_bytes(pickle.dumps((turn + 1, learner, lessons)))
            checkpoint.with_suffix(".new").replace(checkpoint)
            shares = {n: f"{np.mean([one[n] for one in results if n in one]):.1%}" for n in result}
            spent = f"{(turn + 1) * GAMES:,} games, {time.process_time():.0f} s"
            print(f"{spent}, {stage.effort} states: won, by suits, {shares}", flush=True)
            results = []


if __name__ == "__main__":
    train(int(sys.argv[2]) - 1, Path(sys.argv[3]))

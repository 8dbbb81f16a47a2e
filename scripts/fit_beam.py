"""Fit the weights of the beam search for a game further, and rewrite them in solver/weights.

    python scripts/fit_beam.py GAME DEALS WIDTH

A beam of that width finds a short line for each deal. At every move of it, the state on the line
should have scored best of those kept at its depth and stage. The score is a weighted sum, so that
is a logistic regression. Deals are numbered from 200,000, away from any that are reported.
"""

import sys
from typing import NamedTuple

from kernel_source import use

from spiderette_widget.rules.variants import VARIANTS

if len(sys.argv) != 4 or sys.argv[1] not in VARIANTS:
    sys.exit(__doc__)
use(RULES := VARIANTS[sys.argv[1]])

import numba
import numpy as np
from fit_weights import save
from kernel_forms import OPTIONS, as_pointers, register_source

import spiderette_widget as sp
from spiderette_widget.kernels.arrays import Array, Int8s, Int64s
from spiderette_widget.kernels.codes import MOVE_BITS, MOVE_MASK
from spiderette_widget.kernels.shape import COLUMNS
from spiderette_widget.solver import beams, weights
from spiderette_widget.solver.boards import STAGE, encode
from spiderette_widget.solver.kernel.board import STAGES, play
from spiderette_widget.solver.kernel.links import length_cost, take_notes

register_source()

RIVALS = 24
LONGEST = 100 * RULES.decks
SCALE = 40  # the difference of cost that makes one state e times as likely as another
FITTED = [
    place
    for place in range(weights.WEIGHTS)
    if place != weights.STOCK and not weights.OPENING < place < weights.STRANDED
]


class Probe(NamedTuple):
    trail: Int64s
    start: Int8s
    board: Int8s
    places: Int64s
    unit: Int64s
    notes: Int64s
    scratch: Int64s
    features: Int64s


@numba.njit(**OPTIONS)  # type: ignore[untyped-decorator]
def measure(arrays: Probe, state: int, count: int) -> int:
    """Write the features of a kept state, which are its costs by one weight at a time."""
    probe = as_pointers(arrays)
    board, depth = probe.board, 0
    while state:
        probe.scratch[depth], state, depth = (
            probe.trail[state] & MOVE_MASK,
            probe.trail[state] >> MOVE_BITS,
            depth + 1,
        )
    for index in range(STAGE + 1):
        board[index] = probe.start[index]
    for index in range(depth - 1, -1, -1):
        play(board, probe.scratch[index])
    for index in range(count):
        place = board[STAGE] * weights.WEIGHTS + probe.places[index]
        probe.unit[place] = 1
        for column in range(COLUMNS):
            take_notes(board, column, probe.unit, probe.notes)
        probe.features[index] = length_cost(board, probe.unit, probe.notes, probe.scratch)
        probe.unit[place] = 0
    return int(board[STAGE])


def new_probe(trail: Array, start: bytes | bytearray) -> Probe:
    board = np.frombuffer(start, np.int8)
    blanks = (np.zeros(STAGES * weights.WEIGHTS + LONGEST, np.int64) for _ in range(4))
    return Probe(np.asarray(trail), board.copy(), board.copy(), np.array(FITTED), *blanks)


def examples(deals: int, width: int) -> tuple[Array, Array]:
    """For each move of each line: the stage, and the features of its state and then its rivals."""
    source, stages, groups = np.random.default_rng(), [], []
    for _ in range(deals):
        suits = int(source.choice([1, 2, 4], p=[0.05, 0.8, 0.15]))
        start = sp.deal(int(source.integers(200_000, 10**9)), suits=suits, variant=RULES.name)
        block = beams.allocate(start, width, LONGEST, guessing=True)
        while (status := block.call("sweep", 10**6)) == beams.PAUSED:
            pass
        if status != beams.WON:
            continue
        search = block.arrays
        probe = new_probe(search.trail, encode(start))
        state = int(search.trail[search.counters[beams.KEPT]]) >> MOVE_BITS
        # Within a depth the states of one stage stand together, and the depths follow each other.
        steps = probe.trail[: search.counters[beams.KEPT]]
        cells = np.zeros(len(steps), int)
        done = 1
        while done < len(steps):
            is_deeper = steps[done : done + STAGES * width] >> MOVE_BITS >= done
            end = done + int(np.argmax(np.append(is_deeper, True)))
            layer = steps[done:end]
            cells[done:end] = cells[layer >> MOVE_BITS] + STAGES + (layer & MOVE_MASK == 0)
            done = end
        while state:
            rivals = np.flatnonzero(cells == cells[state])
            if len(rivals) > RIVALS:
                group = []
                for one in (state, *source.choice(rivals[rivals != state], RIVALS, replace=False)):
                    stage = measure(probe, int(one), len(FITTED))
                    group.append(probe.features[: len(FITTED)].copy())
                stages.append(stage)
                groups.append(group)
            state = int(steps[state]) >> MOVE_BITS
    return np.array(stages), np.array(groups, float)


def regress(stages: Array, groups: Array, start: Array) -> Array:
    """Newton's method. A weight's change is held small, and alike over the stages."""
    size = len(FITTED)
    together = np.kron(np.eye(STAGES) - 1 / STAGES, np.eye(size))
    pull = 5 * np.eye(STAGES * size) + 100 * together
    change = np.zeros(STAGES * size)
    for _ in range(6):
        slope, curve = pull @ change, pull.copy()
        for stage in range(STAGES):
            mine = slice(stage * size, (stage + 1) * size)
            features = groups[stages == stage] - groups[stages == stage][:, :1]
            odds = np.exp(-features @ (start[stage] / SCALE + change[mine]))
            odds /= odds.sum(1, keepdims=True)
            mean = np.einsum("gr,grf->gf", odds, features)
            spread = ((features - mean[:, None]) * np.sqrt(odds)[..., None]).reshape(-1, size)
            slope[mine] -= mean.sum(0)
            curve[mine, mine] += spread.T @ spread
        change -= np.linalg.solve(curve, slope)
    return start + SCALE * change.reshape(STAGES, size)


def main(deals: str, width: str) -> None:
    table = np.array(weights.load(RULES.name, "beam"), float).reshape(STAGES, -1)
    table[:, FITTED] = regress(*examples(int(deals), int(width)), table[:, FITTED])
    save(RULES.name, "beam", np.rint(table).astype(int))


if __name__ == "__main__":
    main(*sys.argv[2:])

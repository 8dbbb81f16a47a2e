"""The coach's network in floating point, and how it learns. `coach_games.py` gives it games."""

from typing import NamedTuple

import numba
import numpy as np

from spiderette_widget.coach.kernel.features import FEATURE_COUNT, PHASES
from spiderette_widget.coach.kernel.network import MOST_ACTIVITY, UNIT_BITS, WEIGHT_BITS
from spiderette_widget.coach.memory import NARROW, WIDE
from spiderette_widget.coach.weights import Network
from spiderette_widget.kernels.arrays import Array

BATCH = 512
LAMBDA = 0.5
DECAY = 0.1
_TOP = MOST_ACTIVITY >> UNIT_BITS
_SHAPES = [(FEATURE_COUNT, WIDE), (NARROW, WIDE), (PHASES, 2 * NARROW + 1)]
_TYPES = (np.int16, np.int16, np.int64)
_ENDS = np.cumsum([rows * columns for rows, columns in _SHAPES])
_ONE, _LATER = 2.0**UNIT_BITS, 2.0**WEIGHT_BITS
_PHASE_SCALES = [_ONE * _LATER] * NARROW + [_LATER] * NARROW + [_ONE * _LATER]
_SCALES = np.array(
    [_ONE] * FEATURE_COUNT * WIDE + [_LATER] * NARROW * WIDE + _PHASE_SCALES * PHASES
)
"""The kernel's integer for a weight of 1, for each weight."""

# What follows a way out, where it is not the game's result from 0 to 1.
NEXT_ROW, NOT_TAKEN = -1, -2


class Lesson(NamedTuple):
    """The ways out that the coach chose in some games, in order."""

    features: Array
    starts: Array  # of each row's features, and then their end
    phases: Array
    sequels: Array
    luck: Array  # what the cards that showed added to the chance, over the mean of other cards


def layers(weights: Array) -> list[Array]:
    parts = np.split(weights, _ENDS[:-1])
    return [part.reshape(shape) for part, shape in zip(parts, _SHAPES, strict=True)]


def rounded(weights: Array) -> Network:
    """The network in the kernel's integers."""
    parts = zip(layers(np.rint(weights * _SCALES)), _TYPES, strict=True)
    return Network(*(part.astype(kind).tobytes() for part, kind in parts))


class Learner:
    """Fits the chance to win by TD(λ) and AdamW. `average` lags behind, and is steadier."""

    def __init__(self, source: np.random.Generator, start: Network | None) -> None:
        self.source = source
        self.weights, self.slopes, self.drift, self.spread = np.zeros((4, _ENDS[-1]), np.float32)
        first, second, last = layers(self.weights)
        first[:] = source.normal(0.002, 0.008, first.shape)
        second[:] = source.normal(0, WIDE**-0.5, second.shape)
        last[:, NARROW:-1] = source.normal(0, NARROW**-0.5, NARROW)
        if start:
            self.weights[:] = np.concatenate([*map(np.frombuffer, start, _TYPES)]) / _SCALES
        self.average = self.weights.copy()
        self.steps = 0

    def study(self, lesson: Lesson, rate: float) -> None:
        rows = np.arange(len(lesson.phases))
        batches = np.array_split(rows, len(rows) // 1024 + 1)
        chances = np.concatenate([_forward(self.average, lesson, batch)[0] for batch in batches])
        targets = _returns(chances, lesson.sequels, lesson.luck)
        taken = self.source.permutation(rows[lesson.sequels != NOT_TAKEN])
        for batch in np.array_split(taken, len(taken) // BATCH + 1):
            self._step(lesson, batch, targets[batch], rate)
        share = np.float32(max(0.05, 1000 / (1000 + self.steps)))
        self.average += share * (self.weights - self.average)

    def _step(self, lesson: Lesson, rows: Array, targets: Array, rate: float) -> None:
        chances, wide, narrow, last = _forward(self.weights, lesson, rows)
        first_slopes, second_slopes, last_slopes = layers(self.slopes)
        error = ((chances - targets) / np.float32(len(rows)))[:, None]
        narrow_error = error * last[:, NARROW:-1] * (narrow > 0)
        by_phase = np.eye(PHASES, dtype=np.float32)[lesson.phases[rows]].T
        last_slopes[:] = by_phase @ np.hstack([narrow_error, error * narrow, error])
        second_slopes[:] = narrow_error.T @ wide
        wide_error = narrow_error @ layers(self.weights)[1] * ((wide > 0) & (wide < _TOP))
        _scatter(first_slopes, lesson.features, lesson.starts, rows, wide_error)
        self.steps += 1
        warmed = np.float32(rate * min(1, self.steps / 300))
        _adam(self.weights, self.slopes, self.drift, self.spread, warmed)


def _forward(weights: Array, lesson: Lesson, rows: Array) -> tuple[Array, Array, Array, Array]:
    first, second, last = layers(weights)
    last = last[lesson.phases[rows]]
    wide = np.clip(_gather(first, lesson.features, lesson.starts, rows), 0, _TOP)
    narrow = np.maximum(wide @ second.T + last[:, :NARROW], 0)
    odds = np.einsum("ij,ij->i", narrow, last[:, NARROW:-1]) + last[:, -1]
    return (1 + np.tanh(odds / 2)) / 2, wide, narrow, last


@numba.njit(cache=True)
def _gather(first: Array, features: Array, starts: Array, rows: Array) -> Array:
    sums = np.zeros((len(rows), WIDE), np.float32)
    for index, row in enumerate(rows):
        for feature in features[starts[row] : starts[row + 1]]:
            for unit in range(WIDE):
                sums[index, unit] += first[feature, unit]
    return sums


@numba.njit(cache=True)
def _scatter(slopes: Array, features: Array, starts: Array, rows: Array, errors: Array) -> None:
    for index, row in enumerate(rows):
        for feature in features[starts[row] : starts[row + 1]]:
            for unit in range(WIDE):
                slopes[feature, unit] += errors[index, unit]


@numba.njit(cache=True, error_model="numpy")
def _adam(weights: Array, slopes: Array, drift: Array, spread: Array, rate: np.float32) -> None:
    single = np.float32
    for at in range(len(weights)):
        # The tiny terms keep unused weights from sinking into subnormal numbers, which are slow.
        drift[at] += single(0.1) * (slopes[at] - drift[at]) + single(1e-20)
        spread[at] += single(0.001) * (slopes[at] * slopes[at] - spread[at]) + single(1e-20)
        step = drift[at] / (np.sqrt(spread[at]) + single(1e-4))
        weights[at] -= rate * (step + single(DECAY) * weights[at])
        slopes[at] = 0


@numba.njit(cache=True)
def _returns(chances: Array, sequels: Array, luck: Array) -> Array:
    """The λ-returns less the luck. That leaves their mean as it is, and removes most noise."""
    targets = chances.copy()
    for row in range(len(chances) - 1, -1, -1):
        if sequels[row] == NEXT_ROW:
            targets[row] = LAMBDA * targets[row + 1] + (1 - LAMBDA) * chances[row + 1]
        elif sequels[row] != NOT_TAKEN:
            targets[row] = sequels[row]
        targets[row] -= luck[row]
    return targets

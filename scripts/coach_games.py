"""Self-play for `train_coach.py`. It is compiled whole, since most searches are over in less time
than Python takes to ask for one.
"""

from typing import NamedTuple

import numba
import numpy as np
from coach_learner import NEXT_ROW, NOT_TAKEN, Lesson
from kernel_forms import OPTIONS, as_pointers, register_source

import spiderette_widget as sp
from spiderette_widget.coach import memory as m
from spiderette_widget.coach import searches
from spiderette_widget.coach.kernel import features
from spiderette_widget.coach.kernel.piles import DECK, STATE_SIZE, play, top
from spiderette_widget.coach.kernel.search import search
from spiderette_widget.kernels.arrays import Array
from spiderette_widget.kernels.codes import DEAL_CODE
from spiderette_widget.kernels.shape import CARDS, COLUMNS, DEALS, HIDDEN
from spiderette_widget.rules.cards import KING
from spiderette_widget.rules.variants import Rules

SLIPS = 0.15
"""How often a careless game takes a rash way out, so that the network learns what those cost."""

_MOST_ROWS = 2 * (HIDDEN + DEALS + 7)  # in a game: two for each face-down card and each deal
_ROW_SIZE = 8 * CARDS

register_source()


class Stage(NamedTuple):
    lessons: int
    effort: int
    rate: float  # of learning
    samples: int  # other cards to try at each way out, to measure the luck of the real ones
    suits: tuple[int, ...]  # of the deals, in turn
    sure: int = 3  # the log-odds at which most games are left unfinished


class Table(NamedTuple):
    """The state at a way out, before its cards show. It outlasts the search."""

    columns: Array  # a row of cards for each, buried card first
    heights: Array
    deck: int
    stock: int
    dealt: int  # how many cards the way out deals


def play_lesson(
    rules: Rules,
    memory: m.Memory,
    deals: range,
    stage: Stage,
    comfort: float,
    source: np.random.Generator,
) -> tuple[Lesson, dict[int, float]]:
    """Play deals. Also gives, by suits, the mean result of the careful games under the usual rule.

    A lost game earns up to `comfort` for the cards that it turned up.
    """
    most = _MOST_ROWS * len(deals)
    lesson = Lesson(
        np.empty(most * _ROW_SIZE, np.uint16),
        np.zeros(most + 1, np.int64),
        np.empty(most, np.int64),
        np.empty(most, np.float32),
        np.zeros(most, np.float32),
    )
    results: dict[int, list[float]] = {suits: [] for suits in sorted(stage.suits)}
    rows, size = 0, searches.Size(stage.effort, 1500)
    for number in deals:
        suits = stage.suits[number % len(stage.suits)]
        relaxed, careless = rules.can_relax and number % 7 == 0, number % 3 == 0
        start = sp.deal(number, suits=suits, relaxed=relaxed, variant=rules.name)
        searches.ask(memory, start.observed(), size, 0, int(source.integers(m.NOISE_MODULUS)))
        codes = np.zeros((COLUMNS + 1, CARDS), np.int8)
        for row, pile in zip(codes, (*start.columns, start.stock[::-1]), strict=True):
            row[: len(pile)] = [searches.CODES[sp.Card(rank, suit)] for rank, suit, _ in pile]
        dice = source.random(_MOST_ROWS) if careless else np.ones(_MOST_ROWS)
        # Games that are all but won take the longest searches and teach the least.
        enough = m.WON if number % 5 == 0 else stage.sure * m.ODDS_UNIT
        first = rows
        rows, result = _play_game(memory, codes, dice, enough, stage.samples, comfort, lesson, rows)
        if not careless and not relaxed:
            results[suits].append(result - lesson.luck[first:rows].sum())
    ends = (lesson.starts[rows], rows + 1, rows, rows, rows)
    filled = Lesson(*(array[:end].copy() for array, end in zip(lesson, ends, strict=True)))
    return filled, {suits: float(np.mean(values)) for suits, values in results.items()}


@numba.njit()
def _play_game(
    memory: m.Memory,
    codes: Array,
    dice: Array,
    enough: int,
    samples: int,
    comfort: float,
    out: Lesson,
    rows: int,
) -> tuple[int, float]:
    """Add a game's rows to `out`. Gives their new number, and the result or its estimate.

    `codes` has a row for each column of the start, and one for the stock, next card last.
    """
    facts, first = memory.facts, rows
    np.random.seed(facts[m.SEED])
    chance = _chance(memory)
    while facts[m.LENGTH] and facts[m.ODDS] != m.WON:
        table = _record(as_pointers(memory), out, rows)
        rows += 1
        if facts[m.ODDS] > enough and not facts[m.NOISE]:
            out.sequels[rows - 1] = NOT_TAKEN
            return rows, chance
        if dice[rows - first] < SLIPS and not facts[m.NOISE]:
            out.sequels[rows - 1] = NOT_TAKEN
            facts[m.NOISE] = m.ODDS_UNIT * (1 + facts[m.SEED] % 4)
            chance = _chance(memory)
            continue
        facts[m.NOISE], total = 0, 0.0
        # A deal brings the most luck. After a flip, the next search is about as long as this one.
        count = samples if table.dealt else min(samples // 2, 12 * samples // facts[m.DISTINCT])
        for sample in range(count + 1):
            _reveal(
                facts, memory.cards, table, _shuffled(codes, table) if sample < count else codes
            )
            chance = _chance(memory)
            total += chance
        out.luck[rows - 1] = chance - total / (count + 1)
    hidden = (facts[m.UNSEEN_TOTAL] - facts[m.STOCK]) / HIDDEN
    out.sequels[rows - 1] = max(chance, comfort * (1 - hidden))
    return rows, chance


@numba.njit(**OPTIONS)  # type: ignore[untyped-decorator]
def _search(memory: m.Memory) -> None:
    search(memory, 0)


@numba.njit()
def _chance(memory: m.Memory) -> float:
    """Search, and give the chance of the best way out."""
    _search(as_pointers(memory))
    if not memory.facts[m.ROOT_DECK]:
        return 1.0
    return float(1 + np.tanh(memory.facts[m.ODDS] / m.ODDS_UNIT / 2)) / 2


@numba.njit()
def _record(memory: m.Memory, out: Lesson, row: int) -> Table:
    """Write a row for the way out that the last search chose."""
    facts, at = memory.facts, play(memory, 0, DEAL_CODE)
    for index in range(facts[m.LENGTH] - 1, -1, -1):
        play(memory, at // STATE_SIZE, int(memory.line[index]))
    deals = 1 if memory.line[0] == DEAL_CODE else 0
    features.note_unseen(memory)
    features.note_table(memory, at, deals)
    columns, heights = np.zeros((COLUMNS, CARDS), np.int8), np.zeros(COLUMNS, np.int64)
    for column in range(COLUMNS):
        pile = memory.states[at + column]
        features.note_pile(memory, pile, features.view_of(memory, at, column, deals))
        while pile:
            for index in range(heights[column], 0, -1):
                columns[column, index] = columns[column, index - 1]
            columns[column, 0] = top(memory, pile)
            heights[column] += 1
            pile = memory.piles[pile * m.PILE_SIZE + m.BELOW]
    for index in range(facts[m.FEATURES]):
        out.features[out.starts[row] + index] = memory.features[index]
    out.starts[row + 1] = out.starts[row] + facts[m.FEATURES]
    out.phases[row], out.sequels[row] = features.phase_of(memory, deals), NEXT_ROW
    dealt = deals * min(facts[m.STOCK], COLUMNS)
    return Table(columns, heights, memory.states[at + DECK], facts[m.STOCK], dealt)


@numba.njit()
def _shuffled(codes: Array, table: Table) -> Array:
    """The same cards, with those that are still unseen shuffled."""
    places, count, other = np.empty(CARDS, np.int64), 0, codes.copy()
    flat = other.reshape(-1)
    for place in range(COLUMNS * CARDS, COLUMNS * CARDS + table.stock):
        places[count], count = place, count + 1
    for column in range(COLUMNS):
        for height in range(table.heights[column]):
            if table.columns[column, height] == m.FACE_DOWN:
                places[count], count = column * CARDS + height, count + 1
    for index in range(1, count):
        one, two = places[index], places[int(np.random.random() * (index + 1))]
        flat[one], flat[two] = flat[two], flat[one]
    return other


@numba.njit()
def _reveal(facts: Array, cards: Array, table: Table, codes: Array) -> None:
    """Show the cards of a way out, and make the table the next question."""
    facts[m.ROOT_DECK], facts[m.STOCK], end = table.deck, table.stock - table.dealt, 0
    facts[m.STAGE] = -(-facts[m.STOCK] // COLUMNS)
    for column in range(COLUMNS):
        start, run = end, 1
        for height in range(table.heights[column]):
            cards[end], end = table.columns[column, height], end + 1
        if column < table.dealt:
            cards[end], end = codes[COLUMNS, table.stock - 1 - column], end + 1
        while run < end - start and cards[end - 1 - run] == cards[end - 1] + run:
            run += 1
            if run == KING:
                facts[m.ROOT_DECK] -= 1 << m.SUIT_BITS * (cards[end - 1] >> 4)
                end, run = end - KING, 1
        if end > start and cards[end - 1] == m.FACE_DOWN:
            cards[end - 1] = codes[column, end - 1 - start]
        cards[end], end = m.FLOOR, end + 1

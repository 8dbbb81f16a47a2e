"""Searches of the kernel: an observation in, and the ways out that it found."""

import threading
from collections.abc import Callable, Iterable
from functools import cache
from typing import NamedTuple

import numpy as np

from ..compiling import IN_BROWSER, Compile, Loader
from ..rules.cards import HIDDEN, SUIT_SIGNS, Card
from ..rules.moves import DEAL, Move, shift
from ..rules.observations import Observation
from ..rules.shape import ACE, KING
from .foresight import is_turning
from .kernel import memory as m
from .kernel.memory import Memory
from .kernel.search import search
from .weights import blank_network, shipped_network

Kernel = Callable[[Memory], None]


class Size(NamedTuple):
    """How hard to search."""

    effort: int  # the states to visit
    patience: int = 25_000  # the states to visit before it gives up, if none leads out
    haste: int = 8  # what each move of a line costs, in the kernel's log-odds
    shortlist: int = 0  # how many of the best ways out get a look past the flip


QUICK = Size(300, 5000)
"""For thousands of games, and for the kernel as plain Python."""
FULL = QUICK if IN_BROWSER else Size(8000, shortlist=8)


class Way(NamedTuple):
    """The best way out that a search found. Log-odds are in the kernel's integers."""

    moves: tuple[Move, ...]  # none, if it found no way out
    odds: int
    is_complete: bool  # it visited every state that the moves reach
    at_once: dict[Move, int]  # the log-odds of each move that is itself a way out
    has_looked: bool = False  # past the flip, so `odds` is not the network's own guess


_SUITS = {suit: number for number, suit in enumerate(SUIT_SIGNS)}
CODES = {HIDDEN: m.FACE_DOWN} | {
    Card(rank, suit): rank | number << 4
    for rank in range(ACE, KING + 1)
    for suit, number in _SUITS.items()
}
_threads = threading.local()


def make_kernel(compile_for: Compile) -> Kernel:
    kernel: Kernel = compile_for(search, m.allocate(blank_network()))
    return kernel


LOADER = Loader(make_kernel)
warm_up, is_ready = LOADER.warm_up, LOADER.is_ready


def _memory() -> Memory:
    """The kernel frees the GIL, so each thread has arrays of its own."""
    if not hasattr(_threads, "memory"):
        _threads.memory = m.allocate(shipped_network())
    memory: Memory = _threads.memory
    return memory


def search_once(seen: Observation, size: Size, noise: float, seed: int) -> Way:
    memory = _memory()
    ask(memory, seen, size, noise, seed)
    memory.at_once.fill(m.LOST)
    LOADER.kernel()(memory)
    odds, length, is_complete = memory.facts[m.ODDS : m.IS_COMPLETE + 1].tolist()
    moves = tuple(map(_decode, reversed(memory.line[:length].tolist())))
    codes = np.flatnonzero(memory.at_once != m.LOST).tolist()
    at_once = {_decode(code): memory.at_once.item(code) for code in codes}
    return Way(moves, odds, bool(is_complete), at_once)


def best_ways(count: int, margin: int) -> list[tuple[int, tuple[Move, ...]]]:
    """The ways out of this thread's last search that have one of the `count` highest log-odds, and
    are within `margin` of the best. Each is its log-odds and its line, and the best is first.
    """
    memory = _memory()
    ways = memory.ways.reshape(-1, m.WAY_SIZE)[: memory.facts[m.WAYS]]
    highest = np.unique(ways[:, 0])[-count:]
    ways = ways[ways[:, 0] >= max(highest[0], highest[-1] - margin)]
    states, found = memory.states.reshape(-1, m.STATE_SIZE), []
    for odds, state, move in ways[np.argsort(-ways[:, 0], kind="stable")].tolist():
        codes, at = [move], state
        while at:
            codes.append(states.item(at, m.MOVE))
            at = states.item(at, m.PARENT)
        found.append((odds, tuple(map(_decode, reversed(codes)))))
    return found


def odds_by_card(table: Observation, cards: Iterable[Card], size: Size) -> dict[Card, int]:
    """Search a foreseen table with each of these as the one card that is about to turn up."""
    memory, kernel, found = _memory(), LOADER.kernel(), {}
    ask(memory, table, size, 0, 0)
    column = [*map(is_turning, table.columns)].index(True)
    place = sum(map(len, table.columns[: column + 1])) + column - 1
    for card in cards:
        memory.cards[place] = CODES[card]
        kernel(memory)
        found[card] = memory.facts.item(m.ODDS)
    return found


def ask(memory: Memory, seen: Observation, size: Size, noise: float, seed: int) -> None:
    """Put a question into the kernel's arrays."""
    cards: list[int] = []
    for column in seen.columns:
        cards += map(CODES.__getitem__, column)
        cards.append(m.FLOOR)
    memory.cards[: len(cards)] = cards
    deck = sum([1 << m.SUIT_BITS * _SUITS[suit] for suit in seen.deck])
    luck = round(noise * m.ODDS_UNIT), seed % (m.NOISE_MODULUS - 1) + 1
    memory.facts[: m.SCORE] = (seen.deals_left, seen.relaxed, deck, seen.stock, *size[:3], *luck)


@cache
def _decode(code: int) -> Move:
    return shift((code & 7) + 1, (code >> 3 & 7) + 1, code >> 6) if code else DEAL

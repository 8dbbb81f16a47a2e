"""Searches of the kernel: an observation in, and the ways out that it found."""

import threading
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from ..compiling import IN_BROWSER, Compile, Loader
from ..rules.cards import HIDDEN, SUIT_SIGNS, Card, Pile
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
    shortlist: int = 0  # how many of the best ways out get a look ahead


QUICK = Size(300, 5000)
"""For thousands of games, and for the kernel as plain Python."""
FULL = QUICK if IN_BROWSER else Size(8000, shortlist=16)


class Way(NamedTuple):
    """The best way out that a search found. Log-odds are in the kernel's integers."""

    moves: tuple[Move, ...]  # none, if it found no way out
    odds: int
    is_complete: bool  # it visited every state that the moves reach
    at_once: dict[Move, int]  # the log-odds of each move that is itself a way out
    has_looked: bool = False  # ahead, so `odds` is not the network's own guess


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


def best_ways(margin: int) -> Iterator[tuple[int, tuple[Move, ...]]]:
    """The ways out of this thread's last search whose log-odds are within `margin` of the best.

    Each is its log-odds and its line, and the best is first. Take them before searching again.
    """
    memory = _memory()
    ways = memory.ways.reshape(-1, m.WAY_SIZE)[: memory.facts[m.WAYS]]
    ways = ways[ways[:, 0] >= ways[:, 0].max() - margin]
    states = memory.states.reshape(-1, m.STATE_SIZE)
    for index in np.argsort(-ways[:, 0], kind="stable"):
        odds, at, move = ways[index].tolist()
        codes = [move]
        while at:
            codes.append(states.item(at, m.MOVE))
            at = states.item(at, m.PARENT)
        yield odds, tuple(map(_decode, reversed(codes)))


def odds_by_hand(table: Observation, hands: Iterable[Pile], size: Size) -> dict[Pile, int]:
    """Search a foreseen table with each of these as the cards that are about to show."""
    memory, kernel, found = _memory(), LOADER.kernel(), {}
    ask(memory, table, size, 0, 0)
    ends = zip(accumulate(len(pile) + 1 for pile in table.columns), table.columns, strict=True)
    places, cards = [end - 2 for end, pile in ends if is_turning(pile)], memory.cards.data
    for hand in hands:
        for place, card in zip(places, hand, strict=True):
            cards[place] = CODES[card]
        kernel(memory)
        found[hand] = memory.facts.item(m.ODDS)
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

"""Searches of the kernel: an observation in, and the ways out that it found."""

import heapq
from array import array
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from hashlib import shake_128
from itertools import accumulate
from typing import NamedTuple

from ..kernels.blocks import Block, Spares
from ..kernels.codes import CARD_CODES, DEAL_CODE, MOVE_BITS, MOVE_MASK, SUIT_CODES, decode_move
from ..rules.cards import HIDDEN, Pile
from ..rules.moves import Move
from ..rules.observations import Observation
from ..rules.variants import Rules
from . import memory as m
from . import weights
from .foresight import is_turning
from .memory import Memory


class Size(NamedTuple):
    """How hard to search."""

    effort: int  # the states to visit
    patience: int = 25_000  # the states to visit before it gives up, if none leads out
    haste: int = 8  # what each move of a line costs, in the kernel's log-odds
    shortlist: int = 0  # how many of the best ways out get a look ahead


QUICK = Size(300, 5000)
"""For thousands of games."""
FULL = Size(8000, shortlist=16)


class Way(NamedTuple):
    """The best way out that a search found. Log-odds are in the kernel's integers."""

    moves: tuple[Move, ...]  # none, if it found no way out
    odds: int
    is_complete: bool  # it visited every state that the moves reach
    at_once: dict[Move, int]  # the log-odds of each move that is itself a way out
    has_looked: bool = False  # ahead, so `odds` is not the network's own guess


CODES = CARD_CODES | {HIDDEN: m.FACE_DOWN}


def allocate(rules: Rules, network: weights.Network) -> Block[Memory]:
    block = Block(
        rules.name,
        "coach",
        Memory,
        facts=m.FACTS,
        cards=rules.cards + rules.columns,
        lifted=rules.cards,
        salts=m.SALTS,
        features=m.MOST_FEATURES,
        hands=(m.MOST_HANDS + 1) * (rules.columns + 1),
        found=m.MOST_HANDS,
        second=len(network.second) // 2,
        last=len(network.last) // 8,
        rows=len(network.first) // 2 + m.OWN_ROWS * m.WIDE,
        piles=m.MOST_PILES * m.PILE_SIZE,
        above=m.MOST_PILES * m.CARDS,
        keys=m.MOST_PILES,
        ends=m.MOST_PILES,
        states=m.MOST_STATES * (rules.columns + m.STATE_EXTRAS),
        trail=m.MOST_STATES,
        seen=m.SLOTS,
        edges=m.MOST_EDGES,
        line=m.MOST_STATES,
        ways=m.MOST_WAYS,
        way_steps=m.MOST_WAYS,
    )
    memory = block.arrays
    for target, layer in zip((memory.rows, memory.second, memory.last), network, strict=True):
        target.cast("B")[: len(layer)] = layer
    # The random numbers are our own, so that no library's update changes a search.
    salts = array("Q", shake_128(b"coach").digest(8 * m.SALTS))
    memory.salts[:] = array("q", [salt >> 64 - m.KEY_BITS for salt in salts])
    return block


@cache
def _spares(rules: Rules) -> Spares[Memory]:
    return Spares(lambda: allocate(rules, weights.read_network(weights.file_of(rules.name))))


@contextmanager
def block_for(rules: Rules) -> Iterator[Block[Memory]]:
    """Memory that no other thread is using."""
    block = _spares(rules).take()
    yield block
    _spares(rules).give_back(block)


def search_once(
    block: Block[Memory], seen: Observation, size: Size, noise: float, seed: int
) -> Way:
    memory = block.arrays
    ask(memory, seen, size, noise, seed)
    block.call("search")
    odds, length, is_complete = memory.facts[m.ODDS : m.IS_COMPLETE + 1]
    moves = tuple(map(decode_move, memory.line[:length].tolist()[::-1]))
    at_once = {}
    for index in range(memory.facts[m.WAYS]):
        if (step := memory.way_steps[index]) > MOVE_MASK:
            break
        at_once[decode_move(step)] = m.WON - (memory.ways[index] >> m.WAY_BITS)
    return Way(moves, odds, bool(is_complete), at_once)


def can_turn_up(seen: Observation) -> bool | None:
    """Whether some line turns up a card with no deal. None, if a search cannot tell."""
    with block_for(seen.rules) as block:
        way = search_once(block, seen, FULL, 0, 0)
        steps = block.arrays.way_steps[: block.arrays.facts[m.WAYS]].tolist()
    if any(step & MOVE_MASK != DEAL_CODE for step in steps):
        return True
    # The search passes over a move that leaves too few cards for a deal.
    tries_all = sum(column.count(HIDDEN) for column in seen.columns) >= seen.rules.columns
    return False if way.is_complete and tries_all else None


def best_ways(memory: Memory) -> Iterator[tuple[int, tuple[Move, ...]]]:
    """The ways out of the last search, best first. Each is its log-odds and its line."""
    ways = memory.ways[: memory.facts[m.WAYS]].tolist()
    heapq.heapify(ways)
    while ways:
        shortfall, index = divmod(heapq.heappop(ways), m.MOST_WAYS)
        steps = [memory.way_steps[index]]
        while state := steps[-1] >> MOVE_BITS:
            steps.append(memory.trail[state])
        yield m.WON - shortfall, tuple([decode_move(step & MOVE_MASK) for step in steps[::-1]])


def pack_piles(piles: Sequence[Pile]) -> bytes:
    return b"".join([bytes([*map(CODES.__getitem__, pile), m.FLOOR]) for pile in piles])


def odds_by_hand(table: Observation, hands: bytes, size: Size) -> list[int]:
    """Search a foreseen table with each of the packed hands as the cards that are about to show."""
    ends = zip(accumulate(len(pile) + 1 for pile in table.columns), table.columns, strict=True)
    places = bytes([*[end - 1 for end, pile in ends if is_turning(pile)], m.FLOOR])
    with block_for(table.rules) as block:
        ask(block.arrays, table, size, 0, 0)
        block.arrays.hands.cast("B")[: len(places) + len(hands)] = places + hands
        block.call("try_hands", count := len(hands) // len(places))
        return block.arrays.found[:count].tolist()  # type: ignore[no-any-return]


def ask(memory: Memory, seen: Observation, size: Size, noise: float, seed: int) -> None:
    """Put a question into the kernel's arrays."""
    cards = array("b", pack_piles(seen.columns))
    memory.cards[: len(cards)] = cards
    deck = sum([1 << m.SUIT_BITS * SUIT_CODES[suit] for suit in seen.deck])
    luck = round(noise * m.ODDS_UNIT), seed % (m.NOISE_MODULUS - 1) + 1
    game = seen.deals_left, seen.rules.deals_on_spaces, deck, seen.stock
    memory.facts[: m.SCORE] = array("q", (*game, *size[:3], *luck))

"""The search among the moves that show nothing, for the best way out: a flip, a deal or the win.

A player may make one move of a line and ask again, and must never be led in a circle. Three things
see to that, so keep them: the order of the edges depends only on the cards and the line's length,
a state is reopened when a shorter line reaches it, and the effort counts distinct states. Then a
search from the second state of a line finds the same way out with no more effort, and one move
nearer. So the best score rises with each move, and no state can come twice.
"""

from ...kernels.codes import DEAL_CODE, MOVE_BITS, MOVE_MASK, RANK, pack_move, unpack_move
from ...kernels.shape import BUILDS_IN_SUIT, COLUMNS, LIFTS_ANY, MATCH
from ...rules.cards import ACE, KING
from .. import memory as m
from ..memory import FACE_DOWN, FLOOR, PILE_SIZE, Memory, worth
from .features import note_unseen
from .frontier import admit, forget, pop, push
from .network import SHARED, judge, sum_features
from .piles import (
    DECK,
    DEPTH,
    KEY,
    PRIORITY,
    STATE_SIZE,
    column_key,
    copies,
    is_early,
    is_shown,
    play,
    put,
    top,
)

# An edge is its priority, a hash that settles ties, the state that it leaves, and the move.
_TIE_SHIFT = m.STATE_BITS + MOVE_BITS
_PRIORITY_SHIFT = 52
_WORST = (1 << 63 - _PRIORITY_SHIFT) - 1
_TIE_MASK = (1 << _PRIORITY_SHIFT - _TIE_SHIFT) - 1

_SPARE = 4096 if LIFTS_ANY else 2048  # more piles, and more edges, than one state can add


def offer(memory: Memory, state: int, move: int, odds: int) -> None:
    """List a way out, and keep its line if it is the best so far."""
    facts, states = memory.facts, memory.states
    if facts[m.WAYS] < m.MOST_WAYS:
        memory.ways[facts[m.WAYS]] = m.WON - odds << m.WAY_BITS | facts[m.WAYS]
        memory.way_steps[facts[m.WAYS]] = state << MOVE_BITS | move
        facts[m.WAYS] += 1
    score = worth(odds, facts[m.HASTE] * states[state * STATE_SIZE + DEPTH])
    if facts[m.NOISE]:
        facts[m.SEED] = facts[m.SEED] * 48271 % m.NOISE_MODULUS
        score += facts[m.SEED] % facts[m.NOISE]
    if score > facts[m.SCORE]:
        facts[m.SCORE], facts[m.ODDS] = score, odds
        memory.line[0], length = move, 1
        while state:
            memory.line[length] = memory.trail[state] & MOVE_MASK
            state, length = memory.trail[state] >> MOVE_BITS, length + 1
        facts[m.LENGTH] = length


def disorder(memory: Memory, card: int, under: int) -> int:
    """What it costs for one card to lie on another, against 1 for each move of a line."""
    if under == card + 1:
        return 0
    if not memory.facts[m.INSISTS]:
        return 3
    # Runs must often be split to fill the columns for a deal.
    return -2 if under == FLOOR and memory.facts[m.STOCK] and not memory.facts[m.RELAXED] else 8


def try_move(memory: Memory, state: int, move: int, change: int, ends: bool) -> None:
    """Offer a move that is a way out, and queue any other. Only one that `ends` a run can be."""
    facts, states = memory.facts, memory.states
    source, target, count = unpack_move(move)
    if ends:
        at = play(memory, state, move)
        cards = -facts[m.STOCK]
        for suit in range(4):
            cards += KING * copies(states[at + DECK], suit)
        if facts[m.STOCK] and cards < COLUMNS and not facts[m.RELAXED]:
            return  # too few cards are left ever to deal again
        if not states[at + DECK]:
            offer(memory, state, move, m.WON)
            return
        left, grown = top(memory, states[at + source]), top(memory, states[at + target])
        if left == FACE_DOWN or grown == FACE_DOWN:
            offer(memory, state, move, judge(memory, at, 0))
            return
        if states[at + DECK] != states[state * STATE_SIZE + DECK]:
            change -= disorder(memory, KING, grown)
    at = state * STATE_SIZE
    tie = states[at + KEY] + (column_key(memory, at, source) >> 8) + count
    tie = tie + (column_key(memory, at, target) >> 16) & _TIE_MASK
    priority = min(states[at + PRIORITY] + change + 1, _WORST)
    push(memory, priority << _PRIORITY_SHIFT | tie << _TIE_SHIFT | state << MOVE_BITS | move)


def expand(memory: Memory, state: int) -> None:
    facts, piles, states = memory.facts, memory.piles, memory.states
    at = state * STATE_SIZE
    # `wanted` has a bit for each card that has a place, and `places` for the empty columns to try.
    wanted = places = kinds = 0
    for column in range(COLUMNS):
        card = top(memory, states[at + column])
        if card != FLOOR:
            wanted |= 1 << (card & MATCH) - 1
        elif not state or not kinds >> is_early(memory, at, column) & 1:
            kinds |= 1 << is_early(memory, at, column)
            places |= 1 << column
    if facts[m.STOCK] and (facts[m.RELAXED] or not places):
        offer(memory, state, DEAL_CODE, judge(memory, at, 1))
    for source in range(COLUMNS):
        pile = states[at + source]
        lowest, count, run = top(memory, pile), 0, piles[pile * PILE_SIZE + m.RUN]
        while is_shown(top(memory, pile)) if LIFTS_ANY else count < run:
            card, pile, count = top(memory, pile), piles[pile * PILE_SIZE + m.BELOW], count + 1
            spaces = 0 if BUILDS_IN_SUIT and card & RANK != KING else places
            if not spaces and not wanted >> (card & MATCH) & 1:
                continue
            left = top(memory, pile)
            for target in range(COLUMNS):
                row = states[at + target] * PILE_SIZE
                under = piles[row + m.CARD]
                if LIFTS_ANY and target == source:
                    continue
                if under & MATCH == (card & MATCH) + 1 or spaces >> target & 1:
                    completes = under == card + 1 and piles[row + m.RUN] + count == KING
                    if LIFTS_ANY:
                        completes = lowest & RANK == ACE or left & RANK == ACE
                    change = disorder(memory, card, under) - disorder(memory, card, left)
                    move = pack_move(source, target, count)
                    try_move(memory, state, move, change, completes or left == FACE_DOWN)


def begin(memory: Memory) -> None:
    """Wipe what the last search left, and put the observation in row 0."""
    facts, piles, states = memory.facts, memory.piles, memory.states
    for pile in range(1, facts[m.PILES]):
        memory.above[piles[pile * PILE_SIZE + m.BELOW] * m.CARDS + top(memory, pile)] = 0
    piles[m.KNOWN] = facts[m.FEATURES] = facts[m.LENGTH] = facts[m.WAYS] = 0
    facts[m.PILES], facts[m.SCORE], facts[m.ODDS] = 1, m.LOST, m.LOST
    for card in range(m.CARDS):
        facts[m.UNSEEN + card] = copies(facts[m.ROOT_DECK], card >> 4) * (0 < card & RANK <= KING)
    index = 0
    for column in range(COLUMNS):
        states[column] = 0
        while memory.cards[index] != FLOOR:
            states[column] = put(memory, states[column], memory.cards[index])
            facts[m.UNSEEN + memory.cards[index]] -= memory.cards[index] != FACE_DOWN
            index += 1
        index += 1
    states[DECK], states[DEPTH], states[PRIORITY] = facts[m.ROOT_DECK], 0, 0
    note_unseen(memory)
    sum_features(memory, SHARED)


def explore(memory: Memory) -> bool:
    """Search from row 0, and say whether every state was reached."""
    facts, states = memory.facts, memory.states
    forget(memory)
    at = facts[m.STATES]
    while True:
        if admit(memory, at):
            is_waiting = facts[m.INSISTS] and not facts[m.LENGTH]
            if facts[m.DISTINCT] > facts[m.PATIENCE if is_waiting else m.EFFORT]:
                return False
            expand(memory, facts[m.STATES] - 1)
        if not facts[m.EDGES]:
            return True
        is_full = facts[m.STATES] + 2 > m.MOST_STATES or facts[m.PILES] + _SPARE > m.MOST_PILES
        if is_full or facts[m.EDGES] + _SPARE > m.MOST_EDGES:
            return False
        edge = pop(memory)
        state, move = edge >> MOVE_BITS & m.MOST_STATES - 1, edge & MOVE_MASK
        at = play(memory, state, move)
        memory.trail[facts[m.STATES]] = state << MOVE_BITS | move
        states[at + DEPTH] = states[state * STATE_SIZE + DEPTH] + 1
        states[at + PRIORITY] = edge >> _PRIORITY_SHIFT


def search(memory: Memory, work: int) -> int:
    """Answer the question in `facts` and `cards`."""
    facts = memory.facts
    begin(memory)
    # If the first pass finds no way out, a greedier one goes on past the effort until it has one.
    for insists in range(2):
        facts[m.INSISTS] = insists
        facts[m.IS_COMPLETE] = explore(memory)
        if facts[m.IS_COMPLETE] or facts[m.LENGTH]:
            break
    return 0


def try_hands(memory: Memory, count: int) -> int:
    """Answer the question with each of that many `hands` as the cards that are about to show."""
    size = 0
    while memory.hands[size] != FLOOR:
        size += 1
    for hand in range(count):
        for index in range(size):
            memory.cards[memory.hands[index] - 1] = memory.hands[(hand + 1) * (size + 1) + index]
        search(memory, 0)
        memory.found[hand] = memory.facts[m.ODDS]
    return 0

"""The search among the moves that show nothing, for the best way out: a flip, a deal or the win.

A player may make one move of a line and ask again, and must never be led in a circle. Three things
see to that, so keep them: the order of the edges depends only on the cards and the line's length,
a state is reopened when a shorter line reaches it, and the effort counts distinct states. Then a
search from the second state of a line finds the same way out with no more effort, and one move
nearer. So the best score rises with each move, and no state can come twice.
"""

from ...compiling import as_pointers, jitable
from ...rules.shape import COLUMNS, KING
from . import memory as m
from .features import note_unseen
from .frontier import admit, forget, pop, push
from .memory import FACE_DOWN, FLOOR, MOVE_BITS, PILE_SIZE, RANK, STATE_SIZE, Memory
from .network import SHARED, judge, sum_features
from .piles import column_key, copies, is_early, play, put, top

# An edge is its priority, a hash that settles ties, the state that it leaves, and the move.
_TIE_SHIFT = m.STATE_BITS + MOVE_BITS
_PRIORITY_SHIFT = 48
_TIE_MASK = (1 << _PRIORITY_SHIFT - _TIE_SHIFT) - 1

_CEILING = 4 * m.ODDS_UNIT
_SPARE = 2048  # more piles, and more edges, than one state can add


@jitable
def worth(odds: int, charge: int) -> int:
    """The score of a way out, less a `charge` for its line."""
    # Near a sure win, better odds are worth ever fewer moves.
    score = odds if odds < 0 else odds * _CEILING // (odds + _CEILING)
    return score + _CEILING * (odds == m.WON) - charge


@jitable
def offer(memory: Memory, state: int, move: int, odds: int) -> None:
    """List a way out, and keep its line if it is the best so far."""
    facts, states = memory.facts, memory.states
    if not state:
        memory.at_once[move] = odds
    if facts[m.WAYS] < m.MOST_WAYS:
        row = facts[m.WAYS] * m.WAY_SIZE
        memory.ways[row], memory.ways[row + 1], memory.ways[row + 2] = odds, state, move
        facts[m.WAYS] += 1
    score = worth(odds, facts[m.HASTE] * states[state * STATE_SIZE + m.DEPTH])
    if facts[m.NOISE]:
        facts[m.SEED] = facts[m.SEED] * 48271 % m.NOISE_MODULUS
        score += facts[m.SEED] % facts[m.NOISE]
    if score > facts[m.SCORE]:
        facts[m.SCORE], facts[m.ODDS] = score, odds
        memory.line[0], length = move, 1
        while state:
            memory.line[length] = states[state * STATE_SIZE + m.MOVE]
            state, length = states[state * STATE_SIZE + m.PARENT], length + 1
        facts[m.LENGTH] = length


@jitable
def disorder(memory: Memory, card: int, under: int) -> int:
    """What it costs for one card to lie on another, against 1 for each move of a line."""
    if under == card + 1:
        return 0
    if not memory.facts[m.INSISTS]:
        return 3
    # Runs must often be split to fill the columns for a deal.
    return -2 if under == FLOOR and memory.facts[m.STOCK] and not memory.facts[m.RELAXED] else 8


@jitable
def try_move(memory: Memory, state: int, move: int, change: int, ends: bool) -> None:
    """Offer a move that is a way out, and queue any other. Only one that `ends` a run can be."""
    facts, states = memory.facts, memory.states
    source, target = move & 7, move >> 3 & 7
    if ends:
        at = play(memory, state, move)
        cards = -facts[m.STOCK]
        for suit in range(4):
            cards += KING * copies(states[at + m.DECK], suit)
        if facts[m.STOCK] and cards < COLUMNS and not facts[m.RELAXED]:
            return  # too few cards are left ever to deal again
        if not states[at + m.DECK]:
            offer(memory, state, move, m.WON)
            return
        left, grown = top(memory, states[at + source]), top(memory, states[at + target])
        if left == FACE_DOWN or grown == FACE_DOWN:
            offer(memory, state, move, judge(memory, at, 0))
            return
        if states[at + m.DECK] != states[state * STATE_SIZE + m.DECK]:
            change -= disorder(memory, KING, grown)
    at = state * STATE_SIZE
    tie = states[at + m.KEY] + (column_key(memory, at, source) >> 8) + (move >> 6)
    tie = tie + (column_key(memory, at, target) >> 16) & _TIE_MASK
    priority = states[at + m.PRIORITY] + change + 1
    push(memory, priority << _PRIORITY_SHIFT | tie << _TIE_SHIFT | state << MOVE_BITS | move)


@jitable
def expand(memory: Memory, state: int) -> None:
    facts, piles, states = memory.facts, memory.piles, memory.states
    at = state * STATE_SIZE
    # `wanted` has a bit for each rank that has a place, and `places` for the empty columns to try.
    wanted = places = kinds = 0
    for column in range(COLUMNS):
        card = top(memory, states[at + column])
        if card != FLOOR:
            wanted |= 1 << (card & RANK) - 1
        elif not state or not kinds >> is_early(memory, at, column) & 1:
            kinds |= 1 << is_early(memory, at, column)
            places |= 1 << column
    if facts[m.STOCK] and (facts[m.RELAXED] or not places):
        offer(memory, state, m.DEAL_CODE, judge(memory, at, 1))
    for source in range(COLUMNS):
        pile = states[at + source]
        lowest = top(memory, pile)
        for count in range(1, piles[pile * PILE_SIZE + m.RUN] + 1):
            card, pile = lowest + count - 1, piles[pile * PILE_SIZE + m.BELOW]
            if not places and not wanted >> (card & RANK) & 1:
                continue
            left = top(memory, pile)
            for target in range(COLUMNS):
                row = states[at + target] * PILE_SIZE
                under = piles[row + m.CARD]
                if under & RANK == (card & RANK) + 1 or places >> target & 1:
                    completes = under == card + 1 and piles[row + m.RUN] + count == KING
                    change = disorder(memory, card, under) - disorder(memory, card, left)
                    move = source | target << 3 | count << 6
                    try_move(memory, state, move, change, completes or left == FACE_DOWN)


@jitable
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
    states[m.DECK], states[m.DEPTH], states[m.PRIORITY] = facts[m.ROOT_DECK], 0, 0
    note_unseen(memory)
    sum_features(memory, memory.vectors, SHARED)


@jitable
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
        state, move = edge >> MOVE_BITS & m.MOST_STATES - 1, edge & (1 << MOVE_BITS) - 1
        at = play(memory, state, move)
        states[at + m.PARENT], states[at + m.MOVE] = state, move
        states[at + m.DEPTH] = states[state * STATE_SIZE + m.DEPTH] + 1
        states[at + m.PRIORITY] = edge >> _PRIORITY_SHIFT


def search(arrays: Memory) -> None:
    """Answer the question in `facts` and `cards`."""
    memory = as_pointers(arrays)
    facts = memory.facts
    begin(memory)
    # If the first pass finds no way out, a greedier one goes on past the effort until it has one.
    for insists in range(2):
        facts[m.INSISTS] = insists
        facts[m.IS_COMPLETE] = explore(memory)
        if facts[m.IS_COMPLETE] or facts[m.LENGTH]:
            break

"""Columns as numbered piles, and the moves between them.

A search meets thousands of states but few different columns. So each column is made once, and
what is worked out about it is kept.
"""

from ...kernels.codes import DEAL_CODE, RANK, unpack_move
from ...kernels.shape import COLUMNS, LAST_DEAL
from ...rules.cards import KING
from .. import memory as m
from ..memory import CARDS, FACE_DOWN, FLOOR, PILE_SIZE, Memory

# A state is a pile for each column, and then these.
STATE_SIZE = COLUMNS + m.STATE_EXTRAS
DECK, DEPTH, PRIORITY, KEY, SLOT = range(COLUMNS, STATE_SIZE)

_KEY_MASK = (1 << m.KEY_BITS) - 1

# How a card lies on what is under it.
ON_FLOOR, ON_HIDDEN, ON_MISFIT, ON_OTHER_SUIT, IN_RUN = range(5)


def top(memory: Memory, pile: int) -> int:
    card: int = memory.piles[pile * PILE_SIZE + m.CARD]
    return card


def is_shown(card: int) -> bool:
    return FLOOR < card & RANK < FACE_DOWN


def joint(card: int, under: int) -> int:
    if under == card + 1:
        return IN_RUN
    if under & RANK == (card & RANK) + 1:
        return ON_OTHER_SUIT
    if under == FLOOR:
        return ON_FLOOR
    return ON_HIDDEN if under == FACE_DOWN else ON_MISFIT


def put(memory: Memory, pile: int, card: int) -> int:
    """The pile that a card makes on another."""
    piles = memory.piles
    made: int = memory.above[pile * CARDS + card]
    if made:
        return made
    made = int(memory.facts[m.PILES])
    memory.facts[m.PILES] += 1
    memory.above[pile * CARDS + card] = made
    key = memory.keys[pile]
    memory.keys[made] = key * 29 + memory.salts[(key >> 40) + card & m.SALTS - 1] & _KEY_MASK
    new, old = made * PILE_SIZE, pile * PILE_SIZE
    piles[new + m.CARD], piles[new + m.BELOW], piles[new + m.KNOWN] = card, pile, 0
    piles[new + m.HIDDEN] = piles[old + m.HIDDEN] + (card == FACE_DOWN)
    if piles[old + m.CARD] == card + 1:
        piles[new + m.RUN], piles[new + m.BASE] = piles[old + m.RUN] + 1, piles[old + m.BASE]
    else:
        piles[new + m.RUN], piles[new + m.BASE] = 1, pile
    memory.ends[made] = memory.ends[piles[new + m.BASE]] | 1 << card
    return made


def play(memory: Memory, state: int, move: int) -> int:
    """Write the state after a move to the first free row, and return where that row starts.

    Cards that the move would show stay unknown: a deal changes nothing, and no card turns up.
    """
    states, piles = memory.states, memory.piles
    old = state * STATE_SIZE
    new: int = memory.facts[m.STATES] * STATE_SIZE
    for index in range(COLUMNS + 1):
        states[new + index] = states[old + index]
    if move == DEAL_CODE:
        return new
    source, target, count = unpack_move(move)
    left, grown = states[old + source], states[old + target]
    for index in range(count):
        memory.lifted[index], left = top(memory, left), piles[left * PILE_SIZE + m.BELOW]
    for index in range(count - 1, -1, -1):
        grown = put(memory, grown, memory.lifted[index])
    states[new + source], states[new + target] = left, grown
    for column in (source, target):
        while piles[states[new + column] * PILE_SIZE + m.RUN] == KING:
            states[new + DECK] -= 1 << m.SUIT_BITS * (top(memory, states[new + column]) >> 4)
            states[new + column] = piles[states[new + column] * PILE_SIZE + m.BASE]
    return new


def is_early(memory: Memory, at: int, column: int) -> int:
    """1 for a column that the last deal has yet to reach, if it misses some.

    Other columns are alike. So are those with no face-down card, until that deal is the next: it
    spares many states.
    """
    if LAST_DEAL == COLUMNS:
        return 0
    stage = memory.facts[m.STAGE]
    hidden = memory.piles[memory.states[at + column] * PILE_SIZE + m.HIDDEN]
    return 1 if column < LAST_DEAL and (stage == 1 or (stage and hidden)) else 0


def column_key(memory: Memory, at: int, column: int) -> int:
    """A hash of a column of the state at `at`, which is the same wherever alike columns stand."""
    key: int = memory.keys[memory.states[at + column]] * (1 + 4 * is_early(memory, at, column))
    return key


def copies(deck: int, suit: int) -> int:
    return deck >> m.SUIT_BITS * suit & 15

"""What the network is told about a way out: a list of the numbers of the features that hold.

No feature names a suit or a column, since the game would be the same with those exchanged. The
weights belong to this numbering, so any change here needs new ones.
"""

from itertools import accumulate

from ...kernels.codes import RANK
from ...kernels.shape import COLUMNS, DEALS, DECKS, HIDDEN, LAST_DEAL, LIFTS_ANY
from ...rules.cards import KING
from .. import memory as m
from ..memory import FACE_DOWN, FLOOR, PILE_SIZE, Memory
from .piles import (
    DECK,
    IN_RUN,
    ON_HIDDEN,
    ON_MISFIT,
    ON_OTHER_SUIT,
    copies,
    is_early,
    is_shown,
    joint,
    top,
)

_STAGES = DEALS + 1
PHASES = 2 * _STAGES
"""A phase is the deals left, and whether the way out is a deal."""

_HOMES = 4 * DECKS
_COUNTS = _HOMES + 1  # that a rank can have
_OWN = 2 * DECKS + 1  # the counts of one card that are told apart
_EVERY_SUIT = sum(1 << 16 * suit for suit in range(4))
_SIZES = (
    KING * _COUNTS,  # a rank, and how many of it are unseen
    14 * 5,  # a suit's ranks with a card unseen, and with two
    _STAGES * (HIDDEN + 1),  # deals left, and face-down cards
    2 * 4 * 4 * KING,  # a run: covered, misfits above, how it lies, and its highest rank
    2 * 4 * KING,  # a run: covered, runs above, and its lowest rank
    2 * KING * KING,  # a run: on top or not, and its two ends
    KING * 5,  # a run: its length, and its suit's ranks with a card unseen
    3 * KING * KING,  # a misfit: misfits above, and its two ranks
    3 * KING * _COUNTS,  # a run that needs a place: misfits above, its rank, and such places unseen
    2 * _COUNTS * _OWN,  # a run: on another suit or not, unseen places, and those of its suit
    4 * 7 * KING,  # the lowest face-up card: misfits above, cards beneath, and its rank
    2 * KING * _COUNTS,  # the top card: covered, its rank, and unseen cards that fit it
    2 * _COUNTS * _OWN,  # the top card: covered, unseen cards that fit it, and those of its suit
    2 * 7 * 5 * 4,  # a column: covered, face-down cards, misfits, and changes of suit
    _STAGES * m.VIEWS * 4 * 4,  # a column: deals left, its view, face-down cards, and face-up runs
    _STAGES * 7,  # a column whose top card is about to turn: deals left, and face-down cards
    PHASES * _HOMES * 4,  # the phase, whole suits in play, and different ones
    PHASES * 5 * 2,  # the phase, empty columns, and the relaxed rule
    3 * 9,  # empty columns, and the eighths of the unseen cards that have a place
    3 * 9,  # the same, for a place in their own suit
    2 * 5 * 4 * 2,  # a run that can move now: a deal, face-down cards, how it lies, and to its suit
    2 * KING,  # a rank that shows on two columns: a deal, and the rank
    2 * 2 * 4 * 10,  # a column's first or second run: a deal, how it lies, and its nearest places
    2 * 7 * 4,  # a column's lowest face-up run: a deal, face-down cards, and its nearest place
    LIFTS_ANY * 3 * 4 * 4 * _OWN,  # a run: its suit's copies, how it lies, and its places
)
(
    _RANK_UNSEEN,
    _SUIT_UNSEEN,
    _PROGRESS,
    _RUN_HIGH,
    _RUN_LOW,
    _RUN_ENDS,
    _RUN_LENGTH,
    _MISFIT,
    _NEED,
    _PLACES,
    _FOOT,
    _TOP,
    _TOP_SUIT,
    _COLUMN,
    _COLUMN_STAGE,
    _TURNING,
    _DECK,
    _EMPTY,
    _PLACED,
    _PLACED_IN_SUIT,
    _MOVABLE,
    _TWICE,
    _NEAR,
    _NEAR_FOOT,
    _SELF_BLOCKED,
    FEATURE_COUNT,
) = accumulate(_SIZES, initial=0)


def note(memory: Memory, feature: int) -> None:
    memory.features[memory.facts[m.FEATURES]] = feature
    memory.facts[m.FEATURES] += 1


def phase_of(memory: Memory, deals: int) -> int:
    phase: int = memory.facts[m.STAGE] * 2 + deals
    return phase


def view_of(memory: Memory, at: int, column: int, deals: int) -> int:
    """Bit 0 is set if the way out deals onto this column, and bit 1 if the last deal will."""
    early = is_early(memory, at, column)
    return 2 * early + (deals if early or memory.facts[m.STAGE] > 1 or LAST_DEAL == COLUMNS else 0)


def note_unseen(memory: Memory) -> None:
    """Count the unseen cards, and note what holds for every way out of this search."""
    facts = memory.facts
    for rank in range(1, KING + 1):
        facts[m.UNSEEN_RANK + rank] = 0
    facts[m.UNSEEN_TOTAL] = 0
    for suit in range(4):
        # With two decks nearly every rank has a card unseen, so what counts is that few show.
        once = twice = 0
        whole = copies(facts[m.ROOT_DECK], suit)
        for rank in range(1, KING + 1):
            count = facts[m.UNSEEN + suit * 16 + rank]
            facts[m.UNSEEN_RANK + rank] += count
            facts[m.UNSEEN_TOTAL] += count
            once += count > (0 if DECKS == 1 else max(whole - 2, 0))
            twice += count > (1 if DECKS == 1 else max(whole - 1, 0))
        facts[m.GAPS + suit] = once
        if once:
            note(memory, _SUIT_UNSEEN + once * 5 + min((twice + 1) // 2, 4))
    for rank in range(KING):
        note(memory, _RANK_UNSEEN + rank * _COUNTS + facts[m.UNSEEN_RANK + rank + 1])
    hidden = min(facts[m.UNSEEN_TOTAL] - facts[m.STOCK], HIDDEN)
    note(memory, _PROGRESS + facts[m.STAGE] * (HIDDEN + 1) + hidden)


def note_pile(memory: Memory, pile: int, view: int) -> None:
    facts, piles = memory.facts, memory.piles
    covered, hidden = view & 1, min(piles[pile * PILE_SIZE + m.HIDDEN], 6)
    card = top(memory, pile)
    if card == FACE_DOWN:
        note(memory, _TURNING + facts[m.STAGE] * 7 + hidden)
    elif card != FLOOR:
        fitting = facts[m.UNSEEN_RANK + (card & RANK) - 1]
        note(memory, _TOP + (covered * KING + (card & RANK) - 1) * _COUNTS + fitting)
        own = min(facts[m.UNSEEN + card - 1], _OWN - 1)
        note(memory, _TOP_SUIT + (covered * _COUNTS + fitting) * _OWN + own)
    runs = misfits = changes = first = second = deeper = 0
    while is_shown(card):
        length = piles[pile * PILE_SIZE + m.RUN]
        pile = piles[pile * PILE_SIZE + m.BASE]
        under = top(memory, pile)
        lies = joint(card + length - 1, under)
        low = (card & RANK) - 1
        high, deep = low + length - 1, min(misfits, 2)
        places = facts[m.UNSEEN_RANK + high + 2]
        note(memory, _RUN_HIGH + ((covered * 4 + min(misfits, 3)) * 4 + lies) * KING + high)
        note(memory, _RUN_LOW + (covered * 4 + min(runs, 3)) * KING + low)
        note(memory, _RUN_ENDS + (min(runs, 1) * KING + low) * KING + high)
        note(memory, _RUN_LENGTH + length * 5 + min((facts[m.GAPS + (card >> 4)] + 2) // 3, 4))
        own = min(facts[m.UNSEEN + card + length], _OWN - 1)
        note(memory, _PLACES + ((lies == ON_OTHER_SUIT) * _COUNTS + places) * _OWN + own)
        if lies == ON_OTHER_SUIT:
            changes += 1
        else:
            note(memory, _NEED + (deep * KING + high) * _COUNTS + places)
        if lies == ON_MISFIT:
            note(memory, _MISFIT + (deep * KING + high) * KING + (under & RANK) - 1)
            misfits += 1
        elif lies <= ON_HIDDEN:
            note(memory, _FOOT + (min(misfits, 3) * 7 + hidden) * KING + high)
        if LIFTS_ANY:
            above = nearness(1 << card + length, first, second, deeper)
            kind = (min(copies(facts[m.ROOT_DECK], card >> 4), 3) - 1) * 4 + lies
            note(memory, _SELF_BLOCKED + (kind * 4 + above) * _OWN + own)
            first, second, deeper = 1 << card, first, deeper | second
        card, runs = under, runs + 1
    note(memory, _COLUMN + ((covered * 7 + hidden) * 5 + min(misfits, 4)) * 4 + min(changes, 3))
    kind = (facts[m.STAGE] * m.VIEWS + view) * 4 + min(hidden, 3)
    note(memory, _COLUMN_STAGE + kind * 4 + min(runs, 3))


def nearness(cards: int, first: int, second: int, deeper: int) -> int:
    """Where one of these cards first ends a run: 0 on top, 1 under a run, 2 deeper, 3 nowhere."""
    return 0 if cards & first else 1 if cards & second else 2 if cards & deeper else 3


def note_places(memory: Memory, at: int, deals: int) -> None:
    """Note how far down the other columns hold a place for the runs that will move soonest."""
    piles, states = memory.piles, memory.states
    first = second = deeper = 0
    for column in range(COLUMNS):
        pile = states[at + column]
        first |= 1 << top(memory, pile)
        second |= 1 << top(memory, piles[pile * PILE_SIZE + m.BASE])
        deeper |= memory.ends[pile]
    for column in range(COLUMNS):
        pile = states[at + column]
        for depth in range(2):
            card, row = top(memory, pile), pile * PILE_SIZE
            if not is_shown(card):
                break
            place, pile = card + piles[row + m.RUN], piles[row + m.BASE]
            if place & RANK > KING:
                continue
            lies = joint(place - 1, top(memory, pile))
            own = nearness(1 << place, first, second, deeper)
            other = nearness(_EVERY_SUIT << (place & RANK), first, second, deeper)
            kind = (deals * 2 + depth) * 4 + lies
            note(memory, _NEAR + kind * 10 + own * (own + 1) // 2 + other)
            if lies <= ON_HIDDEN and not depth:
                note(memory, _NEAR_FOOT + (deals * 7 + min(piles[row + m.HIDDEN], 6)) * 4 + other)


def note_table(memory: Memory, at: int, deals: int) -> None:
    """Note how the columns of the state at `at` bear on each other."""
    facts, piles, states = memory.facts, memory.piles, memory.states
    empty = ranks = shown = placed = placed_in_suit = 0
    for column in range(COLUMNS):
        card = top(memory, states[at + column])
        if card == FLOOR:
            empty += 1
        elif card != FACE_DOWN and not view_of(memory, at, column, deals) & 1:
            if ranks >> (card & RANK) & 1:
                note(memory, _TWICE + deals * KING + (card & RANK) - 1)
            else:
                placed += facts[m.UNSEEN_RANK + (card & RANK) - 1]
            if not shown >> card & 1:
                placed_in_suit += facts[m.UNSEEN + card - 1]
            ranks |= 1 << (card & RANK)
            shown |= 1 << card
    if ranks or not deals:
        total = facts[m.UNSEEN_TOTAL]
        note(memory, _PLACED + min(empty, 2) * 9 + 8 * placed // total)
        note(memory, _PLACED_IN_SUIT + min(empty, 2) * 9 + 8 * placed_in_suit // total)
        for column in range(COLUMNS):
            row = states[at + column] * PILE_SIZE
            high = piles[row + m.CARD] + piles[row + m.RUN] - 1
            if is_shown(piles[row + m.CARD]) and ranks >> (high & RANK) + 1 & 1:
                lies = joint(high, top(memory, piles[row + m.BASE]))
                kind = (deals * 5 + min(piles[row + m.HIDDEN], 4)) * IN_RUN + lies
                note(memory, _MOVABLE + kind * 2 + (shown >> high + 1 & 1))
    note_places(memory, at, deals)
    whole = different = -1
    for suit in range(4):
        whole += copies(states[at + DECK], suit)
        different += copies(states[at + DECK], suit) > 0
    phase = phase_of(memory, deals)
    note(memory, _DECK + (phase * _HOMES + whole) * 4 + different)
    note(memory, _EMPTY + (phase * 5 + min(empty, 4)) * 2 + facts[m.RELAXED])

"""What the easier game allows the free cards to do, which costs it no move."""

from ...kernels.arrays import Array
from .easier_states import BARE, EACH_RANK, EMPTY, MAYBE, PARKED, ROOM, SPARE, ranks_of

_ACES = 15 << 4


def shuffle(states: Array, at: int) -> int:
    """Widen BARE and PARKED until they allow for every shuffle. Return the cards that can move."""
    narrow(states, at)
    maybe, bare, parked = states[at + MAYBE], states[at + BARE], states[at + PARKED]
    found = widened(with_spare(states, at), min(states[at + ROOM], 2), maybe, bare, parked)
    going, states[at + BARE], states[at + PARKED] = found
    return going


def widened(spare: int, room: int, maybe: int, bare: int, parked: int) -> tuple[int, int, int]:
    was_bare, was_parked, going = -1, -1, 0
    while was_bare != bare or was_parked != parked:
        was_bare, was_parked = bare, parked
        cards = ready(maybe, bare)
        going = cards & 15 * spare
        if room:
            if room == 1:  # The move needs that column, so no other card can be parked in it.
                cards = ready(maybe, bare & 15 * spare << 4)
            has_target = ranks_of(bare >> 4)
            going |= cards & 15 * (EACH_RANK if parked & EMPTY else has_target)
            ranks = ranks_of(cards & maybe)
            if parked & EMPTY:
                parked |= ranks
            elif ranks & parked & has_target:
                parked |= EMPTY
        bare |= 15 * (ranks_of(going & maybe) << 4 & EACH_RANK)
    return going, bare, parked


def narrow(states: Array, at: int) -> None:
    """With no room, no column is empty and no card is parked without need."""
    if states[at + ROOM] == 0:
        states[at + BARE] &= 15 * with_spare(states, at) << 4 | _ACES
        states[at + PARKED] &= ~states[at + SPARE] >> 3 & EACH_RANK


def with_spare(states: Array, at: int) -> int:
    """A 1 for each rank that has a place to spare."""
    spare: int = states[at + SPARE]
    return spare >> 3 & ranks_of(spare & 7 * EACH_RANK)


def ready(free: int, bare: int) -> int:
    """The cards that may carry nothing but a run of their own suit, which ends in a `bare` card."""
    cards = bare | _ACES
    for doubling in range(4):
        cards |= (cards & free) << (4 << doubling)
        free &= free >> (4 << doubling)
    return cards

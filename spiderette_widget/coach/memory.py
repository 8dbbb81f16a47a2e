"""The arrays of a search, and what each place in them means. One set serves many searches."""

from typing import NamedTuple

from ..kernels.arrays import Int8s, Int16s, Int32s, Int64s

FLOOR = 0  # what an empty column shows
FACE_DOWN = 15  # every face-down card: there is no room here for what it is
CARDS = 64  # codes

# A deck is the sum of 1 << 4 * suit over the whole suits in play.
SUIT_BITS = 4

# The entries of `facts`. First the question: the observation, and how to search it.
STAGE, RELAXED, ROOT_DECK, STOCK, EFFORT, PATIENCE, HASTE, NOISE, SEED = range(9)
# Then the answer: the best way out found, and the line to it.
SCORE, ODDS, LENGTH, IS_COMPLETE = range(9, 13)
# Then the search's own counts.
PILES, STATES, DISTINCT, EDGES, FEATURES, UNSEEN_TOTAL, WAYS, INSISTS = range(13, 21)
# Last, how many cards are unseen: by card, by rank, and the ranks that have one by suit.
UNSEEN = INSISTS + 1
UNSEEN_RANK = UNSEEN + CARDS
GAPS = UNSEEN_RANK + 17
FACTS = GAPS + 4

# A pile is a card on a shorter pile, and pile 0 is the empty one. BASE is the pile under its top
# run, and KNOWN has a bit for each of its rows in `vectors` that is filled.
CARD, BELOW, RUN, BASE, HIDDEN, KNOWN = range(6)
PILE_SIZE = 8
VIEWS = 4

# A state is a pile for each column, and then so many more numbers.
STATE_EXTRAS = 5

WAY_BITS = 17
MOST_WAYS = 1 << WAY_BITS
MOST_HANDS = 256
MOST_PILES = 1 << 14
STATE_BITS = 15
MOST_STATES = 1 << STATE_BITS
MOST_EDGES = 1 << 21
MOST_FEATURES = 1024
SLOTS = 2 * MOST_STATES
KEY_BITS = 56
SALTS = 1024
NOISE_MODULUS = 2**31 - 1

# Log-odds are integers, in which this is 1. The other two stand for certainty.
ODDS_UNIT = 1024
WON, LOST = 1 << 30, -(1 << 30)
_CEILING = 4 * ODDS_UNIT

# The units in the network's two hidden layers.
WIDE, NARROW = 128, 32
OWN_ROWS = MOST_PILES * VIEWS + 2
"""The rows that a search works out: one for each view of each pile, and two sums."""


class Memory(NamedTuple):
    """A step is a state's number and, in the low bits, a move from it."""

    facts: Int64s
    cards: Int8s  # the columns, buried card first, each ended by FLOOR
    lifted: Int8s  # the cards of a move, top card first
    salts: Int64s  # the random numbers that keys are made of
    features: Int32s  # the rows to sum
    hands: Int8s  # places in `cards`, from 1, and then each hand to try there. FLOOR ends each.
    found: Int64s  # its answer: the log-odds with each hand
    second: Int16s  # a row of WIDE for each narrow unit
    last: Int64s  # for each phase: the narrow units' biases, their weights, and the output's bias
    rows: Int16s  # of WIDE: the first layer's weights for each feature, and then OWN_ROWS
    piles: Int16s
    above: Int16s  # by pile and card: the pile that they make, or 0
    keys: Int64s  # a hash of each pile's cards, whose sums tell states apart
    ends: Int64s  # for each pile, a bit for the top card of each of its runs
    states: Int64s
    trail: Int32s  # the step that reached each state
    seen: Int32s  # open-addressed by key: a state's number and one, or 0
    edges: Int64s  # moves yet to try, as a binary heap that starts at 1
    line: Int16s  # the answer, last move first
    ways: Int64s  # the first ways out found: WON less the log-odds, and in the low bits the index
    way_steps: Int32s


def worth(odds: int, charge: int) -> int:
    """The score of a way out, less a `charge` for its line."""
    # Near a sure win, better odds are worth ever fewer moves.
    score = odds if odds < 0 else odds * _CEILING // (odds + _CEILING)
    return score + _CEILING * (odds == WON) - charge

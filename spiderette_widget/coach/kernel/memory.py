"""The arrays of a search, and what each place in them means. One set serves many searches."""

from hashlib import shake_128
from typing import NamedTuple

import numpy as np

from ...compiling import Array
from ...rules.shape import COLUMNS

# A card is rank | suit << 4, so one that runs on from another is that less one.
RANK = 15
FLOOR = 0  # what an empty column shows
FACE_DOWN = 15  # every face-down card: there is no room here for what it is
CARDS = 64

# A move is source | target << 3 | count << 6, with columns counted from 0.
DEAL_CODE = 0
MOVE_BITS = 10

# A deck is the sum of 1 << 3 * suit over the whole suits in play.
SUIT_BITS = 3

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

# A state is a pile for each column, and then these.
DECK, PARENT, MOVE, DEPTH, PRIORITY, KEY, SLOT = range(COLUMNS, COLUMNS + 7)
STATE_SIZE = COLUMNS + 7

# A way out is its log-odds, the state that it leaves, and the move.
WAY_SIZE = 3

MOST_WAYS = 1 << 17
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

# The units in the network's two hidden layers.
WIDE, NARROW = 128, 32


class Network(NamedTuple):
    first: Array  # a row of WIDE for each feature
    second: Array  # a row of WIDE for each narrow unit
    last: Array  # for each phase: the narrow units' biases, their weights, and the output's bias


class Memory(NamedTuple):
    first: Array
    second: Array
    last: Array
    facts: Array
    cards: Array  # the columns, buried card first, each ended by FLOOR
    piles: Array
    above: Array  # by pile and card: the pile that they make, or 0
    keys: Array  # a hash of each pile's cards, whose sums tell states apart
    ends: Array  # for each pile, a bit for the top card of each of its runs
    salts: Array  # the random numbers that keys are made of
    vectors: Array  # the first layer's sum over a pile's features, for each view of it
    states: Array
    seen: Array  # open-addressed by key: a state's number and one, or 0
    edges: Array  # moves yet to try, as a binary heap that starts at 1
    features: Array
    sums: Array
    line: Array  # the answer, last move first
    at_once: Array  # by move: the log-odds of each way out that is open now
    ways: Array  # the first MOST_WAYS ways out that were found


def allocate(network: Network) -> Memory:
    # The random numbers are our own, so that no library's update changes a search.
    salts = np.frombuffer(shake_128(b"coach").digest(8 * SALTS), "<u8") >> 64 - KEY_BITS
    return Memory(
        *network,
        facts=np.zeros(FACTS, np.int64),
        cards=np.zeros(CARDS, np.int8),
        piles=np.zeros(MOST_PILES * PILE_SIZE, np.int16),
        above=np.zeros(MOST_PILES * CARDS, np.int16),
        keys=np.zeros(MOST_PILES, np.int64),
        ends=np.zeros(MOST_PILES, np.int64),
        salts=salts.astype(np.int64),
        vectors=np.zeros(MOST_PILES * VIEWS * WIDE, np.int16),
        states=np.zeros(MOST_STATES * STATE_SIZE, np.int64),
        seen=np.zeros(SLOTS, np.int32),
        edges=np.zeros(MOST_EDGES, np.int64),
        features=np.zeros(MOST_FEATURES, np.int16),
        sums=np.zeros(WIDE, np.int16),
        line=np.zeros(MOST_STATES, np.int16),
        at_once=np.zeros(1 << MOVE_BITS, np.int64),
        ways=np.zeros(MOST_WAYS * WAY_SIZE, np.int64),
    )

"""The game that a kernel's source is being imported for, as constants that compile away.

They have no values in the product, which never imports that source. `scripts/kernel_source.py` sets
them from a game's `Rules`.
"""

COLUMNS: int
DECKS: int
CARDS: int
HIDDEN: int  # the cards that start face down
DEALS: int
LAST_DEAL: int  # how many columns it reaches
BUILDS_IN_SUIT: bool
MATCH: int  # the bits of a card that decide what it fits
LIFTS_ANY: bool

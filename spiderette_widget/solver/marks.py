"""Where a marked search notes the cards that move. docs/explanations.md has the argument.

A marked search has no guide, so its notes take that array. START, MOVED and MAY_MOVE have a row for
each column of the start. In the last two, entry k is the lowest index that was lifted from any
column whose lowest k cards were that column's.
"""

from .boards import MOST_COLUMNS, ROW

IS_MARKED = 0
GOING = 1
"""By a card's code, whether the easier game lets a free card with that face move."""
START, MOVED, MAY_MOVE, SIZE = (GOING + 64 + n * MOST_COLUMNS * ROW for n in range(4))

"""The table's shape. The kernels and the page get theirs from here."""

ACE, KING = 1, 13
COLUMNS, COLUMNS_IN_WORDS = 7, "seven"
HOMES = 4
CARDS = HOMES * KING
STOCK_SIZES = (*range(CARDS - sum(range(COLUMNS + 1)), 0, -COLUMNS), 0)
"""The cards in the stock at the start, where column n holds n, and after each deal."""
DEALS = len(STOCK_SIZES) - 1

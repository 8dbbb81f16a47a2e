"""Check the lower bound on a line's length against a search of every shorter line."""

import random
import sys
from collections import Counter
from collections.abc import Callable

import spiderette_widget as sp
from spiderette_widget import search
from spiderette_widget.rules.cards import KING
from spiderette_widget.rules.variants import SPIDERETTE
from spiderette_widget.solver.bounds import fewest_moves

DECKS = ("S", "SS", "SS", "SH", "SSH", "SSHH")


def near_win(seed: int) -> sp.Position:
    """Whole suits in a few runs, with the stock drawn from anywhere among them."""
    source = random.Random(seed)
    while True:
        suits = source.choice(DECKS)
        cards = [sp.Card(rank, suit) for suit in suits for rank in range(KING, 0, -1)]
        size = source.choice([0, 3, 3, 3, 10])
        stock = [cards.pop(source.randrange(len(cards))) for _ in range(size)]
        columns: list[list[sp.Card]] = [[] for _ in range(SPIDERETTE.columns)]
        while cards:
            size = source.randint(1, 9)
            min(source.sample(columns, 3), key=len).extend(cards[:size])
            del cards[:size]
        for column in columns:
            if len(column) > 1 and source.random() < 0.2:
                column[0] = column[0]._replace(face_up=False)
        try:
            return sp.Position(columns, stock, relaxed=source.random() < 0.7)
        except sp.NotationError:
            continue


def wins_within(start: sp.Position, moves: int, max_states: int = 15_000) -> bool | None:
    """By the readable rules and the textbook bound alone. None if there are too many states."""
    layer, seen = {start}, {start}
    for left in reversed(range(moves)):
        children = {old.after(move) for old in layer for move in old.legal_moves()} - seen
        layer = {child for child in children if search.lower_bound(child) <= left}
        seen |= children
        if any(child.is_won for child in layer):
            return True
        if len(seen) + 30 * len(layer) > max_states:
            return None
    return False


def compare(
    wanted: int, decide: Callable[[sp.Position, int], bool | None] = wins_within
) -> Counter[str]:
    """Go on until `wanted` bounds above the textbook's are confirmed. A contradiction raises."""
    tally: Counter[str] = Counter()
    seed = 0
    while tally["bounds confirmed"] < wanted:
        short = sp.solve(near_win(seed := seed + 1), max_states=3000).shorten()
        if short.lower_bound is None:
            continue
        if any(fewest_moves(one) > len(short.moves) - step for step, one in enumerate(short)):
            raise AssertionError(f"the count is above a line that wins: {short.start}")
        counted, textbook = fewest_moves(short.start), search.lower_bound(short.start)
        if short.lower_bound == textbook:
            continue
        is_beaten = decide(short.start, short.lower_bound - 1)
        if is_beaten:
            raise AssertionError(f"a line beats the bound of {short.lower_bound}: {short.start}")
        if is_beaten is not None:
            tally["bounds confirmed"] += 1
            tally["of them raised by the count of the stock"] += counted > textbook
            tally["of them raised by search"] += short.lower_bound > counted
            tally["of them met by the line"] += short.lower_bound == len(short.moves)
    return tally


if __name__ == "__main__":
    print("No contradiction:", dict(compare(int(sys.argv[1]) if sys.argv[1:] else 300)))

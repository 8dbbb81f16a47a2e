"""Check the solver's verdicts, and its proofs of a loss, against search with no pruning.

python benchmarks/soundness.py [LOSSES]
"""

import random
import sys
from array import array
from collections import Counter
from collections.abc import Callable

import spiderette_widget as sp
from spiderette_widget import solver
from spiderette_widget.rules.cards import KING
from spiderette_widget.rules.variants import VARIANTS, Rules
from spiderette_widget.solver import memory, weights
from spiderette_widget.solver.searches import Search

DECKS = ("S", "SS", "SH", "SSH", "SHD", "SHD", "SSHH", "SSHH", "CDHS", "CDHS", "CDHS")


def small_position(seed: int, rules: Rules) -> sp.Position:
    """A random valid position, with ladders in it so that there is something to move."""
    source = random.Random(seed)
    while True:
        deck = "".join(source.choice(DECKS) for _ in range(rules.decks))
        cards = [sp.Card(rank, suit) for suit in deck for rank in range(1, KING + 1)]
        source.shuffle(cards)
        sizes = (*rules.stock_sizes[-2:], *rules.stock_sizes[-3:])
        size = source.choice([size for size in sizes if size + rules.columns <= len(cards)])
        stock, cards = cards[:size], cards[size:]
        columns: list[list[sp.Card]] = [[cards.pop()] for _ in range(rules.columns)]
        order = source.random()
        while cards:
            column = source.choice(columns)
            fitting = [card for card in cards if rules.fits(card, column[-1])]
            column.append(fitting[0] if fitting and source.random() < order else cards[0])
            cards.remove(column[-1])
        for column in columns:
            for index in range(source.randrange(len(column)) // 2):
                column[index] = column[index]._replace(face_up=False)
        relaxed = rules.can_relax and source.random() < 0.25
        try:
            return sp.Position(columns, stock, relaxed=relaxed, variant=rules.name)
        except sp.NotationError:
            continue


def exhaust(start: sp.Position, max_states: int = 1000) -> str:
    """The verdict by the readable rules alone."""
    seen, waiting = {start}, [start]
    while waiting and len(seen) <= max_states:
        position = waiting.pop()
        if position.is_won:
            return "winnable"
        fresh = [p for move in position.legal_moves() if (p := position.after(move)) not in seen]
        seen.update(fresh)
        waiting += fresh
    return "unknown" if waiting else "lost"


def search(start: sp.Position, steps: int, max_states: int) -> tuple[int, sp.Line]:
    """The solver's search, with so many steps of a proof for each state. With 0 it tries none."""
    table = array("q", weights.load(start.rules.name, "solve"))
    for stage in range(0, len(table), weights.WEIGHTS):
        table[stage + weights.JUDGE_FROM], table[stage + weights.JUDGE_RATE] = 0, steps
    running = Search(start, table, max_states)
    while (status := running.step()) == memory.PAUSED:
        pass
    line = running.winning_line() if status == memory.WON else sp.Line()
    running.close()
    return status, line


def is_hopeless(position: sp.Position) -> bool:
    """Whether it is proven lost with no move tried."""
    return bool(position.legal_moves()) and search(position, 500, 1)[0] == memory.EXHAUSTED


def unpruned_win(start: sp.Position) -> list[sp.Position]:
    """The positions before each move of a win that no proof had a say in, or none."""
    game = sp.Game(position=start)
    game.play(search(start, 0, 3000)[1])
    return list(game[:-1]) if game.is_won else []


def first_hopeless(start: sp.Position, seed: int) -> sp.Position | None:
    """Where random play is first proven lost. A proof is narrowest there."""
    source, position = random.Random(seed), start
    for _ in range(12):
        if is_hopeless(position):
            return position
        if not (moves := position.legal_moves()):
            break
        position = position.after(source.choice(moves))
    return None


def compare(
    wanted: int, rules: Rules, decide: Callable[[sp.Position], str] = exhaust
) -> Counter[str]:
    """Go on until `decide` has confirmed `wanted` losses. A contradiction raises."""
    tally: Counter[str] = Counter()
    seed = 0
    while tally["losses confirmed"] < wanted:
        start = small_position(seed := seed + 1, rules)
        # A win is narrowest near its start. The rules have replayed it, so it needs no more check.
        for position in unpruned_win(start)[:12:3]:
            if is_hopeless(position):
                raise AssertionError(f"a winnable position is taken for hopeless: {position}")
            tally["positions on a win that the proof allows"] += 1
        claims = {first_hopeless(start, seed)}
        claims |= {start} if solver.solve(start, max_states=3000).verdict == "lost" else set()
        for claim in filter(None, claims):
            status, _ = search(claim, 0, 3000)
            verdict = decide(claim) if status == memory.EXHAUSTED else "unknown"
            if verdict == "winnable" or status == memory.WON:
                raise AssertionError(f"claimed lost, but in truth winnable: {claim}")
            if verdict == "lost":
                tally["losses confirmed"] += 1
                tally["of them with stock left"] += bool(claim.stock)
                tally["of them relaxed"] += claim.relaxed
    return tally


if __name__ == "__main__":
    for each in VARIANTS.values():
        found = compare(int(sys.argv[1]) if sys.argv[1:] else 3000, each)
        print(f"{each.title}, no contradiction:", dict(found), flush=True)

"""Check the solver's verdicts, and the easier game's proofs, against search with no pruning."""

import random
import sys
from array import array
from collections import Counter
from collections.abc import Callable
from pathlib import Path

import spiderette_widget as sp
from spiderette_widget import solver
from spiderette_widget.rules.cards import KING
from spiderette_widget.rules.variants import SPIDERETTE
from spiderette_widget.solver import memory, weights
from spiderette_widget.solver.boards import encode
from spiderette_widget.solver.searches import Search

sys.path.append(str(Path(__file__).parents[1] / "scripts"))
from kernel_source import source as kernel_source

DECKS = ("S", "SS", "SH", "SSH", "SHD", "SHD", "SSHH", "SSHH", "CDHS", "CDHS", "CDHS")


def small_position(seed: int) -> sp.Position:
    """A random valid position, with ladders in it so that there is something to move."""
    source = random.Random(seed)
    while True:
        cards = [
            sp.Card(rank, suit) for suit in source.choice(DECKS) for rank in range(1, KING + 1)
        ]
        source.shuffle(cards)
        size = source.choice([size for size in (0, 0, 3, 3, 10) if size < len(cards) - 3])
        stock, cards = cards[:size], cards[size:]
        columns: list[list[sp.Card]] = [[cards.pop()] for _ in range(SPIDERETTE.columns)]
        order = source.random()
        while cards:
            column = source.choice(columns)
            fitting = [card for card in cards if card.rank == column[-1].rank - 1]
            column.append(fitting[0] if fitting and source.random() < order else cards[0])
            cards.remove(column[-1])
        for column in columns:
            for index in range(source.randrange(len(column)) // 2):
                column[index] = column[index]._replace(face_up=False)
        try:
            return sp.Position(columns, stock, relaxed=source.random() < 0.25)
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


def is_hopeless(position: sp.Position, proofs: list[int]) -> bool:
    proof = kernel_source(position.rules, "solver.kernel.loss_proof")
    answer, _ = proof.judge(encode(position), [0] * memory.EASIER_SIZE, proofs, len(proofs), 200)
    return bool(answer == proof.LOST)


def unpruned_win(start: sp.Position) -> list[sp.Position]:
    """The positions along a win that the easier game had no say in, or none."""
    table = array("q", weights.load(start.rules.name, "solve"))
    for at in range(weights.JUDGE_RATE, len(table), weights.WEIGHTS):
        table[at] = 0
    search = Search(start, table, 3000)
    while (status := search.step()) == memory.PAUSED:
        pass
    if status != memory.WON:
        return []
    return list(sp.Result(start, sp.Verdict.WINNABLE, search.winning_line(), search.stats(), 3000))


def first_hopeless(start: sp.Position, seed: int, proofs: list[int]) -> sp.Position | None:
    """Where random play first loses the easier game. A proof is narrowest there."""
    source, position = random.Random(seed), start
    for _ in range(12):
        if is_hopeless(position, proofs):
            return position
        if not (moves := position.legal_moves()):
            break
        position = position.after(source.choice(moves))
    return None


def compare(wanted: int, decide: Callable[[sp.Position], str] = exhaust) -> Counter[str]:
    """Go on until `decide` has confirmed `wanted` losses. A contradiction raises."""
    tally: Counter[str] = Counter()
    seed = 0
    while tally["losses confirmed"] < wanted:
        start, proofs = small_position(seed := seed + 1), [0] * 4096
        line = unpruned_win(start)
        # A win is narrowest near its start. The rules have replayed it, so it needs no more check.
        for position in line[:12:3]:
            if is_hopeless(position, proofs):
                raise AssertionError(f"the easier game loses a winnable position: {position}")
            tally["positions on a win that the easier game allows"] += 1
        claims = {first_hopeless(start, seed, proofs)}
        claims |= {start} if solver.solve(start, max_states=3000).verdict == "lost" else set()
        for claim in filter(None, claims):
            verdict = "winnable" if unpruned_win(claim) else decide(claim)
            if verdict == "winnable":
                raise AssertionError(f"claimed lost, but in truth winnable: {claim}")
            if verdict == "lost":
                tally["losses confirmed"] += 1
                tally["of them with stock left"] += bool(claim.stock)
                tally["of them relaxed"] += claim.relaxed
    return tally


if __name__ == "__main__":
    print("No contradiction:", dict(compare(int(sys.argv[1]) if sys.argv[1:] else 3000)))

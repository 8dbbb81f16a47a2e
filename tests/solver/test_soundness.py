"""The solver states the rules a second time, and prunes. Both are checked against `rules`."""

from array import array
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from kernel_source import source

import spiderette_widget as sp
from spiderette_widget.kernels.codes import MOVE_MASK, decode_move
from spiderette_widget.rules.positions import follow
from spiderette_widget.rules.variants import SPIDERETTE, VARIANTS
from spiderette_widget.solver import boards, memory, weights
from spiderette_widget.solver.searches import Search
from spiderette_widget.solver.shortening import tidied

from ..support import benchmark, random_game, rows

LOST, UNFINISHED = 0, 2  # of the easier game
MIDGAMES = rows("midgames.tsv")
positions = st.one_of(
    st.builds(
        lambda *options: random_game(*options).position,
        st.integers(1, 10**6),
        st.integers(0, 120),
        st.sampled_from([1, 2, 4]),
        st.booleans(),
    ),
    st.builds(
        benchmark("soundness")["small_position"],
        st.integers(1, 10**6),
        st.sampled_from([*VARIANTS.values()]),
    ),
    st.sampled_from(
        [sp.Position.parse(row["position"]) for row in rows("edge-cases.jsonl")]
        + [sp.Position.parse(row["position"]) for row in rows("endgames.tsv")]
    ),
)


def piles(board):
    columns = [
        list(board[at : at + board[at + boards.HEIGHT]])
        for at in range(0, boards.STOCK, boards.ROW)
    ]
    return columns, board[boards.STAGE]


def judged(position, proofs=None, most=150):
    proofs = proofs or [0] * 1024
    judge = source(position.rules, "solver.kernel.loss_proof").judge
    states = [0] * memory.EASIER_SIZE
    return judge(boards.encode(position), states, proofs, len(proofs), most, [], 0)


def is_hopeless(position):
    return judged(position)[0] == LOST


def search(position, rate, max_states=20_000):
    """The solver's search, with so many steps of the easier game for each state."""
    table = array("q", weights.load(position.rules.name, "solve"))
    for stage in range(0, len(table), weights.WEIGHTS):
        table[stage + weights.JUDGE_FROM], table[stage + weights.JUDGE_RATE] = 0, rate
    running = Search(position, table, max_states)
    while (status := running.step()) == memory.PAUSED:
        pass
    return status, running


def unlike_states(start):
    """Every position within reach, by the readable rules, with like columns sorted."""

    def key(position):
        reached = min(len(position.stock), 7)
        return position.stock, position.columns[:reached], tuple(sorted(position.columns[reached:]))

    seen, waiting = {key(start)}, [start]
    while waiting:
        position = waiting.pop()
        for after in map(position.after, position.legal_moves()):
            if key(after) not in seen:
                seen.add(key(after))
                waiting.append(after)
    return seen


@given(positions)
def test_the_board_has_the_moves_of_the_rules(position):
    b = source(position.rules, "solver.kernel.board")
    board, codes = boards.encode(position), [0] * boards.MOST_MOVES
    codes = codes[: b.list_moves(board, codes)]
    assert sorted(str(decode_move(code & MOVE_MASK)) for code in codes) == sorted(
        map(str, position.legal_moves())
    )
    child = board[:]
    for code in codes:
        changed = b.play(child, code)
        assert piles(child) == piles(boards.encode(position.after(decode_move(code & MOVE_MASK))))
        b.restore(child, board, changed)
        assert piles(child) == piles(board)


@given(positions)
def test_a_packed_board_unpacks_whole(position):
    b = source(position.rules, "solver.kernel.board")
    board, store, blank = (
        boards.encode(position),
        np.zeros(b.PACKED_SIZE, int),
        [0] * boards.BOARD_SIZE,
    )
    b.pack(board, store, 0)
    b.unpack(blank, store, 0)
    assert piles(blank) == piles(board)


def test_without_the_easier_game_the_compiled_search_makes_every_state():
    compared = 0
    for row in MIDGAMES:
        position = sp.Position.parse(row["position"])
        if row["verdict"] == "lost":
            status, running = search(position, rate=0, max_states=150)
            if status == memory.EXHAUSTED:
                assert running.states == len(unlike_states(position)), row
                compared += 1
    assert compared >= 5


@pytest.mark.parametrize("suits", [1, 2, 4])
def test_the_easier_game_allows_every_position_on_a_win_that_it_had_no_say_in(suits):
    allowed = 0
    for number in range(1, 41):
        start = sp.deal(number, suits=suits, relaxed=number % 2 == 0)
        status, running = search(start, rate=0, max_states=10_000)
        if status == memory.WON:
            for _, position in follow(start, running.winning_line())[:-1:2]:
                assert search(position, rate=2000, max_states=2)[0] != memory.EXHAUSTED, position
                allowed += 1
    assert allowed > 500


@pytest.mark.slow
def test_asking_the_easier_game_at_every_stage_changes_no_verdict():
    for row in MIDGAMES:
        status, _ = search(sp.Position.parse(row["position"]), rate=1000)
        assert status != (memory.EXHAUSTED if row["verdict"] == "winnable" else memory.WON), row


def test_the_easier_game_proves_losses_with_and_without_stock():
    lost = [sp.Position.parse(row["position"]) for row in MIDGAMES if row["verdict"] == "lost"]
    assert {bool(position.stock) for position in lost if is_hopeless(position)} == {True, False}


@pytest.mark.parametrize("rules", VARIANTS.values(), ids=VARIANTS)
def test_a_search_with_no_pruning_confirms_the_losses_of_small_positions(rules):
    tally = benchmark("soundness")["compare"](40 if rules is SPIDERETTE else 12, rules)
    assert tally["of them with stock left"] or rules.decks > 1  # where a deal opens too much
    assert tally["of them relaxed"] or rules is not SPIDERETTE


def test_eight_spare_places_prove_nothing_and_do_not_overflow_into_a_loss():
    """Every five shows, and the four of column 9 can go on any of them."""
    run = "KS QS JS TS 9S 8S 7S 6S 5S"
    rest = ["AS 2S 3S " * 8 + "4S " * 6, "4S 4S"]
    position = sp.Position.parse("Spider / Stock: - / " + " / ".join([run] * 8 + rest))
    assert judged(position)[0] != LOST


def test_a_proof_that_was_cut_short_goes_on_and_is_then_remembered():
    lost = (sp.Position.parse(row["position"]) for row in MIDGAMES if row["verdict"] == "lost")
    position = next(p for p in lost if judged(p)[0] == LOST and judged(p)[1] > 40)
    proofs, whole = [0] * 4096, judged(position)[1]
    assert judged(position, proofs, whole - 10) == (UNFINISHED, whole - 10)
    answer, steps = judged(position, proofs)
    assert (answer, steps < whole) == (LOST, True)
    assert judged(position, proofs, 0) == (LOST, 0)


def test_the_examples_of_the_docs_end_as_they_say():
    page = (Path(__file__).parents[2] / "docs" / "easier-game.md").read_text(encoding="utf-8")
    stuck = sp.Position.parse(page.split('"""')[1])
    assert judged(stuck) == (LOST, 0)
    assert f"\n{len(unlike_states(stuck))} positions here" in page


def test_tidying_joins_two_moves_of_the_same_cards_and_drops_a_round_trip():
    start = sp.Position.parse("Stock: - / KS QS JS TS / 9S 8S 7S 6S 5S / 4S 3S 2S AS" + " / -" * 4)
    line = sp.Line.parse("2>4x5 3>5x1 4>1x5 5>3x1 3>1x4")
    assert str(tidied(start, line)) == "2>1x5 3>1x4"

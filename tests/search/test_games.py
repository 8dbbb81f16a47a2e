import pickle
from functools import partial
from itertools import permutations
from random import Random

import pytest

import spiderette_widget as sp
from spiderette_widget import search

TREE = search.GameTree([[3, 12, 8], [2, 4, 6], [14, 5, 2]])


def random_tree(random, depth):
    if not depth or random.random() < 0.1:
        return random.randint(-9, 9)
    return [random_tree(random, depth - 1) for _ in range(random.randint(1, 3))]


def true_value(tree, path=(), is_max=True):
    if path:
        return true_value(tree[path[0]], path[1:], not is_max)
    if isinstance(tree, int):
        return tree
    return (max if is_max else min)(true_value(each, (), not is_max) for each in tree)


def test_every_value_that_alpha_beta_shows_is_true_or_a_true_bound():
    signs = set()
    for seed in range(150):
        random = Random(seed)
        tree = [random_tree(random, 4) for _ in range(3)]
        run = search.trace(search.minimax, search.GameTree(tree))
        assert run.value == true_value(tree) == true_value(tree, (run.answer,))
        for note in run.record.notes:
            true = true_value(tree, run.record.state_of(note.node))
            assert {"": true == note.value, "≥": true >= note.value, "≤": true <= note.value}[
                note.bound
            ]
            signs.add(note.bound)
    assert signs == {"", "≥", "≤"}


def test_the_moves_never_tried_are_pruned():
    run = pickle.loads(pickle.dumps(search.trace(search.minimax, TREE)))
    record = run.record
    pruned = record.dropped.nonzero()[0]
    assert [(record.state_of(n), record.moves[n]) for n in pruned] == [((1,), 1), ((1,), 2)]
    assert run.summary == "minimax chose the move 0, with a value of 3."
    assert "▼ ≤ 2" in [text.get_text() for text in run.plot_tree().axes[0].texts]
    assert not search.trace(partial(search.minimax, prune=False), TREE).record.dropped.any()


def exact(worlds, moves, combine):
    """The worth of real positions that look alike, by playing each of them out."""
    seen = worlds[0].observed()
    if not moves or not seen.legal_moves():
        return worth(seen)
    values = []
    for move in seen.legal_moves():
        groups = {}
        for world in worlds:
            groups.setdefault((after := world.after(move)).observed(), []).append(after)
        outcomes = [
            (len(own) / len(worlds), exact(own, moves - 1, combine)) for own in groups.values()
        ]
        values.append(combine(outcomes))
    return max(values)


def worth(seen):
    return sum(pile[-1].rank * len(pile) for pile in seen.columns if pile) % 17


@pytest.mark.parametrize(
    ("algorithm", "dealer", "combine"),
    [
        (search.expectimax, "fair", lambda outcomes: sum(p * value for p, value in outcomes)),
        (search.minimax, "worst", lambda outcomes: min(value for _, value in outcomes)),
    ],
)
def test_a_card_game_agrees_with_every_way_the_hidden_cards_could_lie(algorithm, dealer, combine):
    starts = [p for n in range(6, 17) for p in search.endgames(shortest=n)]
    starts = [p for p in starts if 2 <= p.face_down <= 4 and not p.stock][:3]
    assert len(starts) == 3
    for start in starts:
        hidden = [card for pile in start.columns for card in pile if not card.face_up]
        worlds = [
            sp.Position([[c if c.face_up else next(cards) for c in pile] for pile in start.columns])
            for cards in map(iter, permutations(hidden))
        ]
        run = search.trace(algorithm, search.CardGame(start, dealer=dealer, evaluate=worth))
        assert run.value == pytest.approx(exact(worlds, 2, combine))


@pytest.mark.parametrize("variant", ["spiderette", "spider", "scorpion"])
def test_the_outcomes_of_a_chance_node_add_up_to_one(variant):
    deals = (sp.deal(number, variant=variant) for number in range(1, 200))
    start = next(
        p for p in deals if any(p.after(m).face_down < p.face_down for m in p.legal_moves())
    )
    game = search.CardGame(start, moves=1)
    record = search.trace(search.expectimax, game).record
    nodes = [node for node, role in record.roles.items() if role == "chance"]
    assert nodes
    for node in nodes:
        odds = [record.probabilities[child] for child in (record.parent == node).nonzero()[0]]
        assert sum(odds) == pytest.approx(1)


def test_mcts_blocks_a_line_and_its_tree_holds_no_rollout():
    game = search.TicTacToe("XX. .O. ...")
    run = search.trace(search.mcts, game)
    assert run.answer == search.mcts(game) == search.minimax(game) == 2
    record = run.record
    assert (record.steps, len(record.passes)) == (200, 1)
    assert len(record.parent) <= 201
    visits = {note.node: note.figures.get("visits") for note in record.notes}
    assert visits[0] == sum(visits[child] for child in (record.parent == 0).nonzero()[0]) == 200


def test_states_need_no_hash_and_an_algorithm_may_take_a_state():
    class Nim:
        initial = {"left": 4, "turn": 1}  # noqa: RUF012
        to_move = staticmethod(lambda s: s["turn"])
        actions = staticmethod(lambda s: [n for n in (1, 2) if n <= s["left"]])
        result = staticmethod(lambda s, n: {"left": s["left"] - n, "turn": -s["turn"]})
        utility = staticmethod(lambda s, player: -s["turn"] * player)

    def last(state, game):
        return [move for move in game.actions(state) if game.result(state, move)][-1]

    assert search.trace(search.minimax, Nim()).answer == 1
    assert search.trace(last, Nim()).stats.states == 3


def test_faults_and_budgets_are_reported():
    assert "not one of the moves" in search.trace(lambda game: 7, TREE).error
    assert "use expectimax" in search.trace(search.minimax, sp.deal(42)).error
    assert "evaluate" in search.trace(partial(search.minimax, depth=1), TREE).error
    stopped = search.trace(search.minimax, search.TicTacToe(), max_states=5)
    assert (stopped.stopped_by, stopped.stats.states) == ("states", 5)
    assert not stopped.record.dropped.any()
    assert "chose the move 0" in str(search.compare([search.minimax, search.mcts], TREE))

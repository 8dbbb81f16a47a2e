"""Game search. Each algorithm returns a move for the player whose turn it is at `game.initial`.

Every value is that player's, and all other players are against that player. Students print these
and copy them, so they use only the standard library and names that `search` exports.
"""

from typing import Any

from .notes import note


def minimax(game: Any, *, depth: float = float("inf"), prune: bool = True) -> Any:
    """The move whose worst outcome is best. With `prune`, alpha-beta skips what cannot matter."""
    player, endless = game.to_move(game.initial), float("inf")

    def decide(state: Any, left: float, alpha: float, beta: float) -> tuple[float, Any]:
        if game.is_terminal(state):
            return game.utility(state, player), None
        if left == 0:
            return game.evaluate(state, player), None
        is_max = game.to_move(state) == player
        best, choice = -endless if is_max else endless, None
        for number, move in enumerate(game.actions(state)):
            value, _ = decide(game.result(state, move), left - 1, alpha, beta)
            if number == 0 or (value > best if is_max else value < best):
                best, choice = value, move
            alpha, beta = (max(alpha, best), beta) if is_max else (alpha, min(beta, best))
            if prune and alpha >= beta:
                break
        note("back_up", state, best, **({"alpha": alpha, "beta": beta} if prune else {}))
        return best, choice

    return decide(game.initial, depth, -endless, endless)[1]


def expectimax(game: Any, *, depth: float = float("inf")) -> Any:
    """The move of best expected value. A chance node averages, and does not count in `depth`."""
    player = game.to_move(game.initial)

    def decide(state: Any, left: float) -> tuple[float, Any]:
        if game.is_terminal(state):
            return game.utility(state, player), None
        mover, choice = game.to_move(state), None
        if mover == "chance":
            value = sum(
                game.probability(state, outcome) * decide(game.result(state, outcome), left)[0]
                for outcome in game.actions(state)
            )
        elif left == 0:
            return game.evaluate(state, player), None
        else:
            scored = [
                (decide(game.result(state, move), left - 1)[0], move)
                for move in game.actions(state)
            ]
            value, choice = (max if mover == player else min)(scored, key=lambda pair: pair[0])
        note("back_up", state, value)
        return value, choice

    return decide(game.initial, depth)[1]


def mcts(game: Any, *, rollouts: int = 200, exploration: float = 1.4, seed: int | None = 0) -> Any:
    """Monte Carlo tree search: select by UCB1, add a node, play out at random, and back up."""
    from collections import Counter
    from math import inf, log, sqrt
    from random import Random

    random, player = Random(seed), game.to_move(game.initial)
    states: dict[tuple[int, ...], Any] = {(): game.initial}  # A node is the choices made so far.
    visits: Counter[tuple[int, ...]] = Counter()
    totals: dict[tuple[int, ...], float] = {}

    def ucb(child: tuple[int, ...], sign: int) -> float:
        if not visits[child]:
            return inf
        bonus = exploration * sqrt(log(visits[child[:-1]]) / visits[child])
        return sign * totals[child] / visits[child] + bonus

    def choose(state: Any, node: tuple[int, ...] | None = None) -> tuple[int, Any]:
        moves, mover = list(enumerate(game.actions(state))), game.to_move(state)
        if mover == "chance":
            return random.choices(moves, [game.probability(state, move) for _, move in moves])[0]
        if node is None:
            return random.choice(moves)
        return max(moves, key=lambda pair: ucb((*node, pair[0]), 1 if mover == player else -1))

    for _ in range(rollouts):
        node: tuple[int, ...] = ()
        while (visits[node] or not node) and not game.is_terminal(states[node]):
            index, move = choose(states[node], node)
            parent, node = node, (*node, index)
            if node not in states:
                states[node] = game.result(states[parent], move)
        note("rollout", state := states[node])
        while not game.is_terminal(state):
            state = game.result(state, choose(state)[1])
        outcome = game.utility(state, player)
        for above in (node[:length] for length in range(len(node), -1, -1)):
            visits[above], totals[above] = visits[above] + 1, totals.get(above, 0) + outcome
            note("back_up", states[above], totals[above] / visits[above], visits=visits[above])
    moves = [] if game.is_terminal(game.initial) else list(game.actions(game.initial))
    return moves[max(range(len(moves)), key=lambda index: visits[index,])] if moves else None

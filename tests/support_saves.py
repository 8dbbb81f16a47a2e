"""Games with branches, and a way to compare two of them whole."""

import random

import spiderette_widget as sp

NEARLY_WON = "Stock: - / 3S 2S AS / 6S 5S 4S / 9S 8S 7S / KS QS JS TS / - / - / -"
WINNING_LINE = "3>4 2>4 1>4"


def branching_game(seed, actions=80, /, **start):
    """Random moves with undos and redos among them."""
    source = random.Random(seed)
    game = sp.Game(**(start or {"deal": seed}))
    for _ in range(actions):
        chance, legal = source.random(), game.position.legal_moves()
        if game.can_undo and (chance < 0.3 or not legal):
            game.undo()
        elif game.can_redo and chance < 0.4:
            game.redo()
        elif legal:
            game.play(source.choice(legal))
    return game


def whole(game):
    """Everything about a game that a user can tell, down to where each redo leads."""
    redos = [node.redo and node.redo.line() for node in game.history.nodes]
    return game.deal, game.suits, game.level, game.start, game.moves, game.branches(), redos

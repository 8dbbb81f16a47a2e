"""A real game that starts winnable and is lost by one hasty deal."""

import spiderette_widget as sp

LOSING_MOVE = 15


def thrown_game():
    game = sp.Game(deal=20, suits=2)
    game.play("3>1 4>2 1>2 7>3 5>1 6>7 6>5 deal 6>5 1>6 4>6 4>6 4>6 6>5 deal 7>3 5>7 deal 6>7 deal")
    return game

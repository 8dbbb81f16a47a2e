"""Positions to ask the coach about."""

import random
from functools import cache

import spiderette_widget as sp
from spiderette_widget.analysis.self_play import play_out
from spiderette_widget.coach.searches import QUICK
from spiderette_widget.rules.variants import SPIDERETTE

KINDS = [(suits, relaxed) for suits in (1, 2, 4) for relaxed in (False, True)]


@cache
def coached(number, suits=2, relaxed=False):
    game = sp.Game(deal=number, suits=suits, relaxed=relaxed)
    game.play(play_out(game.start, QUICK)[0])
    return game


def met_in_play(deals=8, step=5):
    games = [coached(number, *kind) for kind in KINDS for number in range(1, deals + 1)]
    return [position for game in games for position in game[::step]]


def thrown(seed):
    """A valid position of any shape, which no game need reach."""
    source = random.Random(seed)
    deck = source.choices("CDHS"[: source.randint(1, 4)], k=source.randint(1, 4))
    cards = [sp.Card(rank, suit) for suit in deck for rank in range(1, 14)]
    source.shuffle(cards)
    stock = source.choice([size for size in SPIDERETTE.stock_sizes if size <= len(cards)])
    columns = [[] for _ in range(7)]
    used = source.sample(columns, source.randint(1, 7))
    for card in cards[stock:]:
        source.choice(used).append(card)
    for column in filter(None, columns):
        down = source.randrange(len(column)) * source.randrange(2)
        column[:down] = [card._replace(face_up=False) for card in column[:down]]
    return sp.Position(columns, cards[:stock], relaxed=source.random() < 0.3)


def shows_cards(before, after):
    return (before.face_down, len(before.stock)) != (after.face_down, len(after.stock))

"""Games by three players who make mistakes, with what each move cost. Other scripts read them."""

import pickle
import random
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

import tidy_player

import spiderette_widget as sp
from spiderette_widget.coach.lookahead import find_way
from spiderette_widget.coach.searches import QUICK

SUITS = (2, 1, 2, 4)  # by deal number, in turn
RANDOM_SHARE = 0.1
MOST_MOVES = 300


class Slip(NamedTuple):
    """A move with a cost. `played` starts with it, and goes on to the next card that shows."""

    player: str
    suits: int
    deal: int
    number: int
    seen: sp.Observation
    played: sp.Line
    better: sp.Line
    chance: float
    cost: float


def sloppy(seen: sp.Observation, dice: random.Random) -> list[sp.Move]:
    """The quick coach, with one move in ten made at random."""
    line = find_way(seen, QUICK).moves
    return (
        [dice.choice(seen.legal_moves())] if line and dice.random() < RANDOM_SHARE else [*line[:1]]
    )


def play(player: str, deal: int, variant: str) -> sp.Game:
    game, dice = sp.Game(deal=deal, suits=SUITS[deal % 4], variant=variant), random.Random(deal)
    players: dict[str, Callable[[sp.Observation], Sequence[sp.Move | str]]] = {
        "greedy": sp.players.greedy,
        "tidy": tidy_player.play,
        "sloppy": lambda seen: sloppy(seen, dice),
    }
    choose = players[player]
    while len(game) < MOST_MOVES and not game.is_won and (line := choose(game.position.observed())):
        game.play(line)
    return game


def slips_of(player: str, deal: int, game: sp.Game) -> list[Slip]:
    report, slips = sp.assess(game, progress=False), []
    hidden = [(position.face_down, len(position.stock)) for position in game]
    for number, better in report.better.items():
        end = next((n for n in range(number, len(game)) if hidden[n] != hidden[n - 1]), len(game))
        played, seen = game.moves[number - 1 : end], game[number - 1].observed()
        figures = report.chances[number - 1], report.costs[number - 1]
        slips.append(Slip(player, SUITS[deal % 4], deal, number, seen, played, better, *figures))
    return slips


def slips(deals: range, cache: Path | None = None, variant: str = "spiderette") -> list[Slip]:
    """Those of all three players. Games that the `cache` file holds are not played again."""
    games = pickle.loads(cache.read_bytes()) if cache and cache.exists() else {}
    keys = [(variant, player, deal) for deal in deals for player in ("greedy", "tidy", "sloppy")]
    for key in (key for key in keys if key not in games):
        game = play(key[1], key[2], variant)
        games[key] = game.moves, [tuple(slip) for slip in slips_of(key[1], key[2], game)]
        if cache:
            cache.write_bytes(pickle.dumps(games))
    return [Slip(*slip) for key in keys for slip in games[key][1]]

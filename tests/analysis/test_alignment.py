"""Each sentence about two lines is checked as a fact about their positions."""

from itertools import combinations, pairwise

import spiderette_widget as sp
from spiderette_widget.analysis.stories.alignment import align
from spiderette_widget.analysis.stories.sentences import SENTENCES
from tests.support import random_game

ENDING = "Stock: - / 3S 2S AS / 6S 5S 4S / 9S 8S 7S / KS QS JS TS / - / - / -"


def played(start, line):
    game = sp.Game(position=start)
    game.play(line)
    return game


def pairs_of_games():
    for number in (1, 2, 42):
        start, wanderer = sp.deal(number), random_game(number, moves=40)
        result = sp.solve(start)
        lines = [result.moves, result.shorten().moves, result.moves[:9], "deal deal deal deal"]
        yield from combinations([played(start, line) for line in lines], 2)
        yield wanderer, played(wanderer.start, "deal deal")
    lines = ["1>2 2>3 3>4", "3>4 2>4 1>4", "1>5 5>2 2>3 3>4", "1>5", "1>6", "1>6"]
    yield from combinations([played(ENDING, line) for line in lines], 2)


def ahead(own, other):
    """The cards that one table has turned up and the other has not, with their columns."""
    return [
        (card.name, number)
        for number, (mine, theirs) in enumerate(zip(own.columns, other.columns, strict=True), 1)
        for card in theirs[sum(not each.face_up for each in mine) :]
        if not card.face_up
    ]


def links(table):
    pairs = (pair for column in table.columns for pair in pairwise(column))
    return sum(under == (card.rank + 1, card.suit, True) for under, card in pairs)


def spaces_made(tables):
    return {
        number
        for before, after in pairwise(tables)
        for number, (old, new) in enumerate(zip(before.columns, after.columns, strict=True), 1)
        if old and not new and after.columns.count(()) > before.columns.count(())
    }


# Each takes the tables of the line that it names within the stretch, the other's, and the details.
DIFFERENCES = {
    "stops": lambda a, b: not a and b,
    "only_wins": lambda a, b: a[-1].is_won and not (b and b[-1].is_won),
    "meet": lambda a, b: a[-1] == b[-1],
    "shorter": lambda a, b, moves: len(b) - len(a) == moves > 0,
    "turns_up_more": lambda a, b, count: len(ahead(a[-1], b[-1])) == count,
    "only_turns_up": lambda a, b, cards, columns: (
        [card for card, _ in ahead(a[-1], b[-1])] == list(cards)
        and {number for _, number in ahead(a[-1], b[-1])} == set(columns)
    ),
    "only_space": lambda a, b, columns: spaces_made(a) == set(columns) and not spaces_made(b),
    "more_home": lambda a, b, runs: a[-1].runs_home - b[-1].runs_home == runs > 0,
    "more_linked": lambda a, b, count, other: links(a[-1]) == count > other == links(b[-1]),
    "arranged": lambda a, b: a[-1] != b[-1] and not ahead(a[-1], b[-1]) + ahead(b[-1], a[-1]),
}

# Each takes the moves of the line that it names, the other's, and the details.
PARTINGS = {
    "same_lines": lambda a, b: a == b,
    "goes_on": lambda a, b, moves: a[:moves] == b and len(a) > len(b) == moves,
    "part": lambda a, b, move: a[: move - 1] == b[: move - 1] and a[move - 1] != b[move - 1],
}


def holds(checks, sentence, sides):
    details = dict(sentence.details)
    return checks[sentence.key](*sides[:: 1 if details.pop("nth", 1) == 1 else -1], **details)


def test_every_sentence_about_two_lines_is_a_fact():
    told = set()
    for games in (each for pair in pairs_of_games() for each in (pair, pair[::-1])):
        found = align(*games)
        assert holds(PARTINGS, found.parting, [game.moves for game in games]), found.parting
        told.add(found.parting.key)
        for stretch in found.stretches:
            sides = [[each for each in g if each.deals_left == stretch.deals_left] for g in games]
            for sentence in stretch.differences:
                assert holds(DIFFERENCES, sentence, sides), (sentence, games)
                told.add(sentence.key)
    keys = list(SENTENCES)
    assert told == set(keys[keys.index("same_lines") :])

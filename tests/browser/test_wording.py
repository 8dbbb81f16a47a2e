"""The page words Python's data itself. In English it must agree with what Python prints."""

import json
import subprocess
from dataclasses import replace
from pathlib import Path

import spiderette_widget as sp
from spiderette_widget.game.events import describe
from spiderette_widget.rules.cards import SUIT_SIGNS

from ..support import random_game
from ..thrown import thrown_game

SCRIPT = """
import { readFileSync } from "node:fs";
await import("./tests/js/support.js");
const { en } = await import("./js/replay/strings/en.js");
const { Tree } = await import("./js/replay/tree.js");
const { createWords } = await import("./js/replay/words.js");
console.log(JSON.stringify(JSON.parse(readFileSync(0)).map(([opening, { key, details }, coach]) => {
  const tree = new Tree(opening.rows, opening.main, opening.shape);
  const words = createWords(en, opening.faces);
  const node = tree.nodes[details?.node];
  return {
    title: en.title(opening, tree.main.depth),
    moves: tree.lineTo(tree.main).slice(1).map(words.whole),
    summaries: coach.reports.map(en.coach.summary),
    notice: key && en.notices[key]({ ...details, words: node && words.move(node, node.parent) }),
  };
})));
"""


def worded(sources):
    data = json.dumps([(r._opening, r._notice, r._coach) for r in map(sp.Replay, sources)])
    command, root = ["node", "--input-type=module", "-e", SCRIPT], Path(__file__).parents[2]
    return json.loads(subprocess.check_output(command, input=data.encode(), cwd=root))


def whole(position, move):
    event = describe(position, move)
    marks = [f"turns up {card.name}" for card in event.turned_up]
    marks += [f"a {SUIT_SIGNS[suit]} run goes home" for suit in event.suits_home]
    return ", ".join([event.words, *marks])


def test_titles_and_moves():
    sources = [sp.solve(sp.deal(number, suits=1 + number % 2)) for number in (20, 41, 42)]
    sources += [sp.solve(sp.deal(20), max_states=5), sp.solve(thrown_game())]
    sources += [random_game(3, moves=60), sp.Game(position=sp.deal(1), relaxed=True)]
    assert [(each["title"], each["moves"]) for each in worded(sources)] == [
        (each._caption(), list(map(whole, each, each.moves))) for each in sources
    ]


def test_every_summary_of_a_review():
    game, won = thrown_game(), sp.Game(deal=20)
    line = sp.solve(won).moves
    won.play(line)
    reviews = [sp.review(won), sp.review(sp.Game(deal=20)), sp.review(game)]
    reviews.append(replace(reviews[-1], _bad_luck=not reviews[-1]._bad_luck))
    for last, first in [(None, 0), (3, 9), (3, None), (None, 9), (None, None)]:
        reviews.append(sp.Review((sp.Verdict.UNKNOWN,), last, first, sp.Line(), game))
    assert len({review.summary for review in reviews}) == 9
    assert [each["notice"] for each in worded(reviews)] == [review.summary for review in reviews]


def test_the_summary_of_an_assessment():
    reports = [
        sp.assess(random_game(seed, moves=moves)) for seed, moves in enumerate((0, 1, 9, 30), 1)
    ]
    assert [each["summaries"] for each in worded(reports)] == [[each.summary] for each in reports]


def test_a_win_is_told_with_its_bound_or_as_the_shortest():
    long = sp.solve(sp.deal(20))
    short = sp.solve("Stock: - / 3S 2S AS / 6S 5S 4S / 9S 8S 7S / KS QS JS TS / - / - / -")
    assert [each["notice"] for each in worded([long, short.shorten()])] == [
        f"The win takes {len(long.moves)} moves; none is shorter than {long.lower_bound}.",
        "The win takes 3 moves; that is the shortest.",
    ]

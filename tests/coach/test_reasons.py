from collections import Counter

import pytest

import spiderette_widget as sp
from spiderette_widget.coach.advice import advice_for
from spiderette_widget.coach.reasons import reasons_for
from spiderette_widget.coach.searches import QUICK

from .games import met_in_play

HIGH, LOW = "KS QS JS TS 9S 8S 7S", "6S 5S 4S 3S 2S AS"
TURNS = "turns up a card in column 1"


@pytest.mark.parametrize(
    ("columns", "line", "words"),
    [
        ("? 5S / - / 3S", "1>2x1", TURNS),
        ("? 5H / 6S / 3S", "1>2x1", f"{TURNS}, and puts more cards in order of rank"),
        ("? 5S / 6S / 3S", "1>2x1", f"{TURNS}, and puts a card on its own suit"),
        ("? 5S / 4H 6S / 7S", "2>3x1 1>3x1", f"{TURNS}, and puts 2 cards on their own suit"),
        ("? 5S / 6S / 7H", "2>3x1 1>3x1", f"{TURNS}, and empties column 2"),
        ("? 9S / 6S / -", "2>3x1 1>2x1", TURNS),
        (f"? {LOW} / 2H {HIGH} / 3H", "1>2x6", f"{TURNS}, and completes a run"),
        (
            f"? {LOW} / ? {HIGH} / 3H",
            "1>2x6",
            "turns up cards in columns 1 and 2, and completes a run",
        ),
        ("? 9S / 6S / 7H", "deal", "brings new cards, as the coach sees nothing to gain first"),
        ("? 9S / 6S 5S / -", "2>3x1 deal", "fills every column, and deals the next cards"),
    ],
)
def test_a_reason_says_how_the_line_ends_and_its_best_gain(columns, line, words):
    hidden = "? " * (24 - len(columns.replace("/", "").replace("-", "").split()))
    seen = sp.Observation.parse(f"Deck: HHSS / Stock: 24 / {columns} / AH / AH / KH / {hidden} KH")
    assert ", and ".join(map(str, reasons_for(seen, sp.Line(line), True))) == words


def test_a_search_that_gave_up_does_not_call_the_game_lost():
    (reason,) = reasons_for(sp.deal(1).observed(), (), is_complete=False)
    assert reason.key == "none_found"


def test_reasons_are_true_of_the_game_when_the_line_is_played():
    checked = Counter()
    for before in met_in_play(deals=5, step=3):
        advice = advice_for(before.observed(), QUICK)
        game = sp.Game(position=before)
        game.play(advice.moves)
        after = game.position
        for key, details in advice.reasons:
            checked[key] += 1
            if key == "turns_up":
                old, new = (p.columns[details["column"] - 1] for p in (before, after))
                assert not old[len(new) - 1].face_up
            elif key == "empties" and not advice.moves[-1].is_deal:
                assert before.columns[details["column"] - 1]
                assert not after.columns[details["column"] - 1]
            elif key == "completes_run":
                assert after.runs_home > before.runs_home
            elif key == "wins":
                assert after.is_won
    assert min(checked[key] for key in ("turns_up", "empties", "completes_run", "wins")) > 3

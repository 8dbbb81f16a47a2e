"""A move in words tells it from every other, and is read wherever there is a table."""

from random import Random

import pytest

import spiderette_widget as sp
from spiderette_widget.cli import main
from spiderette_widget.game.events import describe


@pytest.mark.parametrize("variant", ["spiderette", "spider", "scorpion"])
@pytest.mark.parametrize("suits", [1, 2])
def test_the_words_for_a_move_read_back_as_that_move(variant, suits):
    position, random = sp.deal(3, suits=suits, variant=variant), Random(0)
    for _ in range(40):
        moves = position.legal_moves()
        for move in moves:
            assert position.after(describe(position, move).words) == position.after(move)
        position = position.after(random.choice(moves)) if moves else position


def test_the_coach_and_the_verdicts_take_a_move_in_words():
    start = sp.deal(42)
    words = describe(start, sp.Move.parse("6>4")).words
    assert sp.advise(start).why_not(words).moves == sp.Line("6>4x1")
    found = sp.verdicts(start, max_states=1, progress=False)
    assert found[words] is found.get("6>4") is found[sp.Move.parse("6>4x1")]
    assert ["6>4" in found, "1>1" in found, "nonsense" in found] == [True, False, False]


def test_a_count_is_not_taken_for_a_column():
    with pytest.raises(sp.NotationError, match="no legal move"):
        sp.deal(42).after("6 from column 7 to 4")


def test_what_the_solve_command_prints_can_be_played(capsys):
    main(["solve", "42", "--shorten"])
    game = sp.Game(deal=42)
    game.play(capsys.readouterr().out)
    assert game.is_won


def test_a_mark_for_each_hidden_card_is_read():
    text = "Suits: 1 / Stock: 4 deals / A / ? 4 / ?? 3 / {} 4 / 4? 5 / 5? 10 / 6? Q"
    assert [len(pile) for pile in sp.Observation.parse(text.format("???")).columns] == [
        *range(1, 8)
    ]
    with pytest.raises(sp.NotationError, match=r"51 cards, but the deck SSSS has 52; \?\? is one"):
        sp.Observation.parse(text.format("3?"))


ENDING = "Stock: - / 2S 3S AS / 6S 5S 4S / 9S 8S 7S / KS QS JS TS / - / - / -"


def test_a_title_names_scorpion_only_if_it_begins_so():
    for title in ("Scorpion, my best game", "Скорпион"):
        assert sp.Position.parse(f"{title}\n{ENDING}").variant == "scorpion"
    with pytest.raises(sp.NotationError, match="Spiderette or Scorpion"):
        sp.Position.parse(f"Easier than Scorpion\n{ENDING}")
    assert sp.Position.parse(f"Easier than Scorpion\nSpiderette\n{ENDING}").variant == "spiderette"

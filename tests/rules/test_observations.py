import pickle
from collections import Counter

import pytest
from IPython.lib.pretty import pretty

import spiderette_widget as sp

from ..support import random_game

DEAL_1 = (
    "Deck: HHSS / Stock: 24 / AS / <?> AH / <?> <?> 3S / <?> <?> <?> 4S / <?> <?> <?> <?> 5S / "
    "<?> <?> <?> <?> <?> TS / <?> <?> <?> <?> <?> <?> QH"
)
ONE_RUN = "Deck: S / Stock: 0 / <?> <?> JS TS 9S 8S / 7S 6S 5S 4S 3S 2S / AS / - / - / - / -"
POSITIONS = [
    position
    for seed, suits in enumerate((1, 2, 4, 1, 2, 4), 1)
    for position in random_game(seed, suits=suits, relaxed=seed > 3)[::6]
]


def test_the_notation_is_exact():
    assert str(sp.deal(1).observed()) == DEAL_1
    assert str(sp.deal(1, relaxed=True).observed()) == f"Relaxed / {DEAL_1}"
    won = sp.Position([()] * 7).observed()
    assert str(won) == "Deck: - / Stock: 0" + " / -" * 7
    assert won.is_won
    assert sp.Observation.parse(str(won)) == won


def test_it_survives_text_repr_pickle_and_its_constructor():
    for position in POSITIONS:
        seen = position.observed()
        copies = {
            sp.Observation.parse(str(seen)),
            sp.Observation.parse(str(position)),
            eval(repr(seen), vars(sp)),
            pickle.loads(pickle.dumps(seen)),
            sp.Observation(position.columns, seen.stock, seen.deck[::-1], relaxed=seen.relaxed),
        }
        assert copies == {seen}


def test_it_knows_what_a_player_can_work_out():
    for position in POSITIONS:
        seen = position.observed()
        hidden = [card for column in position.columns for card in column if not card.face_up]
        faces = [sp.Card(card.rank, card.suit) for card in (*hidden, *position.stock)]
        assert list(seen.unseen) == sorted(faces)
        assert seen.legal_moves() == position.legal_moves()
        assert seen.deals_left == position.deals_left


def test_a_sample_is_a_valid_position_that_leaves_the_same_trace():
    for position in POSITIONS:
        seen = position.observed()
        sample = sp.Position.parse(str(seen.sample(seed=1)))
        assert sample == seen.sample(seed=1) != position
        assert sample.observed() == seen
        assert seen._repr_svg_() == position.to_svg()
        assert pretty(seen) == position.to_text()


def test_samples_are_shuffled_evenly():
    seen = sp.Observation.parse(ONE_RUN)
    buried = Counter(seen.sample(seed=seed).columns[0][0].rank for seed in range(400))
    assert 160 < buried[12] == 400 - buried[13] < 240


@pytest.mark.parametrize(
    "text",
    [
        ONE_RUN.lower(),
        ONE_RUN.replace("<?>", "?"),
        ONE_RUN.replace("<?>", "??"),
        ONE_RUN.replace("<?>", "< ? >,"),
        ONE_RUN.replace("S ", "♠ ").replace("T", "10"),
        "\ufeff# mine\r\n" + ONE_RUN.replace(" / ", "\r\n\r\n"),
        ONE_RUN.replace("Stock: 0", "Talon: -"),
        ONE_RUN.replace("Stock: 0", "Stock: 0 cards"),
        ONE_RUN.replace("Deck: S / Stock: 0", "Stock: 0 / Deck: S"),
        ONE_RUN.replace("Deck: S / ", ""),
        ONE_RUN.replace("<?>", "<KS>", 1),
        "Stock,0\n1,?,?,JS-8S\n2,7S-2S\n3,AS\n4,,\n5\n6\n7",
    ],
)
def test_reading_is_generous(text):
    assert str(sp.Observation.parse(text)) == ONE_RUN


def test_a_stock_may_be_written_card_by_card():
    assert str(sp.Observation.parse(DEAL_1.replace("24", "? " * 24))) == DEAL_1


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Deck: HHSS / ", "", "do not tell which suits"),
        ("HHSS", "HHXS", "'HHXS': a deck has a letter"),
        ("HHSS", "", "a deck has a letter"),
        ("HHSS", "HHSSS", "at most 4 whole suits"),
        ("HHSS", "HSS", "hold 52 cards, but the deck HSS has 39"),
        ("HHSS", "SSSS", "'AH': the deck SSSS has no A♥"),
        ("<?> AH", "AS AS", "'AS': the deck HHSS has only two A♠"),
        ("<?> AH", "AH", "hold 51 cards"),
        ("<?> AH", "AH <?>", "'<\\?>': the top card of column 2 is face down"),
        ("<?> <?> 3S", "2S ? 3S", "a face-down card lies on a face-up one in column 3"),
        ("<?> AH", "<?> 1H", "'1H': not a card"),
        ("24", "4", "'4': in Spiderette the stock holds 24, 17, 10, 3 or 0 cards"),
        ("Stock: 24 / ", "", "the stock is missing"),
        ("AS / ", "", "7 columns, not 6"),
    ],
)
def test_an_error_names_the_line_and_the_cause(old, new, message):
    with pytest.raises(sp.NotationError, match=f"^line 1.*{message}"):
        sp.Observation.parse(DEAL_1.replace(old, new, 1))


def test_the_constructor_refuses_what_no_position_looks_like():
    columns = sp.deal(1).columns
    with pytest.raises(sp.NotationError, match="hold 45 cards"):
        sp.Observation(columns, 17, "HHSS")
    with pytest.raises(sp.NotationError, match="7 columns"):
        sp.Observation(columns[1:], 24, "HHSS")
    with pytest.raises(sp.NotationError, match="made of C, D, H and S"):
        sp.Observation(columns, 24, "HHSX")
    with pytest.raises(TypeError, match="Card objects"):
        sp.Observation([["AS"]] * 7, 24, "HHSS")

"""Following a real game, codes, and reading what the package prints."""

import copy
import random
from pathlib import Path

import pytest

import spiderette_widget as sp
from spiderette_widget.game.events import describe
from spiderette_widget.rules.moves import read_moves
from spiderette_widget.storage import saves
from tests.tables import Page

GAMES = ["spiderette", "spider", "scorpion"]


def played(variant, moves=60, suits=4):
    """A real game, and one that follows it."""
    real, dice = sp.Game(deal=7, suits=suits, variant=variant), random.Random(1)
    game = sp.Game(position=real.start.observed())
    while len(real) <= moves and (legal := real.position.legal_moves()):
        event = describe(real.position, move := dice.choice(legal))
        real.play(move)
        game.play(move, shows=[*event.cards * move.is_deal, *event.turned_up])
        assert game.position.observed() == real.position.observed()
    return real, game


@pytest.mark.parametrize("variant", GAMES)
def test_a_followed_game_is_kept_whole_and_invents_no_card(variant):
    real, game = played(variant)
    for twin in (
        saves.loads(saves.dumps(game)),
        sp.Game.from_code(game.to_code()),
        copy.copy(game),
    ):
        assert twin.followed
        assert list(twin) == list(game)
    for mine, theirs in zip(game.start.columns, real.start.columns, strict=True):
        assert all(card == other or not card.rank for card, other in zip(mine, theirs, strict=True))
    unknown = game.start.unknown_cards
    assert game.start.to_svg(xray=True).count(">?<") == unknown > 0
    assert sp.Replay(game, xray=True)._opening["faces"].count("") == unknown
    for ask in (sp.solve, sp.review):
        with pytest.raises(sp.SpideretteError, match=f"needs every card, and {unknown} are"):
            ask(game)


def test_it_is_assessed_as_the_real_game_is_and_solved_once_all_is_known():
    real, game = played("spiderette", 8)
    assert sp.assess(game).costs == sp.assess(real).costs
    real = sp.solve(sp.deal(1, suits=1))
    game = sp.Game(position=real.start.observed())
    for before, move in zip(real, real.moves, strict=False):
        event = describe(before, move)
        game.play(move, shows=[*event.cards * move.is_deal, *event.turned_up])
    assert game.is_won
    assert game.followed
    assert game.start == real.start
    assert sp.solve(game.start).verdict == "winnable"


@pytest.mark.parametrize(
    ("shows", "message"),
    [
        (None, "Say which"),
        ("7C 8C", "is 1, but shows names 2"),
        ("AS", "No A♠"),
        ("7", "not a card"),
    ],
)
def test_wrong_cards_change_nothing(shows, message):
    game = sp.Game(position=sp.deal(1, suits=4).observed())
    before = saves.dumps(game)
    with pytest.raises(sp.SpideretteError, match=message):
        game.play("3>4", shows=shows)
    assert saves.dumps(game) == before


def test_a_slip_is_corrected_once_the_moves_that_needed_it_are_undone():
    game = sp.Game(position=sp.deal(1, suits=4).observed())
    game.play("3>4 3>6", shows="9C 2D")
    game.play("4>5", shows="3H")
    game.correct("3H", "3D")
    with pytest.raises(sp.IllegalMoveError, match="move 2"):
        game.correct("9C", "7C")
    game.go_to("3>4")
    game.correct("9C", "7C")
    assert str(game.position.columns[2][-1]) == "7C"
    assert saves.loads(saves.dumps(game)).branches() == (sp.Line("3>4x1"),)


@pytest.mark.parametrize("variant", GAMES)
def test_the_table_asks_for_cards_and_counts_no_game(variant):
    page, real = Page(sp.Play()), sp.deal(1, suits=4, variant=variant)
    page.send("follow", variant=variant, suits=4, relaxed=False)
    dealt = real.stock[: len(real.columns)]
    for cards in ([card for pile in real.columns for card in pile if card.face_up], dealt):
        assert sp.Play().game.position.is_waiting
        assert not page.table._state["obstacle"]
        ids = [ask["card"] for ask in page.table._state["follow"]["asks"]]
        page.send("show", cards=ids, faces=" ".join(map(str, cards)))
        if cards is not dealt:
            page.send("deal")
    assert page.table.position.observed() == real.after("deal").observed()
    assert page.send("hint")["trouble"]["reason"] == "unknown_cards"
    assert page.send("statistics")["tallies"] == []


def test_pasted_text_leaves_the_game_in_hand():
    page = Page(sp.Play(game := sp.Game(deal=3)))
    for text in (sp.Game(deal=1).to_code(), str(sp.deal(1)), sp.deal(1).to_text()):
        assert "board" in page.send("paste", text=text)
    assert page.table.game is game


@pytest.mark.parametrize("variant", GAMES)
def test_codes_are_short_and_an_observations_holds_only_what_shows(variant):
    real, game = played(variant)
    code, followed = real.to_code(), game.to_code()
    assert max(len(code), len(followed)) < 150
    assert list(sp.Game.from_code(f"https://example.org/table/#{code}\n")) == list(real)
    seen = real.position.observed()
    assert seen.to_code() == seen.sample(seed=5).observed().to_code()
    assert sp.Observation.from_code(seen.to_code()) == seen
    for place in range(3, len(code)):
        for damaged in (code[:place], code[:place] + "01"[code[place] == "0"] + code[place + 1 :]):
            with pytest.raises(sp.NotationError, match="damaged"):
                sp.Game.from_code(damaged)
    with pytest.raises(sp.NotationError, match="at most 4,000"):
        sp.Game.from_code(code * 100_000)


def test_pinned_codes_open_for_ever():
    for row in (Path(__file__).parents[1] / "data/codes-v1.tsv").read_text().splitlines():
        code, start, moves = row.split("\t")
        game = sp.Game.from_code(code)
        assert (str(game.start), str(game.moves)) == (start, moves)


@pytest.mark.parametrize("variant", GAMES)
def test_printed_tables_and_moves_are_read(variant):
    real, _ = played(variant, 30)
    for before, move in zip(real, real.moves, strict=False):
        assert sp.Observation.parse(before.to_text()) == before.observed()
        assert sp.Position.parse(before.to_text(xray=True)) == before
        words = describe(before, move).words
        if [describe(before, other).words for other in before.legal_moves()].count(words) == 1:
            assert read_moves(words, before)[0][0] == move
        else:
            with pytest.raises(sp.NotationError, match=f"could be .*{move}"):
                read_moves(words, before)
    assert sp.Observation.parse(str(real)) == real.position.observed()


@pytest.mark.parametrize(
    "text",
    [
        "Stock: 0 / 2? JS-8S / 7S–2S / AS / - / - / - / -",
        "Stock: 0 / ? ? J 10 9 8 / 7 6 5 4 3 2 / A / - / - / - / -",
        "Deck: 1 suit / Stock: 0 deals / 2? J-8 / 7-2S / A / - / - / - / -",
    ],
)
def test_short_forms_of_an_observation(text):
    assert str(sp.Observation.parse(text)) == (
        "Deck: S / Stock: 0 / <?> <?> JS TS 9S 8S / 7S 6S 5S 4S 3S 2S / AS / - / - / - / -"
    )


@pytest.mark.parametrize("deck", ["Deck: ♣♦", "Suits: 2", "Deck: CCDD"])
def test_any_two_suits(deck):
    seen = sp.Observation.parse(
        f"{deck} / Stock: 24 / AC / ? AD / 2? 3C / ??? 4C" + " / 4? 5C / 5? TC / 6? QD"
    )
    assert seen.deck == "CCDD"
    assert sp.advise(seen).moves[0] in seen.legal_moves()


def test_a_printed_table_needs_its_spaces_but_any_kind_will_do():
    text = sp.deal(1).to_text()
    assert sp.Observation.parse(text.replace(" ", "\xa0")) == sp.deal(1).observed()
    with pytest.raises(sp.NotationError, match="keep a table's spaces"):
        sp.Observation.parse("\n".join(" ".join(row.split()) for row in text.splitlines()))


def test_each_move_comes_with_its_mark_and_comment():
    moves = read_moves("# title\n1. 3>4!? deal # it's early, but\n# safe\n5>6 ??")
    assert [(typed.mark, typed.comment) for _, typed in moves] == [
        ("!?", ""),
        ("", "it's early, but\nsafe"),
        ("??", ""),
    ]

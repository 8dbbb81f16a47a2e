import random
from xml.etree import ElementTree

import pytest
from IPython.core.formatters import DisplayFormatter

import spiderette_widget as sp
from spiderette_widget.render import displays, svg
from tests.support import random_game


def shown(value):
    return DisplayFormatter().format(value)[0]


def words(picture):
    return [node.text for node in ElementTree.fromstring(picture).findall(".//{*}text")]


def with_hidden_cards_shuffled(position, seed):
    hidden = [card for column in position.columns for card in column if not card.face_up]
    hidden += position.stock
    random.Random(seed).shuffle(hidden)
    columns = [
        [card if card.face_up else hidden.pop()._replace(face_up=False) for card in column]
        for column in position.columns
    ]
    return sp.Position(columns, [card._replace(face_up=True) for card in hidden])


@pytest.mark.parametrize("draw", [sp.Position.to_svg, sp.Position.to_text])
def test_only_an_xray_depends_on_the_hidden_cards(draw):
    for seed in range(1, 20):
        position = random_game(seed, moves=seed, suits=4).position
        other = with_hidden_cards_shuffled(position, seed)
        assert draw(position) == draw(other)
        assert draw(position, xray=True) != draw(other, xray=True)
    with pytest.raises(TypeError, match="xray must be True or False"):
        draw(position, xray="no")


def test_a_picture_is_small_well_formed_and_free_of_ids():
    for suits in (1, 2, 4):
        for position in random_game(5, suits=suits):
            picture = position.to_svg(xray=True)
            assert len(picture.encode()) < 30_000
            assert not ElementTree.fromstring(picture).findall(".//*[@id]")
            assert len([word for word in words(picture) if word == "Q"]) == 4 - position.runs_home


def test_text_lays_the_columns_side_by_side():
    position = sp.Position.parse(
        "Stock: AS 2S 3S / <KS> TS / - / QS JS / 9S / 8S 7S / <4S> 6S / 5S"
    )
    assert position.to_text().splitlines() == [
        "Deck: S   Stock: 1 deal   Home: 3 of 4",
        "   1     2     3     4     5     6     7",
        "  ##     -    Q♠    9♠    8♠    ##    5♠",
        " 10♠          J♠          7♠    6♠",
    ]
    assert position.to_text(xray=True).splitlines()[2:] == [
        " <K♠>    -    Q♠    9♠    8♠   <4♠>   5♠",
        " 10♠          J♠          7♠    6♠",
        "Deals to come, the next one first:",
        "  A♠    2♠    3♠",
    ]


def test_a_notebook_gets_a_picture_and_a_table_and_a_list_stays_on_one_line():
    game = random_game(2, moves=8)
    for value in (game.position, game, game[-3:]):
        bundle = shown(value)
        assert set(bundle) == {"image/svg+xml", "text/plain"}
        assert game.position.to_text() in bundle["text/plain"]
    assert shown([game])["text/plain"] == "[<Game of deal 2, 2 suits, 8 moves>]"
    assert shown([game.start])["text/plain"] == f"[{game.start!r}]"


def test_a_strip_names_the_moves_between_its_positions():
    game = sp.Game(deal=1, suits=4)
    game.play("3>4 deal deal")
    titles = ["Step 0, then 3♣ onto 4♣", "Step 1, then deal", "Step 2"]
    assert [word for word in words(game[:3]._repr_svg_()) if "Step" in word] == titles
    assert [line for line in str(game[:3]).splitlines() if "Step" in line] == titles
    assert "Step 0, then 3 moves" in str(game[::3])
    assert "Step 3\n" in str(game[::-1])
    assert words(game[2:2]._repr_svg_()) == ["Strip of no positions"]


def test_a_long_strip_or_line_says_what_it_leaves_out():
    game = random_game(3, moves=200)
    assert "201 positions, steps 0 to 200; 12 are shown" in str(game[:])
    assert str(game[:]).count("Stock:") == 12
    assert "Step 200" in words(game[:]._repr_svg_())
    assert "(120 earlier moves)" in str(game)


@pytest.mark.parametrize(
    ("step", "first", "last"), [(0, 0, 80), (5, 0, 80), (100, 90, 170), (200, 120, 200)]
)
def test_a_long_line_is_cut_around_the_pictured_step(step, first, last):
    line = random_game(3, moves=200).moves
    before, after = f"({first} earlier moves) " * (first > 0), f" ({200 - last} more moves)"
    expected = f"{before}{sp.Line(line[first:last])}{after * (last < 200)}"
    assert displays.line_summary(line, step) == expected


def test_a_caption_stays_text():
    caption = "<script>&"
    assert words(svg.document(svg.paragraph(caption), caption)) == [caption]

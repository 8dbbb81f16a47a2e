import re

import pytest

import spiderette_widget as sp

CLEAN = str(sp.deal(1, suits=4))
PARTS = CLEAN.split(" / ")
RUSSIAN = str.maketrans("JQKACDHS", "ВДКТ♣♦♥♠")
SIGNS = str.maketrans({"S": "♠\ufe0f", "H": "♥", "D": "♦\ufe0e", "C": "♣"})


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.lower(),
        CLEAN.replace("T", "10"),
        "Talon:" + CLEAN[6:].translate(SIGNS),
        "\ufeff# deal 1\r\n\r\n" + CLEAN.replace(" / ", "  # a column\r\n") + "\r\n",
        CLEAN.replace(" / ", "/").replace(" ", ",\t"),
        CLEAN.replace(" / ", " /\n"),
        CLEAN.replace("<", "< ").replace(">", " >").replace(":", " :"),
        "Stock:" + CLEAN[6:].translate(str.maketrans("CDHS", "♧♢♡♤")),
        "Колода:" + CLEAN[6:].replace("T", "10").translate(RUSSIAN),
        "Stock:" + CLEAN[6:].replace("T", "10").translate(RUSSIAN).lower(),
        "Stock:" + CLEAN[6:].translate(str.maketrans("ACHK", "АСНК")),
        "Stock:" + re.sub("(.)([CDHS])", r"\2\1", CLEAN[6:]),
        "Stock:" + re.sub("(.)([CDHS])", r"\1 \2", CLEAN[6:]).translate(SIGNS),
        CLEAN.replace("> ", ">"),
        CLEAN.replace(" / ", "; "),
        CLEAN.replace(" / ", " | "),
        CLEAN.replace(" / ", "\n").replace(" ", ";"),
        CLEAN.replace(" / ", ";;\n;;;\n").replace(":", ""),
        "\n".join(f'"{part}"' for part in PARTS),
        "Deal 1, four suits\n\n" + CLEAN,
        "\n".join([*PARTS[1:], PARTS[0]]),
        "\n".join([PARTS[0], *(f"{n}. {part}" for n, part in enumerate(PARTS[1:], 1))]),
        "\n".join([PARTS[0], *(f"Column {n}: {part}" for n, part in enumerate(PARTS[1:], 1))]),
        "## AS\n" + CLEAN,
    ],
)
def test_reading_is_generous(text):
    assert str(sp.Position.parse(text)) == CLEAN


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no position"),
        (CLEAN[7:], "line 1, '4H': the stock is missing: a position starts with 'Stock:'"),
        (CLEAN.replace(" / ", "\n").replace("3C", "3X"), "line 4, '3X': not a card"),
        (CLEAN.replace("<JD>", "<JD"), "'<JD': not a card"),
        (CLEAN + " / -", "7 columns, not 8"),
        (CLEAN.replace("/ AS /", "AS / /"), "write an empty one as -"),
        (CLEAN.replace("6H / AS", "/ 6H AS"), "not 23"),
        (CLEAN.replace("8H", "7H"), "'<7H>': 7♥ twice, and no 8♥"),
        (CLEAN.replace("AS", "<AS>"), "top card of column 1 is face down"),
        (CLEAN.replace("<2D>", "2D"), "'<7C>': a face-down card lies on a face-up one"),
        (CLEAN.replace("4H", "<4H>"), "no brackets"),
        ("Stock: - / KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS" + " / -" * 6, "belongs at home"),
        (CLEAN + " AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS", "at most 52 cards, not 65"),
        (CLEAN + " " * 100_000, "at most 100,000 characters"),
        (CLEAN.replace("4H", "4D"), "4♦ twice, and no 4♥"),
        (CLEAN.replace("4H ", ""), "not 23: no 4♥"),
        (CLEAN.replace("<JD> ", ""), "^no J♦"),
        (str(sp.deal(1)).replace("4H", "4S", 1), "4♠ three times, and only one 4♥"),
        (str(sp.deal(1)).replace("4H", "4D", 1), "'4D': a stray 4♦, and only one 4♥"),
        (CLEAN.replace("<JD>", "##"), "line 1, '##': # starts a comment"),
        (CLEAN.replace("<JD>", "??"), "a position names every card"),
        (CLEAN.replace("/ AS", "/ 2: AS"), "column 1 in order, not column 2"),
        ("Not relaxed\n" + CLEAN, "'Not': not a card"),
    ],
    ids=range(23),
)
def test_a_bad_position_names_the_cause(text, message):
    with pytest.raises(sp.NotationError, match=message):
        sp.Position.parse(text)


def test_every_spelling_of_a_move_is_read():
    line = sp.Line.parse("\ufeffDEAL, 3-4\t3->4X2 # why\r\n3→4 3 > 4 x 2 1>2")
    assert str(line) == "deal 3>4 3>4x2 3>4 3>4x2 1>2"


@pytest.mark.parametrize(
    "text",
    [
        "1. 6>4 2. deal",
        "1.6>4 2)deal.",
        "6–4 DEAL",
        "6 — 4 Сдача",
        "6 ⇒ 4 | deal",
        "6-->4; deal",
        "6 to 4, deal",
        "From 6 to 4, and then deal",
        "Column 6 to column 4, deal",
        "from col 6 -> col. 4\ndeal",
        "Из столбца 6 в столбец 4, сдача",
        "6 на 4, затем сдача",
        "#1. 5>3\n6>4 deal",
        "Moves: 6>4 deal",
        "Deal 42: 6>4 deal",
        "Сдача 42: 6>4 deal",
        "Deal 1, as played: 6>4\nMove: deal",
        "Move 1: 6>4\nMove 2: deal",
        "No,Move\n1,6>4\n2,deal\n,,\n",
        "Deal 42\n6>4 deal",
        "Deal #42\n6>4 deal",
        "Deal 1, four suits\n\n6>4 deal",
        "My best line\n- 6>4\n- deal",
        "['6>4', 'deal']",
        "6>4 # first\ndeal # 1",
    ],
)
def test_a_line_is_read_as_people_write_it(text):
    assert str(sp.Line.parse(text)) == "6>4 deal"


@pytest.mark.parametrize("first", ["deal 6>4", "deal 6 > 4", "Deal, 6 to 4", "deal # 1\n6>4"])
def test_a_first_deal_is_not_taken_for_a_title(first):
    assert str(sp.Line.parse(f"{first}\n5>3")) == "deal 6>4 5>3"


@pytest.mark.parametrize("sign", "×*хX")
def test_any_sign_of_times_gives_the_count(sign):
    assert sp.Move.parse(f"6>4{sign}1") == sp.Move(6, 4, 1)


def test_hidden_cards_are_read_as_people_write_them():
    seen = sp.deal(1).observed()
    for sign in ("?", "??", "xx", "*", "< ? >"):
        assert sp.Observation.parse("Deal 1\n" + str(seen).replace("<?>", sign)) == seen
    with pytest.raises(sp.NotationError, match="line 4, '##': # starts a comment"):
        sp.Observation.parse(str(seen).replace("<?>", "##").replace(" / ", "\n"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("dael\n6>4", "line 1, 'dael': not a move"),
        ("deal twice\n6>4", "'twice': not a move"),
        ("from 6 under 4\ndeal", "'from': not a move"),
        ("QS to KH\ndeal", "'QS to KH': not a move"),
        ("only some words", "'only': not a move"),
        ("6>4 2 deal", "'2': not a move"),
        ("6>4 1 deal", "'1': not a move"),
        ("6 4", "'6': not a move"),
        ("6 and 4", "'6': not a move"),
        ("#1 6>4 #2 deal", "'#1': this could be the number of a move, or the start of a comment"),
        ("1. 6>4 2.", "'2.': not a move"),
        ("Deal 2\n6>4", "the name of deal 2, or a move"),
        ("Deal 1: 6>4", "the name of deal 1, or a move"),
        ("Сдача 1: 6>4", "the name of deal 1, or a move"),
        ("6>4\nDeal 1: 5>3", "line 2, 'Deal 1:': this could be a remark, or a part of the line"),
        ("6>4\nAfter dealing: 5>3", "line 2, 'After': not a move"),
        ("6>4\nOr: 5>3", "'Or:': this could be a remark"),
        ("QH to 3\n6>4", "'QH to 3': not a move"),
        ("1. 6>4 3. deal\n2. 5>3", "move 2 cannot come after move 3"),
        ("deal\n3>11", "line 2, '3>11': a column must be at most 10"),
        ("3>4x0", "the count must be at least 1"),
        ("3>4x", "'3>4x': not a move"),
        ("3>4>5", "'3>4>5': not a move"),
        ("deal " * 250_001, "at most 250,000 moves"),
    ],
    ids=range(24),
)
def test_a_bad_move_names_the_cause(text, message):
    with pytest.raises(sp.NotationError, match=message):
        sp.Line.parse(text)


@pytest.mark.parametrize("layout", ["{}\n5>6", "{}: 5>6", "My best line\n{}\n5>6"])
@pytest.mark.parametrize(
    "words",
    [
        *("three to four", "three four", "three-four please", "third onto fourth", "c3 c4"),
        *("queen on king", "move the queen", "III to IV", "c -> d", "col3 col4", "draw cards"),
        *("deal 2 times", "click the stock", "три на четыре", "даму на короля", "раздать карты"),
    ],
)
def test_words_that_may_be_a_move_are_not_passed_over(words, layout):
    with pytest.raises(sp.NotationError, match="not a move"):
        sp.Line.parse(layout.format(words))


@pytest.mark.parametrize(
    "title", ["My first game", "Game of 2026-03-04", "Best moves, two suits", "Моя первая партия"]
)
def test_a_title_may_hold_a_date_or_one_such_word(title):
    assert str(sp.Line.parse(f"{title}\n5>6")) == "5>6"

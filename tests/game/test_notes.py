"""Notes on a game: in a cell, in a file, on a board and in a still."""

import copy
import json
import xml.etree.ElementTree as ET

import pytest

import spiderette_widget as sp
from spiderette_widget.game import notes
from spiderette_widget.render.svg import SKY
from spiderette_widget.storage import saves
from spiderette_widget.storage.store import Store
from tests.tables import OPEN
from tests.thrown import thrown_game
from tests.widgets.test_replay_guests import gesture

MARKUP = '</text><script>alert("♥ & $x$")</script>'


def texts(game):
    return {step: note.text for step, note in game.notes.items()}


def write(board, node, text, mark="", arrows=""):
    board._on_gesture({"type": "note", "node": node, "text": text, "mark": mark, "arrows": arrows})


@pytest.mark.parametrize("variant", ["spiderette", "spider", "scorpion"])
def test_notes_stay_with_their_branch_through_a_save_and_a_copy(variant):
    game = sp.Game(deal=7, variant=variant)
    first, *_, other = game.position.legal_moves()
    game.annotate(0, "start")
    game.play(first)
    game.annotate(-1, MARKUP, mark="!?", arrows=["1>7", "deal"])
    game.go_to(other)
    assert texts(game) == {0: "start"}
    for twin in (saves.loads(saves.dumps(game)), copy.copy(game)):
        twin.go_to(first)
        note = twin.notes[1]
        assert (note.text, note.mark, str(note.arrows)) == (MARKUP, "!?", "1>7 deal")
        twin.annotate(1)
        assert texts(twin) == {0: "start"}


def test_a_typed_line_keeps_its_marks_and_comments_and_what_was_there():
    game = sp.Game(position=OPEN)
    game.play("2>1! # first\n# and more\n3>1 4>1?? # third")
    assert {step: str(note) for step, note in game.notes.items()} == {
        1: "! first\nand more",
        3: "?? third",
    }
    game.annotate(1, "mine", arrows="5>1")
    game.go_to("2>1?")
    assert game.notes == {1: notes.Note("mine", "?", sp.Line("5>1"))}


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"text": "x" * 2001}, "at most 2,000 characters"),
        ({"mark": "good"}, "a mark is one of"),
        ({"arrows": ["1>8"]}, "columns are 1 to 7"),
        ({"arrows": ["2>2"]}, "two different columns"),
        ({"arrows": ["1>2"] * 13}, "at most 12 arrows"),
        ({"step": 1}, "out of range"),
    ],
)
def test_a_bad_note_is_refused_and_the_old_one_stays(options, cause):
    game = sp.Game(position=OPEN)
    game.annotate(0, "old")
    with pytest.raises(sp.SpideretteError, match=cause):
        game.annotate(**{"step": 0} | options)
    assert texts(game) == {0: "old"}


def test_a_line_whose_notes_do_not_fit_is_not_played():
    game = sp.Game(position=OPEN)
    game.play("".join(f"{move} # {'x' * 2000}\n" for move in ["1>6", "6>1"] * 50))
    game.annotate(100, "y" * 2000)
    with pytest.raises(sp.SpideretteError, match="200,000 characters in all"):
        game.play("1>6 # one more")
    assert len(game.history.nodes) == 101
    assert saves.loads(saves.dumps(game)).notes == game.notes


@pytest.mark.parametrize(
    "entries", [{}, [3], [{"at": 99}], [{"at": 0, "text": 5}], [{"at": 0, "arrows": "1>9"}]]
)
def test_a_file_with_bad_notes_names_the_field(entries):
    document = json.loads(saves.dumps(thrown_game())) | {"notes": entries}
    with pytest.raises(sp.SaveFileError, match="notes"):
        saves.loads(json.dumps(document))


def test_a_correction_drops_only_the_notes_of_moves_that_it_drops():
    game = sp.Game(position=sp.deal(3, suits=1).observed())
    game.play("2>7 # will be illegal", shows="KS")
    game.undo()
    game.play("deal! # stays", shows="2S 3S 4S 5S 6S 9S TS")
    game.correct("7S", "QS")
    assert len(game.history.nodes) == 2
    assert list(map(str, game._study.notes.values())) == ["! stays"]
    assert texts(saves.loads(saves.dumps(game))) == {1: "stays"}


def test_a_note_on_a_board_reaches_its_game_and_moves_nothing():
    game = sp.Game(position=OPEN)
    board = sp.Replay(game)
    board.play("2>1 3>1 # typed")
    write(board, 1, "tried", "!", "3>1")
    assert board._notes["1"]["arrows"] == [("3>1x2", 3, 1, 2)]
    assert texts(board.to_game()) == {1: "tried", 2: "typed"}
    assert game.branches() == ()
    assert sp.Replay(saves.loads(saves.dumps(game)))._notes["1"]["text"] == "tried"
    game.play("2>1")
    assert texts(game) == {1: "tried"}
    game.annotate(1)
    assert not game._study.notes


def test_notes_from_a_cell_and_from_review_are_autosaved():
    table = sp.Play(thrown_game())
    table.send = lambda _: None

    def stored():
        return texts(sp.Game.load(Store().folder.game(Store().id_of(table.game))))

    board = table._boards.open(table.game)["board"]
    gesture(table, board, 1, type="note", node=2, text="review", mark="", arrows="")
    assert stored() == {2: "review"}
    table.game.annotate(1, "cell")
    assert stored() == {1: "cell", 2: "review"}
    gesture(table, board, 2, type="note", node=2, text="", mark="", arrows="")
    assert stored() == {1: "cell"}


def test_stills_show_a_note_as_text_with_its_arrows():
    game = thrown_game()
    game.annotate(-1, f"\0{MARKUP}", mark="??", arrows=["1>2"])
    for picture in (
        game._repr_svg_(),
        game[-2:]._repr_svg_(),
        sp.Replay(game, step=-1)._static_svg(),
    ):
        assert "<script>" in "".join(ET.fromstring(picture).itertext())
        assert picture.count(SKY) == 1
    assert "??" in str(game)


def test_pictures_along_a_game_have_one_height_and_take_arrows():
    game = thrown_game()

    def heights(**options):
        return {ET.fromstring(position.to_svg(**options)).get("height") for position in game}

    assert heights(along=game) == {max(heights())} != heights()
    assert sp.Position.parse(OPEN).to_svg(arrows=["2>1", "6>7", "3>1x9"]).count(SKY) == 3


def test_a_typed_comment_is_never_dropped_and_drops_no_other():
    game = sp.Game(deal=3, suits=1)
    game.play("# my opening\n2>7 # first")
    game.play("# about the deal\ndeal")
    game.go_to("2>7 # first\ndeal")
    assert texts(game) == {0: "my opening", 1: "first\nabout the deal"}


def test_two_lines_side_by_side_are_saved_with_the_notes_of_both(tmp_path):
    first, second = sp.Game(deal=3, suits=1), sp.Game(deal=3, suits=1)
    first.play("# mine\n2>7 # a move")
    second.play("# theirs\ndeal # a deal")
    sp.Replay([first, second]).save(tmp_path / "two.json")
    saved = sp.Game.load(tmp_path / "two.json")
    assert texts(saved) == {0: "mine\ntheirs", 1: "a move"}
    saved.go_to("deal")
    assert texts(saved)[1] == "a deal"

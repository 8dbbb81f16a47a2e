import copy
import errno
import json
import os
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

import spiderette_widget as sp
from spiderette_widget.rules.moves import MAX_MOVES
from spiderette_widget.storage import saves
from tests.support import DATA, random_game
from tests.support_saves import NEARLY_WON, branching_game, whole

VERSION_1 = DATA / "saved-game-v1.json"
TEXT = VERSION_1.read_text(encoding="utf-8")
REWRITTEN = TEXT.replace('"version": 1', '"version": 3,\n  "variant": "spiderette"')


def edited(**changes):
    return json.dumps(json.loads(TEXT) | changes)


def test_a_version_1_file_still_loads():
    game = sp.Game.load(VERSION_1)
    assert (game.deal, game.suits, game.start) == (1, 4, sp.deal(1, suits=4))
    assert [str(line) for line in game.branches()] == ["deal deal", "3>4x1 deal"]
    assert str(game.moves) == "deal"
    assert saves.dumps(game) == REWRITTEN


@pytest.mark.parametrize("name", ["saved-game-v1.json", "saved-game-v2.json"])
def test_an_old_file_is_written_back_whole_in_the_newest_version(name):
    old = json.loads((DATA / name).read_text(encoding="utf-8"))
    new = json.loads(saves.dumps(sp.Game.load(DATA / name)))
    assert new.get("record", {}).pop("win_pending", False) is False
    assert new == old | {"version": 3, "variant": "spiderette"}


STARTS = [
    {"deal": 10**20 - 1, "suits": 4},
    {"deal": 7, "suits": 1, "relaxed": True},
    {"level": "any", "seed": 1},
    {"position": NEARLY_WON},
    {"position": "Relaxed / Stock: - / - / - / - / - / - / - / -"},
]


@given(st.integers(1, 10**6), st.sampled_from(STARTS))
def test_whatever_is_saved_loads_whole(seed, start):
    game = branching_game(seed, **start)
    assert whole(saves.loads(saves.dumps(game))) == whole(game)


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]
)
def test_a_copy_is_whole_and_goes_its_own_way(clone):
    game = branching_game(3, position=NEARLY_WON)
    game.go_to("1>5 5>1 " * 1500)
    told = []
    game.history.subscribe(lambda: told.append(1))
    twin = clone(game)
    assert (saves.dumps(twin), twin.position) == (saves.dumps(game), game.position)
    twin.undo()
    assert (len(game.moves), len(twin.moves), told) == (3000, 2999, [])


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be"]
)
@pytest.mark.parametrize("newline", ["\r\n", "\r"])
def test_a_file_from_any_editor_loads_the_same(tmp_path, encoding, newline):
    path = tmp_path / "пасьянс.json"
    path.write_bytes(TEXT.replace("\n", newline).encode(encoding))
    assert saves.dumps(sp.Game.load(path)) == REWRITTEN


def test_an_illegal_move_is_named_by_its_number_and_file(tmp_path):
    document = json.loads(saves.dumps(random_game(2, 40)))
    document["moves"][30][1] = "1>1"
    path = tmp_path / "mine.json"
    path.write_text(json.dumps(document))
    with pytest.raises(sp.SaveFileError, match=r"mine.json: move 31 \(1>1\) is illegal: \w"):
        sp.Game.load(path)


@pytest.mark.parametrize(
    ("data", "reason", "message"),
    [
        (b" \n", "empty", "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not_text", "not text"),
        (TEXT[:150], "not_json", "unterminated string starting at line 8"),
        ('{"cells": []}', "not_a_game", "not a saved game"),
        (edited(version=4, moves="other"), "newer", "version 4; update"),
        (edited(version=True), "bad_field", "'version'"),
        (edited(deal="2"), "wrong_start", "the start is not deal 2"),
        (edited(suits=2), "wrong_start", "suits=2"),
        (edited(deal="one"), "bad_field", "'deal'.*digits"),
        (edited(deal=None), "bad_field", "'suits'.*needs a deal number"),
        (edited(relaxed=True), "bad_field", "'relaxed'.*begins with Relaxed"),
        (edited(relaxd=True), "bad_field", "'relaxd'.*no such field"),
        (edited(level="expert"), "bad_field", "'level'.*easy, medium"),
        (TEXT.replace("4H", "5H"), "bad_field", "'start'.*5♥ twice, and no 4♥"),
        (edited(current=5), "bad_field", "'current'.*at most 4"),
        (edited(redo=[0]), "bad_field", "'redo'.*at least 1"),
        (edited(moves=[[1, "deal"]]), "bad_field", "move 1 .*parent must be from 0 to 0"),
        (edited(moves=[[-1, "deal"]]), "bad_field", "move 1 .*parent"),
        (edited(moves=[[0, "draw"]]), "bad_field", "move 1 .*'draw': not a move"),
        (edited(moves=["deal"]), "bad_field", "move 1 .*a parent and a move"),
        (TEXT.replace('"suits"', '"deal": "1", "suits"'), "bad_field", "given twice"),
        (TEXT.replace('"suits": 4', '"suits": ' + "4" * 5000), "bad_field", "40 digits"),
        ("[" * 20 + "]" * 20, "not_a_game", "not a saved game"),
        ("[" * 50_000, "too_deep", "too deeply"),
        ('{"a":' * 10**6, "too_deep", "too deeply"),
        (edited(moves=[0] * (MAX_MOVES + 1)), "too_long", "250,000 moves"),
        (b" " * (saves.MAX_BYTES + 1), "too_large", "20 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 50 else "",
)
def test_a_bad_file_names_its_cause(data, reason, message):
    with pytest.raises(sp.SaveFileError, match=message) as caught:
        saves.loads(data)
    assert caught.value.reason == reason


def test_a_bad_path_names_its_cause(tmp_path):
    game = sp.Game(deal=1)
    with pytest.raises(sp.SaveFileError, match="no such file"):
        sp.Game.load(tmp_path / "none.json")
    with pytest.raises(sp.SaveFileError, match="cannot be read"):
        sp.Game.load(tmp_path)
    with pytest.raises(sp.SaveFileError, match="it is a folder"):
        game.save(tmp_path)
    with pytest.raises(sp.SaveFileError, match="folder does not exist"):
        game.save(tmp_path / "none" / "game.json")
    with pytest.raises(TypeError, match="a path is"):
        sp.Game.load(0)


def test_a_failed_write_leaves_the_last_good_save(tmp_path, monkeypatch):
    def fill_disk(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = tmp_path / "game.json"
    path.write_text(TEXT)
    monkeypatch.setattr(os, "fsync", fill_disk)
    with pytest.raises(sp.SaveFileError, match="the disk is full"):
        random_game(1).save(path)
    assert (path.read_text(), list(tmp_path.iterdir())) == (TEXT, [path])


@pytest.mark.parametrize("depth", [30, 900, 1400])
@pytest.mark.parametrize("name", ["version", "deal", "suits", "level", "start", "moves", "record"])
def test_a_deeply_nested_field_is_refused(name, depth):
    with pytest.raises(sp.SaveFileError):
        saves.loads(edited(**{name: "@"}).replace('"@"', "[" * depth + "]" * depth))
